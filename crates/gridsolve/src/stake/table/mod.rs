//! What the search remembers: the transposition table's keys and entries, and the carrier table.

mod carriers;
mod entry;
mod frame;
mod key;
mod memory;

pub(crate) use carriers::{CarrierList, CarrierTable};
pub(crate) use entry::TableEntry;
pub(crate) use frame::Frame;
pub(crate) use key::{CanonicalKey, Key, TranspositionTable};
pub(crate) use memory::{Memory, Tables};
