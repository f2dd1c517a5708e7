//! A program's results on a test set.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::failure::Failure;
use crate::run::{Program, Run, Usage};

/// More threads would share cores on many machines, and so add to the CPU time that a run is charged.
const MOST_THREADS: usize = 2;
/// No more tests are started once they have taken so many times the time limit, or this many seconds if that is more.
const TIME_LIMITS_FOR_ALL: u32 = 8;
const SECONDS_FOR_ALL: u64 = 24;

/// How a program did on one test.
#[derive(Clone)]
pub struct Outcome {
    /// What is wrong, if anything.
    pub failure: Option<Failure>,
    /// What the run took.
    pub usage: Usage,
    /// The run itself, so that looking into a failure need not repeat it.
    pub(crate) run: Run,
}

/// How a program did on a test set.
#[derive(Clone, Default)]
pub struct Score {
    /// The points out of 100.
    pub points: usize,
    /// An outcome for each test that was run, in the set's order.
    pub outcomes: Vec<Outcome>,
    /// The number of tests after those. They were left out because the others had taken so long, and earn nothing.
    pub untried: usize,
}

impl Score {
    /// The score when all tests are worth the same. It is rounded down, so that only a clean sheet has full marks.
    pub(crate) fn new(outcomes: Vec<Outcome>, tests: usize) -> Score {
        let passed = outcomes.iter().filter(|outcome| outcome.failure.is_none()).count();
        Score { points: 100 * passed / tests, untried: tests - outcomes.len(), outcomes }
    }
}

/// Runs the program on as many of the first `inputs` as there is time for. Each run has a folder of its own, so several
/// go at once. `progress` hears how many are done.
pub(crate) fn run_all(program: &Program, inputs: &[String], mut progress: impl FnMut(usize)) -> Result<Vec<Run>> {
    let budget = program.time_limit().saturating_mul(TIME_LIMITS_FOR_ALL).as_secs().max(SECONDS_FOR_ALL);
    let spent_millis = AtomicU64::new(0);
    let next = AtomicUsize::new(0);
    let work = |sender: mpsc::Sender<_>| {
        while spent_millis.load(SeqCst) / 1000 < budget {
            let index = next.fetch_add(1, SeqCst);
            let Some(input) = inputs.get(index) else { return };
            let run = program.run(input);
            spent_millis.fetch_add(run.as_ref().map_or(0, |run| run.cost.as_millis() as u64), SeqCst);
            if sender.send((index, run)).is_err() {
                return;
            }
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(|| work(sender));
        }
        let mut runs = Vec::new();
        for (index, run) in receiver {
            runs.push((index, run?));
            progress(runs.len());
        }
        runs.sort_by_key(|&(index, _)| index);
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    })
}
