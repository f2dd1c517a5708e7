//! The yes-or-no search: can the mover reach a given margin?
//!
//! An extra stone never hurts, so a proof comes with a *carrier*: the empty cells that the winner needs. The winner
//! still wins if every other cell goes to the loser. Hence a move outside the carrier of one refutation is refuted too.

use std::sync::atomic::Ordering::Relaxed;

use super::domination::Domination;
use super::graph::{Layout, Side, View};
use super::key::{Facts, Key, Table, key};
use super::order::Features;
use super::pairing;
use super::sharing::{Job, Sharing};
use crate::cpu::Cpu;
use crate::lanes::{Lanes, Mask};
use crate::watch::{Meter, Watch};

/// With fewer live cells than this, searching is quicker than asking the table.
const TABLE_FROM: usize = 6;
/// With fewer live cells than this, a node is too small to share among threads.
const SHARE_FROM: usize = 13;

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
}

/// One thread's search.
pub(super) struct Search<'a> {
    table: &'a Table<'a>,
    id_bits: usize,
    sharing: Option<&'a Sharing>,
    /// The shared nodes from the root down, with their targets.
    path: Vec<(Key, i32)>,
    pub(super) meter: Meter<'a>,
    node_budget: u64,
    stored: usize,
}

/// A position whose moves have to be tried.
pub(super) struct Node<'a, V: Lanes> {
    pub(super) layout: &'a Layout<V>,
    pub(super) sides: &'a [Side<V>; 2],
    pub(super) views: &'a [View<V>; 2],
    pub(super) domination: &'a Domination<V>,
    pub(super) target: i32,
}

impl<V: Lanes> Node<'_, V> {
    #[inline(always)]
    pub(super) fn cells(&self) -> V::Mask {
        self.views[0].live | self.views[1].live
    }

    #[inline(always)]
    pub(super) fn features(&self) -> Features<V> {
        Features::of(self.layout, self.sides, self.views, self.domination, self.target)
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: usize) -> [Side<V>; 2] {
        let mut sides = [self.sides[1], self.sides[0]];
        sides[0].lose(cell);
        sides[1].gain(self.layout, cell);
        sides
    }
}

#[inline(always)]
pub(super) fn survey<V: Lanes>(layout: &Layout<V>, sides: &mut [Side<V>; 2], target: i32) -> [View<V>; 2] {
    let [mine, theirs] = sides;
    [mine.survey(layout, target + theirs.floor), theirs.survey(layout, 1 - target + mine.floor)]
}

/// Gives each player one of every pair of twins, and returns those cells.
#[inline(always)]
pub(super) fn share_out<V: Lanes>(
    layout: &Layout<V>,
    sides: &mut [Side<V>; 2],
    domination: &Domination<V>,
    cells: V::Mask,
) -> V::Mask {
    let mut twins = V::Mask::NONE;
    while let Some((a, b)) = domination.twins(cells & !twins) {
        sides[0].lose(b);
        sides[0].gain(layout, a);
        sides[1].lose(a);
        sides[1].gain(layout, b);
        twins |= V::Mask::bit(a) | Mask::bit(b);
    }
    twins
}

impl<'a> Search<'a> {
    pub(super) fn new(
        table: &'a Table<'a>,
        id_bits: usize,
        watch: &'a Watch<'a>,
        sharing: Option<&'a Sharing>,
        node_budget: u64,
    ) -> Search<'a> {
        Search { table, id_bits, sharing, path: Vec::new(), meter: Meter::new(watch), node_budget, stored: 0 }
    }

    /// Whether the first of `sides`, who is to move, can reach a margin of `target`. It uses `sides` up.
    pub(super) fn reaches<V: Lanes>(
        &mut self,
        layout: &Layout<V>,
        sides: &mut [Side<V>; 2],
        target: i32,
    ) -> Result<Proof<V::Mask>, Cut> {
        layout.neighbours.cpu().enter(
            #[inline(always)]
            || self.simplify(layout, sides, target),
        )
    }

    /// Drops what cannot matter and shares out twins, until a plan settles the position or moves have to be tried.
    #[inline(always)]
    fn simplify<V: Lanes>(
        &mut self,
        layout: &Layout<V>,
        sides: &mut [Side<V>; 2],
        target: i32,
    ) -> Result<Proof<V::Mask>, Cut> {
        if self.meter.tick() {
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
                break self.narrow::<V, <V::Cpu as Cpu>::Sixteen>(layout, sides, cells, target)?;
            }
            if V::Mask::LANES > 32 && lanes <= 32 {
                break self.narrow::<V, <V::Cpu as Cpu>::ThirtyTwo>(layout, sides, cells, target)?;
            }
            let domination = Domination::of(layout, sides, &views);
            if domination.twins(cells).is_none() {
                break self.recall(&Node { layout, sides, views: &views, domination: &domination, target })?;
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
    ) -> Result<Proof<V::Mask>, Cut> {
        let mut sides = [sides[0].narrowed::<U>(cells), sides[1].narrowed(cells)];
        let Proof { reached, carrier } = self.reaches(&layout.narrowed(cells), &mut sides, target)?;
        Ok(Proof { reached, carrier: Mask::truncate(layout.neighbours.cpu().deposit(carrier.into(), cells.into())) })
    }

    /// Asks the table, and otherwise tries the moves and tells it.
    #[inline(always)]
    fn recall<V: Lanes>(&mut self, node: &Node<V>) -> Result<Proof<V::Mask>, Cut> {
        let (cpu, cells) = (node.layout.neighbours.cpu(), node.cells().into());
        let keyed = if cells.count() >= TABLE_FROM {
            Some(key(node.layout, node.sides, node.views, node.target, self.id_bits))
        } else {
            None
        };
        let shared = keyed.filter(|_| self.sharing.is_some() && cells.count() >= SHARE_FROM);
        let (depth, start) = (self.path.len(), self.meter.nodes);
        loop {
            let mut facts = Facts::NONE;
            if let Some((key, target)) = &keyed {
                facts = Facts::look_up(self.table, key);
                if let Some((reached, carrier)) = facts.settle(*target) {
                    return Ok(Proof { reached, carrier: Mask::truncate(cpu.deposit(carrier, cells)) });
                }
            }
            self.path.extend(shared);
            let hint = cpu.deposit(1_u64.checked_shl(facts.best.into()).unwrap_or(0), cells);
            let result = self.try_moves(node, Mask::truncate(hint), shared.is_some());
            self.path.truncate(depth);
            let (proof, best) = match result {
                Err(Cut::Settled(at)) if shared.is_some() && usize::from(at) == depth => continue,
                result => result?,
            };
            if let Some((key, target)) = &keyed {
                let carrier = cpu.extract(proof.carrier.into(), cells) as u32;
                if proof.reached {
                    (facts.reached, facts.reached_carrier) = (*target as i16, carrier);
                    facts.best = (cells & ((1 << best) - 1)).count() as u8;
                } else {
                    (facts.missed, facts.missed_carrier) = (*target as i16, carrier);
                }
                facts.work = facts.work.max(1 + (1 + self.meter.nodes - start).ilog2() as u8);
                facts.store(self.table, key);
                self.stored += 1;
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
        is_shared: bool,
    ) -> Result<(Proof<V::Mask>, usize), Cut> {
        let (mut unrefuted, mut carrier, mut put_off) = (node.cells(), V::Mask::NONE, V::Mask::NONE);
        let undominated = node.domination.undominated();
        let scores = node.features().scores();
        let mut preferred = hint;
        while (unrefuted & undominated).any() {
            let moves = unrefuted & undominated;
            let cell = scores.best_of(if (moves & preferred).any() { moves & preferred } else { moves });
            let sharing = self.sharing.filter(|_| is_shared).zip(self.path.last());
            let job = sharing.map(|(sharing, (key, target))| {
                (sharing, Job::new(key.hash(), *target, (node.cells().into() & ((1 << cell) - 1)).count()))
            });
            if let Some((sharing, job)) = job {
                if unrefuted != node.cells() && !put_off.has(cell) && sharing.is_busy(job) {
                    put_off |= Mask::bit(cell);
                    preferred = !put_off;
                    continue;
                }
                sharing.begin(job);
            }
            let reply = self.reaches(node.layout, &mut node.after(cell), 1 - node.target);
            if let Some((sharing, job)) = job {
                sharing.end(job);
            }
            let reply = reply?;
            if !reply.reached {
                return Ok((Proof { reached: true, carrier: reply.carrier | Mask::bit(cell) }, cell));
            }
            carrier |= reply.carrier;
            unrefuted &= reply.carrier;
        }
        Ok((Proof { reached: false, carrier: node.domination.with_stand_ins(carrier, unrefuted) }, 0))
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Cut> {
        self.table.make_room(std::mem::take(&mut self.stored), self.meter.watch);
        let is_done = self.sharing.is_some_and(|sharing| sharing.done.load(Relaxed));
        if self.meter.check().is_err() || is_done || self.meter.nodes > self.node_budget {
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
