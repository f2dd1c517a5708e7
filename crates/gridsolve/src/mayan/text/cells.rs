//! A picture's rows as cells and colours. A picture that could be either of two boards is refused.

use crate::mayan::level::{DIGITS, INERT_SYMBOL, LETTERS, Symbols};
use crate::mayan::limits::{MAX_COLOURS, MAX_COLUMNS};
use crate::text::{Cell, Kind, ReadError, Row, Spacing};

pub(super) fn is_cell(c: char) -> bool {
    c == '.' || c == INERT_SYMBOL || c.is_alphanumeric()
}

pub(super) fn is_block(c: char) -> bool {
    is_cell(c) && !matches!(c, '.' | '0')
}

pub(super) fn check_width(row: &Row, cells: &[Cell]) -> Result<(), ReadError> {
    match cells.get(MAX_COLUMNS) {
        Some(extra) => Err(row.line.error(extra.at, Kind::TooManyColumns { most: MAX_COLUMNS })),
        None => Ok(()),
    }
}

/// Each row's cells, of which only the blocks have a symbol. The rules make a board at least `least_width` wide.
pub(super) fn cells_of(rows: &[Row], least_width: usize) -> Result<Vec<Vec<Cell>>, ReadError> {
    let has_dots = rows.iter().any(|row| row.contains('.'));
    let zero = rows.iter().find_map(|row| Some((row, row.cells.iter().find(|cell| cell.symbol == Some('0'))?)));
    match zero {
        Some((row, zero)) if has_dots => return Err(row.line.error(zero.at, Kind::ZerosAndDots)),
        None if !has_dots => check_trailing_fields(rows, least_width)?,
        _ => return separated_cells(rows),
    }
    if rows.iter().any(|row| row.spacing == Spacing::Fields) {
        return separated_cells(rows);
    }
    // Nothing else marks an empty cell, so spaces may.
    let margin = rows[0].cells[0].at;
    let alternates = |row: &Row| row.cells.iter().enumerate().all(|(x, cell)| cell.at == margin + 2 * x);
    match rows.iter().find(|row| row.cells.len() > 1).filter(|_| rows.iter().all(alternates)) {
        Some(_) if rows.iter().any(|row| row.line.end() > MAX_COLUMNS) => separated_cells(rows),
        Some(row) => Err(row.line.error(margin + 1, Kind::SpacesAsCells)),
        None => rows.iter().map(cells_with_spaces).collect(),
    }
}

/// Refuses empty fields past the last block that could be columns of the board, or only a spreadsheet's padding.
fn check_trailing_fields(rows: &[Row], least_width: usize) -> Result<(), ReadError> {
    let narrow = rows.iter().map(|row| row.written().len()).fold(least_width, usize::max);
    let longest = rows.iter().rev().map(|row| Row::pasted(row.line.clone())).max_by_key(|row| row.cells.len());
    match longest.filter(|row| (narrow + 1..=MAX_COLUMNS).contains(&row.cells.len())) {
        Some(row) => Err(row.line.error(row.cells[narrow].at, Kind::TwoWidths { narrow, wide: row.cells.len() })),
        None => Ok(()),
    }
}

fn cells_with_spaces(row: &Row) -> Result<Vec<Cell>, ReadError> {
    let written = row.line.chars[..row.line.end()].iter().enumerate().filter(|&(_, &c)| c == ' ' || is_cell(c));
    let cells: Vec<Cell> = written.map(|(at, &c)| Cell { at, symbol: (c != ' ').then_some(c) }).collect();
    check_width(row, &cells)?;
    Ok(cells)
}

fn separated_cells(rows: &[Row]) -> Result<Vec<Vec<Cell>>, ReadError> {
    Row::check_fields(rows)?;
    if rows.iter().all(|row| row.spacing == Spacing::Plain) {
        let margin = rows.iter().map(|row| row.line.indent()).min().unwrap_or(0);
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if let Some(row) = rows.iter().find(|row| row.line.indent() > margin && row.cells.len() < width) {
            return Err(row.line.error(margin, Kind::SpaceForDot));
        }
    }
    rows.iter().try_for_each(Row::check_spacing)?;
    let block = |cell: &Cell| Cell { symbol: cell.symbol.filter(|&c| is_block(c)), ..*cell };
    Ok(rows.iter().map(|row| row.written().iter().map(block).collect()).collect())
}

/// Numbers the colours. `a` and `1` are both colour 1 where that is free, so a printed level reads back the same.
pub(super) fn name_colours(rows: &[Row]) -> Result<Symbols, ReadError> {
    let has_inert = rows.iter().any(|row| row.contains(INERT_SYMBOL));
    let most = usize::from(MAX_COLOURS) - usize::from(has_inert);
    let mut seen = Vec::new();
    for row in rows {
        for cell in &row.cells {
            let is_new_colour = |symbol: &char| is_block(*symbol) && *symbol != INERT_SYMBOL && !seen.contains(symbol);
            let Some(symbol) = cell.symbol.filter(is_new_colour) else { continue };
            if seen.len() == most {
                return Err(row.line.error(cell.at, Kind::TooManyColours { most }));
            }
            seen.push(symbol);
        }
    }
    seen.sort_unstable();

    let mut taken = [None; MAX_COLOURS as usize];
    let mut others = Vec::new();
    for &symbol in &seen {
        match [LETTERS, DIGITS].iter().find_map(|usual| usual[..most].iter().position(|&name| name == symbol)) {
            Some(own) if taken[own].is_none() => taken[own] = Some(symbol),
            _ => others.push(symbol),
        }
    }
    let unused = ('a'..='z').chain('A'..='Z').filter(|letter| !seen.contains(letter));
    let mut others = others.into_iter().chain(unused);
    Ok(taken.map(|symbol| symbol.or_else(|| others.next()).expect("there are more letters than colours")))
}
