//! What the front ends share: every verb as a typed request and reply, the batch runner, the words for people in both
//! languages, and the drawings. It knows no transport.
//!
//! A verb is a request struct in [`mayan`] or [`stake`] that implements a trait of [`verb`]. The command line builds
//! the struct from its flags. [`routes`] and Python deserialize it, through the game's table of verbs.
//!
//! This crate is the programs' own part and has no stable Rust interface.

pub mod batch;
pub mod call;
mod error;
mod game;
pub mod json;
pub mod mayan;
#[cfg(test)]
mod page_types;
pub mod reading;
pub mod routes;
pub mod session;
pub mod stake;
pub mod svg;
mod text;
mod typescript;
pub mod verb;
pub mod wording;

pub use error::{Code, Error};
pub use game::{Cases, Game};
pub use wording::{Language, Message};
