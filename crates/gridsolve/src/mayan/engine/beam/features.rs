//! The network's sparse features, as indices into its weights. They cover only the contest's board of 5 by 7.

use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Planes, Word, quiet_swaps};
use crate::mayan::bound::{Bound, Total};

pub(super) const COLUMNS: usize = 5;
pub(super) const ROWS: usize = 7;

/// A count has `MANY` features and the board's steps have `FAR`. Larger values share the last.
const MANY: usize = 16;
const FAR: usize = 40;
/// The rows from this one up share their features.
const HIGH_ROW: usize = 3;
/// A *useful* step lowers its colour's distance. A block has none, one right, one left or both, or the distance is 0.
const STEP_KINDS: usize = 5;

// Each kind of a colour's features starts at its constant, and ends where the next starts.
/// A block's cell, with its kind of useful step.
const CELL: usize = 0;
/// The rows of two blocks, and the columns between them.
const PAIR: usize = CELL + COLUMNS * ROWS * STEP_KINDS;
/// The colour's pattern in one column. Mirrored columns share their features.
const COLUMN: usize = PAIR + COLUMNS * ROWS * ROWS;
/// The colour's pattern in one row.
const ROW: usize = COLUMN + (COLUMNS.div_ceil(2) << ROWS);
/// The number of its blocks.
const BLOCKS: usize = ROW + ((HIGH_ROW + 1) << COLUMNS);
/// The sideways steps that it needs.
const DISTANCE: usize = BLOCKS + MANY;
pub(super) const COLOUR_FEATURES: usize = DISTANCE + MANY;

// A board's features are laid out in the same way.
/// The height of one column.
const HEIGHT: usize = 0;
/// The sideways steps that all colours need.
const STEPS: usize = HEIGHT + COLUMNS * (ROWS + 1);
/// How much more the best weighting charges for them.
const IMBALANCE: usize = STEPS + FAR;
pub(super) const BOARD_FEATURES: usize = IMBALANCE + MANY;

/// The number of patterns in [`Overview::counts`].
pub(super) const COUNTS: usize = 20;

/// The blocks of one colour or of several, with their costs under the bound and their useful steps.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    pub(super) costs: Total,
    pub(super) cells: u64,
    /// The blocks that have a useful step to the right, and to the left.
    rightward: u64,
    leftward: u64,
    /// The cells that part two blocks of one colour in a column.
    gaps: u64,
}

#[force_inline]
impl Blocks {
    pub(super) const NONE: Blocks = Blocks { costs: Total::NONE, cells: 0, rightward: 0, leftward: 0, gaps: 0 };

    pub(super) fn of_colour(cpu: impl Cpu, bound: &mut Bound, cells: u64) -> Blocks {
        let (costs, [rightward, leftward]) = bound.useful_steps(cpu, cells);
        let mut above = cells;
        let mut below = cells;
        for _ in 2..ROWS {
            above |= above.up();
            below |= below.down();
        }
        Blocks { costs, cells, rightward, leftward, gaps: above & below & !cells }
    }

    /// Shows `visit` the features of blocks that are of one colour.
    pub(super) fn features(&self, cpu: impl Cpu, mut visit: impl FnMut(usize)) {
        let cells = self.cells;
        let distance = usize::from(self.costs.steps());
        for cell in ones(cells) {
            let x = cell / 8;
            let y = cell % 8;
            let steps = (self.rightward >> cell & 1) + 2 * (self.leftward >> cell & 1);
            let step_kind = if distance == 0 { STEP_KINDS - 1 } else { steps as usize };
            visit(CELL + (x * ROWS + y) * STEP_KINDS + step_kind);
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
    /// The blocks of the colours that need no step.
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
        let heights = self.all.cells.column_counts().to_le_bytes();
        let total = &self.all.costs;
        std::array::from_fn(|x| match x.checked_sub(COLUMNS) {
            None => HEIGHT + x * (ROWS + 1) + usize::from(heights[x]),
            Some(0) => STEPS + usize::from(total.steps()).min(FAR - 1),
            Some(_) => IMBALANCE + usize::from(total.max() - total.steps()).min(MANY - 1),
        })
    }

    /// Counts the patterns in which colours help or hinder each other, which no single colour's features show.
    pub(super) fn counts<W: Word>(&self, board: &Planes<W>) -> [u8; COUNTS] {
        let Blocks { cells, rightward, leftward, gaps, .. } = self.all;
        let settled = self.settled;
        let moving = rightward | leftward;
        let oncoming = leftward >> 8;
        let staying = cells & !moving;
        let not_quiet = (board.unlike(W::ROWS) & !quiet_swaps(board)).widen() as u64;
        let patterns = [
            // Two blocks want to cross one boundary in opposite ways, level or nearly so.
            rightward & oncoming,
            rightward & (oncoming.up() | oncoming.down()),
            rightward & (oncoming.up().up() | oncoming.down().down()),
            // A block wants an empty cell, or the cell of one that stays, or of one that goes its own way.
            rightward & !(cells >> 8),
            leftward & !(cells << 8),
            rightward & staying >> 8,
            leftward & staying << 8,
            rightward & settled >> 8,
            leftward & settled << 8,
            rightward & (rightward & !leftward) >> 8,
            leftward & (leftward & !rightward) << 8,
            // A block parts two of another colour.
            gaps & moving,
            gaps & staying,
            gaps & settled,
            // The rest say where the moving blocks stand, and how many swaps clear something.
            moving,
            moving & u64::FLOOR,
            moving & !(cells >> 1),
            moving & moving >> 1,
            rightward & leftward,
            not_quiet & cells & cells >> 8,
        ];
        let mut counts = [0; COUNTS];
        for at in 0..COUNTS {
            counts[at] = patterns[at].count() as u8;
        }
        counts
    }
}
