//! Nodes from real proofs, each with what every move would cost to prove.

use super::forward::Graph;
use crate::control::SearchControl;
use crate::cpu::{Cpu, Lanes, Mask, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use crate::stake::generate::{Generator, Recipe, Style};
use crate::stake::graph::{Node, contract, fits};
use crate::stake::order::{Features, Networks, Order};
use crate::stake::proof::{Proof, Refutations};
use crate::stake::search::{Context, Search, static_proof};
use crate::stake::table::{Frame, Memory};

/// The longest proof that a sample starts from, in nodes.
const BUDGET: u64 = 1500;
/// A move is given up after twice the nodes of an earlier one and this many more, which a smaller carrier may repay.
const SPARE_NODES: u64 = 4;
const TABLE_BYTES: usize = 4 << 20;
/// A board's side is drawn from these, and its number of empty cells from the range.
const SIDES: [usize; 10] = [5, 5, 6, 6, 7, 7, 8, 8, 8, 9];
const EMPTY_CELLS: std::ops::Range<usize> = 14..29;
/// Each cell of a carrier multiplies a proof's cost by this, since a large carrier rules out few moves.
const COST_PER_CARRIER_CELL: f32 = 1.15;
/// How often one of the loser's moves is drawn at each node, to be followed.
const LOSER_TRIES: usize = 5;

pub(super) struct Sample {
    pub(super) graph: Graph,
    /// Each undominated move, and the probability that the networks should give it.
    pub(super) policy: Vec<(usize, f32)>,
}

struct Collector<'a> {
    table_memory: Memory,
    control: &'a SearchControl<'a>,
    rng: Rng,
    networks: &'a Networks,
    frame: Frame,
    samples: Vec<Sample>,
}

/// Samples from the proofs of so many random positions, by a search that `networks` order.
pub(super) fn collect(networks: &Networks, positions: usize, seed: u64) -> Vec<Sample> {
    let limits = Limits::default().memory(TABLE_BYTES);
    let mut collector = Collector {
        table_memory: Memory::default(),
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
            if proved.map_or(!mover_wins, |(proof, _)| proof.reached) { low = target } else { high = target - 1 }
        }
        let target = if mover_wins { low } else { low + 1 };
        let root = Node::new(&layout, sides, target);
        if mover_wins { self.visit_winner(root) } else { self.visit_loser(root) }
    }

    /// The node's proof, and the nodes that it took with empty tables; `None` if it takes more than `budget`.
    fn prove<V: Lanes>(&mut self, mut node: Node<V>, budget: u64) -> Option<(Proof<V::Mask>, u64)> {
        let tables = &self.table_memory.tables(self.control.limits, self.frame.cells.count_ones());
        let context = Context { tables, control: self.control, claims: None };
        let mut search = Search::new(context, &self.frame, None, budget);
        search.networks = self.networks;
        let proof = search.reaches(&mut node).ok()?;
        Some((proof, search.counter.nodes))
    }

    /// Follows a few of the loser's moves.
    fn visit_loser<V: Lanes>(&mut self, mut node: Node<V>) {
        node.reduce(|_| None::<()>);
        if static_proof(&node).is_some() {
            return;
        }
        let moves = self.ordered_moves(&node);
        let mut followed = V::Mask::NONE;
        for _ in 0..LOSER_TRIES {
            // The lesser of two draws favours the moves that a search would try first.
            let rank = self.rng.below(moves.len()).min(self.rng.below(moves.len()));
            followed |= Mask::bit(moves[rank]);
        }
        for cell in followed.lanes() {
            self.visit_winner(after(&node, cell));
        }
    }

    /// Samples one of the winner's nodes, and follows its cheapest move.
    fn visit_winner<V: Lanes>(&mut self, mut node: Node<V>) {
        node.reduce(|_| None::<()>);
        if static_proof(&node).is_some() {
            return;
        }
        let merits = self.merits(&node);
        let total: f32 = merits.iter().map(|(_, merit)| merit).sum();
        let cheapest = merits.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some(&(best, _)) = cheapest.filter(|_| total > 0.0) else { return };
        let number = |cell: usize| node.cells().lanes().take_while(|&other| other < cell).count();
        let policy = merits.iter().map(|&(cell, merit)| (number(cell), merit / total)).collect();
        if merits.len() > 1 {
            self.samples.push(Sample { graph: Graph::of(&node, &Features::of(&node)), policy });
        }
        self.visit_loser(after(&node, best));
    }

    /// Each undominated move with its merit, which falls with the cost of proving that it wins. A move that loses, or
    /// that takes far longer to prove than an earlier one, has none.
    fn merits<V: Lanes>(&mut self, node: &Node<V>) -> Vec<(usize, f32)> {
        let mut budget = 2 * BUDGET;
        let mut refutations = Refutations::new(node.cells());
        let mut merits = Vec::new();
        for cell in self.ordered_moves(node) {
            let may_win = (refutations.unrefuted & Mask::bit(cell)).any();
            let mut merit = 0.0;
            match may_win.then(|| self.prove(after(node, cell), budget)).flatten() {
                Some((reply, _)) if reply.reached => refutations.add(reply.carrier),
                Some((reply, nodes)) => {
                    budget = budget.min(2 * nodes + SPARE_NODES);
                    let cost = nodes as f32 * COST_PER_CARRIER_CELL.powi(reply.carrier.count() as i32);
                    merit = cost.powi(-2);
                }
                None => {}
            }
            merits.push((cell, merit));
        }
        merits
    }

    fn ordered_moves<V: Lanes>(&self, node: &Node<V>) -> Vec<usize> {
        let moves = node.cells() & node.domination.undominated();
        Order::of(self.networks, node, moves, true).sorted(moves)
    }
}

fn after<'a, V: Lanes>(node: &Node<'a, V>, cell: usize) -> Node<'a, V> {
    let mut child = node.swapped();
    child.opponent_takes(cell);
    child
}
