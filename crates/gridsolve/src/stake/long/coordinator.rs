//! Hands out the jobs of a distributed solve, and checks what comes back.

use std::sync::Arc;

use super::job_tree::JobTree;
use super::problem::{Job, Problem};
use crate::control::SearchControl;
use crate::limits::{Limits, Progress};
use crate::long::{ClaimSink, FalseResult, LeastCost, Problem as _, Step};
use crate::stake::claims::Claim;
use crate::stake::geometry::sampling::guess_margin;
use crate::stake::outcome::Outcome;
use crate::stake::prover::{Bounds, Prover};
use crate::stake::solver::Solver;

/// A job that took fewer nodes is not worth a claim.
const LEAST_JOB_NODES: u64 = 10_000;

/// Splits a Stake solve into jobs, and splits again those that come back unfinished. Its answer is that of an ordinary
/// solve, whatever the order in which the jobs end.
pub struct Coordinator {
    problem: Problem,
    /// The solver for the local solves: the short searches that the job tree runs before it sends a job away.
    solver: Solver,
    /// The first target. It is the same in each step, so that each walk finds the results of the last.
    guess: i32,
    tree: JobTree,
    /// What the latest step has proved of the margin.
    bounds: Bounds,
    /// The nodes of all jobs so far.
    nodes: u64,
}

impl Coordinator {
    /// Starts from `known`, and reports to `sink` the claims that follow from the jobs' results. `limits` are for the
    /// local solves.
    pub fn new(&problem: &Problem, limits: Limits, known: &[Claim], sink: ClaimSink<Claim>) -> Coordinator {
        let mut solver = Solver::new(limits);
        problem.load_claims(&mut solver, known, Arc::new(drop), LeastCost::COARSE);
        let guess = guess_margin(&problem.0.position());
        Coordinator {
            problem,
            solver,
            guess,
            tree: JobTree::new(known, sink),
            bounds: Bounds::of(&problem.0.position()),
            nodes: 0,
        }
    }

    /// Works out from the results so far either the answer or every job that is still needed, the most urgent first.
    pub fn step(&mut self) -> Step<Outcome, Vec<Job>> {
        let root = self.problem.0.position();
        let limits = self.solver.limits.clone();
        let mut bounds = Bounds::of(&root);
        let walk = |prover: &mut Prover| self.tree.walk(prover, &root, &mut bounds, self.guess);
        let best = self.problem.prove(&mut self.solver, &SearchControl::start(&limits), walk);
        self.bounds = bounds;
        match best {
            Ok(Some(best)) => Step::Answer(Outcome::Solved { best: root.shape.cell(best), margin: bounds.low }),
            Ok(None) => Step::Work(self.tree.wanted_jobs()),
            Err(_) => Step::Answer(self.stopped()),
        }
    }

    /// Takes in a job's result, which is `None` if the job was stopped. One that is not needed any more, or that comes
    /// twice, does no harm.
    pub fn on_result(&mut self, job: &Job, result: Option<Claim>, nodes: u64) -> Result<(), FalseResult> {
        self.nodes += nodes;
        let Some(claim) = result else {
            self.tree.split(*job, &self.problem.position(job.stones));
            return Ok(());
        };
        // Checking a proof would take its search again, but a claim must answer its job, be plausible, and contradict
        // no earlier result.
        let earlier = self.tree.verdict(job);
        if Job::of_claim(&claim) != *job || !self.problem.is_plausible(&claim) || earlier == Some(!claim.reached) {
            return Err(FalseResult);
        }
        self.tree.settle(*job, claim.proof());
        if earlier.is_none() && nodes >= self.solver.limits.threshold(LEAST_JOB_NODES, 0) {
            (self.tree.sink)(claim);
        }
        Ok(())
    }

    /// What is proved so far.
    pub fn progress(&self) -> Progress {
        Progress { nodes: self.nodes, margins: Some((self.bounds.low, self.bounds.high)), ..Progress::default() }
    }

    /// The answer of a solve that is given up here.
    pub fn stopped(&self) -> Outcome {
        let guess = self.problem.0.position().shape.cell(self.bounds.reaching_low.trailing_zeros() as usize);
        Outcome::Stopped { guess, at_least: self.bounds.low, at_most: self.bounds.high }
    }

    /// Runs a job on a worker within `limits`, and returns its result and its nodes. It reuses the table that `solver`
    /// last filled for the same problem.
    pub fn run_job(problem: &Problem, solver: &mut Solver, job: &Job, limits: Limits) -> (Option<Claim>, u64) {
        let control = SearchControl::start(&limits);
        let proof = problem.prove(solver, &control, |prover| prover.reaches(&problem.position(job.stones), job.target));
        (proof.ok().map(|proof| Claim::new(job.stones, job.target, proof)), control.nodes())
    }
}
