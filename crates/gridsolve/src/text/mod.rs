//! What the two games' readers share: formats, places in the text, and errors that show them.

mod error;
mod line;
mod lines;
mod row;

use std::io::Read;

pub use error::{Place, ReadError, Warning, printable};
pub(crate) use line::{Line, Token};
pub(crate) use lines::Lines;
pub(crate) use row::{Row, Spacing};

/// The two ways of writing a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The contest's own input format.
    Judge,
    /// Rows of cells, for people.
    Picture,
}

/// One level or position, as a reader found it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case<T> {
    /// What was read.
    pub value: T,
    /// The format of its text.
    pub format: Format,
    /// Where it starts.
    pub place: Place,
    /// What the reader passed over or had to decide on the way.
    pub warnings: Vec<Warning>,
}

/// A text of many cases, whose format is decided once.
pub(crate) struct Source<R> {
    lines: Lines<R>,
    format: Option<Format>,
    started: bool,
    finished: bool,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R, format: Option<Format>) -> Source<R> {
        Source { lines: Lines::new(input), format, started: false, finished: false }
    }

    /// `recognise` skips any title and names the format; it is told whether the judge's has been asked for.
    pub(crate) fn next_case<T>(
        &mut self,
        expected: &str,
        recognise: impl FnOnce(&mut Lines<R>, bool) -> Result<(Format, Option<Warning>), ReadError>,
        read: impl FnOnce(&mut Lines<R>, Format, &mut Vec<Warning>) -> Result<Option<(T, Place)>, ReadError>,
    ) -> Option<Result<Case<T>, ReadError>> {
        if self.finished {
            return None;
        }
        let attempt = || {
            let mut warnings = Vec::new();
            if !std::mem::replace(&mut self.started, true) {
                self.lines.peek_data(0)?.ok_or_else(|| self.lines.ended_early(expected))?;
                if self.format != Some(Format::Picture) {
                    let (format, title) = recognise(&mut self.lines, self.format.is_some())?;
                    self.format.get_or_insert(format);
                    warnings.extend(title);
                }
            }
            let format = self.format.unwrap_or(Format::Picture);
            Ok(read(&mut self.lines, format, &mut warnings)?.map(|(value, place)| Case {
                value,
                format,
                place,
                warnings,
            }))
        };
        let case = attempt().transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        case
    }
}

/// The one case of a text, for `FromStr`.
pub(crate) fn only<T>(mut cases: impl Iterator<Item = Result<Case<T>, ReadError>>) -> Result<T, ReadError> {
    match (cases.next().transpose()?, cases.next().transpose()?) {
        (Some(first), None) => Ok(first.value),
        (_, Some(second)) => Err(ReadError::new(second.place, "expected one case, but a second starts here")),
        (None, None) => Err(ReadError::new(Place::start(), "expected one case, found none")),
    }
}
