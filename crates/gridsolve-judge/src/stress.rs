//! Running a program on generated inputs until it fails, then shrinking and explaining the failure.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridsolve::Rng;

use crate::{Contest, Fault, Interrupted, Misreading, Program, Reason, Verdict, misreading};

/// The easiest cases come before the traps, so that a program that fails everywhere is shown one of them.
const ROUNDS_BEFORE_TRAPS: usize = 4;
/// The further cases on which a misreading has to hold before it is named.
const ROUNDS_OF_EVIDENCE: usize = 12;
const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(10);

/// What a run is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// So many cases have passed.
    Searching(usize),
    /// A case has failed.
    Shrinking,
}

/// How a run ended.
pub struct Report<I> {
    /// The number of generated cases that were run, with the one that failed.
    pub cases: usize,
    /// The smallest failure that was found.
    pub failure: Option<Failure<I>>,
    /// Whether the program's stop flag cut the run short.
    pub is_interrupted: bool,
}

/// An input on which a program fails.
pub struct Failure<I> {
    /// The input.
    pub input: I,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub got: String,
    /// The end of its standard error, after a crash.
    pub stderr: String,
    /// What is wrong.
    pub fault: Fault,
    /// The misreadings that give every answer that the program gave; empty if no known ones do.
    pub misreadings: Vec<Misreading>,
    /// Whether each of the input's positions is answered rightly when it stands alone.
    pub leaks_state: bool,
}

/// Tests `program` for `duration`. Shrinking a failure may take as long again, and at least ten seconds are allowed.
pub fn stress<C: Contest>(
    program: &Program,
    seed: u64,
    duration: Duration,
    mut progress: impl FnMut(Stage),
) -> Result<Report<C::Input>> {
    let mut session = Session {
        contest: C::default(),
        program,
        rng: Rng::new(seed),
        drawn: 0,
        tried: HashSet::new(),
        answers: Vec::new(),
    };
    let mut report = Report { cases: 0, failure: None, is_interrupted: false };
    match session.run(&mut report, duration, &mut progress) {
        Err(error) if error.is::<Interrupted>() => report.is_interrupted = true,
        other => other?,
    }
    Ok(report)
}

struct Session<'a, C: Contest> {
    contest: C,
    program: &'a Program,
    rng: Rng,
    drawn: usize,
    tried: HashSet<C::Input>,
    /// Every output of a run that ended well, and whether it was right.
    answers: Vec<(C::Input, String, bool)>,
}

impl<C: Contest> Session<'_, C> {
    fn run(
        &mut self,
        report: &mut Report<C::Input>,
        duration: Duration,
        progress: &mut dyn FnMut(Stage),
    ) -> Result<()> {
        let start = Instant::now();
        while report.failure.is_none() && (report.cases == 0 || start.elapsed() < duration) {
            let input = self.next_case();
            if !self.tried.contains(&input) {
                progress(Stage::Searching(report.cases));
                report.failure = self.attempt(input)?;
                report.cases += 1;
            }
        }
        let Some(failure) = &mut report.failure else { return Ok(()) };
        progress(Stage::Shrinking);
        if failure.fault.verdict() == Verdict::TooSlow {
            // Every step costs a whole timeout, so these get only the time that is left.
            return self.shrink(failure, &|| start.elapsed() < duration);
        }
        let found = Instant::now();
        self.shrink(failure, &|| found.elapsed() < duration.max(LEAST_TIME_TO_SHRINK))?;
        if failure.fault.reason != Reason::Flood {
            failure.leaks_state = self.passes_in_parts(&failure.input)?;
        }
        if failure.fault.verdict() == Verdict::WrongAnswer {
            failure.misreadings = self.explain()?;
        }
        Ok(())
    }

    /// A few easy cases, a trap for each misreading, and then ever harder cases.
    fn next_case(&mut self) -> C::Input {
        let index = self.drawn;
        self.drawn += 1;
        match index.checked_sub(ROUNDS_BEFORE_TRAPS).map(|trap| C::MISREADINGS.get(trap)) {
            None => self.contest.case(&mut self.rng, index),
            Some(Some(&misreading)) => self.contest.trap(&mut self.rng, misreading),
            Some(None) => self.contest.case(&mut self.rng, index - C::MISREADINGS.len()),
        }
    }

    fn attempt(&mut self, input: C::Input) -> Result<Option<Failure<C::Input>>> {
        self.tried.insert(input.clone());
        let run = self.program.run(&C::write(&input))?;
        let fault = run.fault.or_else(|| {
            let fault = self.contest.judge(&input, &run.output).err();
            self.answers.push((input.clone(), run.output.clone(), fault.is_none()));
            fault
        });
        Ok(fault.map(|fault| Failure {
            expected: self.contest.answer(&input),
            input,
            got: run.output,
            stderr: run.stderr,
            fault,
            misreadings: Vec::new(),
            leaks_state: false,
        }))
    }

    /// Takes the first step that keeps the verdict, again and again until none does.
    fn shrink(&mut self, failure: &mut Failure<C::Input>, has_time: &dyn Fn() -> bool) -> Result<()> {
        let mut candidates = C::reductions(&failure.input).into_iter();
        while let Some(input) = candidates.next().filter(|_| has_time()) {
            if C::size(&input) < C::size(&failure.input)
                && !self.tried.contains(&input)
                && let Some(smaller) = self.attempt(input)?
                && smaller.fault.verdict() == failure.fault.verdict()
            {
                *failure = smaller;
                candidates = C::reductions(&failure.input).into_iter();
            }
        }
        Ok(())
    }

    fn passes_in_parts(&mut self, input: &C::Input) -> Result<bool> {
        let parts = C::parts(input);
        for part in &parts {
            if self.attempt(part.clone())?.is_some() {
                return Ok(false);
            }
        }
        Ok(parts.len() > 1)
    }

    /// One wrong answer fits many misreadings, so the program first gets every trap and some more cases.
    fn explain(&mut self) -> Result<Vec<Misreading>> {
        while self.drawn < ROUNDS_BEFORE_TRAPS + C::MISREADINGS.len() + ROUNDS_OF_EVIDENCE {
            let input = self.next_case();
            if self.attempt(input)?.is_some_and(|failure| failure.fault.verdict() == Verdict::TooSlow) {
                break;
            }
        }
        self.answers.sort_by_key(|(input, _, is_right)| (*is_right, C::size(input)));
        let runs: Vec<_> = self.answers.iter().map(|(input, output, _)| (input, output.as_str())).collect();
        Ok(misreading::explain(&mut self.contest, &runs))
    }
}
