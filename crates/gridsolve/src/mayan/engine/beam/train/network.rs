//! Trains the network by softmax regression over each sample's boards, with Adam.

use super::super::features::{Blocks, COLUMNS, Overview};
use super::super::network::{EMBEDDING, INPUT_ONE, INPUTS, PER_COUNT, UNITS};
use super::samples::{CHOICES, Sample, softmax_errors};
use super::weights::{Embedding, Inputs, Units, Weights, add};
use crate::adam::Moments;
use crate::cpu::Cpu;
use crate::limits::Limits;
use crate::mayan::bits::Planes;
use crate::mayan::bound::Bound;
use crate::mayan::limits::MAX_COLOURS;
use crate::rng::Rng;

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;
/// A larger weight would not fit in its byte.
const MAX_WEIGHT: f32 = 1.98;
/// The first weights are uniform within this either way.
const FIRST_SPREAD: f32 = 0.1;
/// A board with a smaller error is not worth a backward pass.
const NEGLIGIBLE: f32 = 0.002;

/// The activations of a forward pass over one board.
struct Pass {
    colours: Vec<(Blocks, Embedding)>,
    inputs: Inputs,
    features: [usize; COLUMNS + 2],
    units: Units,
    score: f32,
}

pub(super) struct NetworkTrainer {
    pub(super) network: Weights,
    moments: [Vec<Moments>; 4],
    bound: Bound,
}

impl NetworkTrainer {
    pub(super) fn new(rng: &mut Rng) -> NetworkTrainer {
        let mut network = Weights::zero();
        for weight in network.layers().into_iter().flatten() {
            *weight = FIRST_SPREAD * (rng.below(2001) as f32 / 1000.0 - 1.0);
        }
        let moments = network.layers().map(|layer| vec![Moments::default(); layer.len()]);
        NetworkTrainer { network, moments, bound: Bound::new(COLUMNS, &Limits::default()) }
    }

    /// Trains at `pace` times the full learning rate.
    pub(super) fn train(&mut self, cpu: impl Cpu, samples: &[&Sample], pace: f32) {
        for batch in samples.chunks(BATCH) {
            let mut gradient = Weights::zero();
            self.bound.clear_if_full();
            let by_unit = std::array::from_fn(|unit| std::array::from_fn(|at| self.network.inputs[at][unit]));
            for sample in batch {
                cpu.enter(inlined!(|| self.add_gradient(cpu, sample, &by_unit, &mut gradient)));
            }
            let layers = self.network.layers().into_iter().zip(gradient.layers()).zip(&mut self.moments);
            for ((weights, gradients), moments) in layers {
                for ((weight, gradient), moments) in weights.iter_mut().zip(gradients).zip(moments) {
                    *weight -= pace * LEARNING_RATE * (moments.step(*gradient) + WEIGHT_DECAY * *weight);
                    *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
                }
            }
        }
    }
}

#[force_inline]
impl NetworkTrainer {
    fn forward(&mut self, cpu: impl Cpu, board: &Planes<u64>) -> Pass {
        let mut colours = Vec::with_capacity(MAX_COLOURS.into());
        let mut embedding = [0.0; EMBEDDING];
        let mut overview = Overview::EMPTY;
        for cells in board.colours() {
            let blocks = Blocks::of_colour(cpu, &mut self.bound, cells);
            let own = self.network.embedding(cpu, &blocks);
            add(&mut embedding, &own, 1.0);
            colours.push((blocks, own));
            overview.add(&blocks);
        }
        let features = overview.features();
        let mut inputs = [0.0; INPUTS];
        inputs[..EMBEDDING].copy_from_slice(&embedding);
        for (input, count) in inputs[EMBEDDING..].iter_mut().zip(overview.counts(board)) {
            *input = f32::from(count * PER_COUNT) / f32::from(INPUT_ONE);
        }
        let units = self.network.units(&inputs, &features);
        Pass { colours, inputs, features, units, score: self.network.score(&units) }
    }

    /// Backpropagates one sample. `by_unit` is the weights from the embedding to the hidden units, transposed.
    fn add_gradient(&mut self, cpu: impl Cpu, sample: &Sample, by_unit: &[Embedding; UNITS], gradient: &mut Weights) {
        let mut passes = Vec::with_capacity(CHOICES);
        for board in sample {
            passes.push(self.forward(cpu, board));
        }
        let errors = softmax_errors(std::array::from_fn(|at| passes[at].score));
        for (pass, error) in passes.iter().zip(errors) {
            if error.abs() < NEGLIGIBLE {
                continue;
            }
            add(&mut gradient.output, &pass.units, error);
            let mut unit_gradient = [0.0; UNITS];
            add(&mut unit_gradient, &where_active(self.network.output, &pass.units), error);
            for feature in pass.features {
                add(&mut gradient.board[feature], &unit_gradient, 1.0);
            }
            for (row, amount) in gradient.inputs.iter_mut().zip(pass.inputs) {
                add(row, &unit_gradient, amount);
            }
            let mut embedding_gradient = [0.0; EMBEDDING];
            for (row, amount) in by_unit.iter().zip(unit_gradient) {
                add(&mut embedding_gradient, row, amount);
            }
            for (blocks, embedding) in &pass.colours {
                let gradients = where_active(embedding_gradient, embedding);
                blocks.features(cpu, inlined!(|feature| add(&mut gradient.colour[feature], &gradients, 1.0)));
            }
        }
    }
}

/// The gradient through rectified units that gave these `outputs`.
#[force_inline]
fn where_active<const N: usize>(gradients: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if outputs[unit] > 0.0 { gradients[unit] } else { 0.0 })
}
