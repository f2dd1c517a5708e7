//! Stake's use of the transposition table: what an entry holds, and how a node finds its entry.

mod entry;
mod frame;
mod key;

pub(crate) use entry::TableEntry;
pub(crate) use frame::Frame;
pub(crate) use key::{CanonicalKey, Key, TranspositionTable};
