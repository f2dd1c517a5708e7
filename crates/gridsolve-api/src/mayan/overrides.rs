//! The part of a request that changes what a level asks.

use gridsolve::mayan::{Goal, Level, Question};
use serde::Deserialize;

use super::record::check_move_count;
use crate::error::{Code, Error};

/// Changes to the question that a level asks. By default there are none.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Overrides {
    /// The moves allowed, in place of the level's count. It asks for the shortest solution.
    pub max_moves: Option<u32>,
    /// Whether swapping two blocks of one colour is a move.
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub equal_swaps: bool,
    /// Whether the board may be empty before the last move.
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub at_most: bool,
}

impl Default for Overrides {
    fn default() -> Overrides {
        Overrides { max_moves: None, equal_swaps: true, at_most: false }
    }
}

impl Overrides {
    pub(super) fn check(self) -> Result<(), Error> {
        check_move_count(self.max_moves, Code::BadRequest)
    }

    /// What `level` asks with these changes.
    pub fn question(self, level: &Level) -> Question {
        let mut question = level.question();
        question.equal_swaps = self.equal_swaps;
        question.with_goal(match self.max_moves.or(level.moves) {
            Some(moves) if self.at_most => Goal::AtMost(moves),
            Some(moves) if self.max_moves.is_some() => Goal::Shortest(Some(moves)),
            _ => question.goal,
        })
    }
}
