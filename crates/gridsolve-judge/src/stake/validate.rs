//! The statement's layout and limits.

use gridsolve::stake::BoardError;

use super::{EMPTY_CELLS, SIDE};
use crate::layout::{Layout, Word};
use crate::output::quoted;

/// The rows of a board that is too large are still read up to this size; beyond it, the number is hardly a size.
const LARGEST_READ: usize = 99;

pub(super) fn file(layout: &mut Layout) -> Option<()> {
    loop {
        let size = layout.word("a board's size or the closing 0")?;
        if size.text == "0" {
            return Some(());
        }
        layout.number(size, "a board's size", 1..=SIDE);
        let side = size.text.parse().ok().filter(|side| (1..=LARGEST_READ).contains(side))?;
        position(layout, size, side)?;
    }
}

fn position(layout: &mut Layout, start: Word, side: usize) -> Option<()> {
    let mut cells = String::new();
    for number in 1..=side {
        let row = layout.word(&format!("row {number} of {side}"))?;
        for (offset, symbol) in row.text.chars().enumerate() {
            if matches!(symbol, '0' | '1' | '.') {
                cells.push(symbol);
            } else {
                let found = quoted(&symbol.to_string());
                layout.refuse(row.at(offset), format!("expected `0`, `1` or `.`, found {found}"));
            }
        }
        let length = row.text.chars().count();
        if length != side {
            layout.refuse(row.at(length.min(side)), format!("expected a row of {side} cells, found {length}"));
        }
    }
    // The counts of a board that is written wrongly would only mislead.
    if cells.len() == side * side {
        let [zeros, ones, empty] = ['0', '1', '.'].map(|symbol| cells.matches(symbol).count());
        if !(1..=EMPTY_CELLS).contains(&empty) {
            layout.refuse(start, format!("expected 1 to {EMPTY_CELLS} empty cells, found {empty}"));
        }
        if !(ones..=ones + 1).contains(&zeros) {
            layout.refuse(start, BoardError::Counts { zeros, ones }.to_string());
        }
    }
    Some(())
}
