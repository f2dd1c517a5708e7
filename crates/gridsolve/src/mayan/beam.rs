//! Finds some solution quickly by following only the most promising boards. It proves nothing.

use super::bits::{Drag, Planes, Word};
use super::bound::Survey;
use super::engine::{Engine, Found};
use crate::cpu::Cpu;
use crate::table::Key;
use crate::watch::{Halted, Meter};

const NARROWEST: usize = 1 << 6;
pub(super) const WIDEST: usize = 1 << 18;
/// Fingerprints of recent boards, for each board of the beam's width.
const MEMORY_SPAN: usize = 32;
const KINDS: usize = 1 << 12;
/// Without this charge for each doubling of a kind, the beam fills with rearrangements of one dead end.
const CROWDING: u64 = 16 << 48;

/// A move, and the index of the board that it was played on.
type Link = (u32, Drag);

#[derive(Clone, Copy)]
struct Candidate<W> {
    /// Lower is better. Ties are broken by a hash in the low bits.
    score: u64,
    /// The score, and a charge for the better boards of its kind.
    rank: u64,
    /// Boards of a kind are equally far from clearable columns.
    kind: u16,
    planes: Planes<W>,
    link: Link,
}

struct Beam<W> {
    width: usize,
    next: Vec<Candidate<W>>,
    worst_kept: u64,
    recent: Vec<u32>,
    has_overflowed: bool,
}

impl<W: Word> Beam<W> {
    fn is_new(&mut self, hash: u64) -> bool {
        let at = hash as usize & (self.recent.len() - 1);
        std::mem::replace(&mut self.recent[at], (hash >> 32) as u32) != (hash >> 32) as u32
    }

    fn offer(&mut self, candidate: Candidate<W>) {
        if candidate.score < self.worst_kept {
            self.next.push(candidate);
            if self.next.len() == 2 * self.width {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.next.len() > self.width {
            self.next.sort_unstable_by_key(|candidate| candidate.score);
            let mut counts = [0_u64; KINDS];
            for candidate in &mut self.next {
                let count = &mut counts[usize::from(candidate.kind)];
                *count += 1;
                candidate.rank = candidate.score + CROWDING / 2 * u64::from(count.pow(2).ilog2());
            }
            self.worst_kept = self.next.select_nth_unstable_by_key(self.width, |candidate| candidate.rank).1.rank;
            self.next.truncate(self.width);
            self.has_overflowed = true;
        }
    }
}

#[inline(always)]
fn score<W: Word>(planes: &Planes<W>, survey: &Survey<W>) -> u64 {
    let alike = |shift, cells: W| (planes.matching(shift) & cells).count();
    let near = alike(W::ROWS + 1, !W::CEILING) + alike(W::ROWS - 1, !W::FLOOR) + alike(2, (!W::CEILING).down());
    let gathered = 5 * alike(1, !W::CEILING) + 3 * alike(W::ROWS, !W::NONE) + 2 * near;
    let distance = u32::from(survey.total[0]) + u32::from(survey.dearest());
    // No block is gathered by more than 14, so the sum stays above 0.
    u64::from(4 * distance + 10 * planes.filled().count() + 4 * 128 - gathered)
}

#[inline(always)]
fn kind<W>(survey: &Survey<W>) -> u16 {
    let words = bytemuck::must_cast::<_, [[u8; 8]; 4]>(survey.total).map(u64::from_le_bytes);
    (Key::new(words, 1).hash() as usize % KINDS) as u16
}

impl<W: Word, C: Cpu, const K: usize> Engine<'_, W, C, K> {
    pub(super) fn widening_beam(&mut self, planes: &Planes<W>, moves: u32, widest: usize) -> Found {
        let bytes_each = 3 * size_of::<Candidate<W>>() + 4 * MEMORY_SPAN + moves as usize * size_of::<Link>();
        let mut width = NARROWEST;
        while width <= widest.min(self.spare_memory / bytes_each) && planes.filled().any() {
            let recent = vec![0; MEMORY_SPAN * width];
            let mut beam = Beam { width, next: Vec::new(), worst_kept: u64::MAX, recent, has_overflowed: false };
            let found = self.cpu.enter(
                #[inline(always)]
                || self.follow(&mut beam, planes, moves),
            )?;
            if found.is_some() || !beam.has_overflowed {
                return Ok(found);
            }
            width *= 4;
        }
        Ok(None)
    }

    #[inline(always)]
    fn follow(&mut self, beam: &mut Beam<W>, start: &Planes<W>, moves: u32) -> Result<Option<Vec<Drag>>, Halted> {
        let (mut boards, mut history, mut meter) = (vec![*start], Vec::new(), Meter::new(self.watch));
        for left in (0..moves).rev() {
            for (index, board) in (0..).zip(&boards) {
                for drag in self.movegen.changing(board) {
                    meter.step()?;
                    let planes = board.played(self.cpu, drag);
                    if !planes.filled().any() {
                        return Ok(Some(retrace(&history, (index, drag))));
                    }
                    let hash = Key::<K>::new(planes.key(), 1).hash();
                    if !beam.is_new(hash) {
                        continue;
                    }
                    let survey = self.bounds[0].survey(self.cpu, &planes);
                    if survey.allows(left) {
                        let score = score(&planes, &survey) << 48 | hash >> 16;
                        beam.offer(Candidate { score, rank: score, kind: kind(&survey), planes, link: (index, drag) });
                    }
                }
            }
            beam.trim();
            // The order after a selection is the standard library's own affair, and the answer must not depend on it.
            beam.next.sort_unstable_by_key(|candidate| candidate.score);
            history.push(beam.next.iter().map(|candidate| candidate.link).collect());
            boards = beam.next.drain(..).map(|candidate| candidate.planes).collect();
            beam.worst_kept = u64::MAX;
        }
        Ok(None)
    }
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
