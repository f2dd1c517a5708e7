//! The local server and the page of the `gridsolve` command.
//!
//! This crate is the binary's own part and has no stable Rust interface. What is promised is its HTTP routes and the
//! page's link format, both in `docs/api.md`.

mod api;
mod guard;
mod page;
mod search;
mod server;

pub use search::Settings;
pub use server::Server;
