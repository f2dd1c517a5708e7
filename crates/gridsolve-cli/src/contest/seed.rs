//! The seed of a run for which the user gave none.

use std::hash::{BuildHasher, RandomState};

/// Seeds stay below this, so that they are short enough to type.
const SEEDS: u64 = 1_000_000_000;

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}
