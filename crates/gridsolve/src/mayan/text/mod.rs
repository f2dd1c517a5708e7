//! Reading levels in either format.

mod judge;
mod picture;

use std::io::Read;
use std::str::FromStr;

use super::{Board, BoardError, Grid, Level, Rules};
use crate::text::{Case, Format, Line, Lines, Place, ReadError, Source, Warning};

/// How to read levels.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where it should not be recognised from the start of the text.
    pub format: Option<Format>,
    /// The rule set of every level, whatever its `rules:` line says.
    pub rules: Option<Rules>,
    /// Let floating blocks fall and runs clear, where they would be refused.
    pub settle: bool,
}

/// Reads levels one at a time, and never waits for input past the one that it returns. It ends after an error.
///
/// ```
/// use gridsolve::mayan::{ReadOptions, Reader};
///
/// let text = "name: one\naa.a\n\nname: two\nb\nbb";
/// let cases: Result<Vec<_>, _> = Reader::new(text.as_bytes(), ReadOptions::default()).collect();
/// assert_eq!(cases?[1].value.name.as_deref(), Some("two"));
/// # Ok::<(), gridsolve::text::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    options: ReadOptions,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        Reader { source: Source::new(input, options.format), options }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case<Level>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.next_case("a move count or a picture of a board", recognise, |lines, format, warnings| match format
        {
            Format::Judge => judge::read(lines, self.options),
            Format::Picture => picture::read(lines, self.options, warnings),
        })
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Level, ReadError> {
        crate::text::only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

fn starts_judge_case(line: &Line) -> bool {
    line.count_numbers().is_some_and(|numbers| numbers == 1 || numbers >= 9)
}

fn recognise<R: Read>(lines: &mut Lines<R>, forced: bool) -> Result<(Format, Option<Warning>), ReadError> {
    let is_setting = |line: &Line| line.setting().is_some_and(|(key, _)| key == "moves" || key == "rules");
    let may_be_title = |line: &Line| line.count_numbers().is_none() && (forced || !is_setting(line));
    let ends_picture =
        |line: &Line, above| !forced && picture::is_row(line) && (above > 0 || line.chars.contains(&'.'));
    let title = lines.skip_title(may_be_title, ends_picture, |lines, at, line| {
        let is_column = |line: &Line| line.count_numbers().is_some() && judge::ends_with_zero(line);
        let is_count = line.count_numbers() == Some(1) && line.end() - line.indent() <= 2;
        Ok(starts_judge_case(line) && line.tokens().count() > 1
            || is_count && lines.peek_data(at + 1)?.is_some_and(|(_, next)| is_column(&next)))
    })?;
    let is_judge = lines.peek_data(0)?.is_some_and(|(_, line)| starts_judge_case(&line));
    Ok((if is_judge { Format::Judge } else { Format::Picture }, title))
}

/// The board in `columns`. `place` tells where a cell was written.
fn rest(columns: &[Vec<u8>], settle: bool, place: impl Fn(usize, usize) -> Place) -> Result<Board, ReadError> {
    let board = Grid::new(columns).and_then(|grid| if settle { Ok(grid.settle()) } else { grid.try_into() });
    board.map_err(|error| match &error {
        BoardError::Floating(cells) | BoardError::Run(cells) => {
            ReadError::new(place(cells[0].0, cells[0].1), format!("{error}; --settle lets it fall and clear first"))
        }
        _ => ReadError::new(Place::start(), error.to_string()),
    })
}
