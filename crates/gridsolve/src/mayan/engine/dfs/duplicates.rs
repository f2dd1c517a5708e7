//! The boards that one thread has put on its frontier lately.
//!
//! The transposition table knows a node only once it is refuted, so it misses the duplicates within one layer, which
//! are the commonest. This direct-mapped cache catches them. It keeps whole boards, and so is exact.

use crate::mayan::bits::{Planes, Word};

const MIN_SLOTS: usize = 1 << 9;
/// More slots would not stay in the processor's cache.
const MAX_SLOTS: usize = 1 << 12;
/// The slot comes from a hash's high bits, since the table's bucket comes from its low ones.
const HASH_SHIFT: u32 = 40;

pub(super) struct DuplicateCache<W> {
    /// Each slot has a board, and a stamp of the generation and the board's depth.
    slots: Vec<(Planes<W>, u64)>,
    /// The generation stands in the high half of a stamp. Entries of an earlier one never match.
    generation: u64,
}

impl<W: Word> DuplicateCache<W> {
    pub(super) fn new() -> DuplicateCache<W> {
        DuplicateCache { slots: vec![(Planes::EMPTY, 0); MIN_SLOTS], generation: 0 }
    }

    /// Grows to about `slots` slots, for a search that has run long enough to pay for them.
    pub(super) fn grow_to(&mut self, slots: usize) {
        self.slots.resize(slots.next_power_of_two().clamp(self.slots.len(), MAX_SLOTS), (Planes::EMPTY, 0));
    }

    pub(super) fn clear(&mut self) {
        self.generation += 1 << u32::BITS;
    }

    /// Notes the board, and tells whether it is new at this depth.
    #[force_inline]
    pub(super) fn insert(&mut self, planes: &Planes<W>, depth: u32, hash: u64) -> bool {
        let at = (hash >> HASH_SHIFT) as usize & (self.slots.len() - 1);
        let stamp = self.generation | u64::from(depth);
        let is_new = (self.slots[at].0 != *planes) | (self.slots[at].1 != stamp);
        self.slots[at] = (*planes, stamp);
        is_new
    }
}
