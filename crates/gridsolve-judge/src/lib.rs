//! The contest workbench of the gridsolve command; internal, with no stable interface.
//!
//! Each game is a [`Contest`]: it knows its inputs, how to judge an output, and how people misread its rules. The
//! right rules come from the `gridsolve` library. [`check`], [`stress`] and [`suite`] are the same for both games.

pub mod check;
mod contest;
mod fault;
mod layout;
pub mod mayan;
mod misreading;
mod output;
mod process;
mod program;
pub mod stake;
pub mod stress;
pub mod suite;

pub use contest::Contest;
pub use fault::{Fault, Reason, Verdict};
pub use layout::Violation;
pub use misreading::Misreading;
pub use output::excerpt;
pub use process::Interrupted;
pub use program::Program;
