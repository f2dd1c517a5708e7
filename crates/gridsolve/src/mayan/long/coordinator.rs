//! Runs the iterations of a distributed solve. Between them the coordinator runs a *local solve*: a short, ordinary
//! solve that knows the refuted iterations, settles what is easy, and proves a board impossible.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use web_time::Instant;

use super::iteration::{Capacity, Iteration};
use super::problem::Problem;
use super::profile::Profile;
use crate::limits::{Limits, Progress};
use crate::long::{ClaimSink, FalseResult, LeastCost, Problem as _, Step};
use crate::mayan::board::Board;
use crate::mayan::engine::{Claim, DepthMode, Job, Report, may_never_end};
use crate::mayan::limits::MAX_MOVES;
use crate::mayan::question::{Answer, Goal, Outcome};
use crate::mayan::rules::Move;
use crate::mayan::solver::Solver;

/// A local solve gets this many nodes, and one more for every `LOCAL_RATIO` that the jobs have taken.
const LOCAL_NODES: u64 = 100_000;
const LOCAL_RATIO: u64 = 128;
/// This replaces `LOCAL_RATIO` while the board may be impossible, since only a local solve can prove that.
const UNSOLVABLE_LOCAL_RATIO: u64 = 2;
/// Progress within an iteration is claimed each time that the nodes have grown by one in this many, so that the number
/// of claims grows only with the logarithm of the time.
const CHECKPOINT_RATIO: u64 = 64;
/// How many of the journal's claims go along with a job. The latest are about the boards where its run ended.
const CLAIMS_PER_JOB: usize = 500;

/// The coordinator of a Mayan solve. Its answer is that of an ordinary solve.
pub struct Coordinator {
    problem: Problem,
    limits: Limits,
    start: Instant,
    /// The claims that the solve started from, the oldest first.
    loaded: Vec<Claim>,
    /// Those, and the ones that it has made.
    known: FxHashSet<Claim>,
    sink: ClaimSink<Claim>,
    iteration: Option<Iteration>,
    /// How many jobs have been handed out.
    jobs: u64,
    /// The nodes at the latest checkpoint.
    checkpoint_nodes: u64,
    /// The shortest solution that a local solve's beams have found.
    best: Option<Vec<Move>>,
    /// No solution has this many moves or fewer.
    none_within: Option<u32>,
    profile: Profile,
}

impl Coordinator {
    /// Starts from `known`, and reports new claims to `sink`. `limits` are for the local solves, which share their time.
    pub fn new(problem: &Problem, limits: Limits, known: &[Claim], sink: ClaimSink<Claim>) -> Coordinator {
        Coordinator {
            problem: *problem,
            limits,
            start: Instant::now(),
            loaded: known.to_vec(),
            known: known.iter().cloned().collect(),
            sink,
            iteration: None,
            jobs: 0,
            checkpoint_nodes: 0,
            best: None,
            none_within: None,
            profile: Profile::new(),
        }
    }

    /// Gives the answer or the next job. That job's reports must come before the next step.
    pub fn step(&mut self, capacity: Capacity) -> Step<Answer, Job> {
        loop {
            let Some(mut iteration) = self.iteration.take() else {
                match self.start_iteration() {
                    Some(answer) => return Step::Answer(answer),
                    None => continue,
                }
            };
            if let Some(mut job) = iteration.next_job(self.jobs, capacity, &mut self.profile, &self.limits) {
                self.iteration = Some(iteration);
                self.jobs += 1;
                if self.profile.nodes() > self.checkpoint_nodes + self.checkpoint_nodes / CHECKPOINT_RATIO {
                    self.checkpoint(job.moves, &job.start);
                }
                let about_children = self.loaded.iter().rev().filter(|claim| claim.moves == job.depth() - 1);
                job.claims = about_children.take(self.limits.threshold(CLAIMS_PER_JOB, 10)).cloned().collect();
                return Step::Work(job);
            }
            match iteration.solution {
                Some(moves) => {
                    self.checkpoint(iteration.moves, &moves);
                    return Step::Answer(Outcome::Solved { moves }.into());
                }
                None => self.record(self.claim(&self.problem.board, iteration.moves)),
            }
        }
    }

    /// Takes in the reports of all owners on the latest job.
    ///
    /// # Panics
    ///
    /// If no job is waiting for them.
    pub fn on_reports(&mut self, reports: Vec<Report>) -> Result<(), FalseResult> {
        let iteration = self.iteration.as_mut().expect("a job has been handed out");
        for solution in reports.iter().filter_map(|report| report.solution.as_ref()) {
            self.problem.check_solution(solution, iteration.moves)?;
        }
        iteration.on_reports(reports, &mut self.profile);
        Ok(())
    }

    /// What is proved so far.
    pub fn progress(&self) -> Progress {
        let best = self.best.as_ref().map(|best| best.len() as u32);
        Progress { nodes: self.profile.nodes(), none_within: self.none_within, best, ..Progress::default() }
    }

    /// The answer of a solve that is given up here.
    pub fn stopped(&self) -> Answer {
        let outcome = Outcome::Stopped { none_within: self.none_within.unwrap_or(0) };
        Answer { best: self.best.clone(), ..outcome.into() }
    }

    fn mode(&self) -> DepthMode {
        DepthMode::of(self.problem.question.goal)
    }

    fn claim(&self, board: &Board, moves: u32) -> Claim {
        Claim { columns: board.columns(), moves, is_exact: self.mode() == DepthMode::Exactly }
    }

    fn record(&mut self, claim: Claim) {
        if self.known.insert(claim.clone()) {
            (self.sink)(claim);
        }
    }

    /// Claims that the iteration of `moves` has no solution before `line`: at each of its moves, the earlier ones fail.
    fn checkpoint(&mut self, moves: u32, line: &[Move]) {
        self.checkpoint_nodes = self.profile.nodes();
        let mut board = self.problem.board;
        for (&played, depth) in line.iter().zip((0..moves).rev()) {
            let earlier = board.moves(self.problem.question.rules).into_iter().filter(|&other| other < played);
            let refuted: Vec<Board> = earlier.filter_map(|other| self.problem.replay(&board, other).ok()).collect();
            refuted.iter().for_each(|child| self.record(self.claim(child, depth)));
            let Ok(next) = self.problem.replay(&board, played) else { return };
            board = next;
        }
    }

    /// An ordinary solve with a limit of `nodes`. The root's claims let it pass the refuted iterations at once.
    fn solve_locally(&self, nodes: Option<u64>) -> Answer {
        let Problem { board, question } = self.problem;
        let columns = board.columns();
        let refuted: Vec<Claim> = self.known.iter().filter(|claim| claim.columns == columns).cloned().collect();
        let time_left = self.limits.time.map(|limit| limit.saturating_sub(self.start.elapsed()));
        let mut solver = Solver::new(self.limits.clone().nodes(nodes).time(time_left));
        self.problem.load_claims(&mut solver, &refuted, Arc::new(drop), LeastCost::COARSE);
        solver.answer(&board, question)
    }

    /// Starts the next iteration, or gives the answer. With none to start, as for `Any`, it solves to the end here.
    fn start_iteration(&mut self) -> Option<Answer> {
        let board = self.problem.board;
        let goal = self.problem.question.goal;
        let may_be_unsolvable = matches!(goal, Goal::Shortest(_)) && may_never_end(goal) && self.best.is_none();
        let ratio = if may_be_unsolvable { UNSOLVABLE_LOCAL_RATIO } else { LOCAL_RATIO };
        let answer = self.solve_locally(Some(self.limits.threshold(LOCAL_NODES, 1) + self.profile.nodes() / ratio));
        let none_within = match answer.outcome {
            Outcome::Stopped { none_within } => none_within,
            // The local solve's own limit may have cut the proof of impossibility short.
            Outcome::Unsolvable { impossible: false } => return Some(self.solve_locally(None)),
            _ => return Some(answer),
        };
        self.best = self.best.take().into_iter().chain(answer.best).min_by_key(Vec::len);
        let mut depths = match goal {
            Goal::Exactly(moves) | Goal::AtMost(moves) => moves..moves.min(MAX_MOVES) + 1,
            Goal::Shortest(_) => none_within + 1..goal.searchable().unwrap_or(MAX_MOVES) + 1,
            Goal::Any(_) => 0..0,
        };
        // Only refuted depths are passed over, as `DepthMode::Shortest` requires.
        let Some(moves) = depths.find(|&moves| !self.known.contains(&self.claim(&board, moves))) else {
            return Some(self.solve_locally(None));
        };
        assert!(moves > 0 && !board.is_cleared(), "a solve that needs no move is never stopped");
        self.none_within = Some(if self.mode() == DepthMode::Shortest { moves - 1 } else { none_within });
        self.iteration = Some(Iteration::new(self.problem, moves));
        None
    }
}
