use gridsolve::stake::{self, Board, GenerateError, Recipe};
use gridsolve::{Limits, Stats};

use crate::{Code, Message, Refusal, msg};

/// Makes positions, and refuses in words.
pub struct Generator(stake::Generator);

impl Generator {
    /// Refuses a recipe that no position can fit.
    pub fn new(recipe: Recipe, seed: u64, limits: Limits) -> Result<Generator, Refusal> {
        stake::Generator::new(recipe, seed, limits).map(Generator).map_err(refuse)
    }

    /// The next position.
    pub fn generate(&mut self) -> Result<Board, Refusal> {
        self.0.generate().map_err(refuse)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.0.stats()
    }
}

pub(super) fn refuse(error: GenerateError) -> Refusal {
    match error {
        GenerateError::Stopped => Refusal::new(Code::Stopped, msg!("stake-generator-stopped")),
        GenerateError::NotFound => Refusal::new(Code::NoneFound, msg!("stake-generator-found-none")),
        GenerateError::Recipe(error) => Refusal::new(Code::BadRequest, &error),
        other => Refusal::new(Code::BadRequest, Message::verbatim(other)),
    }
}
