//! What the driver and the workers send each other.

use std::time::Duration;

use gridsolve::long::{ClaimOf, Coordinator};
use gridsolve::{mayan, stake};
use gridsolve_api::{Message, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A problem of either game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyProblem {
    /// A Mayan board with its question.
    Mayan(mayan::long::Problem),
    /// A Stake board that is not full.
    Stake(stake::long::Problem),
}

/// Some jobs of one problem, for one thread of a worker.
pub struct Task<'a> {
    /// Jobs that the driver's `step` gave, to be run in this order.
    pub jobs: &'a [String],
    /// What the driver's `recent_claims` gave.
    pub claims: &'a str,
    /// How long each job may run. No job but the first is started once half of this has passed.
    pub time_slice: Duration,
    /// The bytes for the thread's table.
    pub memory: usize,
}

/// A worker's reply to a task.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Report<C: Coordinator> {
    /// The jobs that were started, each with its result and its nodes.
    pub(super) results: Vec<(C::Job, C::JobResult, u64)>,
    /// The costly claims that were proved on the way.
    pub(super) claims: Vec<ClaimOf<C>>,
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    serde_json::from_str(text).map_err(|error| msg!("journal-bad-message", why = error.to_string()))
}
