//! Long solves, as `docs/long-solves.md` describes them: the [`Journal`] in which a solve keeps its costly claims, and
//! both ends of a [`cluster`].
//!
//! This crate is for gridsolve's own programs, and has no stable Rust interface.

pub mod cluster;
mod error;
mod file;
pub mod format;
mod join;
mod journal;
mod journaled;
mod mayan;
mod stake;

pub use error::JournalError;
pub use join::join;
pub use journal::Journal;
pub use journaled::Journaled;
