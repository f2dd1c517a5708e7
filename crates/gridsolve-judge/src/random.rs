//! What both games' generators of cases share.

use std::ops::RangeInclusive;

use gridsolve::Rng;

/// A random number in `range`.
pub(crate) fn pick(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    range.start() + rng.below(range.end() + 1 - range.start())
}

/// Repeats `attempt` until it makes something.
pub(crate) fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(made) = attempt() {
            return made;
        }
    }
}
