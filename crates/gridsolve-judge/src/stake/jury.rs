//! The jury's solver. Only this file sees its outcomes, so only here could a stop be taken for an answer.

use gridsolve::Limits;
use gridsolve::stake::{Board, Outcome, Solver};

use super::position::Answer;
use crate::contest::Stopped;

/// The jury of Stake Your Claim.
pub struct Stake {
    solver: Solver,
}

impl Default for Stake {
    fn default() -> Stake {
        Stake::new(Limits::default())
    }
}

impl Stake {
    /// A jury whose every search keeps to `limits`.
    pub(crate) fn new(limits: Limits) -> Stake {
        Stake { solver: Solver::new(limits) }
    }

    /// The first best move and its margin. The board must not be full.
    pub(crate) fn solve(&mut self, board: &Board) -> Result<Answer, Stopped> {
        match self.solver.solve(board).expect("no input holds a full board") {
            Outcome::Solved { best, margin } => Ok(Answer { cell: best, margin }),
            Outcome::Stopped { .. } => Err(Stopped),
        }
    }

    /// The nodes that all its searches have visited.
    pub(crate) fn nodes(&self) -> u64 {
        self.solver.stats().nodes
    }
}
