//! How threads share one proof: a simplified ABDADA.
//!
//! All threads search the same tree from its root, and meet in the transposition table. Each marks the moves that it is
//! searching as busy. Once a node looks lost, so that all its moves need refuting, a thread defers a busy move and
//! takes the best free one. It looks again before each move, since a finished refutation's carrier may rule out the
//! others.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::cpu::{Lanes, Mask};
use crate::stake::graph::Layout;
use crate::stake::order::Order;
use crate::stake::table::CanonicalKey;

const SLOTS: usize = 1 << 12;
const FREE: u32 = 0;
/// An odd constant that spreads a move over the high bits of its hash: 2^64 over the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// How many of a node's moves have to fail before the rest are worth searching side by side. At a cut node the second
/// move often still wins.
pub(crate) fn refutations_before_sharing(is_all_node: bool) -> usize {
    if is_all_node { 1 } else { 2 }
}

/// The moves that the threads of one task (`prover/pool.rs`) are searching, and the flag that cancels them. Marks may
/// collide or be lost: that changes the order of the work, and never its result.
pub(crate) struct BusyTable {
    marks: Vec<AtomicU32>,
    is_task_over: AtomicBool,
}

/// Keeps a move marked as busy until it is dropped.
pub(super) struct BusyMark<'a>(&'a AtomicU32);

#[force_inline]
impl Drop for BusyMark<'_> {
    fn drop(&mut self) {
        self.0.store(FREE, Relaxed);
    }
}

impl BusyTable {
    pub(crate) fn new() -> BusyTable {
        BusyTable { marks: (0..SLOTS).map(|_| AtomicU32::new(FREE)).collect(), is_task_over: AtomicBool::new(false) }
    }

    /// Cancels the searches of all threads.
    pub(crate) fn end_task(&self) {
        self.is_task_over.store(true, Release);
    }
}

#[force_inline]
impl BusyTable {
    pub(crate) fn is_task_over(&self) -> bool {
        self.is_task_over.load(Acquire)
    }

    pub(super) fn mark<V: Lanes>(&self, key: &CanonicalKey, layout: &Layout<V>, cell: usize) -> BusyMark<'_> {
        let (slot, mark) = self.slot_and_mark(key, layout, cell);
        slot.store(mark, Relaxed);
        BusyMark(slot)
    }

    pub(super) fn is_busy<V: Lanes>(&self, key: &CanonicalKey, layout: &Layout<V>, cell: usize) -> bool {
        let (slot, mark) = self.slot_and_mark(key, layout, cell);
        slot.load(Relaxed) == mark
    }

    /// The best of `moves` that no thread is searching, if there is one.
    pub(super) fn best_free<V: Lanes>(
        &self,
        key: &CanonicalKey,
        layout: &Layout<V>,
        order: &Order<V>,
        moves: V::Mask,
    ) -> Option<usize> {
        let mut free = V::Mask::NONE;
        for cell in moves.lanes() {
            if !self.is_busy(key, layout, cell) {
                free |= Mask::bit(cell);
            }
        }
        if free.any() { Some(order.best_of(free)) } else { None }
    }

    /// The move is numbered as the table numbers it, so threads that came by different paths agree on its mark.
    fn slot_and_mark<V: Lanes>(&self, key: &CanonicalKey, layout: &Layout<V>, cell: usize) -> (&AtomicU32, u32) {
        let number = key.pack(layout, Mask::bit(cell)).first();
        let hash = (key.key.hash() ^ (key.target as u64) << 8 ^ number as u64).wrapping_mul(MULTIPLIER);
        // A mark is odd, so it is never `FREE`.
        (&self.marks[(hash >> 48) as usize % SLOTS], hash as u32 | 1)
    }
}
