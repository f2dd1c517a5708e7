//! A position and its moves as a request gives them, not yet checked.

use gridsolve::stake::{Board, BoardError, Cell, Player};
use gridsolve::text::{Expected, Kind};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::json::Object;

pub(super) const PLAYERS: [Player; 2] = [Player::Zero, Player::One];

/// The player to move, as 0 or 1.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "u8")]
pub struct Mover(pub Player);

impl TryFrom<u8> for Mover {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Mover, &'static str> {
        PLAYERS.get(usize::from(number)).copied().map(Mover).ok_or("expected player 0 or 1")
    }
}

/// A position in plain values.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Position"))]
pub struct Setup {
    /// The rows from the top, in `0`, `1` and `.`.
    pub rows: Vec<String>,
    /// Whose turn it is, where the numbers of stones do not tell.
    #[cfg_attr(test, ts(as = "Option<u8>"))]
    pub to_move: Option<Mover>,
}

impl From<&Board> for Setup {
    fn from(board: &Board) -> Setup {
        let stones_tell_turn = Board::new(&board.to_rows(), None) == Ok(*board);
        Setup { rows: rows(board), to_move: (!stones_tell_turn).then(|| Mover(board.to_move())) }
    }
}

pub(super) fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(str::to_owned).collect()
}

impl Setup {
    /// The position, if it is one.
    pub fn board(&self) -> Result<Board, Error> {
        let stone = |symbol| match symbol {
            '0' => Ok(Some(Player::Zero)),
            '1' => Ok(Some(Player::One)),
            '.' => Ok(None),
            _ => Err(Error::new(Code::BadBoard, &Kind::Unexpected { expected: Expected::Stone, found: symbol.into() })),
        };
        let rows: Vec<Vec<_>> =
            self.rows.iter().map(|row| row.chars().map(stone).collect()).collect::<Result<_, _>>()?;
        Board::new(&rows, self.to_move.map(|Mover(player)| player)).map_err(|error| {
            Error::new(if matches!(error, BoardError::Counts { .. }) { Code::Counts } else { Code::BadBoard }, &error)
        })
    }
}

/// A start, and the moves that were played from it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeGame", optional_fields))]
pub struct Record {
    start: Setup,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Cell[]"))]
    played: Vec<Cell>,
    pub(super) seconds: Option<f64>,
    /// The other keys of the body, which are the verb's own.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub(super) request: Object,
}

impl Record {
    /// The position after the moves.
    pub fn board(&self) -> Result<Board, Error> {
        let play = |board: Board, (index, &cell)| board.play(cell).map_err(|why| Error::illegal_move(index, &why));
        self.played.iter().enumerate().try_fold(self.start.board()?, play)
    }
}
