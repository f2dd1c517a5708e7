//! The top of a proof, where the board's geometry still counts: mirror strategies, symmetric moves, and positions too
//! large to contract. Below that it hands over to the search, on as many threads as are allowed.

use std::sync::Arc;

use super::attempt::Claim;
use super::crew::{Assignment, Helper, hire};
use crate::control::{SearchControl, Stopped};
use crate::stake::cache::{Book, Frame, TranspositionTable};
use crate::stake::geometry::symmetry::{move_to_mirror, second_player_mirrors, symmetries};
use crate::stake::geometry::{Position, size};
use crate::stake::graph::fits;
use crate::stake::search::Proof;
use crate::transposition::TableMemory;

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 200;
/// With fewer empty cells than this, searching is quicker than looking at the geometry.
const GEOMETRY_FROM: i32 = 13;

/// A proof was given up: at one of the caller's limits, or at the prover's own `last_node`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unproved;

impl From<Stopped> for Unproved {
    fn from(_: Stopped) -> Unproved {
        Unproved
    }
}

pub(crate) struct Prover<'a> {
    table: &'a TranspositionTable<'a>,
    pub(crate) control: &'a SearchControl<'a>,
    frame: Arc<Frame>,
    hire: &'a dyn Fn() -> Vec<Helper>,
    /// None until a proof is long enough to need them.
    helpers: Option<Vec<Helper>>,
    /// A proof is given up once the watch has counted this many nodes.
    pub(crate) last_node: u64,
}

impl Prover<'_> {
    /// Runs `job` with an empty table, for `root` and the positions that follow from it.
    pub(crate) fn with<R>(
        table_memory: &mut TableMemory,
        control: &SearchControl,
        root: &Position,
        job: impl FnOnce(&mut Prover) -> R,
    ) -> R {
        let (table, frame) = (&table_memory.table(control.limits.memory), Arc::new(Frame::of(root, control.limits)));
        std::thread::scope(|scope| {
            let hire = &|| hire(scope, table, control);
            job(&mut Prover { table, control, frame, hire, helpers: None, last_node: u64::MAX })
        })
    }

    /// Lets the searches use and add to the claims of a long solve.
    pub(crate) fn consulting(&mut self, book: Option<Arc<Book>>) -> &mut Self {
        Arc::get_mut(&mut self.frame).expect("no helper has the frame yet").book = book;
        self
    }

    fn is_large(&self, position: &Position) -> bool {
        size(position.empty()) >= self.control.limits.threshold(GEOMETRY_FROM, 4)
    }

    /// Whether the mover can reach a margin of `target`, in the root or in a position that follows from it.
    pub(crate) fn reaches(&mut self, position: &Position, target: i32) -> Result<Proof<u128>, Unproved> {
        let empty = position.empty();
        if self.is_large(position) {
            self.control.count(1);
            self.control.check()?;
            let (low, high) = position.plain_bounds();
            let settled = |reached, opening| Ok(Proof { reached, carrier: empty, opening });
            if target <= low {
                return settled(true, 0);
            }
            if target <= 0
                && let Some(index) = move_to_mirror(position)
            {
                return settled(true, 1 << index);
            }
            if target > high || target > 0 && second_player_mirrors(position) {
                return settled(false, 0);
            }
            if !fits(position, 64) {
                return self.first_reaching(position, position.empty_from_centre(), target);
            }
        }
        if !self.frame.holds(position) {
            self.reframe(position);
        }
        self.settle(Claim { position: *position, target })
    }

    /// A proof that opens with the first of `moves` to reach `target`. A refutation's carrier, and its image under any symmetry of the
    /// position, rules out every move outside it.
    pub(crate) fn first_reaching(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = usize>,
        target: i32,
    ) -> Result<Proof<u128>, Unproved> {
        let (mut unrefuted, mut carrier) = (position.empty(), 0);
        let symmetries = if self.is_large(position) { symmetries(position) } else { Vec::new() };
        for index in moves {
            if self.control.nodes() > self.last_node {
                return Err(Unproved);
            }
            if unrefuted >> index & 1 == 0 {
                continue;
            }
            let reply = self.reaches(&position.after(index), 1 - target)?;
            if !reply.reached {
                return Ok(Proof { reached: true, carrier: reply.carrier | 1 << index, opening: 1 << index });
            }
            let images = symmetries.iter().map(|symmetry| symmetry.apply(&position.shape, reply.carrier));
            for needed in images.chain([reply.carrier]) {
                (unrefuted, carrier) = (unrefuted & needed, carrier | needed);
            }
        }
        Ok(Proof { reached: false, carrier, opening: 0 })
    }

    /// Keys have room for 64 cells. On an emptier board the table serves one smaller position at a time.
    fn reframe(&mut self, position: &Position) {
        // A helper that still holds the old frame may still store under it.
        while Arc::get_mut(&mut self.frame).is_none() {
            std::thread::yield_now();
        }
        self.table.clear();
        let book = self.frame.book.clone();
        self.frame = Arc::new(Frame::of(position, self.control.limits));
        self.consulting(book);
    }

    fn settle(&mut self, claim: Claim) -> Result<Proof<u128>, Unproved> {
        let (threads, budget) = (self.control.limits.threads, self.last_node.saturating_sub(self.control.nodes()));
        if self.helpers.is_none() || !self.is_large(&claim.position) {
            let solo = claim.attempt(
                self.table,
                &self.frame,
                self.control,
                None,
                if threads > 1 { self.control.limits.threshold(SOLO_NODES, 1) } else { budget },
            );
            if solo.is_some() || threads == 1 {
                return solo.ok_or(Unproved);
            }
            self.control.check()?;
        }
        let assignment = Arc::new(Assignment::new(claim, self.frame.clone(), budget / threads as u64));
        self.helpers.get_or_insert_with(self.hire).retain(|helper| helper.send(assignment.clone()).is_ok());
        assignment.work(self.table, self.control).ok_or(Unproved)
    }
}
