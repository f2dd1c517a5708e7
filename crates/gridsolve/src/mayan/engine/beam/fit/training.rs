//! Softmax regression over each lesson's boards, by Adam.

use super::super::features::{Blocks, COLUMNS, Overview};
use super::super::network::{INPUT_ONE, INPUTS, PER_COUNT, TRAITS, UNITS};
use super::lessons::{CHOICES, Lesson};
use super::weights::{Inputs, Traits, Units, Weights, add};
use crate::adam::Moments;
use crate::cpu::Cpu;
use crate::mayan::bits::Planes;
use crate::mayan::bound::Bound;
use crate::{Limits, Rng};

const BATCH: usize = 256;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;
/// A larger weight would not fit in its byte.
const LARGEST: f32 = 1.98;
const FIRST_SPREAD: f32 = 0.1;
const NEGLIGIBLE: f32 = 0.002;

/// What the network made of one board.
struct Pass {
    colours: Vec<(Blocks, Traits)>,
    inputs: Inputs,
    features: [usize; COLUMNS + 2],
    units: Units,
    score: f32,
}

pub(super) struct Trainer {
    pub(super) network: Weights,
    moments: [Vec<Moments>; 4],
    bound: Bound,
}

impl Trainer {
    pub(super) fn new(rng: &mut Rng) -> Trainer {
        let mut network = Weights::zero();
        for weight in network.layers().into_iter().flatten() {
            *weight = FIRST_SPREAD * (rng.below(2001) as f32 / 1000.0 - 1.0);
        }
        let moments = network.layers().map(|layer| vec![Moments::default(); layer.len()]);
        Trainer { network, moments, bound: Bound::new(COLUMNS, &Limits::default()) }
    }

    /// Learns at `pace` times the full rate.
    pub(super) fn learn(&mut self, cpu: impl Cpu, lessons: &[&Lesson], pace: f32) {
        for batch in lessons.chunks(BATCH) {
            let mut gradient = Weights::zero();
            self.bound.make_room();
            let by_unit = std::array::from_fn(|unit| std::array::from_fn(|at| self.network.inputs[at][unit]));
            for lesson in batch {
                cpu.enter(inlined!(|| self.add_gradient(cpu, lesson, &by_unit, &mut gradient)));
            }
            let layers = self.network.layers().into_iter().zip(gradient.layers()).zip(&mut self.moments);
            for ((weights, slopes), moments) in layers {
                for ((weight, slope), moments) in weights.iter_mut().zip(slopes).zip(moments) {
                    *weight -= pace * RATE * (moments.step(*slope) + DECAY * *weight);
                    *weight = weight.clamp(-LARGEST, LARGEST);
                }
            }
        }
    }

    #[force_inline]
    fn pass(&mut self, cpu: impl Cpu, board: &Planes<u64>) -> Pass {
        let (mut colours, mut traits, mut overview) = (Vec::with_capacity(12), [0.0; TRAITS], Overview::EMPTY);
        for cells in board.colours() {
            let blocks = Blocks::of_colour(cpu, &mut self.bound, cells);
            let own = self.network.traits(cpu, &blocks);
            add(&mut traits, &own, 1.0);
            colours.push((blocks, own));
            overview.add(&blocks);
        }
        let (features, mut inputs) = (overview.features(), [0.0; INPUTS]);
        inputs[..TRAITS].copy_from_slice(&traits);
        for (input, count) in inputs[TRAITS..].iter_mut().zip(overview.counts(board)) {
            *input = f32::from(count * PER_COUNT) / f32::from(INPUT_ONE);
        }
        let units = self.network.units(&inputs, &features);
        Pass { colours, inputs, features, units, score: self.network.score(&units) }
    }

    /// `by_unit` is the network's weights of the traits, transposed.
    #[force_inline]
    fn add_gradient(&mut self, cpu: impl Cpu, lesson: &Lesson, by_unit: &[Traits; UNITS], gradient: &mut Weights) {
        let mut passes = Vec::with_capacity(CHOICES);
        for board in lesson {
            passes.push(self.pass(cpu, board));
        }
        let best = passes.iter().map(|pass| pass.score).fold(f32::MAX, f32::min);
        let odds: [f32; CHOICES] = std::array::from_fn(|at| (best - passes[at].score).max(-20.0).exp());
        let all: f32 = odds.iter().sum();
        for (at, pass) in passes.iter().enumerate() {
            let error = f32::from(at == 0) - odds[at] / all;
            if error.abs() < NEGLIGIBLE {
                continue;
            }
            add(&mut gradient.output, &pass.units, error);
            let (mut unit_slopes, mut trait_slopes) = ([0.0; UNITS], [0.0; TRAITS]);
            add(&mut unit_slopes, &where_active(self.network.output, &pass.units), error);
            for feature in pass.features {
                add(&mut gradient.board[feature], &unit_slopes, 1.0);
            }
            for (row, amount) in gradient.inputs.iter_mut().zip(pass.inputs) {
                add(row, &unit_slopes, amount);
            }
            for (row, slope) in by_unit.iter().zip(unit_slopes) {
                add(&mut trait_slopes, row, slope);
            }
            for (blocks, traits) in &pass.colours {
                let slopes = where_active(trait_slopes, traits);
                blocks.features(cpu, inlined!(|feature| add(&mut gradient.colour[feature], &slopes, 1.0)));
            }
        }
    }
}

#[force_inline]
fn where_active<const N: usize>(slopes: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if outputs[unit] > 0.0 { slopes[unit] } else { 0.0 })
}
