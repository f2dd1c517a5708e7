//! `generate`: new positions.

use gridsolve::Limits;
use gridsolve::stake::{self, GenerateError, Recipe, Style};
use serde::Deserialize;

use super::record::Setup;
use crate::error::{Code, Error};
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

/// The request for legal positions.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeGenerate"))]
pub struct Generate {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The number of empty cells.
    pub empty: usize,
    /// Whether there must be a single best move.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub unique: bool,
    /// How the stones are laid.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Style"))]
    pub style: Style,
    /// The same seed gives the same positions.
    pub seed: u64,
}

impl Generate {
    /// The source of the positions, for a front end that writes each as it comes.
    pub fn generator(&self, limits: Limits) -> Result<stake::Generator, Error> {
        let mut recipe = Recipe::new(self.rows, self.empty);
        recipe.cols = self.cols;
        recipe.unique = self.unique;
        recipe.style = self.style;
        Ok(stake::Generator::new(recipe, self.seed, limits)?)
    }
}

impl Generator for Generate {
    type Reply = Setup;

    fn generate(&self, count: usize, limits: Limits, _: Option<&Session>) -> Result<Vec<Setup>, Error> {
        let mut generator = self.generator(limits)?;
        (0..count).map(|_| Ok(Setup::from(&generator.generate()?))).collect()
    }
}
