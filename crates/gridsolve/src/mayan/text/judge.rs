//! The judge's format: a move count, then each column from the bottom up with a closing 0.

use super::options::ReadOptions;
use super::values::{board_at_rest, looks_like_stake, move_count};
use crate::mayan::level::{DIGITS, Level};
use crate::mayan::limits::{MAX_COLOURS, MAX_ROWS};
use crate::mayan::rules::Rules;
use crate::text::{Expected, Found, Kind, Line, Lines, Place, ReadError, Remedy, Token};

/// How many columns the line holds, if it holds nothing else.
pub(super) fn closed_columns(line: &Line) -> usize {
    let is_zero = |token: &Token| line.chars[token.start..token.end] == ['0'];
    let is_closed = line.count_numbers().is_some() && line.tokens().last().as_ref().is_some_and(is_zero);
    if is_closed { line.tokens().filter(is_zero).count() } else { 0 }
}

pub(super) fn read(
    lines: &mut Lines,
    options: ReadOptions,
    follows_one: bool,
) -> Result<Option<(Level, Place)>, ReadError> {
    let rules = options.rules.unwrap_or_default();
    let Some(line) = lines.next_data()? else { return Ok(None) };
    if follows_one {
        refuse_extra_columns(&line, rules)?;
    }
    let start = line.place(line.indent());
    let level = read_level(lines, line, rules, options.settle)?;
    if let Some(next) = lines.at_hand().find(|line| !line.is_blank()) {
        refuse_extra_columns(next, rules)?;
    }
    Ok(Some((level, start)))
}

/// Refuses a line after a level that holds columns which make no whole levels: the board is wider than was read.
fn refuse_extra_columns(line: &Line, rules: Rules) -> Result<(), ReadError> {
    if closed_columns(line).is_multiple_of(rules.width()) {
        return Ok(());
    }
    Err(line.error(line.indent(), Kind::ExtraColumn { columns: rules.width() }).with_remedy(wider_rules(rules)))
}

fn wider_rules(rules: Rules) -> Option<Remedy> {
    (rules.width() < Rules::MoveTheBox.width()).then_some(Remedy::MoveTheBox)
}

fn read_level(lines: &mut Lines, mut line: Line, rules: Rules, settle: bool) -> Result<Level, ReadError> {
    let mut tokens = line.tokens().collect::<Vec<_>>().into_iter();
    let count = tokens.next().expect("a line of data has a token");
    let moves = move_count(&line, count).map_err(|error| {
        let may_be_row = line.count_numbers() == Some(1) && !line.is_short_number();
        error.with_remedy(may_be_row.then_some(Remedy::PictureFormat))
    })?;
    let is_on_one_line = tokens.len() > 0;

    let mut columns = Vec::new();
    // Each column's line, with the index of each of its blocks there, places an error about a block.
    let mut origins = Vec::new();
    let of = rules.width();
    for number in 1..=of {
        if tokens.len() == 0 {
            if is_on_one_line {
                return Err(line.error(line.end(), Kind::SplitCase { number, of }));
            }
            line = lines.next_data()?.ok_or_else(|| lines.ended_early(Expected::Column { number, of }))?;
            tokens = line.tokens().collect::<Vec<_>>().into_iter();
        }
        let (colours, starts) = read_column(&line, &mut tokens)
            .map_err(|error| error.with_remedy(looks_like_stake(&line.words().concat()).then_some(Remedy::Stake)))?;
        columns.push(colours);
        origins.push((line.clone(), starts));
    }
    if let Some(extra) = tokens.next() {
        if !is_on_one_line {
            let error = line.unexpected(extra.start, Expected::EndAfterColumns { columns: of });
            return Err(error.with_remedy(wider_rules(rules)));
        }
        lines.put_back(line, extra.start);
    }
    let board = board_at_rest(&columns, &DIGITS, settle, |x, y| {
        let (line, starts) = &origins[x];
        line.place(starts[y])
    })?;
    Ok(Level { symbols: DIGITS, ..Level::new(board, rules, Some(moves)) })
}

/// A column's colours and where each stands. Its 0 must be on the same line, or two columns could merge unseen.
fn read_column(line: &Line, tokens: &mut impl Iterator<Item = Token>) -> Result<(Vec<u8>, Vec<usize>), ReadError> {
    let mut colours = Vec::new();
    let mut starts = Vec::new();
    let most = MAX_COLOURS.into();
    for token in tokens {
        match line.number(token, Expected::Colour { most }, 0..=most)? {
            0 => return Ok((colours, starts)),
            _ if colours.len() == MAX_ROWS => {
                return Err(line.error(token.start, Kind::TallColumn { most: MAX_ROWS }));
            }
            colour => colours.push(colour as u8),
        }
        starts.push(token.start);
    }
    Err(line.error(line.end(), Kind::Unexpected { expected: Expected::ClosingZero, found: Found::EndOfLine }))
}
