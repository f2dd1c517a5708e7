//! A worker's end: runs jobs, and keeps each solver's tables for the next job of the same solve.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use gridsolve::long::{LeastCost, Problem as _};
use gridsolve::{Limits, mayan, stake};
use gridsolve_api::{Message, json};

use super::protocol::{Lease, StakeReport, StakeTask, decode};

enum Solver {
    Mayan(Box<mayan::long::Owner>),
    Stake(Box<stake::Solver>),
}

/// A solver that is not running, with the one solve that it may serve.
struct IdleSolver {
    session: u64,
    solve: u64,
    solver: Solver,
}

/// The solvers of one worker process. It keeps one for each slot, which bounds its memory.
#[derive(Default)]
pub struct SolverPool(Mutex<State>);

#[derive(Default)]
struct State {
    by_slot: HashMap<usize, IdleSolver>,
    /// For each session, whether it has been released. The flag stays, since its tasks may still be on their way.
    is_released: HashMap<u64, Arc<AtomicBool>>,
}

impl SolverPool {
    /// Runs a Stake job on the calling thread, and returns the report for the driver.
    pub fn run_stake(&self, lease: Lease, problem: stake::long::Problem, task: &StakeTask) -> Result<String, Message> {
        let job = decode(task.job)?;
        let known: Vec<_> = decode(task.claims)?;
        let (kept, limits) = self.take(lease);
        let mut solver = match kept {
            Some(Solver::Stake(solver)) => solver,
            _ => Box::new(stake::Solver::new(Limits::default())),
        };
        let (sender, claims) = mpsc::channel();
        let sink = Arc::new(move |claim| {
            // The solver runs only while the receiver lives.
            let _ = sender.send(claim);
        });
        problem.load_claims(&mut solver, &known, sink, LeastCost::COARSE);
        let (result, nodes) = stake::long::Coordinator::run_job(&problem, &mut solver, &job, limits.nodes(task.nodes));
        self.put_back(lease, Solver::Stake(solver));
        Ok(json::to_string(&StakeReport { job, result, nodes, claims: claims.try_iter().collect() }))
    }

    /// Runs a Mayan job on one partition, whose `pieces` are cut to the job's chunk. `send` gets the report for the
    /// driver and the pieces of the next layer. The result is `None` if the session was released meanwhile.
    pub fn run_mayan<T>(
        &self,
        lease: Lease,
        problem: mayan::long::Problem,
        job: &str,
        pieces: &[&[u8]],
        send: impl FnOnce(String, &[Vec<u8>]) -> T,
    ) -> Result<Option<T>, Message> {
        let job = decode(job)?;
        let (kept, limits) = self.take(lease);
        let mut owner = match kept {
            Some(Solver::Mayan(owner)) => owner,
            _ => Box::new(mayan::long::Owner::new(problem)),
        };
        let sent = owner.run(&job, pieces, &limits).map(|(report, made)| send(json::to_string(&report), made));
        self.put_back(lease, Solver::Mayan(owner));
        Ok(sent)
    }

    /// Ends a session's running jobs and any that are yet to come, and frees its tables.
    pub fn release(&self, session: u64) {
        let mut state = self.state();
        state.is_released.entry(session).or_default().store(true, Relaxed);
        state.by_slot.retain(|_, idle| idle.session != session);
    }

    /// The slot's solver if it served the same solve, and the limits for its job. Any other solver there is freed.
    fn take(&self, lease: Lease) -> (Option<Solver>, Limits) {
        let mut state = self.state();
        let is_released = state.is_released.entry(lease.session).or_default().clone();
        let idle = if is_released.load(Relaxed) { None } else { state.by_slot.remove(&lease.slot) };
        let own = idle.filter(|idle| idle.session == lease.session && idle.solve == lease.solve);
        (own.map(|idle| idle.solver), Limits::default().memory(lease.memory).cancel_on(is_released))
    }

    fn put_back(&self, Lease { session, solve, slot, .. }: Lease, solver: Solver) {
        let mut state = self.state();
        if !state.is_released[&session].load(Relaxed) {
            state.by_slot.insert(slot, IdleSolver { session, solve, solver });
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where a Mayan job's chunk lies in each of some pieces of its layer.
pub fn chunk_of(problem: &mayan::long::Problem, job: &str, pieces: &[&[u8]]) -> Result<Vec<Range<usize>>, Message> {
    let job = decode(job)?;
    Ok(pieces.iter().map(|piece| problem.chunk(&job, piece)).collect())
}
