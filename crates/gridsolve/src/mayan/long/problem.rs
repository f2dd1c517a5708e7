//! A Mayan solve that can be resumed from its claims.

use std::ops::Range;

use crate::limits::Limits;
use crate::long::{self, ClaimReporter, ClaimSink, FalseResult, LeastCost};
use crate::mayan::board::Board;
use crate::mayan::engine::{Claim, ClaimStore, Job, Layout};
use crate::mayan::question::{Goal, Question};
use crate::mayan::rules::Move;
use crate::mayan::solver::Solver;

/// A board, and what is asked of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// The board.
    pub board: Board,
    /// The question.
    pub question: Question,
}

impl Problem {
    /// Where the job's chunk lies in a piece of its layer. Only these bytes need to be sent to the piece's owner.
    pub fn chunk(&self, job: &Job, piece: &[u8]) -> Range<usize> {
        self.layout(job.ply).chunk(piece, job)
    }

    pub(super) fn layout(&self, ply: u32) -> Layout {
        Layout::new(&self.board, self.question.rules, ply)
    }

    /// The board after a move that a worker names, if the question allows that move.
    pub(super) fn replay(&self, board: &Board, played: Move) -> Result<Board, FalseResult> {
        let child = board.play(played, self.question.rules).map_err(|_| FalseResult)?;
        let is_allowed = !board.is_cleared() && (self.question.equal_swaps || child != *board);
        if is_allowed { Ok(child) } else { Err(FalseResult) }
    }

    /// Checks that `line` belongs to the iteration of `moves`, and clears the board when it is replayed.
    pub(super) fn check_solution(&self, line: &[Move], moves: u32) -> Result<(), FalseResult> {
        let end = line.iter().try_fold(self.board, |board, &played| self.replay(&board, played))?;
        let length = line.len() as u32;
        let length_fits = length == moves || length < moves && matches!(self.question.goal, Goal::AtMost(_));
        if length_fits && end.is_cleared() { Ok(()) } else { Err(FalseResult) }
    }
}

impl long::Problem for Problem {
    type Solver = Solver;
    type Claim = Claim;

    fn solver(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    /// The solver panics if it is then asked under other rules.
    fn load_claims(&self, solver: &mut Solver, known: &[Claim], sink: ClaimSink<Claim>, least_cost: LeastCost) {
        let reporter = ClaimReporter { sink, least_cost, earlier_nodes: solver.stats.nodes };
        solver.workspace.claims = Some(ClaimStore::new(self.question, known, reporter));
    }
}
