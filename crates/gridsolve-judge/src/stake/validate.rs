//! The statement's layout and limits.

use gridsolve::stake::BoardError;
use gridsolve::text::{Expected, Kind};
use gridsolve_api::{Message, msg};

use super::position::{EMPTY_CELLS, SIDE};
use crate::layout::{StrictReader, Word};

/// The rows of a board that is too large are still read up to this size; beyond it, the number is hardly a size.
const LARGEST_READ: usize = 99;

/// Reads a whole input; `None` if it cannot be followed to its closing 0.
pub(super) fn file(reader: &mut StrictReader) -> Option<()> {
    loop {
        let size = reader.word(msg!("layout-size-or-end"))?;
        if size.text == "0" {
            return Some(());
        }
        reader.number(size, msg!("layout-size"), 1..=SIDE);
        let side = size.text.parse().ok().filter(|side| (1..=LARGEST_READ).contains(side))?;
        position(reader, size, side)?;
    }
}

/// Reads the rows of the position whose size is written at `start`.
fn position(reader: &mut StrictReader, start: Word, side: usize) -> Option<()> {
    let mut cells = String::new();
    for number in 1..=side {
        let row = reader.word(msg!("layout-row", number, side))?;
        for (offset, symbol) in row.text.chars().enumerate() {
            if matches!(symbol, '0' | '1' | '.') {
                cells.push(symbol);
            } else {
                let kind = Kind::Unexpected { expected: Expected::Stone, found: symbol.into() };
                reader.refuse(row.at(offset), Message::from(&kind));
            }
        }
        let length = row.text.chars().count();
        if length != side {
            reader.refuse(row.at(length.min(side)), msg!("layout-row-length", side, length));
        }
    }
    // The counts of a board that is written wrongly would only mislead.
    if cells.len() == side * side {
        let [zeros, ones, empty] = ['0', '1', '.'].map(|symbol| cells.matches(symbol).count());
        if !(1..=EMPTY_CELLS).contains(&empty) {
            reader.refuse(start, msg!("layout-empty-cells", most = EMPTY_CELLS, empty));
        }
        if !(ones..=ones + 1).contains(&zeros) {
            reader.refuse(start, Message::from(&BoardError::Counts { zeros, ones }));
        }
    }
    Some(())
}
