//! Tells the formats apart, and hands each case to its format's reader.

use std::io::Read;
use std::str::FromStr;

use super::options::ReadOptions;
use super::{judge, panel_attack, picture};
use crate::mayan::level::Level;
use crate::mayan::limits::MAX_COLUMNS;
use crate::mayan::rules::Rules;
use crate::text::{
    Case, Expected, Format, Grammar, Line, Lines, Place, ReadError, Row, Source, Spacing, Warning, only,
};

/// Reads levels one at a time, and does not wait for the next level before it returns one. It ends after an error.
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
        only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

struct Levels {
    options: ReadOptions,
    has_read_one: bool,
    /// Whether an earlier picture of this text had its move count as a bare number above it.
    has_count_lines: bool,
    /// The puzzles that are left, if the text is a Panel Attack file.
    puzzles: Option<panel_attack::Puzzles>,
}

impl Grammar for Levels {
    type Value = Level;

    const EXPECTED: Expected = Expected::Level;

    fn recognise(&self, lines: &mut Lines, warnings: &mut Vec<Warning>) -> Result<Format, ReadError> {
        let may_be_picture = self.options.format.is_none();
        if may_be_picture && panel_attack::is_ahead(lines)? {
            return Ok(Format::Picture);
        }
        lines.skip_judge_title(
            |line| line.count_numbers().is_none() && !(may_be_picture && line.sets(&["moves", "rules"])),
            |line, above| may_be_picture && may_end_picture(line, above),
            starts_judge_data,
            warnings,
        )?;
        let Some((at, first)) = lines.peek_data(0)? else { return Ok(Format::Picture) };
        let is_judge = if first.is_short_number() {
            !tops_picture(lines, at, &first)?
        } else {
            first.count_numbers() == Some(1) || is_one_line_case(&first)
        };
        Ok(if is_judge { Format::Judge } else { Format::Picture })
    }

    fn read(
        &mut self,
        lines: &mut Lines,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Level, Place)>, ReadError> {
        let follows_one = std::mem::replace(&mut self.has_read_one, true);
        if !follows_one && format == Format::Picture && panel_attack::is_ahead(lines)? {
            self.puzzles = Some(panel_attack::read(lines, self.options)?);
        }
        if let Some(puzzles) = &mut self.puzzles {
            let Some(puzzle) = puzzles.pop_front().transpose()? else { return Ok(None) };
            warnings.extend(puzzle.warnings);
            return Ok(Some((puzzle.value, puzzle.place)));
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

/// Whether `line` is likelier the last row of a picture than the last line of a title.
fn may_end_picture(line: &Line, above: &[Line]) -> bool {
    let is_title = line.is_file_name() || line.has_word() && line.is_foreign_to(above);
    picture::is_row(line) && !is_title && (!above.is_empty() || line.chars.contains(&'.'))
}

/// A line with more numbers than a picture has columns can only be a whole case.
fn is_one_line_case(line: &Line) -> bool {
    line.count_numbers().is_some_and(|numbers| numbers > MAX_COLUMNS)
}

fn starts_judge_data(lines: &mut Lines, at: usize, line: &Line) -> Result<bool, ReadError> {
    let is_above_column =
        line.is_short_number() && lines.peek_data(at + 1)?.is_some_and(|(_, next)| judge::closed_columns(&next) > 0);
    Ok(is_above_column || is_one_line_case(line))
}

/// Whether a picture's rows follow `number`, and not the judge's columns. `at` lines stand before `number`.
fn tops_picture(lines: &mut Lines, at: usize, number: &Line) -> Result<bool, ReadError> {
    let Some((below, next)) = lines.peek_data(at + 1)? else { return Ok(false) };
    if number.starts_with_empty_field() {
        return Ok(judge::closed_columns(&next) == 0);
    }
    if picture::bare_count(number).is_none() || may_be_column(&next) {
        return Ok(false);
    }
    // A tower's rows, such as `1` or `1,,,,`, could be columns that lack their 0, so the rows further down decide.
    let rows = lines.peek_rows(below)?;
    let has_floor = rows.last().is_some_and(|floor| floor.trimmed().len() > 2);
    Ok(is_never_column(&next) || has_floor && !rows.iter().any(may_be_column))
}

/// Whether a row has dots or stars, no digit, or more digits side by side than any colour's number.
fn is_never_column(row: &Line) -> bool {
    let is_run_of_digits = row.count_numbers() == Some(1) && row.trimmed().len() >= Rules::Mayan.width();
    let has_digit = row.chars.iter().any(char::is_ascii_digit);
    is_run_of_digits || !has_digit || row.chars.iter().any(|c| matches!(c, '.' | '*'))
}

/// A mistyped column, such as `1 O` or `1 2`, is still a column.
fn may_be_column(line: &Line) -> bool {
    let is_spaced = line.tokens().count() > 1 && Row::new(line.clone()).spacing == Spacing::Plain;
    !picture::is_row(line) || !is_never_column(line) && (is_spaced || line.trimmed().ends_with(&['0']))
}
