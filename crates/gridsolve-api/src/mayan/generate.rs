//! `generate` and `pack`: new levels.

use gridsolve::Limits;
use gridsolve::mayan::{self, GenerateError, PackRecipe, Packer, RatedLevel, Recipe, Rules, Shortfall};
use serde::{Deserialize, Serialize};

use super::record::Setup;
use crate::error::{Code, Error};
use crate::msg;
use crate::session::Session;
use crate::verb::Generator;

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Error {
        let code = match error {
            GenerateError::Stopped => Code::Stopped,
            GenerateError::NotFound => Code::NoneFound,
            _ => Code::BadRequest,
        };
        Error::new(code, &error)
    }
}

/// The request for levels whose shortest solution has a given length.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanGenerate", optional_fields))]
pub struct Generate {
    /// The length of the shortest solution.
    pub moves: u32,
    /// The number of blocks; by default it suits the moves.
    pub blocks: Option<usize>,
    /// The number of colours; by default it suits the blocks.
    pub colours: Option<usize>,
    /// Whether there must be only one shortest solution.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub unique: bool,
    /// The rule set.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Rules"))]
    pub rules: Rules,
    /// The number of columns; by default the rule set's own.
    pub width: Option<usize>,
    /// The number of inert blocks; by default none.
    pub inert: Option<usize>,
    /// The same seed gives the same levels.
    pub seed: u64,
}

impl Generate {
    /// What the library's generator takes.
    pub fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::new(self.moves);
        recipe.blocks = self.blocks;
        recipe.colours = self.colours;
        recipe.unique = self.unique;
        recipe.rules = self.rules;
        recipe.width = self.width;
        recipe.inert = self.inert.unwrap_or(0);
        recipe
    }

    /// The source of the levels, for a front end that writes each as it comes.
    pub fn generator(&self, limits: Limits) -> Result<mayan::Generator, Error> {
        Ok(mayan::Generator::new(self.recipe(), self.seed, limits)?)
    }
}

impl Generator for Generate {
    type Reply = Setup;

    fn generate(&self, count: usize, limits: Limits, _: Option<&Session>) -> Result<Vec<Setup>, Error> {
        let mut generator = self.generator(limits)?;
        (0..count).map(|_| Ok(Setup::from(&generator.generate()?))).collect()
    }
}

/// The request for levels from easy to hard.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanPack", optional_fields))]
pub struct Pack {
    /// The least length of a shortest solution.
    pub least: u32,
    /// The greatest length of a shortest solution.
    pub most: u32,
    /// The number of levels.
    pub count: usize,
    /// The number of blocks of every level; by default it varies, and suits the moves.
    pub blocks: Option<usize>,
    /// The number of colours; by default it suits the blocks.
    pub colours: Option<usize>,
    /// The rule set.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Rules"))]
    pub rules: Rules,
    /// The number of columns; by default the rule set's own.
    pub width: Option<usize>,
    /// The number of inert blocks; by default none.
    pub inert: Option<usize>,
    /// The same seed gives the same pack.
    pub seed: u64,
}

impl Pack {
    /// The source of the packs.
    pub fn packer(&self, limits: Limits) -> Result<Packer, Error> {
        let mut recipe = PackRecipe::new(self.least..=self.most, self.count);
        recipe.blocks = self.blocks;
        recipe.colours = self.colours;
        recipe.rules = self.rules;
        recipe.width = self.width;
        recipe.inert = self.inert.unwrap_or(0);
        Ok(Packer::new(recipe, self.seed, limits)?)
    }

    /// The next pack of `packer`, and the error if it is short of levels. The packer's limits are those of each level,
    /// so a session's time is checked between levels.
    pub fn levels(&self, packer: &mut Packer, session: Option<&Session>) -> (Vec<RatedLevel>, Option<Error>) {
        let has_time = || session.is_none_or(|session| !session.time_left().is_zero());
        let (levels, shortfall) = packer.pack_while(&has_time);
        let made = levels.len();
        let count = self.count;
        let error = shortfall.map(|Shortfall { moves, error, .. }| match error {
            GenerateError::NotFound => Error::new(Code::NoneFound, msg!("mayan-pack-too-few", made, count, moves)),
            GenerateError::Stopped => Error::new(Code::Stopped, msg!("mayan-pack-stopped", made, count, moves)),
            error => error.into(),
        });
        (levels, error)
    }
}

impl Generator for Pack {
    type Reply = LevelList;

    fn generate(&self, count: usize, limits: Limits, session: Option<&Session>) -> Result<Vec<LevelList>, Error> {
        let mut packer = self.packer(limits)?;
        let language = session.map(|session| session.language).unwrap_or_default();
        let next_pack = |_| match self.levels(&mut packer, session) {
            (levels, Some(error)) if levels.is_empty() => Err(error),
            (levels, error) => Ok(LevelList {
                levels: levels.iter().map(PackEntry::from).collect(),
                shortfall: error.map(|error| Failure { code: error.code, message: error.message.text(language) }),
            }),
        };
        (0..count).map(next_pack).collect()
    }
}

/// The reply to a [`Pack`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelList {
    levels: Vec<PackEntry>,
    /// Why there are fewer levels than were asked for.
    shortfall: Option<Failure>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PackFailure"))]
struct Failure {
    code: Code,
    message: String,
}

/// A level of a pack in plain values.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
