//! Fits the weighted sum by softmax regression over each sample's boards, with Adam.

use super::super::evaluator::SCORE_PER_LOGIT;
use super::super::features::COLUMNS;
use super::super::linear::{FEATURES, Feature, Weights, colour_features, neighbour_features};
use super::samples::{Sample, softmax_errors};
use crate::adam::Moments;
use crate::cpu::Cpu;
use crate::limits::Limits;
use crate::mayan::bits::Planes;
use crate::mayan::bound::Bound;

const BATCH: usize = 256;
/// This is in points of the beam's score.
const LEARNING_RATE: f32 = 0.5;

/// Where training starts: a block is worth half a logit, and a point of the bound's cost a tenth.
const FIRST_GUESS: Weights = {
    let mut weights = [0; FEATURES];
    weights[Feature::Blocks as usize] = SCORE_PER_LOGIT as i16 / 2;
    weights[Feature::Bound as usize] = SCORE_PER_LOGIT as i16 / 10;
    weights
};

pub(super) struct LinearTrainer {
    weights: [f32; FEATURES],
    moments: [Moments; FEATURES],
    bound: Bound,
}

impl LinearTrainer {
    pub(super) fn new() -> LinearTrainer {
        let bound = Bound::new(COLUMNS, &Limits::default());
        LinearTrainer { weights: FIRST_GUESS.map(f32::from), moments: [Moments::default(); FEATURES], bound }
    }

    pub(super) fn weights(&self) -> Weights {
        self.weights.map(|weight| weight.round() as i16)
    }

    /// Trains at `pace` times the full learning rate.
    pub(super) fn train(&mut self, cpu: impl Cpu, samples: &[&Sample], pace: f32) {
        for batch in samples.chunks(BATCH) {
            let mut gradient = [0.0; FEATURES];
            self.bound.clear_if_full();
            for sample in batch {
                let counts = sample.map(|board| self.counts(cpu, &board));
                let errors = softmax_errors(counts.map(|counts| self.logit(&counts)));
                for (counts, error) in counts.iter().zip(errors) {
                    super::weights::add(&mut gradient, counts, error);
                }
            }
            for ((weight, gradient), moments) in self.weights.iter_mut().zip(gradient).zip(&mut self.moments) {
                *weight -= pace * LEARNING_RATE * moments.step(gradient);
            }
        }
    }

    fn counts(&mut self, cpu: impl Cpu, board: &Planes<u64>) -> [f32; FEATURES] {
        let mut counts = [0.0; FEATURES];
        counts[Feature::Bound as usize] = f32::from(self.bound.total(cpu, board).max());
        let mut add = |feature: usize, count: u32| counts[feature] += count as f32;
        for cells in board.colours() {
            colour_features(cells, &mut add);
        }
        neighbour_features(board, add);
        counts
    }

    fn logit(&self, counts: &[f32; FEATURES]) -> f32 {
        let score: f32 = counts.iter().zip(&self.weights).map(|(count, weight)| count * weight).sum();
        score / SCORE_PER_LOGIT as f32
    }
}
