//! One thread's attempt at a proof, on the narrowest vectors that hold the position.

use crate::control::SearchControl;
use crate::cpu::{Cpu, Lanes, Plain, Portable};
use crate::stake::cache::{Frame, TranspositionTable};
use crate::stake::geometry::Position;
use crate::stake::graph::{Node, contract, fits, unpack};
use crate::stake::search::{Proof, Search, Sharing};

/// Whether the mover reaches `target`, in a position that fits 64 lanes and that the table's frame holds.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub(crate) position: Position,
    pub(crate) target: i32,
}

impl Claim {
    /// The proof, unless a limit, the node budget or another thread ends the search first.
    pub(crate) fn attempt(
        &self,
        table: &TranspositionTable,
        frame: &Frame,
        control: &SearchControl,
        sharing: Option<&Sharing>,
        node_budget: u64,
    ) -> Option<Proof<u128>> {
        let mut search = Search::new(table, frame, control, sharing, node_budget);
        match control.limits.cpu.token() {
            Some(tuned) => self.on(tuned, frame, &mut search),
            None => self.on(Portable, frame, &mut search),
        }
    }

    fn on<C: Cpu>(&self, cpu: C, frame: &Frame, search: &mut Search) -> Option<Proof<u128>> {
        if fits(&self.position, 16) {
            self.in_lanes::<C::Sixteen>(cpu, frame, search)
        } else if fits(&self.position, 24) {
            self.in_lanes::<C::TwentyFour>(cpu, frame, search)
        } else if fits(&self.position, 32) {
            self.in_lanes::<C::ThirtyTwo>(cpu, frame, search)
        } else {
            self.in_lanes::<Plain<C, u64, 64>>(cpu, frame, search)
        }
    }

    fn in_lanes<V: Lanes>(&self, cpu: V::Cpu, frame: &Frame, search: &mut Search) -> Option<Proof<u128>> {
        let Claim { position, target } = self;
        cpu.enter(inlined!(|| {
            let (layout, sides) = contract::<V>(cpu, position, frame.cells, frame.has_first_mover(position));
            let Proof { reached, carrier, opening } = search.reaches(&mut Node::new(&layout, sides, *target)).ok()?;
            let cells = |lanes: V::Mask| unpack(lanes.into(), position.empty());
            Some(Proof { reached, carrier: cells(carrier), opening: cells(opening) })
        }))
    }
}
