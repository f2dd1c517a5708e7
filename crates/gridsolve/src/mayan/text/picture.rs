//! The picture format: `key: value` lines, then rows from the top down.

use super::cells::{cells_of, check_width, is_block, is_cell, name_colours};
use super::options::ReadOptions;
use super::values::{board_at_rest, looks_like_stake, move_count};
use crate::mayan::board::Board;
use crate::mayan::level::{INERT_SYMBOL, Level};
use crate::mayan::limits::{INERT, MAX_COLUMNS, MAX_MOVES, MAX_ROWS};
use crate::mayan::rules::{Rules, SHORTEST_RUN};
use crate::text::{Cell, Expected, Kind, Line, Lines, Place, ReadError, Remedy, Row, Spacing, Token, Warning};

pub(super) fn is_row(line: &Line) -> bool {
    let row = Row::new(line.clone());
    row.written().len() <= MAX_COLUMNS && row.symbols().all(is_cell)
}

/// The number on a line that could be a move count without its `moves:`.
pub(super) fn bare_count(line: &Line) -> Option<u32> {
    let token = line.tokens().next().filter(|_| line.is_short_number() && !line.starts_with_empty_field())?;
    move_count(line, token).ok()
}

/// Whether `top` and the rows below it are as [`Level::to_picture`] writes them.
fn is_printed_row(top: &Line, below: &[Line]) -> bool {
    (Rules::Mayan.width()..=MAX_COLUMNS).contains(&top.end())
        && top.chars[..top.end()].iter().all(|&c| is_cell(c))
        && below.iter().all(|row| row.end() == top.end())
}

#[derive(Default)]
struct Settings {
    name: Option<String>,
    rules: Option<Rules>,
    moves: Option<u32>,
}

impl Settings {
    fn read(&mut self, line: &Line, key: String, value: Token) -> Result<(), ReadError> {
        let is_repeated = match key.as_str() {
            "name" => self.name.replace(line.written(value)).is_some(),
            "moves" => {
                // A game that has used up its moves is printed with 0.
                let most = MAX_MOVES as usize;
                let moves = line.number(value, Expected::MovesLeft { most }, 0..=most)?;
                self.moves.replace(moves as u32).is_some()
            }
            "rules" => {
                let name: String = line.chars[value.start..value.end].iter().collect();
                let rules = name.parse().map_err(|_| line.error(value.start, Kind::UnknownRules))?;
                self.rules.replace(rules).is_some()
            }
            _ => return Err(line.error(line.indent(), Kind::UnknownSetting)),
        };
        if is_repeated { Err(line.error(line.indent(), Kind::RepeatedSetting { key })) } else { Ok(()) }
    }
}

pub(super) fn read(
    lines: &mut Lines,
    options: ReadOptions,
    has_count_lines: &mut bool,
    warnings: &mut Vec<Warning>,
) -> Result<Option<(Level, Place)>, ReadError> {
    // A caller who names the format wants every line taken as it stands.
    let is_literal = options.format.is_some();
    if !is_literal {
        lines.skip_picture_title(is_printed_row, warnings)?;
    }
    let Some(mut line) = lines.next_data()? else { return Ok(None) };
    let start = line.place(line.indent());
    let mut settings = Settings::default();
    while let Some((key, value)) = line.setting() {
        settings.read(&line, key, value)?;
        warnings.extend(line.warn_if_garbled());
        line = next_row(lines)?;
    }
    let may_be_stake = settings.moves.is_none() && settings.rules.is_none();

    let count = bare_count(&line).filter(|_| !is_literal && settings.moves.is_none());
    let is_above_rows = count.is_some() && lines.peek_data(0)?.is_some_and(|(_, next)| next.setting().is_none());
    let rows = match count.filter(|_| is_above_rows) {
        None => read_rows(lines, line, false)?,
        Some(count) => {
            let first = next_row(lines)?;
            // Under a wide row a short number would leave blocks floating, so it is the next level's count.
            let ends_at_count = first.end() > 2 && !options.bottom_up;
            let mut rows = read_rows(lines, first, ends_at_count)?;
            if !may_be_top_row(&line, &rows, options.bottom_up) || is_count(&line, count, &rows, *has_count_lines)? {
                check_digit_rows(&rows)?;
                settings.moves = Some(count);
                *has_count_lines = true;
            } else {
                rows.insert(0, Row::new(line));
                check_height(&rows)?;
            }
            rows
        }
    };
    warnings.extend(lines.comments_among(&rows));

    let level = level_of(&rows, settings, options).map_err(|error| {
        let symbols: String = rows.iter().flat_map(Row::symbols).collect();
        error.with_remedy((may_be_stake && looks_like_stake(&symbols)).then_some(Remedy::Stake))
    })?;
    Ok(Some((level, start)))
}

fn next_row(lines: &mut Lines) -> Result<Line, ReadError> {
    lines.next_data()?.ok_or_else(|| lines.ended_early(Expected::Rows))
}

/// For each digit of `number` that could be a block, how many blocks of that colour the rows have.
fn blocks_like(number: &Line, rows: &[Row]) -> impl Iterator<Item = usize> {
    let count = |&digit: &char| rows.iter().flat_map(Row::symbols).filter(|&symbol| symbol == digit).count();
    number.trimmed().iter().filter(|&&digit| is_block(digit)).map(count)
}

/// Whether the digits of `number` could be blocks: the rows have their colours, and nothing would float.
fn may_be_top_row(number: &Line, rows: &[Row], bottom_up: bool) -> bool {
    let next = &rows[0].line;
    let (lower, upper) = if bottom_up { (number, next) } else { (next, number) };
    let has_block = |line: &Line, at: usize| line.chars.get(at).copied().is_some_and(is_block);
    let is_held_up = (0..upper.end()).all(|at| !has_block(upper, at) || has_block(lower, at));
    is_held_up && blocks_like(number, rows).all(|blocks| blocks > 0)
}

/// Whether a number that could be the top row is the move count. It is refused unless just one reading has evidence.
fn is_count(number: &Line, count: u32, rows: &[Row], has_count_lines: bool) -> Result<bool, ReadError> {
    let completes_colour = blocks_like(number, rows).any(|blocks| blocks < SHORTEST_RUN);
    let lacks_padding = Row::pasted(number.clone()).spacing == Spacing::Plain
        && rows.iter().any(|row| row.symbols().last().is_some_and(|last| !is_block(last)));
    let stands_apart = rows[0].line.number > number.number + 1;
    match (has_count_lines || lacks_padding || stands_apart, completes_colour) {
        (true, false) => Ok(true),
        (false, true) => Ok(false),
        _ => Err(number.error(number.indent(), Kind::CountOrBlock { count })),
    }
}

/// Under a move count, ragged rows of digits are more likely the judge's columns without their spaces.
fn check_digit_rows(rows: &[Row]) -> Result<(), ReadError> {
    let expected = rows[0].cells.len();
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) if rows.iter().all(|row| row.line.count_numbers().is_some()) => {
            Err(row.line.error(row.line.end(), Kind::RowLength { expected, found: row.cells.len() }))
        }
        _ => Ok(()),
    }
}

fn check_height(rows: &[Row]) -> Result<(), ReadError> {
    match rows.get(MAX_ROWS) {
        Some(extra) => Err(extra.line.error(extra.line.indent(), Kind::TooManyRows { most: MAX_ROWS })),
        None => Ok(()),
    }
}

/// The rows from `first` up to a blank line, or up to the next level's settings or, if `ends_at_count`, its move count.
fn read_rows(lines: &mut Lines, first: Line, ends_at_count: bool) -> Result<Vec<Row>, ReadError> {
    let starts_level = |line: &Line| line.setting().is_some() || ends_at_count && bare_count(line).is_some();
    let mut rows = Vec::new();
    let mut next = Some(first);
    while let Some(row) = next.filter(|line| !line.is_blank()).map(Row::new) {
        row.check(is_cell, Expected::Block)?;
        check_width(&row, row.written())?;
        let number_below = row.line.number + 1;
        rows.push(row);
        check_height(&rows)?;
        next = match lines.peek(0)?.filter(|line| starts_level(line)) {
            // Such a setting could belong to the level above or to the one below.
            Some(line) if line.number == number_below && line.setting().is_some() && !line.sets(&["name"]) => {
                return Err(line.error(line.indent(), Kind::SettingBelowRows));
            }
            Some(_) => None,
            None => lines.next()?,
        };
    }
    Ok(rows)
}

fn level_of(rows: &[Row], settings: Settings, options: ReadOptions) -> Result<Level, ReadError> {
    let rules = options.rules.or(settings.rules).unwrap_or_default();
    let cells = cells_of(rows, rules.width())?;
    let symbols = name_colours(rows)?;
    let width = cells.iter().map(Vec::len).fold(rules.width(), usize::max);
    let colour = |cell: &Cell| match cell.symbol {
        Some(INERT_SYMBOL) => INERT,
        written => symbols.iter().position(|&symbol| Some(symbol) == written).map_or(0, |index| index as u8 + 1),
    };

    let row_at = |y: usize, bottom_up| if bottom_up { y } else { rows.len() - 1 - y };
    let columns = |bottom_up| {
        let column = |x| (0..rows.len()).map(|y| cells[row_at(y, bottom_up)].get(x).map_or(0, colour)).collect();
        (0..width).map(column).collect::<Vec<Vec<u8>>>()
    };
    let place = |x: usize, y| {
        let row = row_at(y, options.bottom_up);
        rows[row].line.place(cells[row][x].at)
    };
    let board = board_at_rest(&columns(options.bottom_up), &symbols, options.settle, place).map_err(|error| {
        let turn_over = if options.bottom_up { Remedy::TopDown } else { Remedy::BottomUp };
        error.with_remedy(Board::new(&columns(!options.bottom_up)).is_ok().then_some(turn_over))
    })?;
    let name = settings.name.filter(|name| !name.is_empty());
    Ok(Level { name, rules, moves: settings.moves, board, symbols })
}
