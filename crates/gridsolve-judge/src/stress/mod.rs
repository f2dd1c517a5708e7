//! Testing a program until it fails, and then looking into the failure.
//!
//! An input is *lenient* if the common readings of the statement agree on it, as they do on the official tests. A wrong
//! answer on any other input costs no points, so the search goes on past it.

mod readings;
mod shrink;
mod stress_test;
mod symptoms;

use std::time::Duration;

use anyhow::Result;
use gridsolve_api::Message;

use self::stress_test::StressTest;
use crate::bug_class::BugClass;
use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::run::{OpenedFiles, Program, Usage};
use crate::score::Score;
use crate::suspects::{Step, Suspect};

/// What to test, and for how long. The times are [what the runs cost](crate::run::RUN_OVERHEAD), not the clock's, so a
/// busy machine tests as much as a quiet one.
pub struct Plan<'a, C: Contest> {
    /// The user's own inputs, which are tried first. Any failure on one counts as costing points.
    pub given: &'a [C::Input],
    /// The seed of the generated cases.
    pub seed: u64,
    /// The time for generated cases.
    pub duration: Duration,
    /// Whether a failure that costs no points is ignored.
    pub is_lenient: bool,
    /// The time for making a counterexample smaller.
    pub time_to_shrink: Duration,
    /// The time for finding the suspect lines.
    pub time_for_suspects: Duration,
}

/// What a stress test is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// So many cases have been run.
    Searching(usize),
    /// So many tests of the set have been run.
    Scoring(usize),
    /// A case has failed.
    Shrinking,
    /// The counterexample is as small as it gets.
    Diagnosing,
    /// The source is being searched for the faulty line.
    Locating(Step),
}

/// How a stress test ended.
pub struct Report<C: Contest> {
    /// The number of cases that were run, up to the one that gave the counterexample.
    pub cases: usize,
    /// The most time and the most memory that a run took.
    pub usage: Usage,
    /// The failure that matters most, made as small as it gets.
    pub counterexample: Option<Counterexample<C>>,
    /// Whether it was shrunk from one of the given inputs.
    pub has_failed_given: bool,
    /// The other failures that cost points, one for each verdict.
    pub others: Vec<Counterexample<C>>,
    /// Readings of the statement that the program shows besides the counterexample's cause, and that cost no points.
    pub readings: Vec<BugClass>,
    /// The lines of the source that may hold the bug, the likeliest first.
    pub suspects: Vec<Suspect>,
    /// The results on a test set, if one was scored to its end.
    pub score: Option<Score>,
    /// The files that the program opens.
    pub files: OpenedFiles,
    /// Why no judge would find those files.
    pub file_complaints: Vec<Message>,
    /// Whether the program's stop flag cut the test short.
    pub is_interrupted: bool,
}

/// Tests `program` on the given inputs, on generated cases, on the killer tests and on the heavy tests, until it fails
/// in a way that costs points.
pub fn stress<C: Contest>(program: &Program, plan: &Plan<C>, mut progress: impl FnMut(Stage)) -> Result<Report<C>> {
    StressTest::new(program, plan, &mut progress).run(|test| {
        test.search()?;
        test.try_heavy_tests()
    })
}

/// Tests `program` as [`stress`] does, and scores it on the contest's kind of tests.
pub fn score<C: Contest>(program: &Program, plan: &Plan<C>, mut progress: impl FnMut(Stage)) -> Result<Report<C>> {
    StressTest::new(program, plan, &mut progress).run(|test| {
        test.search()?;
        test.score()
    })
}

/// Looks into the failures of a program that has been scored on `tests`.
pub fn investigate<C: Contest>(
    program: &Program,
    plan: &Plan<C>,
    tests: &[C::Input],
    score: Score,
) -> Result<Report<C>> {
    StressTest::new(program, plan, &mut |_| {}).run(|test| test.take_score(tests, score))
}
