//! Holds an edited source to all the tests. Only an edit that has passed here is shown.

use anyhow::Result;

use super::budget::Budget;
use super::cases::Case;
use super::harness::{Ending, Harness};
use super::source::{Code, Source};
use crate::failure::Verdict;
use crate::output;
use crate::run::{Program, Purpose};

/// An array that a run has gone past the end of.
#[derive(Clone, Copy)]
pub struct Overrun {
    /// The index of the array among the code's variables, which an edit of a size does not change.
    pub variable: usize,
    pub dimension: usize,
    pub index: i64,
    pub size: i64,
}

impl Overrun {
    pub fn of<'s>(code: &Code<'s>, ending: &Ending<'s>) -> Option<Overrun> {
        let Ending::BadIndex { element, index, size } = *ending else { return None };
        let array = code.variable_under(element)?;
        let dimension = array.value_type.dimensions.len().checked_sub(code.type_of(element).dimensions.len() + 1)?;
        Some(Overrun { variable: code.index_of(array)?, dimension, index, size })
    }
}

/// What became of an edited source.
pub enum Verification {
    /// It passed so many tests.
    Passed(usize),
    /// Its answers were right, but a heavy test took too long.
    TooSlow,
    Overran(Overrun),
    Failed,
}

pub struct Verifier<'a> {
    pub program: &'a Program,
    /// The small cases, which run under the checks.
    pub cases: &'a [Case],
    /// The tests that run as on a judge, the heavy ones last.
    pub tests: &'a [Case],
    /// The names whose checks are waived, since the program failed those before the edit too.
    pub waived: &'a [&'a str],
    pub budget: &'a Budget,
}

impl Verifier<'_> {
    pub fn verify(&self, text: &str) -> Result<Verification> {
        match self.check(text)? {
            Some(failure) => Ok(failure),
            None => self.judge(text),
        }
    }

    /// How the source fails the small cases under the checks, if it does.
    fn check(&self, text: &str) -> Result<Option<Verification>> {
        let Some(source) = Source::parse(text, &self.program.defined_macros()) else {
            return Ok(Some(Verification::Failed));
        };
        let code = Code::new(&source);
        let Some(harness) = Harness::build(self.program, &code, &[], self.budget)? else {
            return Ok(Some(Verification::Failed));
        };
        let outcomes = harness.run_cases(&harness.waivers(&code, self.waived), self.cases, self.budget)?;
        if let Some(overrun) = outcomes.iter().find_map(|outcome| Overrun::of(&code, &outcome.ending)) {
            return Ok(Some(Verification::Overran(overrun)));
        }
        // Whether it is fast enough is for the judge's own limit to say.
        let mut ended =
            outcomes.iter().zip(self.cases).filter(|(it, _)| !matches!(it.ending, Ending::OutOfSteps { .. }));
        Ok(ended.any(|(outcome, case)| !outcome.passes(case)).then_some(Verification::Failed))
    }

    /// Builds and runs the source as the student's own was.
    fn judge(&self, text: &str) -> Result<Verification> {
        let Some(edited) = self.budget.build(self.program, &[text], &[], Purpose::Solution)?.program else {
            return Ok(Verification::Failed);
        };
        for test in self.tests {
            let run = self.budget.run(&edited, &test.input, edited.time_limit())?;
            match run.failure.map(|failure| failure.verdict()) {
                None if output::lines(&run.output) == output::lines(&test.answer) => {}
                Some(Verdict::TooSlow) => return Ok(Verification::TooSlow),
                _ => return Ok(Verification::Failed),
            }
        }
        Ok(Verification::Passed(self.tests.len()))
    }
}
