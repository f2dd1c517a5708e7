//! What the network sees of a board, as the numbers of its features. It knows the contest's board.

use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Planes, Word, quiet_swaps};
use crate::mayan::bound::{Bound, Total};

pub(super) const COLUMNS: usize = 5;
pub(super) const ROWS: usize = 7;

/// Numbers from here on share a feature.
const MANY: usize = 16;
const FAR: usize = 40;
const HIGH_ROW: usize = 3;
/// A block has nowhere to go yet, or may go right, left or either way, or its whole colour is where it can clear.
const ERRANDS: usize = 5;

/// Where each kind of a colour's features starts.
const CELL: usize = 0;
const PAIR: usize = CELL + COLUMNS * ROWS * ERRANDS;
const COLUMN: usize = PAIR + COLUMNS * ROWS * ROWS;
const ROW: usize = COLUMN + (COLUMNS.div_ceil(2) << ROWS);
const BLOCKS: usize = ROW + ((HIGH_ROW + 1) << COLUMNS);
const DISTANCE: usize = BLOCKS + MANY;
pub(super) const COLOUR_FEATURES: usize = DISTANCE + MANY;

/// The same for a board's.
const HEIGHT: usize = 0;
const STEPS: usize = HEIGHT + COLUMNS * (ROWS + 1);
const IMBALANCE: usize = STEPS + FAR;
pub(super) const BOARD_FEATURES: usize = IMBALANCE + MANY;

pub(super) const COUNTS: usize = 20;

/// The blocks of one colour or of several, and what they have to do.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    pub(super) costs: Total,
    pub(super) cells: u64,
    /// Those whose step to the right, or left, takes their colour nearer to columns where it can clear.
    rightward: u64,
    leftward: u64,
    /// The cells that part two blocks of one colour in a column.
    gaps: u64,
}

#[force_inline]
impl Blocks {
    pub(super) const NONE: Blocks = Blocks { costs: Total::NONE, cells: 0, rightward: 0, leftward: 0, gaps: 0 };

    pub(super) fn of_colour(cpu: impl Cpu, bound: &mut Bound, cells: u64) -> Blocks {
        let (costs, [rightward, leftward]) = bound.errands(cpu, cells);
        let (mut above, mut below) = (cells, cells);
        for _ in 2..ROWS {
            (above, below) = (above | above.up(), below | below.down());
        }
        Blocks { costs, cells, rightward, leftward, gaps: above & below & !cells }
    }

    /// Shows `visit` the features of blocks that are of one colour.
    pub(super) fn features(&self, cpu: impl Cpu, mut visit: impl FnMut(usize)) {
        let (cells, distance) = (self.cells, usize::from(self.costs.steps()));
        for cell in ones(cells) {
            let (x, y) = (cell / 8, cell % 8);
            let ways = (self.rightward >> cell & 1) + 2 * (self.leftward >> cell & 1);
            visit(CELL + (x * ROWS + y) * ERRANDS + if distance == 0 { ERRANDS - 1 } else { ways as usize });
            for earlier in ones(cells & !(u64::MAX << cell)) {
                visit(PAIR + ((x - earlier / 8) * ROWS + y) * ROWS + earlier % 8);
            }
        }
        for (x, &column) in cells.to_le_bytes()[..COLUMNS].iter().enumerate() {
            visit(COLUMN + (x.min(COLUMNS - 1 - x) << ROWS) + usize::from(column));
        }
        for y in 0..ROWS {
            visit(ROW + (y.min(HIGH_ROW) << COLUMNS) + cpu.extract(cells, u64::FLOOR << y) as usize);
        }
        visit(BLOCKS + (cells.count() as usize).min(MANY - 1));
        visit(DISTANCE + distance.min(MANY - 1));
    }
}

/// All of a board's colours together.
pub(super) struct Overview {
    pub(super) all: Blocks,
    /// The colours that need no step.
    settled: u64,
}

#[force_inline]
impl Overview {
    pub(super) const EMPTY: Overview = Overview { all: Blocks::NONE, settled: 0 };

    pub(super) fn add(&mut self, colour: &Blocks) {
        self.all = Blocks {
            costs: self.all.costs.plus(&colour.costs),
            cells: self.all.cells | colour.cells,
            rightward: self.all.rightward | colour.rightward,
            leftward: self.all.leftward | colour.leftward,
            gaps: self.all.gaps | colour.gaps,
        };
        self.settled |= if colour.costs.steps() == 0 { colour.cells } else { 0 };
    }

    pub(super) fn features(&self) -> [usize; COLUMNS + 2] {
        let (heights, total) = (self.all.cells.column_counts().to_le_bytes(), &self.all.costs);
        std::array::from_fn(|x| match x.checked_sub(COLUMNS) {
            None => HEIGHT + x * (ROWS + 1) + usize::from(heights[x]),
            Some(0) => STEPS + usize::from(total.steps()).min(FAR - 1),
            Some(_) => IMBALANCE + usize::from(total.dearest() - total.steps()).min(MANY - 1),
        })
    }

    /// How often the colours help or hinder each other in each of several ways, which no colour can see alone.
    pub(super) fn counts<W: Word>(&self, board: &Planes<W>) -> [u8; COUNTS] {
        let (Blocks { cells, rightward, leftward, gaps, .. }, settled) = (self.all, self.settled);
        let (moving, oncoming) = (rightward | leftward, leftward >> 8);
        let staying = cells & !moving;
        let eventful = (board.unlike(W::ROWS) & !quiet_swaps(board)).widen() as u64;
        let patterns = [
            rightward & oncoming,
            rightward & (oncoming.up() | oncoming.down()),
            rightward & (oncoming.up().up() | oncoming.down().down()),
            rightward & !(cells >> 8),
            leftward & !(cells << 8),
            rightward & staying >> 8,
            leftward & staying << 8,
            rightward & settled >> 8,
            leftward & settled << 8,
            rightward & (rightward & !leftward) >> 8,
            leftward & (leftward & !rightward) << 8,
            gaps & moving,
            gaps & staying,
            gaps & settled,
            moving,
            moving & u64::FLOOR,
            moving & !(cells >> 1),
            moving & moving >> 1,
            rightward & leftward,
            eventful & cells & cells >> 8,
        ];
        let mut counts = [0; COUNTS];
        for at in 0..COUNTS {
            counts[at] = patterns[at].count() as u8;
        }
        counts
    }
}
