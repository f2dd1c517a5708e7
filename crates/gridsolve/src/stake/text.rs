//! Reading positions in either format.

use std::io::Read;
use std::str::FromStr;

use super::board::{Board, BoardError, Player};
use super::geometry::MAX_CELLS;
use crate::text::{
    Case, Cell, Expected, Format, Grammar, Kind, Line, Lines, Place, ReadError, Remedy, Row, Source, Spacing, Warning,
    only,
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

/// Reads positions one at a time, and does not wait for the next one before it returns one. It ends after an error.
///
/// ```
/// use gridsolve::stake::{ReadOptions, Reader};
///
/// let text = "2\n0.\n.1\n1\n.\n0\n";
/// assert_eq!(Reader::new(text.as_bytes(), ReadOptions::default()).flatten().count(), 2);
/// ```
pub struct Reader<R> {
    source: Source<R, ReadOptions>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn new(input: R, options: ReadOptions) -> Reader<R> {
        Reader { source: Source::new(input, options, options.format) }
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
        only(Reader::new(text.as_bytes(), ReadOptions::default()))
    }
}

impl Grammar for ReadOptions {
    type Value = Board;

    const EXPECTED: Expected = Expected::Position;

    fn recognise(&self, lines: &mut Lines, warnings: &mut Vec<Warning>) -> Result<Format, ReadError> {
        let may_be_title = |line: &Line| !is_row(line) && line.count_numbers().is_none() && !line.sets(&["turn"]);
        lines.skip_judge_title(may_be_title, |_, _| false, starts_judge_data, warnings)?;
        let Some((at, first)) = lines.peek_data(0)? else { return Ok(Format::Picture) };
        Ok(if starts_judge_data(lines, at, &first)? { Format::Judge } else { Format::Picture })
    }

    fn read(
        &mut self,
        lines: &mut Lines,
        format: Format,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Board, Place)>, ReadError> {
        let mut turn = None;
        let read = match format {
            Format::Judge => read_judge(lines)?,
            Format::Picture => {
                if self.format.is_none() {
                    lines.skip_picture_title(|_, _| false, warnings)?;
                }
                read_picture(lines, &mut turn, warnings)?
            }
        };
        let Some((rows, start)) = read else { return Ok(None) };
        match Board::new(&rows, self.to_move.or(turn)) {
            Ok(board) => Ok(Some((board, start))),
            Err(BoardError::Counts { zeros, ones }) => {
                Err(ReadError::of(start, Kind::StoneCounts { zeros, ones }).with_remedy(Remedy::ToMove))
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
    Row::new(line.clone()).symbols().all(is_cell)
}

/// Suggests Mayan for a refused line that is one of that game's settings, a row of its letters, or its columns.
fn other_game(line: &Line) -> Option<Remedy> {
    let words = line.words();
    let is_setting = line.sets(&["moves", "rules"]);
    let is_letters = words.concat().chars().all(|c| matches!(c, '.' | 'a'..='h'));
    let is_columns = line.count_numbers().is_some() && words.last().is_some_and(|last| last == "0");
    (is_setting || is_columns || is_letters && !is_row(line)).then_some(Remedy::Mayan)
}

fn checked_row(line: Line) -> Result<Row, ReadError> {
    let row = Row::new(line);
    row.check(is_cell, Expected::Stone).map_err(|error| error.with_remedy(other_game(&row.line)))?;
    Ok(row)
}

/// Whether `line`, which has `at` lines before it, is a size that fits the line after it.
fn starts_judge_data(lines: &mut Lines, at: usize, line: &Line) -> Result<bool, ReadError> {
    let Some(token) = line.tokens().next().filter(|_| line.count_numbers() == Some(1)) else { return Ok(false) };
    if !is_row(line) {
        return Ok(true);
    }
    let Ok(side) = line.number(token, SIZE, 0..=MAX_SIDE) else { return Ok(false) };
    let is_alone = token.len() == 1 && Row::pasted(line.clone()).cells.len() == 1;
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
        let at = written.get(width).map_or(row.line.end(), |extra| extra.at);
        return Err(row.line.error(at, Kind::RowLength { expected: width, found }));
    }
    let stone = |cell: &Cell| match cell.symbol {
        Some('0') => Some(Player::Zero),
        Some('1') => Some(Player::One),
        _ => None,
    };
    Ok(row.cells[..width].iter().map(stone).collect())
}

/// Whether the line right below a board is one more of its rows, and could not be a size or the closing 0.
fn is_extra_row(line: &Line, side: usize) -> bool {
    let row = Row::new(line.clone());
    let is_size = matches!(line.trimmed(), ['0'] | ['1'] | ['1', '0' | '1']);
    !is_size && row.symbols().all(is_cell) && row.written().len() == side
}

fn read_judge(lines: &mut Lines) -> Result<Option<(Stones, Place)>, ReadError> {
    while let Some(line) = lines.next_data()? {
        let mut tokens = line.tokens();
        let Some(token) = tokens.next() else { continue };
        let side = line.number(token, SIZE, 0..=MAX_SIDE)?;
        if let Some(extra) = tokens.next() {
            return Err(line.unexpected(extra.start, Expected::EndAfterSize));
        }
        if side == 0 && token.len() > 1 {
            return Err(line.error(token.start, Kind::ExtraRow));
        }
        if side > 0 {
            let stones = read_square(lines, side)?;
            if let Some(extra) = lines.at_hand().next().filter(|next| is_extra_row(next, side)) {
                return Err(extra.error(extra.indent(), Kind::ExtraRow));
            }
            return Ok(Some((stones, line.place(token.start))));
        }
        lines.output_ahead(ReadOptions::is_answer)?.map_or(Ok(()), Err)?;
    }
    Ok(None)
}

/// Reads `side` rows. A line of empty fields is a row too, unless the board proves to write its rows in another way.
fn read_square(lines: &mut Lines, side: usize) -> Result<Stones, ReadError> {
    let mut rows = Vec::new();
    let mut has_only_fields = side > 1;
    while rows.len() < side {
        let expected = Expected::Row { number: rows.len() + 1, of: side };
        let line = lines.next()?.ok_or_else(|| lines.ended_early(expected))?;
        if line.is_blank() {
            if has_only_fields && Row::pasted(line).cells.len() >= side {
                rows.push(None);
            }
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
        let refusal = |error: ReadError| error.with_remedy(other_game(&row.line).filter(|_| may_be_a_column));
        rows.push(Some(stones(&row, side, has_dots).map_err(refusal)?));
    }
    Ok(rows.into_iter().map(|row| row.unwrap_or_else(|| vec![None; side])).collect())
}

fn read_picture(
    lines: &mut Lines,
    turn: &mut Option<Player>,
    warnings: &mut Vec<Warning>,
) -> Result<Option<(Stones, Place)>, ReadError> {
    // The lines next to the board are kept, since a line of empty fields could be one of its rows.
    let mut line_above = None;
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
        line_above = Some(line);
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some(next) = line.take_if(|line| !line.is_blank()) {
        let row = checked_row(next)?;
        if (rows.len() + 1) * rows.first().unwrap_or(&row).written().len() > MAX_CELLS {
            let at = row.cells.get(MAX_CELLS).unwrap_or(&row.cells[0]).at;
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
        let mut gaps = line_above.into_iter().chain(line).map(if has_fields { Row::pasted } else { Row::new });
        if let Some(gap) = gaps.find(|gap| gap.line.is_blank() && gap.spacing == Spacing::Fields) {
            return Err(gap.line.error(0, Kind::GapOrRow));
        }
    }
    warnings.extend(lines.comments_among(&rows));
    let width = if has_dots { rows[0].written().len() } else { rows[0].cells.len() };
    let top = &rows[0].line;
    if rows.len() * width > MAX_CELLS {
        return Err(top.error(top.indent(), Kind::TooManyCells { most: MAX_CELLS }));
    }
    let board = rows.iter().map(|row| stones(row, width, has_dots)).collect::<Result<_, _>>()?;
    Ok(Some((board, top.place(top.indent()))))
}
