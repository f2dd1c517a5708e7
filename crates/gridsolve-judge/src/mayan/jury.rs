//! The jury's solver. Only this file sees its outcomes, so only here could a stop be taken for an answer.

use gridsolve::Limits;
use gridsolve::mayan::{Board, Outcome, Question, Solver};

use super::column_bound::ColumnBound;
use super::puzzle::{Answer, Puzzle};
use crate::contest::Stopped;

/// The jury of Mayan.
pub struct Mayan {
    solver: Solver,
    pub(super) column_bound: ColumnBound,
}

impl Default for Mayan {
    fn default() -> Mayan {
        Mayan::new(Limits::default())
    }
}

impl Mayan {
    /// A jury whose every search keeps to `limits`.
    pub(crate) fn new(limits: Limits) -> Mayan {
        Mayan { solver: Solver::new(limits), column_bound: ColumnBound::default() }
    }

    pub(crate) fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        match self.solver.solve(&puzzle.board, puzzle.question()) {
            Outcome::Solved { moves } => Ok(Answer::Solution(moves)),
            Outcome::Unsolvable { .. } => Ok(Answer::Unsolvable),
            Outcome::Stopped { .. } => Err(Stopped),
        }
    }

    /// Whether it is proved that nothing meets the question. A search that is stopped proves nothing.
    pub(super) fn refutes(&mut self, board: &Board, question: Question) -> bool {
        self.solver.is_solvable(board, question) == Some(false)
    }

    /// The nodes that all its searches have visited.
    pub(crate) fn nodes(&self) -> u64 {
        self.solver.stats().nodes
    }
}
