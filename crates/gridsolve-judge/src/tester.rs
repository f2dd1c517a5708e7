//! Running one program on input after input, and keeping what it answered.

use std::collections::HashSet;

use anyhow::Result;
use gridsolve_api::msg;

use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::failure::Reason;
use crate::run::{Program, Usage};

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
    /// What the last run used.
    pub usage: Usage,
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
            usage: Usage::default(),
            peak: Usage::default(),
            tried: HashSet::new(),
            observations: Vec::new(),
        }
    }

    pub fn has_tried(&self, input: &C::Input) -> bool {
        self.tried.contains(input)
    }

    /// Runs the program on `input`, and judges the run. The counterexample has no diagnosis yet.
    pub fn attempt(&mut self, input: C::Input) -> Result<Option<Counterexample<C>>> {
        let run = self.program.run(&C::write(&input))?;
        self.usage = run.usage;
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
            bugs: Vec::new(),
            leaks_state: false,
            hints,
        }))
    }
}
