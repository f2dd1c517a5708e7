//! Proofs that a board has no solution of any length. Deepening never gives one, since quiet swaps go in circles.
//!
//! An `enumerator` lists all that a board can turn into. If none of it is cleared, that is the proof. `reachable` lists
//! the real positions, and `rows` the far fewer states of a relaxed game. `prover` runs the two in turn.

mod enumerator;
mod prover;
mod reachable;
mod rows;

pub(super) use enumerator::Enumerator;
pub(super) use prover::{MAX_STAGE, Prover, stage_within, too_few};
pub(super) use reachable::ReachableSet;
