//! The data of the depth-first search: nodes, batches of them, and the memory of one thread.

use std::ops::Range;

use super::duplicates::DuplicateCache;
use super::frontier::Frontier;
use super::pruning::{CommutingMoves, SleepSet};
use crate::mayan::bits::{MoveSet, PackedMove, Planes, Word};
use crate::mayan::bound::{Bound, HeuristicState};
use crate::mayan::question::Goal;
use crate::mayan::rules::Direction;

/// Which lengths count as a solution of a given depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepthMode {
    Exactly,
    AtMost,
    /// At most, for a root that is **already proved to have no shorter solution**. Every solution is then a shortest
    /// one, so the search leaves out null moves and never undoes a swap.
    ///
    /// Its refutations are stored, and written to journals, as plain "no solution within this depth", and `AtMost`
    /// searches trust them. They are true only under that precondition: a caller that skipped an iteration would not
    /// just miss a solution, but store false claims.
    Shortest,
}

impl DepthMode {
    pub(crate) fn of(goal: Goal) -> DepthMode {
        match goal {
            Goal::Exactly(_) => DepthMode::Exactly,
            Goal::AtMost(_) => DepthMode::AtMost,
            Goal::Shortest(_) | Goal::Any(_) => DepthMode::Shortest,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeState {
    AtRest,
    /// The node's move is not known to be quiet, and its cascade has yet to be played out.
    Unsettled,
    /// A clear in the node's cascade has taken it past the bound.
    Pruned,
}

/// The index of the root among a thread's nodes.
pub(super) const ROOT: usize = 0;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Node<W> {
    pub(super) planes: Planes<W>,
    pub(super) heuristic: HeuristicState,
    /// The moves to search, once they are generated. A node on the frontier has some, unless its board is cleared.
    pub(super) moves: MoveSet<W>,
    pub(super) sleep_set: SleepSet<W>,
    /// The pairs whose exchange the bound is known to rule out, once the moves are generated.
    pub(super) pruned_by_bound: W,
    /// The hash of the node's key in the transposition table, once the node has passed the filter.
    pub(super) hash: u64,
    /// The parent's index among the thread's nodes.
    pub(super) parent: u32,
    pub(super) played: PackedMove,
    pub(super) state: NodeState,
}

impl<W: Word> Node<W> {
    pub(super) const BLANK: Node<W> = Node {
        planes: Planes::EMPTY,
        heuristic: HeuristicState::EMPTY,
        moves: MoveSet::NONE,
        sleep_set: SleepSet(W::NONE),
        pruned_by_bound: W::NONE,
        hash: 0,
        parent: ROOT as u32,
        played: PackedMove { cell: 0, direction: Direction::Up },
        state: NodeState::AtRest,
    };
}

/// Consecutive nodes of one layer, which are expanded together and refuted together.
pub(super) struct Batch<W> {
    /// The positions of the batch's nodes on the frontier.
    pub(super) parents: Range<usize>,
    /// The indices that are set aside for their children among the thread's nodes.
    pub(super) children: Range<usize>,
    pub(super) child_depth: u32,
    /// The blocks that have a move which the batch leaves to another task. Only a task's root has any.
    pub(super) skipped: W,
}

/// The memory of one thread, which one search after another reuses. No two threads' data share a cache line.
#[repr(align(128))]
pub(crate) struct ThreadData<W> {
    pub(crate) bound: Bound,
    /// A stack of the root and the children of each batch on the current path.
    pub(super) nodes: Vec<Node<W>>,
    pub(super) frontier: Frontier,
    /// The nodes below this index got their heuristic state before the bound's memo was last cleared.
    pub(super) stale_below: usize,
    pub(super) duplicates: DuplicateCache<W>,
    pub(super) commuting: Box<CommutingMoves<W>>,
}

impl<W: Word> ThreadData<W> {
    pub(crate) fn new(bound: Bound) -> ThreadData<W> {
        ThreadData {
            bound,
            nodes: vec![Node::BLANK],
            frontier: Frontier::default(),
            stale_below: 0,
            duplicates: DuplicateCache::new(),
            commuting: Box::new(CommutingMoves::new()),
        }
    }
}
