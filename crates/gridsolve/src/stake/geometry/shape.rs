//! Sets of cells on a rectangle. Cell (row, col) is bit `row * cols + col`, so bit order is reading order.

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) all: u128,
    first_column: u128,
}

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
        Shape { rows, cols, all: u128::MAX >> (128 - rows * cols), first_column }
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
        let upright = cells << (self.cols % 128) | cells >> (self.cols % 128);
        (cells | sideways | upright) & self.all
    }

    /// The cells that have one of `cells` on two opposite sides.
    pub(crate) fn between(&self, cells: u128) -> u128 {
        let sideways = cells << 1 & !self.first_column & (cells & !self.first_column) >> 1;
        sideways | cells << (self.cols % 128) & cells >> (self.cols % 128)
    }

    /// The connected parts of `cells`, in reading order.
    #[inline]
    pub(crate) fn groups(&self, mut cells: u128) -> impl Iterator<Item = u128> {
        std::iter::from_fn(move || {
            let (mut group, mut grown) = (0, cells & cells.wrapping_neg());
            while grown != group {
                (group, grown) = (grown, self.grow(grown) & cells);
            }
            cells ^= group;
            (group != 0).then_some(group)
        })
    }

    /// The size of the largest connected part of `cells`.
    #[inline]
    pub(crate) fn score(&self, cells: u128) -> i32 {
        let (mut best, mut rest, mut groups) = (0, size(cells), self.groups(cells));
        while rest > best {
            let group = groups.next().map_or(rest, size);
            (best, rest) = (best.max(group), rest - group);
        }
        best
    }
}

/// A board as the player to move sees it.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) shape: Shape,
    pub(crate) mine: u128,
    pub(crate) theirs: u128,
}

impl Position {
    pub(crate) fn empty(&self) -> u128 {
        self.shape.all & !(self.mine | self.theirs)
    }

    pub(crate) fn empty_from_centre(&self) -> Vec<usize> {
        let (shape, mut moves) = (&self.shape, Vec::from_iter(indices(self.empty())));
        moves.sort_by_key(|&index| {
            let cell = shape.cell(index);
            (2 * cell.row + 1).abs_diff(shape.rows).pow(2) + (2 * cell.col + 1).abs_diff(shape.cols).pow(2)
        });
        moves
    }

    pub(crate) fn after(&self, index: usize) -> Position {
        Position { shape: self.shape, mine: self.theirs, theirs: self.mine | 1 << index }
    }

    /// The mover's margin if they get `share` of the empty cells, and the other player the rest.
    pub(crate) fn margin_with(&self, share: u128) -> i32 {
        self.shape.score(self.mine | share) - self.shape.score(self.shape.all & !(self.mine | share))
    }

    /// Bounds on the margin. A group neither shrinks, nor outgrows its area or the stones that its player will have.
    pub(crate) fn plain_bounds(&self) -> (i32, i32) {
        let (shape, empty) = (&self.shape, self.empty());
        let ceiling = |stones, moves| shape.score(stones | empty).min(size(stones) + moves);
        let low = shape.score(self.mine) - ceiling(self.theirs, size(empty) / 2);
        (low, ceiling(self.mine, (size(empty) + 1) / 2) - shape.score(self.theirs))
    }
}
