//! Softmax regression over each sample's moves through one hidden layer, by Adam.

use super::samples::Sample;
use crate::Rng;
use crate::stake::order::{CELL_FEATURES, HIDDEN, HIDDEN_SHIFT, POSITION_FEATURES};

const EPOCHS: usize = 40;
const BATCH: usize = 64;
const RATE: f32 = 0.01;
const DECAY: f32 = 0.01;
/// Features are divided by this here, and weights multiplied by `WEIGHT_SCALE` for the search's integers.
const FEATURE_SCALE: f32 = 8.0;
const WEIGHT_SCALE: f32 = 64.0;
const SCORE_SCALE: f32 = 512.0;

const BIAS: usize = CELL_FEATURES + POSITION_FEATURES;
const OUTPUT: usize = BIAS + 1;

type Row = [f32; HIDDEN];

/// A row of weights for each cell feature and position feature, then the biases, then the output weights.
pub(super) struct Network([Row; OUTPUT + 1]);

fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * factor);
}

fn inputs(features: &[i32], first_row: usize) -> impl Iterator<Item = (usize, f32)> {
    (first_row..).zip(features.iter().map(|&feature| feature as f32 / FEATURE_SCALE))
}

impl Network {
    const ZERO: Network = Network([[0.0; HIDDEN]; OUTPUT + 1]);

    fn add_gradient(&self, sample: &Sample, gradient: &mut Network) {
        let mut start = self.0[BIAS];
        inputs(&sample.position, CELL_FEATURES).for_each(|(row, input)| add_scaled(&mut start, &self.0[row], input));
        let activate = |(features, _): &([i32; CELL_FEATURES], f32)| {
            let mut units = start;
            inputs(features, 0).for_each(|(row, input)| add_scaled(&mut units, &self.0[row], input));
            units.map(|unit| unit.max(0.0))
        };
        let hidden: Vec<Row> = sample.moves.iter().map(activate).collect();
        let scores: Vec<f32> =
            hidden.iter().map(|units| units.iter().zip(self.0[OUTPUT]).map(|(a, b)| a * b).sum()).collect();
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();

        let mut shared = [0.0; HIDDEN];
        for (((features, wanted), units), score) in sample.moves.iter().zip(&hidden).zip(scores) {
            let error = (score - top).exp() / total - wanted;
            let slopes: Row =
                std::array::from_fn(|unit| if units[unit] > 0.0 { error * self.0[OUTPUT][unit] } else { 0.0 });
            add_scaled(&mut gradient.0[OUTPUT], units, error);
            add_scaled(&mut shared, &slopes, 1.0);
            inputs(features, 0).for_each(|(row, input)| add_scaled(&mut gradient.0[row], &slopes, input));
        }
        let position = inputs(&sample.position, CELL_FEATURES).chain([(BIAS, 1.0)]);
        position.for_each(|(row, input)| add_scaled(&mut gradient.0[row], &shared, input));
    }

    pub(super) fn source(&self) -> String {
        let row = |row: &Row, scale: f32| format!("{:?}", row.map(|weight| (weight * scale).round() as i16));
        let rows = |rows: &[Row]| {
            rows.iter().map(|weights| format!("    {},\n", row(weights, WEIGHT_SCALE))).collect::<String>()
        };
        let unit_scale = WEIGHT_SCALE * FEATURE_SCALE;
        format!(
            "//! The move-ordering network, as written by `examples/fit.rs`.\n\n\
             use super::order::{{CELL_FEATURES, HIDDEN, POSITION_FEATURES}};\n\n\
             pub(super) const CELL: [[i16; HIDDEN]; CELL_FEATURES] = [\n{}];\n\
             pub(super) const POSITION: [[i16; HIDDEN]; POSITION_FEATURES] = [\n{}];\n\
             pub(super) const BIAS: [i16; HIDDEN] = {};\n\
             pub(super) const OUTPUT: [i16; HIDDEN] = {};\n",
            rows(&self.0[..CELL_FEATURES]),
            rows(&self.0[CELL_FEATURES..BIAS]),
            row(&self.0[BIAS], unit_scale),
            row(&self.0[OUTPUT], SCORE_SCALE * (1 << HIDDEN_SHIFT) as f32 / unit_scale),
        )
    }
}

pub(super) fn train(samples: &[Sample], seed: u64) -> Network {
    let (mut rng, mut order) = (Rng::new(seed), Vec::from_iter(samples));
    let (mut network, mut momentum, mut variance) = (Network::ZERO, Network::ZERO, Network::ZERO);
    network.0.as_flattened_mut().fill_with(|| (rng.below(401) as f32 - 200.0) / 1000.0);
    for epoch in 0..EPOCHS {
        let rate = RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        rng.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let mut gradient = Network::ZERO;
            batch.iter().for_each(|sample| network.add_gradient(sample, &mut gradient));
            let moments = momentum.0.as_flattened_mut().iter_mut().zip(variance.0.as_flattened_mut());
            let weights = network.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
            for ((weight, slope), (momentum, variance)) in weights.zip(moments) {
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.01 * (slope * slope - *variance);
                *weight -= rate * (*momentum / (variance.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }
    network
}
