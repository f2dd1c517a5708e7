//! A null-window negamax search: can the mover reach a margin of `target`?
//!
//! Margins are whole numbers, so the mover reaches `target` exactly if some move keeps the other player from reaching
//! `1 - target`. There is no depth limit and no evaluation: every result is a [`Proof`], with its carrier.
//! `proof.rs` explains carriers, and `graph/mod.rs` the nodes, with their lanes, live cells and twins.
//!
//! | Step | | In |
//! |---|---|---|
//! | 1 | Reduce the node, and look for a proof that needs no search | `search` |
//! | 2 | Count the node, and poll for an abort | `search_reduced` |
//! | 3 | Go on in a narrower vector if the node fits one | |
//! | 4 | Probe the transposition table, and then the carrier table | `expand` |
//! | 5 | Order the moves | `search_moves` |
//! | 6 | Enhanced transposition cutoffs | |
//! | 7 | Search the moves, with carrier cutoffs, and ABDADA on several threads | |
//! | 8 | Store the proof | `store` |
//!
//! Invariants:
//!
//! - Only a finished node is stored. An abort unwinds past step 8, so every entry is true, whenever a search ends.
//! - A carrier holds only its node's live cells and twins, which were all empty. So a refutation never holds the move
//!   that it refutes, and step 7 ends.
//! - Move order, node kinds and other threads decide which proof is found, and never whether the target is reached.
//!
//! Each `cpu.enter` compiles its closure for the CPU path, in a stack frame of its own. The steps that need much stack
//! (1 and 5) have their own, which do not pile up with the recursion.

use super::abdada::{BusyTable, refutations_before_sharing};
use super::abort::{Abort, Stop};
use super::claims::ClaimedNode;
use super::reduce::{Next, Reduced, reduce_node};
use crate::control::{NodeCounter, SearchControl};
use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::claims::ClaimStore;
use crate::stake::graph::Node;
use crate::stake::order::{Networks, Order, SHIPPED_NETWORKS};
use crate::stake::proof::{Proof, Refutations};
use crate::stake::table::{
    CanonicalKey, CarrierList, CarrierTable, Frame, Key, TableEntry, Tables, TranspositionTable,
};

// Each size is in live cells. The second number at each use is for unit tests: see `Limits::threshold`.

/// Below this size, searching is quicker than probing the tables.
const TABLE_FROM: usize = 6;
/// Below this size, a node is too small to share among threads.
const SHARE_FROM: usize = 13;
/// From this size, enhanced transposition cutoffs (ETC) are tried.
const ETC_FROM: usize = 11;
/// Below this size, a node is never costly enough to be a claim.
const CLAIMS_FROM: usize = 15;
/// How many of the best moves ETC probes.
const ETC_MOVES: usize = 4;
/// The table grows only for entries with this much `TableEntry::work`. Cheaper ones do not repay the cache misses.
const WORK_WORTH_GROWTH: u8 = 4;

type Verdict<V> = Result<Proof<<V as Lanes>::Mask>, Abort>;

/// How a node is visited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    /// The mover is expected to win, so one good move should cut the search off.
    CutNode,
    /// The mover is expected to lose. All moves will then need refuting, so their order is worth less care.
    AllNode,
    /// For ETC: only steps 1, 3 and 4 are taken, and no node is counted.
    ProbeOnly,
}

/// What the tables tell of a node that they do not settle.
struct Known<'a, M> {
    hash_move: M,
    refutations: Refutations<M>,
    /// Where further refutations are to be stored, if the node is large enough.
    carrier_list: Option<CarrierList<'a>>,
}

/// What all the searches of one call share, on all threads.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) tables: &'a Tables<'a>,
    pub(crate) control: &'a SearchControl<'a>,
    pub(crate) claims: Option<&'a ClaimStore>,
}

/// One thread's search.
pub(crate) struct Search<'a> {
    table: &'a TranspositionTable<'a>,
    carriers: Option<&'a CarrierTable<'a>>,
    claims: Option<&'a ClaimStore>,
    /// The cells that the table's keys refer to.
    frame: &'a Frame,
    /// `None` if this thread searches alone.
    busy: Option<&'a BusyTable>,
    pub(crate) networks: &'a Networks,
    /// The keys and targets of the *shared* nodes from the root down: those whose moves the threads divide by ABDADA.
    /// Another thread may prove any of them first.
    path: Vec<(Key, i32)>,
    pub(crate) counter: NodeCounter<'a>,
    /// The search stops after this many nodes.
    node_budget: u64,
    /// The entries of `WORK_WORTH_GROWTH` or more that were stored since the last poll.
    newly_stored: usize,
    /// The pages of the carrier table that were begun since then.
    new_pages: usize,
}

impl<'a> Search<'a> {
    pub(crate) fn new(context: Context<'a>, frame: &'a Frame, busy: Option<&'a BusyTable>, node_budget: u64) -> Self {
        Search {
            table: &context.tables.transpositions,
            carriers: context.tables.carriers.as_ref(),
            claims: context.claims,
            frame,
            busy,
            networks: &SHIPPED_NETWORKS,
            path: Vec::new(),
            counter: NodeCounter::new(context.control),
            node_budget,
            newly_stored: 0,
            new_pages: 0,
        }
    }

    /// Proves whether the mover can reach the node's target, unless the search is aborted.
    ///
    /// The node's ids must be those of the search's frame, and it must fit its vector (`graph::fits`). It is reduced in
    /// place. The proof is over its lanes. The only aborts that come out are `Stopped` and `TaskOver`.
    pub(crate) fn reaches<V: Lanes>(&mut self, node: &mut Node<V>) -> Verdict<V> {
        let verdict = self.search(node, Visit::CutNode);
        debug_assert!(!matches!(verdict, Err(Abort::AncestorProved(_) | Abort::ProbeMissed { .. })));
        debug_assert!(self.path.is_empty());
        verdict
    }

    fn search<V: Lanes>(&mut self, node: &mut Node<V>, visit: Visit) -> Verdict<V> {
        // Step 1. Drop dead cells, share out twins, and try a pairing strategy for each player.
        let reduced = self.reduce(node);
        self.search_reduced(node, &reduced, visit)
    }

    fn search_reduced<V: Lanes>(&mut self, node: &Node<V>, reduced: &Reduced<V::Mask>, visit: Visit) -> Verdict<V> {
        // Step 2. Count the node, and now and then poll for an abort.
        if visit != Visit::ProbeOnly && (self.counter.tick() || self.counter.nodes > self.node_budget) {
            self.poll()?;
        }
        let proof = match &reduced.next {
            Next::Return(proof) => *proof,
            // Step 3. Go on in the narrowest vector that fits. The const guards keep other pairs from being compiled.
            Next::Narrow(..=16) if const { V::COUNT > 16 } => {
                self.search_narrowed::<V, <V::Cpu as Cpu>::Sixteen>(node, visit)?
            }
            Next::Narrow(..=24) if const { V::COUNT > <V::Cpu as Cpu>::TwentyFour::COUNT } => {
                self.search_narrowed::<V, <V::Cpu as Cpu>::TwentyFour>(node, visit)?
            }
            Next::Narrow(_) if const { V::COUNT > 32 } => {
                self.search_narrowed::<V, <V::Cpu as Cpu>::ThirtyTwo>(node, visit)?
            }
            Next::Narrow(_) => unreachable!("a node is narrowed only if a narrower vector fits it"),
            Next::Expand(key) => node.cpu().enter(inlined!(|| self.expand(node, key.as_ref(), visit)))?,
        };
        Ok(proof.needing(reduced.twins))
    }

    /// Fails if the search should be aborted. It is also where the tables grow.
    #[cold]
    fn poll(&mut self) -> Result<(), Abort> {
        self.grow_tables();
        if self.counter.check().is_err() {
            return Err(Abort::Stopped(Stop::Limit));
        }
        if self.is_task_over() {
            return Err(Abort::TaskOver);
        }
        if self.counter.nodes > self.node_budget {
            return Err(Abort::Stopped(Stop::NodeBudget));
        }
        let is_proved = |(key, target): &(Key, i32)| TableEntry::probe(self.table, key).verdict(*target).is_some();
        match self.path.iter().position(is_proved) {
            Some(depth) => Err(Abort::AncestorProved(depth as u8)),
            None => Ok(()),
        }
    }

    fn grow_tables(&mut self) {
        self.table.grow_if_full(std::mem::take(&mut self.newly_stored), self.counter.control);
        if let Some(carriers) = self.carriers {
            carriers.grow_if_full(std::mem::take(&mut self.new_pages), self.counter.control);
        }
    }
}

#[force_inline]
impl<'a> Search<'a> {
    /// Steps 4 to 8, for a node that is fully reduced.
    fn expand<V: Lanes>(&mut self, node: &Node<V>, key: Option<&CanonicalKey>, visit: Visit) -> Verdict<V> {
        let is_shared = self.busy.is_some() && node.cells().count() >= self.threshold(SHARE_FROM, 4);
        let shared_key = if is_shared { key } else { None };
        let depth = self.path.len();
        let nodes_before = self.counter.nodes;
        // The loop repeats only if another thread proves this node first.
        loop {
            // Step 4. Probe the table, and the claims of a long solve. An entry that does not settle this target may
            // still have a *hash move*: one that reached a lower target, and so is tried first.
            let mut entry = TableEntry::NONE;
            let mut hash_move = V::Mask::NONE;
            if let Some(key) = key {
                entry = TableEntry::probe(self.table, &key.key);
                hash_move = key.unpack(node.layout, entry.best_move());
                if let Some((reached, carrier)) = entry.verdict(key.target) {
                    return Ok(Proof { reached, carrier: key.unpack(node.layout, carrier), best_move: hash_move });
                }
            }
            if let Some(claims) = self.claims_for(node)
                && !claims.is_empty()
                && let Some((proof, is_settled)) = ClaimedNode::of(node, self.frame).probe(claims)
            {
                let proof = proof.map(V::Mask::truncate);
                if is_settled {
                    return Ok(proof);
                }
                if !hash_move.any() {
                    hash_move = proof.best_move;
                }
            }
            // Refutations from other nodes may rule out some moves, or all of them.
            let mut refutations = Refutations::new(node.cells());
            let mut carrier_list = key.and(self.carriers).map(|table| CarrierList::of(table, node));
            if let Some(list) = &mut carrier_list {
                list.read(node, &mut refutations);
            }
            let moves = node.cells() & node.domination.undominated();
            if !(moves & refutations.unrefuted).any() {
                return Ok(Proof::lost(node.domination.carrier_of_loss(refutations)));
            }
            if visit == Visit::ProbeOnly {
                let percent_refuted = 100 * (moves & !refutations.unrefuted).count() / moves.count();
                return Err(Abort::ProbeMissed { percent_refuted: percent_refuted as u8 });
            }

            // Steps 5 to 7. Meanwhile a shared node stands on the path, where `poll` watches the table for its proof.
            if let Some(key) = shared_key {
                if self.is_task_over() {
                    return Err(Abort::TaskOver);
                }
                self.path.push((key.key, key.target));
            }
            let known = Known { hash_move, refutations, carrier_list };
            // ETC keeps its children on the stack, where the widest nodes have no room.
            let verdict = if const { V::COUNT > 32 } {
                self.search_moves::<V, 0>(node, known, shared_key, visit)
            } else {
                self.search_moves::<V, ETC_MOVES>(node, known, shared_key, visit)
            };
            self.path.truncate(depth);
            let proof = match verdict {
                Err(Abort::AncestorProved(at)) if shared_key.is_some() && usize::from(at) == depth => continue,
                verdict => verdict?,
            };
            debug_assert!(!(proof.carrier & !node.cells()).any(), "a carrier holds only live cells");

            self.store(node, key, entry, proof, self.counter.nodes - nodes_before);
            return Ok(proof);
        }
    }

    /// Steps 5 to 7. ETC probes up to `PROBES` moves. Only a shared node has a `shared_key`.
    fn search_moves<V: Lanes, const PROBES: usize>(
        &mut self,
        node: &Node<V>,
        Known { hash_move, mut refutations, mut carrier_list }: Known<V::Mask>,
        shared_key: Option<&CanonicalKey>,
        visit: Visit,
    ) -> Verdict<V> {
        let is_all_node = visit == Visit::AllNode;

        // Step 5. Order the moves. A dominated move is never tried, since it wins only if its dominator does.
        let undominated = node.domination.undominated();
        let mut order = Order::of(self.networks, node, refutations.unrefuted & undominated, is_all_node);

        // Step 6. Enhanced transposition cutoffs: before any move is searched, see whether step 1 or a table already
        // settles one of the best few. A child that stays open is kept, so that step 7 need not reduce it again.
        // If many of its replies are already refuted, its proof is partly done, so a cut node favours it.
        let mut children = [const { None }; PROBES];
        let mut open_children = [const { None }; PROBES];
        if node.cells().count() >= self.threshold(ETC_FROM, 5) {
            let mut unprobed = undominated;
            for (child, open_child) in children.iter_mut().zip(&mut open_children) {
                let moves = unprobed & refutations.unrefuted;
                if !moves.any() {
                    break;
                }
                let cell = order.best_of(moves);
                unprobed &= !V::Mask::bit(cell);
                let child = child.insert(node.swapped()).opponent_takes(cell);
                let reduced = self.reduce(child);
                match self.search_reduced(child, &reduced, Visit::ProbeOnly) {
                    Ok(reply) if reply.reached => refutations.add(reply.carrier),
                    Ok(reply) => return Ok(Proof::won_by(cell, reply)),
                    Err(Abort::ProbeMissed { percent_refuted }) => {
                        *open_child = Some((cell, &*child, reduced));
                        if !is_all_node {
                            order.favour(cell, percent_refuted);
                        }
                    }
                    Err(abort) => return Err(abort),
                }
            }
        }

        // Step 7. Search the moves until one wins, or the refutations have ruled them all out.
        let mut searched = 0;
        while (refutations.unrefuted & undominated).any() {
            let moves = refutations.unrefuted & undominated;
            let is_first = searched == 0;

            // Step 7a. Pick the hash move, or else the best of the rest.
            let mut candidates = moves & hash_move;
            if !candidates.any() {
                order.refine(self.networks, node, moves, is_first);
                candidates = moves;
            }
            let mut cell = order.best_of(candidates);

            // Step 7b. ABDADA: once the node looks lost, defer a move that another thread is searching.
            let mut busy_mark = None;
            if let Some((busy, key)) = self.busy.zip(shared_key) {
                if searched >= refutations_before_sharing(is_all_node) && busy.is_busy(key, node.layout, cell) {
                    cell = busy.best_free(key, node.layout, &order, moves).unwrap_or(cell);
                }
                busy_mark = Some(busy.mark(key, node.layout, cell));
            }

            // Step 7c. Recurse. Only the first move of a cut node is expected to win, and so to lead to an all node.
            let child_visit = if is_first && !is_all_node { Visit::AllNode } else { Visit::CutNode };
            let reply = match open_children.iter().flatten().find(|(probed, ..)| *probed == cell) {
                Some((_, child, reduced)) => self.search_reduced(child, reduced, child_visit),
                None => self.search_child(node, cell, child_visit),
            };
            drop(busy_mark);
            searched += 1;

            // Step 7d. A win cuts the search off. A refutation rules out every move outside its carrier.
            let reply = reply?;
            if !reply.reached {
                return Ok(Proof::won_by(cell, reply));
            }
            debug_assert!(!(reply.carrier & Mask::bit(cell)).any(), "a refutation rules out its own move");
            refutations.add(reply.carrier);
            if let Some(list) = &mut carrier_list {
                self.new_pages += usize::from(list.push(node, reply.carrier));
            }
        }
        Ok(Proof::lost(node.domination.carrier_of_loss(refutations)))
    }

    /// Step 8. Stores a proof that took `nodes` in the `entry` that step 4 read, and reports a costly one as a claim.
    fn store<V: Lanes>(
        &mut self,
        node: &Node<V>,
        key: Option<&CanonicalKey>,
        mut entry: TableEntry,
        proof: Proof<V::Mask>,
        nodes: u64,
    ) {
        if let Some(key) = key {
            let carrier = key.pack(node.layout, proof.carrier);
            if proof.reached {
                entry.set_reached(key.target, carrier, key.pack(node.layout, proof.best_move));
            } else {
                entry.set_missed(key.target, carrier);
            }
            entry.store(self.table, &key.key, nodes);
            self.newly_stored += usize::from(entry.work >= WORK_WORTH_GROWTH);
        }
        if let Some(claims) = self.claims_for(node)
            && claims.reporter.is_costly(nodes, self.counter.control)
        {
            (claims.reporter.sink)(ClaimedNode::of(node, self.frame).claim(proof.map(Into::into)));
        }
    }

    fn reduce<V: Lanes>(&self, node: &mut Node<V>) -> Reduced<'a, V::Mask> {
        let Search { table, carriers, frame, .. } = *self;
        let table_from = self.threshold(TABLE_FROM, 3);
        node.cpu().enter(inlined!(|| reduce_node(node, table, carriers, frame, table_from)))
    }

    /// Searches the same node on a vector `U` that has lanes for its live cells alone.
    fn search_narrowed<V: Lanes, U: Lanes<Cpu = V::Cpu>>(&mut self, node: &Node<V>, visit: Visit) -> Verdict<V> {
        node.cpu().enter(inlined!(|| {
            let layout = node.layout.narrowed::<U>(node.cells());
            let Proof { reached, carrier, best_move } = self.search(&mut node.narrowed(&layout), visit)?;
            Ok(Proof { reached, carrier: node.widened(carrier), best_move: node.widened(best_move) })
        }))
    }

    /// The other player's verdict after the mover takes `cell`.
    fn search_child<V: Lanes>(&mut self, node: &Node<V>, cell: usize, visit: Visit) -> Verdict<V> {
        if const { V::COUNT > 32 } {
            // The widest nodes live on the heap, since each takes 6 KB and a path may have fifty.
            let mut child = node.cpu().enter(inlined!(|| {
                let mut child = Box::new(node.swapped());
                child.opponent_takes(cell);
                child
            }));
            self.search(&mut child, visit)
        } else {
            self.search(node.swapped().opponent_takes(cell), visit)
        }
    }

    /// The claims of a long solve, if the node is large enough to be among them.
    fn claims_for<V: Lanes>(&self, node: &Node<V>) -> Option<&'a ClaimStore> {
        self.claims.filter(|_| node.cells().count() >= self.threshold(CLAIMS_FROM, 4))
    }

    fn threshold(&self, usual: usize, in_unit_tests: usize) -> usize {
        self.counter.control.limits.threshold(usual, in_unit_tests)
    }

    fn is_task_over(&self) -> bool {
        self.busy.is_some_and(BusyTable::is_task_over)
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.grow_tables();
    }
}
