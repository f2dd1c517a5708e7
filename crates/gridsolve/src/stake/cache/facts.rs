//! What the table keeps under a key.

use super::key::{Key, TranspositionTable};
use crate::transposition::Entry;

/// The highest target that the mover is known to reach and the lowest that they miss, each with its carrier.
#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub(crate) reached: i16,
    pub(crate) missed: i16,
    /// Over the first 32 live cells. Any further cell counts as part of every carrier.
    pub(crate) reached_carrier: u32,
    pub(crate) missed_carrier: u32,
    /// The move that reached the target, counted among the live cells.
    pub(crate) best: u8,
    /// The logarithm of the nodes that the proofs took.
    pub(crate) work: u8,
}

#[force_inline]
impl Facts {
    pub(crate) const NONE: Facts =
        Facts { reached: i16::MIN, missed: i16::MAX, reached_carrier: 0, missed_carrier: 0, best: u8::MAX, work: 0 };

    pub(crate) fn look_up(table: &TranspositionTable, key: &Key) -> Facts {
        let Some(Entry { priority, value: [carriers, rest] }) = table.view().get(key) else { return Facts::NONE };
        Facts {
            reached: rest as i16,
            missed: (rest >> 16) as i16,
            reached_carrier: carriers as u32,
            missed_carrier: (carriers >> 32) as u32,
            best: (rest >> 32) as u8,
            work: priority,
        }
    }

    pub(crate) fn store(&self, table: &TranspositionTable, key: &Key) {
        let carriers = u64::from(self.reached_carrier) | u64::from(self.missed_carrier) << 32;
        let rest = u64::from(self.reached as u16) | u64::from(self.missed as u16) << 16 | u64::from(self.best) << 32;
        table.view().put(key, Entry { priority: self.work, value: [carriers, rest] });
    }

    /// Whether the mover reaches `target`, and the carrier over the live cells, if that is known.
    pub(crate) fn settle(&self, target: i32) -> Option<(bool, u64)> {
        let reached = target <= self.reached.into();
        let carrier = if reached { self.reached_carrier } else { self.missed_carrier };
        (reached || target >= self.missed.into()).then_some((reached, u64::from(carrier) | u64::MAX << 32))
    }
}
