//! Nodes from real proofs, each with what every move would cost to prove.

use super::forward::Graph;
use crate::control::SearchControl;
use crate::cpu::{Cpu, Lanes, Mask, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use crate::stake::generate::{Generator, Recipe, Style};
use crate::stake::graph::{Node, contract, fits};
use crate::stake::order::{Features, Networks, Order};
use crate::stake::search::{Context, Search};
use crate::stake::table::Frame;
use crate::transposition::TableMemory;

/// The longest proof that a sample starts from, in nodes.
const BUDGET: u64 = 1500;
const TABLE_BYTES: usize = 1 << 20;
/// A board's side is drawn from these, and its number of empty cells from the range.
const SIDES: [usize; 10] = [5, 5, 6, 6, 7, 7, 8, 8, 8, 9];
const EMPTY_CELLS: std::ops::Range<usize> = 14..29;
/// Each cell of a carrier multiplies a proof's cost by this, since a large carrier rules out few moves.
const COST_PER_CARRIER_CELL: f32 = 1.15;
/// How many of the loser's moves are followed at each node.
const LOSER_TRIES: usize = 2;

pub(super) struct Sample {
    pub(super) graph: Graph,
    /// Each undominated move, and the probability that the networks should give it.
    pub(super) policy: Vec<(usize, f32)>,
}

struct Collector<'a> {
    table_memory: TableMemory,
    control: &'a SearchControl<'a>,
    rng: Rng,
    networks: &'a Networks,
    frame: Frame,
    samples: Vec<Sample>,
}

/// Samples from the proofs of so many random positions, by a search that `networks` order.
pub(super) fn collect(networks: &Networks, positions: usize, seed: u64) -> Vec<Sample> {
    let limits = Limits::default();
    let mut collector = Collector {
        table_memory: TableMemory::default(),
        control: &SearchControl::start(&limits),
        rng: Rng::new(seed),
        networks,
        frame: Frame::default(),
        samples: Vec::new(),
    };
    for _ in 0..positions {
        match limits.cpu.token() {
            Some(tuned) => collector.sample_position(tuned),
            None => collector.sample_position(Portable),
        }
    }
    collector.samples
}

impl Collector<'_> {
    fn sample_position<C: Cpu>(&mut self, cpu: C) {
        let side = SIDES[self.rng.below(SIDES.len())];
        let empty = EMPTY_CELLS.start + self.rng.below(EMPTY_CELLS.len());
        let mut recipe = Recipe::new(side, empty.min(side * side - 1));
        recipe.style = [Style::Scattered, Style::Played][self.rng.below(2)];
        let mut boards = Generator::new(recipe, self.rng.next_u64(), Limits::default()).expect("the recipe is valid");
        let Some(position) = boards.generate().ok().map(|board| board.position()).filter(|position| fits(position, 32))
        else {
            return;
        };
        self.frame = Frame::of(&position, self.control.limits);
        let (layout, sides) = contract::<C::ThirtyTwo>(cpu, &position, position.empty(), true);

        // A random player is to be the winner. Bisection finds the hardest target that they win within the budget.
        let (mut low, mut high) = position.static_bounds();
        let mover_wins = self.rng.below(2) == 0;
        while low < high {
            let target = (low + high + 1).div_euclid(2);
            let proved = self.prove(Node::new(&layout, sides, target), BUDGET);
            if proved.map_or(!mover_wins, |(reached, _)| reached) { low = target } else { high = target - 1 }
        }
        let target = if mover_wins { low } else { low + 1 };
        self.walk(Node::new(&layout, sides, target), mover_wins);
    }

    /// Whether the target is reached, and the cost of proving that; `None` if it takes more than `budget` nodes.
    fn prove<V: Lanes>(&mut self, mut node: Node<V>, budget: u64) -> Option<(bool, f32)> {
        let table = &self.table_memory.table(TABLE_BYTES);
        let mut search = Search::new(Context { table, control: self.control, claims: None }, &self.frame, None, budget);
        search.networks = self.networks;
        let proof = search.reaches(&mut node).ok()?;
        Some((proof.reached, search.counter.nodes as f32 * COST_PER_CARRIER_CELL.powi(proof.carrier.count() as i32)))
    }

    /// Follows a proof down, through the winner's cheapest move and a few of the loser's, and samples the winner's
    /// nodes.
    fn walk<V: Lanes>(&mut self, mut node: Node<V>, mover_wins: bool) {
        node.reduce(|_| None::<()>);
        let cells = node.cells();
        let Some(nodes) = self.nodes_to_prove(&node).filter(|&nodes| nodes > 1) else { return };
        let undominated = cells & node.domination.undominated();
        if !mover_wins {
            let moves = Order::of(self.networks, &node, cells, true).sorted(undominated);
            for _ in 0..LOSER_TRIES {
                // The lesser of two draws favours the moves that a search would try first.
                let rank = self.rng.below(moves.len()).min(self.rng.below(moves.len()));
                self.walk(after(&node, moves[rank]), true);
            }
            return;
        }
        let moves: Vec<usize> = undominated.lanes().collect();
        let mut merit = |cell| match self.prove(after(&node, cell), 2 * nodes) {
            Some((false, cost)) => cost.powi(-2),
            _ => 0.0,
        };
        let merits: Vec<f32> = moves.iter().map(|&cell| merit(cell)).collect();
        let total: f32 = merits.iter().sum();
        let cheapest = moves.iter().zip(&merits).max_by(|a, b| a.1.total_cmp(b.1));
        let Some((&best, _)) = cheapest.filter(|_| total > 0.0) else { return };
        let number = |cell: usize| cells.lanes().take_while(|&other| other < cell).count();
        let policy = moves.iter().zip(merits).map(|(&cell, merit)| (number(cell), merit / total)).collect();
        self.samples.push(Sample { graph: Graph::of(&node, &Features::of(&node)), policy });
        self.walk(after(&node, best), false);
    }

    fn nodes_to_prove<V: Lanes>(&mut self, node: &Node<V>) -> Option<u64> {
        let before = self.control.nodes();
        self.prove(Node::new(node.layout, node.sides, node.target), 2 * BUDGET)?;
        Some(self.control.nodes() - before)
    }
}

fn after<'a, V: Lanes>(node: &Node<'a, V>, cell: usize) -> Node<'a, V> {
    let mut child = node.swapped();
    child.opponent_takes(cell);
    child
}
