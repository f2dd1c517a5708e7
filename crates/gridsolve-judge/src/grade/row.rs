//! Marks one student's program for one problem.

use std::path::PathBuf;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::{Result, ensure};
use gridsolve_api::{Message, msg};

use super::choice::{Choice, choose, why_none};
use super::source::Source;
use super::student::Student;
use crate::bug_class::BugClass;
use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::diagnoser::diagnose;
use crate::failure::{Failure, Reason, Verdict};
use crate::output::shown;
use crate::run::{BuildError, Interrupted, Program, Setup, Usage};
use crate::score::Score;
use crate::suspects::has_memory_error;
use crate::tester::Tester;

/// How far a student's work got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// No source is for this problem.
    #[default]
    NotHandedIn,
    /// Something was handed in that may be for this problem, but it is nothing that can be built.
    Unusable,
    /// The source does not build, or the program does not start.
    NotBuilt,
    /// The program opens files that a judge does not offer, and so fails every test.
    WrongFiles,
    /// The program was run on every test.
    Tested,
}

/// How one student did on one problem.
#[derive(Default)]
pub struct Row {
    /// How far the work got.
    pub standing: Standing,
    /// The path of the file that counted, or could not be used, inside the class's folder; safe to print.
    pub file: String,
    /// Where the source that counted can be read while its [`Student`] lives.
    pub source: Option<PathBuf>,
    /// How the program did when it was given the files that it opens, whatever their names.
    pub score: Score,
    /// The known faults that its answers fit.
    pub bug_classes: Vec<BugClass>,
    /// What has cost points, the most telling first, and then what would on another judge.
    pub causes: Vec<Message>,
    /// Why this file counted, and what else was handed in.
    pub notes: Vec<Message>,
    /// The start of what the compiler printed, if it failed.
    pub log: Vec<String>,
}

impl Row {
    /// The row of `student`, on tests that have these names. Whatever goes wrong costs only this row.
    pub fn mark<C: Contest>(
        student: &Student,
        tests: &[(String, C::Input)],
        setup: &Setup,
    ) -> Result<Row, Interrupted> {
        let mut row = Row::default();
        match row.fill::<C>(student, tests, setup) {
            Err(error) if error.is::<Interrupted>() => return Err(Interrupted),
            Err(error) => {
                row.standing = Standing::NotBuilt;
                row.source = None;
                row.causes.push(Message::verbatim(format!("{error:#}")));
            }
            Ok(()) => {}
        }
        Ok(row)
    }

    /// The points out of 100 that a judge gives.
    pub fn points(&self) -> usize {
        if self.standing == Standing::Tested { self.score.points } else { 0 }
    }

    /// What a judge finds wrong on each test. There is no entry if the program was not run.
    pub fn failures(&self) -> Vec<Option<Failure>> {
        let on_a_judge = |failure: &Option<Failure>| match self.standing {
            Standing::WrongFiles => Some(Reason::Format.because(self.causes[0].clone())),
            _ => failure.clone(),
        };
        self.score.outcomes.iter().map(|outcome| on_a_judge(&outcome.failure)).collect()
    }

    /// Each verdict that the program's runs got, with the indices of the tests that got it.
    pub fn tests_by_verdict(&self) -> Vec<(Verdict, Vec<usize>)> {
        let mut groups: Vec<(Verdict, Vec<usize>)> = Vec::new();
        for (index, outcome) in self.score.outcomes.iter().enumerate() {
            let Some(verdict) = outcome.failure.as_ref().map(Failure::verdict) else { continue };
            match groups.iter_mut().find(|(other, _)| *other == verdict) {
                Some((_, indices)) => indices.push(index),
                None => groups.push((verdict, vec![index])),
            }
        }
        groups
    }

    /// The most time and the most memory that a test took.
    pub fn usage(&self) -> Usage {
        self.score.outcomes.iter().fold(Usage::default(), |most, outcome| most.max(outcome.usage))
    }

    fn fill<C: Contest>(&mut self, student: &Student, tests: &[(String, C::Input)], setup: &Setup) -> Result<()> {
        ensure!(!setup.stop.load(SeqCst), Interrupted);
        let Some(Choice { source, build, notes }) = choose::<C>(student, setup)? else {
            let (causes, file) = why_none::<C>(student);
            self.standing = if file.is_some() { Standing::Unusable } else { Standing::NotHandedIn };
            self.file = file.unwrap_or_default().to_owned();
            self.causes = causes;
            if self.standing == Standing::NotHandedIn {
                self.causes.insert(0, msg!("grade-not-handed-in"));
            }
            return Ok(());
        };
        self.file = source.name.clone();
        self.source = Some(source.path.clone());
        self.notes = notes;
        match build {
            Ok(program) => self.test::<C>(&program, tests)?,
            Err(error) => self.explain(error, source),
        }
        Ok(())
    }

    fn explain(&mut self, error: BuildError, source: &Source) {
        self.standing = Standing::NotBuilt;
        // The source may lie in a scratch folder, whose path means nothing to a coach.
        self.log = error.log.iter().map(|line| line.replace(&shown(&source.path), &source.name)).collect();
        match self.log.iter().find(|line| line.to_lowercase().contains("error")).or(self.log.first()) {
            Some(first_error) => self.causes.push(msg!("grade-not-built", error = first_error)),
            None => self.causes.push(error.message),
        }
        self.causes.splice(..0, error.hint);
    }

    fn test<C: Contest>(&mut self, program: &Program, tests: &[(String, C::Input)]) -> Result<()> {
        let mut tester = Tester::<C>::new(program);
        let mut outcomes = Vec::new();
        let mut counterexamples = Vec::new();
        for (_, input) in tests {
            let (outcome, counterexample) = tester.test(input.clone())?;
            outcomes.push(outcome);
            counterexamples.push(counterexample);
        }
        // A wrong output can be diagnosed, so the first of those goes before any crash or timeout.
        if let Some(first) = counterexamples.iter_mut().flatten().min_by_key(|it| !it.is_in_output()) {
            diagnose(&mut tester, first)?;
            if !first.bugs.is_empty() && !has_memory_error(program, first)? {
                self.bug_classes = first.bug_classes();
            }
        }
        self.standing = Standing::Tested;
        self.score = Score::new(outcomes, tests.len());

        self.causes = program.file_complaints();
        if !self.causes.is_empty() {
            self.standing = Standing::WrongFiles;
            self.causes.push(msg!("grade-with-right-files", points = self.score.points));
        }
        self.causes.extend(self.bug_classes.iter().map(|it| msg!("grade-known-fault", fault = it.description())));
        for (_, indices) in self.tests_by_verdict() {
            let (name, _) = &tests[indices[0]];
            let first = counterexamples[indices[0]].as_ref().expect("a test that has a verdict has failed");
            self.add_verdict(first, name, &indices);
        }
        self.causes.extend(program.standard_note().cloned());
        Ok(())
    }

    /// Names the tests that got one verdict, and says what went wrong on the `first` of them.
    fn add_verdict<C: Contest>(&mut self, first: &Counterexample<C>, name: &str, indices: &[usize]) {
        self.causes.push(msg!(
            "grade-on-tests",
            verdict = first.failure.verdict().words(),
            count = indices.len(),
            numbers = numbers(indices),
            number = indices[0] + 1,
            name,
            failure = &first.failure.message
        ));
        for hint in &first.hints {
            if !self.causes.contains(hint) {
                self.causes.push(hint.clone());
            }
        }
    }
}

/// The numbers of the tests at these indices, with three or more in a row as a range.
fn numbers(indices: &[usize]) -> Message {
    let of_run = |run: &[usize]| match run {
        [first, _, .., last] => vec![Message::verbatim(format!("{}-{}", first + 1, last + 1))],
        _ => run.iter().map(|index| Message::verbatim(index + 1)).collect(),
    };
    Message::join(indices.chunk_by(|index, next| index + 1 == *next).flat_map(of_run), msg!("grade-comma"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_in_a_row_are_a_range() {
        assert_eq!(numbers(&[0, 2, 3, 5, 6, 7]).to_string(), "1, 3, 4, 6-8");
    }
}
