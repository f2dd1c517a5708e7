//! Monte Carlo tree search (MCTS), which estimates margins where there is no proof. `tree.rs` has the four steps of an
//! iteration, `playout.rs` the random games, and `run.rs` the limits and the threads.
//!
//! Estimates only choose what to play or to try. Their arithmetic is whole numbers, and the operations on `f32` that
//! round alike everywhere (no logarithm, no fused multiply), so a fixed amount of work gives one move on any machine.

mod playout;
mod run;
mod tree;

pub(crate) use run::Mcts;
pub(crate) use tree::MoveStats;
