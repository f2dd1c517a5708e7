//! A level, and how it is written in each format.

use std::fmt::Write;

use super::board::{Board, Grid};
use super::limits::{INERT, MAX_COLOURS};
use super::question::{Goal, Question};
use super::rules::Rules;

/// The character that each colour is drawn with, from colour 1 on.
pub(super) type Symbols = [char; MAX_COLOURS as usize];

pub(super) const INERT_SYMBOL: char = '*';
pub(super) const LETTERS: Symbols = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o'];
pub(super) const DIGITS: Symbols = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F'];

/// The digit for an inert block in Panel Attack's files. The colours have those below it.
pub(super) const PANEL_INERT: u8 = 9;

fn symbol(symbols: &Symbols, colour: Option<u8>) -> char {
    match colour {
        Some(INERT) => INERT_SYMBOL,
        Some(colour @ 1..=MAX_COLOURS) => symbols[usize::from(colour) - 1],
        _ => '.',
    }
}

/// A picture's rows from the top down, each ended by a line feed. There is at least one.
pub(super) fn draw(grid: &Grid, symbols: &Symbols) -> String {
    let row = |y| (0..grid.width()).map(move |x| symbol(symbols, grid.get(x, y))).chain(['\n']);
    (0..grid.height().max(1)).rev().flat_map(row).collect()
}

/// A board with its rules, move count and name. It parses from any format.
///
/// ```
/// use gridsolve::mayan::Level;
///
/// let level: Level = "moves: 1\n..aa.a".parse()?;
/// assert_eq!(level.to_picture(), "moves: 1\n..aa.a\n");
/// assert_eq!(level.to_judge(), None, "the judge's boards have five columns");
/// # Ok::<(), gridsolve::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// The game.
    pub rules: Rules,
    /// The move count, if it has one.
    pub moves: Option<u32>,
    /// The blocks.
    pub board: Board,
    pub(super) symbols: Symbols,
}

impl Level {
    /// A level without a name, whose colours are drawn as the letters from `a`.
    pub fn new(board: Board, rules: Rules, moves: Option<u32>) -> Level {
        Level { name: None, rules, moves, board, symbols: LETTERS }
    }

    /// What the level asks as it stands: exactly its move count in Mayan, and otherwise the shortest solution.
    pub fn question(&self) -> Question {
        let goal = match (self.rules, self.moves) {
            (Rules::Mayan, Some(moves)) => Goal::Exactly(moves),
            (_, moves) => Goal::Shortest(moves),
        };
        Question::new(self.rules, goal)
    }

    /// The character for a cell: the one that its colour was read as, `*` for an inert block, or `.`.
    pub fn symbol(&self, colour: Option<u8>) -> char {
        symbol(&self.symbols, colour)
    }

    /// The level in the judge's format, which needs a move count of 1 or more and the rule set's own width, and has no
    /// inert blocks.
    pub fn to_judge(&self) -> Option<String> {
        let fits = self.board.width() == self.rules.width() && !self.board.has_inert;
        let moves = self.moves.filter(|&moves| fits && moves > 0)?;
        let mut text = format!("{moves}\n");
        for column in self.board.columns() {
            text.extend(column.iter().map(|colour| format!("{colour} ")));
            text.push_str("0\n");
        }
        Some(text)
    }

    /// The board as a `Stack` of Panel Attack's puzzle files. That needs the rules of Panel de Pon, 6 columns, at most 12
    /// rows, and colours from 1 to 8.
    pub fn to_stack(&self) -> Option<String> {
        let width = self.board.width();
        let height = self.board.height();
        if self.rules != Rules::PanelDePon || width != self.rules.width() || height > Rules::PANEL_ROWS {
            return None;
        }
        let digit = |(x, y)| match self.board.get(x, y).unwrap_or(0) {
            INERT => Some(char::from(b'0' + PANEL_INERT)),
            colour => (colour < PANEL_INERT).then(|| char::from(b'0' + colour)),
        };
        (0..height.max(1)).rev().flat_map(|y| (0..width).map(move |x| (x, y))).map(digit).collect()
    }

    /// The level as a picture. A board narrower than the rule set's own width reads back wider.
    pub fn to_picture(&self) -> String {
        let rows = draw(&self.board, &self.symbols);
        let mut text = String::new();
        if let Some(name) = &self.name {
            let _ = writeln!(text, "name: {}", crate::text::printable(name));
        }
        // Without a line above it, a top row of digits would read as the judge's move count.
        let looks_like_number =
            self.moves.is_none() && rows.chars().take(self.board.width()).all(|c| c.is_ascii_digit());
        if self.rules != Rules::Mayan || looks_like_number {
            let _ = writeln!(text, "rules: {}", self.rules);
        }
        if let Some(moves) = self.moves {
            let _ = writeln!(text, "moves: {moves}");
        }
        text + &rows
    }
}
