//! Nodes from real proofs, each with what every move would cost to prove.

use super::forward::Graph;
use crate::control::SearchControl;
use crate::cpu::{Cpu, Lanes, Mask, Portable};
use crate::stake::cache::Frame;
use crate::stake::graph::{Node, contract, fits};
use crate::stake::order::{Features, Networks, Order};
use crate::stake::search::Search;
use crate::stake::{Generator, Recipe, Style};
use crate::transposition::TableMemory;
use crate::{Limits, Rng};

/// The longest proof that a sample starts from, in nodes.
const BUDGET: u64 = 1500;

pub(super) struct Sample {
    pub(super) graph: Graph,
    /// Each undominated move, and how much it should be preferred. Those add up to 1.
    pub(super) merits: Vec<(usize, f32)>,
}

struct Collector<'a> {
    table_memory: TableMemory,
    control: &'a SearchControl<'a>,
    rng: Rng,
    networks: &'a Networks,
    frame: Frame,
    samples: Vec<Sample>,
}

pub(super) fn collect(networks: &Networks, positions: usize, seed: u64) -> Vec<Sample> {
    let limits = Limits::default();
    let (control, rng) = (SearchControl::start(&limits), Rng::new(seed));
    let mut collector = Collector {
        table_memory: TableMemory::default(),
        control: &control,
        rng,
        networks,
        frame: Frame::default(),
        samples: Vec::new(),
    };
    for _ in 0..positions {
        match limits.cpu.token() {
            Some(tuned) => collector.explore_one(tuned),
            None => collector.explore_one(Portable),
        }
    }
    collector.samples
}

impl Collector<'_> {
    fn explore_one<C: Cpu>(&mut self, cpu: C) {
        let size = [5, 5, 6, 6, 7, 7, 8, 8, 8, 9][self.rng.below(10)];
        let mut recipe = Recipe::new(size, (14 + self.rng.below(15)).min(size * size - 1));
        recipe.style = [Style::Scattered, Style::Played][self.rng.below(2)];
        let board = Generator::new(recipe, self.rng.next_u64(), Limits::default()).and_then(|mut all| all.generate());
        let Some(position) = board.ok().map(|board| board.position()).filter(|position| fits(position, 32)) else {
            return;
        };
        self.frame = Frame::of(&position, self.control.limits);
        let (layout, sides) = contract::<C::ThirtyTwo>(cpu, &position, position.empty(), true);

        // The most ambitious target that one of the players can prove within the budget.
        let (mut low, mut high) = position.plain_bounds();
        let wanted = self.rng.below(2) == 0;
        while low < high {
            let target = (low + high + 1).div_euclid(2);
            let reached = self.prove(Node::new(&layout, sides, target), BUDGET).map_or(!wanted, |(reached, _)| reached);
            if reached { low = target } else { high = target - 1 }
        }
        self.walk(Node::new(&layout, sides, if wanted { low } else { low + 1 }), wanted, 2);
    }

    /// Whether the target is reached, and a cost that counts nodes and frowns on a large carrier.
    fn prove<V: Lanes>(&mut self, mut node: Node<V>, budget: u64) -> Option<(bool, f32)> {
        let table = self.table_memory.table(1 << 20);
        let mut search = Search::new(&table, &self.frame, self.control, None, budget);
        search.networks = self.networks;
        let proof = search.reaches(&mut node).ok()?;
        Some((proof.reached, search.counter.nodes as f32 * 1.15_f32.powi(proof.carrier.count() as i32)))
    }

    /// Follows a proof down: the winner's cheapest move, and `branches` random tries of the loser's.
    fn walk<V: Lanes>(&mut self, mut node: Node<V>, wins: bool, branches: usize) {
        node.survey();
        node.rank_cells();
        if node.share_out_twins().any() {
            return self.walk(node, wins, branches);
        }
        let cells = node.cells();
        let Some(nodes) = self.nodes_to_prove(&node).filter(|&nodes| nodes > 1) else { return };
        let undominated = cells & node.domination.undominated();
        let mut moves: Vec<usize> = undominated.lanes().collect();
        if !wins {
            let (order, mut rest) = (Order::of(self.networks, &node, cells, true), undominated);
            for cell in &mut moves {
                *cell = order.best_of(rest);
                rest &= !V::Mask::bit(*cell);
            }
            for _ in 0..branches {
                let likely = self.rng.below(moves.len()).min(self.rng.below(moves.len()));
                self.walk(after(&node, moves[likely]), true, branches);
            }
            return;
        }
        let mut merit = |cell| match self.prove(after(&node, cell), 2 * nodes) {
            Some((false, cost)) => cost.powi(-2),
            _ => 0.0,
        };
        let merits: Vec<f32> = moves.iter().map(|&cell| merit(cell)).collect();
        let total: f32 = merits.iter().sum();
        let Some((&best, _)) = moves.iter().zip(&merits).max_by(|a, b| a.1.total_cmp(b.1)).filter(|_| total > 0.0)
        else {
            return;
        };
        let number = |cell: usize| cells.lanes().take_while(|&other| other < cell).count();
        let merits = moves.iter().zip(merits).map(|(&cell, merit)| (number(cell), merit / total)).collect();
        self.samples.push(Sample { graph: Graph::of(&node, &Features::of(&node)), merits });
        self.walk(after(&node, best), false, branches);
    }

    fn nodes_to_prove<V: Lanes>(&mut self, node: &Node<V>) -> Option<u64> {
        let start = self.control.nodes();
        self.prove(Node::new(node.layout, node.sides, node.target), 2 * BUDGET).map(|_| self.control.nodes() - start)
    }
}

fn after<'a, V: Lanes>(node: &Node<'a, V>, cell: usize) -> Node<'a, V> {
    let mut child = node.turned();
    child.answer(cell);
    child
}
