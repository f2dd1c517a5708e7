//! Gradient descent by Adam, on the cross-entropy between a softmax over each sample's moves and its policy.
//!
//! A *delta* is the gradient of that loss with respect to a cell's state.

use super::forward::plus;
use super::samples::Sample;
use crate::adam::Moments;
use crate::cpu::Cpu;
use crate::rng::Rng;
use crate::stake::order::weights::{CELL_FEATURES, POSITION_FEATURES, Weights};

const EPOCHS: usize = 10;
const BATCH: usize = 32;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.03;
/// Features are about this large, so their weights start and move that much less.
const FEATURE_SCALE: f32 = 8.0;
/// A score counts as at most this far below the best, which keeps its probability clear of slow denormal numbers.
const LOWEST_LOGIT: f32 = -30.0;

#[force_inline]
fn add_outer<const H: usize>(rows: &mut [[f32; H]], inputs: &[f32], deltas: &[f32; H]) {
    for (row, &input) in rows.iter_mut().zip(inputs) {
        *row = plus(*row, deltas, input);
    }
}

/// `deltas` in the units that rose from `before` to `after`, and 0 in those that were cut off.
#[force_inline]
fn where_active<const H: usize>(mut deltas: [f32; H], before: &[f32; H], after: &[f32; H]) -> [f32; H] {
    for unit in 0..H {
        deltas[unit] = if after[unit] > before[unit] { deltas[unit] } else { 0.0 };
    }
    deltas
}

impl<const H: usize, const ROUNDS: usize> Weights<H, ROUNDS> {
    /// All weights, in the order that `from_bytes` reads them.
    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let rounds =
            self.rounds.iter_mut().flat_map(|round| round.sources.iter_mut().flatten().chain([&mut round.bias]));
        self.position.iter_mut().chain(&mut self.cell).chain(rounds).chain([&mut self.output]).flatten()
    }

    fn with_rounds_transposed(&self) -> Self {
        let mut network = self.clone();
        for rows in network.rounds.iter_mut().flat_map(|round| &mut round.sources) {
            *rows = std::array::from_fn(|row| std::array::from_fn(|column| rows[column][row]));
        }
        network
    }

    /// Adds one sample's gradient to `gradient`, by a forward pass and then backpropagation.
    #[force_inline]
    fn add_gradient(&self, transposed: &Self, Sample { graph, policy }: &Sample, gradient: &mut Self) {
        let mut states = vec![self.embed_all(graph)];
        let mut messages = Vec::new();
        for (index, round) in self.rounds.iter().enumerate() {
            messages.push(graph.messages(&states[index]));
            states.push(round.pass(&states[index], &messages[index]));
        }
        let scores: Vec<f32> = policy.iter().map(|&(cell, _)| self.score(&states[ROUNDS][cell])).collect();
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();

        let mut deltas = vec![[0.0; H]; graph.cells.len()];
        for (&(cell, wanted), score) in policy.iter().zip(scores) {
            let error = (score - top).max(LOWEST_LOGIT).exp() / total - wanted;
            gradient.output = plus(gradient.output, &states[ROUNDS][cell], error);
            deltas[cell] = plus([0.0; H], &self.output, error);
        }
        for round in (0..ROUNDS).rev() {
            let gradient = &mut gradient.rounds[round];
            let mut active = deltas.clone();
            for (cell, delta) in active.iter_mut().enumerate() {
                *delta = where_active(*delta, &states[round][cell], &states[round + 1][cell]);
                gradient.bias = plus(gradient.bias, delta, 1.0);
            }
            for (input, row) in gradient.sources.as_flattened_mut().iter_mut().enumerate() {
                let mut sum = *row;
                for (delta, messages) in active.iter().zip(&messages[round]) {
                    sum = plus(sum, delta, messages.as_flattened()[input]);
                }
                *row = sum;
            }
            // Links go both ways, so the deltas travel back to the senders as messages do.
            for (delta, messages) in deltas.iter_mut().zip(&graph.messages(&active)) {
                *delta = transposed.rounds[round].weigh(*delta, messages);
            }
        }
        for ((delta, state), (features, _)) in deltas.into_iter().zip(&states[0]).zip(&graph.cells) {
            let delta = where_active(delta, &[0.0; H], state);
            add_outer(&mut gradient.cell, features, &delta);
            add_outer(&mut gradient.position, &graph.position, &delta);
        }
    }

    /// The trained weights, as `from_bytes` reads them.
    pub(super) fn train(cpu: impl Cpu, samples: &[Sample], rng: &mut Rng) -> Vec<u8> {
        let mut samples: Vec<&Sample> = samples.iter().collect();
        let scale = |index| if index < (POSITION_FEATURES + CELL_FEATURES) * H { 1.0 / FEATURE_SCALE } else { 1.0 };
        let mut network = Self::ZERO;
        let mut moments = Vec::new();
        for (index, weight) in network.weights().enumerate() {
            // A weight starts uniformly within a sixth of 0.
            *weight = scale(index) * (rng.below(401) as f32 - 200.0) / 1200.0;
            moments.push(Moments::default());
        }
        let steps = EPOCHS * samples.len().div_ceil(BATCH);
        let mut step = 0;
        for _ in 0..EPOCHS {
            rng.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                let transposed = network.with_rounds_transposed();
                let mut gradient = Self::ZERO;
                for sample in batch {
                    cpu.enter(inlined!(|| network.add_gradient(&transposed, sample, &mut gradient)));
                }
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                let pairs = network.weights().zip(gradient.weights());
                for (index, ((weight, gradient), moments)) in pairs.zip(&mut moments).enumerate() {
                    *weight -= rate * (scale(index) * moments.step(*gradient) + WEIGHT_DECAY * *weight);
                }
                step += 1;
            }
        }
        network.weights().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
