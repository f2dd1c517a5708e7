//! Making a counterexample smaller.

use std::time::Duration;

use anyhow::Result;

use crate::contest::Contest;
use crate::counterexample::Counterexample;
use crate::failure::Verdict;
use crate::tester::{BRIEF_RUN, Tester};

/// Most programs that time out are slow and not endless, so little time goes into looking for a trivial case.
const TIME_TO_SHRINK_A_TIMEOUT: Duration = Duration::from_secs(3);
/// A trivial input of so few blocks or positions is not worth the whole run that would confirm a smaller one.
const FEW_PIECES: usize = 4;

/// Shrinks `counterexample` in place, so that an interruption keeps the progress.
pub(super) fn shrink<C: Contest>(
    tester: &mut Tester<C>,
    counterexample: &mut Counterexample<C>,
    time: Duration,
) -> Result<()> {
    if counterexample.failure.verdict() == Verdict::TooSlow {
        return shrink_timeout(tester, counterexample, time.min(TIME_TO_SHRINK_A_TIMEOUT));
    }
    // On an input that is not lenient, a tolerated reading could take the place of the bug that costs points.
    let stays_lenient = counterexample.is_in_output() && tester.is_lenient(&counterexample.input)?;
    let verdict = counterexample.failure.verdict();
    let end = tester.spent.saturating_add(time);
    let mut steps = smaller_inputs::<C>(&counterexample.input);
    while tester.spent < end
        && let Some(input) = steps.next()
    {
        if !tester.has_tried(&input)
            && let Some(smaller) = tester.attempt(input)?
            && smaller.failure.verdict() == verdict
            && (!stays_lenient || tester.is_lenient(&smaller.input)?)
        {
            *counterexample = Counterexample { costs_points: counterexample.costs_points, ..smaller };
            steps = smaller_inputs::<C>(&counterexample.input);
        }
    }
    counterexample.costs_points = counterexample.costs_points || tester.is_lenient(&counterexample.input)?;
    Ok(())
}

/// A step would cost a whole time limit, so the steps are brief runs. If they lead to a trivial input, the program
/// loops for ever, and one whole run confirms that. A program that is only slow keeps the input that it has.
fn shrink_timeout<C: Contest>(
    tester: &mut Tester<C>,
    counterexample: &mut Counterexample<C>,
    time: Duration,
) -> Result<()> {
    let is_timeout = |failed: &Counterexample<C>| failed.failure.verdict() == Verdict::TooSlow;
    let [pieces, ..] = C::size(&counterexample.input);
    if pieces <= FEW_PIECES && C::is_trivial(&counterexample.input) {
        return Ok(());
    }
    let end = tester.spent.saturating_add(time);
    let mut smallest = counterexample.input.clone();
    let mut steps = smaller_inputs::<C>(&smallest);
    while tester.spent < end
        && let Some(input) = steps.next()
    {
        if !tester.has_tried(&input)
            && let Some(smaller) = tester.attempt_within(input, BRIEF_RUN)?.filter(is_timeout)
        {
            smallest = smaller.input;
            steps = smaller_inputs::<C>(&smallest);
        }
    }
    if smallest != counterexample.input
        && C::is_trivial(&smallest)
        && let Some(confirmed) = tester.attempt(smallest)?.filter(is_timeout)
    {
        *counterexample = confirmed;
    }
    Ok(())
}

fn smaller_inputs<C: Contest>(input: &C::Input) -> std::vec::IntoIter<C::Input> {
    let size = C::size(input);
    let mut reductions = C::reductions(input);
    reductions.retain(|reduction| C::size(reduction) < size);
    reductions.into_iter()
}
