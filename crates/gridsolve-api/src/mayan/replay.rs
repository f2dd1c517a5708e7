//! `replay`: a player's own moves, judged.

use gridsolve::mayan::{Board, Level, Move, Solver};
use serde::{Deserialize, Serialize};

use super::game::{Mayan, keep_to_session};
use super::overrides::Overrides;
use super::words::spoken;
use crate::error::{Code, Error};
use crate::msg;
use crate::session::Session;
use crate::verb::Query;
use crate::wording::Message;

/// The request to judge some moves.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanReplay"))]
pub struct Replay {
    /// The moves.
    #[cfg_attr(test, ts(type = "Move[]"))]
    pub moves: Vec<Move>,
    /// Changes to the level's question.
    #[serde(flatten)]
    pub overrides: Overrides,
}

/// How a level stands after the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanVerdict"))]
pub enum Verdict {
    /// They solve it.
    Solved,
    /// It can still be solved.
    Solvable,
    /// It cannot.
    Lost {
        /// The number of the move that lost it. Move 0 is the start.
        lost_after: usize,
    },
    /// A limit ended the search.
    Stopped,
}

impl Replay {
    /// The start and the board after each move, if all are legal.
    fn boards(&self, level: &Level) -> Result<Vec<Board>, Error> {
        let mut boards = vec![level.board];
        for (index, &played) in self.moves.iter().enumerate() {
            let illegal = |why: Message| {
                let message = msg!("mayan-illegal-move", number = index + 1, played = spoken(played), why);
                Error::new(Code::IllegalMove, message)
            };
            let board = boards[index];
            let (x, y) = board.target(played, level.rules).map_err(|why| illegal((&why).into()))?;
            if !self.overrides.equal_swaps && board.get(x, y) == board.get(played.x, played.y) {
                return Err(illegal(msg!("mayan-equal-swap")));
            }
            boards.extend(board.play(played, level.rules));
        }
        Ok(boards)
    }
}

impl Query<Mayan> for Replay {
    type Reply = Verdict;

    fn check(&self, level: &Level) -> Result<(), Error> {
        self.overrides.check()?;
        self.boards(level).map(drop)
    }

    /// A level that is lost stays lost, and the later boards are the quicker to judge, so this works backwards.
    fn answer(&self, solver: &mut Solver, level: &Level, session: Option<&Session>) -> Result<Verdict, Error> {
        let question = self.overrides.question(level);
        let allowed = question.goal.moves().map_or(usize::MAX, |moves| moves as usize);
        for (played, board) in self.boards(level)?.iter().enumerate().rev().filter(|&(played, _)| played <= allowed) {
            let rest = question.with_goal(question.goal.after(played as u32));
            match solver.is_solvable(board, rest) {
                Some(true) if played < self.moves.len() => return Ok(Verdict::Lost { lost_after: played + 1 }),
                Some(true) if board.is_cleared() => return Ok(Verdict::Solved),
                Some(true) => return Ok(Verdict::Solvable),
                Some(false) => keep_to_session(solver, session),
                None => return Ok(Verdict::Stopped),
            }
        }
        Ok(Verdict::Lost { lost_after: 0 })
    }

    fn is_stopped(verdict: &Verdict) -> bool {
        *verdict == Verdict::Stopped
    }
}

impl Verdict {
    /// One sentence on a game of so many moves, which leaves so many blocks.
    pub fn sentence(self, moves: usize, blocks: usize) -> Message {
        match self {
            Verdict::Solved => msg!("mayan-solved", moves),
            Verdict::Solvable => msg!("mayan-still-solvable", blocks),
            Verdict::Lost { lost_after: 0 } => msg!("mayan-lost-from-start"),
            Verdict::Lost { lost_after } => msg!("mayan-lost-after", lost_after),
            Verdict::Stopped => msg!("mayan-not-judged", blocks),
        }
    }
}
