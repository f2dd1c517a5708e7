//! One move, and a set of moves, in terms of a word's bits.

use super::word::Word;
use crate::mayan::rules::{Direction, Move};

/// A move that names its block by the index of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove {
    pub(crate) cell: u32,
    pub(crate) direction: Direction,
}

#[force_inline]
impl PackedMove {
    pub(crate) fn of<W: Word>(played: Move) -> PackedMove {
        PackedMove { cell: played.x as u32 * W::ROWS + played.y as u32, direction: played.direction }
    }

    pub(crate) fn to_move<W: Word>(self) -> Move {
        Move::new((self.cell / W::ROWS) as usize, (self.cell % W::ROWS) as usize, self.direction)
    }

    /// The lower or left one of the move's two cells.
    pub(crate) fn pair<W: Word>(self) -> u32 {
        self.cell - W::ROWS * u32::from(self.direction == Direction::Left)
    }

    /// The cell that the block is dragged to.
    pub(crate) fn target<W: Word>(self) -> u32 {
        if self.direction == Direction::Up {
            self.cell + 1
        } else {
            // Right is 0 and left is 1, which spares a branch.
            self.cell + W::ROWS - 2 * W::ROWS * self.direction as u32
        }
    }
}

/// The blocks that can go each way. As an iterator it gives the moves in order, and holds those that are still to come.
#[derive(Clone, Copy)]
pub(crate) struct MoveSet<W> {
    pub(crate) right: W,
    pub(crate) left: W,
    pub(crate) up: W,
}

#[force_inline]
impl<W: Word> MoveSet<W> {
    pub(crate) const NONE: MoveSet<W> = MoveSet { right: W::NONE, left: W::NONE, up: W::NONE };

    /// The moves that exchange the two cells of each of `pairs`.
    pub(crate) fn sideways(pairs: W, filled: W) -> MoveSet<W> {
        MoveSet { right: pairs & filled, left: (pairs & !filled) << W::ROWS, up: W::NONE }
    }

    pub(crate) fn intersection(&self, other: &MoveSet<W>) -> MoveSet<W> {
        MoveSet { right: self.right & other.right, left: self.left & other.left, up: self.up & other.up }
    }

    pub(crate) fn difference(&self, other: &MoveSet<W>) -> MoveSet<W> {
        MoveSet { right: self.right & !other.right, left: self.left & !other.left, up: self.up & !other.up }
    }

    /// The blocks that have a move in the set.
    pub(crate) fn blocks(&self) -> W {
        self.right | self.left | self.up
    }

    pub(crate) fn len(&self) -> usize {
        (self.right.count() + self.left.count() + self.up.count()) as usize
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.blocks().any()
    }
}

#[force_inline]
impl<W: Word> Iterator for MoveSet<W> {
    type Item = PackedMove;

    fn next(&mut self) -> Option<PackedMove> {
        let blocks = self.blocks();
        if !blocks.any() {
            return None;
        }
        let block = blocks ^ blocks.without_first();
        let right = block & self.right;
        let left = block & self.left & !right;
        self.right ^= right;
        self.left ^= left;
        self.up ^= block ^ right ^ left;
        let sideways = if left.any() { Direction::Left } else { Direction::Right };
        let direction = if (right | left).any() { sideways } else { Direction::Up };
        Some(PackedMove { cell: block.first(), direction })
    }
}
