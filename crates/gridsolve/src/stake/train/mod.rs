//! Trains the move-ordering networks on the search's own proofs. An example program runs it: see `docs/solvers.md`.

mod descent;
mod forward;
mod samples;

use std::ops::Range;

use super::order::weights::{Large, Small};
use super::order::{LARGE_FROM, Networks};
use crate::cpu::{Cpu, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use samples::Sample;

/// Each network also learns from nodes this many cells beyond those that it serves, since large ones are scarce.
const OVERLAP: usize = 3;

/// The weight files by name. They depend on the arguments alone: the first of two rounds samples the proofs of a search
/// with no weights, and the second those of a search with the first round's. Each takes `positions` random positions.
pub fn weights(positions: usize, seed: u64) -> [(&'static str, Vec<u8>); 2] {
    let round = |networks: &Networks, seed| {
        let samples = samples::collect(networks, positions, seed);
        match Limits::default().cpu.token() {
            Some(tuned) => train_both(tuned, &samples, seed),
            None => train_both(Portable, &samples, seed),
        }
    };
    let [(_, small), (_, large)] = round(&Networks::new(&Small::ZERO, &Large::ZERO), seed);
    let large = Box::leak(Box::new(Large::from_bytes(&large)));
    round(&Networks::new(&Small::from_bytes(&small), large), !seed)
}

fn train_both(cpu: impl Cpu, samples: &[Sample], seed: u64) -> [(&'static str, Vec<u8>); 2] {
    let with_cells = |counts: Range<usize>| {
        samples.iter().filter(|sample| sample.policy.len() > 1 && counts.contains(&sample.graph.cells.len())).collect()
    };
    let mut rng = Rng::new(seed);
    [
        ("small.weights", Small::train(cpu, with_cells(0..LARGE_FROM + OVERLAP), &mut rng)),
        ("large.weights", Large::train(cpu, with_cells(LARGE_FROM - OVERLAP..usize::MAX), &mut rng)),
    ]
}
