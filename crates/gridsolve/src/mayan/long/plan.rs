//! Cuts each round of the search into branches. Between rounds an ordinary search, which knows the refuted ones, has a
//! short turn: it settles what is easy, and proves a board impossible.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Branch, Claim, Finding, Problem};
use crate::long::{self, ClaimSink, FalseResult, LeastCost, Problem as _, Step};
use crate::mayan::engine::{DOUBT_FROM, Length};
use crate::mayan::{Answer, Board, Goal, MAX_MOVES, Move, Outcome, Solver};
use crate::{Limits, Progress};

/// A short turn has this many nodes, and this share of those of all jobs. The share is large while only a turn's proof might end
/// the solve.
const TURN_NODES: u64 = 100_000;
const TURN_SHARE: u64 = 128;
const TURN_SHARE_IN_DOUBT: u64 = 2;
/// A branch that took fewer nodes is not worth a claim.
const LEAST_COST: u64 = 50_000;

enum State {
    Open,
    /// Once all before it are. A branch that has forked stands behind its forks in this state.
    Refuted {
        is_costly: bool,
    },
    Solved(Vec<Move>),
}

struct Stretch {
    branch: Branch,
    board: Board,
    state: State,
}

/// The plan of a Mayan solve.
pub struct Coordinator {
    problem: Problem,
    limits: Limits,
    known: FxHashSet<Claim>,
    sink: ClaimSink<Claim>,
    /// What is left of the present round, in move order.
    round: VecDeque<Stretch>,
    /// The rounds may never end, and no turn has found a solution.
    is_in_doubt: bool,
    progress: Progress,
}

impl Coordinator {
    fn claim(&self, board: &Board, moves: u32) -> Claim {
        Claim { columns: board.columns(), moves, is_exact: self.problem.length() == Length::Exactly }
    }

    fn is_refuted(&self, board: &Board, moves: u32) -> bool {
        self.known.contains(&self.claim(board, moves))
    }

    /// Whether `moves` belong to the branch, and clear the board when they are replayed.
    fn is_solution(&self, branch: &Branch, moves: &[Move]) -> bool {
        let Problem { board, question } = self.problem;
        let length_fits = match self.problem.length() {
            Length::AtMost => moves.len() <= branch.moves as usize,
            Length::Exactly | Length::Least => moves.len() == branch.moves as usize,
        };
        let end = moves.iter().try_fold(board, |board, &played| board.play(played, question.rules));
        length_fits && moves.starts_with(&branch.prefix) && end.is_ok_and(|end| end.is_cleared())
    }

    fn search_here(&self, nodes: Option<u64>) -> Answer {
        let (Problem { board, question }, mut solver) = (self.problem, Solver::new(self.limits.clone().nodes(nodes)));
        let columns = board.columns();
        let rounds: Vec<Claim> = self.known.iter().filter(|claim| claim.columns == columns).cloned().collect();
        self.problem.load_claims(&mut solver, &rounds, Arc::new(drop), LeastCost::COARSE);
        solver.answer(&board, question)
    }

    /// Starts the next round, or else gives the answer.
    fn start_round(&mut self) -> Option<Answer> {
        let (board, goal) = (self.problem.board, self.problem.question.goal);
        let share = if self.is_in_doubt { TURN_SHARE_IN_DOUBT } else { TURN_SHARE };
        let answer = self.search_here(Some(self.limits.threshold(TURN_NODES + self.progress.nodes / share, 1)));
        self.is_in_doubt &= answer.best.is_none();
        let Outcome::Stopped { none_within } = answer.outcome else { return Some(answer) };
        let rounds = match goal {
            Goal::Exactly(moves) | Goal::AtMost(moves) => moves..moves.min(MAX_MOVES) + 1,
            Goal::Shortest(_) => none_within + 1..goal.searchable().unwrap_or(MAX_MOVES) + 1,
            Goal::Any(_) => 0..0,
        };
        let Some(moves) = rounds.into_iter().find(|&moves| !self.is_refuted(&board, moves)) else {
            return Some(self.search_here(None));
        };
        self.progress.none_within = Some(if self.problem.length() == Length::Least { moves - 1 } else { none_within });
        self.round.push_back(Stretch { branch: Branch { moves, prefix: Vec::new() }, board, state: State::Open });
        None
    }

    fn fork(&self, Stretch { branch, board, .. }: &Stretch, played: Move) -> Option<Stretch> {
        let board = board.play(played, self.problem.question.rules).ok()?;
        let branch = Branch { moves: branch.moves, prefix: [&branch.prefix[..], &[played]].concat() };
        (!self.is_refuted(&board, branch.left())).then_some(Stretch { branch, board, state: State::Open })
    }
}

impl Branch {
    fn left(&self) -> u32 {
        self.moves - self.prefix.len() as u32
    }
}

impl long::Coordinator for Coordinator {
    type Problem = Problem;
    type Job = Branch;
    type JobResult = Finding;
    type Answer = Answer;

    fn new(&problem: &Problem, limits: Limits, known: &[Claim], sink: ClaimSink<Claim>) -> Coordinator {
        let known = known.iter().cloned().collect();
        let is_in_doubt =
            matches!(problem.question.goal, Goal::Shortest(most) if most.is_none_or(|most| most >= DOUBT_FROM));
        Coordinator { problem, limits, known, sink, round: VecDeque::new(), is_in_doubt, progress: Progress::default() }
    }

    fn step(&mut self) -> Step<Answer, Branch> {
        loop {
            match self.round.front() {
                None => {
                    if let Some(answer) = self.start_round() {
                        return Step::Answer(answer);
                    }
                }
                Some(Stretch { state: State::Solved(moves), .. }) => {
                    return Step::Answer(Outcome::Solved { moves: moves.clone() }.into());
                }
                Some(Stretch { state: State::Refuted { is_costly }, branch, board }) => {
                    if *is_costly || branch.prefix.is_empty() {
                        let claim = self.claim(board, branch.left());
                        self.known.insert(claim.clone());
                        (self.sink)(claim);
                    }
                    self.round.pop_front();
                }
                Some(Stretch { state: State::Open, .. }) => {
                    let open = self.round.iter().filter(|stretch| matches!(stretch.state, State::Open));
                    return Step::Jobs(open.map(|stretch| stretch.branch.clone()).collect());
                }
            }
        }
    }

    fn on_result(&mut self, branch: &Branch, finding: Finding, nodes: u64) -> Result<(), FalseResult> {
        self.progress.nodes += nodes;
        let is_it = |stretch: &Stretch| stretch.branch == *branch && matches!(stretch.state, State::Open);
        let Some(place) = self.round.iter().position(is_it) else { return Ok(()) };
        match finding {
            Finding::Solved(moves) if !self.is_solution(branch, &moves) => return Err(FalseResult),
            Finding::Solved(moves) => {
                self.round.truncate(place + 1);
                self.round[place].state = State::Solved(moves);
            }
            Finding::Refuted => {
                self.round[place].state = State::Refuted { is_costly: nodes >= self.limits.threshold(LEAST_COST, 0) };
            }
            Finding::Forks(moves) => {
                let forks: Vec<_> =
                    moves.into_iter().filter_map(|played| self.fork(&self.round[place], played)).collect();
                self.round[place].state = State::Refuted { is_costly: true };
                forks.into_iter().rev().for_each(|fork| self.round.insert(place, fork));
            }
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn run_job(problem: &Problem, solver: &mut Solver, job: &Branch, limits: Limits) -> (Finding, u64) {
        problem.run_job(solver, job, limits)
    }
}
