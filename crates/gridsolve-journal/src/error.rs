//! The error of a journal that cannot be used.

use std::path::Path;
use std::{fmt, io};

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};

/// Why a journal cannot be used.
#[derive(Clone, Debug)]
pub struct JournalError {
    /// What to tell a person, with the file's name.
    pub message: Message,
    /// The line at fault, from 1.
    pub line: Option<usize>,
}

impl JournalError {
    pub(crate) fn new(path: &Path, line: Option<usize>, cause: Message) -> JournalError {
        let name = printable(&path.to_string_lossy());
        let place = match line {
            Some(line) => format!("{name}:{line}:1"),
            None => name,
        };
        JournalError { message: msg!("journal-error", place, cause), line }
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> JournalError {
        JournalError::new(path, None, msg!("journal-unreadable", why = Message::from(error)))
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> JournalError {
        JournalError::new(path, None, msg!("journal-unwritable", why = Message::from(error)))
    }
}

impl fmt::Display for JournalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for JournalError {}
