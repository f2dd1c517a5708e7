//! Running a program on generated inputs until it fails, then shrinking and explaining the failure.

use std::time::{Duration, Instant};

use anyhow::Result;
use gridsolve::Rng;

use crate::diagnoser::Diagnoser;
use crate::killer_tests::killer_tests;
use crate::run::{Interrupted, Program, Usage};
use crate::{Contest, Counterexample, Reason, Verdict};

/// The easiest cases come before the traps, so that a program that fails everywhere is shown one of them.
const ROUNDS_BEFORE_TRAPS: usize = 4;
const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(10);

/// What a run is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// So many cases have passed.
    Searching(usize),
    /// A case has failed.
    Shrinking,
    /// The failure is as small as it gets.
    Explaining,
}

/// How a run ended.
pub struct Report<C: Contest> {
    /// The number of generated cases that were run, with the one that failed.
    pub cases: usize,
    /// The most time and the most memory that a run took.
    pub usage: Usage,
    /// The smallest failure that was found.
    pub counterexample: Option<Counterexample<C>>,
    /// Whether the program's stop flag cut the run short.
    pub is_interrupted: bool,
}

/// Tests `program` on the seed's cases for `duration`, and then on a trap for every flaw. Shrinking a failure may take
/// as long again, and at least ten seconds are allowed.
pub fn stress<C: Contest>(
    program: &Program,
    seed: u64,
    duration: Duration,
    mut progress: impl FnMut(Stage),
) -> Result<Report<C>> {
    let mut session = Session { diagnoser: Diagnoser::new(program), rng: Rng::new(seed), drawn: 0 };
    let mut report = Report { cases: 0, usage: Usage::default(), counterexample: None, is_interrupted: false };
    match session.run(&mut report, duration, &mut progress) {
        Err(error) if error.is::<Interrupted>() => report.is_interrupted = true,
        other => other?,
    }
    Ok(Report { usage: session.diagnoser.peak, ..report })
}

struct Session<'a, C: Contest> {
    diagnoser: Diagnoser<'a, C>,
    rng: Rng,
    drawn: usize,
}

impl<C: Contest> Session<'_, C> {
    fn run(&mut self, report: &mut Report<C>, duration: Duration, progress: &mut dyn FnMut(Stage)) -> Result<()> {
        let (start, mut traps) = (Instant::now(), killer_tests::<C>());
        while report.counterexample.is_none() {
            let has_time = report.cases == 0 || start.elapsed() < duration;
            let Some(input) = (if has_time { Some(self.next_case()) } else { traps.next() }) else { break };
            if !self.diagnoser.has_tried(&input) {
                progress(Stage::Searching(report.cases));
                report.counterexample = self.diagnoser.attempt(input)?;
                report.cases += 1;
            }
        }
        let Some(counterexample) = &mut report.counterexample else { return Ok(()) };
        progress(Stage::Shrinking);
        if counterexample.failure.verdict() == Verdict::TooSlow {
            // Every step costs a whole timeout, so these get only the time that is left.
            return self.shrink(counterexample, &|| start.elapsed() < duration);
        }
        let found = Instant::now();
        self.shrink(counterexample, &|| found.elapsed() < duration.max(LEAST_TIME_TO_SHRINK))?;
        if counterexample.failure.reason != Reason::Flood {
            counterexample.leaks_state = self.passes_in_parts(&counterexample.input)?;
        }
        progress(Stage::Explaining);
        self.diagnoser.explain(counterexample)
    }

    /// A few easy cases, the seeded traps, and then ever harder cases.
    fn next_case(&mut self) -> C::Input {
        let (index, contest) = (self.drawn, &mut self.diagnoser.contest);
        self.drawn += 1;
        match index.checked_sub(ROUNDS_BEFORE_TRAPS).map(|trap| C::SEEDED_TRAPS.get(trap)) {
            None => contest.case(&mut self.rng, index),
            Some(Some(&class)) => contest.trap(&mut self.rng, class),
            Some(None) => contest.case(&mut self.rng, index - C::SEEDED_TRAPS.len()),
        }
    }

    /// Takes the first step that keeps the verdict, again and again until none does.
    fn shrink(&mut self, counterexample: &mut Counterexample<C>, has_time: &dyn Fn() -> bool) -> Result<()> {
        let mut candidates = C::reductions(&counterexample.input).into_iter();
        while let Some(input) = candidates.next().filter(|_| has_time()) {
            if C::size(&input) < C::size(&counterexample.input)
                && !self.diagnoser.has_tried(&input)
                && let Some(smaller) = self.diagnoser.attempt(input)?
                && smaller.failure.verdict() == counterexample.failure.verdict()
            {
                *counterexample = smaller;
                candidates = C::reductions(&counterexample.input).into_iter();
            }
        }
        Ok(())
    }

    fn passes_in_parts(&mut self, input: &C::Input) -> Result<bool> {
        let parts = C::parts(input);
        for part in &parts {
            if self.diagnoser.attempt(part.clone())?.is_some() {
                return Ok(false);
            }
        }
        Ok(parts.len() > 1)
    }
}
