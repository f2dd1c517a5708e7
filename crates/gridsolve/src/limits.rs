//! What a caller allows a search, and what the search reports.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::cpu::CpuPath;

type Listener = Arc<dyn Fn(&Progress) + Send + Sync>;

/// Bounds on each call of a solver. The default is one thread, no limit on time or nodes, and 1 GiB.
///
/// ```
/// use std::time::Duration;
///
/// let limits = gridsolve::Limits::default().threads(2).time(Duration::from_secs(5)).memory(64 << 20);
/// let solver = gridsolve::stake::Solver::new(limits);
/// ```
#[derive(Clone)]
pub struct Limits {
    pub(crate) threads: usize,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) memory: usize,
    pub(crate) cpu: CpuPath,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
    pub(crate) listener: Option<Listener>,
    /// Whether `threshold` gives its low values. Only tests set it.
    pub(crate) has_low_thresholds: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            threads: 1,
            time: None,
            nodes: None,
            memory: 1 << 30,
            cpu: CpuPath::detect(),
            cancel: None,
            listener: None,
            has_low_thresholds: false,
        }
    }
}

impl Limits {
    /// The most threads that one search uses.
    pub const MAX_THREADS: usize = 256;

    /// Shares one search among this many threads, from 1 to [`Limits::MAX_THREADS`].
    #[must_use]
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads: threads.clamp(1, Limits::MAX_THREADS), ..self }
    }

    /// Stops each call after this long.
    #[must_use]
    pub fn time(self, limit: impl Into<Option<Duration>>) -> Limits {
        Limits { time: limit.into(), ..self }
    }

    /// Stops each call soon after it has visited this many positions. On one thread and one CPU path it stops at the
    /// same point on every run.
    #[must_use]
    pub fn nodes(self, limit: impl Into<Option<u64>>) -> Limits {
        Limits { nodes: limit.into(), ..self }
    }

    /// Caps the tables at this many bytes. A full table slows a search but never ends it. Mayan's proof that a board is
    /// impossible is given up when it outgrows the cap: a goal with a move count is still answered, but one without may
    /// then end as stopped.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Limits {
        Limits { memory: bytes, ..self }
    }

    /// Runs on this path, or on the portable one if the processor lacks it.
    #[must_use]
    pub fn cpu(self, path: CpuPath) -> Limits {
        Limits { cpu: path.token().map_or(CpuPath::Portable, |_| path), ..self }
    }

    /// Stops the search once `flag` is set.
    #[must_use]
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Limits {
        Limits { cancel: Some(flag), ..self }
    }

    /// Calls `listener` about ten times a second during a long search, from any of its threads.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Limits {
        Limits { listener: Some(Arc::new(listener)), ..self }
    }

    /// The size from which some technique pays. Tests ask for the `low` one, so that it is used on positions small
    /// enough for a naive solver.
    #[force_inline]
    pub(crate) fn threshold<T>(&self, usual: T, low: T) -> T {
        if cfg!(test) && self.has_low_thresholds { low } else { usual }
    }

    #[cfg(test)]
    pub(crate) fn with_low_thresholds(self) -> Limits {
        Limits { has_low_thresholds: true, ..self }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("threads", &self.threads)
            .field("time", &self.time)
            .field("nodes", &self.nodes)
            .field("memory", &self.memory)
            .field("cpu", &self.cpu)
            .finish_non_exhaustive()
    }
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Positions visited so far.
    pub nodes: u64,
    /// Time since the call began.
    pub elapsed: Duration,
    /// Mayan: no solution has this many moves or fewer.
    pub none_within: Option<u32>,
    /// Mayan: the length of the shortest solution that has been found.
    pub best: Option<u32>,
    /// Stake: the lowest and highest margin still possible.
    pub margins: Option<(i32, i32)>,
}

/// The work that a solver has done since it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Positions visited. On one thread the count is the same on every run of one CPU path.
    pub nodes: u64,
    /// Time spent inside the solver.
    pub elapsed: Duration,
    /// The path that it runs on.
    pub cpu: CpuPath,
}

impl Stats {
    pub(crate) fn new(limits: &Limits) -> Stats {
        Stats { nodes: 0, elapsed: Duration::ZERO, cpu: limits.cpu }
    }
}
