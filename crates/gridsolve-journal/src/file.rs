//! A journal on disk.

use std::fs::File;
use std::io::{BufReader, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};
use gridsolve_api::msg;

use crate::error::JournalError;
use crate::format::{self, Contents, FormatError, OWN_VERSION};

/// Claims that come faster than this are written together.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

/// [`format::read`] for an open file, whose `path` goes into any error.
pub fn read<C>(
    file: &File,
    path: &Path,
    description: Option<&str>,
    parse_claim: impl Fn(&str) -> Option<C>,
) -> Result<Contents<C>, JournalError> {
    let metadata = file.metadata().map_err(|error| JournalError::unreadable(path, &error))?;
    if !metadata.is_file() {
        return Err(JournalError::new(path, None, msg!("journal-not-a-file")));
    }
    format::read(BufReader::new(file), description, parse_claim).map_err(|error| match error {
        FormatError::Io(error) => JournalError::unreadable(path, &error),
        FormatError::AtLine(line, cause) => JournalError::new(path, Some(line), cause),
    })
}

/// The only writer of a journal. It holds the file's lock until it is dropped.
pub struct Appender {
    file: BufWriter<File>,
    last_flush: Instant,
    path: PathBuf,
    description: String,
    /// The version of the file's last section; `None` while the file is empty.
    last_version: Option<String>,
}

impl Appender {
    /// Locks the file and reads its claims. Only then does it cut off a torn line, or write the first heading.
    pub fn open<C>(
        path: &Path,
        description: &str,
        parse_claim: impl Fn(&str) -> Option<C>,
    ) -> Result<(Appender, Vec<C>), JournalError> {
        let unwritable = |error| JournalError::unwritable(path, &error);
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path).map_err(unwritable)?;
        FileExt::try_lock(&file).map_err(|error| match error {
            TryLockError::WouldBlock => JournalError::new(path, None, msg!("journal-in-use")),
            TryLockError::Error(error) => unwritable(error),
        })?;
        let contents = read(&file, path, Some(description), parse_claim)?;
        file.set_len(contents.length).map_err(unwritable)?;
        file.seek(SeekFrom::End(0)).map_err(unwritable)?;
        let mut appender = Appender {
            file: BufWriter::new(file),
            last_flush: Instant::now(),
            path: path.to_owned(),
            description: description.to_owned(),
            last_version: contents.sections.last().map(|section| section.version.clone()),
        };
        if appender.last_version.is_none() {
            appender.start_section(OWN_VERSION)?;
            appender.flush()?;
        }
        Ok((appender, contents.into_claims()))
    }

    /// Appends a claim under the version that proved it.
    pub fn append(&mut self, version: &str, claim: &str) -> Result<(), JournalError> {
        if self.last_version.as_deref() != Some(version) {
            self.start_section(version)?;
        }
        self.write(&format::with_checksum(&self.description, claim))?;
        if self.last_flush.elapsed() < FLUSH_EVERY { Ok(()) } else { self.flush() }
    }

    /// Hands the buffered lines to the system, where they outlive the process.
    pub fn flush(&mut self) -> Result<(), JournalError> {
        self.last_flush = Instant::now();
        self.file.flush().map_err(|error| JournalError::unwritable(&self.path, &error))
    }

    fn start_section(&mut self, version: &str) -> Result<(), JournalError> {
        self.last_version = Some(version.to_owned());
        self.write(&format::heading(version, &self.description))
    }

    fn write(&mut self, lines: &str) -> Result<(), JournalError> {
        self.file.write_all(lines.as_bytes()).map_err(|error| JournalError::unwritable(&self.path, &error))
    }
}
