//! Stake as a game to play: the engine's levels, its estimates, and drills.

mod choose;
mod drill;
mod greedy;
mod level;

pub use drill::{Difficulty, Drill, WrongTry};
pub use level::Level;
