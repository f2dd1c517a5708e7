//! Why a request was not answered.

use std::{fmt, io};

use gridsolve::text::Remedy;
use serde::Serialize;

use crate::wording::Message;

/// The class of an error, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Code {
    /// The request is malformed, or asks for the impossible.
    BadRequest,
    /// The start is no board.
    BadBoard,
    /// A text could not be read.
    BadText,
    /// A move cannot be played.
    IllegalMove,
    /// A full Stake board has no move to find.
    FullBoard,
    /// A Mayan start has floating blocks.
    Floating,
    /// A Mayan start has a run.
    Run,
    /// A Stake start does not tell whose turn it is.
    Counts,
    /// The request is past a limit on size.
    TooLarge,
    /// A limit ended a generator.
    Stopped,
    /// A generator gave up.
    NoneFound,
    /// There is no such route.
    NotFound,
    /// The route is not asked in this way.
    WrongMethod,
    /// The request comes from another site.
    Forbidden,
    /// There is no room for another search.
    Busy,
    /// The program itself went wrong.
    Failed,
}

/// Why a request was not answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Its class.
    pub code: Code,
    /// What to tell a person.
    pub message: Message,
    /// The cells at fault, as `(x, y)`.
    pub cells: Vec<(usize, usize)>,
    /// The way of reading that may mend a text.
    pub remedy: Option<Remedy>,
}

impl Error {
    /// An error that points at no cell.
    pub fn new(code: Code, message: impl Into<Message>) -> Error {
        Error { code, message: message.into(), cells: Vec::new(), remedy: None }
    }

    /// The error for the move at `index`, which counts from 0.
    pub(crate) fn illegal_move(index: usize, why: impl Into<Message>) -> Error {
        Error::new(Code::IllegalMove, crate::msg!("request-illegal-move", number = index + 1, why = why.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<Error> for io::Error {
    fn from(error: Error) -> io::Error {
        io::Error::other(error)
    }
}
