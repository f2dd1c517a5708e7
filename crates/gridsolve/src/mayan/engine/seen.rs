//! The boards that one thread has queued lately. Most repeats come soon, and are caught here without the table.

use crate::mayan::bits::{Planes, Word};

const SLOTS: usize = 1 << 9;

pub(crate) struct Seen<W> {
    /// A board, and the era with the moves that it had left.
    slots: [(Planes<W>, u64); SLOTS],
    era: u64,
}

impl<W: Word> Seen<W> {
    pub(crate) fn new() -> Seen<W> {
        Seen { slots: [(Planes::EMPTY, 0); SLOTS], era: 0 }
    }

    pub(crate) fn forget(&mut self) {
        self.era += 1 << u32::BITS;
    }

    /// Notes the board, and tells whether it has not come with `left` moves before. One that has is searched in its
    /// earlier place, before anything is concluded from the later one.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn is_new(&mut self, planes: &Planes<W>, left: u32, hash: u64) -> bool {
        let (at, stamp) = ((hash >> 40) as usize % SLOTS, self.era | u64::from(left));
        let is_new = (self.slots[at].0 != *planes) | (self.slots[at].1 != stamp);
        self.slots[at] = (*planes, stamp);
        is_new
    }
}
