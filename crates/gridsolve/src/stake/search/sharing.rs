//! How threads share one proof. All search the same tree through one table. Once a node looks lost, a thread puts
//! off the moves that another is busy with, so they spread over the moves that all have to be refuted. It goes back to
//! such a move as soon as that is done, since its carrier may rule out others.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

const SLOTS: usize = 1 << 12;

/// How many of a node's moves have to fail before the rest are worth searching side by side. Where a win is expected, the
/// second try often still brings it.
pub(crate) fn refutations_before_sharing(is_likely_lost: bool) -> usize {
    if is_likely_lost { 1 } else { 2 }
}

/// Hints only: a wrong one changes the order of the work, never its result.
pub(crate) struct Sharing {
    busy: Vec<AtomicU32>,
    done: AtomicBool,
}

/// A move at a node.
#[derive(Clone, Copy)]
pub(crate) struct Job(u64);

impl Job {
    pub(crate) fn new(node_hash: u64, target: i32, cell: usize) -> Job {
        Job((node_hash ^ (target as u64) << 8 ^ cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

impl Sharing {
    pub(crate) fn new() -> Sharing {
        Sharing { busy: (0..SLOTS).map(|_| AtomicU32::new(0)).collect(), done: AtomicBool::new(false) }
    }

    /// Whether some thread has finished the proof, or given it up.
    #[force_inline]
    pub(crate) fn is_done(&self) -> bool {
        self.done.load(Acquire)
    }

    pub(crate) fn finish(&self) {
        self.done.store(true, Release);
    }

    fn slot(&self, job: Job) -> &AtomicU32 {
        &self.busy[(job.0 >> 48) as usize % SLOTS]
    }

    pub(crate) fn is_busy(&self, job: Job) -> bool {
        self.slot(job).load(Relaxed) == job.0 as u32 | 1
    }

    pub(crate) fn begin(&self, job: Job) {
        self.slot(job).store(job.0 as u32 | 1, Relaxed);
    }

    pub(crate) fn end(&self, job: Job) {
        self.slot(job).store(0, Relaxed);
    }
}
