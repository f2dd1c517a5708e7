//! Splits each iteration into jobs by their first moves. Between iterations the coordinator runs a *local solve*: a
//! short, ordinary solve that knows the refuted iterations, settles what is easy, and proves a board impossible.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::control::SearchControl;
use crate::limits::{Limits, Progress};
use crate::long::{self, ClaimSink, FalseResult, LeastCost, Problem as _, Step};
use crate::mayan::board::Board;
use crate::mayan::engine::{Claim, DepthMode, PrefixResult, may_never_end};
use crate::mayan::limits::MAX_MOVES;
use crate::mayan::question::{Answer, Goal, Outcome};
use crate::mayan::rules::Move;
use crate::mayan::solver::Solver;

/// A local solve gets this many nodes, and one more for every `LOCAL_RATIO` that the jobs have taken.
const LOCAL_NODES: u64 = 100_000;
const LOCAL_RATIO: u64 = 128;
/// This replaces `LOCAL_RATIO` while the board may be impossible, since only a local solve can prove that.
const UNSOLVABLE_LOCAL_RATIO: u64 = 2;
/// A job that took fewer nodes is not worth a claim.
const MIN_CLAIM_NODES: u64 = 50_000;

/// The part of the iteration of depth `moves` whose lines start with `prefix`. It leaves out what an earlier job
/// covers in another order, so its refutation is a claim only once all earlier jobs are refuted too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Job {
    moves: u32,
    prefix: Vec<Move>,
}

impl Job {
    /// The moves that are left after the prefix.
    fn depth(&self) -> u32 {
        self.moves - self.prefix.len() as u32
    }
}

enum State {
    Open,
    /// The job counts as refuted once all before it are. A split job gets this state too, queued after its parts.
    Refuted {
        is_costly: bool,
    },
    Solved(Vec<Move>),
}

struct Entry {
    job: Job,
    /// The board after the job's prefix.
    board: Board,
    state: State,
}

impl Entry {
    fn is_open(&self) -> bool {
        matches!(self.state, State::Open)
    }
}

/// The coordinator of a Mayan solve.
pub struct Coordinator {
    problem: Problem,
    limits: Limits,
    known: FxHashSet<Claim>,
    sink: ClaimSink<Claim>,
    /// What is left of the current iteration, in move order.
    iteration: VecDeque<Entry>,
    /// Whether the iterations may never end, and no local solve has found a solution.
    may_be_unsolvable: bool,
    progress: Progress,
}

impl Coordinator {
    fn mode(&self) -> DepthMode {
        DepthMode::of(self.problem.question.goal)
    }

    fn claim(&self, board: &Board, moves: u32) -> Claim {
        Claim { columns: board.columns(), moves, is_exact: self.mode() == DepthMode::Exactly }
    }

    fn is_refuted(&self, board: &Board, moves: u32) -> bool {
        self.known.contains(&self.claim(board, moves))
    }

    /// The board after a move that a worker names, if the question allows that move.
    fn replay(&self, board: &Board, played: Move) -> Result<Board, FalseResult> {
        let question = self.problem.question;
        let child = board.play(played, question.rules).map_err(|_| FalseResult)?;
        let is_allowed = !board.is_cleared() && (question.equal_swaps || child != *board);
        if is_allowed { Ok(child) } else { Err(FalseResult) }
    }

    /// Checks that `moves` belong to the job, and clear the board when they are replayed.
    fn check_solution(&self, job: &Job, moves: &[Move]) -> Result<(), FalseResult> {
        let end = moves.iter().try_fold(self.problem.board, |board, &played| self.replay(&board, played))?;
        let length_fits = match self.mode() {
            DepthMode::AtMost => moves.len() <= job.moves as usize,
            DepthMode::Exactly | DepthMode::Shortest => moves.len() == job.moves as usize,
        };
        if length_fits && moves.starts_with(&job.prefix) && end.is_cleared() { Ok(()) } else { Err(FalseResult) }
    }

    /// The jobs that go on from `entry` with one of `moves`, less those that are known to be refuted.
    fn split(&self, entry: &Entry, moves: &[Move]) -> Result<Vec<Entry>, FalseResult> {
        let mut parts = Vec::new();
        for &played in moves {
            let depth = entry.job.depth().checked_sub(1).ok_or(FalseResult)?;
            let board = self.replay(&entry.board, played)?;
            if !self.is_refuted(&board, depth) {
                let job = Job { moves: entry.job.moves, prefix: [&entry.job.prefix[..], &[played]].concat() };
                parts.push(Entry { job, board, state: State::Open });
            }
        }
        Ok(parts)
    }

    /// An ordinary solve with a limit of `nodes`. The root's claims let it pass the refuted iterations at once.
    fn solve_locally(&self, nodes: Option<u64>) -> Answer {
        let Problem { board, question } = self.problem;
        let columns = board.columns();
        let refuted: Vec<Claim> = self.known.iter().filter(|claim| claim.columns == columns).cloned().collect();
        let mut solver = Solver::new(self.limits.clone().nodes(nodes));
        self.problem.load_claims(&mut solver, &refuted, Arc::new(drop), LeastCost::COARSE);
        solver.answer(&board, question)
    }

    /// Starts the next iteration, or gives the answer. With none to start, as for `Any`, it solves to the end here.
    fn start_iteration(&mut self) -> Option<Answer> {
        let Problem { board, question } = self.problem;
        let ratio = if self.may_be_unsolvable { UNSOLVABLE_LOCAL_RATIO } else { LOCAL_RATIO };
        let answer = self.solve_locally(Some(self.limits.threshold(LOCAL_NODES + self.progress.nodes / ratio, 1)));
        self.may_be_unsolvable &= answer.best.is_none();
        let none_within = match answer.outcome {
            Outcome::Stopped { none_within } => none_within,
            // The local solve's own limit may have cut the proof of impossibility short.
            Outcome::Unsolvable { impossible: false } => return Some(self.solve_locally(None)),
            _ => return Some(answer),
        };
        let mut depths = match question.goal {
            Goal::Exactly(moves) | Goal::AtMost(moves) => moves..moves.min(MAX_MOVES) + 1,
            Goal::Shortest(_) => none_within + 1..question.goal.searchable().unwrap_or(MAX_MOVES) + 1,
            Goal::Any(_) => 0..0,
        };
        // Only refuted depths are passed over, as `DepthMode::Shortest` requires.
        let Some(moves) = depths.find(|&moves| !self.is_refuted(&board, moves)) else {
            return Some(self.solve_locally(None));
        };
        self.progress.none_within = Some(if self.mode() == DepthMode::Shortest { moves - 1 } else { none_within });
        self.iteration.push_back(Entry { job: Job { moves, prefix: Vec::new() }, board, state: State::Open });
        None
    }
}

impl long::Coordinator for Coordinator {
    type Problem = Problem;
    type Job = Job;
    type JobResult = PrefixResult;
    type Answer = Answer;

    fn new(&problem: &Problem, limits: Limits, known: &[Claim], sink: ClaimSink<Claim>) -> Coordinator {
        let goal = problem.question.goal;
        Coordinator {
            problem,
            limits,
            known: known.iter().cloned().collect(),
            sink,
            iteration: VecDeque::new(),
            may_be_unsolvable: matches!(goal, Goal::Shortest(_)) && may_never_end(goal),
            progress: Progress::default(),
        }
    }

    fn step(&mut self) -> Step<Answer, Job> {
        loop {
            let Some(Entry { job, board, state }) = self.iteration.front() else {
                match self.start_iteration() {
                    Some(answer) => return Step::Answer(answer),
                    None => continue,
                }
            };
            match state {
                State::Solved(moves) => return Step::Answer(Outcome::Solved { moves: moves.clone() }.into()),
                State::Refuted { is_costly } => {
                    if *is_costly || job.prefix.is_empty() {
                        let claim = self.claim(board, job.depth());
                        self.known.insert(claim.clone());
                        (self.sink)(claim);
                    }
                    self.iteration.pop_front();
                }
                State::Open => {
                    let open = self.iteration.iter().filter(|entry| entry.is_open());
                    return Step::Jobs(open.map(|entry| entry.job.clone()).collect());
                }
            }
        }
    }

    fn on_result(&mut self, job: &Job, result: PrefixResult, nodes: u64) -> Result<(), FalseResult> {
        self.progress.nodes += nodes;
        let Some(at) = self.iteration.iter().position(|entry| entry.job == *job && entry.is_open()) else {
            return Ok(());
        };
        match result {
            PrefixResult::Solved(moves) => {
                self.check_solution(job, &moves)?;
                self.iteration.truncate(at + 1);
                self.iteration[at].state = State::Solved(moves);
            }
            PrefixResult::Refuted => {
                let is_costly = nodes >= self.limits.threshold(MIN_CLAIM_NODES, 0);
                self.iteration[at].state = State::Refuted { is_costly };
            }
            PrefixResult::Split(moves) => {
                let parts = self.split(&self.iteration[at], &moves)?;
                self.iteration[at].state = State::Refuted { is_costly: true };
                for part in parts.into_iter().rev() {
                    self.iteration.insert(at, part);
                }
            }
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn run_job(problem: &Problem, solver: &mut Solver, job: &Job, limits: Limits) -> (PrefixResult, u64) {
        let control = SearchControl::start(&limits);
        let result = solver.workspace.search_prefix(&control, &problem.board, problem.question, job.moves, &job.prefix);
        control.finish(&mut solver.stats);
        (result, control.nodes())
    }
}
