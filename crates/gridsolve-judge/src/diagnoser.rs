//! Working out from a program's answers alone which known faults it has.
//!
//! A *hypothesis* is a combination of bug variants. One wrong answer fits many, so a name has to be earned:
//!
//! 1. The program gets the killer tests, so that every variant has had its chance to show.
//! 2. Among the hypotheses that give all the program's answers, those of the fewest variants are kept.
//! 3. The program gets *experiments*: inputs on which those hypotheses disagree, and then inputs on which the one that
//!    is left predicts a wrong answer.
//! 4. Its classes are named only if no rival is left, it accounts for enough wrong answers, each of its variants is
//!    needed for enough of them, and it foretells the answers on *controls*, which are random inputs.

use anyhow::Result;
use gridsolve::Rng;
use gridsolve_api::msg;

use crate::bug_class::{Area, Combinability};
use crate::bug_variant::{BugVariant, classes_of, combinations};
use crate::contest::{Contest, Stopped};
use crate::counterexample::Counterexample;
use crate::failure::{Reason, Verdict};
use crate::killer_tests::killer_tests;
use crate::tester::{Observation, Tester};

/// A hypothesis has to predict so many wrong answers on new inputs, as far as such inputs can be found.
const CONFIRMATIONS: usize = 8;
/// However rare such inputs are, a hypothesis is not named with fewer wrong answers than this behind it.
const FEWEST_WRONG_ANSWERS: usize = 3;
/// The program is run on at most so many experiments.
const MOST_EXPERIMENTS: usize = 40;
/// A hypothesis that is about to be named is held to so many controls.
const CONTROLS: usize = 50;
/// The experiments are sought among so many random inputs, and then near the inputs that failed.
const MOST_DRAWS: usize = 1500;
/// A hypothesis is held to every wrong answer, and to so many of the right ones, the smallest first.
const MOST_RIGHT_ANSWERS: usize = 200;

type Hypothesis<C> = Vec<<C as Contest>::BugVariant>;

/// Finds the known faults behind a counterexample, and keeps its message from blaming the order of moves unjustly.
pub(crate) fn diagnose<C: Contest>(tester: &mut Tester<C>, counterexample: &mut Counterexample<C>) -> Result<()> {
    if !counterexample.is_in_output() {
        return Ok(());
    }
    let mut diagnoser = Diagnoser { tester, rng: Rng::new(0), draws_left: MOST_DRAWS, runs_left: MOST_EXPERIMENTS };
    counterexample.bugs = diagnoser.bugs()?;
    if counterexample.failure.reason == Reason::NotFirst {
        if counterexample.bugs.is_empty() {
            counterexample.hints.push(msg!("failure-hint-not-first"));
        } else if !is_due_to_order(&mut tester.jury, counterexample) {
            counterexample.failure.message = msg!("failure-first-missed");
        }
    }
    Ok(())
}

/// Whether the counterexample's misreadings and bugs of order give its output without its other bugs.
fn is_due_to_order<C: Contest>(jury: &mut C, counterexample: &Counterexample<C>) -> bool {
    let mut bugs = counterexample.bugs.clone();
    bugs.retain(|bug| {
        bug.combinability() == Combinability::Freely
            || bug.classes().iter().any(|class| class.row().area == Area::Order)
    });
    jury.imitate(&counterexample.input, &bugs).is_some_and(|prediction| prediction.allows(&counterexample.got))
}

struct Diagnoser<'a, 'p, C: Contest> {
    tester: &'a mut Tester<'p, C>,
    /// The stream of experiments is the same in every diagnosis.
    rng: Rng,
    draws_left: usize,
    runs_left: usize,
}

impl<C: Contest> Diagnoser<'_, '_, C> {
    /// The hypothesis that has earned its name, or no bugs at all.
    fn bugs(&mut self) -> Result<Hypothesis<C>> {
        // Step 1. Killer tests.
        for input in killer_tests::<C>() {
            if !self.tester.has_tried(&input) && self.run(input)? == Some(Verdict::TooSlow) {
                break;
            }
        }
        // A program that prints the same whatever it reads fits any fault that is bad enough.
        if self.tester.observations.windows(2).all(|pair| pair[0].output == pair[1].output) {
            return Ok(Vec::new());
        }
        self.drop_surplus_right_answers();

        for of_one_size in combinations::<C::BugVariant>().chunk_by(|one, other| one.len() == other.len()) {
            // Step 2. The simplest hypotheses that fit.
            let mut hypotheses = of_one_size.to_vec();
            hypotheses.retain(|hypothesis| self.fits_all(hypothesis));
            // Step 3. Experiments.
            self.experiment(&mut hypotheses)?;
            // Step 4. The decision. A larger hypothesis is not tried while a smaller one stands.
            if let Some(first) = hypotheses.first() {
                let has_name = have_same_classes(&hypotheses) && !classes_of(first).is_empty();
                let is_earned = has_name
                    && self.accounts_for_enough(first)
                    && self.needs_each(first)?
                    && self.passes_controls(first)?;
                return Ok(if is_earned { first.clone() } else { Vec::new() });
            }
        }
        Ok(Vec::new())
    }

    fn run(&mut self, input: C::Input) -> Result<Option<Verdict>> {
        Ok(self.tester.attempt(input)?.map(|counterexample| counterexample.failure.verdict()))
    }

    fn drop_surplus_right_answers(&mut self) {
        let observations = &mut self.tester.observations;
        observations.sort_by_key(|observation| C::size(&observation.input));
        let mut right_answers = 0;
        observations.retain(|observation| {
            right_answers += usize::from(observation.is_right);
            !observation.is_right || right_answers <= MOST_RIGHT_ANSWERS
        });
    }

    /// Whether no observation refutes the hypothesis.
    fn fits_all(&mut self, hypothesis: &[C::BugVariant]) -> bool {
        let Tester { jury, observations, .. } = self.tester;
        let refutes = |observation| fits(jury, observation, hypothesis) == Some(false);
        let Some(index) = observations.iter().position(refutes) else { return true };
        // This observation is likely to refute the next hypothesis too, so it moves to the front.
        observations[..=index].rotate_right(1);
        false
    }

    /// Runs the program on telling inputs, and drops the hypotheses that its answers refute.
    fn experiment(&mut self, hypotheses: &mut Vec<Hypothesis<C>>) -> Result<()> {
        let mut near_failures = self.near_failures();
        let mut confirmations = 0;
        while !hypotheses.is_empty() && self.runs_left > 0 {
            if have_same_classes(hypotheses) && confirmations >= CONFIRMATIONS {
                break;
            }
            let Some(input) = self.draw().or_else(|| near_failures.pop()) else { break };
            if self.tester.has_tried(&input) || !self.is_telling(&input, hypotheses)? {
                continue;
            }
            let next_observation = self.tester.observations.len();
            let is_too_slow = self.run(input)? == Some(Verdict::TooSlow);
            // A program that times out would cost a whole time limit again and again.
            self.runs_left = if is_too_slow { 0 } else { self.runs_left - 1 };
            if let Some(observation) = self.tester.observations.get(next_observation) {
                hypotheses.retain(|hypothesis| fits(&mut self.tester.jury, observation, hypothesis) != Some(false));
                confirmations += usize::from(!observation.is_right);
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> Option<C::Input> {
        self.draws_left = self.draws_left.checked_sub(1)?;
        Some(C::quick_case(&mut self.rng))
    }

    /// A bug that few random inputs show is likely to show near an input that did.
    fn near_failures(&self) -> Vec<C::Input> {
        let wrong = self.tester.observations.iter().filter(|observation| !observation.is_right);
        wrong.take(FEWEST_WRONG_ANSWERS).flat_map(|observation| C::reductions(&observation.input)).collect()
    }

    /// Whether `input` tells rivals apart, or would confirm a hypothesis that has no rival.
    fn is_telling(&mut self, input: &C::Input, hypotheses: &[Hypothesis<C>]) -> Result<bool, Stopped> {
        if have_same_classes(hypotheses) {
            return self.tester.jury.kills(input, &hypotheses[0]);
        }
        Ok(self.disagree(input, hypotheses))
    }

    fn disagree(&mut self, input: &C::Input, hypotheses: &[Hypothesis<C>]) -> bool {
        let jury = &mut self.tester.jury;
        let predictions: Vec<_> = hypotheses.iter().filter_map(|hypothesis| jury.imitate(input, hypothesis)).collect();
        predictions.windows(2).any(|pair| pair[0] != pair[1])
    }

    fn accounts_for_enough(&mut self, hypothesis: &[C::BugVariant]) -> bool {
        let Tester { jury, observations, .. } = self.tester;
        let wrong = observations.iter().filter(|observation| !observation.is_right);
        let predicted = wrong.filter(|observation| fits(jury, observation, hypothesis) == Some(true));
        predicted.take(FEWEST_WRONG_ANSWERS).count() == FEWEST_WRONG_ANSWERS
    }

    /// Whether the hypothesis fits the answers on random inputs. Experiments are chosen where it predicts a failure, so
    /// they cannot show that the program has a wider bug, which fails elsewhere too.
    fn passes_controls(&mut self, hypothesis: &[C::BugVariant]) -> Result<bool> {
        for _ in 0..CONTROLS {
            let input = C::quick_case(&mut self.rng);
            let next_observation = self.tester.observations.len();
            if self.run(input)? == Some(Verdict::TooSlow) {
                break;
            }
            let Tester { jury, observations, .. } = self.tester;
            if observations.get(next_observation).is_some_and(|it| fits(jury, it, hypothesis) == Some(false)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether enough answers need each variant of a combination, with new experiments where too few do. A bug that
    /// garbles most answers would otherwise lend its evidence to any other that happens to fit the rest.
    fn needs_each(&mut self, hypothesis: &[C::BugVariant]) -> Result<bool> {
        for &variant in hypothesis.iter().filter(|_| hypothesis.len() > 1) {
            let others: Hypothesis<C> = hypothesis.iter().copied().filter(|&other| other != variant).collect();
            let Tester { jury, observations, .. } = self.tester;
            let needs_it = |observation: &&Observation<_>| {
                fits(jury, observation, &others) == Some(false) && fits(jury, observation, hypothesis) == Some(true)
            };
            let mut support = observations.iter().filter(needs_it).take(FEWEST_WRONG_ANSWERS).count();
            let mut near_failures = self.near_failures();
            while support < FEWEST_WRONG_ANSWERS {
                let Some(input) = self.draw().or_else(|| near_failures.pop()) else { return Ok(false) };
                if self.tester.has_tried(&input) || !self.disagree(&input, &[hypothesis.to_vec(), others.clone()]) {
                    continue;
                }
                let next_observation = self.tester.observations.len();
                self.run(input)?;
                let Tester { jury, observations, .. } = self.tester;
                if observations.get(next_observation).and_then(|it| fits(jury, it, hypothesis)) != Some(true) {
                    return Ok(false);
                }
                support += usize::from(fits(jury, &observations[next_observation], &others) == Some(false));
            }
        }
        Ok(true)
    }
}

/// Whether a program with these bugs could print what was observed; `None` if it cannot be imitated there.
fn fits<C: Contest>(jury: &mut C, observation: &Observation<C::Input>, bugs: &[C::BugVariant]) -> Option<bool> {
    jury.imitate(&observation.input, bugs).map(|prediction| prediction.allows(&observation.output))
}

fn have_same_classes<V: BugVariant>(hypotheses: &[Vec<V>]) -> bool {
    hypotheses.windows(2).all(|pair| classes_of(&pair[0]) == classes_of(&pair[1]))
}
