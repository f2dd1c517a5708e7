//! The networks in floating point, as they are fitted.

use crate::cpu::{Cpu, Lanes, Mask, ones};
use crate::stake::graph::Node;
use crate::stake::order::Features;
use crate::stake::order::weights::{CELL_FEATURES, LINKS, POSITION_FEATURES, Round, SOURCES, VOLUMES, Weights};

/// A node's live cells, numbered from 0.
pub(crate) struct Graph {
    pub(crate) position: [f32; POSITION_FEATURES],
    pub(crate) cells: Vec<([f32; CELL_FEATURES], [u64; LINKS])>,
}

#[force_inline]
impl Graph {
    pub(crate) fn of<V: Lanes>(node: &Node<V>, features: &Features<V>) -> Graph {
        let (cpu, mut cells) = (node.layout.neighbours.cpu(), Vec::with_capacity(node.cells().count()));
        for cell in node.cells().lanes() {
            let mut links = [0; LINKS];
            for (link, sets) in
                links.iter_mut().zip([&node.layout.neighbours, &node.views[0].reach, &node.views[1].reach])
            {
                *link = cpu.extract((sets.get(cell) & !V::Mask::bit(cell)).into(), node.cells().into());
            }
            cells.push((std::array::from_fn(|i| features.of_cell(cell).as_flattened()[i].into()), links));
        }
        Graph { position: features.position.map(f32::from), cells }
    }

    /// The cells that `cell` hears from `source`, and how loudly.
    pub(crate) fn speakers(&self, cell: usize, source: usize) -> (u64, f32) {
        match source {
            ..LINKS => (self.cells[cell].1[source], VOLUMES[source]),
            LINKS => (1 << cell, VOLUMES[source]),
            _ => (u64::MAX >> (64 - self.cells.len()), VOLUMES[source]),
        }
    }

    pub(crate) fn heard<const H: usize>(&self, states: &[[f32; H]], cell: usize, source: usize) -> [f32; H] {
        let ((speakers, volume), mut sum) = (self.speakers(cell, source), [0.0; H]);
        for speaker in ones(speakers) {
            sum = plus(sum, &states[speaker], volume);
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
        let start = plus_rows(self.bias, &self.sources[SOURCES - 1], &graph.heard(states, 0, SOURCES - 1));
        let mut next = Vec::with_capacity(states.len());
        for (cell, &state) in states.iter().enumerate() {
            let mut sum = start;
            for (source, rows) in self.sources[..SOURCES - 1].iter().enumerate() {
                sum = plus_rows(sum, rows, &graph.heard(states, cell, source));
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
        let (start, mut states) = (self.start(&graph.position), Vec::with_capacity(graph.cells.len()));
        for (features, _) in &graph.cells {
            states.push(self.embed(&start, features));
        }
        states
    }

    pub(crate) fn score(&self, state: &[f32; H]) -> f32 {
        // Summed by halves, which vector instructions can do.
        let (mut terms, mut half) = (*state, H / 2);
        for (term, weight) in terms.iter_mut().zip(&self.output) {
            *term *= weight;
        }
        while half > 0 {
            for unit in 0..half {
                terms[unit] += terms[unit + half];
            }
            half /= 2;
        }
        terms[0]
    }
}
