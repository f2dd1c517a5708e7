//! The weights of a small graph network, as they are trained and stored. Each cell gets a state of `H` numbers from its
//! features, and then, for some rounds, adds messages from the cells that it is linked to.

pub(crate) use super::features::{CELL_FEATURES, POSITION_FEATURES};

/// The kinds of *link* between two cells: they are neighbours, or in the mover's `View::reach`, or in the other's.
pub(crate) const LINKS: usize = 3;
/// A cell gets one message from each *source*: through each kind of link, from itself, and from all cells.
pub(crate) const SOURCES: usize = LINKS + 2;
pub(crate) const FROM_SELF: usize = LINKS;
pub(crate) const FROM_ALL: usize = LINKS + 1;
/// By source: a message is the sum of its senders' states times this.
pub(crate) const SOURCE_SCALES: [f32; SOURCES] = [0.25, 0.25, 0.25, 1.0, 0.0625];

pub(crate) type Small = Weights<16, 0>;
pub(crate) type Large = Weights<32, 3>;

pub(super) static SMALL: Small = Weights::from_bytes(include_bytes!("small.weights"));
pub(super) static LARGE: Large = Weights::from_bytes(include_bytes!("large.weights"));

#[derive(Clone, Copy)]
pub(crate) struct Round<const H: usize> {
    pub(crate) sources: [[[f32; H]; H]; SOURCES],
    pub(crate) bias: [f32; H],
}

#[derive(Clone)]
pub(crate) struct Weights<const H: usize, const ROUNDS: usize> {
    pub(crate) position: [[f32; H]; POSITION_FEATURES],
    pub(crate) cell: [[f32; H]; CELL_FEATURES],
    pub(crate) rounds: [Round<H>; ROUNDS],
    pub(crate) output: [f32; H],
}

impl<const H: usize, const ROUNDS: usize> Weights<H, ROUNDS> {
    pub(crate) const ZERO: Self = Weights {
        position: [[0.0; H]; POSITION_FEATURES],
        cell: [[0.0; H]; CELL_FEATURES],
        rounds: [Round { sources: [[[0.0; H]; H]; SOURCES], bias: [0.0; H] }; ROUNDS],
        output: [0.0; H],
    };

    /// Reads little-endian weights, in the order of the fields.
    pub(crate) const fn from_bytes(mut bytes: &[u8]) -> Self {
        const fn fill<'a>(mut weights: &mut [f32], mut bytes: &'a [u8]) -> &'a [u8] {
            while let ([weight, others @ ..], Some((first, rest))) = (weights, bytes.split_first_chunk()) {
                *weight = f32::from_le_bytes(*first);
                weights = others;
                bytes = rest;
            }
            bytes
        }
        let mut network = Self::ZERO;
        bytes = fill(network.position.as_flattened_mut(), bytes);
        bytes = fill(network.cell.as_flattened_mut(), bytes);
        let mut round = 0;
        while round < ROUNDS {
            bytes = fill(network.rounds[round].sources.as_flattened_mut().as_flattened_mut(), bytes);
            bytes = fill(&mut network.rounds[round].bias, bytes);
            round += 1;
        }
        assert!(bytes.len() == 4 * H, "the weights were trained for another network");
        fill(&mut network.output, bytes);
        network
    }
}
