//! Step 1 of the search: all that can be done with a node before any move is tried.

use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::{Node, pairing};
use crate::stake::proof::Proof;
use crate::stake::table::{CanonicalKey, CarrierList, CarrierTable, Frame, TranspositionTable};

pub(super) struct Reduced<'a, M> {
    /// The twins that were shared out. Either player relies on getting one of each pair, so they join every carrier.
    pub(super) twins: M,
    pub(super) next: Next<'a, M>,
}

/// What the search has to do with a reduced node.
pub(super) enum Next<'a, M> {
    /// Return this proof, which needed no search.
    Return(Proof<M>),
    /// Go on in a narrower vector, since the node needs only this many lanes.
    Narrow(usize),
    /// Probe the table under this key, and then try the moves. A node that is too small for the table has no key.
    Expand(Option<CanonicalKey<'a>>),
}

/// Reduces `node` in place. It gets a key if it has at least `table_from` live cells.
#[force_inline]
pub(super) fn reduce_node<'a, V: Lanes>(
    node: &mut Node<V>,
    table: &TranspositionTable,
    carriers: Option<&CarrierTable>,
    frame: &'a Frame,
    table_from: usize,
) -> Reduced<'a, V::Mask> {
    let widths = [32, <V::Cpu as Cpu>::TwentyFour::COUNT, 16];
    let narrower = widths.into_iter().find(|&width| width < V::COUNT);
    let mut key = None;
    let (twins, shortcut) = node.reduce(inlined!(|node: &Node<V>| {
        if let Some(width) = narrower
            && node.lanes_needed() <= width
        {
            return Some(Next::Narrow(node.lanes_needed()));
        }
        if let Some(proof) = static_proof(node) {
            return Some(Next::Return(proof));
        }
        // The key is made early, so that the tables' memory is fetched while domination is worked out.
        key = None;
        if node.cells().count() >= table_from {
            let key = key.insert(CanonicalKey::of(node, frame));
            table.view().prefetch(node.cpu(), key.key.hash());
            if let Some(carriers) = carriers {
                CarrierList::of(carriers, node).prefetch(node.cpu());
            }
        }
        None
    }));
    Reduced { twins, next: shortcut.unwrap_or(Next::Expand(key)) }
}

/// A proof that needs no search: a pairing strategy for either player. It also ends the recursion, since with no live
/// cell left the empty strategy wins for one of them.
#[force_inline]
pub(crate) fn static_proof<V: Lanes>(node: &Node<V>) -> Option<Proof<V::Mask>> {
    let mine = (&node.sides[0], &node.views[0]);
    let theirs = (&node.sides[1], &node.views[1]);
    if let Some(strategy) = pairing::find(theirs, mine, 1 - node.target, false) {
        return Some(Proof::lost(strategy.cells));
    }
    let strategy = pairing::find(mine, theirs, node.target, true)?;
    Some(Proof { reached: true, carrier: strategy.cells, best_move: strategy.first_move })
}
