//! Sets of cells on a rectangle. Cell (row, col) is bit `row * cols + col`, so bit order is reading order.

use super::cell::Cell;

/// The most cells of a board.
pub const MAX_CELLS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) all: u128,
    pub(super) first_column: u128,
}

/// The members of a set, in reading order.
pub(crate) fn indices(mut cells: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        index
    })
}

pub(crate) fn size(cells: u128) -> i32 {
    cells.count_ones() as i32
}

impl Shape {
    pub(crate) fn new(rows: usize, cols: usize) -> Shape {
        let first_column = (0..rows).fold(0, |column, row| column | 1 << (row * cols));
        Shape { rows, cols, all: u128::MAX >> (MAX_CELLS - rows * cols), first_column }
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }

    /// The cells and their neighbours.
    #[inline]
    pub(crate) fn grow(&self, cells: u128) -> u128 {
        let sideways = cells << 1 & !self.first_column | (cells & !self.first_column) >> 1;
        // One row of 128 cells has no other row to shift to.
        let row = self.cols % MAX_CELLS;
        (cells | sideways | cells << row | cells >> row) & self.all
    }

    /// The cells that have one of `cells` on two opposite sides.
    pub(crate) fn between(&self, cells: u128) -> u128 {
        let sideways = cells << 1 & !self.first_column & (cells & !self.first_column) >> 1;
        let row = self.cols % MAX_CELLS;
        sideways | (cells << row & cells >> row)
    }

    /// The connected parts of `cells`, in reading order.
    #[inline]
    pub(crate) fn groups(&self, mut cells: u128) -> impl Iterator<Item = u128> {
        std::iter::from_fn(move || {
            let mut group = 0;
            let mut grown = cells & cells.wrapping_neg();
            while grown != group {
                group = grown;
                grown = self.grow(group) & cells;
            }
            cells ^= group;
            (group != 0).then_some(group)
        })
    }

    /// The size of the largest connected part of `cells`.
    #[inline]
    pub(crate) fn score(&self, cells: u128) -> i32 {
        let mut groups = self.groups(cells);
        let mut best = 0;
        let mut rest = size(cells);
        while rest > best {
            let group = groups.next().map_or(rest, size);
            best = best.max(group);
            rest -= group;
        }
        best
    }
}
