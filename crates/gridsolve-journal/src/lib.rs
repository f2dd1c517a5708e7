//! The file in which a long solve keeps its costly claims, as `docs/long-solves.md` describes it.
//!
//! This crate is the programs' own part and has no stable Rust interface.

mod file;
mod lines;
mod mayan;
mod stake;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridsolve::long::{ClaimSink, LeastCost, Problem};
use gridsolve_api::{Message, msg};

use file::Appender;

/// A subject whose claims can be written as lines.
pub trait Journaled: Problem {
    /// How fine its claims must be to make up for the table that a later run lacks.
    const LEAST_COST: LeastCost;

    /// All that its claims depend on.
    fn describe(&self) -> String;
    /// A claim as one line.
    fn write(&self, claim: &Self::Claim) -> String;
    /// The claim of such a line.
    fn read(&self, line: &str) -> Option<Self::Claim>;
}

/// Why a journal cannot be used.
#[derive(Clone, Debug)]
pub struct JournalError {
    /// What to tell a person, with the file's name.
    pub message: Message,
    /// The line at fault, from 1.
    pub line: Option<usize>,
}

impl JournalError {
    fn new(path: &Path, line: Option<usize>, problem: Message) -> JournalError {
        let name = gridsolve::text::printable(&path.to_string_lossy());
        let place = line.map_or_else(|| name.clone(), |line| format!("{name}:{line}:1"));
        JournalError { message: msg!("journal-error", place, problem), line }
    }
}

impl fmt::Display for JournalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for JournalError {}

struct Writer {
    /// Gone after a failure, and once the journal is closed.
    appender: Option<Appender>,
    failure: Option<JournalError>,
    on_failure: fn(&JournalError),
}

impl Writer {
    fn attempt(&mut self, write: impl FnOnce(&mut Appender) -> Result<(), JournalError>) {
        if let Some(Err(error)) = self.appender.as_mut().map(write) {
            (self.on_failure)(&error);
            (self.appender, self.failure) = (None, Some(error));
        }
    }
}

fn locked(writer: &Mutex<Writer>) -> MutexGuard<'_, Writer> {
    writer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An open journal, which no other process can write until this is dropped.
pub struct Journal<S: Problem> {
    /// The claims that it held.
    pub known: Vec<S::Claim>,
    subject: S,
    writer: Arc<Mutex<Writer>>,
}

impl<S: Journaled> Journal<S> {
    /// Opens the subject's journal, or starts one. A file that it refuses is left as it is. The first write that fails
    /// later goes to `on_failure`, and is the last.
    pub fn open(path: &Path, subject: &S, on_failure: fn(&JournalError)) -> Result<Journal<S>, JournalError> {
        let (appender, known) = Appender::open(path, &subject.describe(), |line| subject.read(line))?;
        let writer = Writer { appender: Some(appender), failure: None, on_failure };
        Ok(Journal { known, subject: subject.clone(), writer: Arc::new(Mutex::new(writer)) })
    }

    /// Appends the claims that it hears of.
    pub fn listener(&self) -> ClaimSink<S::Claim> {
        let (subject, writer) = (self.subject.clone(), self.writer.clone());
        Arc::new(move |claim| {
            let line = subject.write(&claim);
            locked(&writer).attempt(|appender| appender.append(&line));
        })
    }

    /// Hands the latest claims to the system. Fails if any claim could not be written.
    pub fn save(&self) -> Result<(), JournalError> {
        let mut writer = locked(&self.writer);
        writer.attempt(Appender::flush);
        writer.failure.clone().map_or(Ok(()), Err)
    }
}

impl<S: Problem> Drop for Journal<S> {
    /// A search may hold its listener for a while yet.
    fn drop(&mut self) {
        locked(&self.writer).appender = None;
    }
}

/// Adds the claims of the journals `from` to the journal `into`, and counts the new ones. All must be of one subject.
pub fn join(into: &Path, from: &[PathBuf]) -> Result<usize, JournalError> {
    let (mut subject, mut claims) = (None, Vec::new());
    let is_target =
        |path: &Path| path.canonicalize().is_ok_and(|path| into.canonicalize().is_ok_and(|into| into == path));
    for path in from.iter().filter(|path| !is_target(path)) {
        claims.extend(file::read(path, &mut subject)?);
    }
    let Some(subject) = subject else { return Ok(0) };
    let (mut appender, known) = Appender::open(into, &subject, |line| Some(line.to_owned()))?;
    let mut known: std::collections::HashSet<String> = known.into_iter().collect();
    claims.retain(|claim| known.insert(claim.clone()));
    claims.iter().try_for_each(|claim| appender.append(claim))?;
    appender.flush()?;
    Ok(claims.len())
}
