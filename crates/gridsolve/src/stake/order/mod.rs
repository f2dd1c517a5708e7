//! Move ordering. It only decides which move is tried first, so nothing here can change an answer.
//!
//! A poor choice multiplies the work below it, and large nodes are few. So the larger a node, the more is spent on it.

mod features;
pub(super) mod network;

use super::node::Node;
use crate::cpu::Cpu;
use crate::lanes::{Lanes, Mask};
pub(super) use features::Features;
use network::{Graph, Network};

/// The fewest live cells for which each network pays for itself.
const SMALL_FROM: usize = 5;
pub(super) const LARGE_FROM: usize = 15;
const LARGE_WHEN_LOST_FROM: usize = 21;

pub(super) type Small = Network<16, 0>;
pub(super) type Large = Network<32, 3>;

static SMALL: Small = Network::from_bytes(include_bytes!("small.weights"));
static LARGE: Large = Network::from_bytes(include_bytes!("large.weights"));

/// By cell: how promising each of `moves` is, unsigned.
#[inline(always)]
pub(super) fn scores<V: Lanes>(node: &Node<V>, moves: V::Mask, is_likely_lost: bool) -> V {
    let (cpu, count) = (node.layout.neighbours.cpu(), node.cells().count());
    if count < SMALL_FROM || moves.count() == 1 {
        return features::rough_worth(node);
    }
    let (features, mut scores) = (Features::of(node), [V::Mask::NONE; 64]);
    let mut note = |cell: usize, score: f32| scores[cell] = Mask::of((32768.0 + 256.0 * score) as u16 as i32);
    if count < if is_likely_lost { LARGE_WHEN_LOST_FROM } else { LARGE_FROM } {
        let start = SMALL.start(cpu, &features.position);
        for cell in moves.lanes() {
            note(cell, SMALL.score(&SMALL.embed(cpu, &start, &features.of_cell(cell))));
        }
    } else {
        let graph = Graph::of(node, &features);
        for (cell, score) in node.cells().lanes().zip(large_scores(cpu, &graph)) {
            note(cell, score);
        }
    }
    V::from_slice(cpu, &scores[..V::Mask::LANES])
}

#[inline(never)]
fn large_scores(cpu: impl Cpu, graph: &Graph) -> Vec<f32> {
    cpu.enter(
        #[inline(always)]
        || {
            let mut states = LARGE.embed_all(cpu, graph);
            for round in &LARGE.rounds {
                states = round.pass(cpu, graph, &states);
            }
            states.iter().map(|state| LARGE.score(state)).collect()
        },
    )
}
