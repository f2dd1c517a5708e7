//! One thread's MCTS tree, with rapid action value estimation (RAVE). `Tree::iterate` has the steps.
//!
//! The value of a game is its margin, not a win or a loss. A move is judged by the playouts that began with it. While
//! those are few, RAVE adds its all-moves-as-first (AMAF) statistics: the playouts in which its player got that cell at
//! any time. They suit this game, since a score depends on who owns a cell and not on when they took it.
//!
//! Every margin in a node is that of the node's own mover, so a result changes its sign at each move on its way up.

use super::playout::{BATCH, Endings, Playouts};
use crate::stake::geometry::grid::Word;
use crate::stake::geometry::{Position, indices};

/// RAVE's equivalence parameter: the most visits that a move's AMAF statistics can count for.
const RAVE_VISITS: f32 = 40.0;
/// The exploration constant, in points of margin.
const EXPLORATION: f32 = 0.12;
/// A move gets a node of its own after this many visits.
const EXPAND_FROM: f32 = 2.0;
/// A new node's AMAF statistics start from its parent's, as if from this many playouts.
const PRIOR_PLAYOUTS: f32 = 4.0;
/// The index of the root. It is no node's child, so it also marks a move that has no node.
const ROOT: usize = 0;

/// What a search made of one move at the root.
#[derive(Clone, Copy)]
pub(crate) struct MoveStats {
    pub(crate) index: usize,
    pub(crate) visits: f32,
    /// The mover's mean margin after the move.
    pub(crate) margin: f32,
}

/// A board is held in a `W`, which has `N` bits.
pub(super) struct Tree<W, const N: usize> {
    root: Position,
    depth_limit: usize,
    playouts: Playouts<W>,
    /// Nodes are boxed, as a growing vector of whole nodes would overshoot the memory cap.
    nodes: Vec<Box<Node<N>>>,
    max_nodes: usize,
    /// The nodes of this iteration from the root down, each with the move that was selected there.
    path: Vec<(usize, usize)>,
}

impl<W: Word, const N: usize> Tree<W, N> {
    /// A tree that stops growing at `bytes`. The root must have a move.
    pub(super) fn new(root: &Position, depth_limit: usize, playouts: Playouts<W>, bytes: usize) -> Tree<W, N> {
        debug_assert!(root.empty() != 0);
        let nodes = vec![Node::new(root.empty(), |_| 0.0)];
        Tree { root: *root, depth_limit, playouts, nodes, max_nodes: bytes / size_of::<Node<N>>(), path: Vec::new() }
    }

    /// Every move of the root, in reading order. One that has no visits is judged by its AMAF statistics.
    pub(super) fn root_moves(&self) -> Vec<MoveStats> {
        let root = &self.nodes[ROOT];
        let stats = |index: usize| {
            let visits = root.visits[index];
            let margin = if visits > 0.0 { root.totals[index] / visits } else { root.amaf.mean(index) };
            MoveStats { index, visits, margin }
        };
        indices(self.root.empty()).map(stats).collect()
    }
}

#[force_inline]
impl<W: Word, const N: usize> Tree<W, N> {
    /// One iteration, which adds one visit to each move on one path. The path begins with `first_move` if there is one.
    pub(super) fn iterate(&mut self, first_move: Option<usize>) {
        // Steps 1 and 2. Selection and expansion.
        let (leaf, last_move) = self.descend(first_move);

        // Step 3. Simulation: play a batch of playouts from the leaf to the end.
        let endings = self.playouts.play(W::of(leaf.mine), W::of(leaf.theirs), W::of(1 << last_move));

        // Step 4. Backpropagation. The statistics start as those of the leaf's mover.
        let mut amaf = Amaf::<N>::of(&endings);
        let mut total = endings.margins.iter().sum::<i32>() as f32;
        for &(at, selected) in self.path.iter().rev() {
            let node = &mut *self.nodes[at];
            // The mover of the node above is the other player. Every playout fills the board, so that player owned
            // each cell in exactly the remaining playouts, with the opposite margins.
            total = -total;
            for cell in 0..N {
                amaf.playouts[cell] = BATCH as f32 - amaf.playouts[cell];
                amaf.totals[cell] += total;
                node.amaf.playouts[cell] += amaf.playouts[cell];
                node.amaf.totals[cell] += amaf.totals[cell];
            }
            node.add_visit(selected, total / BATCH as f32);
        }
    }

    /// Fills `path`, and returns the position at its end and its last move.
    fn descend(&mut self, mut first_move: Option<usize>) -> (Position, usize) {
        let mut position = self.root;
        let mut at = ROOT;
        self.path.clear();
        loop {
            // Step 1. Selection: follow the most promising move.
            let node = &self.nodes[at];
            let cell = if let Some(cell) = first_move.take() { cell } else { node.select() };
            debug_assert!(position.empty() >> cell & 1 == 1, "only an empty cell is selected");
            self.path.push((at, cell));
            position = position.after(cell);

            // Step 2. Expansion: a move with enough visits gets a node, and the descent goes on into it.
            if node.children[cell] == ROOT as u32 {
                let has_room = self.path.len() < self.depth_limit && self.nodes.len() < self.max_nodes;
                if node.visits[cell] < EXPAND_FROM || position.empty() == 0 || !has_room {
                    return (position, cell);
                }
                let child = node.child(cell, position.empty());
                self.nodes[at].children[cell] = self.nodes.len() as u32;
                self.nodes.push(child);
            }
            at = self.nodes[at].children[cell] as usize;
        }
    }
}

/// The statistics of a position's moves, by cell. A *visit* is one batch of playouts, and counts with its mean margin.
struct Node<const N: usize> {
    visits: [f32; N],
    /// The sum of the visits' margins. It is minus infinity for a cell that is taken, which is thus never selected.
    totals: [f32; N],
    amaf: Amaf<N>,
    /// The index of each move's node, or `ROOT` if it has none.
    children: [u32; N],
    /// The sums of `visits` and `totals` over the moves.
    all_visits: f32,
    all_totals: f32,
}

#[force_inline]
impl<const N: usize> Node<N> {
    /// The move with the highest value plus exploration bonus, which is UCB1's with a square root for the logarithm.
    fn select(&self) -> usize {
        // Positive floats sort as their bits do, so with the cell in the lowest bits one integer `max` finds the move.
        const LIFT: f32 = 256.0;
        let cell_bits = N as i32 - 1;
        let exploration = EXPLORATION * (self.all_visits + 1.0).sqrt().sqrt();
        let mut best = 0;
        for cell in 0..N {
            let score = LIFT + self.value(cell) + exploration / (self.visits[cell] + 1.0).sqrt();
            best = best.max((score.to_bits() as i32 & !cell_bits) | cell as i32);
        }
        best as usize % N
    }

    /// RAVE: the mean margin of a move's own visits and of its AMAF playouts, whose weight tends to `RAVE_VISITS`.
    fn value(&self, cell: usize) -> f32 {
        let playout_weight = RAVE_VISITS / (self.amaf.playouts[cell] + RAVE_VISITS * BATCH as f32);
        let total = self.totals[cell] + playout_weight * self.amaf.totals[cell];
        total / (self.visits[cell] + playout_weight * self.amaf.playouts[cell])
    }

    fn add_visit(&mut self, cell: usize, margin: f32) {
        self.visits[cell] += 1.0;
        self.totals[cell] += margin;
        self.all_visits += 1.0;
        self.all_totals += margin;
    }
}

impl<const N: usize> Node<N> {
    /// `prior` gives a first margin for each of the `empty` cells.
    fn new(empty: u128, prior: impl Fn(usize) -> f32) -> Box<Node<N>> {
        let mut node = Box::new(Node {
            visits: [0.0; N],
            totals: [f32::NEG_INFINITY; N],
            amaf: Amaf { playouts: [PRIOR_PLAYOUTS; N], totals: [0.0; N] },
            children: [ROOT as u32; N],
            all_visits: 0.0,
            all_totals: 0.0,
        });
        for cell in indices(empty) {
            node.totals[cell] = 0.0;
            node.amaf.totals[cell] = PRIOR_PLAYOUTS * prior(cell);
        }
        node
    }

    /// The node after `cell`. A cell is taken to be worth the same to both players: its AMAF mean less this node's
    /// mean. The child's prior for a move is that worth plus the child's own mean, which is minus the mean of `cell`.
    fn child(&self, cell: usize, empty: u128) -> Box<Node<N>> {
        let offset = self.totals[cell] / self.visits[cell] + self.all_totals / self.all_visits;
        Node::new(empty, |next| self.amaf.mean(next) - offset)
    }
}

/// One player's AMAF statistics, by cell.
struct Amaf<const N: usize> {
    /// The playouts in which the player got the cell.
    playouts: [f32; N],
    /// The sum of the player's margins in those playouts.
    totals: [f32; N],
}

/// By byte: its bits as numbers, so that eight cells are counted in one vector.
static BITS: [[f32; 8]; 256] = {
    let mut table = [[0.0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
        at += 1;
    }
    table
};

#[force_inline]
impl<const N: usize> Amaf<N> {
    /// The statistics of one batch, for the player who moved first in it.
    fn of<W: Word>(endings: &Endings<W>) -> Amaf<N> {
        let mut amaf = Amaf { playouts: [0.0; N], totals: [0.0; N] };
        for byte in 0..N / 8 {
            let mut playouts = [0.0; 8];
            let mut totals = [0.0; 8];
            for (stones, margin) in endings.stones.iter().zip(endings.margins) {
                for (bit, &is_owned) in BITS[usize::from(stones.byte(byte))].iter().enumerate() {
                    playouts[bit] += is_owned;
                    totals[bit] += is_owned * margin as f32;
                }
            }
            amaf.playouts[8 * byte..][..8].copy_from_slice(&playouts);
            amaf.totals[8 * byte..][..8].copy_from_slice(&totals);
        }
        amaf
    }

    fn mean(&self, cell: usize) -> f32 {
        self.totals[cell] / self.playouts[cell]
    }
}
