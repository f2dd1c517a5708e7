//! Both ends of `gridsolve.cluster`: the driver, which holds a plan and its journal, and a worker's turn at some jobs.

use std::any::Any;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridsolve::long::{ClaimOf, ClaimSink, Coordinator, LeastCost, Problem, Step};
use gridsolve::{Limits, Progress, mayan, stake};
use gridsolve_api::json::to_string as json;
use gridsolve_journal::{Journal, Journaled};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::errors;
use crate::mayan::board::MayanBoard;
use crate::running;
use crate::stake::board::StakeBoard;

/// How many of the latest claims go along with every job. Those are the ones near it.
const NEWS: usize = 500;
/// What the driver's own short searches may take.
const DRIVER_MEMORY: usize = 256 << 20;

fn locked<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A board of either game. A Mayan one comes with its question.
#[derive(FromPyObject)]
pub enum AnyProblem {
    Stake(StakeBoard),
    Mayan(MayanBoard, String),
}

/// Runs `$work` with `$subject` for either game.
macro_rules! with_subject {
    ($problem:expr, |$subject:ident, $coordinator:ident| $work:expr) => {
        match $problem {
            AnyProblem::Stake(StakeBoard(board)) => {
                type $coordinator = stake::long::Coordinator;
                let $subject = crate::stake::verbs::problem(board)?;
                $work
            }
            AnyProblem::Mayan(MayanBoard(level), question) => {
                type $coordinator = mayan::long::Coordinator;
                let $subject = crate::mayan::verbs::problem(&level, &question)?;
                $work
            }
        }
    };
}

/// What a worker sends back.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Report<S: Coordinator> {
    findings: Vec<(S::Job, S::JobResult, u64)>,
    claims: Vec<ClaimOf<S>>,
}

/// The answer, or else the jobs, each in JSON.
type Orders = (Option<String>, Vec<String>);

trait Conductor: Send {
    fn step(&mut self) -> Orders;
    fn hear(&mut self, report: &str) -> PyResult<()>;
    fn news(&self) -> String;
    fn progress(&self) -> Progress;
    fn save(&self) -> PyResult<()>;
}

struct Conducted<S: Coordinator> {
    plan: S,
    journal: Option<Journal<S::Problem>>,
    news: Arc<Mutex<VecDeque<ClaimOf<S>>>>,
    listener: ClaimSink<ClaimOf<S>>,
}

impl<S: Coordinator<Problem: Journaled>> Conducted<S> {
    fn new(subject: &S::Problem, limits: Limits, journal: Option<&Path>) -> PyResult<Conducted<S>> {
        let mut journal =
            journal.map(|path| Journal::open(path, subject, |_| ())).transpose().map_err(errors::of_journal)?;
        let known = journal.as_mut().map(|journal| std::mem::take(&mut journal.known)).unwrap_or_default();
        let news = Arc::new(Mutex::new(VecDeque::from(known[known.len().saturating_sub(NEWS)..].to_vec())));
        let (latest, write) = (news.clone(), journal.as_ref().map(Journal::listener));
        let listener: ClaimSink<ClaimOf<S>> = Arc::new(move |claim| {
            write.iter().for_each(|write| write(claim.clone()));
            let mut latest = locked(&latest);
            latest.push_back(claim);
            if latest.len() > NEWS {
                latest.pop_front();
            }
        });
        Ok(Conducted { plan: S::new(subject, limits, &known, listener.clone()), journal, news, listener })
    }
}

impl<S: Coordinator<Problem: Journaled>> Conductor for Conducted<S> {
    fn step(&mut self) -> Orders {
        match self.plan.step() {
            Step::Answer(answer) => (Some(json(&answer)), Vec::new()),
            Step::Jobs(jobs) => (None, jobs.iter().map(json).collect()),
        }
    }

    fn hear(&mut self, report: &str) -> PyResult<()> {
        let Report::<S> { findings, claims } = serde_json::from_str(report).map_err(errors::of_argument)?;
        claims.into_iter().for_each(&*self.listener);
        let taken =
            findings.into_iter().try_for_each(|(job, finding, nodes)| self.plan.on_result(&job, finding, nodes));
        taken.map_err(|_| errors::of_argument("a worker sent a false result"))
    }

    fn news(&self) -> String {
        json(&*locked(&self.news))
    }

    fn progress(&self) -> Progress {
        self.plan.progress()
    }

    fn save(&self) -> PyResult<()> {
        self.journal.iter().try_for_each(Journal::save).map_err(errors::of_journal)
    }
}

/// One solve's plan and journal.
#[pyclass(frozen, module = "gridsolve._native")]
pub struct Driver {
    conductor: Arc<Mutex<Option<Box<dyn Conductor>>>>,
    cancel: Arc<AtomicBool>,
}

impl Driver {
    fn with<T>(&self, ask: impl FnOnce(&mut dyn Conductor) -> PyResult<T>) -> PyResult<T> {
        ask(&mut **locked(&self.conductor).as_mut().ok_or_else(|| errors::of_argument("the solve is over"))?)
    }
}

#[pymethods]
impl Driver {
    #[new]
    fn new(problem: AnyProblem, journal: Option<PathBuf>) -> PyResult<Driver> {
        let cancel = Arc::new(AtomicBool::new(false));
        let limits = Limits::default().memory(DRIVER_MEMORY).cancel_on(cancel.clone());
        let conductor: Box<dyn Conductor> =
            with_subject!(problem, |subject, C| Box::new(Conducted::<C>::new(&subject, limits, journal.as_deref())?));
        Ok(Driver { conductor: Arc::new(Mutex::new(Some(conductor))), cancel })
    }

    fn step(&self, py: Python) -> PyResult<Orders> {
        let conductor = self.conductor.clone();
        let step = move |_| Ok(locked(&conductor).as_mut().map(|conductor| conductor.step()).unwrap_or_default());
        let orders = running::wait_for(py, &self.cancel, |_| Ok(()), step)?;
        self.with(|conductor| conductor.save().map(|()| orders))
    }

    fn hear(&self, report: &str) -> PyResult<()> {
        self.with(|conductor| conductor.hear(report))
    }

    fn news(&self) -> PyResult<String> {
        self.with(|conductor| Ok(conductor.news()))
    }

    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        running::progress_to_python(py, &self.with(|conductor| Ok(conductor.progress()))?)
    }

    /// Lets go of the journal.
    fn close(&self, py: Python) {
        py.detach(|| drop(locked(&self.conductor).take()));
    }
}

/// This process's idle solvers, the oldest first, each with its subject. There are never more than have worked at once.
static IDLE: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

/// The solver that last worked on the subject, whose table knows much of what the next job will meet.
fn solver_for<S: Problem>(subject: &S) -> Box<(S, S::Solver)> {
    let mut idle = locked(&IDLE);
    let is_own =
        |entry: &Box<dyn Any + Send>| entry.downcast_ref::<(S, S::Solver)>().is_some_and(|own| own.0 == *subject);
    let taken = idle.iter().rposition(is_own).or((!idle.is_empty()).then_some(0)).map(|place| idle.remove(place));
    let own = taken.filter(is_own).and_then(|entry| entry.downcast().ok());
    own.unwrap_or_else(|| Box::new((subject.clone(), S::solver(Limits::default()))))
}

fn take_turn<S: Coordinator>(
    subject: &S::Problem,
    jobs: &[String],
    news: &str,
    time: Duration,
    memory: usize,
) -> serde_json::Result<String> {
    let (start, mut entry, claims) = (Instant::now(), solver_for(subject), Arc::new(Mutex::new(Vec::new())));
    let (heard, mut findings) = (claims.clone(), Vec::new());
    subject.load_claims(
        &mut entry.1,
        &serde_json::from_str::<Vec<_>>(news)?,
        Arc::new(move |claim| locked(&heard).push(claim)),
        LeastCost::COARSE,
    );
    for (_, job) in jobs.iter().enumerate().take_while(|&(number, _)| number == 0 || start.elapsed() < time / 2) {
        let job = serde_json::from_str(job)?;
        let (finding, nodes) = S::run_job(subject, &mut entry.1, &job, Limits::default().time(time).memory(memory));
        findings.push((job, finding, nodes));
    }
    locked(&IDLE).push(entry);
    Ok(json(&Report::<S> { findings, claims: std::mem::take(&mut *locked(&claims)) }))
}

/// Works on jobs in order, each for at most `seconds`, until about that long has passed.
#[pyfunction]
pub fn work(
    py: Python,
    problem: AnyProblem,
    jobs: Vec<String>,
    news: &str,
    seconds: f64,
    memory: usize,
) -> PyResult<String> {
    let time = Duration::try_from_secs_f64(seconds).map_err(errors::of_argument)?;
    with_subject!(problem, |subject, C| py.detach(|| take_turn::<C>(&subject, &jobs, news, time, memory)))
        .map_err(errors::of_argument)
}

/// Frees the tables of this process's idle solvers.
#[pyfunction]
pub fn release(py: Python) {
    py.detach(|| locked(&IDLE).clear());
}
