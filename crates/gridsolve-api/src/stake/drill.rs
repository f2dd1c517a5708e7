//! `drill`: a position in which to find the only winning move.

use gridsolve::Limits;
use gridsolve::stake::{self, Cell, Difficulty, Solver, WrongTry};
use serde::{Deserialize, Serialize};

use super::record::Setup;
use crate::error::{Code, Error};
use crate::msg;
use crate::session::Session;
use crate::verb::Generator;

/// The request for drills.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeDrill"))]
pub struct Drill {
    /// The difficulty, from 1.
    pub difficulty: u64,
    /// The seed of the first drill. Each further one has the next seed.
    pub seed: u64,
}

impl Drill {
    fn difficulty(&self) -> Result<Difficulty, Error> {
        let difficulty = u8::try_from(self.difficulty).ok().and_then(Difficulty::new);
        let most = Difficulty::HARDEST.number();
        difficulty.ok_or_else(|| Error::new(Code::BadRequest, msg!("stake-no-difficulty", most)))
    }

    /// The drill at `index`, which counts from 0.
    pub fn nth(&self, solver: &mut Solver, index: u64) -> Result<stake::Drill, Error> {
        Ok(solver.drill(self.difficulty()?, self.seed.wrapping_add(index))?)
    }
}

impl Generator for Drill {
    type Reply = Exercise;

    fn check(&self) -> Result<(), Error> {
        self.difficulty().map(drop)
    }

    fn generate(&self, count: usize, limits: Limits, _: Option<&Session>) -> Result<Vec<Exercise>, Error> {
        let mut solver = Solver::new(limits);
        (0..count as u64).map(|index| self.nth(&mut solver, index).map(Exercise::from)).collect()
    }
}

/// A position, its only winning move, and the refutation of each other move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeExercise"))]
pub struct Exercise {
    start: Setup,
    #[serde(rename = "move")]
    #[cfg_attr(test, ts(type = "Cell"))]
    answer: Cell,
    margin: i32,
    #[cfg_attr(test, ts(type = "{ move: Cell, margin: number, line: Cell[] }[]"))]
    tries: Vec<WrongTry>,
}

impl From<stake::Drill> for Exercise {
    fn from(drill: stake::Drill) -> Exercise {
        Exercise { start: Setup::from(&drill.board), answer: drill.answer, margin: drill.margin, tries: drill.tries }
    }
}
