//! Softmax regression over each sample's moves, by Adam.

use super::forward::{plus, plus_rows};
use super::samples::Sample;
use crate::Rng;
use crate::adam::Moments;
use crate::cpu::{Cpu, ones};
use crate::stake::order::weights::{CELL_FEATURES, POSITION_FEATURES, SOURCES, Weights};

const EPOCHS: usize = 16;
const BATCH: usize = 32;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.03;
/// Features are about this large, so their weights start and move that much less.
const FEATURE_SCALE: f32 = 8.0;

#[force_inline]
fn add_outer<const H: usize>(rows: &mut [[f32; H]], inputs: &[f32], slopes: &[f32; H]) {
    for (row, &input) in rows.iter_mut().zip(inputs) {
        *row = plus(*row, slopes, input);
    }
}

/// `slopes` in the units that rose from `before` to `after`, and 0 in those that were cut off.
#[force_inline]
fn where_active<const H: usize>(mut slopes: [f32; H], before: &[f32; H], after: &[f32; H]) -> [f32; H] {
    for unit in 0..H {
        slopes[unit] = if after[unit] > before[unit] { slopes[unit] } else { 0.0 };
    }
    slopes
}

impl<const H: usize, const ROUNDS: usize> Weights<H, ROUNDS> {
    /// In the order that `from_bytes` reads them.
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

    #[force_inline]
    fn add_gradient(&self, transposed: &Self, Sample { graph, merits }: &Sample, gradient: &mut Self) {
        let mut states = vec![self.embed_all(graph)];
        for (index, round) in self.rounds.iter().enumerate() {
            states.push(round.pass(graph, &states[index]));
        }
        let scores: Vec<f32> = merits.iter().map(|&(cell, _)| self.score(&states[ROUNDS][cell])).collect();
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();

        let mut slopes = vec![[0.0; H]; graph.cells.len()];
        for (&(cell, merit), score) in merits.iter().zip(scores) {
            let error = (score - top).max(-30.0).exp() / total - merit;
            gradient.output = plus(gradient.output, &states[ROUNDS][cell], error);
            slopes[cell] = plus([0.0; H], &self.output, error);
        }
        for round in (0..ROUNDS).rev() {
            let (before, after, gradient) = (&states[round], &states[round + 1], &mut gradient.rounds[round]);
            for (cell, slope) in slopes.clone().into_iter().enumerate() {
                let slope = where_active(slope, &before[cell], &after[cell]);
                gradient.bias = plus(gradient.bias, &slope, 1.0);
                for source in 0..SOURCES {
                    add_outer(&mut gradient.sources[source], &graph.heard(before, cell, source), &slope);
                    let echo = plus_rows([0.0; H], &transposed.rounds[round].sources[source], &slope);
                    let (speakers, volume) = graph.speakers(cell, source);
                    for speaker in ones(speakers) {
                        slopes[speaker] = plus(slopes[speaker], &echo, volume);
                    }
                }
            }
        }
        for ((slope, state), (features, _)) in slopes.into_iter().zip(&states[0]).zip(&graph.cells) {
            let slope = where_active(slope, &[0.0; H], state);
            add_outer(&mut gradient.cell, features, &slope);
            add_outer(&mut gradient.position, &graph.position, &slope);
        }
    }

    /// The fitted weights, as `from_bytes` reads them.
    pub(super) fn fit(cpu: impl Cpu, mut samples: Vec<&Sample>, rng: &mut Rng) -> Vec<u8> {
        let scale = |index| if index < (POSITION_FEATURES + CELL_FEATURES) * H { 1.0 / FEATURE_SCALE } else { 1.0 };
        let (mut network, mut moments) = (Self::ZERO, Vec::new());
        for (index, weight) in network.weights().enumerate() {
            *weight = scale(index) * (rng.below(401) as f32 - 200.0) / 1200.0;
            moments.push(Moments::default());
        }
        let (steps, mut step) = (EPOCHS * samples.len().div_ceil(BATCH), 0);
        for _ in 0..EPOCHS {
            rng.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                let (mut gradient, transposed) = (Self::ZERO, network.with_rounds_transposed());
                for sample in batch {
                    cpu.enter(inlined!(|| network.add_gradient(&transposed, sample, &mut gradient)));
                }
                let rate = RATE * (1.0 - step as f32 / steps as f32);
                let pairs = network.weights().zip(gradient.weights());
                for (index, ((weight, slope), moments)) in pairs.zip(&mut moments).enumerate() {
                    *weight -= rate * (scale(index) * moments.step(*slope) + DECAY * *weight);
                }
                step += 1;
            }
        }
        network.weights().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
