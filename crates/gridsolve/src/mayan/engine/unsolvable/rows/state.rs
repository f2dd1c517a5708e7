//! A state of the relaxed game: a board of which only the shape, and the colours in each segment, are known.

use crate::mayan::bits::Word;
use crate::mayan::board::Grid;
use crate::mayan::limits::MAX_ROWS;

/// A set of cells, with `ROWS` bits for each column.
pub(super) type Cells = u128;
pub(super) const ROWS: u32 = Cells::ROWS;

/// A colour's number and a count of blocks in one row each fit in this many bits.
const NIBBLE: u32 = 4;
/// The numbers that a colour can have, with 0 for none.
pub(super) const COLOURS: u8 = 1 << NIBBLE;
const NIBBLE_MASK: u8 = COLOURS - 1;

/// How many blocks of each colour there are, a nibble for each. Multisets are added and subtracted as numbers.
pub(super) type Multiset = u64;
/// A state as it is stored: for each row, a nibble for each cell's colour. Colours rise along a segment, so a state has
/// only one such form.
pub(super) type PackedState = [u32; MAX_ROWS];

/// The multiset of a single block.
pub(super) fn one(colour: u8) -> Multiset {
    1 << (NIBBLE * u32::from(colour))
}

pub(super) fn blocks_of(multiset: Multiset, colour: u8) -> u32 {
    u32::from((multiset >> (NIBBLE * u32::from(colour))) as u8 & NIBBLE_MASK)
}

/// The filled cells, and their segments.
pub(super) struct Shape {
    pub(super) filled: Cells,
    pub(super) segments: Vec<Cells>,
    /// For each filled cell, the index of its segment.
    segment_of: [u8; Cells::BITS as usize],
}

impl Shape {
    pub(super) fn new(filled: Cells) -> Shape {
        let starts = filled & !(filled << ROWS);
        let mut segments = vec![0; starts.count() as usize];
        let mut segment_of = [0; Cells::BITS as usize];
        for (segment, start) in starts.cells().enumerate() {
            for cell in (start..Cells::BITS).step_by(MAX_ROWS).take_while(|&cell| filled.has(cell)) {
                segments[segment] |= Cells::cell(cell);
                segment_of[cell as usize] = segment as u8;
            }
        }
        Shape { filled, segments, segment_of }
    }

    pub(super) fn segment(&self, cell: u32) -> usize {
        self.segment_of[cell as usize].into()
    }

    /// The state of this shape with a multiset in each segment.
    pub(super) fn pack(&self, multisets: &[Multiset]) -> PackedState {
        let mut rows = [0; MAX_ROWS];
        for (cells, &(mut rest)) in self.segments.iter().zip(multisets) {
            let row = &mut rows[(cells.first() % ROWS) as usize];
            let mut column = cells.first() / ROWS;
            while rest != 0 {
                let colour = rest.trailing_zeros() / NIBBLE;
                *row |= colour << (NIBBLE * column);
                rest -= one(colour as u8);
                column += 1;
            }
        }
        rows
    }
}

pub(super) struct State {
    pub(super) shape: Shape,
    /// The blocks of each segment.
    pub(super) multisets: Vec<Multiset>,
}

impl State {
    fn new(filled: Cells, colour_at: impl Fn(u32) -> u8) -> State {
        let shape = Shape::new(filled);
        let mut multisets = vec![0; shape.segments.len()];
        for cell in filled.cells() {
            multisets[shape.segment(cell)] += one(colour_at(cell));
        }
        State { shape, multisets }
    }

    pub(super) fn of(grid: &Grid) -> State {
        State::new(grid.planes.filled(), |cell| grid.planes.colour_at(cell))
    }

    pub(super) fn unpack(rows: &PackedState) -> State {
        let colour_at = |cell: u32| (rows[(cell % ROWS) as usize] >> (NIBBLE * (cell / ROWS))) as u8 & NIBBLE_MASK;
        let filled = (0..Cells::BITS).filter(|&cell| colour_at(cell) != 0).fold(0, |all, cell| all | Cells::cell(cell));
        State::new(filled, colour_at)
    }

    pub(super) fn pack(&self) -> PackedState {
        self.shape.pack(&self.multisets)
    }

    /// The number of blocks of one colour.
    pub(super) fn count(&self, colour: u8) -> u32 {
        self.multisets.iter().map(|&multiset| blocks_of(multiset, colour)).sum()
    }

    /// The cells whose segment has at least `blocks` of `colour`.
    pub(super) fn able_to_hold(&self, colour: u8, blocks: u32) -> Cells {
        let segments = self.multisets.iter().zip(&self.shape.segments);
        let able = segments.filter(|&(&multiset, _)| blocks_of(multiset, colour) >= blocks);
        able.fold(0, |all, (_, cells)| all | cells)
    }
}
