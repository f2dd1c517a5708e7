//! The CPU time that the search for suspects may take. Every build and every run is charged to it.

use std::cell::Cell;
use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::run::{Program, Purpose, RUN_OVERHEAD, Rebuilt, Run};

/// The error of a build or a run for which no time is left. What has been found by then stands.
#[derive(Debug)]
struct Exhausted;

impl fmt::Display for Exhausted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the time for suspects is used up")
    }
}

impl std::error::Error for Exhausted {}

/// The result, or the default value if the time ran out first.
pub fn unless_exhausted<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if error.is::<Exhausted>() { Ok(T::default()) } else { Err(error) })
}

pub struct Budget {
    total: Duration,
    spent: Cell<Duration>,
}

impl Budget {
    pub fn new(total: Duration) -> Budget {
        Budget { total, spent: Cell::default() }
    }

    /// Whether less than this share of the time has been spent.
    pub fn is_within(&self, share: f64) -> bool {
        self.spent.get() < self.total.mul_f64(share)
    }

    pub fn build(&self, original: &Program, texts: &[&str], flags: &[&str], purpose: Purpose) -> Result<Rebuilt> {
        ensure!(self.is_within(1.0), Exhausted);
        let rebuilt = original.rebuild(texts, flags, purpose)?;
        self.spent.update(|spent| spent + rebuilt.cost);
        Ok(rebuilt)
    }

    pub fn run(&self, program: &Program, input: &str, time: Duration) -> Result<Run> {
        ensure!(self.is_within(1.0), Exhausted);
        let run = program.run_within(input, time)?;
        // A run that a busy machine has held up is charged only its CPU time.
        self.spent.update(|spent| spent + run.usage.time + RUN_OVERHEAD);
        Ok(run)
    }
}
