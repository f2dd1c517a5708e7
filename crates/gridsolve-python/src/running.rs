//! Runs searches on threads of their own, while the caller's thread watches for Ctrl-C without the interpreter's lock.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use gridsolve::Progress;
use gridsolve_api::batch::{Attempt, Batch, Budget, Next};
use gridsolve_api::verb::{JsonGenerator, JsonQuery};
use gridsolve_api::{Error, Game, routes};
use gridsolve_journal::{Journal, Journaled};
use pyo3::prelude::*;

use crate::errors;
use crate::integer::{Integer, optional};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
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
    #[pyo3(signature = (*, threads=None, time_limit=None, nodes=None, memory=Integer(1 << 30), progress=None))]
    fn new(
        threads: Option<Integer<i64>>,
        time_limit: Option<f64>,
        nodes: Option<Integer<i64>>,
        memory: Integer<i64>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Limits> {
        let threads = optional(threads);
        let nodes = optional(nodes);
        let Integer(memory) = memory;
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

/// What a job's thread sends to the caller's.
enum Event<T> {
    Progress(Progress),
    End(Result<T, Error>),
}

type ProgressSink = Box<dyn Fn(&Progress) + Send + Sync>;

/// Waits for `job`, which has to heed `cancel`. `poll` is called again and again, with any progress that the job sends.
/// An error of `poll` or of a signal's handler ends the wait at once, and the job soon after.
pub fn wait_for<T: Send + 'static>(
    py: Python,
    cancel: &AtomicBool,
    mut poll: impl FnMut(Option<Progress>) -> PyResult<()>,
    job: impl FnOnce(ProgressSink) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    let progress_sender = sender.clone();
    let run = move || {
        let report = Box::new(move |&progress: &Progress| drop(progress_sender.send(Event::Progress(progress))));
        drop(sender.send(Event::End(routes::catch_panic(|| job(report)))));
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run)?;
    loop {
        let receiver = &mut receiver;
        let progress = match py.detach(move || receiver.recv_timeout(POLL_INTERVAL)) {
            Ok(Event::End(end)) => return poll(None).and(end.map_err(errors::of_request)),
            Ok(Event::Progress(progress)) => Some(progress),
            Err(_) => None,
        };
        py.check_signals().and_then(|()| poll(progress)).inspect_err(|_| cancel.store(true, Relaxed))?;
    }
}

type Job<T> = Box<dyn FnOnce(Budget) -> Result<T, Error> + Send>;

impl Limits {
    pub fn has_node_limit(&self) -> bool {
        self.nodes.is_some()
    }

    /// Runs `job` within these limits. An error of `check` ends it.
    pub fn run<T: Send + 'static>(&self, py: Python, check: &dyn Fn() -> PyResult<()>, job: Job<T>) -> PyResult<T> {
        let cancel = Arc::<AtomicBool>::default();
        let budget = Budget {
            threads: self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
            time: self.time,
            memory: self.memory,
            cancel: cancel.clone(),
            others: gridsolve::Limits::default().nodes(self.nodes),
        };
        let poll = |progress: Option<Progress>| {
            if let Some((listener, progress)) = self.progress.as_ref().zip(progress) {
                listener.call1(py, (progress_to_python(py, &progress)?,))?;
            }
            check()
        };
        wait_for(py, &cancel, poll, move |report| job(Budget { others: budget.others.on_progress(report), ..budget }))
    }

    /// The first `count` replies of a generator.
    pub fn make(&self, py: Python, generate: JsonGenerator, count: usize) -> PyResult<Vec<String>> {
        self.run(py, &|| Ok(()), Box::new(move |budget| generate(count, budget.limits(), None)))
    }

    /// The replies about `boards`, in order.
    pub fn ask<G: Game>(
        &self,
        py: Python,
        query: Box<dyn JsonQuery<G>>,
        boards: Vec<G::Board>,
    ) -> PyResult<Vec<String>> {
        boards.iter().try_for_each(|board| query.check(board)).map_err(errors::of_request)?;
        self.run(py, &|| Ok(()), Box::new(move |budget| answer_all(&*query, &boards, budget)))
    }

    /// The one reply about `board`, which goes on from the journal of its `problem` at `path`, and adds to it.
    pub fn ask_with_journal<G: Game, P: Journaled<Solver = G::Solver>>(
        &self,
        py: Python,
        query: Box<dyn JsonQuery<G>>,
        board: G::Board,
        problem: P,
        path: &Path,
    ) -> PyResult<Vec<String>> {
        query.check(&board).map_err(errors::of_request)?;
        let mut journal = Journal::open(path, &problem, |_| ()).map_err(errors::of_journal)?;
        let known = std::mem::take(&mut journal.known);
        let sink = journal.sink();
        let job = move |budget: Budget| {
            let mut solver = G::solver(budget.limits());
            problem.load_claims(&mut solver, &known, sink, P::LEAST_COST);
            Ok(vec![query.answer(&mut solver, &board, None)?.text])
        };
        self.run(py, &|| journal.save().map_err(errors::of_journal), Box::new(job))
    }
}

fn answer_all<G: Game>(query: &dyn JsonQuery<G>, boards: &[G::Board], budget: Budget) -> Result<Vec<String>, Error> {
    let attempt: &Attempt<G::Solver> = &|solver, index| {
        let reply = query.answer(solver, &boards[index], None).ok()?;
        (!reply.is_stopped).then(|| reply.text.into_bytes())
    };
    let mut replies = Vec::new();
    Batch::<G>::new(budget).run(boards.len(), query.is_exact().then_some(attempt), &mut |index, next| {
        replies.push(match next {
            Next::Answered(text) => Ok(String::from_utf8(text).expect("the attempt gave a string")),
            Next::Open(solver) => query.answer(solver, &boards[index], None).map(|reply| reply.text),
        });
        ControlFlow::Continue(())
    });
    replies.into_iter().collect()
}
