//! The steps of one stress test, and what they have found.

use std::iter;

use anyhow::Result;
use gridsolve::Rng;

use super::{Plan, Report, Stage, readings, shrink, symptoms};
use crate::bug_class::BugClass;
use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::diagnoser::diagnose;
use crate::failure::{Reason, Verdict};
use crate::killer_tests::killer_tests;
use crate::run::{Interrupted, Program};
use crate::score::{self, Score};
use crate::suspects::{Suspect, find_suspects};
use crate::test_set::{TestSet, TestSetOptions, regular_inputs};
use crate::tester::Tester;

/// The set that stands for the official tests. It is the one that `grade --lenient` takes.
const CONTEST_TESTS: TestSetOptions = TestSetOptions { seed: 1, count: None, is_lenient: true };

/// A failure, and how it was found.
struct Found<C: Contest> {
    counterexample: Counterexample<C>,
    /// The number of its case.
    case: usize,
    is_given: bool,
}

impl<C: Contest> Found<C> {
    /// A key that puts first what is best to report. A timeout says the least about its cause.
    fn rank(&self) -> (bool, bool, bool, [usize; 4]) {
        let Counterexample { input, failure, costs_points, .. } = &self.counterexample;
        (!self.is_given, !costs_points, failure.verdict() == Verdict::TooSlow, C::size(input))
    }
}

/// One stress test. All that it finds is kept here as it goes, so that an interruption loses none of it.
pub(super) struct StressTest<'a, C: Contest> {
    program: &'a Program,
    plan: &'a Plan<'a, C>,
    progress: &'a mut dyn FnMut(Stage),
    tester: Tester<'a, C>,
    cases: usize,
    /// Every failure, by its rank.
    found: Vec<Found<C>>,
    /// The lenient tests, the heavy ones among them; empty until they are wanted, since making them takes a while.
    tests: Vec<C::Input>,
    score: Option<Score>,
    readings: Vec<BugClass>,
    suspects: Vec<Suspect>,
}

impl<'a, C: Contest> StressTest<'a, C> {
    pub fn new(program: &'a Program, plan: &'a Plan<C>, progress: &'a mut dyn FnMut(Stage)) -> StressTest<'a, C> {
        StressTest {
            program,
            plan,
            progress,
            tester: Tester::new(program),
            cases: 0,
            found: Vec::new(),
            tests: Vec::new(),
            score: None,
            readings: Vec::new(),
            suspects: Vec::new(),
        }
    }

    pub fn run(mut self, find_failures: impl FnOnce(&mut Self) -> Result<()>) -> Result<Report<C>> {
        let mut outcome = find_failures(&mut self);
        let mut first = (!self.found.is_empty()).then(|| self.found.remove(0));
        if let (Ok(()), Some(first)) = (&outcome, &mut first) {
            outcome = self.find_cause(&mut first.counterexample);
        }
        outcome = outcome.and_then(|()| self.find_lines(first.as_mut().map(|first| &mut first.counterexample)));
        let is_interrupted = match outcome {
            Ok(()) => false,
            Err(error) if error.is::<Interrupted>() => true,
            Err(error) => return Err(error),
        };
        let mut verdicts = Vec::from_iter(first.iter().map(|first| first.counterexample.failure.verdict()));
        let mut others = Vec::new();
        for Found { counterexample, .. } in self.found {
            if counterexample.costs_points && !verdicts.contains(&counterexample.failure.verdict()) {
                verdicts.push(counterexample.failure.verdict());
                others.push(counterexample);
            }
        }
        Ok(Report {
            cases: first.as_ref().map_or(self.cases, |first| first.case),
            usage: self.tester.peak,
            has_failed_given: first.as_ref().is_some_and(|first| first.is_given),
            counterexample: first.map(|first| first.counterexample),
            others,
            readings: self.readings,
            suspects: self.suspects,
            score: self.score,
            files: self.program.files().clone(),
            file_complaints: self.program.file_complaints(),
            is_interrupted,
        })
    }

    fn tests(&mut self) -> Result<&[C::Input]> {
        if self.tests.is_empty() {
            self.tests = contest_inputs::<C>()?;
        }
        Ok(&self.tests)
    }

    /// Counts a case, and keeps its failure.
    fn record(&mut self, failure: Option<Counterexample<C>>) {
        self.cases += 1;
        let Some(counterexample) = failure else { return };
        if counterexample.costs_points || !self.plan.is_lenient {
            let is_given = self.plan.given.contains(&counterexample.input);
            self.found.push(Found { counterexample, case: self.cases, is_given });
            self.found.sort_by_cached_key(Found::rank);
        }
    }

    fn has_lost_points(&self) -> bool {
        self.found.first().is_some_and(|first| first.counterexample.costs_points)
    }

    /// Runs the given inputs, and then ever harder cases. A killer test comes before the first case that is as large,
    /// or else when the time is up, so that a slow program shows its wrong answers before a large one times it out.
    pub fn search(&mut self) -> Result<()> {
        for input in self.plan.given {
            let failure = self.tester.attempt(input.clone())?;
            self.record(failure);
            if self.has_lost_points() {
                return Ok(());
            }
        }
        let end = self.tester.spent.saturating_add(self.plan.duration);
        let mut rng = Rng::new(self.plan.seed);
        let mut killers = killer_tests::<C>().into_iter().peekable();
        let mut round = 0;
        while self.tester.spent < end && !self.has_lost_points() {
            let case = self.tester.jury.case(&mut rng, round)?;
            let size = C::size(&case);
            let due = iter::from_fn(|| killers.next_if(|killer| C::size(killer) <= size));
            self.try_until_points_are_lost(due.chain([case]))?;
            round += 1;
        }
        self.try_until_points_are_lost(killers)
    }

    /// Runs the regular tests of the contest's set, unless a failure that costs points is known.
    pub fn try_heavy_tests(&mut self) -> Result<()> {
        if self.has_lost_points() {
            return Ok(());
        }
        let tests = self.tests()?.to_vec();
        self.try_until_points_are_lost(tests.into_iter())
    }

    fn try_until_points_are_lost(&mut self, inputs: impl Iterator<Item = C::Input>) -> Result<()> {
        for input in inputs {
            if self.has_lost_points() {
                break;
            }
            if !self.tester.has_tried(&input) {
                (self.progress)(Stage::Searching(self.cases));
                let failure = self.attempt(input)?;
                self.record(failure);
            }
        }
        Ok(())
    }

    /// Runs one case, and tells whether its failure costs points. A case that is heavier than any test may time out.
    fn attempt(&mut self, input: C::Input) -> Result<Option<Counterexample<C>>> {
        let peak = self.tester.peak;
        let Some(mut counterexample) = self.tester.attempt(input)? else { return Ok(None) };
        let is_timeout = counterexample.failure.verdict() == Verdict::TooSlow;
        if is_timeout && self.tester.jury.work(&counterexample.input)? > C::MOST_LENIENT_WORK {
            // A pass must not come with a time that is over the limit.
            self.tester.peak = peak;
            return Ok(None);
        }
        // The readings differ only in what they print.
        if !counterexample.is_in_output() {
            return Ok(Some(counterexample));
        }
        let in_lenient_part = match self.tester.jury.lenient_part(&counterexample.input)? {
            Some(part) if part == counterexample.input => return Ok(Some(counterexample)),
            Some(part) => self.tester.attempt(part)?,
            None => None,
        };
        counterexample.costs_points = false;
        Ok(in_lenient_part.or(Some(counterexample)))
    }

    /// Scores the program. The small tests go first, since a slow program may not get to the last.
    pub fn score(&mut self) -> Result<()> {
        (self.progress)(Stage::Scoring(0));
        let mut tests = Vec::from_iter(TestSet::<C>::new(CONTEST_TESTS)?.tests.into_iter().map(|test| test.input));
        tests.sort_by_key(C::size);
        let texts: Vec<String> = tests.iter().map(C::write).collect();
        let runs = score::run_all(self.program, &texts, |done| (self.progress)(Stage::Scoring(done)))?;
        let mut outcomes = Vec::new();
        for (test, run) in tests.iter().zip(runs) {
            let (outcome, failure) = self.tester.outcome(test.clone(), run)?;
            outcomes.push(outcome);
            self.record(failure);
        }
        self.score = Some(Score::new(outcomes, tests.len()));
        self.tests = tests;
        Ok(())
    }

    /// Takes the failures from a score on `tests`, without running them again.
    pub fn take_score(&mut self, tests: &[C::Input], score: Score) -> Result<()> {
        for (test, outcome) in tests.iter().zip(&score.outcomes) {
            let failure = self.tester.judge(test.clone(), outcome.run.clone())?;
            self.record(failure);
        }
        self.tests = tests.to_vec();
        self.score = Some(score);
        Ok(())
    }

    fn find_cause(&mut self, counterexample: &mut Counterexample<C>) -> Result<()> {
        (self.progress)(Stage::Shrinking);
        shrink::shrink(&mut self.tester, counterexample, self.plan.time_to_shrink)?;

        (self.progress)(Stage::Diagnosing);
        if ![Reason::Flood, Reason::Timeout].contains(&counterexample.failure.reason) {
            counterexample.leaks_state = self.passes_in_parts(&counterexample.input)?;
        }
        diagnose(&mut self.tester, counterexample)?;
        symptoms::describe(&mut self.tester, counterexample)?;
        self.find_other_causes(counterexample)
    }

    /// Looks inside the source. A program that has passed is checked too, since it may have passed by luck.
    fn find_lines(&mut self, counterexample: Option<&mut Counterexample<C>>) -> Result<()> {
        let StressTest { program, plan, progress, tests, suspects, .. } = self;
        let mut tests = || if tests.is_empty() { contest_inputs::<C>() } else { Ok(tests.clone()) };
        let mut progress = |step| progress(Stage::Locating(step));
        find_suspects(program, counterexample, &mut tests, plan.time_for_suspects, &mut progress, suspects)
    }

    /// Finds what the counterexample may hide: wrong answers behind its symptom, slowness, and tolerated readings.
    fn find_other_causes(&mut self, counterexample: &Counterexample<C>) -> Result<()> {
        let hidden = symptoms::hidden_wrong_answer(&mut self.tester, counterexample)?;
        self.record(hidden);
        let is_slow = |counterexample: &Counterexample<C>| counterexample.failure.verdict() == Verdict::TooSlow;
        if !is_slow(counterexample)
            && let Some(slow) = self.found.iter_mut().find(|found| is_slow(&found.counterexample))
        {
            symptoms::describe(&mut self.tester, &mut slow.counterexample)?;
        }
        self.readings = readings::beside(&mut self.tester, counterexample)?;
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

/// The inputs of the set that stands for the official tests, the smallest first.
fn contest_inputs<C: Contest>() -> Result<Vec<C::Input>> {
    let mut inputs = regular_inputs::<C>(CONTEST_TESTS)?;
    inputs.sort_by_key(C::size);
    Ok(inputs)
}
