//! A worker's end: runs tasks, and keeps each solver's table for the next task of the same problem.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Instant;

use gridsolve::long::{ClaimOf, Coordinator, LeastCost, Problem, SolverOf};
use gridsolve::{Limits, mayan, stake};
use gridsolve_api::{Message, json};

use super::protocol::{AnyProblem, Report, Task, decode};

/// A solver with the one problem that it may be asked about.
type Entry = (AnyProblem, Box<dyn TaskRunner>);

/// The solvers of one worker process. It never holds more of them than have run at once, which bounds its memory.
#[derive(Default)]
pub struct SolverPool {
    /// The solvers that are not running, the least recently used first.
    idle: Mutex<Vec<Entry>>,
}

impl SolverPool {
    /// Runs a task on the calling thread, and returns the report for the driver.
    pub fn run(&self, problem: &AnyProblem, task: &Task) -> Result<String, Message> {
        let mut runner = self.take(problem).unwrap_or_else(|| new_runner(problem));
        let report = runner.run(task)?;
        self.idle().push((*problem, runner));
        Ok(report)
    }

    /// Frees the tables of the idle solvers.
    pub fn release(&self) {
        self.idle().clear();
    }

    /// The solver that last worked on the problem, whose table knows much of what the next job will meet. If there is
    /// none, the least recently used solver is freed to make room for a new one.
    fn take(&self, problem: &AnyProblem) -> Option<Box<dyn TaskRunner>> {
        let mut idle = self.idle();
        if let Some(index) = idle.iter().rposition(|(own, _)| own == problem) {
            return Some(idle.remove(index).1);
        }
        if !idle.is_empty() {
            idle.remove(0);
        }
        None
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A solver of either game.
trait TaskRunner: Send {
    fn run(&mut self, task: &Task) -> Result<String, Message>;
}

fn new_runner(problem: &AnyProblem) -> Box<dyn TaskRunner> {
    match *problem {
        AnyProblem::Mayan(problem) => Box::new(GameRunner::<mayan::long::Coordinator>::new(problem)),
        AnyProblem::Stake(problem) => Box::new(GameRunner::<stake::long::Coordinator>::new(problem)),
    }
}

struct GameRunner<C: Coordinator> {
    problem: C::Problem,
    solver: SolverOf<C>,
}

impl<C: Coordinator> GameRunner<C> {
    fn new(problem: C::Problem) -> GameRunner<C> {
        // Each job brings limits of its own.
        GameRunner { problem, solver: C::Problem::solver(Limits::default()) }
    }
}

impl<C: Coordinator> TaskRunner for GameRunner<C> {
    fn run(&mut self, task: &Task) -> Result<String, Message> {
        let start = Instant::now();
        let known: Vec<ClaimOf<C>> = decode(task.claims)?;
        let (sender, claims) = mpsc::channel();
        let sink = Arc::new(move |claim| drop(sender.send(claim)));
        self.problem.load_claims(&mut self.solver, &known, sink, LeastCost::COARSE);

        let limits = Limits::default().time(task.time_slice).memory(task.memory);
        let mut results = Vec::new();
        for job in task.jobs {
            let job = decode(job)?;
            let (result, nodes) = C::run_job(&self.problem, &mut self.solver, &job, limits.clone());
            results.push((job, result, nodes));
            if start.elapsed() >= task.time_slice / 2 {
                break;
            }
        }
        Ok(json::to_string(&Report::<C> { results, claims: claims.try_iter().collect() }))
    }
}
