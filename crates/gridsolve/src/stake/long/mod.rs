//! Stake's part in [long solves](crate::long). It is no part of the stable interface.

mod coordinator;
mod job_tree;
mod problem;
mod split;
#[cfg(test)]
mod tests;

pub use super::claims::Claim;
pub use coordinator::Coordinator;
pub use problem::{Job, Problem};
