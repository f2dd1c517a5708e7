//! The greedy policies by which beginners play, without looking ahead.

use crate::rng::Rng;
use crate::stake::geometry::grid::Grid;
use crate::stake::geometry::{Position, indices, size};

#[derive(Clone, Copy)]
pub(super) enum GreedyPolicy {
    /// Prefers a cell with few empty cells around it, and one that touches an own stone, even if only at a corner.
    Huddle,
    /// Adds the most to the mover's score, and ignores the other player's.
    Grow,
    /// Also counts what the cell would add to the other player's score.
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
