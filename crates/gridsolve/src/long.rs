//! Solves that outlive a process or a machine. Only gridsolve's own programs use this module, so it is not stable.
//!
//! Transposition tables are too large to save, so a search reports its costly *claims*: proved facts that each stand
//! alone. A later search that loads them skips their proofs. [`Problem`] is all that such a checkpoint needs. A
//! [`Coordinator`] also splits one solve into jobs for other processes.

use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::control::SearchControl;
use crate::{Limits, Progress};

/// What a proof must have cost for its claim to be reported. `one_in` makes the number of claims grow only with the
/// logarithm of the time.
#[derive(Clone, Copy)]
pub struct LeastCost {
    /// The proof took at least this many nodes.
    pub nodes: u64,
    /// The proof took at least one in this many of all the solver's nodes so far.
    pub one_in: u64,
}

impl LeastCost {
    /// Leaves few enough claims to send between processes.
    pub const COARSE: LeastCost = LeastCost { nodes: 4096, one_in: 512 };
}

/// A value that can be sent to another process.
pub trait Sendable: Clone + Send + Sync + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Send + Sync + Serialize + DeserializeOwned + 'static> Sendable for T {}

/// Receives claims as they are proved, on any of a search's threads.
pub type ClaimSink<C> = Arc<dyn Fn(C) + Send + Sync>;

/// One board of either game with what is asked of it, whose solve can be resumed from its claims.
pub trait Problem: Clone + PartialEq + Send + Sync + 'static {
    /// The game's solver.
    type Solver: Send + 'static;
    /// A proved fact about the problem's board, or about a board that play can reach from it.
    type Claim: Sendable;

    /// A new solver.
    fn solver(limits: Limits) -> Self::Solver;

    /// Makes the solver trust `known`, and report its own costly claims to `sink`. Claims hold only under their
    /// problem's rules, so from then on the solver must be asked about this problem alone.
    fn load_claims(
        &self,
        solver: &mut Self::Solver,
        known: &[Self::Claim],
        sink: ClaimSink<Self::Claim>,
        least_cost: LeastCost,
    );
}

/// The claims of a coordinator's problem.
pub type ClaimOf<C> = <<C as Coordinator>::Problem as Problem>::Claim;
/// The solver of a coordinator's problem.
pub type SolverOf<C> = <<C as Coordinator>::Problem as Problem>::Solver;

/// Splits one solve into jobs, and splits again those that come back unfinished. Its answer is that of an ordinary
/// solve, whatever the order in which the jobs end.
pub trait Coordinator: Send + Sized + 'static {
    /// What it solves.
    type Problem: Problem;
    /// A part of the proof.
    type Job: Sendable + Eq + Hash;
    /// What came of a job, finished or not.
    type JobResult: Sendable;
    /// What an ordinary solve gives.
    type Answer: Serialize + Send;

    /// Starts from `known`, and reports to `sink` the claims that follow from the jobs' results. `limits` are for the
    /// coordinator's own short searches.
    fn new(problem: &Self::Problem, limits: Limits, known: &[ClaimOf<Self>], sink: ClaimSink<ClaimOf<Self>>) -> Self;

    /// Works out from the results so far either the answer or the jobs that are still needed.
    fn step(&mut self) -> Step<Self::Answer, Self::Job>;

    /// Takes in a job's result. One that is not needed any more, or that comes twice, does no harm.
    fn on_result(&mut self, job: &Self::Job, result: Self::JobResult, nodes: u64) -> Result<(), FalseResult>;

    /// What is proved so far.
    fn progress(&self) -> Progress;

    /// Runs a job on a worker within `limits`, and returns its result and its nodes. It reuses the table that `solver`
    /// last filled, so that solver must never have searched another problem.
    fn run_job(
        problem: &Self::Problem,
        solver: &mut SolverOf<Self>,
        job: &Self::Job,
        limits: Limits,
    ) -> (Self::JobResult, u64);
}

/// Where a coordinator stands.
pub enum Step<A, J> {
    /// The solve is finished, or was cancelled.
    Answer(A),
    /// Every job that is still needed, the most urgent first. There is at least one.
    Jobs(Vec<J>),
}

/// A job's result failed the coordinator's check. An example is a Mayan solution that does not clear the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseResult;

/// A search's claim sink, with the test of which claims go to it.
#[derive(Clone)]
pub(crate) struct ClaimReporter<C> {
    pub(crate) sink: ClaimSink<C>,
    pub(crate) least_cost: LeastCost,
    /// The nodes of the solver's earlier calls, which count towards the total for `LeastCost::one_in`.
    pub(crate) earlier_nodes: u64,
}

impl<C> ClaimReporter<C> {
    /// Whether a proof that took `nodes` is worth a claim.
    pub(crate) fn is_costly(&self, nodes: u64, control: &SearchControl) -> bool {
        nodes >= control.limits.threshold(self.least_cost.nodes, 2)
            && nodes.saturating_mul(self.least_cost.one_in) >= self.earlier_nodes + control.nodes()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::Rng;

    const WORKERS: usize = 3;
    /// A job is stopped after at most this many nodes, so that most jobs are split.
    const MOST_JOB_NODES: usize = 12;
    /// How many of the latest claims go along with a job.
    const RECENT_CLAIMS: usize = 20;

    /// A sink, and a function that takes out the claims that it has received.
    pub(crate) fn collecting<C: Send + 'static>() -> (ClaimSink<C>, impl Fn() -> Vec<C>) {
        let claims = Arc::new(Mutex::new(Vec::new()));
        let received = claims.clone();
        let sink = Arc::new(move |claim| received.lock().unwrap().push(claim));
        (sink, move || std::mem::take(&mut *claims.lock().unwrap()))
    }

    /// Runs a coordinator with workers that take jobs in any order, stop early, and report late, twice or never. At
    /// random steps the coordinator restarts from its claims. Returns the answer, the claims and the number of jobs.
    pub(crate) fn solve_with_unreliable_workers<C: Coordinator>(
        problem: &C::Problem,
        rng: &mut Rng,
    ) -> (C::Answer, Vec<ClaimOf<C>>, usize) {
        let limits = Limits::default().memory(1 << 20).with_low_thresholds();
        let (sink, take_claims) = collecting();
        let mut solvers = [(); WORKERS].map(|()| C::Problem::solver(limits.clone()));
        let mut coordinator = C::new(problem, limits.clone(), &[], sink.clone());
        let mut claims = Vec::new();
        let mut results = Vec::new();
        loop {
            let step = coordinator.step();
            claims.extend(take_claims());
            let jobs = match step {
                Step::Answer(answer) => return (answer, claims, results.len()),
                Step::Jobs(jobs) => jobs,
            };
            let job = &jobs[rng.below(jobs.len().min(WORKERS))];
            let solver = &mut solvers[rng.below(WORKERS)];
            let recent = &claims[claims.len().saturating_sub(RECENT_CLAIMS)..];
            problem.load_claims(solver, recent, sink.clone(), LeastCost::COARSE);
            let job_limits = limits.clone().nodes(1 + rng.below(MOST_JOB_NODES) as u64);
            let (result, _) = C::run_job(problem, solver, job, job_limits);
            results.push((job.clone(), result));
            for _ in 0..2 {
                let age = rng.below(results.len().min(WORKERS));
                let (job, result) = &results[results.len() - 1 - age];
                coordinator.on_result(job, result.clone(), 10).unwrap();
            }
            // Restarts grow rarer, so that the solve ends.
            if rng.below(19 + results.len()) == 0 {
                coordinator = C::new(problem, limits.clone(), &claims, sink.clone());
            }
        }
    }
}
