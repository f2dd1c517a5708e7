//! Beam search: finds some solution quickly, by following only the most promising boards. A failure proves nothing.
//!
//! Read `search` first, and then `worker`. An `evaluator` scores the boards, by a `network` or by a `linear` sum,
//! and `top_k` keeps the best of them.

mod duplicates;
mod evaluator;
mod features;
mod linear;
mod linear_evaluator;
mod network;
mod network_evaluator;
mod parameters;
mod search;
#[cfg(test)]
mod tests;
mod top_k;
#[cfg(feature = "train")]
pub mod train;
mod worker;

pub(super) use parameters::BeamParameters;
pub(super) use search::{Beam, BeamResult};
