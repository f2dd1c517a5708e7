//! Builds a contestant's program, and runs it on one input as a judge does.

mod build;
mod c;
mod command;
mod compile_error;
mod compiler;
mod files;
mod folder;
mod installed;
mod java;
pub(crate) mod lexer;
mod probe;
mod process;
mod program;
mod rebuild;
mod sanitizer;
mod setup;
mod source;

pub use self::build::BuildError;
pub use self::files::OpenedFiles;
pub use self::process::Interrupted;
pub(crate) use self::program::Run;
pub use self::program::{Program, RUN_OVERHEAD};
pub(crate) use self::rebuild::{Purpose, Rebuilt};
pub use self::sanitizer::Finding;
pub use self::setup::{MEMORY_LIMIT, Setup, Streams, Usage};
pub use self::source::read_text;
pub(crate) use self::source::{Language, decode};
