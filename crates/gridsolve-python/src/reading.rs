//! What the two games' readers share.

use gridsolve::text::{Case, Format, Kind, ReadError};
use gridsolve_api::reading::{self, FrontEnd};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::errors::{self, ParseError};

/// The boards of a text up to its first error, and that error.
pub type Boards<B> = (Vec<B>, Option<PyErr>);

pub fn format(name: Option<&str>) -> PyResult<Option<Format>> {
    serde_json::from_value(name.into()).map_err(errors::of_argument)
}

fn worded(error: &ReadError, source: &str) -> String {
    reading::show(error, source, FrontEnd::CommandLine).text(errors::language())
}

fn exception(error: &ReadError, source: &str) -> PyErr {
    ParseError::new_err((worded(error, source), error.place().line(), error.place().column()))
}

fn accepted<T>(py: Python, case: Result<Case<T>, ReadError>, source: &str) -> PyResult<T> {
    let case = case.map_err(|error| exception(&error, source))?;
    for warning in &case.warnings {
        py.import("warnings")?.call_method1("warn", (worded(warning, source), py.get_type::<PyUserWarning>()))?;
    }
    Ok(case.value)
}

pub fn all<T, B: From<T>>(
    py: Python,
    reader: impl Iterator<Item = Result<Case<T>, ReadError>>,
    source: &str,
) -> Boards<B> {
    let mut boards = Vec::new();
    for case in reader {
        match accepted(py, case, source) {
            Ok(value) => boards.push(value.into()),
            Err(error) => return (boards, Some(error)),
        }
    }
    (boards, None)
}

/// The one case of a text.
pub fn only<T>(py: Python, mut reader: impl Iterator<Item = Result<Case<T>, ReadError>>) -> PyResult<T> {
    const SOURCE: &str = "<text>";
    let nothing = || ParseError::new_err((gridsolve_api::Message::from(&Kind::NoCase).text(errors::language()), 1, 1));
    let first = accepted(py, reader.next().ok_or_else(nothing)?, SOURCE)?;
    match reader.next() {
        None => Ok(first),
        Some(Ok(second)) => Err(exception(&ReadError::of(second.place, Kind::SecondCase), SOURCE)),
        Some(Err(error)) => Err(exception(&error, SOURCE)),
    }
}
