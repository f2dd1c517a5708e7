//! Proofs that a board has no solution of any length. Deepening never gives one, since quiet swaps go in circles.
//!
//! Each proof is an `enumerator`: it lists all that a board can turn into, and finds nothing cleared. `reachable` lists
//! the real positions, and `rows` the far fewer states of a relaxed game. `prover` runs the two in turn, on a doubling
//! budget.

mod enumerator;
mod prover;
mod reachable;
mod rows;

pub(super) use enumerator::Enumerator;
pub(super) use prover::{MAX_STAGE, Prover, stage_within, too_few};
pub(super) use reachable::ReachableSet;
