//! Enforces the limits of one call of a solver across all of its threads, and reports its progress.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use crate::limits::{Limits, Progress, Stats};

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// One of the caller's limits ended a search. Nothing from the unfinished part may be stored or reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// The clock, the node count and the progress of one call of a solver. All of the call's threads share it.
pub(crate) struct SearchControl<'a> {
    pub(crate) limits: &'a Limits,
    start: Instant,
    /// The nodes that the threads' counters have handed over.
    nodes: AtomicU64,
    /// Set once a limit is reached, so that a stop lasts even if the caller clears the cancel flag.
    is_stopped: AtomicBool,
    /// When the listener is next due a report, in milliseconds from the start.
    next_report_ms: AtomicU64,
    /// What has been proved so far, for the next report.
    progress: Mutex<Progress>,
}

impl<'a> SearchControl<'a> {
    pub(crate) fn start(limits: &'a Limits) -> SearchControl<'a> {
        SearchControl {
            limits,
            start: Instant::now(),
            nodes: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
            next_report_ms: AtomicU64::new(REPORT_EVERY.as_millis() as u64),
            progress: Mutex::default(),
        }
    }

    /// Adds this call's work to the solver's totals.
    pub(crate) fn finish(&self, stats: &mut Stats) {
        stats.nodes += self.nodes();
        stats.elapsed += self.elapsed();
    }

    /// Takes in the nodes and the progress of `part`, which ran the first part of this call under tighter limits.
    pub(crate) fn absorb(&self, part: &SearchControl) {
        self.count(part.nodes());
        *self.progress() = *part.progress();
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn update_progress(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress());
    }

    /// Reports progress if that is due. Fails from the moment that the time or the nodes are used up, or the caller has
    /// cancelled.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let elapsed = self.elapsed();
        if self.limits.time.is_some_and(|limit| elapsed >= limit)
            || self.limits.nodes.is_some_and(|limit| self.nodes() >= limit)
            || self.limits.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
        {
            self.is_stopped.store(true, Relaxed);
        }
        self.report(elapsed);
        if self.is_stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// How much of the limit on time or nodes is used up, in thousandths. Without a limit, nothing is.
    pub(crate) fn per_mille_used(&self) -> u64 {
        let of_time = self.limits.time.map(|limit| self.elapsed().div_duration_f64(limit));
        let of_nodes = self.limits.nodes.map(|limit| self.nodes() as f64 / limit as f64);
        (1000.0 * of_time.unwrap_or(0.0).max(of_nodes.unwrap_or(0.0))) as u64
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, elapsed: Duration) {
        let Some(listener) = &self.limits.listener else { return };
        let due_ms = self.next_report_ms.load(Relaxed);
        if (elapsed.as_millis() as u64) < due_ms {
            return;
        }
        // Several threads may find a report due, so only the one that wins the exchange makes it.
        let next_ms = (elapsed + REPORT_EVERY).as_millis() as u64;
        if self.next_report_ms.compare_exchange(due_ms, next_ms, Relaxed, Relaxed).is_ok() {
            let proved = *self.progress();
            listener(&Progress { nodes: self.nodes(), elapsed, ..proved });
        }
    }
}

/// One thread's node count. It goes to the search control in batches, so that threads seldom write to shared memory.
pub(crate) struct NodeCounter<'a> {
    pub(crate) control: &'a SearchControl<'a>,
    pub(crate) nodes: u64,
    /// The part of `nodes` that the search control already has.
    handed_over: u64,
}

impl<'a> NodeCounter<'a> {
    /// The nodes between two checks of the limits.
    const BATCH: u64 = 256;

    pub(crate) fn new(control: &'a SearchControl<'a>) -> NodeCounter<'a> {
        NodeCounter { control, nodes: 0, handed_over: 0 }
    }

    /// Counts a node, and tells whether it is time to call `check`.
    #[force_inline]
    pub(crate) fn tick(&mut self) -> bool {
        self.nodes += 1;
        self.nodes.is_multiple_of(self.control.limits.threshold(NodeCounter::BATCH, 2))
    }

    /// Counts several nodes, and tells whether it is time to call `check`.
    #[force_inline]
    pub(crate) fn tick_by(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        self.nodes - self.handed_over >= self.control.limits.threshold(NodeCounter::BATCH, 2)
    }

    pub(crate) fn check(&mut self) -> Result<(), Stopped> {
        self.hand_over();
        self.control.check()
    }

    pub(crate) fn step(&mut self) -> Result<(), Stopped> {
        if self.tick() { self.check() } else { Ok(()) }
    }

    fn hand_over(&mut self) {
        self.control.count(self.nodes - self.handed_over);
        self.handed_over = self.nodes;
    }
}

impl Drop for NodeCounter<'_> {
    fn drop(&mut self) {
        self.hand_over();
    }
}
