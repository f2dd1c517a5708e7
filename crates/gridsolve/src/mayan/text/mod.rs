//! Reading levels in any format.

mod cells;
mod judge;
mod panel_attack;
mod picture;

use std::io::Read;
use std::str::FromStr;

use super::{Board, BoardError, Grid, Level, MAX_MOVES, Rules};
use crate::text::{
    Case, Expected, Format, Grammar, Kind, Line, Lines, Place, ReadError, Remedy, Source, Token, Warning,
};

/// How many `//` lines are looked past for the start of a JSON text.
const MOST_OPENING_COMMENTS: usize = 100;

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
    /// Take a picture's first row for the floor.
    pub bottom_up: bool,
}

/// Reads levels one at a time, and never waits for input past the one that it returns. It ends after an error.
///
/// A text that opens with `{` is a puzzle file of Panel Attack. It is read whole, and its levels count as pictures.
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
    source: Source<R, Levels>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        let levels = Levels { options, has_read_one: false, has_count_lines: false, puzzles: None };
        Reader { source: Source::new(input, levels, options.format) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case<Level>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.next_case()
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Level, ReadError> {
        crate::text::only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

struct Levels {
    options: ReadOptions,
    has_read_one: bool,
    /// Whether this text writes a picture's move count as a bare number above it.
    has_count_lines: bool,
    /// What is left of a Panel Attack file.
    puzzles: Option<panel_attack::Puzzles>,
}

impl Grammar for Levels {
    type Value = Level;

    const EXPECTED: Expected = Expected::Level;

    fn recognise<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        forced: bool,
    ) -> Result<(Format, Option<Warning>), ReadError> {
        if !forced && opens_json(lines)? {
            return Ok((Format::Picture, None));
        }
        let is_setting = |line: &Line| line.setting().is_some_and(|(key, _)| key == "moves" || key == "rules");
        let may_be_title = |line: &Line| line.count_numbers().is_none() && (forced || !is_setting(line));
        let ends_picture = |line: &Line, above| {
            !forced && picture::is_row(line) && !line.is_file_name() && (above > 0 || line.chars.contains(&'.'))
        };
        let title = lines.skip_judge_title(may_be_title, ends_picture, |lines, at, line| {
            let is_count = line.count_numbers() == Some(1) && line.end() - line.indent() <= 2;
            Ok(starts_judge_case(line) && line.tokens().count() > 1
                || is_count && lines.peek_data(at + 1)?.is_some_and(|(_, next)| judge::closed_columns(&next) > 0))
        })?;
        let Some((at, first)) = lines.peek_data(0)? else { return Ok((Format::Picture, title)) };
        let mut is_judge = starts_judge_case(&first);
        if first.count_numbers() == Some(1)
            && first.end() - first.indent() <= 2
            && let Some((_, next)) = lines.peek_data(at + 1)?
        {
            self.has_count_lines = picture::count_line(&first).is_some() && is_row_and_no_column(&next);
            let is_top_block = first.starts_with_empty_field() && judge::closed_columns(&next) == 0;
            is_judge = !self.has_count_lines && !is_top_block;
        }
        Ok((if is_judge { Format::Judge } else { Format::Picture }, title))
    }

    fn read<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Level, Place)>, ReadError> {
        let follows_one = std::mem::replace(&mut self.has_read_one, true);
        if !follows_one && format == Format::Picture && opens_json(lines)? {
            self.puzzles = Some(panel_attack::read(lines, self.options)?);
        }
        if let Some(puzzles) = &mut self.puzzles {
            let Some((level, place, skipped)) = puzzles.pop_front().transpose()? else { return Ok(None) };
            warnings.extend(skipped);
            return Ok(Some((level, place)));
        }
        match format {
            Format::Judge => judge::read(lines, self.options, follows_one),
            Format::Picture => picture::read(lines, self.options, &mut self.has_count_lines, warnings),
        }
    }

    fn is_answer(line: &Line) -> bool {
        let is_number = |word: &String| word.parse::<u8>().is_ok();
        match &line.words()[..] {
            [none] => none == "-1",
            [x, y, g] => is_number(x) && is_number(y) && matches!(g.as_str(), "1" | "-1" | "up"),
            _ => false,
        }
    }
}

fn opens_json<R: Read>(lines: &mut Lines<R>) -> Result<bool, ReadError> {
    let mut skip = 0;
    while let Some((at, line)) = lines.peek_data(skip)? {
        let text = line.text.trim_start();
        if !text.starts_with("//") || at >= MOST_OPENING_COMMENTS {
            return Ok(text.starts_with('{'));
        }
        skip = at + 1;
    }
    Ok(false)
}

fn starts_judge_case(line: &Line) -> bool {
    line.count_numbers().is_some_and(|numbers| numbers == 1 || numbers >= 9)
}

/// A mistyped column, such as `1 O` or `1 2`, is still a column.
fn is_row_and_no_column(line: &Line) -> bool {
    let is_run_of_digits = line.count_numbers() == Some(1) && line.end() - line.indent() >= Rules::Mayan.width();
    let has_digit = line.chars.iter().any(char::is_ascii_digit);
    picture::is_row(line) && (is_run_of_digits || !has_digit || line.chars.contains(&'.') || line.chars.contains(&'*'))
}

fn move_count(line: &Line, token: Token) -> Result<u32, ReadError> {
    let most = MAX_MOVES as usize;
    Ok(line.number(token, Expected::MoveCount { most }, 1..=most)? as u32)
}

/// The board in `columns`. `place` tells where a cell was written.
fn rest(columns: &[Vec<u8>], settle: bool, place: impl Fn(usize, usize) -> Place) -> Result<Board, ReadError> {
    let board = Grid::new(columns).and_then(|grid| if settle { Ok(grid.settle()) } else { grid.try_into() });
    board.map_err(|error| {
        let ((x, y), kind) = match error {
            BoardError::Floating(cells) => (cells[0], Kind::Floating { cells }),
            BoardError::Run(cells) => (cells[0], Kind::Run { cells }),
            _ => unreachable!("the readers keep to the limits of a board"),
        };
        ReadError::of(place(x, y), kind).or_try(Remedy::Settle)
    })
}

/// Only stones, with two marks that would both mean an empty cell here.
fn looks_like_stake(cells: &str) -> bool {
    cells.contains('0') && cells.contains('.') && cells.chars().all(|c| matches!(c, '0' | '1' | '.'))
}
