//! Running one program on input after input, and keeping what it answered.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use gridsolve_api::msg;

use crate::contest::{Contest, Stopped};
use crate::counterexample::Counterexample;
use crate::failure::Reason;
use crate::run::{Program, Run, Usage};
use crate::score::Outcome;

/// A trivial input needs far less CPU time than this, so it is enough to tell an endless loop.
pub(crate) const BRIEF_RUN: Duration = Duration::from_millis(250);

/// What the program printed in a run that ended well.
pub(crate) struct Observation<I> {
    pub input: I,
    pub output: String,
    pub is_right: bool,
}

/// One program before the jury.
pub(crate) struct Tester<'a, C: Contest> {
    pub jury: C,
    program: &'a Program,
    /// What all runs have cost.
    pub spent: Duration,
    /// The most that any run used.
    pub peak: Usage,
    tried: HashSet<C::Input>,
    /// The evidence for a diagnosis, with each input at most once.
    pub observations: Vec<Observation<C::Input>>,
}

impl<'a, C: Contest> Tester<'a, C> {
    pub fn new(program: &'a Program) -> Tester<'a, C> {
        Tester {
            jury: C::default(),
            program,
            spent: Duration::ZERO,
            peak: Usage::default(),
            tried: HashSet::new(),
            observations: Vec::new(),
        }
    }

    pub fn has_tried(&self, input: &C::Input) -> bool {
        self.tried.contains(input)
    }

    /// Whether the common readings of the statement agree on `input`.
    pub fn is_lenient(&mut self, input: &C::Input) -> Result<bool, Stopped> {
        Ok(self.jury.lenient_part(input)?.as_ref() == Some(input))
    }

    /// Runs the program on `input`, and judges the run. The counterexample has no diagnosis yet.
    pub fn attempt(&mut self, input: C::Input) -> Result<Option<Counterexample<C>>> {
        self.attempt_within(input, self.program.time_limit())
    }

    /// An attempt with at most so much CPU time.
    pub fn attempt_within(&mut self, input: C::Input, time: Duration) -> Result<Option<Counterexample<C>>> {
        let run = self.program.run_within(&C::write(&input), time)?;
        self.judge(input, run)
    }

    /// An attempt on a test of a set.
    pub fn test(&mut self, input: C::Input) -> Result<(Outcome, Option<Counterexample<C>>)> {
        let run = self.program.run(&C::write(&input))?;
        self.outcome(input, run)
    }

    /// Judges a run on a test of a set.
    pub fn outcome(&mut self, input: C::Input, run: Run) -> Result<(Outcome, Option<Counterexample<C>>)> {
        let counterexample = self.judge(input, run.clone())?;
        let failure = counterexample.as_ref().map(|counterexample| counterexample.failure.clone());
        Ok((Outcome { failure, usage: run.usage, run }, counterexample))
    }

    /// Judges a run of the program on `input`, and keeps it as evidence.
    pub fn judge(&mut self, input: C::Input, run: Run) -> Result<Option<Counterexample<C>>> {
        self.spent += run.cost;
        self.peak = self.peak.max(run.usage);

        let output_failure = self.jury.judge(&input, &run.output)?;
        let is_right = output_failure.is_none();
        let is_new = self.tried.insert(input.clone());
        if is_new && run.failure.is_none() {
            self.observations.push(Observation { input: input.clone(), output: run.output.clone(), is_right });
        }

        let Some(failure) = run.failure.or(output_failure) else { return Ok(None) };
        let mut hints = run.hints;
        if is_right && failure.reason == Reason::Exit && run.finding.is_none() {
            hints.insert(0, msg!("run-hint-status"));
        }
        Ok(Some(Counterexample {
            expected: self.jury.answer(&input)?,
            input,
            got: run.output,
            stderr: run.stderr,
            finding: run.finding,
            failure,
            costs_points: true,
            symptoms: Vec::new(),
            bugs: Vec::new(),
            leaks_state: false,
            hints,
        }))
    }
}
