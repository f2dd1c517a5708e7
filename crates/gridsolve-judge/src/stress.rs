//! Running a program on generated inputs until it fails, then shrinking and diagnosing the counterexample.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsolve::Rng;

use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::diagnoser::diagnose;
use crate::failure::{Reason, Verdict};
use crate::killer_tests::killer_tests;
use crate::run::{Interrupted, Program, Usage};
use crate::tester::Tester;

const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(10);

/// What a stress test is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// So many cases have passed.
    Searching(usize),
    /// A case has failed.
    Shrinking,
    /// The counterexample is as small as it gets.
    Diagnosing,
}

/// How a stress test ended.
pub struct Report<C: Contest> {
    /// The number of cases that were run, with the one that failed.
    pub cases: usize,
    /// The most time and the most memory that a run took.
    pub usage: Usage,
    /// The smallest counterexample that was found.
    pub counterexample: Option<Counterexample<C>>,
    /// Whether the program's stop flag cut the test short.
    pub is_interrupted: bool,
}

/// Tests `program` on the seed's cases for `duration`, and on every killer test however long that takes. Shrinking a
/// counterexample may take as long again, and at least ten seconds are allowed.
pub fn stress<C: Contest>(
    program: &Program,
    seed: u64,
    duration: Duration,
    mut progress: impl FnMut(Stage),
) -> Result<Report<C>> {
    let mut test = StressTest { tester: Tester::new(program), progress: &mut progress, cases: 0 };
    // The counterexample lives out here, so that an interruption keeps what was found.
    let mut counterexample = None;
    let is_interrupted = match test.run(seed, duration, &mut counterexample) {
        Ok(()) => false,
        Err(error) if error.is::<Interrupted>() => true,
        Err(error) => return Err(error),
    };
    Ok(Report { cases: test.cases, usage: test.tester.peak, counterexample, is_interrupted })
}

struct StressTest<'a, C: Contest> {
    tester: Tester<'a, C>,
    progress: &'a mut dyn FnMut(Stage),
    cases: usize,
}

impl<C: Contest> StressTest<'_, C> {
    fn run(&mut self, seed: u64, duration: Duration, found: &mut Option<Counterexample<C>>) -> Result<()> {
        let start = Instant::now();
        *found = self.search(seed, duration)?;
        let Some(counterexample) = found else { return Ok(()) };

        (self.progress)(Stage::Shrinking);
        if counterexample.failure.verdict() == Verdict::TooSlow {
            // Every step costs a whole time limit, so a slow program gets only the time that is left.
            return self.shrink(counterexample, duration.saturating_sub(start.elapsed()));
        }
        self.shrink(counterexample, duration.max(LEAST_TIME_TO_SHRINK))?;

        (self.progress)(Stage::Diagnosing);
        if counterexample.failure.reason != Reason::Flood {
            counterexample.leaks_state = self.passes_in_parts(&counterexample.input)?;
        }
        diagnose(&mut self.tester, counterexample)
    }

    /// Runs ever harder cases. A killer test comes before the first case that is as large, or else when the time is
    /// up, so that a slow program shows its wrong answers before a large killer test times it out.
    fn search(&mut self, seed: u64, duration: Duration) -> Result<Option<Counterexample<C>>> {
        let start = Instant::now();
        let mut rng = Rng::new(seed);
        let mut killers = killer_tests::<C>().into_iter().peekable();
        for round in (0..).take_while(|_| start.elapsed() < duration) {
            let case = self.tester.jury.case(&mut rng, round)?;
            let size = C::size(&case);
            let due = iter::from_fn(|| killers.next_if(|killer| C::size(killer) <= size));
            if let Some(counterexample) = self.first_failing(due.chain([case]))? {
                return Ok(Some(counterexample));
            }
        }
        self.first_failing(killers)
    }

    fn first_failing(&mut self, inputs: impl Iterator<Item = C::Input>) -> Result<Option<Counterexample<C>>> {
        for input in inputs {
            if self.tester.has_tried(&input) {
                continue;
            }
            (self.progress)(Stage::Searching(self.cases));
            let counterexample = self.tester.attempt(input)?;
            self.cases += 1;
            if counterexample.is_some() {
                return Ok(counterexample);
            }
        }
        Ok(None)
    }

    /// Takes the first reduction that keeps the verdict, again and again until none does.
    fn shrink(&mut self, counterexample: &mut Counterexample<C>, time: Duration) -> Result<()> {
        let start = Instant::now();
        let mut reductions = C::reductions(&counterexample.input).into_iter();
        while start.elapsed() < time
            && let Some(input) = reductions.next()
        {
            if C::size(&input) < C::size(&counterexample.input)
                && !self.tester.has_tried(&input)
                && let Some(smaller) = self.tester.attempt(input)?
                && smaller.failure.verdict() == counterexample.failure.verdict()
            {
                *counterexample = smaller;
                reductions = C::reductions(&counterexample.input).into_iter();
            }
        }
        Ok(())
    }

    /// Whether `input` has several independent parts, and the program gets each of them right alone.
    fn passes_in_parts(&mut self, input: &C::Input) -> Result<bool> {
        let parts = C::parts(input);
        for part in &parts {
            if self.tester.attempt(part.clone())?.is_some() {
                return Ok(false);
            }
        }
        Ok(parts.len() > 1)
    }
}
