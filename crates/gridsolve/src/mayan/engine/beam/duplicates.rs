//! The boards that a beam has met lately, in any layer. Its threads share it.
//!
//! It keeps only fingerprints, so it may take a new board for a duplicate. That is harmless, as a beam proves nothing.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cpu::Cpu;

/// The filter has this many slots for each board of the beam's width.
const SLOTS_PER_BOARD: usize = 32;

pub(super) struct DuplicateFilter(Vec<AtomicU32>);

impl DuplicateFilter {
    pub(super) fn new(width: usize) -> DuplicateFilter {
        DuplicateFilter(std::iter::repeat_with(AtomicU32::default).take(SLOTS_PER_BOARD * width).collect())
    }

    pub(super) fn bytes(width: usize) -> usize {
        SLOTS_PER_BOARD * width * size_of::<AtomicU32>()
    }
}

#[force_inline]
impl DuplicateFilter {
    /// The low half of a hash picks the slot, and the high half is the fingerprint.
    fn slot(&self, hash: u64) -> &AtomicU32 {
        &self.0[((u64::from(hash as u32) * self.0.len() as u64) >> 32) as usize]
    }

    pub(super) fn prefetch(&self, cpu: impl Cpu, hash: u64) {
        cpu.prefetch(self.slot(hash));
    }

    /// Notes the board with this hash, and tells whether it is new. Two threads may both find it so, which does no
    /// harm.
    pub(super) fn insert(&self, hash: u64) -> bool {
        let slot = self.slot(hash);
        let fingerprint = (hash >> 32) as u32;
        let is_new = slot.load(Relaxed) != fingerprint;
        slot.store(fingerprint, Relaxed);
        is_new
    }
}
