//! The picture format: `key: value` lines, then rows from the top down.

use std::io::Read;

use super::{ReadOptions, rest};
use crate::mayan::level::{DIGITS, LETTERS, Symbols};
use crate::mayan::{Level, MAX_COLOURS, MAX_COLUMNS, MAX_MOVES, MAX_ROWS, Rules};
use crate::text::{Line, Lines, Place, ReadError, Row, Spacing, Token, Warning};

/// Where a cell was written, and its colour's character if it holds a block.
type Cell = (usize, Option<char>);

fn is_cell(c: char) -> bool {
    c == '.' || c.is_alphanumeric()
}

pub(super) fn is_row(line: &Line) -> bool {
    let row = Row::new(line.clone());
    row.written().len() <= MAX_COLUMNS && row.check(is_cell, "").is_ok()
}

#[derive(Default)]
struct Settings {
    name: Option<String>,
    rules: Option<Rules>,
    moves: Option<u32>,
}

impl Settings {
    fn read(&mut self, line: &Line, key: &str, value: Token) -> Result<(), ReadError> {
        let repeated = match key {
            "name" => self.name.replace(line.written(value)).is_some(),
            "moves" => self.moves.replace(line.number(value, "a move count", 1, MAX_MOVES as usize)? as u32).is_some(),
            "rules" => {
                let rules = line.chars[value.start..value.end].iter().collect::<String>().parse::<Rules>();
                self.rules.replace(rules.map_err(|error| line.error(value.start, error.to_string()))?).is_some()
            }
            _ => return Err(line.error(line.indent(), "expected `name:`, `rules:`, `moves:` or a row of the board")),
        };
        if repeated {
            Err(line.error(line.indent(), format!("expected one `{key}:` line for a level")))
        } else {
            Ok(())
        }
    }
}

pub(super) fn read<R: Read>(
    lines: &mut Lines<R>,
    options: ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Option<(Level, Place)>, ReadError> {
    let Some(mut line) = lines.next_data()? else { return Ok(None) };
    let (start, mut settings) = (line.place(line.indent()), Settings::default());
    while let Some((key, value)) = line.setting() {
        settings.read(&line, &key, value)?;
        line = lines.next_data()?.ok_or_else(|| lines.ended_early("the rows of the board"))?;
    }
    let rows = read_rows(lines, line)?;
    let cells = cells_of(&rows, warnings)?;
    let symbols = name_colours(&rows, &cells)?;

    let rules = options.rules.or(settings.rules).unwrap_or_default();
    let width = cells.iter().map(Vec::len).fold(rules.width(), usize::max);
    let colour = |cell: &Cell| symbols.iter().position(|&symbol| Some(symbol) == cell.1).map_or(0, |i| i as u8 + 1);
    let column = |x| cells.iter().rev().map(|row| row.get(x).map_or(0, colour)).collect();
    let place = |x: usize, y: usize| rows[rows.len() - 1 - y].line.place(cells[rows.len() - 1 - y][x].0);
    let board = rest(&(0..width).map(column).collect::<Vec<_>>(), options.settle, place)?;
    let name = settings.name.filter(|name| !name.is_empty());
    Ok(Some((Level { name, rules, moves: settings.moves, board, symbols }, start)))
}

/// The rows from `first` up to a blank line, or up to the next level's settings.
fn read_rows<R: Read>(lines: &mut Lines<R>, first: Line) -> Result<Vec<Row>, ReadError> {
    let (mut rows, mut next) = (Vec::new(), Some(first));
    while let Some(row) = next.filter(|line| !line.is_blank()).map(Row::new) {
        row.check(is_cell, "a letter, a digit or `.`")?;
        if rows.len() == MAX_ROWS {
            return Err(row.line.error(row.line.indent(), format!("expected at most {MAX_ROWS} rows")));
        }
        check_width(&row, row.written())?;
        rows.push(row);
        next = if lines.peek(0)?.is_some_and(|line| line.setting().is_some()) { None } else { lines.next()? };
    }
    match lines.peek_buffered().filter(|line| line.setting().is_some_and(|(key, _)| key != "name")) {
        // It could belong to the level above or to the one below.
        Some(line) if rows.last().is_some_and(|row| row.line.number + 1 == line.number) => {
            Err(line.error(line.indent(), "expected a row or a blank line; settings go above their level's rows"))
        }
        _ => Ok(rows),
    }
}

fn check_width(row: &Row, cells: &[Cell]) -> Result<(), ReadError> {
    match cells.get(MAX_COLUMNS) {
        Some(&(at, _)) => Err(row.line.error(at, format!("expected at most {MAX_COLUMNS} columns"))),
        None => Ok(()),
    }
}

/// Each row's cells. Spaces are cells only in a level that has no other mark for an empty one.
fn cells_of(rows: &[Row], warnings: &mut Vec<Warning>) -> Result<Vec<Vec<Cell>>, ReadError> {
    let has_mark = rows.iter().any(|row| row.spacing == Spacing::Fields || row.contains('.') || row.contains('0'));
    let alternates = |row: &Row| row.cells.iter().enumerate().all(|(x, cell)| cell.0 == rows[0].cells[0].0 + 2 * x);
    let may_be_separators = rows.iter().any(|row| row.cells.len() > 1) && rows.iter().all(alternates);
    let too_wide_for_spaces = rows.iter().any(|row| row.line.end() > MAX_COLUMNS);
    if has_mark || may_be_separators && too_wide_for_spaces {
        return separated_cells(rows);
    }
    if let Some(row) = rows.iter().find(|row| may_be_separators && row.cells.len() > 1) {
        let message = "took each space for an empty cell; if they only separate cells, write `.` for the empty ones";
        warnings.push(row.line.error(row.cells[0].0 + 1, message));
    }
    let with_spaces = |row: &Row| {
        let columns = row.line.chars[..row.line.end()].iter().enumerate().filter(|&(_, &c)| c == ' ' || is_cell(c));
        let cells: Vec<Cell> = columns.map(|(at, &c)| (at, (c != ' ').then_some(c))).collect();
        check_width(row, &cells).map(|()| cells)
    };
    rows.iter().map(with_spaces).collect()
}

fn separated_cells(rows: &[Row]) -> Result<Vec<Vec<Cell>>, ReadError> {
    let plain = || rows.iter().filter(|row| row.spacing == Spacing::Plain);
    let margin = plain().map(|row| row.line.indent()).min().unwrap_or(0);
    let width = rows.iter().map(|row| row.written().len()).max().unwrap_or(0);
    let has_fields = rows.iter().any(|row| row.spacing == Spacing::Fields);
    if let Some(row) = plain().find(|row| row.line.indent() > margin && row.cells.len() < width && !has_fields) {
        return Err(row
            .line
            .error(margin, "expected `.` for an empty cell, as elsewhere in this level, found a space"));
    }
    let blocks = |row: &Row| row.written().iter().map(|&(at, c)| (at, c.filter(|&c| c != '.' && c != '0'))).collect();
    rows.iter().map(|row| row.check_spacing().map(|()| blocks(row))).collect()
}

/// Numbers the colours. `a` and `1` are both colour 1 where that is free, so a printed level reads back the same.
fn name_colours(rows: &[Row], cells: &[Vec<Cell>]) -> Result<Symbols, ReadError> {
    let mut seen = Vec::new();
    for (row, cells) in rows.iter().zip(cells) {
        for &(at, symbol) in cells {
            let Some(symbol) = symbol.filter(|symbol| !seen.contains(symbol)) else { continue };
            if seen.len() == MAX_COLOURS.into() {
                return Err(row.line.error(at, format!("expected at most {MAX_COLOURS} colours, found one more")));
            }
            seen.push(symbol);
        }
    }
    seen.sort_unstable();
    let mut taken = [None; MAX_COLOURS as usize];
    seen.retain(|&symbol| {
        let own = [LETTERS, DIGITS].iter().find_map(|names| names.iter().position(|&name| name == symbol));
        own.is_none_or(|own| *taken[own].get_or_insert(symbol) != symbol)
    });
    let spare = ('a'..='z').chain('A'..='Z').filter(|c| !taken.contains(&Some(*c)) && !seen.contains(c));
    let mut others = seen.iter().copied().chain(spare);
    Ok(taken.map(|symbol| symbol.or_else(|| others.next()).unwrap_or('?')))
}
