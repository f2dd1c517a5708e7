//! A Mayan solve that can be resumed from its claims.

use crate::limits::Limits;
use crate::long::{self, ClaimReporter, ClaimSink, LeastCost};
use crate::mayan::board::Board;
use crate::mayan::engine::{Claim, ClaimStore};
use crate::mayan::question::Question;
use crate::mayan::solver::Solver;

/// A board, and what is asked of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// The board.
    pub board: Board,
    /// The question.
    pub question: Question,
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
