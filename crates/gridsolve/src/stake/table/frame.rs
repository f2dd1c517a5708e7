//! The cells that a table's keys refer to.

use crate::cpu::{Portable, ones};
use crate::limits::Limits;
use crate::stake::geometry::symmetry::{Symmetry, symmetries};
use crate::stake::geometry::{Position, Shape, indices, size};
use crate::stake::graph::{pack, unpack};

/// With fewer cells than this, a search is over before symmetry could pay for itself.
const SYMMETRY_FROM: i32 = 13;
/// From this many live cells, keys that merge mirror images give more hits than keys by structure (`key.rs`).
const MIRRORED_KEYS_FROM: usize = 11;

/// The empty cells of a search's root. Each has an *id*: its place among them, in reading order. Keys hold only ids, so
/// a table serves one frame at a time.
#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) cells: u128,
    /// The root's stones, its mover's first.
    outside: [u128; 2],
    /// The symmetries that keep those stones, but for the identity.
    symmetries: Vec<IdSymmetry>,
    mirrored_keys_from: usize,
}

/// A symmetry of the board, as a permutation of a frame's ids.
pub(crate) struct IdSymmetry {
    images: [u8; Frame::MAX_CELLS],
    /// The inverse of `images`.
    sources: [u8; Frame::MAX_CELLS],
}

impl IdSymmetry {
    fn new(symmetry: Symmetry, shape: &Shape, cells: u128) -> IdSymmetry {
        let mut images = [0; Frame::MAX_CELLS];
        let mut sources = [0; Frame::MAX_CELLS];
        for (id, index) in indices(cells).enumerate() {
            let image = pack(Portable, symmetry.apply(shape, 1 << index), cells).trailing_zeros();
            images[id] = image as u8;
            sources[image as usize] = id as u8;
        }
        IdSymmetry { images, sources }
    }
}

#[force_inline]
impl IdSymmetry {
    pub(crate) fn apply(&self, ids: u64) -> u64 {
        ones(ids).fold(0, |images, id| images | 1 << self.images[id])
    }

    pub(crate) fn undo(&self, images: u64) -> u64 {
        ones(images).fold(0, |ids, image| ids | 1 << self.sources[image])
    }
}

impl Frame {
    /// A set of ids is one word of a key.
    pub(crate) const MAX_CELLS: usize = 64;

    /// The frame of the root's empty cells. If there are too many, it has no cells and holds no position with a move.
    pub(crate) fn of(root: &Position, limits: &Limits) -> Frame {
        let cells = if size(root.empty()) as usize <= Frame::MAX_CELLS { root.empty() } else { 0 };
        let symmetries = if size(cells) >= limits.threshold(SYMMETRY_FROM, 4) { symmetries(root) } else { Vec::new() };
        Frame {
            cells,
            outside: [root.mine, root.theirs],
            symmetries: symmetries.into_iter().map(|symmetry| IdSymmetry::new(symmetry, &root.shape, cells)).collect(),
            mirrored_keys_from: limits.threshold(MIRRORED_KEYS_FROM, 4),
        }
    }

    /// The symmetries that are worth trying on a node with this many live cells.
    #[force_inline]
    pub(crate) fn symmetries_for(&self, live: usize) -> &[IdSymmetry] {
        if live >= self.mirrored_keys_from { &self.symmetries } else { &[] }
    }

    /// Whether `position` differs from the root only within the frame.
    pub(crate) fn holds(&self, position: &Position) -> bool {
        let mine = position.mine & !self.cells;
        let theirs = position.theirs & !self.cells;
        let has_same_stones = self.outside == [mine, theirs] || self.outside == [theirs, mine];
        has_same_stones && position.empty() & !self.cells == 0
    }

    /// All stones of a node's two players, the mover's first, from those that they have `inside` the frame.
    pub(crate) fn all_stones(&self, inside: [u64; 2], moved_first: bool) -> [u128; 2] {
        let [first, second] = self.outside;
        let outside = if moved_first { [first, second] } else { [second, first] };
        [0, 1].map(|player| unpack(inside[player], self.cells) | outside[player])
    }

    /// Whether the mover in `position` owns the stones of the root's mover. If the root has no stones, it always does.
    pub(crate) fn has_first_mover(&self, position: &Position) -> bool {
        self.outside[0] == position.mine & !self.cells
    }
}
