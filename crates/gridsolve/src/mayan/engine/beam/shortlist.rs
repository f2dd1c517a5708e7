//! The boards that a beam keeps for its next move.

use crate::mayan::bits::{Drag, Planes, Word};

const KINDS: usize = 1 << 12;
/// Where a score stands above its tie-breaking hash.
const SCORE_SHIFT: u32 = 48;

/// Hashes of the ways in which boards are alike.
pub(super) type Kinds = [u64; 3];
/// A move, and the index of the board that it was played on.
pub(super) type Link = (u32, Drag);

#[derive(Clone, Copy)]
struct Candidate<W> {
    /// Lower is better. Ties are broken by a hash in the low bits.
    score: u64,
    /// The score, and a charge for the better boards of its kinds.
    rank: u64,
    kinds: [u16; 3],
    planes: Planes<W>,
    link: Link,
}

pub(super) struct Shortlist<W> {
    width: usize,
    crowding: [u64; 3],
    next: Vec<Candidate<W>>,
    worst_kept: u64,
    pub(super) has_overflowed: bool,
}

impl<W: Word> Shortlist<W> {
    /// The memory for each board of the width, with the boards that are being played on.
    pub(super) const BYTES_EACH: usize = 2 * size_of::<Candidate<W>>() + size_of::<Planes<W>>();

    pub(super) fn new(width: usize, crowding: [u64; 3]) -> Shortlist<W> {
        Shortlist { width, crowding, next: Vec::with_capacity(2 * width), worst_kept: u64::MAX, has_overflowed: false }
    }

    /// Whether a board with this score may be among the best.
    #[force_inline]
    pub(super) fn has_room_for(&self, score: i32) -> bool {
        shifted(score) <= self.worst_kept
    }

    pub(super) fn offer(&mut self, planes: Planes<W>, link: Link, score: i32, hash: u64, kinds: Kinds) {
        let (score, kinds) =
            (shifted(score) | hash >> (64 - SCORE_SHIFT), kinds.map(|kind| kind as u16 % KINDS as u16));
        self.next.push(Candidate { score, rank: score, kinds, planes, link });
        if self.next.len() == 2 * self.width {
            self.trim();
        }
    }

    fn trim(&mut self) {
        if self.next.len() > self.width {
            self.next.sort_unstable_by_key(|candidate| candidate.score);
            let mut counts = [[0_u16; KINDS]; 3];
            for candidate in &mut self.next {
                candidate.rank = candidate.score;
                for ((counts, kind), charge) in counts.iter_mut().zip(candidate.kinds).zip(self.crowding) {
                    let count = &mut counts[usize::from(kind)];
                    *count = count.saturating_add(1);
                    candidate.rank += (charge * u64::from(u32::from(*count).pow(2).ilog2())) << (SCORE_SHIFT - 1);
                }
            }
            self.worst_kept = self.next.select_nth_unstable_by_key(self.width, |candidate| candidate.rank).1.rank;
            self.next.truncate(self.width);
            self.has_overflowed = true;
        }
    }

    /// Keeps the best boards, best first.
    pub(super) fn close(&mut self) {
        self.trim();
        // The order after a selection is the standard library's own affair, and the answer must not depend on it.
        self.next.sort_unstable_by_key(|candidate| candidate.score);
    }

    /// Hands over the boards of a closed list, and starts a new one.
    pub(super) fn take(&mut self) -> impl Iterator<Item = (Planes<W>, Link)> {
        self.worst_kept = u64::MAX;
        self.next.drain(..).map(|candidate| (candidate.planes, candidate.link))
    }
}

#[force_inline]
fn shifted(score: i32) -> u64 {
    ((score.clamp(-1 << 14, 1 << 14) + (1 << 14)) as u64) << SCORE_SHIFT
}
