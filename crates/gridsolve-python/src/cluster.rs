//! Binds both ends of [`gridsolve_journal::cluster`] for `gridsolve.cluster`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridsolve::Limits;
use gridsolve::long::Step;
use gridsolve::mayan::long::{Capacity, Problem as MayanProblem};
use gridsolve_api::Message;
use gridsolve_journal::cluster::{self, AnyProblem, Lease, SolverPool, StakeTask};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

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
    fn new(problem: Problem, journal: Option<PathBuf>, time_limit: Option<f64>) -> PyResult<Driver> {
        let cancel = Arc::new(AtomicBool::new(false));
        let time = time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let limits = Limits::default().time(time).memory(DRIVER_MEMORY).cancel_on(cancel.clone());
        let driver =
            cluster::new_driver(&problem.checked()?, limits, journal.as_deref()).map_err(errors::of_journal)?;
        Ok(Driver { shared: Arc::new(SharedDriver(Mutex::new(Some(driver)))), cancel })
    }

    /// `True` and the answer, or else `False` and the work for so many threads, the least of which may take `memory` bytes.
    fn step(&self, py: Python, threads: usize, memory: usize) -> PyResult<(bool, String)> {
        let shared = self.shared.clone();
        let run_step = move |_| Ok(shared.with(|driver| driver.step(Capacity { threads, memory })));
        let step = running::wait_for(py, &self.cancel, |_| Ok(()), run_step)??;
        Ok(match step.map_err(errors::of_journal)? {
            Step::Answer(answer) => (true, answer),
            Step::Work(work) => (false, work),
        })
    }

    fn on_reports(&self, reports: Vec<String>) -> PyResult<()> {
        self.shared.with(|driver| driver.on_reports(&reports))?.map_err(failure)
    }

    fn stopped(&self) -> PyResult<String> {
        self.shared.with(|driver| driver.stopped())
    }

    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        running::progress_to_python(py, &self.shared.with(|driver| driver.progress())?)
    }

    /// Closes the journal, once a step that is still running has ended.
    fn close(&self, py: Python) {
        py.detach(|| *self.shared.lock() = None);
    }
}

fn lease(tuple: &Bound<PyAny>) -> PyResult<Lease> {
    let (session, solve, slot, memory) = tuple.extract()?;
    Ok(Lease { session, solve, slot, memory })
}

fn mayan_problem(tuple: &Bound<PyAny>) -> PyResult<MayanProblem> {
    let (MayanBoard(level), request): (MayanBoard, String) = tuple.extract()?;
    mayan::verbs::problem(&level, &request)
}

/// Runs a Stake job for at most `nodes`, and returns the report for the driver.
#[pyfunction]
pub fn stake_job(
    py: Python,
    #[pyo3(from_py_with = lease)] lease: Lease,
    board: &StakeBoard,
    job: &str,
    claims: &str,
    nodes: u64,
) -> PyResult<String> {
    let problem = stake::verbs::problem(board.0)?;
    let task = StakeTask { job, claims, nodes };
    py.detach(|| SOLVERS.run_stake(lease, problem, &task)).map_err(failure)
}

/// The report for the driver, and the pieces of the next layer.
type MayanOutput = (String, Vec<Py<PyBytes>>);

/// Runs a Mayan job on the pieces of one partition. The result is `None` if the session was released.
#[pyfunction]
pub fn mayan_job(
    py: Python,
    #[pyo3(from_py_with = lease)] lease: Lease,
    #[pyo3(from_py_with = mayan_problem)] problem: MayanProblem,
    job: &str,
    pieces: Vec<Bound<PyBytes>>,
) -> PyResult<Option<MayanOutput>> {
    let pieces: Vec<&[u8]> = pieces.iter().map(|piece| piece.as_bytes()).collect();
    // The interpreter's lock is taken only to copy each piece.
    let copy = |piece: &Vec<u8>| Python::attach(|py| PyBytes::new(py, piece).unbind());
    let send = |report, made: &[Vec<u8>]| (report, made.iter().map(copy).collect());
    py.detach(|| SOLVERS.run_mayan(lease, problem, job, &pieces, send)).map_err(failure)
}

/// Where a Mayan job's chunk starts and ends in each of `pieces`.
#[pyfunction]
pub fn mayan_chunk(
    #[pyo3(from_py_with = mayan_problem)] problem: MayanProblem,
    job: &str,
    pieces: Vec<Bound<PyBytes>>,
) -> PyResult<Vec<(usize, usize)>> {
    let pieces: Vec<&[u8]> = pieces.iter().map(|piece| piece.as_bytes()).collect();
    let ranges = cluster::chunk_of(&problem, job, &pieces).map_err(failure)?;
    Ok(ranges.into_iter().map(|range| (range.start, range.end)).collect())
}

/// Ends a session's jobs in this process, and frees its tables.
#[pyfunction]
pub fn release(py: Python, session: u64) {
    py.detach(|| SOLVERS.release(session));
}
