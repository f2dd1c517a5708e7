//! Binds both ends of [`gridsolve_journal::cluster`] for `gridsolve.cluster`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridsolve::Limits;
use gridsolve::long::Step;
use gridsolve_api::Message;
use gridsolve_journal::cluster::{self, AnyProblem, SolverPool, Task};
use pyo3::prelude::*;

use crate::mayan::board::MayanBoard;
use crate::stake::board::StakeBoard;
use crate::{errors, mayan, running, stake};

/// The bytes that the driver's own short searches may take.
const DRIVER_MEMORY: usize = 256 << 20;

/// The solvers of this process, as a worker.
static SOLVERS: LazyLock<SolverPool> = LazyLock::new(SolverPool::default);

/// A board of either game. A Mayan one comes with its question.
#[derive(FromPyObject)]
pub enum Problem {
    Stake(StakeBoard),
    Mayan(MayanBoard, String),
}

impl Problem {
    fn checked(self) -> PyResult<AnyProblem> {
        Ok(match self {
            Problem::Stake(StakeBoard(board)) => AnyProblem::Stake(stake::verbs::problem(board)?),
            Problem::Mayan(MayanBoard(level), request) => AnyProblem::Mayan(mayan::verbs::problem(&level, &request)?),
        })
    }
}

fn failure(message: Message) -> PyErr {
    errors::Error::new_err(message.text(errors::language()))
}

/// A driver that the thread of a step can share; `None` once it is closed.
struct SharedDriver(Mutex<Option<Box<dyn cluster::Driver>>>);

impl SharedDriver {
    fn lock(&self) -> MutexGuard<'_, Option<Box<dyn cluster::Driver>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, call: impl FnOnce(&mut dyn cluster::Driver) -> T) -> PyResult<T> {
        let mut driver = self.lock();
        let driver = driver.as_deref_mut().ok_or_else(|| errors::of_argument("the driver is closed"))?;
        Ok(call(driver))
    }
}

/// One solve's coordinator and journal.
#[pyclass(frozen, module = "gridsolve._native")]
pub struct Driver {
    shared: Arc<SharedDriver>,
    /// Set by Ctrl-C, to stop the search of a step.
    cancel: Arc<AtomicBool>,
}

#[pymethods]
impl Driver {
    #[new]
    fn new(problem: Problem, journal: Option<PathBuf>) -> PyResult<Driver> {
        let cancel = Arc::new(AtomicBool::new(false));
        let limits = Limits::default().memory(DRIVER_MEMORY).cancel_on(cancel.clone());
        let driver =
            cluster::new_driver(&problem.checked()?, limits, journal.as_deref()).map_err(errors::of_journal)?;
        Ok(Driver { shared: Arc::new(SharedDriver(Mutex::new(Some(driver)))), cancel })
    }

    /// The answer, or else the open jobs.
    fn step(&self, py: Python) -> PyResult<(Option<String>, Vec<String>)> {
        let shared = self.shared.clone();
        let run_step = move |_| Ok(shared.with(|driver| driver.step()));
        let step = running::wait_for(py, &self.cancel, |_| Ok(()), run_step)??;
        Ok(match step.map_err(errors::of_journal)? {
            Step::Answer(answer) => (Some(answer), Vec::new()),
            Step::Jobs(jobs) => (None, jobs),
        })
    }

    fn on_report(&self, report: &str) -> PyResult<()> {
        self.shared.with(|driver| driver.on_report(report))?.map_err(failure)
    }

    fn recent_claims(&self) -> PyResult<String> {
        self.shared.with(|driver| driver.recent_claims())
    }

    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        running::progress_to_python(py, &self.shared.with(|driver| driver.progress())?)
    }

    /// Closes the journal, once a step that is still running has ended.
    fn close(&self, py: Python) {
        py.detach(|| *self.shared.lock() = None);
    }
}

/// Runs jobs in order, each for at most `seconds`, and returns the report for the driver.
#[pyfunction]
pub fn run_task(
    py: Python,
    problem: Problem,
    jobs: Vec<String>,
    claims: &str,
    seconds: f64,
    memory: usize,
) -> PyResult<String> {
    let problem = problem.checked()?;
    let time_slice = Duration::try_from_secs_f64(seconds).map_err(errors::of_argument)?;
    py.detach(|| SOLVERS.run(&problem, &Task { jobs: &jobs, claims, time_slice, memory })).map_err(failure)
}

/// Frees the tables of this process's idle solvers.
#[pyfunction]
pub fn release(py: Python) {
    py.detach(|| SOLVERS.release());
}
