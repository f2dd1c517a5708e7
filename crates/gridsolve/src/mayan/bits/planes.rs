//! A board in bit planes, and what a move does to it.

use super::moves::PackedMove;
use super::word::Word;
use crate::cpu::Cpu;

/// Plane `i` has the cells whose colour's number has bit `i` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Planes<W>(pub(crate) [W; 4]);

impl<W: Word> Planes<W> {
    pub(crate) const EMPTY: Planes<W> = Planes([W::NONE; 4]);

    pub(crate) fn paint(&mut self, cell: u32, colour: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            let value = W::truncate(u128::from(colour >> bit & 1));
            *plane = *plane & !W::cell(cell) | value << cell;
        }
    }

    /// The same board in the widest words.
    pub(crate) fn unpacked(&self) -> Planes<u128> {
        let column = |plane: W, x: u32| (plane >> (W::ROWS * x) & W::FIRST_COLUMN).widen() << (16 * x);
        Planes(self.0.map(|plane| (0..8).fold(0, |wide, x| wide | column(plane, x))))
    }
}

#[force_inline]
impl<W: Word> Planes<W> {
    fn map(&self, change: impl Fn(W) -> W) -> Planes<W> {
        let [a, b, c, d] = self.0;
        Planes([change(a), change(b), change(c), change(d)])
    }

    fn zip(&self, other: &Planes<W>, join: impl Fn(W, W) -> W) -> Planes<W> {
        let [a, b, c, d] = self.0;
        let [e, f, g, h] = other.0;
        Planes([join(a, e), join(b, f), join(c, g), join(d, h)])
    }

    pub(crate) fn filled(&self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    pub(crate) fn colour_at(&self, cell: u32) -> u8 {
        (0..4).fold(0, |colour, bit| colour | u8::from(self.0[bit].has(cell)) << bit)
    }

    /// All cells of the colour that `cell` has.
    pub(crate) fn like(&self, cell: u32) -> W {
        !self.map(|plane| if plane.has(cell) { !plane } else { plane }).filled()
    }

    /// The cells of `colour`. Those of colour 0 are the empty ones.
    pub(crate) fn of_colour(&self, colour: usize) -> W {
        !self.zip(&Planes(W::FILLS[colour % 16]), |plane, fill| plane ^ fill).filled()
    }

    /// The colours in `cell` and in the cell to its right.
    pub(crate) fn pair_at(&self, cpu: impl Cpu, cell: u32) -> [usize; 2] {
        // A wide word is shifted first, so that both cells lie in its low half.
        let skipped = if W::ROWS == 8 { 0 } else { cell };
        let [a, b, c, d] = self.map(|plane| plane >> skipped).0;
        let low = |plane: W| plane.widen() as u64;
        cpu.nibbles_at([low(a), low(b), low(c), low(d)], cell - skipped, W::ROWS)
    }

    /// The cells in which two boards differ.
    pub(crate) fn differences(&self, other: &Planes<W>) -> W {
        self.zip(other, |own, other| own ^ other).filled()
    }

    /// The cells that differ from those `shift` bits higher.
    pub(crate) fn unlike(&self, shift: u32) -> W {
        self.map(|plane| plane ^ plane >> shift).filled()
    }

    /// A bit for each colour that is found in `cells`.
    pub(crate) fn colours_in(&self, cpu: impl Cpu, mut cells: W) -> u16 {
        let mut colours = 0;
        while cells.any() {
            let [colour, _] = self.pair_at(cpu, cells.first());
            colours |= 1 << colour;
            cells &= !self.of_colour(colour);
        }
        colours
    }

    /// The cells of each colour in turn.
    pub(crate) fn colours(&self) -> Colours<'_, W> {
        Colours { planes: self, rest: self.filled() }
    }

    /// Whether every colour has enough blocks for a run.
    pub(crate) fn is_live(&self) -> bool {
        self.colours().all(|cells| cells.count() >= 3)
    }

    /// The blocks whose colour is also found `shift` bits higher. The caller masks shifts that pass a column's end.
    pub(crate) fn matching(&self, shift: u32) -> W {
        self.filled() & !self.unlike(shift)
    }

    /// The blocks that are in line with two more of their kind, inert or not.
    pub(crate) fn lined_up(&self) -> W {
        let above = self.matching(1) & !W::CEILING;
        let beside = self.matching(W::ROWS);
        // These are the first cells of three in a line.
        let vertical = above & above >> 1;
        let horizontal = beside & beside >> W::ROWS;
        vertical | vertical << 1 | vertical << 2 | horizontal | horizontal << W::ROWS | horizontal << (2 * W::ROWS)
    }

    pub(crate) fn without(&self, cells: W) -> Planes<W> {
        self.map(|plane| plane & !cells)
    }

    pub(crate) fn swapped(&self, a: u32, b: u32) -> Planes<W> {
        self.exchanged(W::cell(a.min(b)), a.abs_diff(b))
    }

    /// The board once the cell `low` has changed places with the one `distance` bits higher.
    pub(crate) fn exchanged(&self, low: W, distance: u32) -> Planes<W> {
        self.map(|plane| {
            let difference = (plane ^ plane >> distance) & low;
            plane ^ (difference | difference << distance)
        })
    }

    /// Moves a block to the top of the column of `towards`, and closes the gap that it leaves.
    pub(crate) fn dropped(&self, cell: u32, towards: u32, filled: W) -> Planes<W> {
        let stack = W::upwards_from(cell);
        let landing = (W::column_of(towards) & !filled).first();
        self.map(|plane| {
            let fallen = (plane & stack.without_first()) >> 1;
            let landed = (plane >> cell & W::ONE) << landing;
            plane & !stack | fallen | landed
        })
    }

    /// Only the blocks in `keep`, fallen to the floor.
    pub(crate) fn collapsed<C: Cpu>(&self, cpu: C, keep: W) -> Planes<W> {
        if C::HAS_PEXT && W::ROWS == 8 {
            // PEXT packs the blocks together, and PDEP deals them out to stacks of the new heights.
            let keep = keep.widen() as u64;
            let stacks =
                u64::from_le_bytes(keep.to_le_bytes().map(|column| ((1_u32 << column.count_ones()) - 1) as u8));
            return self.map(|plane| W::truncate(cpu.deposit(cpu.extract(plane.widen() as u64, keep), stacks).into()));
        }
        let mut planes = self.without(!keep);
        let mut filled = keep;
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
    pub(crate) fn dragged(&self, played: PackedMove) -> Planes<W> {
        let target = played.target::<W>();
        let filled = self.filled();
        if filled.has(target) { self.swapped(played.cell, target) } else { self.dropped(played.cell, target, filled) }
    }

    /// The board as a table key. Three words hold six columns of a `u64`, four hold eight, and eight a `u128`.
    pub(crate) fn key<const K: usize>(&self) -> [u64; K] {
        std::array::from_fn(|i| match K {
            // Six columns leave 16 bits of each word free, and the fourth plane is shared out among them.
            3 => self.0[i].widen() as u64 | (self.0[3].widen() as u64 >> (16 * i)) << 48,
            _ => (self.0[i % 4].widen() >> (64 * (i / 4))) as u64,
        })
    }
}

/// The iterator of [`Planes::colours`].
pub(crate) struct Colours<'a, W> {
    planes: &'a Planes<W>,
    /// The blocks whose colour is still to come.
    rest: W,
}

#[force_inline]
impl<W: Word> Iterator for Colours<'_, W> {
    type Item = W;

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
