//! Trains the move-ordering networks on the search's own proofs. An example program runs it: see `docs/solvers.md`.

mod descent;
mod forward;
mod samples;

use super::order::Networks;
use super::order::weights::{Large, Small};
use crate::cpu::{Cpu, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use samples::Sample;

/// Each round samples the last round's number of positions divided by this. The early rounds are small, since their
/// searches order moves badly.
const ROUND_DIVISORS: [usize; 3] = [32, 6, 1];

/// The weight files by name. They depend on the arguments and the CPU path alone.
///
/// Each round samples the proofs of a search with the weights of the round before, or at first with none. It then
/// trains afresh on all the samples so far. The last round takes `positions` random positions.
pub fn weights(positions: usize, seed: u64) -> [(&'static str, Vec<u8>); 2] {
    let mut rng = Rng::new(seed);
    let mut networks = Networks::new(&Small::ZERO, &Large::ZERO);
    let mut samples = Vec::new();
    let mut files = [Vec::new(), Vec::new()];
    for divisor in ROUND_DIVISORS {
        samples.extend(samples::collect(&networks, positions / divisor, rng.next_u64()));
        files = match Limits::default().cpu.token() {
            Some(tuned) => train_both(tuned, &samples, &mut rng),
            None => train_both(Portable, &samples, &mut rng),
        };
        let [small, large] = &files;
        networks = Networks::new(&Small::from_bytes(small), Box::leak(Box::new(Large::from_bytes(large))));
    }
    let [small, large] = files;
    [("small.weights", small), ("large.weights", large)]
}

fn train_both(cpu: impl Cpu, samples: &[Sample], rng: &mut Rng) -> [Vec<u8>; 2] {
    [Small::train(cpu, samples, rng), Large::train(cpu, samples, rng)]
}
