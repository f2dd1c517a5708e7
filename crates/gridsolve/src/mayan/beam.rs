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

/// A move, and the index of the board that it was played on.
type Link = (u32, Drag);

#[derive(Clone, Copy)]
struct Candidate<W> {
    /// Lower is better. Ties are broken by a hash in the low bits.
    score: u64,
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
            self.worst_kept = self.next.select_nth_unstable_by_key(self.width, |candidate| candidate.score).1.score;
            self.next.truncate(self.width);
            self.has_overflowed = true;
        }
    }
}

#[inline(always)]
fn score<W: Word>(planes: &Planes<W>, survey: &Survey<W>) -> u64 {
    let touching = (planes.matching(1) & !W::CEILING).count() + planes.matching(W::ROWS).count();
    u64::from(4 * u32::from(survey.total[0]) + 2 * planes.filled().count() - touching)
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
                        beam.offer(Candidate {
                            score: score(&planes, &survey) << 48 | hash >> 16,
                            planes,
                            link: (index, drag),
                        });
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
