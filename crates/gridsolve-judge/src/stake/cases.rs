//! Random inputs.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use gridsolve::stake::{Board, Generator, Player, Recipe, Style};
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
/// Once boards may have the full size, one case in so many has the largest groups.
const ROUNDS_FOR_LARGE_GROUPS: usize = 12;
/// With more empty cells, perfect play seldom leaves a group of over 30 stones.
const EMPTY_CELLS_BY_A_LARGE_GROUP: usize = 4;
/// A board of this side has room for the most empty cells.
pub(super) const ROOMY_SIDE: usize = 4;

pub(super) fn case(rng: &mut Rng, round: usize) -> Vec<Board> {
    let most_side = SIDE.min(2 + round.div_ceil(ROUNDS_FOR_A_ROW));
    let most_empty = EMPTY_CELLS.min(2 + round / ROUNDS_FOR_AN_EMPTY_CELL);
    let count = pick(rng, 1..=MOST_POSITIONS_IN_A_CASE.min(1 + round / ROUNDS_FOR_A_POSITION));
    if most_side == SIDE && round.is_multiple_of(ROUNDS_FOR_LARGE_GROUPS) {
        with_large_groups(rng, count)
    } else if round.is_multiple_of(2) {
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

/// Nearly full boards on which all the stones of one player are joined. Random boards have no group of half their cells,
/// and so never fill a flood fill's queue.
pub(super) fn with_large_groups(rng: &mut Rng, count: usize) -> Vec<Board> {
    repeat_with(|| with_large_group(rng)).take(count).collect()
}

fn with_large_group(rng: &mut Rng) -> Board {
    let stones = SIDE * SIDE - pick(rng, 1..=EMPTY_CELLS_BY_A_LARGE_GROUP);
    let stones_of = |player| if player == Player::Zero { stones.div_ceil(2) } else { stones / 2 };
    let owner = [Player::Zero, Player::One][rng.below(2)];
    let mut others: Vec<(usize, usize)> = (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col))).collect();
    let mut group: Vec<(usize, usize)> = Vec::new();
    while group.len() < stones_of(owner) {
        let index = rng.below(others.len());
        let (row, col) = others[index];
        if group.is_empty() || group.iter().any(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1) {
            group.push(others.swap_remove(index));
        }
    }
    rng.shuffle(&mut others);
    others.truncate(stones_of(owner.other()));
    let mut rows = [[None; SIDE]; SIDE];
    for (player, cells) in [(owner, group), (owner.other(), others)] {
        cells.into_iter().for_each(|(row, col)| rows[row][col] = Some(player));
    }
    Board::new(&rows, None).expect("the counts of stones are those of a game")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_group_holds_nearly_half_the_board() {
        let largest = |board: &Board| board.score(Player::Zero).max(board.score(Player::One));
        let sizes: Vec<usize> = with_large_groups(&mut Rng::new(1), 20).iter().map(largest).collect();
        assert!(sizes.iter().all(|&size| size >= 30) && sizes.contains(&32), "{sizes:?}");
    }
}
