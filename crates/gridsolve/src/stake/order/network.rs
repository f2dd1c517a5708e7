//! The networks as the search runs them, quantized: bytes times bytes, summed in 16 bits. Every CPU path gives the same
//! scores. A value's fixed-point *scale* is the integer that stands for 1.0.

use super::features::{CELL_PAIRS, Features, POSITION_FEATURES};
use super::weights::{FROM_ALL, FROM_SELF, SOURCE_SCALES, Weights};
use crate::cpu::{BytePairs, Cpu, Lanes, Mask};
use crate::stake::graph::Node;

/// The scale of a state, and of a score.
const STATE_SCALE: f32 = 256.0;
/// The scale of a byte of a message.
const BYTE_SCALE: f32 = 32.0;
/// The bits after the point in an output weight.
const OUTPUT_BITS: u32 = 10;
/// The largest scale of a sum. A larger one would leave too little range.
const SUM_SCALE: f32 = 2560.0;
/// A round may skip a hidden unit whose outgoing weights are all this small, since training lets useless ones decay.
const NEGLIGIBLE: f32 = 0.06;
/// A score leaves room in 16 bits for the bonus that `Order` may add.
const MAX_SCORE: i32 = 0xf000;

type State<const H: usize> = [i16; H];

/// Rows of weights, scaled so that each unit's largest fills a byte.
struct Layer<const H: usize> {
    rows: Vec<BytePairs<H>>,
    /// By hidden unit: the scale of its sum.
    scales: [f32; H],
    /// By hidden unit: the factor, in 65,536ths, that takes its sum to the scale of a state.
    fractions: [u16; H],
}

impl<const H: usize> Layer<H> {
    fn new(rows: &[[f32; H]], input_scale: f32) -> Layer<H> {
        let largest = |unit: usize| rows.iter().fold(0.0, |largest, row| row[unit].abs().max(largest));
        let scales: [f32; H] =
            std::array::from_fn(|unit| (127.0 * input_scale / largest(unit)).clamp(STATE_SCALE, SUM_SCALE));
        let byte = |row: Option<&[f32; H]>, unit: usize| {
            row.map_or(0, |row| (row[unit] * scales[unit] / input_scale).round() as i8)
        };
        let pair = |rows: &[[f32; H]]| {
            BytePairs(std::array::from_fn(|unit| [byte(rows.first(), unit), byte(rows.get(1), unit)]))
        };
        Layer {
            rows: rows.chunks(2).map(pair).collect(),
            scales,
            fractions: scales.map(|scale| (65_536.0 * STATE_SCALE / scale) as u16),
        }
    }

    fn as_sum(&self, row: &[f32; H]) -> [i16; H] {
        std::array::from_fn(|unit| (row[unit] * self.scales[unit]).round() as i16)
    }

    /// Adds the positive part of `sum` to `state`.
    #[force_inline]
    fn activate(&self, sum: &[i16; H], state: &mut State<H>) {
        for unit in 0..H {
            let gain = (u32::from(sum[unit].max(0) as u16) * u32::from(self.fractions[unit])) >> 16;
            state[unit] = state[unit].saturating_add(gain as i16);
        }
    }
}

/// One round of message passing.
struct Round<const H: usize> {
    /// The layer has the rows of one source after another, `pairs` for each.
    layer: Layer<H>,
    pairs: usize,
    bias: [i16; H],
}

impl<const H: usize> Round<H> {
    /// `sum` plus the message from a source whose senders' states add up to `total`.
    #[force_inline]
    fn add_message(&self, cpu: impl Cpu, sum: [i16; H], source: usize, total: &State<H>) -> [i16; H] {
        let divisor = (STATE_SCALE / BYTE_SCALE / SOURCE_SCALES[source]) as u16;
        let mut bytes = [0; H];
        for unit in 0..H {
            bytes[unit] = ((total[unit] as u16 + divisor / 2) / divisor).min(255) as u8;
        }
        cpu.add_products(sum, bytes.as_chunks().0, &self.layer.rows[source * self.pairs..][..self.pairs])
    }
}

#[force_inline]
fn total<const H: usize>(states: &[State<H>; 64], cells: impl Mask) -> State<H> {
    let mut total: State<H> = [0; H];
    for cell in cells.lanes() {
        for (total, state) in total.iter_mut().zip(states[cell % 64]) {
            *total = total.saturating_add(state);
        }
    }
    total
}

/// A network with `H` hidden units.
pub(super) struct Network<const H: usize> {
    embedding: Layer<H>,
    position: [[i16; H]; POSITION_FEATURES],
    rounds: Vec<Round<H>>,
    output: [i16; H],
}

impl<const H: usize> Network<H> {
    pub(super) fn new<const ROUNDS: usize>(weights: &Weights<H, ROUNDS>) -> Network<H> {
        // Units are put in the order in which they come into use, so each round reads only the first few.
        let is_read = |round: usize, unit: usize| {
            weights.rounds[round].sources.iter().flat_map(|rows| rows[unit]).any(|weight| weight.abs() > NEGLIGIBLE)
        };
        let mut order: [usize; H] = std::array::from_fn(|unit| unit);
        order.sort_by_cached_key(|&unit| (0..ROUNDS).take_while(|&round| !is_read(round, unit)).count());
        let ordered = |row: &[f32; H]| order.map(|unit| row[unit]);
        let round = |round: usize| {
            let read =
                order.iter().rposition(|&unit| is_read(round, unit)).map_or(0, |last| (last + 1).next_multiple_of(2));
            let sources = weights.rounds[round].sources.iter();
            let rows: Vec<_> =
                sources.flat_map(|rows| order[..read].iter().map(|&unit| ordered(&rows[unit]))).collect();
            let layer = Layer::new(&rows, BYTE_SCALE);
            Round { bias: layer.as_sum(&ordered(&weights.rounds[round].bias)), layer, pairs: read / 2 }
        };
        let embedding = Layer::new(&weights.cell.each_ref().map(ordered), 1.0);
        Network {
            position: weights.position.each_ref().map(|row| embedding.as_sum(&ordered(row))),
            embedding,
            rounds: (0..ROUNDS).map(round).collect(),
            output: ordered(&weights.output).map(|weight| (weight * (1 << OUTPUT_BITS) as f32).round() as i16),
        }
    }
}

#[force_inline]
impl<const H: usize> Network<H> {
    /// What the position as a whole adds to each cell's first sum.
    pub(super) fn start(&self, position: &[i16; POSITION_FEATURES]) -> [i16; H] {
        let mut sum = [0_i16; H];
        for (row, &feature) in self.position.iter().zip(position) {
            for unit in 0..H {
                sum[unit] = sum[unit].wrapping_add(row[unit].wrapping_mul(feature));
            }
        }
        sum
    }

    /// A cell's state before the first round.
    pub(super) fn embed(&self, cpu: impl Cpu, start: &[i16; H], features: &[[u8; 2]; CELL_PAIRS]) -> State<H> {
        let mut state = [0; H];
        self.embedding.activate(&cpu.add_products(*start, features, &self.embedding.rows[..CELL_PAIRS]), &mut state);
        state
    }

    /// A state's score, shifted to be unsigned and above 0.
    pub(super) fn score<M: Mask>(&self, state: &State<H>) -> M {
        let products = state.iter().zip(self.output).map(|(&unit, weight)| i32::from(unit) * i32::from(weight));
        let signed = products.fold(0, i32::wrapping_add) >> OUTPUT_BITS;
        Mask::of((signed + 0x8000).clamp(1, MAX_SCORE))
    }

    /// The scores of `moves`, after all rounds. Those of other cells are 0.
    pub(super) fn scores<V: Lanes>(&self, node: &Node<V>, features: &Features<V>, moves: V::Mask) -> V {
        let cpu = node.cpu();
        let cells = node.cells();
        let start = self.start(&features.position);
        let mut states = &mut [[0; H]; 64];
        let mut next = &mut [[0; H]; 64];
        for cell in cells.lanes() {
            states[cell] = self.embed(cpu, &start, &features.of_cell(cell));
        }
        let [mine, theirs] = &node.views;
        for (number, round) in (1..).zip(&self.rounds) {
            let start = round.add_message(cpu, round.bias, FROM_ALL, &total(states, cells));
            let needed = if number == self.rounds.len() { moves } else { cells };
            for cell in needed.lanes() {
                let others = cells & !V::Mask::bit(cell);
                let mut sum = round.add_message(cpu, start, FROM_SELF, &states[cell]);
                sum = round.add_message(cpu, sum, 0, &total(states, node.layout.neighbours.get(cell) & others));
                sum = round.add_message(cpu, sum, 1, &total(states, mine.reach.get(cell) & others));
                sum = round.add_message(cpu, sum, 2, &total(states, theirs.reach.get(cell) & others));
                next[cell] = states[cell];
                round.layer.activate(&sum, &mut next[cell]);
            }
            std::mem::swap(&mut states, &mut next);
        }
        let mut scores = [V::Mask::NONE; 64];
        for cell in moves.lanes() {
            scores[cell] = self.score(&states[cell]);
        }
        V::from_slice(cpu, &scores[..V::Mask::LANES])
    }
}
