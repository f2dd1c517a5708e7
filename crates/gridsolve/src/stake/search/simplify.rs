//! What can be done with a position before any move is tried.

use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::cache::{Address, Frame, TranspositionTable};
use crate::stake::graph::{Node, pairing};

#[derive(Clone, Copy)]
pub(crate) struct Proof<M> {
    pub(crate) reached: bool,
    pub(crate) carrier: M,
    /// Where the target is reached: a move that does it, or none if every move does.
    pub(crate) opening: M,
}

#[force_inline]
impl<M: Mask> Proof<M> {
    pub(super) fn won_by(cell: usize, reply: Proof<M>) -> Proof<M> {
        Proof { reached: true, carrier: reply.carrier | M::bit(cell), opening: M::bit(cell) }
    }

    pub(super) fn lost(carrier: M) -> Proof<M> {
        Proof { reached: false, carrier, opening: M::NONE }
    }
}

pub(super) struct Simplified<'a, M> {
    /// The cells that were shared out, and so belong to every carrier.
    pub(super) twins: M,
    pub(super) rest: Rest<'a, M>,
}

pub(super) enum Rest<'a, M> {
    Proved(Proof<M>),
    /// It needs only this many lanes, and a narrower vector has them.
    FitsIn(usize),
    /// With its place in the table, unless it is too small for one.
    NeedsMoves(Option<Address<'a>>),
}

impl<'a, M: Mask> Simplified<'a, M> {
    /// Drops what cannot matter and shares out twins, until a plan settles the position or moves have to be tried.
    #[force_inline]
    pub(super) fn of<V: Lanes<Mask = M>>(
        node: &mut Node<V>,
        table: &TranspositionTable,
        frame: &'a Frame,
        table_from: usize,
    ) -> Self {
        let (mut twins, widths) = (M::NONE, [32, <V::Cpu as Cpu>::TwentyFour::COUNT, 16]);
        let narrower = widths.into_iter().find(|&width| width < V::COUNT);
        let rest = loop {
            node.survey();
            if let Some(width) = narrower
                && node.lanes_needed() <= width
            {
                break Rest::FitsIn(node.lanes_needed());
            }
            let (mine, theirs) = ((&node.sides[0], &node.views[0]), (&node.sides[1], &node.views[1]));
            if let Some(plan) = pairing::plan(theirs, mine, 1 - node.target, false) {
                break Rest::Proved(Proof::lost(plan.cells));
            }
            if let Some(plan) = pairing::plan(mine, theirs, node.target, true) {
                break Rest::Proved(Proof { reached: true, carrier: plan.cells, opening: plan.opening });
            }
            // The table's memory is fetched while domination is worked out.
            let mut address = None;
            if node.cells().count() >= table_from {
                table.view().prefetch(node.cpu(), address.insert(Address::of(node, frame)).key.hash());
            }
            node.rank_cells();
            let shared_out = node.share_out_twins();
            if !shared_out.any() {
                break Rest::NeedsMoves(address);
            }
            twins |= shared_out;
        };
        Simplified { twins, rest }
    }
}
