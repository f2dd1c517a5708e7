//! The conditions under which a program is built and run.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// The memory that both contests are held to.
pub const MEMORY_LIMIT: u64 = 128 << 20;

/// Where a program finds its input and leaves its output.
#[derive(Clone, PartialEq, Eq)]
pub enum Streams {
    /// The standard streams, in the current folder.
    Standard,
    /// NAME.in and NAME.out, in a scratch folder.
    Files(String),
    /// Whichever of those two the program likes, or the files that it is found to open, in a scratch folder.
    Either(String),
}

impl Streams {
    /// The NAME of NAME.in and NAME.out, if the program may use them.
    pub(super) fn file_stem(&self) -> Option<&str> {
        match self {
            Streams::Standard => None,
            Streams::Files(stem) | Streams::Either(stem) => Some(stem),
        }
    }
}

/// How programs are built and run.
#[derive(Clone)]
pub struct Setup {
    /// Their input and output.
    pub streams: Streams,
    /// What one run may take.
    pub limits: Usage,
    /// Whether C and C++ are built with AddressSanitizer and UBSan.
    pub sanitizes: bool,
    /// Setting this ends whatever is running, with the error [`Interrupted`](crate::run::Interrupted).
    pub stop: Arc<AtomicBool>,
}

impl Setup {
    /// Judges that use the standard streams define `ONLINE_JUDGE`, and solutions test it to skip their `freopen`.
    pub(super) fn is_online_judge(&self) -> bool {
        !matches!(self.streams, Streams::Files(_))
    }
}

/// What a run took, or may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// CPU time, in the program and in the system for it.
    pub time: Duration,
    /// The most bytes that were resident at once.
    pub memory: u64,
}

impl Usage {
    /// The larger time and the larger memory.
    #[must_use]
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
