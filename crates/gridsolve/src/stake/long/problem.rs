//! The board of a long solve, and the jobs that its proof is split into.

use serde::{Deserialize, Serialize};

use crate::control::SearchControl;
use crate::limits::Limits;
use crate::long::{self, ClaimReporter, ClaimSink, LeastCost};
use crate::stake::board::Board;
use crate::stake::claims::{Claim, ClaimStore};
use crate::stake::geometry::{Position, size};
use crate::stake::prover::Prover;
use crate::stake::solver::Solver;
use crate::stake::table::{Frame, Memory};

/// A board that is not full, whose margin and first best move are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem(pub Board);

/// One null-window search: can the mover reach `target`, in a position that follows from the problem's?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Job {
    /// The mover's stones, and the other player's.
    pub(super) stones: [u128; 2],
    pub(super) target: i32,
}

impl Job {
    pub(super) fn new(position: &Position, target: i32) -> Job {
        Job { stones: [position.mine, position.theirs], target }
    }

    /// The job that `claim` answers.
    pub(super) fn of_claim(claim: &Claim) -> Job {
        Job { stones: claim.stones, target: claim.target }
    }
}

impl Problem {
    pub(super) fn position(&self, [mine, theirs]: [u128; 2]) -> Position {
        Position { mine, theirs, ..self.0.position() }
    }

    /// Runs `work` with the table that the solver's last job left, if that was of this problem. A board with
    /// too many empty cells for one frame starts with an empty table, since the frame of the last job is lost.
    pub(super) fn prove<R>(
        &self,
        solver: &mut Solver,
        control: &SearchControl,
        work: impl FnOnce(&mut Prover) -> R,
    ) -> R {
        let root = self.0.position();
        solver.job_table.take_if(|(owner, _)| *owner != root);
        let (_, table_memory) = solver.job_table.get_or_insert_with(|| (root, Memory::default()));
        if size(root.empty()) as usize <= Frame::MAX_CELLS {
            table_memory.keep_tables();
        }
        let answer = Prover::with(table_memory, control, solver.claims.as_ref(), &root, work);
        control.finish(&mut solver.stats);
        answer
    }

    /// Whether a claim passes the checks that need no search. Its carrier and its move must be empty cells, and its
    /// winner must win when given the whole carrier and no other cell.
    pub(super) fn is_plausible(&self, claim: &Claim) -> bool {
        let position = self.position(claim.stones);
        let empty = position.empty();
        let movers_share = if claim.reached { claim.carrier } else { empty & !claim.carrier };
        (claim.carrier | claim.best_move) & !empty == 0
            && (position.margin_with(movers_share) >= claim.target) == claim.reached
    }
}

impl long::Problem for Problem {
    type Solver = Solver;
    type Claim = Claim;

    fn solver(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    fn load_claims(&self, solver: &mut Solver, known: &[Claim], sink: ClaimSink<Claim>, least_cost: LeastCost) {
        let root = self.0.position();
        let reporter = ClaimReporter { sink, least_cost, earlier_nodes: solver.stats.nodes };
        let mut store = match solver.claims.take() {
            Some(store) if store.root == root => ClaimStore { reporter, ..store },
            _ => ClaimStore::new(root, reporter),
        };
        known.iter().for_each(|&claim| store.insert(claim));
        solver.claims = Some(store);
    }
}
