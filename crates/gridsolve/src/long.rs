//! Solves that outlive a process or a machine. This is for gridsolve's own programs, and no part of the stable interface.
//!
//! Tables are too large to save, so a search tells of its costly *claims*: facts that each stand alone. A later search
//! that is given them skips their proofs. A [`Plan`] cuts one solve into jobs for other processes.

use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::control::SearchControl;
use crate::{Limits, Progress};

/// Which claims are worth telling of: those that took so many `nodes`, and one `part` of all nodes so far. So their
/// number grows with the logarithm of the time.
#[derive(Clone, Copy)]
pub struct Grain {
    /// The least cost.
    pub nodes: u64,
    /// The denominator of the least share.
    pub part: u64,
}

impl Grain {
    /// Few enough to send between processes.
    pub const COARSE: Grain = Grain { nodes: 4096, part: 512 };
}

/// What can be sent to another process.
pub trait Sendable: Clone + Send + Sync + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Send + Sync + Serialize + DeserializeOwned + 'static> Sendable for T {}

/// Hears of claims, on any of a search's threads.
pub type Listener<C> = Arc<dyn Fn(C) + Send + Sync>;

/// One question of either game.
pub trait Subject: Clone + PartialEq + Send + Sync + 'static {
    /// The game's solver.
    type Solver: Send;
    /// A proved fact about the subject's board, or one that follows from it.
    type Claim: Sendable;
    /// A part of the proof.
    type Job: Sendable + Eq + Hash;
    /// What came of a job.
    type Finding: Sendable;
    /// What an ordinary solve gives.
    type Answer: Serialize + Send;
    /// The game's plan.
    type Plan: Plan<Self>;

    /// A new solver.
    fn solver(limits: Limits) -> Self::Solver;

    /// Has the solver take `known` for true, and tell `listener` of its own costly claims. From then on it may only be
    /// asked about this subject.
    fn brief(&self, solver: &mut Self::Solver, known: &[Self::Claim], listener: Listener<Self::Claim>, grain: Grain);

    /// Works on a job within `limits`, with the table that the solver's last job left. Returns its nodes too.
    fn work(&self, solver: &mut Self::Solver, job: &Self::Job, limits: Limits) -> (Self::Finding, u64);

    /// A plan that starts from `known`, and tells `listener` of the claims that follow from its jobs.
    fn plan(&self, limits: Limits, known: &[Self::Claim], listener: Listener<Self::Claim>) -> Self::Plan;
}

/// Where a plan stands.
pub enum Step<S: Subject> {
    /// It is finished, or was cancelled.
    Answer(S::Answer),
    /// Every job that still matters, the most urgent first.
    Jobs(Vec<S::Job>),
}

/// Cuts a solve into jobs, and cuts again those that come back unfinished.
pub trait Plan<S: Subject>: Send {
    /// Draws the conclusions of what it has heard.
    fn step(&mut self) -> Step<S>;
    /// Takes in what came of a job. One that no longer matters, or is heard twice, does no harm.
    fn hear(&mut self, job: &S::Job, finding: S::Finding, nodes: u64);
    /// What is proved so far.
    fn progress(&self) -> Progress;
}

/// Chooses the claims that a listener hears of.
#[derive(Clone)]
pub(crate) struct Scribe<C> {
    pub(crate) listener: Listener<C>,
    pub(crate) grain: Grain,
    /// Those of the solver's earlier calls.
    pub(crate) earlier_nodes: u64,
}

impl<C> Scribe<C> {
    pub(crate) fn is_costly(&self, nodes: u64, control: &SearchControl) -> bool {
        nodes >= control.limits.threshold(self.grain.nodes, 2)
            && nodes.saturating_mul(self.grain.part) >= self.earlier_nodes + control.nodes()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::Rng;

    pub(crate) fn collecting<C: Send + 'static>() -> (Listener<C>, impl Fn() -> Vec<C>) {
        let claims = Arc::new(Mutex::new(Vec::new()));
        let heard = claims.clone();
        (Arc::new(move |claim| heard.lock().unwrap().push(claim)), move || std::mem::take(&mut *claims.lock().unwrap()))
    }

    /// Runs a plan on three solvers that take jobs in any order, stop early, and report late, twice or never. Now and
    /// then it starts again from its claims. Returns the answer, the claims and the number of jobs.
    pub(crate) fn shared_out<S: Subject>(subject: &S, rng: &mut Rng) -> (S::Answer, Vec<S::Claim>, usize) {
        let (limits, (listener, heard)) = (Limits::default().memory(1 << 20).with_low_thresholds(), collecting());
        let mut solvers = [(); 3].map(|()| S::solver(limits.clone()));
        let (mut plan, mut claims) = (subject.plan(limits.clone(), &[], listener.clone()), Vec::new());
        let mut reports: Vec<(S::Job, S::Finding)> = Vec::new();
        for count in 0.. {
            let step = plan.step();
            claims.extend(heard());
            let jobs = match step {
                Step::Answer(answer) => return (answer, claims, count),
                Step::Jobs(jobs) => jobs,
            };
            let (job, solver) = (&jobs[rng.below(jobs.len().min(3))], &mut solvers[rng.below(3)]);
            subject.brief(solver, &claims[claims.len().saturating_sub(20)..], listener.clone(), Grain::COARSE);
            reports.push((job.clone(), subject.work(solver, job, limits.clone().nodes(1 + rng.below(12) as u64)).0));
            for _ in 0..2 {
                let (job, finding) = &reports[reports.len() - 1 - rng.below(reports.len().min(3))];
                plan.hear(job, finding.clone(), 10);
            }
            if rng.below(20 + count) == 0 {
                plan = subject.plan(limits.clone(), &claims, listener.clone());
            }
        }
        unreachable!()
    }
}
