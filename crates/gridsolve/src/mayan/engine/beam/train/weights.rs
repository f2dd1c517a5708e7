//! The network in floating point, as it is trained.

use super::super::features::{BOARD_FEATURES, Blocks, COLOUR_FEATURES};
use super::super::network::{EMBEDDING, INPUTS, UNITS, WEIGHT_ONE};
use crate::cpu::Cpu;

pub(super) type Embedding = [f32; EMBEDDING];
pub(super) type Inputs = [f32; INPUTS];
pub(super) type Units = [f32; UNITS];

/// Adds `row` times `factor` to `sum`.
#[force_inline]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for unit in 0..N {
        sum[unit] += factor * row[unit];
    }
}

#[force_inline]
fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// The layers are those of `Network`. A gradient has the same shape.
pub(super) struct Weights {
    pub(super) colour: Vec<Embedding>,
    pub(super) board: Vec<Units>,
    pub(super) inputs: Vec<Units>,
    pub(super) output: Units,
}

impl Weights {
    pub(super) fn zero() -> Weights {
        Weights {
            colour: vec![[0.0; EMBEDDING]; COLOUR_FEATURES],
            board: vec![[0.0; UNITS]; BOARD_FEATURES],
            inputs: vec![[0.0; UNITS]; INPUTS],
            output: [0.0; UNITS],
        }
    }

    /// All weights, in the order in which they are stored.
    pub(super) fn layers(&mut self) -> [&mut [f32]; 4] {
        let Weights { colour, board, inputs, output } = self;
        [colour.as_flattened_mut(), board.as_flattened_mut(), inputs.as_flattened_mut(), output]
    }

    /// The weights as `Network::from_bytes` reads them.
    pub(super) fn bytes(&mut self) -> Vec<u8> {
        let byte = |weight: &mut f32| ((*weight * f32::from(WEIGHT_ONE)).round() as i8).cast_unsigned();
        self.layers().into_iter().flatten().map(byte).collect()
    }
}

#[force_inline]
impl Weights {
    pub(super) fn embedding(&self, cpu: impl Cpu, colour: &Blocks) -> Embedding {
        let mut sums = [0.0; EMBEDDING];
        colour.features(cpu, inlined!(|feature| add(&mut sums, &self.colour[feature], 1.0)));
        rectified(sums)
    }

    pub(super) fn units(&self, inputs: &Inputs, features: &[usize]) -> Units {
        let mut sums = [0.0; UNITS];
        for &feature in features {
            add(&mut sums, &self.board[feature], 1.0);
        }
        for (row, &amount) in self.inputs.iter().zip(inputs) {
            add(&mut sums, row, amount);
        }
        rectified(sums)
    }

    pub(super) fn score(&self, units: &Units) -> f32 {
        units.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum()
    }
}
