//! Reading positions in either format.

use std::io::Read;
use std::str::FromStr;

use super::board::{Board, BoardError, Player};
use super::geometry::MAX_CELLS;
use crate::text::{
    Case, Expected, Format, Grammar, Kind, Line, Lines, Place, ReadError, Remedy, Row, Source, Spacing, Warning,
};

const MAX_SIDE: usize = MAX_CELLS.isqrt();
const SIZE: Expected = Expected::Size { most: MAX_SIDE };

/// How to read positions.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where it should not be recognised from the start of the text.
    pub format: Option<Format>,
    /// Whose turn it is in every position, whatever the numbers of stones or a `turn:` line say.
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
    source: Source<R, Positions>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        Reader { source: Source::new(input, Positions(options), options.format) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case<Board>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.next_case()
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        crate::text::only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

struct Positions(ReadOptions);

impl Grammar for Positions {
    type Value = Board;

    const EXPECTED: Expected = Expected::Position;

    fn recognise<R: Read>(&mut self, lines: &mut Lines<R>, _: bool) -> Result<(Format, Option<Warning>), ReadError> {
        let may_be_title = |line: &Line| !is_row(line) && line.count_numbers().is_none() && !is_turn(line);
        let title = lines.skip_judge_title(may_be_title, |_, _| false, starts_judge_data)?;
        let Some((at, first)) = lines.peek_data(0)? else { return Ok((Format::Picture, title)) };
        Ok((if starts_judge_data(lines, at, &first)? { Format::Judge } else { Format::Picture }, title))
    }

    fn read<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Board, Place)>, ReadError> {
        let mut turn = None;
        let read = match format {
            Format::Judge => read_judge(lines)?,
            Format::Picture => {
                if self.0.format.is_none() {
                    lines.skip_picture_title(|_, _| false, warnings)?;
                }
                read_picture(lines, &mut turn, warnings)?
            }
        };
        let Some((rows, start)) = read else { return Ok(None) };
        match Board::new(&rows, self.0.to_move.or(turn)) {
            Ok(board) => Ok(Some((board, start))),
            Err(BoardError::Counts { zeros, ones }) => {
                Err(ReadError::of(start, Kind::StoneCounts { zeros, ones }).or_try(Remedy::ToMove))
            }
            Err(BoardError::Size) => Err(ReadError::of(start, Kind::TooManyCells { most: MAX_CELLS })),
        }
    }

    fn is_answer(line: &Line) -> bool {
        line.chars[line.indent()] == '(' && line.chars.contains(&')')
    }
}

type Stones = Vec<Vec<Option<Player>>>;

fn is_cell(c: char) -> bool {
    matches!(c, '0' | '1' | '.')
}

fn is_row(line: &Line) -> bool {
    Row::new(line.clone()).stranger(is_cell).is_none()
}

fn is_turn(line: &Line) -> bool {
    line.setting().is_some_and(|(key, _)| key == "turn")
}

/// Mayan's remedy for a refused line that is one of its settings, a row of its letters, or its columns.
fn other_game(line: &Line) -> Option<Remedy> {
    let words = line.words();
    let is_setting = line.setting().is_some_and(|(key, _)| key == "moves" || key == "rules");
    let is_letters = words.concat().chars().all(|c| matches!(c, '.' | 'a'..='h'));
    let is_columns = line.count_numbers().is_some() && words.last().is_some_and(|last| last == "0");
    (is_setting || is_columns || is_letters && !is_row(line)).then_some(Remedy::Mayan)
}

fn checked_row(line: Line) -> Result<Row, ReadError> {
    let row = Row::new(line);
    row.check(is_cell, Expected::Stone).map_err(|error| error.or_try(other_game(&row.line)))?;
    Ok(row)
}

fn starts_judge_data<R: Read>(lines: &mut Lines<R>, at: usize, line: &Line) -> Result<bool, ReadError> {
    let Some(token) = line.tokens().next().filter(|_| line.count_numbers() == Some(1)) else { return Ok(false) };
    if !is_row(line) {
        return Ok(true);
    }
    let Ok(side) = line.number(token, SIZE, 0..=MAX_SIDE) else { return Ok(false) };
    let is_alone = token.end - token.start == 1 && Row::pasted(line.clone()).cells.len() == 1;
    Ok(match lines.peek_data(at + 1)?.map(|(_, next)| Row::pasted(next)) {
        // A lone 0 closes a file of no positions, and another file may follow it.
        None => side == 0 && is_alone,
        Some(next) if side == 0 => next.line.count_numbers() == Some(1) && !is_row(&next.line),
        Some(next) if next.contains('.') => next.written().len() == side,
        Some(next) => next.cells.len() == side || side > 1 && next.written().len() == side,
    })
}

/// The row's stones. Empty fields may fill it up to `width`, where the board has no dots to mark empty cells.
fn stones(row: &Row, width: usize, has_dots: bool) -> Result<Vec<Option<Player>>, ReadError> {
    let written = row.written();
    if !has_dots && row.spacing == Spacing::Fields {
        row.check_spacing()?;
    }
    let found = if has_dots { written.len() } else { written.len().max(row.cells.len().min(width)) };
    if found != width {
        let at = written.get(width).map_or(row.line.end(), |extra| extra.0);
        return Err(row.line.error(at, Kind::RowLength { expected: width, found }));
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
        let side = line.number(token, SIZE, 0..=MAX_SIDE)?;
        if let Some(extra) = tokens.next() {
            return Err(line.unexpected(extra.start, Expected::EndAfterSize));
        }
        if side == 0 && token.end - token.start > 1 {
            return Err(line.error(token.start, Kind::ExtraRow));
        }
        if side > 0 {
            return Ok(Some((read_square(lines, side)?, line.place(token.start))));
        }
        lines.output_ahead(Positions::is_answer)?.map_or(Ok(()), Err)?;
    }
    Ok(None)
}

/// A line of empty fields is a row too, unless the board proves to write its rows in another way.
fn read_square<R: Read>(lines: &mut Lines<R>, side: usize) -> Result<Stones, ReadError> {
    let (mut rows, mut has_only_fields) = (Vec::new(), side > 1);
    while rows.len() < side {
        let expected = Expected::Row { number: rows.len() + 1, of: side };
        let line = lines.next()?.ok_or_else(|| lines.ended_early(expected))?;
        if line.is_blank() {
            rows.extend((has_only_fields && Row::pasted(line).cells.len() >= side).then_some(None));
            continue;
        }
        let row = checked_row(line)?;
        let has_dots = row.contains('.');
        let row = if has_dots { row } else { Row::pasted(row.line) };
        if has_dots || row.spacing == Spacing::Plain {
            has_only_fields = false;
            rows.retain(Option::is_some);
        }
        let may_be_a_column = rows.is_empty() && row.spacing == Spacing::Plain && !has_dots;
        let refusal = |error: ReadError| error.or_try(other_game(&row.line).filter(|_| may_be_a_column));
        rows.push(Some(stones(&row, side, has_dots).map_err(refusal)?));
    }
    Ok(rows.into_iter().map(|row| row.unwrap_or_else(|| vec![None; side])).collect())
}

fn read_picture<R: Read>(
    lines: &mut Lines<R>,
    turn: &mut Option<Player>,
    warnings: &mut Vec<Warning>,
) -> Result<Option<(Stones, Place)>, ReadError> {
    let mut gap_above = None;
    let mut line = loop {
        let Some(line) = lines.next()? else {
            return if turn.is_some() { Err(lines.ended_early(Expected::Rows)) } else { Ok(None) };
        };
        match line.setting() {
            Some((key, value)) if key == "turn" => {
                let player = [Player::Zero, Player::One][line.number(value, Expected::Player, 0..=1)?];
                if turn.replace(player).is_some() {
                    return Err(line.error(line.indent(), Kind::RepeatedSetting { key }));
                }
            }
            Some((key, _)) if key == "name" => {}
            _ if line.is_blank() => {}
            _ => break Some(line),
        }
        warnings.extend(line.warn_if_garbled());
        gap_above = Some(line);
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some(next) = line.take_if(|line| !line.is_blank()) {
        let row = checked_row(next)?;
        if (rows.len() + 1) * rows.first().unwrap_or(&row).written().len() > MAX_CELLS {
            let at = row.cells.get(MAX_CELLS).unwrap_or(&row.cells[0]).0;
            return Err(row.line.error(at, Kind::TooManyCells { most: MAX_CELLS }));
        }
        rows.push(row);
        line = lines.next()?;
    }
    let has_dots = rows.iter().any(|row| row.contains('.'));
    if !has_dots {
        rows = rows.into_iter().map(|row| Row::pasted(row.line)).collect();
        Row::check_fields(&rows)?;
        let has_fields = rows.iter().any(|row| row.spacing == Spacing::Fields);
        let mut gaps = gap_above.into_iter().chain(line).map(if has_fields { Row::pasted } else { Row::new });
        if let Some(gap) = gaps.find(|gap| gap.line.is_blank() && gap.spacing == Spacing::Fields) {
            return Err(gap.line.error(0, Kind::GapOrRow));
        }
    }
    warnings.extend(lines.comments_among(&rows));
    let (width, top) = (if has_dots { rows[0].written().len() } else { rows[0].cells.len() }, &rows[0].line);
    if rows.len() * width > MAX_CELLS {
        return Err(top.error(top.indent(), Kind::TooManyCells { most: MAX_CELLS }));
    }
    let board = rows.iter().map(|row| stones(row, width, has_dots)).collect::<Result<_, _>>()?;
    Ok(Some((board, top.place(top.indent()))))
}
