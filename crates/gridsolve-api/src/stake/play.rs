//! `play`: how a game stands, for a player.

use gridsolve::stake::{Cell, Player};
use serde::Serialize;

use super::record::{PLAYERS, Record, rows};
use crate::error::Error;

/// The board after a record's moves, with both players' scores and largest groups.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeView"))]
pub struct View {
    #[cfg_attr(test, ts(inline))]
    status: Status,
    rows: Vec<String>,
    #[cfg_attr(test, ts(as = "u8"))]
    to_move: Player,
    scores: [usize; 2],
    #[cfg_attr(test, ts(type = "Cell[][]"))]
    groups: [Vec<Cell>; 2],
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Status {
    Playing,
    Finished,
}

/// Plays a record's moves.
pub fn play(record: &Record) -> Result<View, Error> {
    let board = record.board()?;
    Ok(View {
        status: if board.is_full() { Status::Finished } else { Status::Playing },
        rows: rows(&board),
        to_move: board.to_move(),
        scores: PLAYERS.map(|player| board.score(player)),
        groups: PLAYERS.map(|player| board.largest_group(player)),
    })
}
