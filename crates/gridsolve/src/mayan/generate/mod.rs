//! Makes levels and packs of levels.
//!
//! A seed is a stored format. Every draw from the random stream, and the order of the draws, must stay as it is.

mod generator;
mod pack;
mod recipe;
mod unplay;

pub use generator::{GenerateError, Generator};
pub use pack::{PackRecipe, Packer, RatedLevel, Shortfall};
pub use recipe::{Recipe, RecipeError};
