//! `hint`: only the next move.

use gridsolve::mayan::{Level, Move, Outcome, Solver};
use serde::{Deserialize, Serialize};

use super::game::Mayan;
use super::overrides::Overrides;
use super::solve::{Solution, Solve, Wanted};
use super::words::spoken;
use crate::error::Error;
use crate::msg;
use crate::session::Session;
use crate::verb::Query;
use crate::wording::Message;

/// The request for the next move of the first shortest solution.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanHint"))]
pub struct Hint {
    /// Changes to the level's question.
    #[serde(flatten)]
    pub overrides: Overrides,
}

/// The reply to a [`Hint`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(type = "MayanOutcome & { move?: Move, shortest?: number, best_length?: number }"))]
pub struct NextMove {
    /// The solution, cut after that move so as to give no more away.
    #[serde(flatten)]
    pub start: Solution,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    next: Option<Move>,
    /// The whole solution's length.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<usize>,
    /// The length of the best solution of a stopped search, which is cut in the same way.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_length: Option<usize>,
}

impl Query<Mayan> for Hint {
    type Reply = NextMove;

    fn check(&self, _: &Level) -> Result<(), Error> {
        self.overrides.check()
    }

    fn answer(&self, solver: &mut Solver, level: &Level, session: Option<&Session>) -> Result<NextMove, Error> {
        let question = Solve { goal: Wanted::Shortest, overrides: self.overrides }.question(level);
        let start = Solution::new(solver.answer(&level.board, question), question.goal, level, session);
        let mut reply = NextMove { start, next: None, shortest: None, best_length: None };
        if let Outcome::Solved { moves } = &mut reply.start.answer.outcome {
            reply.next = moves.first().copied();
            reply.shortest = Some(moves.len());
            moves.truncate(1);
        }
        if let Some(best) = &mut reply.start.answer.best {
            reply.best_length = Some(best.len());
            best.truncate(1);
        }
        Ok(reply)
    }

    fn is_stopped(reply: &NextMove) -> bool {
        Solve::is_stopped(&reply.start)
    }
}

impl NextMove {
    /// One sentence on it.
    pub fn sentence(&self) -> Message {
        match (self.start.moves().first(), self.shortest, self.best_length) {
            (Some(&next), Some(length), _) => self.start.with_caveat(msg!("mayan-hint", played = spoken(next), length)),
            (Some(&next), _, Some(length)) => {
                let second = msg!("mayan-hint-unproved", played = spoken(next), length);
                self.start.with_caveat(msg!("mayan-two-lines", first = self.start.verdict(), second))
            }
            _ => self.start.sentence(),
        }
    }
}
