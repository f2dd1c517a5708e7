//! A line as a row of one-character cells.

use super::error::ReadError;
use super::kind::{Expected, Kind};
use super::line::{Line, is_delimiter, is_filler};

/// How a row keeps its cells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Not at all, or by spaces.
    Plain,
    /// By commas, semicolons or tabs, so that a field can be empty.
    Fields,
}

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    /// The index in the line at which the cell stands.
    pub(crate) at: usize,
    /// The cell's character; `None` for an empty field.
    pub(crate) symbol: Option<char>,
}

pub(crate) struct Row {
    pub(crate) line: Line,
    pub(crate) spacing: Spacing,
    pub(crate) cells: Vec<Cell>,
}

/// A cell for each character of `chars` that is not filler. The first character has the index `start`.
fn characters(chars: &[char], start: usize) -> Vec<Cell> {
    (start..).zip(chars).filter(|&(_, &c)| !is_filler(c)).map(|(at, &c)| Cell { at, symbol: Some(c) }).collect()
}

impl Row {
    /// A row in which tabs after the last cell are only trailing blanks.
    pub(crate) fn new(line: Line) -> Row {
        let tabs_end = line.end();
        Row::split(line, tabs_end)
    }

    /// A row as it is pasted from a spreadsheet, in which every tab starts a field.
    pub(crate) fn pasted(line: Line) -> Row {
        let has_trailing_spaces = line.chars[line.end()..].contains(&' ');
        if has_trailing_spaces { Row::new(line) } else { Row::split(line, usize::MAX) }
    }

    /// The comment as a row, if it could be one whose first cell is `#`.
    pub(super) fn of_comment(line: Line) -> Option<Row> {
        let row = Row::new(line);
        let is_cell = |c: char| matches!(c, '#' | '.' | '*') || c.is_alphanumeric();
        let is_ruled_line = row.symbols().all(|symbol| symbol == '#');
        let has_cells = row.symbols().all(is_cell) && row.check_spacing().is_ok();
        (has_cells && !is_ruled_line && !row.line.has_word() || row.line.has_cell_fields()).then_some(row)
    }

    /// Tabs from the index `tabs_end` on do not make the line one of fields.
    fn split(line: Line, tabs_end: usize) -> Row {
        let mut cells = characters(&line.chars, 0);
        let is_in_one_field = cells.len() > 1 && !line.trimmed().iter().any(|&c| is_delimiter(c));
        let has_fields = line.chars.iter().enumerate().any(|(at, &c)| is_delimiter(c) && (c != '\t' || at < tabs_end));
        if is_in_one_field || !has_fields {
            return Row { line, spacing: Spacing::Plain, cells };
        }
        cells.clear();
        let mut at = 0;
        for field in line.chars.split(|&c| is_delimiter(c)) {
            let written = characters(field, at);
            cells.extend(if written.is_empty() { vec![Cell { at, symbol: None }] } else { written });
            at += field.len() + 1;
        }
        Row { line, spacing: Spacing::Fields, cells }
    }

    /// The cells up to the last one that has a character.
    pub(crate) fn written(&self) -> &[Cell] {
        let length = self.cells.iter().rposition(|cell| cell.symbol.is_some()).map_or(0, |last| last + 1);
        &self.cells[..length]
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = char> {
        self.cells.iter().filter_map(|cell| cell.symbol)
    }

    pub(crate) fn contains(&self, wanted: char) -> bool {
        self.symbols().any(|symbol| symbol == wanted)
    }

    /// Refuses the first character that is not `allowed`.
    pub(crate) fn check(&self, allowed: impl Fn(char) -> bool, expected: Expected) -> Result<(), ReadError> {
        let refused = self.cells.iter().find(|cell| cell.symbol.is_some_and(|symbol| !allowed(symbol)));
        refused.map_or(Ok(()), |cell| Err(self.line.unexpected(cell.at, expected)))
    }

    /// Refuses a row that separates some cells and not others: `1 10 2` is not four cells.
    pub(crate) fn check_spacing(&self) -> Result<(), ReadError> {
        match self.line.tokens().find(|token| token.len() > 1) {
            Some(joined) if self.line.tokens().count() > 1 => Err(self.line.error(joined.start + 1, Kind::JoinedCells)),
            _ => Ok(()),
        }
    }

    /// Refuses a row whose only field has several characters, where other rows have a field for each cell: `,,12,,`.
    pub(crate) fn check_fields(rows: &[Row]) -> Result<(), ReadError> {
        let is_joined = |row: &&Row| {
            let is_field = row.line.chars.iter().any(|&c| is_delimiter(c));
            let is_one_token = row.cells.len() > 1 && row.line.tokens().count() == 1;
            is_one_token && row.spacing == Spacing::Plain && (is_field || row.line.is_short_number())
        };
        let is_spread = |row: &Row| row.spacing == Spacing::Fields && row.written().len() > 1;
        match rows.iter().find(is_joined) {
            Some(row) if rows.iter().any(is_spread) => Err(row.line.error(row.cells[1].at, Kind::JoinedRow)),
            _ => Ok(()),
        }
    }
}
