//! What the two games' readers share: formats, places in the text, and errors that show them.

mod decode;
mod document;
mod error;
mod kind;
mod line;
mod lines;
mod row;
mod surroundings;

use std::io::Read;

pub use decode::decode;
pub(crate) use document::Document;
pub use error::{Place, ReadError, Warning, printable};
pub use kind::{Expected, Found, Kind, OutOfScope, Remedy};
pub(crate) use line::{Line, Token};
pub(crate) use lines::Lines;
pub(crate) use row::{Row, Spacing};

/// The two ways of writing a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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

/// How one game writes its cases.
pub(crate) trait Grammar {
    type Value;

    const EXPECTED: Expected;

    /// Skips any title above judge data, and names the format. `forced` if the judge's has been asked for.
    fn recognise<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        forced: bool,
    ) -> Result<(Format, Option<Warning>), ReadError>;

    fn read<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Self::Value, Place)>, ReadError>;

    /// Whether the line could be part of the judge's output.
    fn is_answer(line: &Line) -> bool;
}

/// A text of many cases, whose format is decided once.
pub(crate) struct Source<R, G> {
    lines: Lines<R>,
    grammar: G,
    format: Option<Format>,
    started: bool,
    finished: bool,
}

impl<R: Read, G: Grammar> Source<R, G> {
    pub(crate) fn new(input: R, grammar: G, format: Option<Format>) -> Source<R, G> {
        Source { lines: Lines::new(input), grammar, format, started: false, finished: false }
    }

    pub(crate) fn next_case(&mut self) -> Option<Result<Case<G::Value>, ReadError>> {
        if self.finished {
            return None;
        }
        let case = self.read_case().transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        case
    }

    fn read_case(&mut self) -> Result<Option<Case<G::Value>>, ReadError> {
        let (title, output) = if std::mem::replace(&mut self.started, true) {
            (None, self.lines.output_ahead(G::is_answer)?)
        } else {
            (self.start()?, None)
        };
        let (format, mut warnings) = (self.format.unwrap_or(Format::Picture), Vec::from_iter(title));
        match self.grammar.read(&mut self.lines, format, &mut warnings) {
            Ok(read) => {
                warnings.extend(output);
                Ok(read.map(|(value, place)| Case { value, format, place, warnings }))
            }
            Err(error) => Err(output.unwrap_or(error)),
        }
    }

    /// Decides the format, and tells of a title.
    fn start(&mut self) -> Result<Option<Warning>, ReadError> {
        self.lines.peek_data(0)?.ok_or_else(|| self.lines.ended_early(G::EXPECTED))?;
        if self.format == Some(Format::Picture) {
            return Ok(None);
        }
        let (format, title) = self.grammar.recognise(&mut self.lines, self.format.is_some())?;
        self.format.get_or_insert(format);
        Ok(title)
    }
}

/// The one case of a text, for `FromStr`.
pub(crate) fn only<T>(mut cases: impl Iterator<Item = Result<Case<T>, ReadError>>) -> Result<T, ReadError> {
    match (cases.next().transpose()?, cases.next().transpose()?) {
        (Some(first), None) => Ok(first.value),
        (_, Some(second)) => Err(ReadError::of(second.place, Kind::SecondCase)),
        (None, None) => Err(ReadError::of(Place::start(), Kind::NoCase)),
    }
}
