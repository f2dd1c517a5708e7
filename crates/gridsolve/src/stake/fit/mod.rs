//! Fits the move-ordering network to the search's own experience. `examples/fit.rs` runs it.

mod samples;
mod training;

/// The source of `weights.rs`, fitted on nodes from `positions` random positions.
pub fn weights(positions: usize, seed: u64) -> String {
    training::train(&samples::collect(positions, seed), seed).source()
}
