//! Runs searches on threads of their own, while the caller's looks out for Ctrl-C without the interpreter's lock.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use gridsolve::Progress;
use gridsolve::long::Problem;
use gridsolve_api::{Refusal, routes};
use gridsolve_journal::{Journal, Journaled};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors;

const LOOK_EVERY: Duration = Duration::from_millis(10);
const STACK_BYTES: usize = 4 << 20;

/// The keyword arguments that every search takes.
#[pyclass(frozen, module = "gridsolve._native")]
pub struct Limits {
    threads: Option<usize>,
    time: Option<Duration>,
    nodes: Option<u64>,
    memory: usize,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Limits {
    #[new]
    #[pyo3(signature = (*, threads=None, time_limit=None, nodes=None, memory=1 << 30, progress=None))]
    fn new(
        threads: Option<i64>,
        time_limit: Option<f64>,
        nodes: Option<i64>,
        memory: i64,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Limits> {
        let most = gridsolve::Limits::MAX_THREADS;
        if threads.is_some_and(|threads| !(1..=most as i64).contains(&threads)) {
            return Err(errors::of_argument(format!("threads must be from 1 to {most}")));
        }
        if time_limit.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0)
            || nodes.is_some_and(|nodes| nodes < 1)
            || memory < 1
        {
            return Err(errors::of_argument("time_limit, nodes and memory must be more than 0"));
        }
        Ok(Limits {
            threads: threads.map(|threads| threads as usize),
            time: time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            nodes: nodes.map(i64::unsigned_abs),
            memory: memory.try_into().unwrap_or(usize::MAX),
            progress,
        })
    }
}

pub fn progress_to_python<'py>(py: Python<'py>, progress: &Progress) -> PyResult<Bound<'py, PyAny>> {
    let fields =
        (progress.nodes, progress.elapsed.as_secs_f64(), progress.none_within, progress.best, progress.margins);
    py.import("gridsolve._limits")?.getattr("Progress")?.call1(fields)
}

enum News<T> {
    Progress(Progress),
    End(Result<T, Refusal>),
}

/// Waits for `job`, which has to heed `cancel`. `look` is called again and again, with any progress that the job sends.
/// An error of `look` or of a signal's handler ends the wait at once, and the job soon after.
pub fn wait_for<T: Send + 'static>(
    py: Python,
    cancel: &AtomicBool,
    mut look: impl FnMut(Option<Progress>) -> PyResult<()>,
    job: impl FnOnce(Box<dyn Fn(&Progress) + Send + Sync>) -> Result<T, Refusal> + Send + 'static,
) -> PyResult<T> {
    let (outbox, mut inbox) = mpsc::channel();
    let progress = outbox.clone();
    let run = move || {
        let report = Box::new(move |&news: &Progress| drop(progress.send(News::Progress(news))));
        let end = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(report)));
        drop(outbox.send(News::End(end.unwrap_or_else(|_| Err(routes::failed())))));
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run)?;
    loop {
        let inbox = &mut inbox;
        let progress = match py.detach(move || inbox.recv_timeout(LOOK_EVERY)) {
            Ok(News::End(end)) => return look(None).and(end.map_err(errors::of_refusal)),
            Ok(News::Progress(progress)) => Some(progress),
            Err(_) => None,
        };
        py.check_signals().and_then(|()| look(progress)).inspect_err(|_| cancel.store(true, Relaxed))?;
    }
}

/// The questions of one game.
pub trait Questions: Send + Sync + 'static {
    type Board: Send + Sync + 'static;
    type Problem: Journaled;

    /// What a journal of this question would be about.
    fn subject(&self, board: &Self::Board) -> Self::Problem;
    /// The reply, in JSON.
    fn answer(&self, solver: &mut <Self::Problem as Problem>::Solver, board: &Self::Board) -> Result<String, Refusal>;
}

pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies have no keys but strings")
}

impl Limits {
    pub fn has_node_limit(&self) -> bool {
        self.nodes.is_some()
    }

    fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Runs `job` within these limits. `check` may end it.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python,
        check: impl Fn() -> PyResult<()>,
        job: impl FnOnce(gridsolve::Limits) -> Result<T, Refusal> + Send + 'static,
    ) -> PyResult<T> {
        let cancel = Arc::new(AtomicBool::new(false));
        let limits = gridsolve::Limits::default().threads(self.threads()).time(self.time).nodes(self.nodes);
        let limits = limits.memory(self.memory).cancel_on(cancel.clone());
        let look = |progress: Option<Progress>| {
            if let Some((listener, progress)) = self.progress.as_ref().zip(progress) {
                listener.call1(py, (progress_to_python(py, &progress)?,))?;
            }
            check()
        };
        wait_for(py, &cancel, look, move |report| job(limits.on_progress(report)))
    }

    /// The replies about `boards`, in order. A journal is for one board.
    pub fn ask<Q: Questions>(
        &self,
        py: Python,
        question: Q,
        boards: Vec<Q::Board>,
        journal: Option<&Path>,
    ) -> PyResult<Vec<String>> {
        match <[Q::Board; 1]>::try_from(boards) {
            Ok([board]) => Ok(vec![self.ask_one(py, question, board, journal)?]),
            Err(boards) => self.ask_each(py, question, boards),
        }
    }

    fn ask_one<Q: Questions>(
        &self,
        py: Python,
        question: Q,
        board: Q::Board,
        journal: Option<&Path>,
    ) -> PyResult<String> {
        let subject = question.subject(&board);
        let mut journal =
            journal.map(|path| Journal::open(path, &subject, |_| ())).transpose().map_err(errors::of_journal)?;
        let papers = journal.as_mut().map(|journal| (std::mem::take(&mut journal.known), journal.listener()));
        let check = || journal.iter().try_for_each(Journal::save).map_err(errors::of_journal);
        self.run(py, check, move |limits| {
            let mut solver = Q::Problem::solver(limits);
            if let Some((known, listener)) = papers {
                subject.load_claims(&mut solver, &known, listener, Q::Problem::LEAST_COST);
            }
            question.answer(&mut solver, &board)
        })
    }

    /// The boards share the threads and the memory.
    fn ask_each<Q: Questions>(&self, py: Python, question: Q, boards: Vec<Q::Board>) -> PyResult<Vec<String>> {
        let solvers = self.threads().min(boards.len()).max(1);
        let (threads, memory, next) = (self.threads() / solvers, self.memory / solvers, Arc::new(AtomicUsize::new(0)));
        let (counter, end) = (next.clone(), boards.len());
        let replies = self.run(
            py,
            || Ok(()),
            move |limits| {
                let take_turns = || {
                    let mut solver = Q::Problem::solver(limits.clone().threads(threads).memory(memory));
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&number| number < boards.len());
                    numbers.map(|number| (number, question.answer(&mut solver, &boards[number]))).collect::<Vec<_>>()
                };
                let mut replies = std::thread::scope(|scope| {
                    let others: Vec<_> = (1..solvers).map(|_| scope.spawn(take_turns)).collect();
                    let own = take_turns();
                    others
                        .into_iter()
                        .flat_map(|other| other.join().expect("a search panicked"))
                        .chain(own)
                        .collect::<Vec<_>>()
                });
                replies.sort_unstable_by_key(|&(number, _)| number);
                replies.into_iter().map(|(_, reply)| reply).collect()
            },
        );
        // An interrupted batch starts no more boards.
        counter.store(end, Relaxed);
        replies
    }
}
