//! A line as a row of one-character cells.

use super::line::{is_delimiter, is_filler};
use super::{Line, ReadError};

/// How a row keeps its cells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Not at all, or by spaces.
    Plain,
    /// By commas, semicolons or tabs, so that a field can be empty.
    Fields,
}

pub(crate) struct Row {
    pub(crate) line: Line,
    pub(crate) spacing: Spacing,
    /// Each cell's index in the line, and its character: `None` for an empty field.
    pub(crate) cells: Vec<(usize, Option<char>)>,
}

impl Row {
    pub(crate) fn new(line: Line) -> Row {
        let chars = &line.chars;
        let marks = || (0..chars.len()).filter(|&at| !is_filler(chars[at]));
        // A whole row may sit in one field, and a tab after the last cell is only a trailing blank.
        let in_one_field = marks().count() > 1 && !chars[line.indent()..line.end()].iter().any(|&c| is_delimiter(c));
        let has_fields = chars.iter().enumerate().any(|(at, &c)| is_delimiter(c) && (c != '\t' || at < line.end()));
        if in_one_field || !has_fields {
            let cells = marks().map(|at| (at, Some(chars[at]))).collect();
            return Row { line, spacing: Spacing::Plain, cells };
        }
        let (mut cells, mut start) = (Vec::new(), 0);
        for field in chars.split(|&c| is_delimiter(c)) {
            let before = cells.len();
            cells.extend((start..).zip(field).filter(|&(_, &c)| !is_filler(c)).map(|(at, &c)| (at, Some(c))));
            if cells.len() == before {
                cells.push((start, None));
            }
            start += field.len() + 1;
        }
        Row { line, spacing: Spacing::Fields, cells }
    }

    /// The cells up to the last one that has a character.
    pub(crate) fn written(&self) -> &[(usize, Option<char>)] {
        &self.cells[..self.cells.iter().rposition(|cell| cell.1.is_some()).map_or(0, |last| last + 1)]
    }

    pub(crate) fn contains(&self, wanted: char) -> bool {
        self.cells.iter().any(|cell| cell.1 == Some(wanted))
    }

    /// Refuses the first character that is not `allowed`.
    pub(crate) fn check(&self, allowed: impl Fn(char) -> bool, expected: &str) -> Result<(), ReadError> {
        match self.cells.iter().find(|cell| cell.1.is_some_and(|c| !allowed(c))) {
            Some(&(at, _)) => Err(self.line.unexpected(at, expected)),
            None => Ok(()),
        }
    }

    /// Refuses a row that separates some cells and not others: `1 10 2` is not four cells.
    pub(crate) fn check_spacing(&self) -> Result<(), ReadError> {
        match self.line.tokens().find(|token| token.end - token.start > 1) {
            Some(joined) if self.line.tokens().count() > 1 => Err(self
                .line
                .error(joined.start + 1, "expected one character in each cell, since this row separates its cells")),
            _ => Ok(()),
        }
    }
}
