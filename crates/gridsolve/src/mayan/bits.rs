//! The rules on bitboards. A board is four planes, one for each bit of a colour's number, with 0 for an empty cell.
//!
//! ```text
//!   7 15 23 31 39 ..      A `u64` gives each of eight columns a byte, and a `u128` two.
//!   :  :  :  :  :
//!   1  9 17 25 33 ..      Up is `<< 1` and right is `<< ROWS`.
//!   0  8 16 24 32 ..
//! ```

use std::hash::Hash;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub};

use super::{Direction, Move};
use crate::cpu::Cpu;

/// A set of cells.
pub(super) trait Word:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ROWS: u32;
    const NONE: Self;
    const ONE: Self;
    const FLOOR: Self;
    const CEILING: Self;
    const FIRST_COLUMN: Self;

    fn truncate(wide: u128) -> Self;
    fn widen(self) -> u128;
    /// The lowest cell, or one past the last if there is none.
    fn first(self) -> u32;
    fn without_first(self) -> Self;
    fn count(self) -> u32;
    /// The number of cells in each column, a byte for each.
    fn column_counts(self) -> u64;

    #[inline(always)]
    fn cell(index: u32) -> Self {
        Self::ONE << index
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, index: u32) -> bool {
        (self >> index & Self::ONE).any()
    }

    #[inline(always)]
    fn up(self) -> Self {
        (self & !Self::CEILING) << 1
    }

    #[inline(always)]
    fn down(self) -> Self {
        (self & !Self::FLOOR) >> 1
    }

    #[inline(always)]
    fn column_of(index: u32) -> Self {
        Self::FIRST_COLUMN << (index & !(Self::ROWS - 1))
    }

    /// The cell and all above it.
    #[inline(always)]
    fn upwards_from(index: u32) -> Self {
        Self::column_of(index) & !Self::NONE << index
    }

    /// The first `width` columns, for a width of at least 1.
    #[inline(always)]
    fn columns(width: usize) -> Self {
        !Self::NONE >> ((8 - width as u32) * Self::ROWS)
    }

    /// The cells that stand on the floor through an unbroken stack.
    #[inline(always)]
    fn grounded(self) -> Self {
        self & !(((self & !Self::CEILING) + Self::FLOOR) ^ (self & Self::CEILING))
    }

    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.first());
            self = self.without_first();
            index
        })
    }
}

#[inline(always)]
fn byte_counts(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}

#[inline(always)]
fn byte_pair_counts(bits: u128) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|x| ((bits >> (16 * x)) as u16).count_ones() as u8))
}

macro_rules! word {
    ($word:ty, $column:ty, $column_counts:ident) => {
        impl Word for $word {
            const ROWS: u32 = <$column>::BITS;
            const NONE: Self = 0;
            const ONE: Self = 1;
            const FLOOR: Self = Self::MAX / Self::FIRST_COLUMN;
            const CEILING: Self = Self::FLOOR << (Self::ROWS - 1);
            const FIRST_COLUMN: Self = <$column>::MAX as Self;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn column_counts(self) -> u64 {
                $column_counts(self)
            }
        }
    };
}
word!(u64, u8, byte_counts);
word!(u128, u16, byte_pair_counts);

/// A move by its block's bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Drag {
    pub(super) cell: u32,
    pub(super) direction: Direction,
}

impl Drag {
    pub(super) fn of<W: Word>(played: Move) -> Drag {
        Drag { cell: played.x as u32 * W::ROWS + played.y as u32, direction: played.direction }
    }

    pub(super) fn to_move<W: Word>(self) -> Move {
        Move::new((self.cell / W::ROWS) as usize, (self.cell % W::ROWS) as usize, self.direction)
    }

    #[inline(always)]
    pub(super) fn target<W: Word>(self) -> u32 {
        self.cell.wrapping_add([W::ROWS, W::ROWS.wrapping_neg(), 1][self.direction as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Planes<W>(pub(super) [W; 4]);

impl<W: Word> Planes<W> {
    pub(super) const EMPTY: Planes<W> = Planes([W::NONE; 4]);

    #[inline(always)]
    fn map(&self, change: impl Fn(W) -> W) -> Planes<W> {
        let [a, b, c, d] = self.0;
        Planes([change(a), change(b), change(c), change(d)])
    }

    #[inline(always)]
    pub(super) fn filled(&self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    pub(super) fn colour_at(&self, cell: u32) -> u8 {
        (0..4).fold(0, |colour, bit| colour | u8::from(self.0[bit].has(cell)) << bit)
    }

    pub(super) fn paint(&mut self, cell: u32, colour: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane = *plane & !W::cell(cell) | W::truncate(u128::from(colour >> bit & 1)) << cell;
        }
    }

    /// All cells of the colour that `cell` has.
    #[inline(always)]
    pub(super) fn like(&self, cell: u32) -> W {
        !self.map(|plane| if plane.has(cell) { !plane } else { plane }).filled()
    }

    /// The cells of `colour`. Those of colour 0 are the empty ones.
    #[inline(always)]
    pub(super) fn of_colour(&self, colour: u8) -> W {
        (0..4).fold(!W::NONE, |cells, bit| cells & if colour >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] })
    }

    /// These planes, with what `other` has in `cells`.
    #[inline(always)]
    pub(super) fn overlaid(&self, other: &Planes<W>, cells: W) -> Planes<W> {
        Planes(std::array::from_fn(|i| self.0[i] & !cells | other.0[i] & cells))
    }

    /// A bit for each colour that is found in `cells`.
    #[inline(always)]
    pub(super) fn colours_in(&self, mut cells: W) -> u16 {
        let mut colours = 0;
        while cells.any() {
            colours |= 1 << self.colour_at(cells.first());
            cells &= !self.like(cells.first());
        }
        colours
    }

    /// The cells of each colour in turn.
    #[inline(always)]
    pub(super) fn colours(&self) -> Colours<'_, W> {
        Colours { planes: self, rest: self.filled() }
    }

    /// The blocks whose colour is also found `shift` bits higher.
    #[inline(always)]
    pub(super) fn matching(&self, shift: u32) -> W {
        self.filled() & !self.map(|plane| plane ^ plane >> shift).filled()
    }

    /// The blocks in runs of three or more.
    #[inline(always)]
    pub(super) fn runs(&self) -> W {
        let (above, beside) = (self.matching(1) & !W::CEILING, self.matching(W::ROWS));
        let (upright, level) = (above & above >> 1, beside & beside >> W::ROWS);
        upright | upright << 1 | upright << 2 | level | level << W::ROWS | level << (2 * W::ROWS)
    }

    #[inline(always)]
    pub(super) fn without(&self, cells: W) -> Planes<W> {
        self.map(|plane| plane & !cells)
    }

    #[inline(always)]
    pub(super) fn swapped(&self, a: u32, b: u32) -> Planes<W> {
        let (low, distance) = (W::cell(a.min(b)), a.abs_diff(b));
        self.map(|plane| {
            let difference = (plane ^ plane >> distance) & low;
            plane ^ (difference | difference << distance)
        })
    }

    /// Moves a block to the top of the column of `towards`, and closes the gap that it leaves.
    #[inline(always)]
    fn dropped(&self, cell: u32, towards: u32, filled: W) -> Planes<W> {
        let (stack, landing) = (W::upwards_from(cell), (W::column_of(towards) & !filled).first());
        self.map(|plane| plane & !stack | (plane & stack.without_first()) >> 1 | (plane >> cell & W::ONE) << landing)
    }

    /// Only the blocks in `keep`, fallen to the floor.
    #[inline(always)]
    pub(super) fn collapsed<C: Cpu>(&self, cpu: C, keep: W) -> Planes<W> {
        if C::HAS_PEXT && W::ROWS == 8 {
            let keep = keep.widen() as u64;
            let stacks =
                u64::from_le_bytes(keep.to_le_bytes().map(|column| ((1_u32 << column.count_ones()) - 1) as u8));
            return self.map(|plane| W::truncate(cpu.deposit(cpu.extract(plane.widen() as u64, keep), stacks).into()));
        }
        let (mut planes, mut filled) = (self.without(!keep), keep);
        loop {
            let floating = filled & !filled.grounded();
            if !floating.any() {
                return planes;
            }
            filled = filled & !floating | floating >> 1;
            planes = planes.map(|plane| plane & !floating | (plane & floating) >> 1);
        }
    }

    /// Clears and drops until the board is at rest. Nothing may float at the start.
    #[inline(always)]
    pub(super) fn cascaded(mut self, cpu: impl Cpu) -> Planes<W> {
        loop {
            let runs = self.runs();
            if !runs.any() {
                return self;
            }
            self = self.collapsed(cpu, self.filled() & !runs);
        }
    }

    /// The board once a legal move has landed, before anything clears.
    #[inline(always)]
    pub(super) fn dragged(&self, drag: Drag) -> Planes<W> {
        self.dragged_among(drag, self.filled())
    }

    /// The same for planes that mark some of the blocks in `filled`.
    #[inline(always)]
    pub(super) fn dragged_among(&self, drag: Drag, filled: W) -> Planes<W> {
        let target = drag.target::<W>();
        if filled.has(target) { self.swapped(drag.cell, target) } else { self.dropped(drag.cell, target, filled) }
    }

    #[inline(always)]
    pub(super) fn played(&self, cpu: impl Cpu, drag: Drag) -> Planes<W> {
        self.dragged(drag).cascaded(cpu)
    }

    /// The board as a table key. Three words hold six columns of a `u64`, four hold eight, and eight a `u128`.
    #[inline(always)]
    pub(super) fn key<const K: usize>(&self) -> [u64; K] {
        std::array::from_fn(|i| match K {
            3 => self.0[i].widen() as u64 | (self.0[3].widen() as u64 >> (16 * i)) << 48,
            _ => (self.0[i % 4].widen() >> (64 * (i / 4))) as u64,
        })
    }
}

pub(super) struct Colours<'a, W> {
    planes: &'a Planes<W>,
    rest: W,
}

impl<W: Word> Iterator for Colours<'_, W> {
    type Item = W;

    #[inline(always)]
    fn next(&mut self) -> Option<W> {
        if !self.rest.any() {
            return None;
        }
        let cells = self.planes.like(self.rest.first());
        self.rest ^= cells;
        Some(cells)
    }
}

impl Planes<u128> {
    /// The same board in words of `W`, whose columns must be tall enough.
    pub(super) fn repacked<W: Word>(&self) -> Planes<W> {
        let column = |plane: u128, x: u32| (W::truncate(plane >> (16 * x)) & W::FIRST_COLUMN) << (W::ROWS * x);
        Planes(self.0.map(|plane| (0..8).fold(W::NONE, |packed, x| packed | column(plane, x))))
    }
}
