//! The exact search, on contracted positions. Start reading at `null_window.rs`.

mod abdada;
mod abort;
mod claims;
mod null_window;
mod reduce;

pub(crate) use abdada::{BusyTable, refutations_before_sharing};
pub(crate) use abort::{Abort, Stop};
pub(crate) use null_window::{Context, Search};
#[cfg(feature = "train")]
pub(crate) use reduce::static_proof;
