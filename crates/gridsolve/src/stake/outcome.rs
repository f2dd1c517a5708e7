//! What a solver answers.

use std::fmt;

use serde::Serialize;

use super::board::{Board, Player};
use super::geometry::Cell;

/// A full board has no move to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is full, so there is no move; the final score is {} for player 0 and {} for player 1", scores[0], scores[1])]
#[non_exhaustive]
pub struct FullBoard {
    /// The final scores of players 0 and 1.
    pub scores: [usize; 2],
}

impl FullBoard {
    /// Fails if `board` is full.
    pub fn check(board: &Board) -> Result<(), FullBoard> {
        let scores = || [Player::Zero, Player::One].map(|player| board.score(player));
        if board.is_full() { Err(FullBoard { scores: scores() }) } else { Ok(()) }
    }
}

/// The best move and the mover's margin. It serializes as the command line's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    /// Both are proved.
    Solved {
        /// The first best move.
        #[serde(rename = "move")]
        best: Cell,
        /// The margin that it keeps.
        margin: i32,
    },
    /// A limit ended the search.
    Stopped {
        /// A promising move, which is proved to reach `at_least` but not to be the best.
        #[serde(rename = "move")]
        guess: Cell,
        /// The position's margin is proved to be this or more.
        at_least: i32,
        /// The position's margin is proved to be this or less.
        at_most: i32,
    },
}

impl Outcome {
    /// The move to play, proved or not.
    pub fn chosen(&self) -> Cell {
        match *self {
            Outcome::Solved { best: cell, .. } | Outcome::Stopped { guess: cell, .. } => cell,
        }
    }
}

/// Whether the mover can reach a given margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Yes, and this is the first move in reading order that does.
    Yes(Cell),
    /// No move does.
    No,
    /// A limit ended the search. The fields are those of [`Outcome::Stopped`].
    Stopped {
        /// A promising move.
        guess: Cell,
        /// The position's margin is proved to be this or more.
        at_least: i32,
        /// The position's margin is proved to be this or less.
        at_most: i32,
    },
}

/// What is proved of the mover's margin after one move. It serializes with `margin`, or else with its two bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub cell: Cell,
    /// Its margin is this or more.
    pub at_least: i32,
    /// Its margin is this or less.
    pub at_most: i32,
}

impl MoveValue {
    /// The exact margin, if it is proved.
    pub fn margin(&self) -> Option<i32> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}

impl Serialize for MoveValue {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("move", &self.cell)?;
        if let Some(margin) = self.margin() {
            map.serialize_entry("margin", &margin)?;
        } else {
            map.serialize_entry("at_least", &self.at_least)?;
            map.serialize_entry("at_most", &self.at_most)?;
        }
        map.end()
    }
}

/// What [`Solver::analyze`](super::Solver::analyze) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The moves that were asked about, in reading order.
    pub moves: Vec<MoveValue>,
    /// The best of those moves, or a guess if a limit ended the search before all their margins were proved.
    pub outcome: Outcome,
    /// The best of those moves and then perfect play to the end, or `None` if a limit ended the search.
    pub line: Option<Vec<Cell>>,
    /// A guess for each of those moves whose margin is not proved, in reading order.
    pub estimates: Vec<MoveEstimate>,
}

/// A guess at a margin, in tenths of a point. It displays with a sign, as `+1.5`, and serializes as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "f64")]
pub struct Estimate(i32);

impl Estimate {
    pub(super) fn exactly(margin: i32) -> Estimate {
        Estimate(10 * margin)
    }

    pub(super) fn within(margin: f32, at_least: i32, at_most: i32) -> Estimate {
        Estimate((10.0 * margin).round() as i32).clamp(Estimate::exactly(at_least), Estimate::exactly(at_most))
    }

    /// In points.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl From<Estimate> for f64 {
    fn from(estimate: Estimate) -> f64 {
        estimate.to_f64()
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1}", self.to_f64())
    }
}

/// A guess at the mover's margin after one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveEstimate {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// The guess.
    pub estimate: Estimate,
}

/// What [`Solver::play`](super::Solver::play) chose. It serializes as the command line's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// The mover's margin after it.
    pub estimate: Estimate,
    /// Whether the move is proved to be one of the best, and `estimate` to be its exact margin.
    pub proved: bool,
}
