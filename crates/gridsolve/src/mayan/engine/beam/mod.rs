//! Finds some solution quickly by following only the most promising boards. It proves nothing.

mod score;
mod shortlist;

use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Drag, Movegen, Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::table::Key;
use crate::watch::{Halted, Meter, Watch};
use shortlist::{Kinds, Link, Shortlist};

/// What one beam looks for, and how.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The most moves of a solution.
    pub(crate) moves: u32,
    /// How many boards are kept after each move: a power of two.
    pub(crate) width: usize,
    /// Beams that differ in this follow different boards.
    pub(crate) temper: usize,
    /// Whether to spread out over many different rows. That finds longer solutions, but finds them on boards where
    /// nearly every clear leads to a dead end.
    pub(crate) roams: bool,
}

impl Aim {
    /// The memory that the beam takes.
    pub(crate) fn bytes<W: Word>(&self) -> usize {
        self.width * (Shortlist::<W>::BYTES_EACH + self.moves as usize * size_of::<Link>())
    }

    /// What the score gains for each half move that the bound asks for. Crowded boards do best with little.
    fn half_move(&self) -> i32 {
        if self.roams { 0 } else { [7, 3, 11][self.temper % 3] }
    }

    /// For each of the `kinds`: the charge for each doubling of the boards that share it. Without these, a beam fills
    /// with rearrangements of one dead end.
    fn crowding(&self) -> [u64; 3] {
        if self.roams { [30, 10, 100] } else { [30, 30, 22] }
    }
}

/// How a beam ended.
pub(crate) enum Shot<M> {
    Hit(Vec<M>),
    Missed,
    /// No wider one is worth trying: it kept every board that it met, or does not fit in memory.
    Exhausted,
}

pub(crate) struct Beam<'a, W, C> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    pub(crate) bound: &'a mut Bound,
    pub(crate) watch: &'a Watch<'a>,
}

impl<W: Word, C: Cpu> Beam<'_, W, C> {
    pub(crate) fn shoot(&mut self, start: &Planes<W>, aim: Aim) -> Result<Shot<Drag>, Halted> {
        if self.movegen.physics.is_cleared(start) {
            return Ok(Shot::Hit(Vec::new()));
        }
        let (mut shortlist, mut boards) = (Shortlist::new(aim.width, aim.crowding()), Vec::new());
        let (mut history, mut meter) = (Vec::new(), Meter::new(self.watch));
        let mut played_on = vec![*start];
        for left in (0..aim.moves).rev() {
            for (index, board) in (0..).zip(&played_on) {
                let last = self.cpu.enter(
                    #[cfg_attr(optimized, inline(always))]
                    || self.offer_children(&mut shortlist, &mut meter, (index, board), left, aim),
                )?;
                if let Some(last) = last {
                    return Ok(Shot::Hit(retrace(&history, (index, last))));
                }
            }
            shortlist.take(&mut boards);
            history.push(boards.iter().map(|candidate| candidate.link).collect());
            played_on = boards.iter().map(|candidate| candidate.planes).collect();
        }
        Ok(if shortlist.has_overflowed { Shot::Missed } else { Shot::Exhausted })
    }

    /// Offers the boards one move on that may be solved in `left` more, or returns a move that solves `board`.
    #[cfg_attr(optimized, inline(always))]
    fn offer_children(
        &mut self,
        shortlist: &mut Shortlist<W>,
        meter: &mut Meter,
        (index, board): (u32, &Planes<W>),
        left: u32,
        aim: Aim,
    ) -> Result<Option<Drag>, Halted> {
        let (cpu, physics) = (self.cpu, self.movegen.physics);
        let coloured = physics.coloured(board);
        self.bound.make_room();
        let mut scores = [0; 16];
        for cells in coloured.colours() {
            scores[usize::from(coloured.colour_at(cells.first()))] = score::of_colour(cells);
        }
        let colours_score: i32 = scores.iter().sum();
        // A move takes two half moves off the bound at most.
        let least_from_bound = aim.half_move() * (i32::from(self.bound.total(cpu, &coloured).dearest()) - 2);
        for drag in self.movegen.changing(board) {
            meter.step()?;
            let planes = physics.played(cpu, board, drag);
            if physics.is_cleared(&planes) {
                return Ok(Some(drag));
            }
            let hash = hash(&planes, aim);
            if !shortlist.is_new(hash) {
                continue;
            }
            let child = physics.coloured(&planes);
            let mut score = colours_score + score::of_neighbours(&child);
            for colour in ones(coloured.colours_in(cpu, coloured.differences(&child) & coloured.filled()).into()) {
                score += score::of_colour(child.of_colour(colour)) - scores[colour];
            }
            if !shortlist.has_room_for(score + least_from_bound) {
                continue;
            }
            let total = self.bound.total(cpu, &child);
            score += aim.half_move() * i32::from(total.dearest());
            if total.allows(left) && shortlist.has_room_for(score) {
                shortlist.offer(planes, (index, drag), score, hash, kinds(&planes, &total));
            }
        }
        Ok(None)
    }
}

#[cfg_attr(optimized, inline(always))]
fn hash<W: Word>(planes: &Planes<W>, aim: Aim) -> u64 {
    let tag = aim.temper as u16 | 1 << 15;
    if W::ROWS == 8 { Key::<4>::new(planes.key(), tag).hash() } else { Key::<8>::new(planes.key(), tag).hash() }
}

/// Hashes of three ways in which boards are alike: their distance from clearable columns, their numbers of blocks, and
/// the colours in each row, which no swap changes.
#[cfg_attr(optimized, inline(always))]
fn kinds<W: Word>(planes: &Planes<W>, total: &Total) -> Kinds {
    let ([a, b, c, d], filled) = (planes.0, planes.filled());
    let distances = bytemuck::must_cast::<_, [[u8; 8]; 4]>(total.0).map(u64::from_le_bytes);
    let counts = [a, b, c, d, filled].into_iter().fold(0, |counts, cells| counts << 8 | u64::from(cells.count()));
    let odd_rows =
        |cells: W| [4, 2, 1].into_iter().fold(cells, |rows, half| rows ^ rows >> (half * W::ROWS)) & W::FIRST_COLUMN;
    let rows =
        [a, b, c, d, a & b, b & c, a & c].into_iter().fold(W::NONE, |rows, cells| rows << W::ROWS | odd_rows(cells));
    let folded = |cells: W| cells.widen() as u64 ^ (cells.widen() >> 64) as u64;
    [Key::new(distances, 1).hash(), Key::new([counts], 1).hash(), Key::new([folded(rows), folded(filled)], 1).hash()]
}

fn retrace(history: &[Vec<Link>], (mut index, last): Link) -> Vec<Drag> {
    let mut line = vec![last];
    for links in history.iter().rev() {
        let (before, drag) = links[index as usize];
        index = before;
        line.push(drag);
    }
    line.reverse();
    line
}
