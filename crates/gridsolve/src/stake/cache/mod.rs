//! The table of proved facts, and how a position finds its entry.

mod book;
mod facts;
mod frame;
mod key;

pub(crate) use book::Book;
pub(crate) use facts::Facts;
pub(crate) use frame::Frame;
pub(crate) use key::{Address, Key, TranspositionTable};
