//! The yes-or-no search: can the mover reach a given margin?
//!
//! An extra stone never hurts, so a proof comes with a *carrier*: the empty cells that the winner needs. The winner
//! still wins if every other cell goes to the loser. Hence a move outside the carrier of one refutation is refuted too.

use std::sync::atomic::Ordering::Acquire;

use super::domination::Domination;
use super::frame::Frame;
use super::graph::{Layout, Side};
use super::key::{Address, Facts, Key, Table};
use super::node::{Node, share_out, survey};
use super::order::Order;
use super::pairing;
use super::sharing::{Job, Sharing};
use crate::cpu::Cpu;
use crate::lanes::{Lanes, Mask};
use crate::watch::{Meter, Watch};

/// With fewer live cells than this, searching is quicker than asking the table.
const TABLE_FROM: usize = 6;
/// With fewer live cells than this, a node is too small to share among threads.
const SHARE_FROM: usize = 13;
/// From this many live cells, a node glances at its best few moves before it searches any.
const GLANCE_FROM: usize = 14;
const GLANCES: usize = 3;
/// The table grows for entries that took this much work. Lesser ones are not worth the cache that they would take.
const WORTH_ROOM: u8 = 4;

#[derive(Clone, Copy)]
pub(super) struct Proof<M> {
    pub(super) reached: bool,
    pub(super) carrier: M,
}

/// Why a search was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// A limit was reached, or another thread finished the whole proof.
    Halted,
    /// Another thread settled the shared node at this depth of the path.
    Settled(u8),
    /// A glance was not enough.
    Unsettled,
}

/// How a position is approached. No answer depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    /// Only as far as a plan or the table settles it.
    Glance,
    ExpectingWin,
    /// Every move will probably have to be tried, so their order is worth less care.
    ExpectingLoss,
}

/// One thread's search.
pub(super) struct Search<'a> {
    table: &'a Table<'a>,
    frame: &'a Frame,
    sharing: Option<&'a Sharing>,
    /// The shared nodes from the root down, with their targets.
    path: Vec<(Key, i32)>,
    pub(super) meter: Meter<'a>,
    node_budget: u64,
    stored: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        table: &'a Table<'a>,
        frame: &'a Frame,
        watch: &'a Watch<'a>,
        sharing: Option<&'a Sharing>,
        node_budget: u64,
    ) -> Search<'a> {
        Search { table, frame, sharing, path: Vec::new(), meter: Meter::new(watch), node_budget, stored: 0 }
    }

    /// Whether the first of `sides`, who is to move, can reach a margin of `target`. It uses `sides` up.
    pub(super) fn reaches<V: Lanes>(
        &mut self,
        layout: &Layout<V>,
        sides: &mut [Side<V>; 2],
        target: i32,
    ) -> Result<Proof<V::Mask>, Cut> {
        self.visit(layout, sides, target, Visit::ExpectingWin)
    }

    fn visit<V: Lanes>(
        &mut self,
        layout: &Layout<V>,
        sides: &mut [Side<V>; 2],
        target: i32,
        visit: Visit,
    ) -> Result<Proof<V::Mask>, Cut> {
        layout.neighbours.cpu().enter(
            #[inline(always)]
            || self.simplify(layout, sides, target, visit),
        )
    }

    /// Drops what cannot matter and shares out twins, until a plan settles the position or moves have to be tried.
    #[inline(always)]
    fn simplify<V: Lanes>(
        &mut self,
        layout: &Layout<V>,
        sides: &mut [Side<V>; 2],
        target: i32,
        visit: Visit,
    ) -> Result<Proof<V::Mask>, Cut> {
        if visit != Visit::Glance && self.meter.tick() {
            self.poll()?;
        }
        let mut twins = V::Mask::NONE;
        let proof = loop {
            let views = survey(layout, sides, target);
            let (mine, theirs) = ((&sides[0], &views[0]), (&sides[1], &views[1]));
            if let Some(carrier) = pairing::plan(theirs, mine, 1 - target, false) {
                break Proof { reached: false, carrier };
            }
            if let Some(carrier) = pairing::plan(mine, theirs, target, true) {
                break Proof { reached: true, carrier };
            }
            let cells = views[0].live | views[1].live;
            let lanes = cells.count().max(Side::slots_needed(&views[0])).max(Side::slots_needed(&views[1]));
            if V::Mask::LANES > 16 && lanes <= 16 {
                break self.narrow::<V, <V::Cpu as Cpu>::Sixteen>(layout, sides, cells, target, visit)?;
            }
            if V::Mask::LANES > 32 && lanes <= 32 {
                break self.narrow::<V, <V::Cpu as Cpu>::ThirtyTwo>(layout, sides, cells, target, visit)?;
            }
            // The table's memory is fetched while domination is worked out.
            let mut address = None;
            if cells.count() >= TABLE_FROM {
                let key = &address.insert(Address::of(layout, sides, &views, target, self.frame)).key;
                self.table.prefetch(layout.neighbours.cpu(), key);
            }
            let domination = Domination::of(layout, sides, &views);
            if domination.twins(cells).is_none() {
                let node = Node { layout, sides, views: &views, domination: &domination, target };
                break self.recall(&node, &address, visit)?;
            }
            twins |= share_out(layout, sides, &domination, cells);
        };
        Ok(Proof { carrier: proof.carrier | twins, ..proof })
    }

    /// Goes on in a narrower vector, which holds only `cells`.
    #[inline(always)]
    fn narrow<V: Lanes, U: Lanes<Cpu = V::Cpu>>(
        &mut self,
        layout: &Layout<V>,
        sides: &[Side<V>; 2],
        cells: V::Mask,
        target: i32,
        visit: Visit,
    ) -> Result<Proof<V::Mask>, Cut> {
        let mut sides = [sides[0].narrowed::<U>(cells), sides[1].narrowed(cells)];
        let Proof { reached, carrier } = self.visit(&layout.narrowed(cells), &mut sides, target, visit)?;
        Ok(Proof { reached, carrier: Mask::truncate(layout.neighbours.cpu().deposit(carrier.into(), cells.into())) })
    }

    /// Asks the table, and otherwise tries the moves and tells it.
    #[inline(always)]
    fn recall<V: Lanes>(
        &mut self,
        node: &Node<V>,
        address: &Option<Address>,
        visit: Visit,
    ) -> Result<Proof<V::Mask>, Cut> {
        let (layout, count) = (node.layout, node.cells().count());
        let shared = address.as_ref().filter(|_| self.sharing.is_some() && count >= SHARE_FROM);
        let (depth, start) = (self.path.len(), self.meter.nodes);
        loop {
            let (mut facts, mut hint) = (Facts::NONE, V::Mask::NONE);
            if let Some(address) = address {
                facts = Facts::look_up(self.table, &address.key);
                if let Some((reached, carrier)) = facts.settle(address.target) {
                    return Ok(Proof { reached, carrier: address.unpack(layout, carrier) });
                }
                hint = address.unpack(layout, 1_u64.checked_shl(facts.best.into()).unwrap_or(0));
            }
            if visit == Visit::Glance {
                return Err(Cut::Unsettled);
            }
            if shared.is_some() && self.is_done() {
                return Err(Cut::Halted);
            }
            self.path.extend(shared.map(|address| (address.key, address.target)));
            let result = self.try_moves(node, hint, shared, visit);
            self.path.truncate(depth);
            let (proof, best) = match result {
                Err(Cut::Settled(at)) if shared.is_some() && usize::from(at) == depth => continue,
                result => result?,
            };
            if let Some(address) = address {
                let carrier = address.pack(layout, proof.carrier) as u32;
                if proof.reached {
                    (facts.reached, facts.reached_carrier) = (address.target as i16, carrier);
                    facts.best = address.pack(layout, Mask::bit(best)).first() as u8;
                } else {
                    (facts.missed, facts.missed_carrier) = (address.target as i16, carrier);
                }
                facts.work = facts.work.max(1 + (1 + self.meter.nodes - start).ilog2() as u8);
                facts.store(self.table, &address.key);
                self.stored += usize::from(facts.work >= WORTH_ROOM);
            }
            return Ok(proof);
        }
    }

    /// The proof, and the move that it starts with if the target is reached.
    #[inline(always)]
    fn try_moves<V: Lanes>(
        &mut self,
        node: &Node<V>,
        hint: V::Mask,
        shared: Option<&Address>,
        visit: Visit,
    ) -> Result<(Proof<V::Mask>, usize), Cut> {
        let (mut unrefuted, mut carrier, mut put_off) = (node.cells(), V::Mask::NONE, V::Mask::NONE);
        let undominated = node.domination.undominated();
        let mut order = Order::of(node, unrefuted & undominated, visit == Visit::ExpectingLoss);
        let won_by =
            |cell, reply: Proof<V::Mask>| (Proof { reached: true, carrier: reply.carrier | Mask::bit(cell) }, cell);

        let mut unseen = undominated;
        for _ in 0..if node.cells().count() >= GLANCE_FROM { GLANCES } else { 0 } {
            if !(unseen & unrefuted).any() {
                break;
            }
            let cell = order.best_of(unseen & unrefuted);
            unseen &= !V::Mask::bit(cell);
            match self.visit(node.layout, &mut node.after(cell), 1 - node.target, Visit::Glance) {
                Ok(reply) if reply.reached => {
                    (carrier, unrefuted) = (carrier | reply.carrier, unrefuted & reply.carrier)
                }
                Ok(reply) => return Ok(won_by(cell, reply)),
                Err(_) => {}
            }
        }

        let (mut preferred, mut is_first) = (hint, true);
        while (unrefuted & undominated).any() {
            let moves = unrefuted & undominated;
            if !(moves & hint).any() {
                order.refine(node, moves, is_first);
            }
            let cell = order.best_of(if (moves & preferred).any() { moves & preferred } else { moves });
            let job = self.sharing.zip(shared).map(|(sharing, address)| {
                (
                    sharing,
                    Job::new(address.key.hash(), address.target, address.pack(node.layout, Mask::bit(cell)).first()),
                )
            });
            if let Some((sharing, job)) = job {
                if unrefuted != node.cells() && !put_off.has(cell) && sharing.is_busy(job) {
                    put_off |= Mask::bit(cell);
                    preferred = !put_off;
                    continue;
                }
                sharing.begin(job);
            }
            let next =
                if is_first && visit == Visit::ExpectingWin { Visit::ExpectingLoss } else { Visit::ExpectingWin };
            let reply = self.visit(node.layout, &mut node.after(cell), 1 - node.target, next);
            is_first = false;
            if let Some((sharing, job)) = job {
                sharing.end(job);
            }
            let reply = reply?;
            if !reply.reached {
                return Ok(won_by(cell, reply));
            }
            carrier |= reply.carrier;
            unrefuted &= reply.carrier;
        }
        Ok((Proof { reached: false, carrier: node.domination.with_stand_ins(carrier, unrefuted) }, 0))
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.sharing.is_some_and(|sharing| sharing.done.load(Acquire))
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Cut> {
        self.table.make_room(std::mem::take(&mut self.stored), self.meter.watch);
        if self.meter.check().is_err() || self.is_done() || self.meter.nodes > self.node_budget {
            return Err(Cut::Halted);
        }
        let is_settled = |(key, target): &(Key, i32)| Facts::look_up(self.table, key).settle(*target).is_some();
        self.path.iter().position(is_settled).map_or(Ok(()), |depth| Err(Cut::Settled(depth as u8)))
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.table.make_room(self.stored, self.meter.watch);
    }
}
