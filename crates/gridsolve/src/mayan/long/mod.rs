//! Mayan's part in [long solves](crate::long). It is no part of the stable interface.

mod coordinator;
mod problem;
#[cfg(test)]
mod tests;

pub use super::engine::{Claim, PrefixResult};
pub use coordinator::{Coordinator, Job};
pub use problem::Problem;
