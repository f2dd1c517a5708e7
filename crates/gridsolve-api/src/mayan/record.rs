//! A level and its moves as a request gives them, not yet checked.

use gridsolve::mayan::{BoardError, Grid, Level, MAX_MOVES, Move, Rules, Step};
use gridsolve::text::{Expected, Kind};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::json::Object;
use crate::msg;

/// A level in plain values.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Level"))]
pub struct Setup {
    name: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Rules"))]
    rules: Rules,
    moves: Option<u32>,
    columns: Vec<Vec<u8>>,
}

impl From<&Level> for Setup {
    fn from(level: &Level) -> Setup {
        Setup { name: level.name.clone(), rules: level.rules, moves: level.moves, columns: level.board.columns() }
    }
}

fn board_error(error: BoardError) -> Error {
    let (code, cells) = match &error {
        BoardError::Floating(cells) => (Code::Floating, cells.clone()),
        BoardError::Run(cells) => (Code::Run, cells.clone()),
        _ => (Code::BadBoard, Vec::new()),
    };
    Error { cells, ..Error::new(code, &error) }
}

/// Refuses a move count that is out of range, with an error of the class `code`.
pub(super) fn check_move_count(moves: Option<u32>, code: Code) -> Result<(), Error> {
    if moves.is_some_and(|moves| !(1..=MAX_MOVES).contains(&moves)) {
        let expected = Expected::MoveCount { most: MAX_MOVES as usize };
        return Err(Error::new(code, &Kind::WrongValue { expected }));
    }
    Ok(())
}

impl Setup {
    fn level(&self, settle: bool) -> Result<Level, Error> {
        check_move_count(self.moves, Code::BadBoard)?;
        // A narrower board would be copied out as a picture that reads back wider, with other answers.
        let least = self.rules.width();
        if self.columns.len() < least {
            return Err(Error::new(Code::BadBoard, msg!("request-too-narrow", least, rules = self.rules)));
        }
        let grid = Grid::new(&self.columns).map_err(board_error)?;
        let board = if settle { grid.settle() } else { grid.try_into().map_err(board_error)? };
        let mut level = Level::new(board, self.rules, self.moves);
        level.name = self.name.clone().filter(|name| !name.is_empty());
        Ok(level)
    }
}

/// A start, and the moves that were played from it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanGame", optional_fields))]
pub struct Record {
    start: Setup,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Move[]"))]
    played: Vec<Move>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<bool>"))]
    settle: bool,
    pub(super) seconds: Option<f64>,
    /// The other keys of the body, which are the verb's own.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub(super) request: Object,
}

impl Record {
    /// The level that is left after the moves.
    pub fn level(&self) -> Result<Level, Error> {
        self.replay().map(|(level, _)| level)
    }

    /// The level that is left, and the steps of the last move.
    pub(super) fn replay(&self) -> Result<(Level, Vec<Step>), Error> {
        let mut level = self.start.level(self.settle)?;
        let mut steps = Vec::new();
        for (index, &played) in self.played.iter().enumerate() {
            let none_left = || Error::illegal_move(index, msg!("request-no-move-left"));
            level.moves = level.moves.map(|left| left.checked_sub(1).ok_or_else(none_left)).transpose()?;
            steps = level.board.trace(played, level.rules).map_err(|why| Error::illegal_move(index, &why))?;
            level.board = steps.last().map_or(level.board, |step| step.after.settle());
        }
        Ok((level, steps))
    }
}
