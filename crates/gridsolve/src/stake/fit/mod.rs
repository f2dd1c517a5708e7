//! Fits the move-ordering networks to the search's own experience. `examples/fit.rs` runs it.

mod forward;
mod samples;
mod training;

use std::ops::Range;

use super::order::weights::{Large, Small};
use super::order::{LARGE_FROM, Networks};
use crate::cpu::{Cpu, Portable};
use crate::{Limits, Rng};
use samples::Sample;

/// The weight files by name. They depend on the arguments alone: the first of two rounds samples the proofs of a search
/// with no weights, and the second those of a search with the first round's. Each takes `positions` random positions.
pub fn weights(positions: usize, seed: u64) -> [(&'static str, Vec<u8>); 2] {
    let round = |networks: &Networks, seed| {
        let samples = samples::collect(networks, positions, seed);
        match Limits::default().cpu.token() {
            Some(tuned) => fit_both(tuned, &samples, seed),
            None => fit_both(Portable, &samples, seed),
        }
    };
    let [(_, small), (_, large)] = round(&Networks::new(&Small::ZERO, &Large::ZERO), seed);
    round(&Networks::new(&Small::from_bytes(&small), Box::leak(Box::new(Large::from_bytes(&large)))), !seed)
}

/// Each network also learns from nodes a little beyond those that it serves, since large ones are scarce.
fn fit_both(cpu: impl Cpu, samples: &[Sample], seed: u64) -> [(&'static str, Vec<u8>); 2] {
    let with_cells = |counts: Range<usize>| {
        samples.iter().filter(|sample| sample.merits.len() > 1 && counts.contains(&sample.graph.cells.len())).collect()
    };
    let mut rng = Rng::new(seed);
    [
        ("small.weights", Small::fit(cpu, with_cells(0..LARGE_FROM + 3), &mut rng)),
        ("large.weights", Large::fit(cpu, with_cells(LARGE_FROM - 3..usize::MAX), &mut rng)),
    ]
}
