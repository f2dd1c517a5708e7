//! Neighbourhoods and groups for the playouts. A board is one `u64` if it fits, so that a vector can hold several.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::shape::Shape;
use crate::rng::Rng;

/// A set of cells, in the order of [`Shape`].
pub(crate) trait Word:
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

    /// Those of `cells` that the word has room for.
    fn of(cells: u128) -> Self;
    /// The first cell alone, or none.
    fn first(self) -> Self;
    fn count(self) -> i32;
    /// The eight cells from `8 * index` on.
    fn byte(self, index: usize) -> u8;

    fn random(rng: &mut Rng) -> Self {
        Self::of(u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()))
    }

    /// The cells of `self` that are in `liked`, or all of `self` if none is.
    #[force_inline]
    fn prefer(self, liked: Self) -> Self {
        if self & liked == Self::NONE { self } else { self & liked }
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        #[force_inline]
        impl Word for $word {
            const NONE: Self = 0;
            const CELLS: u32 = Self::BITS;

            fn of(cells: u128) -> Self {
                cells as Self
            }

            fn first(self) -> Self {
                self & self.wrapping_neg()
            }

            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            fn byte(self, index: usize) -> u8 {
                (self >> (8 * index)) as u8
            }
        }
    )*};
}
words!(u64, u128);

/// A `Shape` for boards in a `W`. The sets that its methods return may have bits past the last cell.
#[derive(Clone, Copy)]
pub(crate) struct Grid<W> {
    pub(crate) all: W,
    /// All columns but the first.
    later_columns: W,
    cols: u32,
}

impl<W: Word> Grid<W> {
    pub(crate) fn new(shape: &Shape) -> Grid<W> {
        Grid { all: W::of(shape.all), later_columns: W::of(!shape.first_column), cols: shape.cols as u32 }
    }
}

#[force_inline]
impl<W: Word> Grid<W> {
    /// The cells to the right of `cells`, and those to their left.
    fn sideways(&self, cells: W) -> [W; 2] {
        [cells << 1 & self.later_columns, (cells & self.later_columns) >> 1]
    }

    /// The cells above and below `cells`.
    fn upright(&self, cells: W) -> W {
        // One row that fills the word has no other row to shift to.
        let step = self.cols % W::CELLS;
        cells << step | cells >> step
    }

    /// The cells that share a side with one of `cells`.
    pub(crate) fn beside(&self, cells: W) -> W {
        let [right, left] = self.sideways(cells);
        right | left | self.upright(cells)
    }

    /// The cells, and those that share a side or a corner with one.
    pub(crate) fn around(&self, cells: W) -> W {
        let [right, left] = self.sideways(cells);
        let rows = cells | right | left;
        rows | self.upright(rows)
    }

    /// `group` with those of `stones` that are beside it.
    pub(crate) fn spread(&self, group: W, stones: W) -> W {
        (group | self.beside(group)) & stones
    }

    /// The largest group of `stones`.
    pub(crate) fn largest(&self, mut stones: W) -> W {
        let mut largest = W::NONE;
        while stones.count() > largest.count() {
            let mut group = W::NONE;
            let mut grown = stones.first();
            while grown != group {
                group = grown;
                grown = self.spread(group, stones);
            }
            stones = stones ^ group;
            largest = if group.count() > largest.count() { group } else { largest };
        }
        largest
    }
}
