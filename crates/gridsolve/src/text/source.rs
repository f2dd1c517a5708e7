//! The loop that reads a text case by case, for either game.

use std::io::Read;

use super::case::{Case, Format};
use super::decode::Decoder;
use super::error::{Place, ReadError, Warning};
use super::kind::{Expected, Kind};
use super::line::Line;
use super::lines::{LineReader, Lines};

/// How one game writes its cases.
pub(crate) trait Grammar {
    type Value;

    /// What an empty text is said to lack.
    const EXPECTED: Expected;

    /// Skips any title above judge data, and names the format of what follows.
    fn recognise(&self, lines: &mut Lines, warnings: &mut Vec<Warning>) -> Result<Format, ReadError>;

    /// The next case and where it starts, or `None` at the end of the text.
    fn read(
        &mut self,
        lines: &mut Lines,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Self::Value, Place)>, ReadError>;

    /// Whether the line could be part of the judge's output.
    fn is_answer(line: &Line) -> bool;
}

enum Progress {
    /// Nothing has been read. The format is the one that the caller named.
    Starting(Option<Format>),
    Reading(Format),
    Finished,
}

/// A text of many cases, whose format is decided once.
pub(crate) struct Source<R, G> {
    lines: LineReader<Decoder<R>>,
    grammar: G,
    progress: Progress,
}

impl<R: Read, G: Grammar> Source<R, G> {
    pub(crate) fn new(input: R, grammar: G, format: Option<Format>) -> Source<R, G> {
        Source { lines: LineReader::new(input), grammar, progress: Progress::Starting(format) }
    }

    /// The next case. An error is the last item.
    pub(crate) fn next_case(&mut self) -> Option<Result<Case<G::Value>, ReadError>> {
        let case = match self.progress {
            Progress::Starting(format) => first_case(&mut self.grammar, &mut self.lines, format),
            Progress::Reading(format) => later_case(&mut self.grammar, &mut self.lines, format),
            Progress::Finished => return None,
        };
        self.progress = match &case {
            Ok(Some(case)) => Progress::Reading(case.format),
            _ => Progress::Finished,
        };
        case.transpose()
    }
}

type NextCase<G> = Result<Option<Case<<G as Grammar>::Value>>, ReadError>;

fn first_case<G: Grammar>(grammar: &mut G, lines: &mut Lines, named: Option<Format>) -> NextCase<G> {
    lines.peek_data(0)?.ok_or_else(|| lines.ended_early(G::EXPECTED))?;
    let mut warnings = Vec::new();
    let format = match named {
        Some(Format::Picture) => Format::Picture,
        _ => named.unwrap_or(grammar.recognise(lines, &mut warnings)?),
    };
    let read = grammar.read(lines, format, &mut warnings)?;
    Ok(read.map(|(value, place)| Case { value, format, place, warnings }))
}

fn later_case<G: Grammar>(grammar: &mut G, lines: &mut Lines, format: Format) -> NextCase<G> {
    // A sample's output explains a failure to read it better than the grammar's own error does.
    let output = lines.output_ahead(G::is_answer)?;
    let mut warnings = Vec::from_iter(output.clone());
    let read = grammar.read(lines, format, &mut warnings).map_err(|error| output.unwrap_or(error))?;
    Ok(read.map(|(value, place)| Case { value, format, place, warnings }))
}

/// The one case of a text, for `FromStr`.
pub(crate) fn only<T>(mut cases: impl Iterator<Item = Result<Case<T>, ReadError>>) -> Result<T, ReadError> {
    let first = cases.next().ok_or_else(|| ReadError::of(Place::start(), Kind::NoCase))??;
    match cases.next().transpose()? {
        Some(second) => Err(ReadError::of(second.place, Kind::SecondCase)),
        None => Ok(first.value),
    }
}
