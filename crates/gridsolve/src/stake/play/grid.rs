//! Local patterns on a board that is held in the narrowest word, so that a vector can hold several boards.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::Rng;
use crate::stake::geometry::Shape;

/// A set of cells, in the order of [`Shape`].
pub(super) trait Word:
    Copy
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const CELLS: u32;

    /// The cells that fit.
    fn of(cells: u128) -> Self;
    fn first(self) -> Self;
    fn count(self) -> i32;
    /// The cells from `8 * index` on.
    fn byte(self, index: usize) -> u8;

    fn random(rng: &mut Rng) -> Self {
        Self::of(u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()))
    }

    /// Those of the cells that are `liked`, or all if none is.
    #[force_inline]
    fn prefer(self, liked: Self) -> Self {
        if self & liked == Self::NONE { self } else { self & liked }
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const NONE: Self = 0;
            const CELLS: u32 = Self::BITS;

            #[force_inline]
            fn of(cells: u128) -> Self {
                cells as Self
            }

            #[force_inline]
            fn first(self) -> Self {
                self & self.wrapping_neg()
            }

            #[force_inline]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[force_inline]
            fn byte(self, index: usize) -> u8 {
                (self >> (8 * index)) as u8
            }
        }
    )*};
}
words!(u64, u128);

/// The sets that its methods return may have bits past the last cell.
#[derive(Clone, Copy)]
pub(super) struct Grid<W> {
    pub(super) all: W,
    later_columns: W,
    cols: u32,
}

impl<W: Word> Grid<W> {
    pub(super) fn new(shape: &Shape) -> Grid<W> {
        let first_column = (0..shape.rows).fold(0, |column, row| column | 1 << (row * shape.cols));
        Grid { all: W::of(shape.all), later_columns: W::of(!first_column), cols: shape.cols as u32 }
    }

    /// The cells to the right of `cells`, and those to their left.
    #[force_inline]
    fn sideways(&self, cells: W) -> [W; 2] {
        [cells << 1 & self.later_columns, (cells & self.later_columns) >> 1]
    }

    #[force_inline]
    fn upright(&self, cells: W) -> W {
        // One row that fills the word has no other row to shift to.
        let step = self.cols % W::CELLS;
        cells << step | cells >> step
    }

    /// The cells that share a side with one of `cells`.
    #[force_inline]
    pub(super) fn beside(&self, cells: W) -> W {
        let [right, left] = self.sideways(cells);
        right | left | self.upright(cells)
    }

    /// The cells, and those that share a side or a corner with one.
    #[force_inline]
    pub(super) fn around(&self, cells: W) -> W {
        let [right, left] = self.sideways(cells);
        let rows = cells | right | left;
        rows | self.upright(rows)
    }

    /// `group` with those of `stones` that are beside it.
    #[force_inline]
    pub(super) fn spread(&self, group: W, stones: W) -> W {
        (group | self.beside(group)) & stones
    }

    /// The largest group of `stones`.
    #[force_inline]
    pub(super) fn largest(&self, mut stones: W) -> W {
        let mut largest = W::NONE;
        while stones.count() > largest.count() {
            let (mut group, mut grown) = (W::NONE, stones.first());
            while grown != group {
                (group, grown) = (grown, self.spread(grown, stones));
            }
            stones = stones ^ group;
            largest = if group.count() > largest.count() { group } else { largest };
        }
        largest
    }
}
