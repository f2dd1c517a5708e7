//! The networks' forward pass in floating point, as they are trained.

use crate::cpu::{Cpu, Lanes, Mask, ones};
use crate::stake::graph::Node;
use crate::stake::order::Features;
use crate::stake::order::weights::{
    CELL_FEATURES, FROM_ALL, FROM_SELF, LINKS, POSITION_FEATURES, Round, SOURCE_SCALES, SOURCES, Weights,
};

/// What one cell gets from each source.
pub(crate) type Messages<const H: usize> = [[f32; H]; SOURCES];

/// A node's live cells, numbered from 0.
pub(crate) struct Graph {
    pub(crate) position: [f32; POSITION_FEATURES],
    /// Each cell's features, and the cells that it is linked to by each kind of link. Every link goes both ways.
    pub(crate) cells: Vec<([f32; CELL_FEATURES], [u64; LINKS])>,
}

#[force_inline]
impl Graph {
    pub(crate) fn of<V: Lanes>(node: &Node<V>, features: &Features<V>) -> Graph {
        let link_sets = [&node.layout.neighbours, &node.views[0].reach, &node.views[1].reach];
        let mut cells = Vec::with_capacity(node.cells().count());
        for cell in node.cells().lanes() {
            let mut links = [0; LINKS];
            for (link, sets) in links.iter_mut().zip(link_sets) {
                *link = node.cpu().extract((sets.get(cell) & !V::Mask::bit(cell)).into(), node.cells().into());
            }
            cells.push((std::array::from_fn(|i| features.of_cell(cell).as_flattened()[i].into()), links));
        }
        Graph { position: features.position.map(f32::from), cells }
    }

    /// By cell: the messages that it gets from the cells' `states`.
    pub(crate) fn messages<const H: usize>(&self, states: &[[f32; H]]) -> Vec<Messages<H>> {
        let from_all = scaled_sum(states, u64::MAX >> (64 - states.len()), FROM_ALL);
        let mut messages = vec![[from_all; SOURCES]; states.len()];
        for (cell, (messages, (_, links))) in messages.iter_mut().zip(&self.cells).enumerate() {
            for (source, &senders) in links.iter().enumerate() {
                messages[source] = scaled_sum(states, senders, source);
            }
            messages[FROM_SELF] = scaled_sum(states, 1 << cell, FROM_SELF);
        }
        messages
    }
}

#[force_inline]
fn scaled_sum<const H: usize>(states: &[[f32; H]], senders: u64, source: usize) -> [f32; H] {
    let mut sum = [0.0; H];
    for sender in ones(senders) {
        sum = plus(sum, &states[sender], SOURCE_SCALES[source]);
    }
    sum
}

#[force_inline]
pub(crate) fn plus<const H: usize>(mut sum: [f32; H], row: &[f32; H], factor: f32) -> [f32; H] {
    for unit in 0..H {
        sum[unit] += row[unit] * factor;
    }
    sum
}

/// `sum` plus each row times its factor. Even and odd rows are summed apart, so that neither waits for the other.
#[force_inline]
pub(crate) fn plus_rows<const H: usize>(sum: [f32; H], rows: &[[f32; H]], factors: &[f32]) -> [f32; H] {
    let mut even = sum;
    let mut odd = [0.0; H];
    let (row_pairs, last_row) = rows.as_chunks::<2>();
    let (factor_pairs, last_factor) = factors.as_chunks::<2>();
    for (rows, factors) in row_pairs.iter().zip(factor_pairs) {
        even = plus(even, &rows[0], factors[0]);
        odd = plus(odd, &rows[1], factors[1]);
    }
    for (row, &factor) in last_row.iter().zip(last_factor) {
        even = plus(even, row, factor);
    }
    plus(even, &odd, 1.0)
}

#[force_inline]
fn rectified<const H: usize>(mut units: [f32; H]) -> [f32; H] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

#[force_inline]
impl<const H: usize> Round<H> {
    /// `sum` plus each message times its source's weights.
    pub(crate) fn weigh(&self, sum: [f32; H], messages: &Messages<H>) -> [f32; H] {
        plus_rows(sum, self.sources.as_flattened(), messages.as_flattened())
    }

    /// The cells' states after this round.
    pub(crate) fn pass(&self, states: &[[f32; H]], messages: &[Messages<H>]) -> Vec<[f32; H]> {
        let mut next = states.to_vec();
        for (state, messages) in next.iter_mut().zip(messages) {
            *state = plus(*state, &rectified(self.weigh(self.bias, messages)), 1.0);
        }
        next
    }
}

#[force_inline]
impl<const H: usize, const ROUNDS: usize> Weights<H, ROUNDS> {
    pub(crate) fn start(&self, position: &[f32; POSITION_FEATURES]) -> [f32; H] {
        plus_rows([0.0; H], &self.position, position)
    }

    pub(crate) fn embed(&self, start: &[f32; H], features: &[f32; CELL_FEATURES]) -> [f32; H] {
        rectified(plus_rows(*start, &self.cell, features))
    }

    pub(crate) fn embed_all(&self, graph: &Graph) -> Vec<[f32; H]> {
        let start = self.start(&graph.position);
        let mut states = Vec::with_capacity(graph.cells.len());
        for (features, _) in &graph.cells {
            states.push(self.embed(&start, features));
        }
        states
    }

    pub(crate) fn score(&self, state: &[f32; H]) -> f32 {
        let mut terms = *state;
        for (term, weight) in terms.iter_mut().zip(&self.output) {
            *term *= weight;
        }
        // The terms are summed by halves, which vector instructions can do.
        let mut half = H / 2;
        while half > 0 {
            for unit in 0..half {
                terms[unit] += terms[unit + half];
            }
            half /= 2;
        }
        terms[0]
    }
}
