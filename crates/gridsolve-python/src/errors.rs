//! The library's errors as the package's exceptions.

use std::sync::OnceLock;

use gridsolve_api::{Code, Language, Message};
use pyo3::prelude::*;

pyo3::import_exception!(gridsolve._errors, Error);
pyo3::import_exception!(gridsolve._errors, InputError);
pyo3::import_exception!(gridsolve._errors, IllegalMoveError);
pyo3::import_exception!(gridsolve._errors, JournalError);
pyo3::import_exception!(gridsolve._errors, ParseError);

/// The language of the package's messages. The command chooses its own.
pub static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub fn of_request(gridsolve_api::Error { code, message, .. }: gridsolve_api::Error) -> PyErr {
    match code {
        Code::IllegalMove => IllegalMoveError::new_err(message.text(language())),
        Code::Stopped | Code::NoneFound | Code::Failed => Error::new_err(message.text(language())),
        _ => InputError::new_err(message.text(language())),
    }
}

pub fn of_move(why: impl Into<Message>) -> PyErr {
    of_request(gridsolve_api::Error::new(Code::IllegalMove, why))
}

pub fn of_journal(error: gridsolve_journal::JournalError) -> PyErr {
    JournalError::new_err((error.message.text(language()), error.line))
}

pub fn of_argument(error: impl ToString) -> PyErr {
    InputError::new_err(error.to_string())
}
