//! What the prover asks of each kind of proof.

use crate::control::{SearchControl, Stopped};
use crate::mayan::question::Reason;

/// A set is under half full just after it has grown, and the stack of unexplored states may hold every state too.
const COPIES_OF_A_STATE: usize = 4;

/// A list of the states that a board can reach, which grows on request.
pub(crate) trait Enumerator {
    /// Goes on from where the last call ended. No call may follow `Cleared`, since the cleared state may be gone.
    fn run(&mut self, budget: Budget, control: &SearchControl) -> Result<Status, Stopped>;
    fn bytes(&self) -> usize;
}

/// How far an enumerator may go over all calls together. Each enumerator defines a step as its own unit of work.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(super) steps: u64,
    pub(super) memory: usize,
}

/// Why a call of [`Enumerator::run`] has ended.
pub(crate) enum Status {
    /// The list is whole, and has no cleared state.
    Proved(Reason),
    /// A cleared state is reachable, so this enumerator will never prove anything.
    Cleared,
    /// The steps are used up, and a larger budget may yet do.
    BudgetExhausted,
    OutOfMemory,
}

pub(super) fn bytes_for<State>(states: usize) -> usize {
    states.saturating_mul(COPIES_OF_A_STATE * size_of::<State>())
}
