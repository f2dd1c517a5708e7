//! A small network that guesses which of a beam's boards leads to the shortest solution.
//!
//! Each colour gets an *embedding* from where its own blocks stand. A second layer weighs the sum of the embeddings
//! with an overview of the board. So the colours' numbers do not matter, and most embeddings outlast a move. All of it
//! runs on whole numbers, and so alike on every machine.

use std::sync::LazyLock;

use super::features::{BOARD_FEATURES, Blocks, COLOUR_FEATURES, COUNTS, Overview};
use crate::cpu::{BytePairs, Cpu};
use crate::mayan::bits::{Planes, Word};

/// The sizes of a colour's embedding, of the second layer's input, and of its output.
pub(super) const EMBEDDING: usize = 64;
pub(super) const INPUTS: usize = EMBEDDING + COUNTS;
pub(super) const UNITS: usize = 32;

/// What stands for 1 in a weight, in the second layer's inputs, and in the score.
pub(super) const WEIGHT_ONE: i16 = 64;
pub(super) const INPUT_ONE: i16 = 16;
pub(super) const SCORE_ONE: i32 = INPUT_ONE as i32 * WEIGHT_ONE as i32 * WEIGHT_ONE as i32;
/// A count times this is its input. No count is over 35, so that fits in a byte.
pub(super) const PER_COUNT: u8 = 7;

pub(super) type Embedding = [u8; EMBEDDING];

pub(super) static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("network.weights")));

#[force_inline]
fn add<const N: usize>(sums: &mut [i16; N], row: &[i8; N]) {
    for unit in 0..N {
        sums[unit] = sums[unit].saturating_add(row[unit].into());
    }
}

pub(super) struct Network {
    /// What each feature of a colour adds to its embedding.
    colour: Vec<[i8; EMBEDDING]>,
    /// What each feature of the board adds to the hidden units.
    board: Vec<[i8; UNITS]>,
    /// The weights from the summed embeddings and the counts to the hidden units, two inputs to a row.
    inputs: Vec<BytePairs<UNITS>>,
    output: [i8; UNITS],
}

impl Network {
    /// Reads a byte for each weight, in the order of the fields.
    pub(super) fn from_bytes(bytes: &[u8]) -> Network {
        let mut weights = bytes.iter().copied().map(u8::cast_signed);
        let mut next = |_| weights.next().expect("the weights were trained for this network");
        let colour = (0..COLOUR_FEATURES).map(|_| std::array::from_fn(&mut next)).collect();
        let mut row = || -> [i8; UNITS] { std::array::from_fn(&mut next) };
        let board = (0..BOARD_FEATURES).map(|_| row()).collect();
        let paired = |rows: [[i8; UNITS]; 2]| BytePairs(std::array::from_fn(|unit| rows.map(|row| row[unit])));
        let inputs = (0..INPUTS / 2).map(|_| paired([row(), row()])).collect();
        Network { colour, board, inputs, output: row() }
    }
}

#[force_inline]
impl Network {
    pub(super) fn embedding(&self, cpu: impl Cpu, colour: &Blocks) -> Embedding {
        const EXCESS: i16 = WEIGHT_ONE / INPUT_ONE;
        // The sums start at half a unit, so that the shift rounds them.
        let mut sums = [EXCESS / 2; EMBEDDING];
        colour.features(cpu, inlined!(|feature| add(&mut sums, &self.colour[feature])));
        let mut embedding = [0; EMBEDDING];
        for at in 0..EMBEDDING {
            embedding[at] = (sums[at] >> EXCESS.ilog2()).clamp(0, 255) as u8;
        }
        embedding
    }

    /// Lower is better: each `SCORE_ONE` makes a board e times less likely to be the one that wins.
    pub(super) fn score<W: Word>(
        &self,
        cpu: impl Cpu,
        board: &Planes<W>,
        embedding: &Embedding,
        overview: &Overview,
    ) -> i32 {
        let mut sums = [0; UNITS];
        for feature in overview.features() {
            add(&mut sums, &self.board[feature]);
        }
        for sum in &mut sums {
            *sum *= INPUT_ONE;
        }
        let mut inputs = [0; INPUTS];
        inputs[..EMBEDDING].copy_from_slice(embedding);
        for (input, count) in inputs[EMBEDDING..].iter_mut().zip(overview.counts(board)) {
            *input = count * PER_COUNT;
        }
        let sums = cpu.add_products(sums, inputs.as_chunks().0, &self.inputs[..INPUTS / 2]);
        sums.iter().zip(&self.output).map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum()
    }
}
