use gridsolve::mayan::{self, GenerateError, Level, PackRecipe, RatedLevel, Recipe};
use gridsolve::{Limits, Stats};
use serde::Serialize;

use super::Setup;
use crate::{Code, Message, Refusal, msg};

/// Makes levels, and refuses in words.
pub struct Generator(mayan::Generator);

impl Generator {
    /// Refuses a recipe that no level can fit.
    pub fn new(recipe: Recipe, seed: u64, limits: Limits) -> Result<Generator, Refusal> {
        mayan::Generator::new(recipe, seed, limits).map(Generator).map_err(refuse)
    }

    /// The next level.
    pub fn generate(&mut self) -> Result<Level, Refusal> {
        self.0.generate().map_err(refuse)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.0.stats()
    }
}

/// Makes packs, and refuses in words.
pub struct Packer(mayan::Packer);

impl Packer {
    /// Refuses a recipe that no pack can fit.
    pub fn new(recipe: PackRecipe, seed: u64, limits: Limits) -> Result<Packer, Refusal> {
        mayan::Packer::new(recipe, seed, limits).map(Packer).map_err(refuse)
    }

    /// The levels, from easy to hard.
    pub fn pack(&mut self) -> Result<Vec<RatedLevel>, Refusal> {
        self.0.pack().map_err(|error| match error {
            GenerateError::NotFound => Refusal::new(Code::NoneFound, msg!("mayan-pack-found-too-few")),
            error => refuse(error),
        })
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.0.stats()
    }
}

/// A level of a pack in plain values.
#[derive(Serialize)]
pub struct PackEntry {
    #[serde(flatten)]
    level: Setup,
    difficulty: u32,
}

impl From<&RatedLevel> for PackEntry {
    fn from(rated: &RatedLevel) -> PackEntry {
        PackEntry { level: Setup::from(&rated.level), difficulty: rated.difficulty }
    }
}

fn refuse(error: GenerateError) -> Refusal {
    match error {
        GenerateError::Stopped => Refusal::new(Code::Stopped, msg!("mayan-generator-stopped")),
        GenerateError::NotFound => Refusal::new(Code::NoneFound, msg!("mayan-generator-found-none")),
        GenerateError::Recipe(error) => Refusal::new(Code::BadRequest, &error),
        other => Refusal::new(Code::BadRequest, Message::verbatim(other)),
    }
}
