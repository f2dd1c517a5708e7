//! Selects the boards that a beam keeps for its next layer.
//!
//! By score alone a beam fills with rearrangements of one dead end. So boards are sorted into classes of similar ones,
//! and each board's score is raised by a *charge* for the better boards in its classes.

use crate::mayan::bits::{PackedMove, Planes, Word};

/// Classes are counted in this many buckets of their hashes.
const CLASS_BUCKETS: usize = 1 << 12;
/// A sort key has the score from this bit up, and a hash that breaks ties below it.
const SCORE_SHIFT: u32 = 48;
/// Scores are clamped to this size either way, which leaves room in a sort key for the charges.
const MAX_SCORE: i32 = 1 << 14;

/// The hash of a board's class, under each of three ways in which boards are alike.
pub(super) type Classes = [u64; 3];

/// How a board was reached.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The index of the board before, in its layer.
    pub(super) parent: u32,
    pub(super) played: PackedMove,
}

#[derive(Clone, Copy)]
struct Candidate<W> {
    /// The sort key of the board's score. Lower is better.
    key: u64,
    /// The same with the charges for crowding.
    charged_key: u64,
    class_buckets: [u16; 3],
    planes: Planes<W>,
    link: Link,
}

pub(super) struct TopK<W> {
    k: usize,
    /// For each way of classing, the charge for each doubling of the boards in a class.
    charges: [u64; 3],
    /// These are cut back to the best `k` whenever there are twice as many.
    candidates: Vec<Candidate<W>>,
    /// The charged key of the best board that the last cut dropped.
    cutoff: u64,
    /// Whether any board of any layer was dropped for lack of room.
    pub(super) has_overflowed: bool,
}

#[force_inline]
fn key_of(score: i32) -> u64 {
    ((score.clamp(-MAX_SCORE, MAX_SCORE) + MAX_SCORE) as u64) << SCORE_SHIFT
}

impl<W: Word> TopK<W> {
    /// The memory for each of the `k`, with the layer that is being expanded.
    pub(super) const BYTES_PER_BOARD: usize = 2 * size_of::<Candidate<W>>() + size_of::<Planes<W>>();

    pub(super) fn new(k: usize, charges: [u64; 3]) -> TopK<W> {
        TopK { k, charges, candidates: Vec::with_capacity(2 * k), cutoff: u64::MAX, has_overflowed: false }
    }

    /// Whether a board with this score may be among the best.
    #[force_inline]
    pub(super) fn has_room_for(&self, score: i32) -> bool {
        key_of(score) <= self.cutoff
    }

    #[inline]
    pub(super) fn push(&mut self, planes: Planes<W>, link: Link, score: i32, hash: u64, classes: Classes) {
        let key = key_of(score) | hash >> (u64::BITS - SCORE_SHIFT);
        let class_buckets = classes.map(|class| class as u16 % CLASS_BUCKETS as u16);
        self.candidates.push(Candidate { key, charged_key: key, class_buckets, planes, link });
        if self.candidates.len() == 2 * self.k {
            self.cut();
        }
    }

    fn sort(&mut self) {
        self.candidates.sort_unstable_by_key(|candidate| candidate.key);
    }

    /// Keeps the `k` candidates with the lowest charged keys.
    fn cut(&mut self) {
        if self.candidates.len() <= self.k {
            return;
        }
        self.sort();
        let mut counts = [[0_u16; CLASS_BUCKETS]; 3];
        for candidate in &mut self.candidates {
            candidate.charged_key = candidate.key;
            for ((counts, bucket), charge) in counts.iter_mut().zip(candidate.class_buckets).zip(self.charges) {
                let count = &mut counts[usize::from(bucket)];
                *count = count.saturating_add(1);
                let half_doublings = u32::from(*count).pow(2).ilog2();
                candidate.charged_key += (charge * u64::from(half_doublings)) << (SCORE_SHIFT - 1);
            }
        }
        let (_, first_dropped, _) = self.candidates.select_nth_unstable_by_key(self.k, |each| each.charged_key);
        self.cutoff = first_dropped.charged_key;
        self.candidates.truncate(self.k);
        self.has_overflowed = true;
    }

    /// Ends a layer: keeps the best boards, best first.
    pub(super) fn finish(&mut self) {
        self.cut();
        // The order after a selection is unspecified, and the answer must not depend on it.
        self.sort();
    }

    /// Hands over the boards of a finished layer, and starts a new one.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Planes<W>, Link)> {
        self.cutoff = u64::MAX;
        self.candidates.drain(..).map(|candidate| (candidate.planes, candidate.link))
    }
}
