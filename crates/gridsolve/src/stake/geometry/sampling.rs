//! A quick guess at a margin, from random endings. It chooses where to look, and proves nothing.

use super::grid::Word;
use super::position::Position;
use super::shape::size;
use crate::rng::Rng;

/// The guess takes one sample, and another for each empty cell past this many.
const ONE_SAMPLE_UP_TO: i32 = 9;
const MOST_SAMPLES: i32 = 32;
/// About what it is worth to move first, which a random ending does not show.
const FIRST_MOVE_BONUS: i32 = 2;

/// A guess at the mover's margin. Each sample splits the empty cells at random, and gives the mover each half in turn.
pub(crate) fn guess_margin(position: &Position) -> i32 {
    let empty = position.empty();
    let samples = (1 + size(empty) - ONE_SAMPLE_UP_TO).clamp(1, MOST_SAMPLES);
    let mut rng = Rng::new(0);
    let mut total = 0;
    for _ in 0..samples {
        let half = u128::random(&mut rng) & empty;
        total += position.margin_with(half) + position.margin_with(empty ^ half);
    }
    let rounded_mean = (total + samples).div_euclid(2 * samples);
    rounded_mean + FIRST_MOVE_BONUS
}
