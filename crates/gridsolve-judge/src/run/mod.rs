//! Builds a contestant's program, and runs it on one input as a judge does.

mod build;
mod command;
mod java;
mod process;
mod program;
mod sanitizer;
mod setup;
mod source;

pub use self::build::BuildError;
pub use self::process::Interrupted;
pub use self::program::Program;
pub use self::sanitizer::Finding;
pub use self::setup::{MEMORY_LIMIT, Setup, Streams, Usage};
pub(crate) use self::source::Language;
