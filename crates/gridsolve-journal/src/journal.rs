//! The journal of a running solve.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridsolve::long::{ClaimSink, Problem};

use crate::error::JournalError;
use crate::file::Appender;
use crate::format::OWN_VERSION;
use crate::journaled::Journaled;

/// An open journal, which no other process can write until this is dropped.
pub struct Journal<P: Problem> {
    /// The claims that the file held when it was opened.
    pub known: Vec<P::Claim>,
    problem: P,
    writer: Arc<Mutex<Writer>>,
}

impl<P: Journaled> Journal<P> {
    /// Opens the problem's journal, or starts one. A file that it refuses is left as it is. The first write that fails
    /// later is reported to `on_failure`, and no other is tried.
    pub fn open(path: &Path, problem: &P, on_failure: fn(&JournalError)) -> Result<Journal<P>, JournalError> {
        let (appender, known) = Appender::open(path, &problem.description(), |line| problem.parse_claim(line))?;
        let writer = Writer { appender: Some(appender), failure: None, on_failure };
        Ok(Journal { known, problem: problem.clone(), writer: Arc::new(Mutex::new(writer)) })
    }

    /// Appends a claim. A failure shows in [`Journal::save`].
    pub fn append(&self, claim: &P::Claim) {
        append(&self.writer, &self.problem.format_claim(claim));
    }

    /// A sink that appends its claims to the file.
    pub fn sink(&self) -> ClaimSink<P::Claim> {
        let problem = self.problem.clone();
        let writer = self.writer.clone();
        Arc::new(move |claim| append(&writer, &problem.format_claim(&claim)))
    }

    /// Hands the latest claims to the system. Fails if any claim could not be written.
    pub fn save(&self) -> Result<(), JournalError> {
        let mut writer = lock(&self.writer);
        writer.attempt(Appender::flush);
        writer.failure.clone().map_or(Ok(()), Err)
    }
}

impl<P: Problem> Drop for Journal<P> {
    /// Closes the file at once, though a search may still hold a sink.
    fn drop(&mut self) {
        lock(&self.writer).appender = None;
    }
}

/// The state that a journal shares with its sinks. A sink cannot return an error, so the error is kept here.
struct Writer {
    /// The open file; `None` after a failure, and once the journal is dropped.
    appender: Option<Appender>,
    failure: Option<JournalError>,
    on_failure: fn(&JournalError),
}

impl Writer {
    fn attempt(&mut self, write: impl FnOnce(&mut Appender) -> Result<(), JournalError>) {
        if let Some(Err(error)) = self.appender.as_mut().map(write) {
            (self.on_failure)(&error);
            self.appender = None;
            self.failure = Some(error);
        }
    }
}

fn append(writer: &Mutex<Writer>, claim: &str) {
    lock(writer).attempt(|appender| appender.append(OWN_VERSION, claim));
}

fn lock(writer: &Mutex<Writer>) -> MutexGuard<'_, Writer> {
    writer.lock().unwrap_or_else(PoisonError::into_inner)
}
