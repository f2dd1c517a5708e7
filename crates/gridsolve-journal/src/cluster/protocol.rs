//! What the driver and the workers send each other.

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

/// What a task may use of a worker.
#[derive(Clone, Copy, Debug)]
pub struct Lease {
    /// Names the solves that are released together. It is chosen at random.
    pub session: u64,
    /// Names one driver among those of the session. Two drivers never share a solver, even if their problems are equal:
    /// a Mayan table holds the visits of one driver's jobs, which would hide lines from another's.
    pub solve: u64,
    /// Which of the worker's solvers to use. It has one for each of its threads.
    pub slot: usize,
    /// The bytes that the solver may take.
    pub memory: usize,
}

/// One job of a Stake solve.
pub struct StakeTask<'a> {
    /// One of the jobs that the driver's `step` gave.
    pub job: &'a str,
    /// The claims that it gave with them.
    pub claims: &'a str,
    /// How many nodes the job may take.
    pub nodes: u64,
}

/// What the driver of a Stake solve has for the workers. Each part is JSON of its own, for a [`StakeTask`].
#[derive(Serialize)]
pub(super) struct StakeWork {
    /// Every job that is still needed, the most urgent first.
    pub(super) jobs: Vec<String>,
    pub(super) claims: String,
}

/// A worker's reply to a [`StakeTask`].
#[derive(Serialize, Deserialize)]
pub(super) struct StakeReport {
    pub(super) job: stake::long::Job,
    /// `None` if the job's nodes ran out.
    pub(super) result: Option<stake::long::Claim>,
    pub(super) nodes: u64,
    /// The costly claims that were proved on the way.
    pub(super) claims: Vec<stake::long::Claim>,
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    serde_json::from_str(text).map_err(|error| msg!("journal-bad-message", why = error.to_string()))
}
