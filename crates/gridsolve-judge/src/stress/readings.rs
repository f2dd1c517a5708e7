//! The tolerated readings of the statement that a program shows besides a failure that costs points.

use crate::bug_class::BugClass;
use crate::bug_variant::{BugVariant, classes_of, tolerated_combinations};
use crate::contest::{Contest, Stopped};
use crate::counterexample::Counterexample;
use crate::tester::Tester;

/// The readings are held to so many of the program's answers, the smallest inputs first.
const MOST_OBSERVATIONS: usize = 60;
/// Readings are named only if they give so many different wrong answers of the program's.
const FEWEST_FITS: usize = 3;
/// The program's other bug may spoil one in so many of the wrong answers that they foretell.
const FITS_FOR_A_MISS: usize = 4;

pub(super) fn beside<C: Contest>(
    tester: &mut Tester<C>,
    counterexample: &Counterexample<C>,
) -> Result<Vec<BugClass>, Stopped> {
    if !counterexample.bugs.is_empty() {
        let mut tolerated = counterexample.bugs.clone();
        tolerated.retain(BugVariant::is_tolerated);
        let has_other_cause = tolerated.len() < counterexample.bugs.len();
        return Ok(if has_other_cause { classes_of(&tolerated) } else { Vec::new() });
    }
    if !counterexample.costs_points {
        return Ok(Vec::new());
    }
    let Tester { jury, observations, .. } = tester;
    observations.sort_by_key(|observation| C::size(&observation.input));
    let mut best = Vec::new();
    let mut most_fits = FEWEST_FITS - 1;
    for readings in tolerated_combinations::<C::BugVariant>() {
        let mut fitting = Vec::new();
        let mut misses = 0;
        for observation in observations.iter().take(MOST_OBSERVATIONS) {
            let answer = jury.answer(&observation.input)?;
            match jury.imitate(&observation.input, &readings).filter(|prediction| prediction.fails(&answer)) {
                Some(prediction) if prediction.allows(&observation.output) => fitting.push(&observation.output),
                Some(_) => misses += 1,
                None => {}
            }
        }
        let has_few_misses = misses * FITS_FOR_A_MISS <= fitting.len();
        fitting.sort();
        fitting.dedup();
        if has_few_misses && fitting.len() > most_fits {
            most_fits = fitting.len();
            best = readings;
        }
    }
    Ok(classes_of(&best))
}
