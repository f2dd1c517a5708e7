//! The depth-first search for the first solution of a given length.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::papers::Clerk;
use super::pruning;
use super::tree::{Batch, Length, Node, State, Stock, Tree};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Drag, Drags, Movegen, Planes, Word};
use crate::transposition::{Entry, Key, TranspositionTable};

/// A batch takes in nodes until they have this many moves.
const BATCH_MOVES: usize = 128;
/// With fewer moves left than this, searching is quicker than asking the table.
const TABLE_FROM: u32 = 2;
/// The table grows for entries with this many moves left. Lesser ones are mostly wanted soon or never.
const WORTH_ROOM: u32 = 4;
/// How long a task may keep another thread waiting. It is more than any task needs that is too small to split.
const GRACE_NODES: u64 = 1000;

/// What the threads of one search have in common. The table holds only refutations.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a, W, C, const K: usize> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    pub(crate) table: &'a TranspositionTable<'a, K, 0>,
    pub(crate) control: &'a SearchControl<'a>,
    pub(crate) length: Length,
    pub(crate) clerk: Option<&'a Clerk<'a>>,
}

impl<W: Word, C: Cpu, const K: usize> Context<'_, W, C, K> {
    /// Failing in exactly `left` moves says nothing about other counts, so there the count is part of the key.
    #[force_inline]
    fn tag(&self, left: u32) -> u16 {
        if self.length == Length::Exactly { 1 + left as u16 } else { 1 }
    }

    #[force_inline]
    fn hash(&self, planes: &Planes<W>, left: u32) -> u64 {
        Key::<K>::new(planes.key(), self.tag(left)).hash()
    }

    #[force_inline]
    fn key(&self, node: &Node<W>, left: u32) -> Key<K> {
        Key::with_hash(node.planes.key(), self.tag(left), node.hash)
    }

    /// Puts in the table that a board has no solution of `moves`. It counts for several entries, so that few collide.
    pub(crate) fn assume(&self, planes: &Planes<W>, moves: u32) {
        self.table.view().put(&Key::new(planes.key(), self.tag(moves)), Entry { priority: moves as u8, value: [] });
        self.table.grow_if_full(16, self.control);
    }

    /// Tells a long solve of boards that have no solution of `moves`, and took so many `nodes` each.
    #[force_inline]
    pub(crate) fn record(&self, mut boards: impl Iterator<Item = Planes<W>>, moves: u32, nodes: u64) {
        if let Some(clerk) = self.clerk {
            clerk.record(&mut boards, (moves, self.length == Length::Exactly), nodes, self.control);
        }
    }

    #[force_inline]
    fn is_refuted(&self, node: &Node<W>, left: u32) -> bool {
        u32::from(self.table.view().priority(&self.key(node, left))) >= left
    }
}

/// What the threads of one search tell each other.
pub(crate) struct Signals {
    /// Tasks after this one are called off.
    pub(crate) earliest_solved: AtomicUsize,
    /// No task is left to start.
    pub(crate) has_idle_thread: AtomicBool,
}

impl Signals {
    pub(crate) fn new() -> Signals {
        Signals { earliest_solved: AtomicUsize::new(usize::MAX), has_idle_thread: AtomicBool::new(false) }
    }
}

/// Why a search was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    Stopped,
    /// It is no longer needed, or has used up its nodes and should be shared among threads.
    CalledOff,
}

/// One thread's search.
pub(crate) struct Search<'a, W, C, const K: usize> {
    context: Context<'a, W, C, K>,
    signals: Option<&'a Signals>,
    tree: Tree<'a, W, C>,
    counter: NodeCounter<'a>,
    task: usize,
    node_budget: u64,
    stored: usize,
}

impl<'a, W: Word, C: Cpu, const K: usize> Search<'a, W, C, K> {
    pub(crate) fn alone(context: Context<'a, W, C, K>, stock: &'a mut Stock<W>, node_budget: u64) -> Self {
        Search {
            context,
            signals: None,
            tree: Tree { cpu: context.cpu, movegen: context.movegen, length: context.length, stock },
            counter: NodeCounter::new(context.control),
            task: 0,
            node_budget,
            stored: 0,
        }
    }

    pub(crate) fn in_team(context: Context<'a, W, C, K>, stock: &'a mut Stock<W>, signals: &'a Signals) -> Self {
        Search { signals: Some(signals), ..Search::alone(context, stock, u64::MAX) }
    }

    /// The first solution in `left` moves that starts with one of `wanted`. The other moves are an earlier task's
    /// concern, which may not have refuted them yet, so nothing that goes into the table leans on them.
    pub(crate) fn run(
        &mut self,
        task: usize,
        planes: &Planes<W>,
        wanted: Drags<W>,
        left: u32,
    ) -> Result<Option<Vec<Drag>>, Cut> {
        self.task = task;
        let skipped = self.plant(planes, wanted, left);
        if left >= TABLE_FROM && self.context.is_refuted(&self.tree.stock.nodes[0], left) {
            return Ok(None);
        }
        self.solve(0, 1, left, skipped)
    }

    /// The children by moves of `wanted` that may start the first solution.
    pub(crate) fn children(
        &mut self,
        planes: &Planes<W>,
        wanted: Drags<W>,
        left: u32,
    ) -> impl Iterator<Item = &Node<W>> {
        self.plant(planes, wanted, left);
        let batch = self.batch(0..self.tree.stock.queue.len(), 1, left, W::NONE);
        self.expand(&batch);
        let Stock { nodes, queue, .. } = &*self.tree.stock;
        queue.within(batch.parents.end..queue.len()).map(|child| &nodes[child])
    }

    /// Returns the blocks that have a move worth trying which is not `wanted`.
    fn plant(&mut self, planes: &Planes<W>, wanted: Drags<W>, left: u32) -> W {
        self.tree.plant(planes, self.context.hash(planes, left), left);
        let Stock { nodes, queue, .. } = self.tree.stock;
        let (all, drags) = (nodes[0].drags, nodes[0].drags.among(&wanted));
        nodes[0].drags = drags;
        queue.retain_from(0, |_| all.is_empty() || !drags.is_empty());
        (all.right ^ drags.right) | (all.left ^ drags.left) | (all.up ^ drags.up)
    }

    #[force_inline]
    pub(crate) fn is_cleared(&self, planes: &Planes<W>) -> bool {
        self.context.movegen.physics.is_cleared(planes)
    }

    /// The first solution through the queue's nodes from `start` on, which have `left` moves. Their children become the
    /// nodes from `free` on. For `skipped`, see [`Batch`].
    fn solve(&mut self, start: usize, free: usize, left: u32, skipped: W) -> Result<Option<Vec<Drag>>, Cut> {
        self.context.cpu.enter(inlined!(|| self.visit(start..self.tree.stock.queue.len(), free, left, skipped)))
    }

    #[force_inline]
    fn visit(
        &mut self,
        mut waiting: Range<usize>,
        free: usize,
        left: u32,
        skipped: W,
    ) -> Result<Option<Vec<Drag>>, Cut> {
        while !waiting.is_empty() {
            let batch = self.batch(waiting.clone(), free, left, skipped);
            if batch.parents.is_empty() {
                return Ok(self.tree.stock.queue.within(waiting).next().map(|cleared| self.line_to(cleared)));
            }
            let start = self.counter.nodes;
            if self.counter.tick_by(batch.parents.len() as u64) {
                self.poll()?;
            }
            let solution = if left == 1 {
                self.finish(&batch)
            } else {
                self.expand(&batch);
                self.solve(waiting.end, batch.children.end, left - 1, W::NONE)?
            };
            if solution.is_some() {
                return Ok(solution);
            }
            if left >= TABLE_FROM && !skipped.any() {
                self.store(&batch, left, self.counter.nodes - start);
            }
            self.tree.stock.queue.truncate(waiting.end);
            waiting.start = batch.parents.end;
        }
        Ok(None)
    }

    /// The first nodes of a stretch of the queue, up to one that is cleared.
    #[force_inline]
    fn batch(&self, waiting: Range<usize>, free: usize, left: u32, skipped: W) -> Batch<W> {
        let Stock { nodes, queue, .. } = &*self.tree.stock;
        let (mut parents, mut children) = (waiting.start..waiting.start, free..free);
        for node in queue.within(waiting) {
            let moves = nodes[node].drags.len();
            if moves == 0 || children.len() >= self.context.control.limits.threshold(BATCH_MOVES, 6) {
                break;
            }
            (parents.end, children.end) = (parents.end + 1, children.end + moves);
        }
        Batch { parents, children, left: left.saturating_sub(1), skipped }
    }

    /// Queues those children of a batch that may be on the way to the first solution.
    #[inline(never)]
    fn expand(&mut self, batch: &Batch<W>) {
        let (context, start, left) = (self.context, self.tree.stock.queue.len(), batch.left);
        self.tree.expand(batch);
        context.cpu.enter(inlined!(|| self.sift(start, left)));
        self.tree.open(start, left);
    }

    /// Drops the nodes from `start` on that are lost, that repeat an earlier one, or that the table refutes.
    #[force_inline]
    fn sift(&mut self, start: usize, left: u32) {
        let (context, Stock { nodes, queue, seen, .. }) = (self.context, &mut *self.tree.stock);
        let (nodes, table) = (&mut nodes[..], context.table.view());
        queue.retain_from(start, |child| nodes[child].state != State::Lost);
        queue.retain_from(
            start,
            inlined!(|child| {
                let node = &mut nodes[child];
                node.hash = context.hash(&node.planes, left);
                if left >= TABLE_FROM {
                    table.prefetch(context.cpu, node.hash);
                }
                seen.is_new(&node.planes, left, node.hash)
            }),
        );
        if left >= TABLE_FROM {
            queue.retain_from(
                start,
                inlined!(|child| u32::from(table.priority(&context.key(&nodes[child], left))) < left),
            );
        }
    }

    #[force_inline]
    fn store(&mut self, batch: &Batch<W>, left: u32, cost: u64) {
        let (context, Stock { nodes, queue, .. }) = (self.context, &*self.tree.stock);
        let table = context.table.view();
        for node in queue.within(batch.parents.clone()) {
            table.prefetch(context.cpu, nodes[node].hash);
        }
        for node in queue.within(batch.parents.clone()) {
            table.put(&context.key(&nodes[node], left), Entry { priority: left as u8, value: [] });
        }
        let boards = queue.within(batch.parents.clone()).map(|node| nodes[node].planes);
        context.record(boards, left, cost >> batch.parents.len().ilog2());
        self.stored += if left >= WORTH_ROOM { batch.parents.len() } else { 0 };
    }

    /// The first solution that takes one more move.
    #[force_inline]
    fn finish(&self, batch: &Batch<W>) -> Option<Vec<Drag>> {
        let Stock { nodes, queue, .. } = &*self.tree.stock;
        for node in queue.within(batch.parents.clone()) {
            let Node { planes, drags, .. } = &nodes[node];
            for drag in pruning::able_to_finish(*drags, planes) {
                if self.is_cleared(&self.context.movegen.physics.played(self.context.cpu, planes, drag)) {
                    return Some([self.line_to(node), vec![drag]].concat());
                }
            }
        }
        None
    }

    /// The moves from the root.
    #[cold]
    fn line_to(&self, node: usize) -> Vec<Drag> {
        let nodes = &self.tree.stock.nodes;
        let path = std::iter::successors(Some(node), |&node| Some(nodes[node].parent as usize));
        let mut line: Vec<Drag> = path.take_while(|&node| node != 0).map(|node| nodes[node].drag).collect();
        line.reverse();
        line
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Cut> {
        self.context.table.grow_if_full(std::mem::take(&mut self.stored), self.counter.control);
        self.tree.stock.seen.widen_to(self.context.table.buckets() / (4 * self.context.control.limits.threads));
        self.counter.check().map_err(|Stopped| Cut::Stopped)?;
        if self.signals.is_some_and(|signals| signals.has_idle_thread.load(Relaxed)) {
            let grace = self.context.control.limits.threshold(GRACE_NODES, 150);
            self.node_budget = self.node_budget.min(self.counter.nodes + grace);
        }
        let is_too_late = self.signals.is_some_and(|signals| signals.earliest_solved.load(Relaxed) < self.task);
        if is_too_late || self.counter.nodes > self.node_budget { Err(Cut::CalledOff) } else { Ok(()) }
    }
}
