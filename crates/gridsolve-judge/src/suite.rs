//! Choosing a test set.

use std::collections::HashSet;

use gridsolve::Rng;

use crate::{Contest, Misreading};

/// One test of a set.
pub struct Test {
    /// The input file.
    pub input: String,
    /// The answer file.
    pub answer: String,
    /// What it was chosen for.
    pub purpose: &'static str,
    /// The misreadings that it exposes.
    pub catches: Vec<Misreading>,
}

/// `count` different tests: a sample, then the others from small to large.
///
/// Each misreading that the chosen tests would miss gets a trap, as far as there is room.
pub fn suite<C: Contest>(seed: u64, count: usize) -> Vec<Test> {
    let (mut contest, mut rng) = (C::default(), Rng::new(seed));
    let (mut tests, mut seen, mut rank) = (Vec::<([usize; 4], Test)>::new(), HashSet::new(), 0);
    while tests.len() < count {
        let is_missed = |misreading: &&Misreading| tests.iter().all(|(_, test)| !test.catches.contains(misreading));
        // The later misreadings are the harder ones to catch, and their traps tend to catch the others too.
        let (input, purpose) = match C::MISREADINGS.iter().rfind(is_missed) {
            Some(&misreading) if rank > 0 => (contest.trap(&mut rng, misreading), "a trap for a known fault"),
            _ => {
                rank += 1;
                contest.test(&mut rng, rank - 1)
            }
        };
        if seen.insert(input.clone()) {
            let catches = C::MISREADINGS.iter().copied().filter(|&wrong| contest.catches(&input, wrong)).collect();
            let test = Test { input: C::write(&input), answer: contest.answer(&input), purpose, catches };
            tests.push((if tests.is_empty() { [0; 4] } else { C::size(&input) }, test));
        }
    }
    tests.sort_by_key(|&(size, _)| size);
    tests.into_iter().map(|(_, test)| test).collect()
}
