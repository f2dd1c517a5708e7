//! Chooses which network scores a node's moves.

use std::sync::{LazyLock, OnceLock};

use super::features::{Features, rough_worth};
use super::network::Network;
use super::weights::{self, Large, Small};
use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::Node;

/// The fewest live cells for which the small network pays for itself.
const SMALL_FROM: usize = 5;
/// The same for the large network, at a cut node and at an all node.
const LARGE_FROM: usize = 14;
const LARGE_AT_ALL_NODE_FROM: usize = 20;
/// The lead in score that lets the small network's favourite go first unchecked, in a node of `LARGE_FROM` cells.
const CLEAR_LEAD: usize = 96;
const CLEAR_LEAD_PER_FURTHER_CELL: usize = 48;
/// What a move's score gains for each percent of the replies to it that are already refuted.
const BONUS_PER_PERCENT: i32 = 7;

pub(crate) static SHIPPED_NETWORKS: LazyLock<Networks> =
    LazyLock::new(|| Networks::new(&weights::SMALL, &weights::LARGE));

/// Both networks. The large one is quantized on first use, since a contest's positions are too small to need it.
pub(crate) struct Networks {
    small: Network<16>,
    large: OnceLock<Network<32>>,
    large_weights: &'static Large,
}

impl Networks {
    pub(crate) fn new(small: &Small, large: &'static Large) -> Networks {
        Networks { small: Network::new(small), large: OnceLock::new(), large_weights: large }
    }

    fn large(&self) -> &Network<32> {
        self.large.get_or_init(|| Network::new(self.large_weights))
    }
}

/// How promising each of a node's moves is.
pub(crate) struct Order<V> {
    /// By cell: an unsigned score.
    scores: V,
    /// By cell: the part of the score that is from `favour`, and not from a network.
    bonuses: V,
    /// Whether the large network has yet to be asked, and would be worth it.
    can_refine: bool,
}

#[force_inline]
impl<V: Lanes> Order<V> {
    /// A quick order of `moves`, which is worked out in a stack frame of its own.
    pub(crate) fn of(networks: &Networks, node: &Node<V>, moves: V::Mask, is_all_node: bool) -> Order<V> {
        node.cpu().enter(inlined!(|| {
            let cpu = node.cpu();
            let live = node.cells().count();
            let bonuses = node.layout.neighbours.zero();
            if live < SMALL_FROM || moves.count() == 1 {
                return Order { scores: rough_worth(node), bonuses, can_refine: false };
            }
            let features = Features::of(node);
            let network = &networks.small;
            let start = network.start(&features.position);
            let mut scores = [V::Mask::NONE; 64];
            for cell in moves.lanes() {
                scores[cell] = network.score(&network.embed(cpu, &start, &features.of_cell(cell)));
            }
            let large_from = if is_all_node { LARGE_AT_ALL_NODE_FROM } else { LARGE_FROM };
            Order { scores: V::from_slice(cpu, &scores[..V::Mask::LANES]), bonuses, can_refine: live >= large_from }
        }))
    }

    /// The most promising of `moves`, of which there must be one.
    pub(crate) fn best_of(&self, moves: V::Mask) -> usize {
        self.scores.best_of(moves)
    }

    /// Raises the score of a move, of whose replies so many percent are already refuted.
    pub(crate) fn favour(&mut self, cell: usize, percent_refuted: u8) {
        let bonus = self.bonuses.all(Mask::of(BONUS_PER_PERCENT * i32::from(percent_refuted))).only(Mask::bit(cell));
        self.bonuses = self.bonuses.add(bonus);
        self.scores = self.scores.add(bonus);
    }

    /// Asks the large network about `moves`, unless this is the node's first choice and it is a clear one.
    pub(crate) fn refine(&mut self, networks: &Networks, node: &Node<V>, moves: V::Mask, is_first_choice: bool) {
        if !self.can_refine || moves.count() <= 1 {
            return;
        }
        node.cpu().enter(inlined!(|| {
            let clear_lead = CLEAR_LEAD + CLEAR_LEAD_PER_FURTHER_CELL * (node.cells().count() - LARGE_FROM);
            if !is_first_choice || self.lead(moves) < clear_lead {
                self.scores = networks.large().scores(node, &Features::of(node), moves).add(self.bonuses);
                self.can_refine = false;
            }
        }));
    }

    fn lead(&self, moves: V::Mask) -> usize {
        let best = self.best_of(moves);
        let second_score = self.scores.only(moves & !V::Mask::bit(best)).greatest();
        (self.scores.get(best).into() - second_score.into()) as usize
    }
}

impl<V: Lanes> Order<V> {
    /// All of `moves`, from the most promising. The search itself picks one at a time.
    pub(crate) fn sorted(&self, mut moves: V::Mask) -> Vec<usize> {
        let mut sorted = Vec::new();
        while moves.any() {
            let best = self.best_of(moves);
            sorted.push(best);
            moves &= !V::Mask::bit(best);
        }
        sorted
    }
}
