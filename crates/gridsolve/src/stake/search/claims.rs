//! Translates between a long solve's claims, which are about whole positions, and the search's nodes.
//!
//! A node stands for the whole position that has its stones, shared-out twins included. The areas that it has dropped
//! cannot change whether its target is reached, so a proof for the node or the position holds for both.

use crate::cpu::{Cpu, Lanes, Portable};
use crate::stake::claims::{Claim, ClaimStore};
use crate::stake::graph::{Node, pack, unpack};
use crate::stake::proof::Proof;
use crate::stake::table::Frame;

/// As much of a node as a claim needs. It has no vector type, so this cold code is compiled only once.
pub(super) struct ClaimedNode<'a> {
    frame: &'a Frame,
    /// Each player's stones inside the frame, by id, the mover's first.
    stones: [u64; 2],
    moved_first: bool,
    target: i32,
    ids: u64,
    live_lanes: u64,
}

impl<'a> ClaimedNode<'a> {
    #[force_inline]
    pub(super) fn of<V: Lanes>(node: &Node<V>, frame: &'a Frame) -> ClaimedNode<'a> {
        let [mine, theirs] = &node.sides;
        ClaimedNode {
            frame,
            stones: [mine.stones, theirs.stones],
            moved_first: mine.moved_first,
            target: node.target,
            ids: node.layout.ids,
            live_lanes: node.cells().into(),
        }
    }

    /// The proof of the nearest claim about the node, over its lanes, and whether that claim settles the node's target.
    /// A winning move that is dead here becomes "every move wins", which is true because taking a dead cell is a pass.
    #[inline(never)]
    pub(super) fn probe(&self, store: &ClaimStore) -> Option<(Proof<u64>, bool)> {
        let claim = store.nearest(self.frame.all_stones(self.stones, self.moved_first), self.target)?;
        let lanes = |cells| Portable.extract(pack(Portable, cells, self.frame.cells), self.ids) & self.live_lanes;
        Some((claim.proof().map(lanes), claim.settles(self.target)))
    }

    /// The claim that a proof over the node's lanes makes.
    #[inline(never)]
    pub(super) fn claim(&self, proof: Proof<u64>) -> Claim {
        let cells = |lanes| unpack(Portable.deposit(lanes, self.ids), self.frame.cells);
        Claim::new(self.frame.all_stones(self.stones, self.moved_first), self.target, proof.map(cells))
    }
}
