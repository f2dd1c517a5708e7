//! Random inputs.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use gridsolve::stake::{Board, Generator, Recipe, Style};
use gridsolve::{Limits, Rng};

use super::position::{EMPTY_CELLS, SIDE};
use crate::random::pick;

/// A case has few positions, so that a slow language still gets as far as its wrong answers.
const MOST_POSITIONS_IN_A_CASE: usize = 8;
const POSITIONS_IN_A_QUICK_CASE: usize = 3;
/// After every so many rounds a case may have one row more, one empty cell more, or one position more.
const ROUNDS_FOR_A_ROW: usize = 4;
const ROUNDS_FOR_AN_EMPTY_CELL: usize = 3;
const ROUNDS_FOR_A_POSITION: usize = 2;
/// A board of this side has room for the most empty cells.
pub(super) const ROOMY_SIDE: usize = 4;

pub(super) fn case(rng: &mut Rng, round: usize) -> Vec<Board> {
    let most_side = SIDE.min(2 + round.div_ceil(ROUNDS_FOR_A_ROW));
    let most_empty = EMPTY_CELLS.min(2 + round / ROUNDS_FOR_AN_EMPTY_CELL);
    let count = pick(rng, 1..=MOST_POSITIONS_IN_A_CASE.min(1 + round / ROUNDS_FOR_A_POSITION));
    if round.is_multiple_of(2) {
        positions(rng, count, 1..=most_side, 1..=most_empty)
    } else {
        // Bugs of the search itself need deep trees, so every other input has only those.
        positions(rng, count, most_side.min(ROOMY_SIDE)..=most_side, most_empty - 1..=most_empty)
    }
}

pub(super) fn quick_case(rng: &mut Rng) -> Vec<Board> {
    positions(rng, POSITIONS_IN_A_QUICK_CASE, 2..=SIDE, 2..=EMPTY_CELLS - 2)
}

pub(super) fn positions(
    rng: &mut Rng,
    count: usize,
    sides: RangeInclusive<usize>,
    empty: RangeInclusive<usize>,
) -> Vec<Board> {
    repeat_with(|| position(rng, sides.clone(), empty.clone())).take(count).collect()
}

pub(super) fn position(rng: &mut Rng, sides: RangeInclusive<usize>, empty: RangeInclusive<usize>) -> Board {
    let side = pick(rng, sides);
    let mut recipe = Recipe::new(side, pick(rng, empty).min(side * side));
    recipe.style = [Style::Scattered, Style::Played][rng.below(2)];
    let generator = Generator::new(recipe, rng.next_u64(), Limits::default());
    generator.and_then(|mut generator| generator.generate()).expect("any size has positions")
}
