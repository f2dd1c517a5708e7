//! Solves that outlive a process or a machine. Only gridsolve's own programs use this module, so it is not stable.
//!
//! Transposition tables are too large to save, so a search reports its costly *claims*: proved facts that each stand
//! alone. A later search that loads them skips their proofs. [`Problem`] is all that such a checkpoint needs. A
//! *coordinator*, of which each game has its own, also splits one solve into jobs for other processes.

use std::sync::Arc;

use crate::control::SearchControl;
use crate::limits::Limits;

/// What a proof must have cost for its claim to be reported. `one_in` makes the number of claims grow only with the
/// logarithm of the time.
#[derive(Clone, Copy)]
pub struct LeastCost {
    /// The proof took at least this many nodes.
    pub nodes: u64,
    /// The proof took at least one in this many of all the solver's nodes so far.
    pub one_in: u64,
}

impl LeastCost {
    /// Leaves few enough claims to send between processes.
    pub const COARSE: LeastCost = LeastCost { nodes: 4096, one_in: 512 };
}

/// Receives claims as they are proved, on any of a search's threads.
pub type ClaimSink<C> = Arc<dyn Fn(C) + Send + Sync>;

/// One board of either game with what is asked of it, whose solve can be resumed from its claims.
pub trait Problem: Clone + PartialEq + Send + Sync + 'static {
    /// The game's solver.
    type Solver: Send + 'static;
    /// A proved fact about the problem's board, or about a board that play can reach from it.
    type Claim: Clone + Send + Sync + 'static;

    /// A new solver.
    fn solver(limits: Limits) -> Self::Solver;

    /// Makes the solver trust `known`, and report its own costly claims to `sink`. Claims hold only under their
    /// problem's rules, so from then on the solver must be asked about this problem alone.
    fn load_claims(
        &self,
        solver: &mut Self::Solver,
        known: &[Self::Claim],
        sink: ClaimSink<Self::Claim>,
        least_cost: LeastCost,
    );
}

/// Where a coordinator stands.
pub enum Step<A, W> {
    /// The solve is finished, or was cancelled.
    Answer(A),
    /// The workers have this to do.
    Work(W),
}

/// A job's result failed the coordinator's check. An example is a Mayan solution that does not clear the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseResult;

/// A search's claim sink, with the test of which claims go to it.
#[derive(Clone)]
pub(crate) struct ClaimReporter<C> {
    pub(crate) sink: ClaimSink<C>,
    pub(crate) least_cost: LeastCost,
    /// The nodes of the solver's earlier calls, which count towards the total for `LeastCost::one_in`.
    pub(crate) earlier_nodes: u64,
}

impl<C> ClaimReporter<C> {
    /// Whether a proof that took `nodes` is worth a claim.
    pub(crate) fn is_costly(&self, nodes: u64, control: &SearchControl) -> bool {
        nodes >= control.limits.threshold(self.least_cost.nodes, 2)
            && nodes.saturating_mul(self.least_cost.one_in) >= self.earlier_nodes + control.nodes()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::sync::Mutex;

    use super::*;

    /// A sink, and a function that takes out the claims that it has received.
    pub(crate) fn collecting<C: Send + 'static>() -> (ClaimSink<C>, impl Fn() -> Vec<C>) {
        let claims = Arc::new(Mutex::new(Vec::new()));
        let received = claims.clone();
        let sink = Arc::new(move |claim| received.lock().unwrap().push(claim));
        (sink, move || std::mem::take(&mut *claims.lock().unwrap()))
    }
}
