//! A Monte Carlo tree search over margins. A move is judged by the games that began with it, and, while those are few,
//! by all the games in which its player got that cell at some time.

use super::filling::{Endings, Filler, LANES};
use super::grid::{Grid, Word};
use crate::stake::geometry::{Position, indices};

/// The most visits that the games with a cell's owner can count for.
const OWNING_WEIGHT: f32 = 40.0;
/// The bonus for a move that has been little tried, in points of margin.
const CURIOSITY: f32 = 0.12;
/// A move gets a node of its own after this many visits.
const EXPAND_FROM: f32 = 2.0;
/// A new node starts with its parent's opinion of each cell, as if from this many games.
const INHERITED_GAMES: f32 = 4.0;

/// How far and how sharply a search sees.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// In moves.
    pub(super) depth: usize,
    /// Whether the games beyond that answer threats.
    pub(super) is_alert: bool,
}

/// Margins for the player to move, by cell. A visit is a batch of games, and counts with its mean.
struct Node<const N: usize> {
    visits: [f32; N],
    /// Minus infinity for a cell that is taken.
    totals: [f32; N],
    owning: Owning<N>,
    /// 0 for none.
    children: [u32; N],
    all_visits: f32,
    all_totals: f32,
}

/// By cell: the games in which a player got it, and the sum of that player's margins in them.
struct Owning<const N: usize> {
    games: [f32; N],
    totals: [f32; N],
}

/// By byte: its bits as numbers.
static BITS: [[f32; 8]; 256] = {
    let (mut table, mut at) = ([[0.0; 8]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
        at += 1;
    }
    table
};

impl<const N: usize> Owning<N> {
    #[force_inline]
    fn of<W: Word>(endings: &Endings<W>) -> Owning<N> {
        let mut owning = Owning { games: [0.0; N], totals: [0.0; N] };
        for byte in 0..N / 8 {
            let (mut games, mut totals) = ([0.0; 8], [0.0; 8]);
            for (stones, margin) in endings.stones.iter().zip(endings.margins) {
                for (bit, &is_owned) in BITS[usize::from(stones.byte(byte))].iter().enumerate() {
                    games[bit] += is_owned;
                    totals[bit] += is_owned * margin as f32;
                }
            }
            owning.games[8 * byte..][..8].copy_from_slice(&games);
            owning.totals[8 * byte..][..8].copy_from_slice(&totals);
        }
        owning
    }
}

impl<const N: usize> Node<N> {
    /// `opinion` gives a first margin for each cell.
    fn new(empty: u128, opinion: impl Fn(usize) -> f32) -> Box<Node<N>> {
        let mut node = Box::new(Node {
            visits: [0.0; N],
            totals: [f32::NEG_INFINITY; N],
            owning: Owning { games: [INHERITED_GAMES; N], totals: [0.0; N] },
            children: [0; N],
            all_visits: 0.0,
            all_totals: 0.0,
        });
        for cell in indices(empty) {
            (node.totals[cell], node.owning.totals[cell]) = (0.0, INHERITED_GAMES * opinion(cell));
        }
        node
    }

    fn mean_when_owned(&self, cell: usize) -> f32 {
        self.owning.totals[cell] / self.owning.games[cell]
    }

    /// The node after `cell`. What one player gains by owning a cell the other would gain too.
    fn child(&self, cell: usize, empty: u128) -> Box<Node<N>> {
        let offset = self.totals[cell] / self.visits[cell] + self.all_totals / self.all_visits;
        Node::new(empty, |next| self.mean_when_owned(next) - offset)
    }

    #[force_inline]
    fn mean(&self, cell: usize) -> f32 {
        let per_game = OWNING_WEIGHT / (self.owning.games[cell] + OWNING_WEIGHT * LANES as f32);
        (self.totals[cell] + per_game * self.owning.totals[cell])
            / (self.visits[cell] + per_game * self.owning.games[cell])
    }

    #[force_inline]
    fn most_promising(&self) -> usize {
        // Positive numbers sort as their bits do, and the lowest bits can carry the cell.
        const LIFT: f32 = 256.0;
        let (bonus, mut best) = (CURIOSITY * (self.all_visits + 1.0).sqrt().sqrt(), 0);
        for cell in 0..N {
            let promise = LIFT + self.mean(cell) + bonus / (self.visits[cell] + 1.0).sqrt();
            best = best.max(promise.to_bits() as i32 & -(N as i32) | cell as i32);
        }
        best as usize % N
    }
}

/// What a search made of one move.
#[derive(Clone, Copy)]
pub(super) struct Opinion {
    pub(super) index: usize,
    pub(super) visits: f32,
    pub(super) margin: f32,
}

/// `N` is the number of cells in a `W`.
pub(super) struct Tree<W, const N: usize> {
    root: Position,
    depth: usize,
    filler: Filler<W>,
    /// Boxed, as a growing vector of whole nodes would overshoot the memory cap.
    nodes: Vec<Box<Node<N>>>,
    most_nodes: usize,
    /// Nodes and their moves, from the root down.
    path: Vec<(usize, usize)>,
}

impl<W: Word, const N: usize> Tree<W, N> {
    /// A tree that stops growing at `bytes`.
    pub(super) fn new(root: &Position, sight: Sight, seed: u64, bytes: usize) -> Tree<W, N> {
        Tree {
            root: *root,
            depth: sight.depth,
            filler: Filler::new(Grid::new(&root.shape), sight.is_alert, seed),
            nodes: vec![Node::new(root.empty(), |_| 0.0)],
            most_nodes: bytes / size_of::<Node<N>>(),
            path: Vec::new(),
        }
    }

    /// Plays one batch of games, which begin with `opening` if there is one.
    #[force_inline]
    pub(super) fn visit(&mut self, opening: Option<usize>) {
        let (position, last) = self.descend(opening);
        let endings = self.filler.fill(W::of(position.mine), W::of(position.theirs), W::of(1 << last));
        let (mut owning, mut total) = (Owning::<N>::of(&endings), endings.margins.iter().sum::<i32>() as f32);
        for &(at, cell) in self.path.iter().rev() {
            let node = &mut *self.nodes[at];
            // One move up, the games are those of the other player.
            total = -total;
            for cell in 0..N {
                owning.games[cell] = LANES as f32 - owning.games[cell];
                owning.totals[cell] += total;
                node.owning.games[cell] += owning.games[cell];
                node.owning.totals[cell] += owning.totals[cell];
            }
            let mean = total / LANES as f32;
            (node.visits[cell], node.totals[cell]) = (node.visits[cell] + 1.0, node.totals[cell] + mean);
            (node.all_visits, node.all_totals) = (node.all_visits + 1.0, node.all_totals + mean);
        }
    }

    /// Follows the most promising moves out of the tree, and returns the position there and the last move.
    #[force_inline]
    fn descend(&mut self, mut opening: Option<usize>) -> (Position, usize) {
        let (mut position, mut at) = (self.root, 0);
        self.path.clear();
        loop {
            let node = &self.nodes[at];
            let cell = if let Some(cell) = opening.take() { cell } else { node.most_promising() };
            self.path.push((at, cell));
            position = position.after(cell);
            if node.children[cell] == 0 {
                let has_room = self.path.len() < self.depth && self.nodes.len() < self.most_nodes;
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

    /// Every move, in reading order.
    pub(super) fn opinions(&self) -> Vec<Opinion> {
        let root = &self.nodes[0];
        let opinion = |index: usize| {
            let visits = root.visits[index];
            let margin = if visits > 0.0 { root.totals[index] / visits } else { root.mean_when_owned(index) };
            Opinion { index, visits, margin }
        };
        indices(self.root.empty()).map(opinion).collect()
    }
}
