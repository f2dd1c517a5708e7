//! `choose` and `estimate`: a move at some level, and guesses where there is no proof.

use gridsolve::stake::{self, Board, FullBoard, Level, MoveEstimate, Player, Solver};
use serde::{Deserialize, Serialize};

use super::game::Stake;
use crate::error::{Code, Error};
use crate::msg;
use crate::session::Session;
use crate::verb::Query;
use crate::wording::Message;

/// A route's time limit for the searches that use all the time that they are given.
const THINKING_SECONDS: f64 = 1.0;

/// The request for the engine's move.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeChoose", optional_fields))]
pub struct Choose {
    /// The engine's strength, from 1; by default the highest.
    pub level: Option<u64>,
    /// Decides between moves that seem equally good; by default 0.
    pub seed: Option<u64>,
}

impl Choose {
    fn level(&self) -> Result<Level, Error> {
        let Some(number) = self.level else { return Ok(Level::TOP) };
        let level = u8::try_from(number).ok().and_then(Level::new);
        level.ok_or_else(|| Error::new(Code::BadRequest, msg!("stake-no-level", most = Level::TOP.number())))
    }
}

/// A move, an estimate of its margin, and whether both are proved.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "StakeChoice", type = "{ move: Cell, estimate: number, proved: boolean }"))]
pub struct Choice(stake::Choice);

impl Query<Stake> for Choose {
    type Reply = Choice;

    const IS_EXACT: bool = false;

    fn check(&self, board: &Board) -> Result<(), Error> {
        self.level()?;
        Ok(FullBoard::check(board)?)
    }

    fn answer(&self, solver: &mut Solver, board: &Board, _: Option<&Session>) -> Result<Choice, Error> {
        Ok(Choice(solver.play(board, self.level()?, self.seed.unwrap_or(0))?))
    }

    /// A move is an answer, proved or not.
    fn is_stopped(_: &Choice) -> bool {
        false
    }

    fn default_seconds(&self) -> Option<f64> {
        (self.level() == Ok(Level::TOP)).then_some(THINKING_SECONDS)
    }
}

impl Choice {
    /// One sentence on it.
    pub fn sentence(&self, mover: Player) -> Message {
        let stake::Choice { cell, estimate, proved, .. } = self.0;
        if proved {
            msg!("stake-played-proved", mover, cell, margin = estimate.to_f64() as i32)
        } else {
            msg!("stake-played", mover, cell, estimate = estimate.to_string())
        }
    }
}

/// The request for a guess at every move's margin.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeEstimate", type = "unknown"))]
pub struct Estimate {}

/// Guesses, none of them proved.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeEstimates"))]
pub struct Estimates {
    /// Every move, in reading order.
    #[cfg_attr(test, ts(type = "{ move: Cell, estimate: number }[]"))]
    moves: Vec<MoveEstimate>,
}

impl Query<Stake> for Estimate {
    type Reply = Estimates;

    const IS_EXACT: bool = false;

    fn check(&self, board: &Board) -> Result<(), Error> {
        Ok(FullBoard::check(board)?)
    }

    fn answer(&self, solver: &mut Solver, board: &Board, _: Option<&Session>) -> Result<Estimates, Error> {
        Ok(Estimates { moves: solver.estimate(board)? })
    }

    fn is_stopped(_: &Estimates) -> bool {
        false
    }

    fn default_seconds(&self) -> Option<f64> {
        Some(THINKING_SECONDS)
    }
}
