//! The yes-or-no search: can the mover reach a given margin?
//!
//! An extra stone never hurts, so a proof comes with a *carrier*: the empty cells that the winner needs. The winner
//! still wins if every other cell goes to the loser. Hence a move outside the carrier of one refutation is refuted too.
//!
//! The steps that need much stack (`simplify`, the move order) run in frames of their own, which do not pile up.

mod claims;
mod sharing;
mod simplify;
#[cfg(test)]
pub(super) mod soundness;

use super::cache::{Address, Facts, Frame, Key, TranspositionTable};
use super::graph::Node;
use super::order::{FITTED, Networks, Order};
use crate::control::{NodeCounter, SearchControl};
use crate::cpu::{Cpu, Lanes, Mask};
use sharing::Job;
pub(crate) use sharing::{Sharing, refutations_before_sharing};
pub(crate) use simplify::Proof;
use simplify::{Rest, Simplified};

/// With fewer live cells than this, searching is quicker than asking the table.
const TABLE_FROM: usize = 6;
/// With fewer live cells than this, a node is too small to share among threads.
const SHARE_FROM: usize = 13;
/// From this many live cells, a node glances at its best few moves before it searches any.
const GLANCE_FROM: usize = 13;
const GLANCES: usize = 3;
/// The table grows for entries that took this much work. Lesser ones are not worth the cache that they would take.
const WORTH_ROOM: u8 = 4;

/// Why a search was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    /// A limit was reached, the node budget is spent, or another thread finished the whole proof.
    Abandoned,
    /// Another thread settled the shared node at this depth of the path.
    Settled(u8),
    /// A glance was not enough.
    Unsettled,
}

type Verdict<V> = Result<Proof<<V as Lanes>::Mask>, Cut>;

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
pub(crate) struct Search<'a> {
    table: &'a TranspositionTable<'a>,
    frame: &'a Frame,
    sharing: Option<&'a Sharing>,
    pub(crate) networks: &'a Networks,
    /// The shared nodes from the root down, with their targets.
    path: Vec<(Key, i32)>,
    pub(crate) counter: NodeCounter<'a>,
    node_budget: u64,
    stored: usize,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        table: &'a TranspositionTable<'a>,
        frame: &'a Frame,
        control: &'a SearchControl<'a>,
        sharing: Option<&'a Sharing>,
        node_budget: u64,
    ) -> Search<'a> {
        Search {
            table,
            frame,
            sharing,
            networks: &FITTED,
            path: Vec::new(),
            counter: NodeCounter::new(control),
            node_budget,
            stored: 0,
        }
    }

    /// Whether the mover can reach the node's target. It uses the node up.
    pub(crate) fn reaches<V: Lanes>(&mut self, node: &mut Node<V>) -> Verdict<V> {
        self.visit(node, Visit::ExpectingWin)
    }

    fn visit<V: Lanes>(&mut self, node: &mut Node<V>, visit: Visit) -> Verdict<V> {
        let simplified = self.simplify(node);
        self.settle(node, &simplified, visit)
    }

    #[force_inline]
    fn simplify<V: Lanes>(&self, node: &mut Node<V>) -> Simplified<'a, V::Mask> {
        let (table, frame, table_from) = (self.table, self.frame, self.threshold(TABLE_FROM, 3));
        node.cpu().enter(inlined!(|| Simplified::of(node, table, frame, table_from)))
    }

    fn settle<V: Lanes>(&mut self, node: &Node<V>, simplified: &Simplified<V::Mask>, visit: Visit) -> Verdict<V> {
        if visit != Visit::Glance && self.counter.tick() {
            self.poll()?;
        }
        let proof = match &simplified.rest {
            Rest::Proved(proof) => *proof,
            Rest::FitsIn(..=16) if V::COUNT > 16 => self.narrow::<V, <V::Cpu as Cpu>::Sixteen>(node, visit)?,
            Rest::FitsIn(..=24) if V::COUNT > 24 => self.narrow::<V, <V::Cpu as Cpu>::TwentyFour>(node, visit)?,
            Rest::FitsIn(_) => self.narrow::<V, <V::Cpu as Cpu>::ThirtyTwo>(node, visit)?,
            Rest::NeedsMoves(address) => node.cpu().enter(inlined!(|| self.recall(node, address.as_ref(), visit)))?,
        };
        Ok(Proof { carrier: proof.carrier | simplified.twins, ..proof })
    }

    /// Goes on in a narrower vector, which holds only the live cells.
    #[force_inline]
    fn narrow<V: Lanes, U: Lanes<Cpu = V::Cpu>>(&mut self, node: &Node<V>, visit: Visit) -> Verdict<V> {
        node.cpu().enter(inlined!(|| {
            let layout = node.layout.narrowed::<U>(node.cells());
            let Proof { reached, carrier, opening } = self.visit(&mut node.narrowed(&layout), visit)?;
            Ok(Proof { reached, carrier: node.widened(carrier), opening: node.widened(opening) })
        }))
    }

    /// Asks the table, and otherwise tries the moves and tells it.
    #[force_inline]
    fn recall<V: Lanes>(&mut self, node: &Node<V>, address: Option<&Address>, visit: Visit) -> Verdict<V> {
        let shared =
            address.filter(|_| self.sharing.is_some() && node.cells().count() >= self.threshold(SHARE_FROM, 4));
        let (layout, depth, start) = (node.layout, self.path.len(), self.counter.nodes);
        loop {
            let (mut facts, mut hint) = (Facts::NONE, V::Mask::NONE);
            if let Some(address) = address {
                facts = Facts::look_up(self.table, &address.key);
                hint = address.unpack(layout, 1_u64.checked_shl(facts.best.into()).unwrap_or(0));
                if let Some((reached, carrier)) = facts.settle(address.target) {
                    return Ok(Proof { reached, carrier: address.unpack(layout, carrier), opening: hint });
                }
            }
            if let Some((claim, is_settled)) = self.known(node) {
                if is_settled {
                    return Ok(claim);
                }
                hint = if hint.any() { hint } else { claim.opening };
            }
            if visit == Visit::Glance {
                return Err(Cut::Unsettled);
            }
            if shared.is_some() && self.is_done() {
                return Err(Cut::Abandoned);
            }
            self.path.extend(shared.map(|address| (address.key, address.target)));
            // Glances keep their nodes on the stack, where the widest have no room.
            let verdict = if const { V::COUNT > 32 } {
                self.try_moves::<V, 0>(node, hint, shared, visit)
            } else {
                self.try_moves::<V, GLANCES>(node, hint, shared, visit)
            };
            self.path.truncate(depth);
            let proof = match verdict {
                Err(Cut::Settled(at)) if shared.is_some() && usize::from(at) == depth => continue,
                verdict => verdict?,
            };
            if let Some(address) = address {
                let carrier = address.pack(layout, proof.carrier) as u32;
                if proof.reached {
                    (facts.reached, facts.reached_carrier) = (address.target as i16, carrier);
                    facts.best = address.pack(layout, proof.opening).first() as u8;
                } else {
                    (facts.missed, facts.missed_carrier) = (address.target as i16, carrier);
                }
                facts.work = facts.work.max(1 + (1 + self.counter.nodes - start).ilog2() as u8);
                facts.store(self.table, &address.key);
                self.stored += usize::from(facts.work >= WORTH_ROOM);
            }
            self.record(node, proof, self.counter.nodes - start);
            return Ok(proof);
        }
    }

    #[force_inline]
    fn try_moves<V: Lanes, const GLANCES: usize>(
        &mut self,
        node: &Node<V>,
        hint: V::Mask,
        shared: Option<&Address>,
        visit: Visit,
    ) -> Verdict<V> {
        let (mut unrefuted, mut carrier) = (node.cells(), V::Mask::NONE);
        let undominated = node.domination.undominated();
        let is_likely_lost = visit == Visit::ExpectingLoss;
        let may_glance = node.cells().count() >= self.threshold(GLANCE_FROM, 5);
        let mut order =
            node.cpu().enter(inlined!(|| Order::of(self.networks, node, unrefuted & undominated, is_likely_lost)));

        let (mut unseen, mut children, mut glanced) =
            (undominated, [const { None }; GLANCES], [const { None }; GLANCES]);
        for (room, kept) in children.iter_mut().zip(&mut glanced).filter(|_| may_glance) {
            if !(unseen & unrefuted).any() {
                break;
            }
            let cell = order.best_of(unseen & unrefuted);
            unseen &= !V::Mask::bit(cell);
            let child = room.insert(node.turned()).answer(cell);
            let simplified = self.simplify(child);
            match self.settle(child, &simplified, Visit::Glance) {
                Ok(reply) if reply.reached => {
                    (carrier, unrefuted) = (carrier | reply.carrier, unrefuted & reply.carrier)
                }
                Ok(reply) => return Ok(Proof::won_by(cell, reply)),
                Err(_) => *kept = Some((cell, &*child, simplified)),
            }
        }

        let mut searched = 0;
        while (unrefuted & undominated).any() {
            let (moves, is_first) = (unrefuted & undominated, searched == 0);
            if !(moves & hint).any() {
                order.refine(self.networks, node, moves, is_first);
            }
            let mut cell = order.best_of(if (moves & hint).any() { moves & hint } else { moves });
            let job = self.sharing.zip(shared).map(|(sharing, address)| {
                let job_of = |cell| {
                    Job::new(address.key.hash(), address.target, address.pack(node.layout, Mask::bit(cell)).first())
                };
                if searched >= refutations_before_sharing(is_likely_lost) && sharing.is_busy(job_of(cell)) {
                    let free = moves.lanes().filter(|&cell| !sharing.is_busy(job_of(cell)));
                    let free = free.fold(V::Mask::NONE, |free, cell| free | Mask::bit(cell));
                    cell = if free.any() { order.best_of(free) } else { cell };
                }
                sharing.begin(job_of(cell));
                (sharing, job_of(cell))
            });
            let next = if is_first && !is_likely_lost { Visit::ExpectingLoss } else { Visit::ExpectingWin };
            let reply = match glanced.iter().flatten().find(|(glanced, ..)| *glanced == cell) {
                Some((_, child, simplified)) => self.settle(child, simplified, next),
                None => self.play(node, cell, next),
            };
            searched += 1;
            if let Some((sharing, job)) = job {
                sharing.end(job);
            }
            let reply = reply?;
            if !reply.reached {
                return Ok(Proof::won_by(cell, reply));
            }
            carrier |= reply.carrier;
            unrefuted &= reply.carrier;
        }
        Ok(Proof::lost(node.domination.with_stand_ins(carrier, unrefuted)))
    }

    /// The opponent's verdict after the mover takes `cell`.
    #[force_inline]
    fn play<V: Lanes>(&mut self, node: &Node<V>, cell: usize, visit: Visit) -> Verdict<V> {
        if const { V::COUNT > 32 } {
            // The widest nodes take 6 KB, and a path may have fifty.
            let mut child = node.cpu().enter(inlined!(|| {
                let mut child = Box::new(node.turned());
                child.answer(cell);
                child
            }));
            self.visit(&mut child, visit)
        } else {
            self.visit(node.turned().answer(cell), visit)
        }
    }

    #[force_inline]
    fn threshold(&self, usual: usize, low: usize) -> usize {
        self.counter.control.limits.threshold(usual, low)
    }

    #[force_inline]
    fn is_done(&self) -> bool {
        self.sharing.is_some_and(Sharing::is_done)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Cut> {
        self.table.grow_if_full(std::mem::take(&mut self.stored), self.counter.control);
        if self.counter.check().is_err() || self.is_done() || self.counter.nodes > self.node_budget {
            return Err(Cut::Abandoned);
        }
        let is_settled = |(key, target): &(Key, i32)| Facts::look_up(self.table, key).settle(*target).is_some();
        self.path.iter().position(is_settled).map_or(Ok(()), |depth| Err(Cut::Settled(depth as u8)))
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.table.grow_if_full(self.stored, self.counter.control);
    }
}
