//! What the transposition table keeps under a key.

use super::key::{Key, TranspositionTable};
use crate::transposition::Entry;

/// A lower and an upper bound on a position's margin, each with its carrier. Targets and cells are counted as the
/// position's `CanonicalKey` counts them.
#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    highest_reached: i16,
    lowest_missed: i16,
    /// A carrier has room for the first 32 live cells. All further cells count as in it, since a larger one is safe.
    reached_carrier: u32,
    missed_carrier: u32,
    /// The number of the cell that reached `highest_reached`; 64 or more if there is none.
    best_cell: u8,
    /// The logarithm of the nodes that the costliest proof took. It is the entry's priority in the table.
    pub(crate) work: u8,
}

#[force_inline]
impl TableEntry {
    /// The entry of a position of which nothing is known.
    pub(crate) const NONE: TableEntry = TableEntry {
        highest_reached: i16::MIN,
        lowest_missed: i16::MAX,
        reached_carrier: 0,
        missed_carrier: 0,
        best_cell: u8::MAX,
        work: 0,
    };

    pub(crate) fn probe(table: &TranspositionTable, key: &Key) -> TableEntry {
        let Some(Entry { priority, value: [carriers, rest] }) = table.view().get(key) else { return TableEntry::NONE };
        TableEntry {
            highest_reached: rest as i16,
            lowest_missed: (rest >> 16) as i16,
            reached_carrier: carriers as u32,
            missed_carrier: (carriers >> 32) as u32,
            best_cell: (rest >> 32) as u8,
            work: priority,
        }
    }

    /// Writes the entry, whose latest proof took so many `nodes`.
    pub(crate) fn store(&mut self, table: &TranspositionTable, key: &Key, nodes: u64) {
        debug_assert!(self.highest_reached < self.lowest_missed);
        self.work = self.work.max(1 + (1 + nodes).ilog2() as u8);
        let carriers = u64::from(self.reached_carrier) | u64::from(self.missed_carrier) << 32;
        let bounds = u64::from(self.highest_reached as u16) | u64::from(self.lowest_missed as u16) << 16;
        let rest = bounds | u64::from(self.best_cell) << 32;
        table.view().put(key, Entry { priority: self.work, value: [carriers, rest] });
    }

    /// Whether the mover reaches `target`, and the carrier of that, if the bounds tell.
    pub(crate) fn verdict(&self, target: i32) -> Option<(bool, u64)> {
        let is_reached = target <= self.highest_reached.into();
        let is_missed = target >= self.lowest_missed.into();
        let carrier = if is_reached { self.reached_carrier } else { self.missed_carrier };
        (is_reached || is_missed).then_some((is_reached, u64::from(carrier) | u64::MAX << 32))
    }

    /// The move that reached the lower bound, as a set of one cell or none.
    pub(crate) fn best_move(&self) -> u64 {
        1_u64.checked_shl(self.best_cell.into()).unwrap_or(0)
    }

    pub(crate) fn set_reached(&mut self, target: i32, carrier: u64, best_move: u64) {
        self.highest_reached = target as i16;
        self.reached_carrier = carrier as u32;
        self.best_cell = best_move.trailing_zeros() as u8;
    }

    pub(crate) fn set_missed(&mut self, target: i32, carrier: u64) {
        self.lowest_missed = target as i16;
        self.missed_carrier = carrier as u32;
    }
}
