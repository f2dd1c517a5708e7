//! The top of a proof, where the board's geometry still counts: mirror strategies, symmetric moves, and positions too
//! large to contract. Below that it hands over to the search, on as many threads as are allowed.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::frame::Frame;
use super::graph::{contract, fits, unpack};
use super::key::Table;
use super::search::{Proof, Search};
use super::shape::{Position, indices, size};
use super::sharing::Sharing;
use super::symmetry::{move_to_mirror, second_player_mirrors, symmetries};
use crate::cpu::{Cpu, Portable};
use crate::lanes::{Lanes, Plain};
use crate::watch::{Halted, Watch, in_parallel};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 1000;
/// With fewer empty cells than this, searching is quicker than looking at the geometry.
const GEOMETRY_FROM: i32 = 13;

pub(super) struct Prover<'a> {
    table: &'a Table<'a>,
    pub(super) watch: &'a Watch<'a>,
    frame: Frame,
    /// A proof is given up once the watch has counted this many nodes.
    pub(super) last_node: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(table: &'a Table<'a>, watch: &'a Watch<'a>, root: &Position) -> Prover<'a> {
        Prover { table, watch, frame: Frame::of(root), last_node: u64::MAX }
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
        // Keys have room for 64 cells. On an emptier board the table serves one smaller position at a time.
        if !self.frame.holds(position) {
            self.table.clear();
            self.frame = Frame::of(position);
        }
        match self.watch.limits.cpu.token() {
            Some(tuned) => self.search_on(tuned, position, target),
            None => self.search_on(Portable, position, target),
        }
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

    fn search_on<C: Cpu>(&self, cpu: C, position: &Position, target: i32) -> Result<Proof<u128>, Halted> {
        if fits(position, 16) {
            self.search_in::<C::Sixteen>(cpu, position, target)
        } else if fits(position, 32) {
            self.search_in::<C::ThirtyTwo>(cpu, position, target)
        } else {
            self.search_in::<Plain<C, u64, 64>>(cpu, position, target)
        }
    }

    fn search_in<V: Lanes>(&self, cpu: V::Cpu, position: &Position, target: i32) -> Result<Proof<u128>, Halted> {
        let (threads, budget) = (self.watch.limits.threads, self.last_node.saturating_sub(self.watch.nodes()));
        let run = |sharing: Option<&Sharing>, budget: u64| {
            let (layout, mut sides) = cpu.enter(
                #[inline(always)]
                || contract::<V>(cpu, position, self.frame.cells, self.frame.has_first_mover(position)),
            );
            let mut search = Search::new(self.table, &self.frame, self.watch, sharing, budget);
            let Proof { reached, carrier } = search.reaches(&layout, &mut sides, target).ok()?;
            Some(Proof { reached, carrier: unpack(carrier.into(), position.empty()) })
        };
        let solo = run(None, if threads > 1 { SOLO_NODES } else { budget });
        if solo.is_some() || threads == 1 {
            return solo.ok_or(Halted);
        }
        self.watch.check()?;
        let (sharing, proof) = (Sharing::new(), OnceLock::new());
        in_parallel(&mut vec![(); threads], |()| {
            if let Some(found) = run(Some(&sharing), budget / threads as u64) {
                proof.get_or_init(|| found);
            }
            sharing.done.store(true, Relaxed);
        });
        proof.into_inner().ok_or(Halted)
    }
}
