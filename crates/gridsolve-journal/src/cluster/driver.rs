//! The driver's end: a game's coordinator with its journal.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, mpsc};

use gridsolve::long::{FalseResult, Step};
use gridsolve::mayan::long::Capacity;
use gridsolve::{Limits, Progress, mayan, stake};
use gridsolve_api::mayan::Solution;
use gridsolve_api::{Message, json, msg};

use super::protocol::{AnyProblem, StakeReport, StakeWork, decode};
use crate::error::JournalError;
use crate::journal::Journal;
use crate::journaled::Journaled;

/// How many of the latest claims go along with a Stake job. The latest are the ones about positions near it.
const RECENT_CLAIMS: usize = 500;

/// One solve of either game. Its answer, work and reports are in JSON.
pub trait Driver: Send {
    /// Draws the conclusions of the reports so far, and saves the journal. Mayan's work is one job for all owners of a
    /// layer, whose reports must come before the next step. Stake's is `jobs`, with the `claims` to send along.
    fn step(&mut self, capacity: Capacity) -> Result<Step<String, String>, JournalError>;
    /// Takes in workers' reports. No claim is kept from one that has a false result.
    fn on_reports(&mut self, reports: &[String]) -> Result<(), Message>;
    /// What is proved so far.
    fn progress(&self) -> Progress;
    /// The answer of a solve that is given up here.
    fn stopped(&self) -> String;
}

/// Starts a solve, or resumes it from `journal`. `limits` are for the coordinator's own short searches.
pub fn new_driver(
    problem: &AnyProblem,
    limits: Limits,
    journal: Option<&Path>,
) -> Result<Box<dyn Driver>, JournalError> {
    Ok(match problem {
        AnyProblem::Mayan(problem) => Box::new(MayanDriver::new(problem, limits, journal)?),
        AnyProblem::Stake(problem) => Box::new(StakeDriver::new(problem, limits, journal)?),
    })
}

/// The journal, if there is a path for one.
fn open<P: Journaled>(problem: &P, path: Option<&Path>) -> Result<Option<Journal<P>>, JournalError> {
    // A failure to write needs no callback, since every step saves the journal and returns the error.
    path.map(|path| Journal::open(path, problem, |_| ())).transpose()
}

fn take_known<P: Journaled>(journal: &mut Option<Journal<P>>) -> Vec<P::Claim> {
    journal.as_mut().map(|journal| std::mem::take(&mut journal.known)).unwrap_or_default()
}

fn refusal(_: FalseResult) -> Message {
    msg!("journal-false-result")
}

struct MayanDriver {
    problem: mayan::long::Problem,
    coordinator: mayan::long::Coordinator,
    journal: Option<Journal<mayan::long::Problem>>,
}

impl MayanDriver {
    fn new(problem: &mayan::long::Problem, limits: Limits, path: Option<&Path>) -> Result<MayanDriver, JournalError> {
        let mut journal = open(problem, path)?;
        let known = take_known(&mut journal);
        let sink = journal.as_ref().map_or_else(|| Arc::new(drop) as _, Journal::sink);
        let coordinator = mayan::long::Coordinator::new(problem, limits, &known, sink);
        Ok(MayanDriver { problem: *problem, coordinator, journal })
    }

    /// The reply of an ordinary solve that has this answer.
    fn reply(&self, answer: mayan::Answer) -> String {
        let mayan::long::Problem { board, question } = self.problem;
        let level = mayan::Level::new(board, question.rules, None);
        json::to_string(&Solution::new(answer, question.goal, &level, None))
    }
}

impl Driver for MayanDriver {
    fn step(&mut self, capacity: Capacity) -> Result<Step<String, String>, JournalError> {
        let step = self.coordinator.step(capacity);
        self.journal.iter().try_for_each(Journal::save)?;
        Ok(match step {
            Step::Answer(answer) => Step::Answer(self.reply(answer)),
            Step::Work(job) => Step::Work(json::to_string(&job)),
        })
    }

    fn on_reports(&mut self, reports: &[String]) -> Result<(), Message> {
        let reports = reports.iter().map(|report| decode(report)).collect::<Result<_, _>>()?;
        self.coordinator.on_reports(reports).map_err(refusal)
    }

    fn progress(&self) -> Progress {
        self.coordinator.progress()
    }

    fn stopped(&self) -> String {
        self.reply(self.coordinator.stopped())
    }
}

struct StakeDriver {
    coordinator: stake::long::Coordinator,
    journal: Option<Journal<stake::long::Problem>>,
    /// The claims that the coordinator has drawn from results, until `step` records them.
    derived_claims: mpsc::Receiver<stake::long::Claim>,
    /// The latest claims from any source, the oldest first.
    recent_claims: VecDeque<stake::long::Claim>,
}

impl StakeDriver {
    fn new(problem: &stake::long::Problem, limits: Limits, path: Option<&Path>) -> Result<StakeDriver, JournalError> {
        let mut journal = open(problem, path)?;
        let mut known = take_known(&mut journal);
        let (sender, derived_claims) = mpsc::channel();
        let sink = Arc::new(move |claim| {
            // The receiver lives as long as the coordinator does.
            let _ = sender.send(claim);
        });
        let coordinator = stake::long::Coordinator::new(problem, limits, &known, sink);
        let recent_claims = known.split_off(known.len().saturating_sub(RECENT_CLAIMS)).into();
        Ok(StakeDriver { coordinator, journal, derived_claims, recent_claims })
    }

    /// Keeps a claim for later runs, and for the next jobs.
    fn record(&mut self, claim: stake::long::Claim) {
        if let Some(journal) = &self.journal {
            journal.append(&claim);
        }
        if self.recent_claims.len() == RECENT_CLAIMS {
            self.recent_claims.pop_front();
        }
        self.recent_claims.push_back(claim);
    }
}

impl Driver for StakeDriver {
    fn step(&mut self, _: Capacity) -> Result<Step<String, String>, JournalError> {
        let step = self.coordinator.step();
        while let Ok(claim) = self.derived_claims.try_recv() {
            self.record(claim);
        }
        self.journal.iter().try_for_each(Journal::save)?;
        Ok(match step {
            Step::Answer(answer) => Step::Answer(json::to_string(&answer)),
            Step::Work(jobs) => {
                let jobs = jobs.iter().map(json::to_string).collect();
                Step::Work(json::to_string(&StakeWork { jobs, claims: json::to_string(&self.recent_claims) }))
            }
        })
    }

    fn on_reports(&mut self, reports: &[String]) -> Result<(), Message> {
        for report in reports {
            let StakeReport { job, result, nodes, claims } = decode(report)?;
            self.coordinator.on_result(&job, result, nodes).map_err(refusal)?;
            claims.into_iter().for_each(|claim| self.record(claim));
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        self.coordinator.progress()
    }

    fn stopped(&self) -> String {
        json::to_string(&self.coordinator.stopped())
    }
}
