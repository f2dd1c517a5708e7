//! The small cases on which a program is checked, and on which its edits are tried.

use std::collections::HashSet;
use std::iter::repeat_with;

use gridsolve::Rng;

use crate::contest::{Contest, Stopped};
use crate::counterexample::Counterexample;
use crate::failure::Verdict;
use crate::killer_tests::killer_tests;

/// So many cases come from each source: the early rounds of a stress test, its quick cases, and the counterexample's
/// reductions, which are likely to show a rare bug again.
const ROUNDS: usize = 120;
const QUICK_CASES: usize = 120;
const REDUCTIONS: usize = 30;
/// A case is left out if a plain solution needs more steps than this, or a killer test if it needs ten times as many.
const MOST_PLAIN_STEPS: u64 = 3_000_000;
/// A slow program uses up its steps on most heavy cases, so it gets only those that need no more than this.
const MOST_PLAIN_STEPS_IF_SLOW: u64 = 400_000;
/// A program may take so many times the steps of a plain solution, and these more to set its tables up.
const PATIENCE: u64 = 6;
const STEPS_TO_START: u64 = 300_000;
/// On the counterexample it may take this many steps, which is about a third of a second.
const STEPS_FOR_COUNTEREXAMPLE: u64 = 30_000_000;

/// An input with its answer.
#[derive(Clone)]
pub struct Case {
    pub input: String,
    pub answer: String,
    /// About the steps that a plain solution takes.
    pub plain_steps: u64,
    pub step_limit: u64,
    pub is_counterexample: bool,
}

impl Case {
    pub fn new<C: Contest>(jury: &mut C, input: &C::Input) -> Result<Case, Stopped> {
        let plain_steps = C::plain_steps(input);
        let step_limit = plain_steps.saturating_mul(PATIENCE).saturating_add(STEPS_TO_START);
        Ok(Case {
            input: C::write(input),
            answer: jury.answer(input)?,
            plain_steps,
            step_limit,
            is_counterexample: false,
        })
    }
}

/// The cases, from the lightest to the heaviest.
pub fn cases<C: Contest>(jury: &mut C, counterexample: Option<&Counterexample<C>>) -> Result<Vec<Case>, Stopped> {
    let failing = counterexample.map(|counterexample| &counterexample.input);
    let is_slow = counterexample.is_some_and(|it| it.failure.verdict() == Verdict::TooSlow);
    let most_steps = if is_slow { MOST_PLAIN_STEPS_IF_SLOW } else { MOST_PLAIN_STEPS };
    let mut rng = Rng::new(0);
    let mut inputs = (0..ROUNDS).map(|round| jury.case(&mut rng, round)).collect::<Result<Vec<_>, _>>()?;
    inputs.extend(repeat_with(|| C::quick_case(&mut rng)).take(QUICK_CASES));
    inputs.extend(failing.into_iter().flat_map(C::reductions).take(REDUCTIONS));
    inputs.retain(|input| C::plain_steps(input) <= most_steps);
    inputs.extend(killer_tests::<C>().into_iter().filter(|input| C::plain_steps(input) <= 10 * most_steps));

    let mut cases = Vec::new();
    if let Some(input) = failing {
        cases.push(Case { step_limit: STEPS_FOR_COUNTEREXAMPLE, is_counterexample: true, ..Case::new(jury, input)? });
    }
    let mut seen: HashSet<C::Input> = failing.cloned().into_iter().collect();
    for input in inputs {
        let part = part_that_counts(jury, input, counterexample)?;
        if let Some(part) = part.filter(|part| seen.insert(part.clone())) {
            cases.push(Case::new(jury, &part)?);
        }
    }
    cases.sort_by_key(|case| case.plain_steps);
    Ok(cases)
}

/// The tests that an edit has to pass as on a judge: the counterexample, the killer tests, and the `regular` ones.
pub fn tests<C: Contest>(
    jury: &mut C,
    counterexample: Option<&Counterexample<C>>,
    regular: Vec<C::Input>,
) -> Result<Vec<Case>, Stopped> {
    let mut inputs = Vec::from_iter(counterexample.map(|counterexample| counterexample.input.clone()));
    for killer in killer_tests::<C>() {
        inputs.extend(part_that_counts(jury, killer, counterexample)?);
    }
    inputs.extend(regular);
    inputs.iter().map(|input| Case::new(jury, input)).collect()
}

/// As much of `input` as the common readings of the statement agree on. A program that fails only where they disagree
/// is held to the statement itself, and so to all of it.
fn part_that_counts<C: Contest>(
    jury: &mut C,
    input: C::Input,
    counterexample: Option<&Counterexample<C>>,
) -> Result<Option<C::Input>, Stopped> {
    if counterexample.is_none_or(|it| it.costs_points) { jury.lenient_part(&input) } else { Ok(Some(input)) }
}
