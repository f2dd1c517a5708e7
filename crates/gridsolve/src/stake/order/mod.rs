//! Move ordering. It only decides which move is tried first, so nothing here can change an answer.
//!
//! A poor choice multiplies the work below it, and large nodes are few. So the larger a node, the more is spent on it.

mod features;
mod network;
pub(crate) mod weights;

use std::sync::{LazyLock, OnceLock};

use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::Node;
pub(crate) use features::Features;
use network::Network;
use weights::{Large, Small};

/// The fewest live cells for which each network pays for itself.
const SMALL_FROM: usize = 5;
pub(crate) const LARGE_FROM: usize = 14;
const LARGE_WHEN_LOST_FROM: usize = 21;
/// The lead in score that lets the small network's favourite go first unchecked: at `LARGE_FROM`, and per further cell.
const CLEAR_LEAD: (usize, usize) = (96, 48);

pub(crate) static FITTED: LazyLock<Networks> = LazyLock::new(|| Networks::new(&weights::SMALL, &weights::LARGE));

/// Both networks. The large one is made when it is first asked, which in a contest's position it never is.
pub(crate) struct Networks {
    small: Network<16>,
    large: OnceLock<Network<32>>,
    large_weights: &'static Large,
}

impl Networks {
    pub(crate) fn new(small: &Small, large: &'static Large) -> Networks {
        Networks { small: Network::new(small), large: OnceLock::new(), large_weights: large }
    }
}

/// A node's moves, from the most promising.
pub(crate) struct Order<V> {
    /// By cell, unsigned.
    scores: V,
    /// Whether the large network has yet to be asked, and would be worth it.
    can_refine: bool,
}

#[force_inline]
impl<V: Lanes> Order<V> {
    /// A quick order of `moves`.
    pub(crate) fn of(networks: &Networks, node: &Node<V>, moves: V::Mask, is_likely_lost: bool) -> Order<V> {
        let (cpu, count) = (node.layout.neighbours.cpu(), node.cells().count());
        if count < SMALL_FROM || moves.count() == 1 {
            return Order { scores: features::rough_worth(node), can_refine: false };
        }
        let (features, mut scores) = (Features::of(node), [V::Mask::NONE; 64]);
        let (network, start) = (&networks.small, networks.small.start(&features.position));
        for cell in moves.lanes() {
            scores[cell] = network.score(&network.embed(cpu, &start, &features.of_cell(cell)));
        }
        let can_refine = count >= if is_likely_lost { LARGE_WHEN_LOST_FROM } else { LARGE_FROM };
        Order { scores: V::from_slice(cpu, &scores[..V::Mask::LANES]), can_refine }
    }

    pub(crate) fn best_of(&self, moves: V::Mask) -> usize {
        self.scores.best_of(moves)
    }

    /// Asks the large network about `moves`, unless the first choice is a clear one.
    pub(crate) fn refine(&mut self, networks: &Networks, node: &Node<V>, moves: V::Mask, is_first_choice: bool) {
        if self.can_refine && moves.count() > 1 {
            node.cpu().enter(inlined!(|| self.reconsider(networks, node, moves, is_first_choice)));
        }
    }

    fn reconsider(&mut self, networks: &Networks, node: &Node<V>, moves: V::Mask, is_first_choice: bool) {
        let best = self.best_of(moves);
        let lead = self.scores.get(best).into() - self.scores.only(moves & !V::Mask::bit(best)).greatest().into();
        if is_first_choice && lead as usize >= CLEAR_LEAD.0 + CLEAR_LEAD.1 * (node.cells().count() - LARGE_FROM) {
            return;
        }
        let large = networks.large.get_or_init(|| Network::new(networks.large_weights));
        *self = Order { scores: large.scores(node, &Features::of(node), moves), can_refine: false };
    }
}
