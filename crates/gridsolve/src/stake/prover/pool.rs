//! The thread pool that helps with one position's proofs. Its threads stay between proofs, because a new or sleeping
//! thread can take longer to start than a proof takes.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, OnceLock};
use std::thread::Scope;
use std::time::{Duration, Instant};

use super::query::Query;
use crate::stake::proof::Proof;
use crate::stake::search::{Abort, BusyTable, Context, Stop};
use crate::stake::table::Frame;
use crate::threads;

/// How long an idle thread spins before it sleeps.
const SPIN_TIME: Duration = Duration::from_millis(1);

/// A query that all threads search at once. The first thread to prove it, or to be stopped, cancels the others.
pub(super) struct Task {
    query: Query,
    frame: Arc<Frame>,
    /// The budget of each thread.
    node_budget: u64,
    busy: BusyTable,
    /// One of these two is set before the task is over.
    proof: OnceLock<Proof<u128>>,
    stop: OnceLock<Stop>,
}

impl Task {
    pub(super) fn new(query: Query, frame: Arc<Frame>, node_budget: u64) -> Task {
        Task { query, frame, node_budget, busy: BusyTable::new(), proof: OnceLock::new(), stop: OnceLock::new() }
    }

    /// Searches until the task is over.
    fn work(&self, context: Context) {
        if self.busy.is_task_over() {
            return;
        }
        match self.query.search(context, &self.frame, Some(&self.busy), self.node_budget) {
            Ok(proof) => _ = self.proof.set(proof),
            Err(Abort::Stopped(stop)) => _ = self.stop.set(stop),
            Err(cancellation) => debug_assert_eq!(cancellation, Abort::TaskOver),
        }
        self.busy.end_task();
    }
}

/// The threads beside the caller's. They end when the pool is dropped.
pub(super) struct ThreadPool {
    inboxes: Vec<Sender<Arc<Task>>>,
}

impl ThreadPool {
    /// Starts as many threads as the limits allow and the system grants.
    pub(super) fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, context: Context<'scope>) -> ThreadPool {
        let spawn_one = |_| {
            let (sender, inbox) = channel();
            let work = move || {
                while let Some(task) = next_task(&inbox) {
                    task.work(context);
                }
            };
            threads::start(scope, work).then_some(sender)
        };
        ThreadPool { inboxes: (1..context.control.limits.threads).filter_map(spawn_one).collect() }
    }

    /// Runs `task` on the pool's threads and on this one. It does not wait for cancelled threads to unwind.
    pub(super) fn run(&mut self, task: Task, context: Context) -> Result<Proof<u128>, Stop> {
        let task = Arc::new(task);
        self.inboxes.retain(|inbox| inbox.send(task.clone()).is_ok());
        task.work(context);
        task.proof.get().copied().ok_or_else(|| *task.stop.get().expect("a task ends with a proof or a stop"))
    }
}

/// Waits for a task; `None` once the pool is dropped.
fn next_task(inbox: &Receiver<Arc<Task>>) -> Option<Arc<Task>> {
    let start = Instant::now();
    while start.elapsed() < SPIN_TIME {
        match inbox.try_recv() {
            Err(TryRecvError::Empty) => std::thread::yield_now(),
            received => return received.ok(),
        }
    }
    inbox.recv().ok()
}
