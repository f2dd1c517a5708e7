//! Runs a class's programs on a test set.

mod folder;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use anyhow::Result;
use gridsolve_api::{Message, msg};

pub use self::folder::{Entry, TestFiles, entries, tests};
use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::diagnoser::diagnose;
use crate::run::{BuildError, Interrupted, Program, Setup, Usage};
pub use crate::score::Outcome;
use crate::tester::Tester;

/// How one program did.
pub struct Row<C: Contest> {
    /// A result for each test; none if the program could not be run.
    pub results: Vec<Outcome>,
    /// The failure that says the most, and the index of its test.
    pub counterexample: Option<(usize, Counterexample<C>)>,
    /// Why it could not be run.
    pub error: Option<BuildError>,
    /// A note that names the standard that it was built with, if that is not the contests'.
    pub standard_note: Option<Message>,
}

impl<C: Contest> Row<C> {
    /// The number of tests that it passed.
    pub fn passed(&self) -> usize {
        self.results.iter().filter(|outcome| outcome.failure.is_none()).count()
    }

    /// The score out of 100, rounded down, so that only a program that passes everything has full marks.
    pub fn score(&self) -> usize {
        100 * self.passed() / self.results.len().max(1)
    }

    /// The most time and the most memory that a test took.
    pub fn usage(&self) -> Usage {
        self.results.iter().fold(Usage::default(), |most, outcome| most.max(outcome.usage))
    }

    fn not_run(error: BuildError) -> Row<C> {
        Row { results: Vec::new(), counterexample: None, error: Some(error), standard_note: None }
    }
}

/// A row for each entry, or none for those that the stop flag cut short. `progress` hears how many more tests are done.
pub fn grade<C: Contest>(
    entries: &[Entry],
    tests: &[C::Input],
    setup: &Setup,
    jobs: usize,
    progress: impl Fn(&Entry, usize) + Sync,
) -> Vec<Option<Row<C>>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst)).take_while(|&index| index < entries.len());
        indices.map(|index| (index, row(&entries[index], tests, setup, &progress))).collect::<Vec<_>>()
    };
    let mut rows: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(entries.len())).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a panic has been reported")).collect()
    });
    rows.sort_by_key(|&(index, _)| index);
    rows.into_iter().map(|(_, row)| row).collect()
}

/// One program's row, or `None` if it was interrupted. Whatever else goes wrong is that row's error.
fn row<C: Contest>(
    entry: &Entry,
    tests: &[C::Input],
    setup: &Setup,
    progress: &impl Fn(&Entry, usize),
) -> Option<Row<C>> {
    let mut done = 0;
    let row = run_tests(entry, tests, setup, || {
        done += 1;
        progress(entry, 1);
    });
    progress(entry, tests.len() - done);
    match row {
        Ok(row) => Some(row),
        Err(error) if error.is::<Interrupted>() => None,
        Err(error) => Some(Row::not_run(error.downcast().unwrap_or_else(|other| BuildError {
            message: Message::verbatim(format!("{other:#}")),
            log: Vec::new(),
            hint: None,
            line: None,
        }))),
    }
}

fn run_tests<C: Contest>(entry: &Entry, tests: &[C::Input], setup: &Setup, mut tick: impl FnMut()) -> Result<Row<C>> {
    anyhow::ensure!(!setup.stop.load(SeqCst), Interrupted);
    let source = entry.source.as_ref().ok_or(msg!("run-no-source"))?;
    let program = Program::new(&[source.into()], setup.clone())?;
    let mut tester = Tester::<C>::new(&program);
    let mut results = Vec::new();
    let mut counterexamples = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        let (outcome, counterexample) = tester.test(test.clone())?;
        results.push(outcome);
        counterexamples.extend(counterexample.map(|counterexample| (index, counterexample)));
        tick();
    }
    // A wrong output can be diagnosed, so the first of those goes before any crash or timeout.
    let mut counterexample =
        counterexamples.into_iter().min_by_key(|(_, counterexample)| !counterexample.is_in_output());
    if let Some((_, counterexample)) = &mut counterexample {
        diagnose(&mut tester, counterexample)?;
    }
    Ok(Row { results, counterexample, error: None, standard_note: program.standard_note().cloned() })
}
