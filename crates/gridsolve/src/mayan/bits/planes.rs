//! A board in bit planes, and what a move does to it.

use super::word::Word;
use crate::cpu::Cpu;
use crate::mayan::rules::{Direction, Move};

/// A move by its block's bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drag {
    pub(crate) cell: u32,
    pub(crate) direction: Direction,
}

impl Drag {
    pub(crate) fn of<W: Word>(played: Move) -> Drag {
        Drag { cell: played.x as u32 * W::ROWS + played.y as u32, direction: played.direction }
    }

    pub(crate) fn to_move<W: Word>(self) -> Move {
        Move::new((self.cell / W::ROWS) as usize, (self.cell % W::ROWS) as usize, self.direction)
    }

    /// The lower or left one of the move's two cells.
    #[force_inline]
    pub(crate) fn pair<W: Word>(self) -> u32 {
        self.cell - W::ROWS * u32::from(self.direction == Direction::Left)
    }

    #[force_inline]
    pub(crate) fn target<W: Word>(self) -> u32 {
        if self.direction == Direction::Up {
            self.cell + 1
        } else {
            self.cell + W::ROWS - 2 * W::ROWS * self.direction as u32
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Planes<W>(pub(crate) [W; 4]);

impl<W: Word> Planes<W> {
    pub(crate) const EMPTY: Planes<W> = Planes([W::NONE; 4]);

    #[force_inline]
    fn map(&self, change: impl Fn(W) -> W) -> Planes<W> {
        let [a, b, c, d] = self.0;
        Planes([change(a), change(b), change(c), change(d)])
    }

    #[force_inline]
    fn zip(&self, other: &Planes<W>, join: impl Fn(W, W) -> W) -> Planes<W> {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Planes([join(a, e), join(b, f), join(c, g), join(d, h)])
    }

    #[force_inline]
    pub(crate) fn filled(&self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[force_inline]
    pub(crate) fn colour_at(&self, cell: u32) -> u8 {
        (0..4).fold(0, |colour, bit| colour | u8::from(self.0[bit].has(cell)) << bit)
    }

    pub(crate) fn paint(&mut self, cell: u32, colour: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane = *plane & !W::cell(cell) | W::truncate(u128::from(colour >> bit & 1)) << cell;
        }
    }

    /// All cells of the colour that `cell` has.
    #[force_inline]
    pub(crate) fn like(&self, cell: u32) -> W {
        !self.map(|plane| if plane.has(cell) { !plane } else { plane }).filled()
    }

    /// The cells of `colour`. Those of colour 0 are the empty ones.
    #[force_inline]
    pub(crate) fn of_colour(&self, colour: usize) -> W {
        !self.zip(&Planes(W::FILLS[colour % 16]), |plane, fill| plane ^ fill).filled()
    }

    /// The colours in `cell` and in the cell to its right.
    #[force_inline]
    pub(crate) fn pair_at(&self, cpu: impl Cpu, cell: u32) -> [usize; 2] {
        let skipped = if W::ROWS == 8 { 0 } else { cell };
        let [a, b, c, d] = self.map(|plane| plane >> skipped).0;
        let low = |plane: W| plane.widen() as u64;
        cpu.nibbles_at([low(a), low(b), low(c), low(d)], cell - skipped, W::ROWS)
    }

    /// The cells in which two boards differ.
    #[force_inline]
    pub(crate) fn differences(&self, other: &Planes<W>) -> W {
        self.zip(other, |own, other| own ^ other).filled()
    }

    /// The cells that differ from those `shift` bits higher.
    #[force_inline]
    pub(crate) fn unlike(&self, shift: u32) -> W {
        self.map(|plane| plane ^ plane >> shift).filled()
    }

    /// A bit for each colour that is found in `cells`.
    #[force_inline]
    pub(crate) fn colours_in(&self, cpu: impl Cpu, mut cells: W) -> u16 {
        let mut colours = 0;
        while cells.any() {
            let [colour, _] = self.pair_at(cpu, cells.first());
            (colours, cells) = (colours | 1 << colour, cells & !self.of_colour(colour));
        }
        colours
    }

    /// The cells of each colour in turn.
    #[force_inline]
    pub(crate) fn colours(&self) -> Colours<'_, W> {
        Colours { planes: self, rest: self.filled() }
    }

    /// The blocks whose colour is also found `shift` bits higher.
    #[force_inline]
    pub(crate) fn matching(&self, shift: u32) -> W {
        self.filled() & !self.unlike(shift)
    }

    /// The blocks that are in line with two more of their kind, inert or not.
    #[force_inline]
    pub(crate) fn lined_up(&self) -> W {
        let (above, beside) = (self.matching(1) & !W::CEILING, self.matching(W::ROWS));
        let (upright, level) = (above & above >> 1, beside & beside >> W::ROWS);
        upright | upright << 1 | upright << 2 | level | level << W::ROWS | level << (2 * W::ROWS)
    }

    #[force_inline]
    pub(crate) fn without(&self, cells: W) -> Planes<W> {
        self.map(|plane| plane & !cells)
    }

    #[force_inline]
    pub(crate) fn swapped(&self, a: u32, b: u32) -> Planes<W> {
        self.exchanged(W::cell(a.min(b)), a.abs_diff(b))
    }

    /// The board once the cell `low` has changed places with the one `distance` bits higher.
    #[force_inline]
    pub(crate) fn exchanged(&self, low: W, distance: u32) -> Planes<W> {
        self.map(|plane| {
            let difference = (plane ^ plane >> distance) & low;
            plane ^ (difference | difference << distance)
        })
    }

    /// Moves a block to the top of the column of `towards`, and closes the gap that it leaves.
    #[force_inline]
    pub(crate) fn dropped(&self, cell: u32, towards: u32, filled: W) -> Planes<W> {
        let (stack, landing) = (W::upwards_from(cell), (W::column_of(towards) & !filled).first());
        self.map(|plane| plane & !stack | (plane & stack.without_first()) >> 1 | (plane >> cell & W::ONE) << landing)
    }

    /// Only the blocks in `keep`, fallen to the floor.
    #[force_inline]
    pub(crate) fn collapsed<C: Cpu>(&self, cpu: C, keep: W) -> Planes<W> {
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

    /// The board once a legal move has landed, before anything clears.
    #[force_inline]
    pub(crate) fn dragged(&self, drag: Drag) -> Planes<W> {
        let (target, filled) = (drag.target::<W>(), self.filled());
        if filled.has(target) { self.swapped(drag.cell, target) } else { self.dropped(drag.cell, target, filled) }
    }

    /// The same board in the widest words.
    pub(crate) fn unpacked(&self) -> Planes<u128> {
        let column = |plane: W, x: u32| (plane >> (W::ROWS * x) & W::FIRST_COLUMN).widen() << (16 * x);
        Planes(self.0.map(|plane| (0..8).fold(0, |wide, x| wide | column(plane, x))))
    }

    /// The board as a table key. Three words hold six columns of a `u64`, four hold eight, and eight a `u128`.
    #[force_inline]
    pub(crate) fn key<const K: usize>(&self) -> [u64; K] {
        std::array::from_fn(|i| match K {
            3 => self.0[i].widen() as u64 | (self.0[3].widen() as u64 >> (16 * i)) << 48,
            _ => (self.0[i % 4].widen() >> (64 * (i / 4))) as u64,
        })
    }
}

pub(crate) struct Colours<'a, W> {
    planes: &'a Planes<W>,
    rest: W,
}

impl<W: Word> Iterator for Colours<'_, W> {
    type Item = W;

    #[force_inline]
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
    pub(crate) fn repacked<W: Word>(&self) -> Planes<W> {
        let column = |plane: u128, x: u32| (W::truncate(plane >> (16 * x)) & W::FIRST_COLUMN) << (W::ROWS * x);
        Planes(self.0.map(|plane| (0..8).fold(W::NONE, |packed, x| packed | column(plane, x))))
    }
}
