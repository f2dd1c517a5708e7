//! Holds one running search to its limits, across all of its threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

use crate::{Limits, Progress, Stats};

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// One of the caller's limits cut a search short. Nothing from the unfinished part may be stored or reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Halted;

pub(crate) struct Watch<'a> {
    pub(crate) limits: &'a Limits,
    start: Instant,
    nodes: AtomicU64,
    halted: AtomicBool,
    /// See `until`. The share of the limit is in thousandths.
    pause_at_nodes: AtomicU64,
    pause_at_share: AtomicU64,
    next_report_ms: AtomicU64,
    proved: Mutex<Progress>,
}

impl<'a> Watch<'a> {
    pub(crate) fn start(limits: &'a Limits) -> Watch<'a> {
        Watch {
            limits,
            start: Instant::now(),
            nodes: AtomicU64::new(0),
            halted: AtomicBool::new(false),
            pause_at_nodes: AtomicU64::new(u64::MAX),
            pause_at_share: AtomicU64::new(u64::MAX),
            next_report_ms: AtomicU64::new(REPORT_EVERY.as_millis() as u64),
            proved: Mutex::default(),
        }
    }

    pub(crate) fn finish(&self, stats: &mut Stats) {
        stats.nodes += self.nodes();
        stats.elapsed += self.elapsed();
    }

    /// Goes on from a watch that held the first part of the call to tighter limits.
    pub(crate) fn take_over(&self, part: &Watch) {
        self.count(part.nodes());
        part.note(|proved| self.note(|progress| *progress = *proved));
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

    /// Records what has been proved, for the next progress report.
    pub(crate) fn note(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.proved.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Fails from the moment that the time or the nodes are used up, or the caller has cancelled.
    pub(crate) fn check(&self) -> Result<(), Halted> {
        let elapsed = self.elapsed();
        if self.limits.time.is_some_and(|limit| elapsed >= limit)
            || self.limits.nodes.is_some_and(|limit| self.nodes() >= limit)
            || self.limits.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
        {
            self.halted.store(true, Relaxed);
        }
        self.report(elapsed);
        if self.halted.load(Relaxed) { Err(Halted) } else { Ok(()) }
    }

    /// How much of the limit on time or nodes is used up, in thousandths. Without a limit, nothing is.
    pub(crate) fn share_used(&self) -> u64 {
        let of_time = self.limits.time.map(|limit| self.elapsed().div_duration_f64(limit));
        let of_nodes = self.limits.nodes.map(|limit| self.nodes() as f64 / limit as f64);
        (1000.0 * of_time.unwrap_or(0.0).max(of_nodes.unwrap_or(0.0))) as u64
    }

    /// Runs `work`, but gives it up, with `None`, once the watch has counted `nodes` or `share` of the limit is used.
    pub(crate) fn until<T>(
        &self,
        nodes: u64,
        share: u64,
        work: impl FnOnce() -> Result<T, Halted>,
    ) -> Result<Option<T>, Halted> {
        let pause_at = |nodes, share| {
            self.pause_at_nodes.store(nodes, Relaxed);
            self.pause_at_share.store(share, Relaxed);
        };
        pause_at(nodes, share);
        let result = work();
        pause_at(u64::MAX, u64::MAX);
        result.map(Some).or_else(|Halted| self.check().map(|()| None))
    }

    fn is_pause_due(&self) -> bool {
        let share = self.pause_at_share.load(Relaxed);
        self.nodes() >= self.pause_at_nodes.load(Relaxed) || share != u64::MAX && self.share_used() >= share
    }

    fn report(&self, elapsed: Duration) {
        let Some(listener) = &self.limits.listener else { return };
        let (due, next) = (self.next_report_ms.load(Relaxed), (elapsed + REPORT_EVERY).as_millis() as u64);
        if elapsed.as_millis() as u64 >= due
            && self.next_report_ms.compare_exchange(due, next, Relaxed, Relaxed).is_ok()
        {
            let proved = *self.proved.lock().unwrap_or_else(PoisonError::into_inner);
            listener(&Progress { nodes: self.nodes(), elapsed, ..proved });
        }
    }
}

/// One thread's node count, which it hands to the watch in batches.
pub(crate) struct Meter<'a> {
    pub(crate) watch: &'a Watch<'a>,
    pub(crate) nodes: u64,
    handed_over: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 256;

    pub(crate) fn new(watch: &'a Watch<'a>) -> Meter<'a> {
        Meter { watch, nodes: 0, handed_over: 0 }
    }

    /// Counts a node, and tells whether it is time to call `check`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn tick(&mut self) -> bool {
        self.nodes += 1;
        self.nodes.is_multiple_of(self.watch.limits.threshold(Meter::BATCH, 2))
    }

    /// The same for several nodes.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn tick_by(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        self.nodes - self.handed_over >= self.watch.limits.threshold(Meter::BATCH, 2)
    }

    pub(crate) fn check(&mut self) -> Result<(), Halted> {
        self.hand_over();
        self.watch.check()?;
        if self.watch.is_pause_due() { Err(Halted) } else { Ok(()) }
    }

    /// `tick` and `check` together.
    pub(crate) fn step(&mut self) -> Result<(), Halted> {
        if self.tick() { self.check() } else { Ok(()) }
    }

    fn hand_over(&mut self) {
        self.watch.count(self.nodes - self.handed_over);
        self.handed_over = self.nodes;
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.hand_over();
    }
}
