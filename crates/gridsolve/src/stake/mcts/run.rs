//! Runs MCTS within the caller's limits. It uses root parallelism: each thread grows a tree of its own, and the roots'
//! statistics are merged at the end.

use std::time::Duration;

use super::playout::Playouts;
use super::tree::{MoveStats, Tree};
use crate::control::SearchControl;
use crate::cpu::{Cpu, Portable};
use crate::rng::Rng;
use crate::stake::geometry::grid::{Grid, Word};
use crate::stake::geometry::{Position, indices, size};
use crate::threads;

/// Larger trees play no better for their cost, and take long to free.
const MAX_TREE_BYTES: usize = 64 << 20;
/// Past this many iterations a tree's sums would lose their last digits.
const MAX_ITERATIONS: u64 = 2_000_000;
/// A search ends after this many iterations, doubled for each empty cell, since more add nothing in a small position.
const SATURATING_ITERATIONS: u64 = 64;
/// A quick search makes this many iterations for each move, up to `MAX_QUICK_ITERATIONS` in all.
const QUICK_ITERATIONS_PER_MOVE: u64 = 4;
const MAX_QUICK_ITERATIONS: u64 = 192;
/// The iterations between two checks of the limits.
const ITERATIONS_PER_CHECK: u64 = 8;

/// The parameters of one search.
#[derive(Clone, Copy)]
pub(crate) struct Mcts<'a> {
    /// The root, which must have a move.
    pub(crate) position: &'a Position,
    /// The most moves that a line in the tree may have.
    pub(crate) depth_limit: usize,
    /// Whether the playouts are heavy or light, as `playout.rs` defines them.
    pub(crate) heavy_playouts: bool,
    pub(crate) seed: u64,
    /// Root moves that are tried in turn, so that each gets a fair estimate. If there are none, the search looks for
    /// the best move instead.
    pub(crate) round_robin: u128,
    /// Iterations that are made whatever the limits say, since any answer needs them. They count as no nodes.
    pub(crate) min_iterations: u64,
    /// The most iterations on each thread, unless `min_iterations` is more.
    pub(crate) max_iterations: u64,
    /// When to end, as time since the call began.
    pub(crate) deadline: Duration,
    pub(crate) threads: usize,
}

impl<'a> Mcts<'a> {
    /// A search of a few milliseconds, on one thread.
    pub(crate) fn quick(position: &'a Position, seed: u64) -> Mcts<'a> {
        let moves = size(position.empty()) as u64;
        Mcts {
            position,
            depth_limit: usize::MAX,
            heavy_playouts: true,
            seed,
            round_robin: 0,
            min_iterations: (QUICK_ITERATIONS_PER_MOVE * moves).min(MAX_QUICK_ITERATIONS),
            max_iterations: 0,
            deadline: Duration::MAX,
            threads: 1,
        }
    }

    /// The same search on all threads, for as long as the limits allow but not past `deadline`.
    pub(crate) fn until(self, deadline: Duration, control: &SearchControl) -> Mcts<'a> {
        let doublings = size(self.position.empty()).min(MAX_ITERATIONS.ilog2() as i32);
        let max_iterations = MAX_ITERATIONS.min(SATURATING_ITERATIONS << doublings);
        let threads = if control.check().is_ok() { control.limits.threads } else { 1 };
        Mcts { max_iterations, deadline, threads, ..self }
    }

    /// Runs the search, and returns the moves of `round_robin` by their mean margins, or else all moves by their
    /// visits. The best comes first. The list is never empty, whatever the limits.
    pub(crate) fn rank(&self, control: &SearchControl) -> Vec<MoveStats> {
        // Grow a tree on each thread. Only the first is sure to run, so it makes the iterations that any answer needs.
        let mut seeds = Rng::new(self.seed);
        let for_thread = |thread| {
            let min_iterations = if thread == 0 { self.min_iterations } else { 0 };
            (Mcts { seed: seeds.next_u64(), min_iterations, ..*self }, Vec::new())
        };
        let mut searches: Vec<_> = (0..self.threads).map(for_thread).collect();
        threads::in_parallel(&mut searches, |(search, moves)| {
            *moves = match control.limits.cpu.token() {
                Some(tuned) => search.on_cpu(tuned, control),
                None => search.on_cpu(Portable, control),
            };
        });

        let (_, mut ranking) = searches.remove(0);
        for (_, moves) in &searches {
            for (sum, more) in ranking.iter_mut().zip(moves).filter(|(_, more)| more.visits > 0.0) {
                sum.visits += more.visits;
                sum.margin += (more.margin - sum.margin) * more.visits / sum.visits;
            }
        }

        // Rank the moves. A search for the best move trusts visits most, and the margin decides between close counts.
        let is_round_robin = self.round_robin != 0;
        ranking.retain(|stats| !is_round_robin || self.round_robin >> stats.index & 1 == 1);
        let merit = |stats: &MoveStats| stats.margin + if is_round_robin { 0.0 } else { stats.visits };
        ranking.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        debug_assert!(!ranking.is_empty());
        ranking
    }

    fn on_cpu(&self, cpu: impl Cpu, control: &SearchControl) -> Vec<MoveStats> {
        if size(self.position.shape.all) <= 64 {
            self.grow_tree::<u64, 64>(cpu, control)
        } else {
            self.grow_tree::<u128, 128>(cpu, control)
        }
    }

    /// One thread's search. It returns every move, in reading order.
    fn grow_tree<W: Word, const N: usize>(&self, cpu: impl Cpu, control: &SearchControl) -> Vec<MoveStats> {
        let bytes = control.limits.memory.min(MAX_TREE_BYTES) / self.threads;
        let playouts = Playouts::new(Grid::new(&self.position.shape), self.heavy_playouts, self.seed);
        let mut tree = Tree::<W, N>::new(self.position, self.depth_limit, playouts, bytes);
        let mut first_moves = Vec::from_iter(indices(self.round_robin)).into_iter().cycle();
        let has_time = || control.check().is_ok() && control.elapsed() < self.deadline;
        let mut iterations = 0;
        while iterations < self.min_iterations || (iterations < self.max_iterations && has_time()) {
            cpu.enter(inlined!(|| {
                for _ in 0..ITERATIONS_PER_CHECK {
                    tree.iterate(first_moves.next());
                }
            }));
            if iterations >= self.min_iterations {
                control.count(ITERATIONS_PER_CHECK);
            }
            iterations += ITERATIONS_PER_CHECK;
        }
        tree.root_moves()
    }
}
