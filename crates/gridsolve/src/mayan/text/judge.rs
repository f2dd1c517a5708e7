//! The judge's format: a move count, then each column from the bottom up with a closing 0.

use std::io::Read;

use super::{ReadOptions, rest};
use crate::mayan::level::DIGITS;
use crate::mayan::{Level, MAX_COLOURS, MAX_MOVES, MAX_ROWS};
use crate::text::{Line, Lines, Place, ReadError, Token};

pub(super) fn ends_with_zero(line: &Line) -> bool {
    line.tokens().last().is_some_and(|last| line.chars[last.start..last.end] == ['0'])
}

pub(super) fn read<R: Read>(lines: &mut Lines<R>, options: ReadOptions) -> Result<Option<(Level, Place)>, ReadError> {
    let rules = options.rules.unwrap_or_default();
    let Some(mut line) = lines.next_data()? else { return Ok(None) };
    let mut tokens = line.tokens().collect::<Vec<_>>().into_iter();
    let count = tokens.next().unwrap_or(Token { start: 0, end: 0 });
    let start = line.place(count.start);
    let moves = line.number(count, "a move count", 1, MAX_MOVES as usize).map_err(|error| {
        let may_be_a_row = count.end - count.start > 2 && line.count_numbers() == Some(1);
        let hint = if may_be_a_row { "; if this is a row of a picture, say --input picture" } else { "" };
        ReadError::new(error.place().clone(), format!("{}{hint}", error.message()))
    })?;
    let on_one_line = tokens.len() > 0;

    let (mut columns, mut written) = (Vec::new(), Vec::new());
    while columns.len() < rules.width() {
        if tokens.len() == 0 {
            let expected = format!("column {} of {}", columns.len() + 1, rules.width());
            if on_one_line {
                let rule = "a move count stands alone on its line, or with its whole board";
                return Err(line.error(line.end(), format!("expected {expected}, found the end of the line: {rule}")));
            }
            line = lines.next_data()?.ok_or_else(|| lines.ended_early(&expected))?;
            tokens = line.tokens().collect::<Vec<_>>().into_iter();
        }
        let (colours, starts) = read_column(&line, &mut tokens)?;
        columns.push(colours);
        written.push((line.clone(), starts));
    }
    if let Some(extra) = tokens.next() {
        if !on_one_line {
            return Err(line.unexpected(extra.start, &format!("the end of the line after {} columns", rules.width())));
        }
        lines.put_back(line, extra.start);
    }
    let board = rest(&columns, options.settle, |x, y| written[x].0.place(written[x].1[y]))?;
    Ok(Some((Level { symbols: DIGITS, ..Level::new(board, rules, Some(moves as u32)) }, start)))
}

/// A column's colours and where each stands. Its 0 must be on the same line, or two columns could merge unseen.
fn read_column(line: &Line, tokens: &mut impl Iterator<Item = Token>) -> Result<(Vec<u8>, Vec<usize>), ReadError> {
    let (mut colours, mut starts) = (Vec::new(), Vec::new());
    for token in tokens {
        match line.number(token, "a colour or the closing 0, a number", 0, MAX_COLOURS.into())? {
            0 => return Ok((colours, starts)),
            _ if colours.len() == MAX_ROWS => {
                return Err(line.error(token.start, format!("expected the closing 0: {MAX_ROWS} rows are the limit")));
            }
            colour => colours.push(colour as u8),
        }
        starts.push(token.start);
    }
    Err(line.error(line.end(), "expected the 0 that closes this column, found the end of the line"))
}
