//! Columns of text, lined up for a terminal, where a Chinese character is two cells wide.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

pub fn padded(text: &str, width: usize, align: Align) -> String {
    let gap = " ".repeat(width.saturating_sub(text.width()));
    if align == Align::Left { format!("{text}{gap}") } else { format!("{gap}{text}") }
}

/// The rows with each cell padded to the width of its column.
pub fn aligned(rows: &[Vec<String>], align: impl Fn(usize) -> Align) -> Vec<Vec<String>> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width).collect();
    let pad = |(column, cell): (usize, &String)| padded(cell, widths[column], align(column));
    rows.iter().map(|row| row.iter().enumerate().map(pad).collect()).collect()
}
