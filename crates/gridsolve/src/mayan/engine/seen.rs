//! The boards that one thread has queued lately. Most repeats come soon, and are caught here without the table.

use crate::mayan::bits::{Planes, Word};

const FEWEST_SLOTS: usize = 1 << 9;
/// More would not stay in the processor's cache.
const MOST_SLOTS: usize = 1 << 12;

pub(crate) struct Seen<W> {
    /// A board, and the era with the moves that it had left.
    slots: Vec<(Planes<W>, u64)>,
    era: u64,
}

impl<W: Word> Seen<W> {
    pub(crate) fn new() -> Seen<W> {
        Seen { slots: vec![(Planes::EMPTY, 0); FEWEST_SLOTS], era: 0 }
    }

    /// Grows, for a search that has proved long enough to earn about so many slots.
    pub(crate) fn widen_to(&mut self, slots: usize) {
        self.slots.resize(slots.next_power_of_two().clamp(self.slots.len(), MOST_SLOTS), (Planes::EMPTY, 0));
    }

    pub(crate) fn forget(&mut self) {
        self.era += 1 << u32::BITS;
    }

    /// Notes the board, and tells whether it has not come with `left` moves before. One that has is searched in its
    /// earlier place, before anything is concluded from the later one.
    #[force_inline]
    pub(crate) fn is_new(&mut self, planes: &Planes<W>, left: u32, hash: u64) -> bool {
        let (at, stamp) = ((hash >> 40) as usize & (self.slots.len() - 1), self.era | u64::from(left));
        let is_new = (self.slots[at].0 != *planes) | (self.slots[at].1 != stamp);
        self.slots[at] = (*planes, stamp);
        is_new
    }
}
