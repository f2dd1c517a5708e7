//! The boards that a beam has met lately, by their fingerprints. Its threads share it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cpu::Cpu;

/// Fingerprints for each board of the beam's width.
const SPAN: usize = 32;

pub(super) struct Recent(Vec<AtomicU32>);

impl Recent {
    pub(super) fn new(width: usize) -> Recent {
        Recent(std::iter::repeat_with(AtomicU32::default).take(SPAN * width).collect())
    }

    pub(super) fn bytes(width: usize) -> usize {
        SPAN * width * size_of::<AtomicU32>()
    }

    #[force_inline]
    fn slot(&self, hash: u64) -> &AtomicU32 {
        &self.0[((u64::from(hash as u32) * self.0.len() as u64) >> 32) as usize]
    }

    #[force_inline]
    pub(super) fn prefetch(&self, cpu: impl Cpu, hash: u64) {
        cpu.prefetch(self.slot(hash));
    }

    /// Notes the board with this hash, and tells whether it is new. Two threads may both find it so, which does no harm.
    #[force_inline]
    pub(super) fn is_new(&self, hash: u64) -> bool {
        let (slot, fingerprint) = (self.slot(hash), (hash >> 32) as u32);
        let is_new = slot.load(Relaxed) != fingerprint;
        slot.store(fingerprint, Relaxed);
        is_new
    }
}
