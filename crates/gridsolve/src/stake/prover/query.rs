//! Hands a whole position to one thread's search, on the narrowest vector that holds it.

use crate::cpu::{Cpu, Lanes, Plain, Portable};
use crate::stake::geometry::Position;
use crate::stake::graph::{Node, contract, fits, unpack};
use crate::stake::proof::Proof;
use crate::stake::search::{Abort, BusyTable, Context, Search};
use crate::stake::table::Frame;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 64;

/// An open question: can the mover reach `target`? The position must fit `MAX_LANES`.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) position: Position,
    pub(super) target: i32,
}

impl Query {
    /// The proof, over the board's cells. `frame` must hold the position.
    pub(super) fn search(
        &self,
        context: Context,
        frame: &Frame,
        busy: Option<&BusyTable>,
        node_budget: u64,
    ) -> Result<Proof<u128>, Abort> {
        debug_assert!(frame.holds(&self.position) && fits(&self.position, MAX_LANES));
        let mut search = Search::new(context, frame, busy, node_budget);
        let proof = match context.control.limits.cpu.token() {
            Some(tuned) => self.on_cpu(tuned, frame, &mut search),
            None => self.on_cpu(Portable, frame, &mut search),
        };
        Ok(proof?.map(|lanes| unpack(lanes, self.position.empty())))
    }

    fn on_cpu<C: Cpu>(&self, cpu: C, frame: &Frame, search: &mut Search) -> Result<Proof<u64>, Abort> {
        if fits(&self.position, 16) {
            self.on_vector::<C::Sixteen>(cpu, frame, search)
        } else if fits(&self.position, 24) {
            self.on_vector::<C::TwentyFour>(cpu, frame, search)
        } else if fits(&self.position, 32) {
            self.on_vector::<C::ThirtyTwo>(cpu, frame, search)
        } else {
            self.on_vector::<Plain<C, u64, MAX_LANES>>(cpu, frame, search)
        }
    }

    fn on_vector<V: Lanes>(&self, cpu: V::Cpu, frame: &Frame, search: &mut Search) -> Result<Proof<u64>, Abort> {
        let Query { position, target } = self;
        cpu.enter(inlined!(|| {
            let (layout, sides) = contract::<V>(cpu, position, frame.cells, frame.has_first_mover(position));
            let proof = search.reaches(&mut Node::new(&layout, sides, *target))?;
            Ok(proof.map(Into::into))
        }))
    }
}
