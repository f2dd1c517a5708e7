//! Mayan's part in [long solves](crate::long). It is no part of the stable interface.
//!
//! The [`Coordinator`] hands out one [`Job`] at a time, and an [`Owner`] for each partition runs it. The caller carries
//! the pieces from owner to owner, and the reports back. `engine::bfs` has the method and its proof.

mod coordinator;
mod iteration;
mod owner;
mod problem;
mod profile;
#[cfg(test)]
mod tests;

pub use super::engine::{Claim, Job, Report};
pub use coordinator::Coordinator;
pub use iteration::Capacity;
pub use owner::Owner;
pub use problem::Problem;
