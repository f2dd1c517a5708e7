//! Fits the tests' time limits into the total that Hydro allows.

use std::time::Duration;

use gridsolve_api::{Message, msg};

/// By default, Hydro cancels every submission to a problem whose tests' limits add up to more than this.
const TOTAL: Duration = Duration::from_secs(60);
/// The limit of a test that is cut short to keep within that total.
const SHORT_LIMIT: Duration = Duration::from_secs(1);

/// Each test's limit, from the `work` that each takes. As few of the lightest tests as the total needs are cut short.
pub(super) fn time_limits(work: &[usize], limit: Duration) -> Result<Vec<Duration>, Message> {
    let fits = |limits: &[Duration]| limits.iter().sum::<Duration>() <= TOTAL;
    let heaviest = work.iter().copied().max().unwrap_or(0);
    // A program that just passes the heaviest test must still pass every test that is cut short.
    let is_light =
        |&index: &usize| limit.as_millis() * work[index] as u128 <= SHORT_LIMIT.as_millis() * heaviest as u128;
    let mut light: Vec<usize> = (0..work.len()).filter(is_light).collect();
    light.sort_by_key(|&index| work[index]);

    let mut limits = vec![limit; work.len()];
    for index in light {
        if !fits(&limits) {
            limits[index] = SHORT_LIMIT.min(limit);
        }
    }
    if !fits(&limits) {
        return Err(msg!("contest-too-many-for-hydro", seconds = TOTAL.as_secs(), count = work.len()));
    }
    Ok(limits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_light_tests_are_cut_and_as_few_as_it_takes() {
        let seconds = |work: &[usize], limit| {
            let limits = time_limits(work, Duration::from_secs(limit)).ok()?;
            Some(limits.iter().map(Duration::as_secs).collect::<Vec<_>>())
        };
        assert_eq!(seconds(&[100, 1, 2], 20), Some(vec![20, 20, 20]));
        assert_eq!(seconds(&[100, 4, 1, 5, 2], 19), Some(vec![19, 19, 1, 19, 1]));
        assert_eq!(seconds(&[100, 4, 1, 5], 25), Some(vec![25, 1, 1, 25]));
        assert_eq!(seconds(&[100, 5, 1, 5], 25), None);
    }
}
