//! Reading positions in either format.

use std::io::Read;
use std::str::FromStr;

use super::{Board, BoardError, MAX_CELLS, Player};
use crate::text::{Case, Format, Line, Lines, Place, ReadError, Row, Source, Spacing, Warning};

const MAX_SIDE: usize = MAX_CELLS.isqrt();

/// How to read positions.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where it should not be recognised from the start of the text.
    pub format: Option<Format>,
    /// Whose turn it is in every position, whatever the numbers of stones.
    pub to_move: Option<Player>,
}

/// Reads positions one at a time, and never waits for input past the one that it returns. It ends after an error.
///
/// ```
/// use gridsolve::stake::{ReadOptions, Reader};
///
/// let text = "2\n0.\n.1\n1\n.\n0\n";
/// assert_eq!(Reader::new(text.as_bytes(), ReadOptions::default()).flatten().count(), 2);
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
    type Item = Result<Case<Board>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.next_case("a board's size or its rows", recognise, |lines, format, _| {
            let read = if format == Format::Judge { read_judge(lines) } else { read_picture(lines) };
            let Some((rows, start)) = read? else { return Ok(None) };
            match Board::new(&rows, self.options.to_move) {
                Ok(board) => Ok(Some((board, start))),
                Err(error @ BoardError::Counts { .. }) => {
                    Err(ReadError::new(start, format!("{error}; --to-move says whose turn it is")))
                }
                Err(error) => Err(ReadError::new(start, error.to_string())),
            }
        })
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        crate::text::only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

type Stones = Vec<Vec<Option<Player>>>;

fn is_cell(c: char) -> bool {
    matches!(c, '0' | '1' | '.')
}

fn is_row(line: &Line) -> bool {
    Row::new(line.clone()).check(is_cell, "").is_ok()
}

fn checked_row(line: Line) -> Result<Row, ReadError> {
    let row = Row::new(line);
    row.check(is_cell, "`0`, `1` or `.`").map(|()| row)
}

fn recognise<R: Read>(lines: &mut Lines<R>, _forced: bool) -> Result<(Format, Option<Warning>), ReadError> {
    let may_be_title = |line: &Line| !is_row(line) && line.count_numbers().is_none();
    let title = lines.skip_title(may_be_title, |_, _| false, starts_judge_data)?;
    let Some((at, first)) = lines.peek_data(0)? else { return Ok((Format::Picture, title)) };
    Ok((if starts_judge_data(lines, at, &first)? { Format::Judge } else { Format::Picture }, title))
}

fn starts_judge_data<R: Read>(lines: &mut Lines<R>, at: usize, line: &Line) -> Result<bool, ReadError> {
    let Some(token) = line.tokens().next().filter(|_| line.count_numbers() == Some(1)) else { return Ok(false) };
    if !is_row(line) {
        return Ok(true);
    }
    let Ok(side) = line.number(token, "", 0, MAX_SIDE) else { return Ok(false) };
    Ok(match lines.peek_data(at + 1)?.map(|(_, next)| Row::new(next)) {
        // A lone 0 closes a file of no positions, and another file may follow it.
        None => side == 0 && token.end - token.start == 1,
        Some(next) if side == 0 => next.line.count_numbers() == Some(1) && !is_row(&next.line),
        Some(next) => next.written().len() == side || !next.contains('.') && next.cells.len() == side,
    })
}

/// The row's stones. Empty fields may fill it up to `width`, where the board has no dots to mark empty cells.
fn stones(row: &Row, width: usize, has_dots: bool) -> Result<Vec<Option<Player>>, ReadError> {
    let written = row.written();
    let found = if has_dots { written.len() } else { written.len().max(row.cells.len().min(width)) };
    if found != width {
        let at = written.get(width).map_or(row.line.end(), |extra| extra.0);
        return Err(row.line.error(at, format!("expected a row of {width} cells, found {found}")));
    }
    let stone = |cell: &(usize, Option<char>)| match cell.1 {
        Some('0') => Some(Player::Zero),
        Some('1') => Some(Player::One),
        _ => None,
    };
    Ok(row.cells[..width].iter().map(stone).collect())
}

fn read_judge<R: Read>(lines: &mut Lines<R>) -> Result<Option<(Stones, Place)>, ReadError> {
    while let Some(line) = lines.next_data()? {
        let mut tokens = line.tokens();
        let Some(token) = tokens.next() else { continue };
        let side = line.number(token, "a board's size or the closing 0, a number", 0, MAX_SIDE)?;
        if let Some(extra) = tokens.next() {
            return Err(line.unexpected(extra.start, "the end of the line after the board's size"));
        }
        if side == 0 && token.end - token.start > 1 {
            return Err(line.error(token.start, "expected a board's size or the closing 0, found a row too many"));
        }
        let mut rows = Vec::new();
        while rows.len() < side {
            let expected = || format!("row {} of {side}", rows.len() + 1);
            let row = checked_row(lines.next_data()?.ok_or_else(|| lines.ended_early(&expected()))?)?;
            rows.push(stones(&row, side, row.contains('.'))?);
        }
        if side > 0 {
            return Ok(Some((rows, line.place(token.start))));
        }
    }
    Ok(None)
}

fn read_picture<R: Read>(lines: &mut Lines<R>) -> Result<Option<(Stones, Place)>, ReadError> {
    let mut gap_above = None;
    let mut line = loop {
        let Some(line) = lines.next()? else { return Ok(None) };
        if !line.is_blank() && line.setting().is_none_or(|(key, _)| key != "name") {
            break Some(line);
        }
        gap_above = Some(line);
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some(next) = line.take_if(|line| !line.is_blank()) {
        let row = checked_row(next)?;
        if (rows.len() + 1) * rows.first().unwrap_or(&row).written().len() > MAX_CELLS {
            let at = row.cells.get(MAX_CELLS).unwrap_or(&row.cells[0]).0;
            return Err(row.line.error(at, format!("expected a board of at most {MAX_CELLS} cells")));
        }
        rows.push(row);
        line = lines.next()?;
    }
    let has_dots = rows.iter().any(|row| row.contains('.'));
    let mut gaps = gap_above.into_iter().chain(line).map(Row::new);
    if let Some(gap) = gaps.find(|gap| !has_dots && gap.line.is_blank() && gap.spacing == Spacing::Fields) {
        return Err(gap.line.error(0, "this could be a row of empty cells or a gap; write `.` in empty cells"));
    }
    let width = if has_dots { rows[0].written().len() } else { rows[0].cells.len() };
    let board = rows.iter().map(|row| stones(row, width, has_dots)).collect::<Result<_, _>>()?;
    Ok(Some((board, rows[0].line.place(rows[0].line.indent()))))
}
