//! Chooses the depth from which owners finish their nodes depth first.
//!
//! Sending a node to its owner costs about as much as expanding it. Below a node that is finished depth first nothing is
//! sent, but several owners may search the same board. So that pays for small subtrees, and for larger ones the fewer
//! owners there are. How large the subtrees of a depth are depends on the board, so they are measured.

use crate::limits::Limits;
use crate::mayan::limits::MAX_MOVES;

/// Nodes of this depth are always finished depth first, since their last move makes no nodes.
const MIN_FINISHING_DEPTH: u32 = 1;
/// The subtrees of a depth are not judged by fewer nodes than this.
const MIN_SAMPLE_NODES: u64 = 2000;
/// Subtrees are finished depth first if their mean size is at most this plus `FEW_OWNERS_NODES` over the square of the
/// number of owners.
const SUBTREE_NODES: f64 = 2.0;
const FEW_OWNERS_NODES: f64 = 24.0;

/// The nodes of a solve so far, by their depth.
pub(super) struct Profile {
    /// The nodes that jobs have taken from the layers of each depth.
    expanded: [u64; MAX_MOVES as usize + 1],
    /// Those, with all nodes that the same jobs have searched below them.
    searched: [u64; MAX_MOVES as usize + 1],
    /// It never falls, since subtrees only shrink as more boards are visited.
    finishing_depth: u32,
}

impl Profile {
    pub(super) fn new() -> Profile {
        let none = [0; MAX_MOVES as usize + 1];
        Profile { expanded: none, searched: none, finishing_depth: MIN_FINISHING_DEPTH }
    }

    pub(super) fn record(&mut self, depth: u32, expanded: u64, searched: u64) {
        self.expanded[depth as usize] += expanded;
        self.searched[depth as usize] += searched;
    }

    pub(super) fn nodes(&self) -> u64 {
        self.searched.iter().sum()
    }

    /// The mean nodes of a subtree, if a chunk of `depth` is to be finished depth first. No earlier chunk of that depth
    /// may be unfinished.
    pub(super) fn finishing_cost(&mut self, depth: u32, owners: usize, limits: &Limits) -> Option<f64> {
        let roots = self.expanded[depth as usize];
        let nodes: u64 = self.searched[..=depth as usize].iter().sum();
        let mean = (nodes as f64 / roots.max(1) as f64).max(1.0);
        let is_small = mean <= SUBTREE_NODES + FEW_OWNERS_NODES / (owners as f64).powi(2);
        if is_small && roots >= limits.threshold(MIN_SAMPLE_NODES, 20) {
            self.finishing_depth = self.finishing_depth.max(depth);
        }
        (depth <= self.finishing_depth).then_some(mean)
    }
}
