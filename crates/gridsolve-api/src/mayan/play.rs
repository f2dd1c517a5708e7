//! `play`: how a game stands, for a player.

use gridsolve::mayan::{self, Direction, Goal, Level, Move};
use serde::Serialize;

use super::record::Record;
use crate::error::Error;

/// The board after a record's moves, what may be played on it, and how its last move went.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanView"))]
pub struct View {
    #[cfg_attr(test, ts(inline))]
    status: Status,
    columns: Vec<Vec<u8>>,
    moves_left: Option<u32>,
    #[cfg_attr(test, ts(type = "Move[]"))]
    legal: Vec<Move>,
    steps: Vec<Step>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Status {
    Playing,
    Solved,
    ClearedEarly,
    OutOfMoves,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    columns: Vec<Vec<u8>>,
    #[serde(flatten)]
    event: Event,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Event {
    Drag { from: (usize, usize), to: (usize, usize) },
    Clear { cells: Vec<(usize, usize)> },
    Fall { falls: Vec<Fall> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fall {
    x: usize,
    from: usize,
    to: usize,
}

/// Plays a record's moves.
pub fn play(record: &Record) -> Result<View, Error> {
    let (level, steps) = record.replay()?;
    Ok(View {
        status: status(&level),
        columns: level.board.columns(),
        moves_left: level.moves,
        legal: drags(&level),
        steps: steps.into_iter().map(describe).collect(),
    })
}

fn status(level: &Level) -> Status {
    match (level.board.is_cleared(), level.question().goal) {
        (true, Goal::Exactly(1..)) => Status::ClearedEarly,
        (true, _) => Status::Solved,
        (false, goal) if goal.moves() == Some(0) => Status::OutOfMoves,
        (false, _) => Status::Playing,
    }
}

/// Unlike `Board::moves`, this has both spellings of a swap, since a player may drag either block.
fn drags(level: &Level) -> Vec<Move> {
    let cells = (0..level.board.width()).flat_map(|x| (0..level.board.height()).map(move |y| (x, y)));
    cells
        .flat_map(|(x, y)| {
            [Direction::Right, Direction::Left, Direction::Up].map(|direction| Move::new(x, y, direction))
        })
        .filter(|&drag| level.moves != Some(0) && level.board.target(drag, level.rules).is_ok())
        .collect()
}

fn describe(step: mayan::Step) -> Step {
    let event = match step.event {
        mayan::Event::Drag { from, to } => Event::Drag { from, to },
        mayan::Event::Clear(cells) => Event::Clear { cells },
        mayan::Event::Fall(falls) => {
            Event::Fall { falls: falls.into_iter().map(|mayan::Fall { x, from, to }| Fall { x, from, to }).collect() }
        }
    };
    Step { columns: step.after.columns(), event }
}
