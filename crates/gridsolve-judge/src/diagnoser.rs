//! Running one program on inputs, and working out from its answers which flaws it has.

use std::collections::HashSet;

use anyhow::Result;
use gridsolve::Rng;
use gridsolve_api::{Message, msg};

use crate::bug_variant::{self, BugVariant, Company};
use crate::killer_tests::killer_tests;
use crate::run::{Finding, Program, Usage};
use crate::{BugClass, Contest, Failure, Reason, Verdict};

/// An explanation has to foretell so many wrong answers on new inputs, as far as such inputs can be found.
const CONFIRMATIONS: usize = 8;
/// However rare such inputs are, it is not named with fewer wrong answers than this behind it.
const FEWEST_WRONG_ANSWERS: usize = 3;
const MOST_PROBES_RUN: usize = 40;
const MOST_PROBES_DRAWN: usize = 1500;
/// An explanation is held to every wrong answer, and to so many of the right ones, the smallest first.
const RIGHT_ANSWERS_WEIGHED: usize = 200;

/// An input on which a program fails.
pub struct Counterexample<C: Contest> {
    /// The input.
    pub input: C::Input,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub got: String,
    /// The end of its standard error, after a crash.
    pub stderr: String,
    /// What a sanitizer reported there.
    pub finding: Option<Finding>,
    /// What is wrong.
    pub failure: Failure,
    /// Bugs that give the answers that the program gave; empty if no known ones do, or if several explanations do.
    pub bugs: Vec<C::BugVariant>,
    /// Whether each of the input's positions is answered rightly when it stands alone.
    pub leaks_state: bool,
    /// Where else to look.
    pub hints: Vec<Message>,
}

impl<C: Contest> Counterexample<C> {
    /// The names of its flaws.
    pub fn bug_classes(&self) -> Vec<BugClass> {
        bug_variant::names(&self.bugs)
    }

    /// Whether the program ran to its end, and only its output is wrong.
    pub fn is_in_output(&self) -> bool {
        self.failure.verdict() == Verdict::WrongAnswer || self.failure.reason == Reason::Format && !self.got.is_empty()
    }
}

struct Answer<I> {
    input: I,
    output: String,
    is_right: bool,
}

pub(crate) struct Diagnoser<'a, C: Contest> {
    pub contest: C,
    pub program: &'a Program,
    /// What the last run used.
    pub usage: Usage,
    /// The most that any run used.
    pub peak: Usage,
    tried: HashSet<C::Input>,
    /// The output of every run that ended well.
    answers: Vec<Answer<C::Input>>,
}

impl<'a, C: Contest> Diagnoser<'a, C> {
    pub fn new(program: &'a Program) -> Diagnoser<'a, C> {
        let (usage, peak) = Default::default();
        Diagnoser { contest: C::default(), program, usage, peak, tried: HashSet::new(), answers: Vec::new() }
    }

    pub fn has_tried(&self, input: &C::Input) -> bool {
        self.tried.contains(input)
    }

    pub fn attempt(&mut self, input: C::Input) -> Result<Option<Counterexample<C>>> {
        let run = self.program.run(&C::write(&input))?;
        (self.usage, self.peak) = (run.usage, self.peak.max(run.usage));
        let (judged, is_new) = (self.contest.judge(&input, &run.output).err(), self.tried.insert(input.clone()));
        if run.failure.is_none() && is_new {
            self.answers.push(Answer { input: input.clone(), output: run.output.clone(), is_right: judged.is_none() });
        }
        let mut hints = run.hints;
        if judged.is_none() && run.finding.is_none() && run.failure.as_ref().is_some_and(|f| f.reason == Reason::Exit) {
            hints.insert(0, msg!("run-hint-status"));
        }
        Ok(run.failure.or(judged).map(|failure| Counterexample {
            expected: self.contest.answer(&input),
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

    /// Finds the flaws behind a failure, and keeps its message from blaming the order of moves unjustly.
    pub fn explain(&mut self, counterexample: &mut Counterexample<C>) -> Result<()> {
        if !counterexample.is_in_output() {
            return Ok(());
        }
        counterexample.bugs = self.bugs()?;
        if counterexample.failure.reason != Reason::NotFirst {
            return Ok(());
        }
        let blames_order = |bug: &C::BugVariant| {
            bug.company() == Company::Reading || bug.names().iter().any(|name| name.is_about_order())
        };
        let suspects: Vec<C::BugVariant> = counterexample.bugs.iter().copied().filter(blames_order).collect();
        if counterexample.bugs.is_empty() {
            counterexample.hints.push(msg!("failure-hint-not-first"));
        } else if !self
            .contest
            .imitate(&counterexample.input, &suspects)
            .is_some_and(|guess| guess.allows(&counterexample.got))
        {
            counterexample.failure.message = msg!("failure-first-missed");
        }
        Ok(())
    }

    /// One wrong answer fits many explanations. So the program gets a trap for every flaw, and then inputs on which the
    /// simplest explanations that are left disagree, or foretell a wrong answer.
    fn bugs(&mut self) -> Result<Vec<C::BugVariant>> {
        for trap in killer_tests::<C>() {
            if !self.has_tried(&trap) && self.is_too_slow_for(trap)? {
                break;
            }
        }
        self.answers.sort_by_key(|answer| C::size(&answer.input));
        let mut right_ones = 0..;
        self.answers.retain(|answer| !answer.is_right || right_ones.next() < Some(RIGHT_ANSWERS_WEIGHED));

        let mut probes = Probes { rng: Rng::new(0), drawn: 0, run: 0 };
        for candidates in bug_variant::mixtures::<C::BugVariant>().chunk_by(|one, other| one.len() == other.len()) {
            let mut left = candidates.to_vec();
            left.retain(|bugs| self.fits_all(bugs));
            self.narrow(&mut left, &mut probes)?;
            if let Some(bugs) = left.first() {
                let is_named = have_one_name(&left) && self.wrong_answers_given_by(bugs) >= FEWEST_WRONG_ANSWERS;
                return Ok(if is_named && !bug_variant::names(bugs).is_empty() { bugs.clone() } else { Vec::new() });
            }
        }
        Ok(Vec::new())
    }

    fn narrow(&mut self, left: &mut Vec<Vec<C::BugVariant>>, probes: &mut Probes) -> Result<()> {
        let (mut confirmed, mut near_misses) = (0, self.near_misses());
        while !left.is_empty() && probes.run < MOST_PROBES_RUN && !(have_one_name(left) && confirmed >= CONFIRMATIONS) {
            let is_drawn = probes.drawn < MOST_PROBES_DRAWN;
            probes.drawn += 1;
            let Some(input) = (if is_drawn { Some(C::probe(&mut probes.rng)) } else { near_misses.pop() }) else {
                break;
            };
            let is_telling = if have_one_name(left) {
                self.contest.exposes(&input, &left[0])
            } else {
                let guesses: Vec<_> = left.iter().filter_map(|bugs| self.contest.imitate(&input, bugs)).collect();
                guesses.iter().any(|guess| *guess != guesses[0])
            };
            if is_telling && !self.has_tried(&input) {
                let answered = self.answers.len();
                probes.run = if self.is_too_slow_for(input)? { MOST_PROBES_RUN } else { probes.run + 1 };
                if let Some(answer) = self.answers.get(answered) {
                    left.retain(|bugs| fits(&mut self.contest, answer, bugs) != Some(false));
                    confirmed += usize::from(!answer.is_right);
                }
            }
        }
        Ok(())
    }

    /// A flaw that few random inputs show is likely to show near one that did.
    fn near_misses(&self) -> Vec<C::Input> {
        let wrong = self.answers.iter().filter(|answer| !answer.is_right).take(FEWEST_WRONG_ANSWERS);
        wrong.flat_map(|answer| C::reductions(&answer.input)).collect()
    }

    fn is_too_slow_for(&mut self, input: C::Input) -> Result<bool> {
        Ok(self.attempt(input)?.is_some_and(|counterexample| counterexample.failure.verdict() == Verdict::TooSlow))
    }

    /// An answer that refutes one set of flaws is likely to refute the next, so it moves to the front.
    fn fits_all(&mut self, bugs: &[C::BugVariant]) -> bool {
        let misfit = self.answers.iter().position(|answer| fits(&mut self.contest, answer, bugs) == Some(false));
        misfit.inspect(|&index| self.answers[..=index].rotate_right(1)).is_none()
    }

    fn wrong_answers_given_by(&mut self, bugs: &[C::BugVariant]) -> usize {
        let wrong = self.answers.iter().filter(|answer| !answer.is_right);
        wrong.filter(|answer| fits(&mut self.contest, answer, bugs) == Some(true)).take(FEWEST_WRONG_ANSWERS).count()
    }
}

struct Probes {
    rng: Rng,
    drawn: usize,
    run: usize,
}

fn fits<C: Contest>(contest: &mut C, answer: &Answer<C::Input>, bugs: &[C::BugVariant]) -> Option<bool> {
    contest.imitate(&answer.input, bugs).map(|prediction| prediction.allows(&answer.output))
}

fn have_one_name<F: BugVariant>(sets: &[Vec<F>]) -> bool {
    sets.windows(2).all(|pair| bug_variant::names(&pair[0]) == bug_variant::names(&pair[1]))
}
