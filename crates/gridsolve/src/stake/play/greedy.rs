//! The greedy policies by which beginners play, without looking ahead.

use crate::rng::Rng;
use crate::stake::geometry::grid::Grid;
use crate::stake::geometry::{Position, indices, size};

#[derive(Clone, Copy)]
pub(super) enum GreedyPolicy {
    /// Tucks each stone into a snug spot, by their own if it can, and takes stones that meet at a corner for joined.
    Huddle,
    /// Makes their own group larger, and never looks at the other player's.
    Grow,
    /// Also takes the cell that the other player wants next, but sees no cut coming.
    GrowAndBlock,
}

impl GreedyPolicy {
    /// A cell that the policy scores highest. Only ties are left to chance.
    pub(super) fn choose(self, position: &Position, rng: &mut Rng) -> usize {
        let mut cells: Vec<usize> = indices(position.empty()).collect();
        rng.shuffle(&mut cells);
        cells.into_iter().max_by_key(|&index| self.score(position, 1 << index)).expect("the board is not full")
    }

    fn score(self, position: &Position, cell: u128) -> i32 {
        let Position { shape, mine, theirs } = *position;
        let grid = Grid::<u128>::new(&shape);
        // The room is the number of empty cells in the 3x3 square around the move.
        let room = size(grid.around(cell) & position.empty());
        let gain = |stones: u128| shape.score(stones | cell) - shape.score(stones);
        match self {
            GreedyPolicy::Huddle => 2 * i32::from(grid.around(cell) & mine != 0) - room,
            GreedyPolicy::Grow => 16 * gain(mine) + i32::from(room > 4),
            GreedyPolicy::GrowAndBlock => 4 * gain(mine) + 3 * gain(theirs) + room,
        }
    }
}
