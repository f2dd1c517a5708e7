//! The lines of a C or C++ program that may hold its bug. `docs/suspects.md` explains the method.
//!
//! | Module | Job |
//! |---|---|
//! | `source` | Expands macros, parses, and finds the variables |
//! | `edits` | Lists the small edits that might mend the program |
//! | `harness` | Builds the program once with its checks and all its edits, and runs it many times in one process |
//! | `checks`, `warnings` | Word what the checks and the compiler have seen |
//! | `search`, `verify` | Find the edits that pass the small `cases`, and hold the best to all the tests |
//! | `investigation`, `ranking` | Order that work, and choose the suspects |

mod budget;
mod cases;
mod checks;
mod edits;
mod harness;
mod investigation;
mod ranking;
mod search;
mod source;
mod suspect;
#[cfg(test)]
mod tests;
mod verify;
mod warnings;

use std::time::Duration;

use anyhow::Result;

use self::budget::{Budget, unless_exhausted};
use self::cases::cases;
use self::checks::{Checker, Evidence};
use self::harness::Harness;
use self::investigation::Investigation;
pub use self::investigation::Step;
use self::ranking::Findings;
use self::source::{Code, Source};
pub use self::suspect::{Hunk, Suspect};
use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::run::Program;

/// The checks alone may take so much CPU time.
const TIME_FOR_CHECKS: Duration = Duration::from_secs(10);

/// Puts the suspects of `program` into `suspects`, within `time` of CPU time, even if the search is interrupted.
///
/// A program without a `counterexample` is only checked. One with a memory error loses the counterexample's known
/// faults, since the error may be what gave those answers. `tests` makes the heavy tests, if an edit gets so far.
pub fn find_suspects<C: Contest>(
    program: &Program,
    mut counterexample: Option<&mut Counterexample<C>>,
    tests: &mut dyn FnMut() -> Result<Vec<C::Input>>,
    time: Duration,
    progress: &mut dyn FnMut(Step),
    suspects: &mut Vec<Suspect>,
) -> Result<()> {
    let Some(source) = parsed(program)?.filter(|_| !time.is_zero()) else { return Ok(()) };
    let code = Code::new(&source);
    let mut jury = C::default();
    let cases = cases(&mut jury, counterexample.as_deref())?;

    let mut made = Vec::new();
    let mut all_tests = || {
        if made.is_empty() {
            made = cases::tests(&mut jury, counterexample.as_deref(), tests()?)?;
        }
        Ok(made.clone())
    };
    let mut investigation = Investigation {
        program,
        code: &code,
        verdict: counterexample.as_ref().map(|counterexample| counterexample.failure.verdict()),
        cases: &cases,
        tests: &mut all_tests,
        budget: &Budget::new(time),
        progress,
        findings: Findings::default(),
    };
    let outcome = investigation.run();
    let findings = investigation.findings;
    *suspects = findings.suspects(&code);
    if let Some(counterexample) = counterexample.take_if(|_| findings.has_memory_error()) {
        counterexample.bugs.clear();
    }
    outcome
}

/// Whether the checks find a memory error that could account for the counterexample. No edits are tried.
pub(crate) fn has_memory_error<C: Contest>(program: &Program, counterexample: &Counterexample<C>) -> Result<bool> {
    let Some(source) = parsed(program)? else { return Ok(false) };
    let code = &Code::new(&source);
    let cases = &cases(&mut C::default(), Some(counterexample))?;
    let budget = &Budget::new(TIME_FOR_CHECKS);
    let verdict = Some(counterexample.failure.verdict());
    let check = || {
        let Some(harness) = &Harness::build(program, code, &[], budget)? else { return Ok(false) };
        let baseline = Checker { code, harness, cases, verdict, budget }.baseline()?;
        Ok(baseline.evidence.iter().any(Evidence::is_memory_error))
    };
    unless_exhausted(check())
}

fn parsed(program: &Program) -> Result<Option<Source>> {
    Ok(program.c_source()?.and_then(|text| Source::parse(&text, &program.defined_macros())))
}
