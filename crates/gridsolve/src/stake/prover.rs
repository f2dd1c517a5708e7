//! The top of a proof, where the board's geometry still counts: mirror strategies, symmetric moves, and positions too
//! large to contract. Below that it hands over to the search, on as many threads as are allowed.

use std::sync::Arc;

use super::attempt::Claim;
use super::crew::{Assignment, Helper};
use super::frame::Frame;
use super::graph::fits;
use super::key::Table;
use super::search::Proof;
use super::shape::{Position, indices, size};
use super::symmetry::{move_to_mirror, second_player_mirrors, symmetries};
use crate::watch::{Halted, Watch};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 200;
/// With fewer empty cells than this, searching is quicker than looking at the geometry.
const GEOMETRY_FROM: i32 = 13;

pub(super) struct Prover<'a> {
    table: &'a Table<'a>,
    pub(super) watch: &'a Watch<'a>,
    frame: Arc<Frame>,
    hire: &'a dyn Fn() -> Vec<Helper>,
    /// None until a proof is long enough to need them.
    helpers: Option<Vec<Helper>>,
    /// A proof is given up once the watch has counted this many nodes.
    pub(super) last_node: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        table: &'a Table<'a>,
        watch: &'a Watch<'a>,
        hire: &'a dyn Fn() -> Vec<Helper>,
        root: &Position,
    ) -> Prover<'a> {
        Prover { table, watch, frame: Arc::new(Frame::of(root)), hire, helpers: None, last_node: u64::MAX }
    }

    /// Whether the mover can reach a margin of `target`, in the root or in a position that follows from it.
    pub(super) fn reaches(&mut self, position: &Position, target: i32) -> Result<Proof<u128>, Halted> {
        let empty = position.empty();
        if size(empty) >= GEOMETRY_FROM {
            self.watch.count(1);
            self.watch.check()?;
            let (low, high) = position.plain_bounds();
            let reached = target <= low || target <= 0 && move_to_mirror(position).is_some();
            if reached || target > high || target > 0 && second_player_mirrors(position) {
                return Ok(Proof { reached, carrier: empty });
            }
            if !fits(position, 64) {
                return self.try_moves(position, target);
            }
        }
        if !self.frame.holds(position) {
            self.reframe(position);
        }
        self.settle(Claim { position: *position, target })
    }

    fn try_moves(&mut self, position: &Position, target: i32) -> Result<Proof<u128>, Halted> {
        let shape = &position.shape;
        let from_centre = |&index: &usize| {
            let cell = shape.cell(index);
            (2 * cell.row + 1).abs_diff(shape.rows).pow(2) + (2 * cell.col + 1).abs_diff(shape.cols).pow(2)
        };
        let mut moves: Vec<usize> = indices(position.empty()).collect();
        moves.sort_by_key(from_centre);
        self.first_reaching(position, moves, target).map(|(_, proof)| proof)
    }

    /// The first of `moves` that reaches `target`. A refutation's carrier, and its image under any symmetry of the
    /// position, rules out every move outside it.
    pub(super) fn first_reaching(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = usize>,
        target: i32,
    ) -> Result<(Option<usize>, Proof<u128>), Halted> {
        let (mut unrefuted, mut carrier) = (position.empty(), 0);
        let symmetries = if size(unrefuted) >= GEOMETRY_FROM { symmetries(position) } else { Vec::new() };
        for index in moves {
            if self.watch.nodes() > self.last_node {
                return Err(Halted);
            }
            if unrefuted >> index & 1 == 0 {
                continue;
            }
            let reply = self.reaches(&position.after(index), 1 - target)?;
            if !reply.reached {
                return Ok((Some(index), Proof { reached: true, carrier: reply.carrier | 1 << index }));
            }
            let images = symmetries.iter().map(|symmetry| symmetry.apply(&position.shape, reply.carrier));
            for needed in images.chain([reply.carrier]) {
                (unrefuted, carrier) = (unrefuted & needed, carrier | needed);
            }
        }
        Ok((None, Proof { reached: false, carrier }))
    }

    /// Keys have room for 64 cells. On an emptier board the table serves one smaller position at a time.
    fn reframe(&mut self, position: &Position) {
        // A helper that still holds the old frame may still store under it.
        while Arc::get_mut(&mut self.frame).is_none() {
            std::thread::yield_now();
        }
        self.table.clear();
        self.frame = Arc::new(Frame::of(position));
    }

    fn settle(&mut self, claim: Claim) -> Result<Proof<u128>, Halted> {
        let (threads, budget) = (self.watch.limits.threads, self.last_node.saturating_sub(self.watch.nodes()));
        if self.helpers.is_none() || size(claim.position.empty()) < GEOMETRY_FROM {
            let solo =
                claim.attempt(self.table, &self.frame, self.watch, None, if threads > 1 { SOLO_NODES } else { budget });
            if solo.is_some() || threads == 1 {
                return solo.ok_or(Halted);
            }
            self.watch.check()?;
        }
        let assignment = Arc::new(Assignment::new(claim, self.frame.clone(), budget / threads as u64));
        self.helpers.get_or_insert_with(self.hire).retain(|helper| helper.send(assignment.clone()).is_ok());
        assignment.work(self.table, self.watch).ok_or(Halted)
    }
}
