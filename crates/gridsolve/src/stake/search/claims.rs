//! The claims of a long solve, between whole positions and the search's nodes.
//!
//! A node stands for the position with its stones. What it has dropped cannot change its result, so a proof for either
//! holds for the other.

use super::{Proof, Search};
use crate::cpu::{Cpu, Lanes, Mask, Portable};
use crate::stake::cache::Book;
use crate::stake::graph::{Node, pack, unpack};
use crate::stake::long::Claim;

/// A node with fewer live cells than this is never costly.
const CLAIMS_FROM: usize = 15;

impl Search<'_> {
    #[force_inline]
    fn book_for<V: Lanes>(&self, node: &Node<V>) -> Option<&Book> {
        self.frame.book.as_deref().filter(|_| node.cells().count() >= self.threshold(CLAIMS_FROM, 4))
    }

    fn stones<V: Lanes>(&self, node: &Node<V>) -> [u128; 2] {
        self.frame.stones([node.sides[0].stones, node.sides[1].stones], node.sides[0].moved_first)
    }

    /// The proof of the nearest claim about the node, and whether it settles the node's target.
    #[force_inline]
    pub(super) fn known<V: Lanes>(&self, node: &Node<V>) -> Option<(Proof<V::Mask>, bool)> {
        let claim = self.book_for(node).filter(|book| !book.is_empty())?.nearest(self.stones(node), node.target)?;
        let lanes = |cells| self.lanes(cells, node.layout.ids);
        let [carrier, opening] =
            [claim.carrier, claim.opening].map(|cells| node.cells() & Mask::truncate(lanes(cells)));
        Some((Proof { reached: claim.reached, carrier, opening }, claim.settles(node.target)))
    }

    #[cold]
    fn lanes(&self, cells: u128, ids: u64) -> u64 {
        Portable.extract(pack(Portable, cells, self.frame.cells), ids)
    }

    #[cold]
    fn cells(&self, lanes: u64, ids: u64) -> u128 {
        unpack(Portable.deposit(lanes, ids), self.frame.cells)
    }

    /// Tells of a proof that took so many `nodes`, if it is worth keeping.
    #[force_inline]
    pub(super) fn record<V: Lanes>(&self, node: &Node<V>, proof: Proof<V::Mask>, nodes: u64) {
        if let Some(Book { scribe, .. }) = self.book_for(node)
            && scribe.is_costly(nodes, self.counter.control)
        {
            let [carrier, opening] =
                [proof.carrier, proof.opening].map(|lanes| self.cells(lanes.into(), node.layout.ids));
            (scribe.sink)(Claim {
                stones: self.stones(node),
                target: node.target,
                reached: proof.reached,
                carrier,
                opening,
            });
        }
    }
}
