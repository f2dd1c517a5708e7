//! A journal on disk.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};
use gridsolve_api::{Message, msg};

use crate::JournalError;
use crate::lines::{self, Contents, Fault};

/// Claims that come faster than this are written together.
const WRITE_EVERY: Duration = Duration::from_millis(20);

/// The only writer of a journal.
pub struct Appender {
    file: BufWriter<File>,
    flushed: Instant,
    path: PathBuf,
    subject: String,
}

fn unreadable(path: &Path, error: &io::Error) -> JournalError {
    JournalError::new(path, None, msg!("journal-unreadable", why = Message::from(error)))
}

fn unwritable(path: &Path, error: &io::Error) -> JournalError {
    JournalError::new(path, None, msg!("journal-unwritable", why = Message::from(error)))
}

fn contents<C>(
    (file, path): (&File, &Path),
    subject: &mut Option<String>,
    claim_of: impl Fn(&str) -> Option<C>,
) -> Result<Contents<C>, JournalError> {
    if !file.metadata().map_err(|error| unreadable(path, &error))?.is_file() {
        return Err(JournalError::new(path, None, msg!("journal-not-a-file")));
    }
    lines::read(BufReader::new(file), subject, claim_of).map_err(|fault| match fault {
        Fault::Unreadable(error) => unreadable(path, &error),
        Fault::AtLine(line, problem) => JournalError::new(path, Some(line), problem),
    })
}

/// The claims of a journal, as text.
pub fn read(path: &Path, subject: &mut Option<String>) -> Result<Vec<String>, JournalError> {
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    Ok(contents((&file, path), subject, |line| Some(line.to_owned()))?.claims)
}

impl Appender {
    /// Locks the file and reads its claims. Only then does it cut off a torn line, or write the heading.
    pub fn open<C>(
        path: &Path,
        subject: &str,
        claim_of: impl Fn(&str) -> Option<C>,
    ) -> Result<(Appender, Vec<C>), JournalError> {
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let mut file = opened.map_err(|error| unwritable(path, &error))?;
        FileExt::try_lock(&file).map_err(|error| match error {
            TryLockError::WouldBlock => JournalError::new(path, None, msg!("journal-in-use")),
            TryLockError::Error(error) => unwritable(path, &error),
        })?;
        let Contents { claims, length } = contents((&file, path), &mut Some(subject.to_owned()), claim_of)?;
        let heading = if length == 0 { lines::heading(subject) } else { String::new() };
        let ready = file.set_len(length).and_then(|()| file.seek(SeekFrom::End(0)));
        ready.and_then(|_| file.write_all(heading.as_bytes())).map_err(|error| unwritable(path, &error))?;
        let (file, flushed) = (BufWriter::new(file), Instant::now());
        Ok((Appender { file, flushed, path: path.to_owned(), subject: subject.to_owned() }, claims))
    }

    pub fn append(&mut self, claim: &str) -> Result<(), JournalError> {
        let line = lines::sealed(&self.subject, claim);
        self.file.write_all(line.as_bytes()).map_err(|error| unwritable(&self.path, &error))?;
        if self.flushed.elapsed() < WRITE_EVERY { Ok(()) } else { self.flush() }
    }

    /// What the system has been handed outlives the process.
    pub fn flush(&mut self) -> Result<(), JournalError> {
        self.flushed = Instant::now();
        self.file.flush().map_err(|error| unwritable(&self.path, &error))
    }
}
