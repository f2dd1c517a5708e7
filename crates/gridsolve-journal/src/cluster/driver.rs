//! The driver's end: a game's coordinator with its journal.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, mpsc};

use gridsolve::long::{ClaimOf, ClaimSink, Coordinator, FalseResult, Step};
use gridsolve::{Limits, Progress, mayan, stake};
use gridsolve_api::{Message, json, msg};

use super::protocol::{AnyProblem, Report, decode};
use crate::error::JournalError;
use crate::journal::Journal;
use crate::journaled::Journaled;

/// How many of the latest claims go along with a task. The latest are the ones about boards near its jobs.
const RECENT_CLAIMS: usize = 500;

/// One solve of either game. Its answer, jobs, claims and reports are in JSON.
pub trait Driver: Send {
    /// Draws the conclusions of the reports so far, and saves the journal.
    fn step(&mut self) -> Result<Step<String, String>, JournalError>;
    /// Takes in a worker's report. No claim is kept from one that has a false result.
    fn on_report(&mut self, report: &str) -> Result<(), Message>;
    /// The claims to send with the next task.
    fn recent_claims(&self) -> String;
    /// What is proved so far.
    fn progress(&self) -> Progress;
}

/// Starts a solve, or resumes it from `journal`. `limits` are for the coordinator's own short searches.
pub fn new_driver(
    problem: &AnyProblem,
    limits: Limits,
    journal: Option<&Path>,
) -> Result<Box<dyn Driver>, JournalError> {
    Ok(match problem {
        AnyProblem::Mayan(problem) => Box::new(GameDriver::<mayan::long::Coordinator>::new(problem, limits, journal)?),
        AnyProblem::Stake(problem) => Box::new(GameDriver::<stake::long::Coordinator>::new(problem, limits, journal)?),
    })
}

struct GameDriver<C: Coordinator> {
    coordinator: C,
    journal: Option<Journal<C::Problem>>,
    /// The claims that the coordinator has drawn from results, until `step` records them.
    derived_claims: mpsc::Receiver<ClaimOf<C>>,
    /// The latest claims from any source, the oldest first.
    recent_claims: VecDeque<ClaimOf<C>>,
}

impl<C: Coordinator<Problem: Journaled>> GameDriver<C> {
    fn new(problem: &C::Problem, limits: Limits, journal: Option<&Path>) -> Result<GameDriver<C>, JournalError> {
        // A failure to write needs no callback, since every step saves the journal and returns the error.
        let mut journal = journal.map(|path| Journal::open(path, problem, |_| ())).transpose()?;
        let mut known = journal.as_mut().map(|journal| std::mem::take(&mut journal.known)).unwrap_or_default();
        let (sender, derived_claims) = mpsc::channel();
        let sink: ClaimSink<_> = Arc::new(move |claim| drop(sender.send(claim)));
        let coordinator = C::new(problem, limits, &known, sink);
        let recent_claims = known.split_off(known.len().saturating_sub(RECENT_CLAIMS)).into();
        Ok(GameDriver { coordinator, journal, derived_claims, recent_claims })
    }

    /// Keeps a claim for later runs, and for the next tasks.
    fn record(&mut self, claim: ClaimOf<C>) {
        if let Some(journal) = &self.journal {
            journal.append(&claim);
        }
        if self.recent_claims.len() == RECENT_CLAIMS {
            self.recent_claims.pop_front();
        }
        self.recent_claims.push_back(claim);
    }
}

impl<C: Coordinator<Problem: Journaled>> Driver for GameDriver<C> {
    fn step(&mut self) -> Result<Step<String, String>, JournalError> {
        let step = self.coordinator.step();
        while let Ok(claim) = self.derived_claims.try_recv() {
            self.record(claim);
        }
        if let Some(journal) = &self.journal {
            journal.save()?;
        }
        Ok(match step {
            Step::Answer(answer) => Step::Answer(json::to_string(&answer)),
            Step::Jobs(jobs) => Step::Jobs(jobs.iter().map(json::to_string).collect()),
        })
    }

    fn on_report(&mut self, report: &str) -> Result<(), Message> {
        let report: Report<C> = decode(report)?;
        for (job, result, nodes) in report.results {
            self.coordinator.on_result(&job, result, nodes).map_err(|FalseResult| msg!("journal-false-result"))?;
        }
        for claim in report.claims {
            self.record(claim);
        }
        Ok(())
    }

    fn recent_claims(&self) -> String {
        json::to_string(&self.recent_claims)
    }

    fn progress(&self) -> Progress {
        self.coordinator.progress()
    }
}
