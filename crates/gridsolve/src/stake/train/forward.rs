//! The networks' forward pass in floating point, as they are trained.

use crate::cpu::{Cpu, Lanes, Mask, ones};
use crate::stake::graph::Node;
use crate::stake::order::Features;
use crate::stake::order::weights::{
    CELL_FEATURES, FROM_ALL, FROM_SELF, LINKS, POSITION_FEATURES, Round, SOURCE_SCALES, Weights,
};

/// A node's live cells, numbered from 0.
pub(crate) struct Graph {
    pub(crate) position: [f32; POSITION_FEATURES],
    /// Each cell's features, and the cells that it is linked to by each kind of link.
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

    /// The cells whose states make up the message to `cell` from `source`, and the scale of that message.
    pub(crate) fn senders(&self, cell: usize, source: usize) -> (u64, f32) {
        match source {
            ..LINKS => (self.cells[cell].1[source], SOURCE_SCALES[source]),
            FROM_SELF => (1 << cell, SOURCE_SCALES[source]),
            _ => (u64::MAX >> (64 - self.cells.len()), SOURCE_SCALES[source]),
        }
    }

    pub(crate) fn message<const H: usize>(&self, states: &[[f32; H]], cell: usize, source: usize) -> [f32; H] {
        let (senders, scale) = self.senders(cell, source);
        let mut sum = [0.0; H];
        for sender in ones(senders) {
            sum = plus(sum, &states[sender], scale);
        }
        sum
    }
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
    let mut sums = [sum, [0.0; H]];
    for (rows, factors) in rows.chunks(2).zip(factors.chunks(2)) {
        for ((sum, row), &factor) in sums.iter_mut().zip(rows).zip(factors) {
            for unit in 0..H {
                sum[unit] += row[unit] * factor;
            }
        }
    }
    plus(sums[0], &sums[1], 1.0)
}

#[force_inline]
fn rectified<const H: usize>(mut units: [f32; H]) -> [f32; H] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

impl<const H: usize> Round<H> {
    #[force_inline]
    pub(crate) fn pass(&self, graph: &Graph, states: &[[f32; H]]) -> Vec<[f32; H]> {
        let start = plus_rows(self.bias, &self.sources[FROM_ALL], &graph.message(states, 0, FROM_ALL));
        let mut next = Vec::with_capacity(states.len());
        for (cell, &state) in states.iter().enumerate() {
            let mut sum = start;
            for (source, rows) in self.sources[..FROM_ALL].iter().enumerate() {
                sum = plus_rows(sum, rows, &graph.message(states, cell, source));
            }
            next.push(plus(state, &rectified(sum), 1.0));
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
