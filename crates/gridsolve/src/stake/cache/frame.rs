//! The cells that a table's keys refer to. Each has an *id*: its place among them, in reading order.

use std::sync::Arc;

use super::Book;
use crate::Limits;
use crate::cpu::{Portable, ones};
use crate::stake::geometry::symmetry::symmetries;
use crate::stake::geometry::{Position, indices, size};
use crate::stake::graph::{pack, unpack};

/// With fewer cells than this, a search is over before symmetry could pay for itself.
const SYMMETRY_FROM: i32 = 13;
/// With this many live cells, mirror images are met more often than equal structures are.
const TURN_FROM: usize = 11;

#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) cells: u128,
    /// The stones outside the frame, first those of the player who was to move when it was fixed.
    outside: [u128; 2],
    /// The symmetries that keep those stones, but for the identity.
    turns: Vec<Turn>,
    turn_from: usize,
    /// That of a long solve.
    pub(crate) book: Option<Arc<Book>>,
}

/// A symmetry on ids.
pub(crate) struct Turn {
    images: [u8; 64],
    sources: [u8; 64],
}

#[force_inline]
impl Turn {
    pub(crate) fn apply(&self, ids: u64) -> u64 {
        ones(ids).fold(0, |images, id| images | 1 << self.images[id])
    }

    pub(crate) fn undo(&self, images: u64) -> u64 {
        ones(images).fold(0, |ids, image| ids | 1 << self.sources[image])
    }
}

impl Frame {
    /// The position's empty cells, or none if there are too many for a key.
    pub(crate) fn of(position: &Position, limits: &Limits) -> Frame {
        let cells = if size(position.empty()) <= 64 { position.empty() } else { 0 };
        let symmetries =
            if size(cells) >= limits.threshold(SYMMETRY_FROM, 4) { symmetries(position) } else { Vec::new() };
        let turns = symmetries.into_iter().map(|symmetry| {
            let mut turn = Turn { images: [0; 64], sources: [0; 64] };
            for (id, index) in indices(cells).enumerate() {
                let image = pack(Portable, symmetry.apply(&position.shape, 1 << index), cells).trailing_zeros();
                (turn.images[id], turn.sources[image as usize]) = (image as u8, id as u8);
            }
            turn
        });
        Frame {
            cells,
            outside: [position.mine, position.theirs],
            turns: turns.collect(),
            turn_from: limits.threshold(TURN_FROM, 4),
            book: None,
        }
    }

    /// The symmetries that are worth trying on a position with this many live cells.
    #[force_inline]
    pub(crate) fn turns(&self, live: usize) -> &[Turn] {
        if live >= self.turn_from { &self.turns } else { &[] }
    }

    /// Whether `position` differs from the frame's own only within the frame.
    pub(crate) fn holds(&self, position: &Position) -> bool {
        let outside = [position.mine & !self.cells, position.theirs & !self.cells];
        (outside == self.outside || outside == [self.outside[1], self.outside[0]])
            && position.empty() & !self.cells == 0
    }

    /// All stones of a node's two players, the mover's first, from those that they have `inside` the frame.
    pub(crate) fn stones(&self, inside: [u64; 2], has_first_mover: bool) -> [u128; 2] {
        [0, 1].map(|side| unpack(inside[side], self.cells) | self.outside[side ^ usize::from(!has_first_mover)])
    }

    /// Whether the mover in `position` was also to move when the frame was fixed.
    pub(crate) fn has_first_mover(&self, position: &Position) -> bool {
        self.outside[0] == position.mine & !self.cells
    }
}
