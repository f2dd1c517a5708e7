//! One thread's part in a beam: it plays every move on some of the boards, and keeps the best that follow.

use super::recent::Recent;
use super::shortlist::{Kinds, Link, Shortlist};
use super::{Aim, Beam, Guide};
use crate::control::{NodeCounter, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Drag, Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::transposition::Key;

/// No two share a cache line.
#[repr(align(128))]
pub(super) struct Lane<'a, W, G> {
    bound: &'a mut Bound,
    guide: G,
    recent: &'a Recent,
    aim: Aim,
    /// One board's moves, with the boards that they leave and their hashes.
    children: Vec<(Drag, Planes<W>, u64)>,
    pub(super) shortlist: Shortlist<W>,
    /// What the latest move came to: the end of a solution, if it found one.
    pub(super) last: Result<Option<Link>, Stopped>,
}

impl<'a, W: Word, G: Guide<W>> Lane<'a, W, G> {
    /// `aim` has this lane's share of the width.
    pub(super) fn new(bound: &'a mut Bound, guide: G, recent: &'a Recent, aim: Aim) -> Self {
        let shortlist = Shortlist::new(aim.width, aim.crowding());
        Lane { bound, guide, recent, aim, children: Vec::new(), shortlist, last: Ok(None) }
    }

    /// Lists the best children of the numbered `boards` that may be solved in `left` moves.
    pub(super) fn advance<'b>(
        &mut self,
        beam: &Beam<W, impl Cpu>,
        boards: impl Iterator<Item = (u32, &'b Planes<W>)>,
        left: u32,
    ) -> Result<Option<Link>, Stopped> {
        let mut counter = NodeCounter::new(beam.control);
        for (index, board) in boards {
            let last = beam.cpu.enter(inlined!(|| self.offer_children(beam, index, board, left)));
            if counter.tick_by(self.children.len() as u64) {
                counter.check()?;
            }
            if let Some(last) = last {
                return Ok(Some((index, last)));
            }
        }
        self.shortlist.close();
        counter.check().map(|()| None)
    }

    /// Returns a move that solves `board`, if there is one.
    #[force_inline]
    fn offer_children(&mut self, beam: &Beam<W, impl Cpu>, index: u32, board: &Planes<W>, left: u32) -> Option<Drag> {
        let (cpu, physics, Lane { bound, guide, recent, aim, children, shortlist, .. }) =
            (beam.cpu, beam.movegen.physics, self);
        children.clear();
        for drag in beam.movegen.changing(board) {
            let planes = physics.played(cpu, board, drag);
            if physics.is_cleared(&planes) {
                return Some(drag);
            }
            let hash = hash(&planes, *aim);
            recent.prefetch(cpu, hash);
            children.push((drag, planes, hash));
        }
        bound.make_room();
        guide.turn_to(cpu, bound, &physics.coloured(board));
        for &(drag, planes, hash) in children.iter() {
            let has_room_for = |score| shortlist.has_room_for(score);
            if recent.is_new(hash)
                && let Some((score, total)) = guide.judge(cpu, bound, &physics.coloured(&planes), left, has_room_for)
                && has_room_for(score)
            {
                shortlist.offer(planes, (index, drag), score, hash, kinds(&planes, &total));
            }
        }
        None
    }
}

#[force_inline]
fn hash<W: Word>(planes: &Planes<W>, aim: Aim) -> u64 {
    let tag = aim.temper as u16 | 1 << 15;
    if W::ROWS == 8 { Key::<4>::new(planes.key(), tag).hash() } else { Key::<8>::new(planes.key(), tag).hash() }
}

/// Hashes of three ways in which boards are alike: their distance from clearable columns, their numbers of blocks, and
/// the colours in each row, which no swap changes.
#[force_inline]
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
