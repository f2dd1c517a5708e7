//! `solve` and `at-least`: the best move, or one that is good enough.

use gridsolve::stake::{self, Board, Cell, FullBoard, Outcome, Player, Solver};
use serde::{Deserialize, Serialize};

use super::game::Stake;
use super::words::verdict;
use crate::error::Error;
use crate::msg;
use crate::session::Session;
use crate::verb::Query;
use crate::wording::Message;

/// The request for the first best move and its margin.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeSolve", type = "unknown"))]
pub struct Solve {}

/// The reply to a [`Solve`].
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeSolution", type = "StakeOutcome"))]
pub struct Solution(pub Outcome);

impl Query<Stake> for Solve {
    type Reply = Solution;

    fn check(&self, board: &Board) -> Result<(), Error> {
        Ok(FullBoard::check(board)?)
    }

    fn answer(&self, solver: &mut Solver, board: &Board, _: Option<&Session>) -> Result<Solution, Error> {
        Ok(Solution(solver.solve(board)?))
    }

    fn is_stopped(Solution(outcome): &Solution) -> bool {
        matches!(outcome, Outcome::Stopped { .. })
    }
}

/// The request to prove only whether the mover can reach a margin.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeAtLeast"))]
pub struct AtLeast {
    /// The margin.
    pub target: i32,
}

/// The reply to an [`AtLeast`].
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeReach"))]
pub enum Reach {
    /// It is proved one way or the other.
    Settled(
        #[cfg_attr(test, ts(type = "{ status: 'solved', target: number, reached: boolean, move?: Cell }"))] Reached,
    ),
    /// A limit ended the search, with these bounds on the margin.
    Stopped(Solution),
}

/// A proved yes or no.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "status", rename = "solved")]
pub struct Reached {
    target: i32,
    reached: bool,
    /// The first move that reaches the target, if any does.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub first: Option<Cell>,
}

impl Query<Stake> for AtLeast {
    type Reply = Reach;

    fn check(&self, board: &Board) -> Result<(), Error> {
        Ok(FullBoard::check(board)?)
    }

    fn answer(&self, solver: &mut Solver, board: &Board, _: Option<&Session>) -> Result<Reach, Error> {
        let target = self.target;
        Ok(match solver.at_least(board, target)? {
            stake::Reach::Yes(cell) => Reach::Settled(Reached { target, reached: true, first: Some(cell) }),
            stake::Reach::No => Reach::Settled(Reached { target, reached: false, first: None }),
            stake::Reach::Stopped { guess, at_least, at_most } => {
                Reach::Stopped(Solution(Outcome::Stopped { guess, at_least, at_most }))
            }
        })
    }

    fn is_stopped(reach: &Reach) -> bool {
        matches!(reach, Reach::Stopped(_))
    }
}

impl Reach {
    /// One sentence on it.
    pub fn sentence(&self, mover: Player) -> Message {
        match *self {
            Reach::Settled(Reached { target, first: Some(cell), .. }) => msg!("stake-reached", mover, target, cell),
            Reach::Settled(Reached { target, .. }) => msg!("stake-not-reached", mover, target),
            Reach::Stopped(Solution(outcome)) => verdict(mover, &outcome),
        }
    }
}
