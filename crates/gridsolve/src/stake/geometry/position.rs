//! A board as the player to move sees it.

use super::shape::{Shape, indices, size};

/// The stones of the mover and of the other player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) shape: Shape,
    pub(crate) mine: u128,
    pub(crate) theirs: u128,
}

impl Position {
    pub(crate) fn empty(&self) -> u128 {
        self.shape.all & !(self.mine | self.theirs)
    }

    /// The moves, from the nearest to the centre.
    pub(crate) fn empty_from_centre(&self) -> Vec<usize> {
        let shape = &self.shape;
        let mut moves = Vec::from_iter(indices(self.empty()));
        moves.sort_by_key(|&index| {
            let cell = shape.cell(index);
            (2 * cell.row + 1).abs_diff(shape.rows).pow(2) + (2 * cell.col + 1).abs_diff(shape.cols).pow(2)
        });
        moves
    }

    /// The other player's position after the mover takes a cell.
    pub(crate) fn after(&self, index: usize) -> Position {
        Position { shape: self.shape, mine: self.theirs, theirs: self.mine | 1 << index }
    }

    /// The mover's margin if they get `share` of the empty cells, and the other player the rest.
    pub(crate) fn margin_with(&self, share: u128) -> i32 {
        self.shape.score(self.mine | share) - self.shape.score(self.shape.all & !(self.mine | share))
    }

    /// Bounds on the margin of any ending. A group never shrinks, and it outgrows neither the cells that it could join
    /// nor the number of stones that its player will have.
    pub(crate) fn static_bounds(&self) -> (i32, i32) {
        let shape = &self.shape;
        let empty = self.empty();
        let ceiling = |stones, moves| shape.score(stones | empty).min(size(stones) + moves);
        let low = shape.score(self.mine) - ceiling(self.theirs, size(empty) / 2);
        let high = ceiling(self.mine, (size(empty) + 1) / 2) - shape.score(self.theirs);
        (low, high)
    }
}
