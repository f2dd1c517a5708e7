//! The public solver. Each call builds an `Engine` over memory that is kept from call to call.

use std::ops::ControlFlow;

use super::analysis::{self, Analysis};
use super::board::Board;
use super::engine::{Engine, Workspace};
use super::question::{Answer, Goal, Outcome, Question};
use super::rules::Move;
use crate::control::SearchControl;
use crate::limits::{Limits, Stats};

/// Solves Mayan, Move the Box and Panel de Pon. Reusing one solver for many boards saves setting up its tables.
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::mayan::{Goal, Level, Solver};
///
/// let level: Level = "2\n0\n0\n0\n1 1 0\n1 0".parse()?;
/// let mut solver = Solver::new(Limits::default());
/// let mut length = |goal| solver.solve(&level.board, level.question().with_goal(goal)).moves().map(<[_]>::len);
/// assert_eq!(length(Goal::Exactly(2)), Some(2), "swapping equal colours uses up a move");
/// assert_eq!(length(Goal::Shortest(None)), Some(1));
/// # Ok::<(), gridsolve::text::ReadError>(())
/// ```
pub struct Solver {
    limits: Limits,
    pub(super) workspace: Workspace,
    pub(super) stats: Stats,
}

impl Solver {
    /// A solver whose every call keeps to `limits`.
    pub fn new(limits: Limits) -> Solver {
        Solver { stats: Stats::new(&limits), limits, workspace: Workspace::default() }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The solution that the question asks for.
    pub fn solve(&mut self, board: &Board, question: Question) -> Outcome {
        self.ask(board, question, |engine| engine.solve(board, question.goal))
    }

    /// The same outcome, with the reason why a board is impossible, and the best solution of a search that is stopped.
    ///
    /// ```
    /// use gridsolve::Limits;
    /// use gridsolve::mayan::{Level, Reason, Solver};
    ///
    /// let level: Level = "ab\nbaa".parse()?;
    /// let answer = Solver::new(Limits::default()).answer(&level.board, level.question());
    /// assert_eq!(answer.reason, Some(Reason::TooFew { colour: 2, blocks: 2 }));
    /// # Ok::<(), gridsolve::text::ReadError>(())
    /// ```
    pub fn answer(&mut self, board: &Board, question: Question) -> Answer {
        self.answer_reporting(board, question, &|_| ())
    }

    /// The same answer. While it seeks [`Goal::Shortest`], it shows `on_best` each solution that is shorter than any
    /// before it, as soon as that is found.
    pub fn answer_reporting(&mut self, board: &Board, question: Question, on_best: &dyn Fn(&[Move])) -> Answer {
        self.ask(board, question, |engine| engine.answer(board, question.goal, on_best))
    }

    /// Whether any solution meets the goal, or `None` if a limit ended the search. Often much quicker than `solve`.
    pub fn is_solvable(&mut self, board: &Board, question: Question) -> Option<bool> {
        self.ask(board, question, |engine| engine.is_solvable(board, question.goal))
    }

    /// The shortest solution, the number of solutions of that length, and which first moves can meet the goal.
    ///
    /// ```
    /// use gridsolve::{Limits, mayan};
    ///
    /// let level: mayan::Level = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse()?;
    /// let analysis = mayan::Solver::new(Limits::default()).analyze(&level.board, level.question());
    /// assert_eq!(analysis.solutions, Some(1));
    /// # Ok::<(), gridsolve::text::ReadError>(())
    /// ```
    pub fn analyze(&mut self, board: &Board, question: Question) -> Analysis {
        self.ask(board, question, |engine| analysis::analyze(engine, board, question.goal))
    }

    /// Shows `visit` the shortest solutions within the question's move count, in order, until it breaks.
    /// Returns `false` if a limit ended the list early.
    pub fn each_shortest(
        &mut self,
        board: &Board,
        question: Question,
        mut visit: impl FnMut(&[Move]) -> ControlFlow<()>,
    ) -> bool {
        self.ask(board, question, |engine| match engine.solve(board, Goal::Shortest(question.goal.moves())) {
            Outcome::Solved { moves } => analysis::list(engine, board, moves.len() as u32, &mut visit).is_ok(),
            Outcome::Unsolvable { .. } => true,
            Outcome::Stopped { .. } => false,
        })
    }

    fn ask<R>(&mut self, board: &Board, question: Question, job: impl FnOnce(&mut Engine) -> R) -> R {
        let control = SearchControl::start(&self.limits);
        let answer = Engine::with(&mut self.workspace, &control, board, question, job);
        control.finish(&mut self.stats);
        answer
    }
}
