//! One thread's depth-first search for the first solution of a given depth.
//!
//! It is the usual search of an IDA* iteration, except that it steps down with a *batch* of nodes where a textbook
//! takes one. The children of a batch form the next *layer*, which is cut into batches in its turn. Each step is then a
//! short loop over many nodes, whose waits for memory overlap.
//!
//! ```text
//! depth 3   [ root ]                            [ ] is a batch. Its children are the layer below it.
//! depth 2   [ a b c ] d e f ...                 d, e and f wait until a, b and c are all refuted.
//! depth 1   [ a1 a2 b1 ] b2 c1 c2 ...
//! ```
//!
//! # Invariants
//!
//! 1. **Order.** A layer is in the order of the lines that lead to its nodes, and its batches are searched in that
//!    order. So the first solution that is met is the first of all.
//! 2. **A batch is stored whole, or not at all.** The sleep sets and the duplicate cache leave a child out because an
//!    earlier line reaches the same board. That line may run through another node of the same batch, which is not yet
//!    refuted. So no node counts as refuted before all of its batch does, and an interrupted batch stores nothing.
//! 3. **No entry relies on another [`Task`].** A task's root may skip moves that an earlier task covers, and that task
//!    may still be running. So such a root is never stored, and its skipped moves never enter a sleep set.
//! 4. **No iteration is skipped** under [`DepthMode::Shortest`], whose comment says why. That is the caller's duty.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::context::Context;
use super::expander::Expander;
use super::node::{Batch, DepthMode, Node, NodeState, ROOT, ThreadData};
use super::pruning;
use crate::control::NodeCounter;
use crate::cpu::Cpu;
use crate::mayan::bits::{MoveSet, Movegen, PackedMove, Planes, Word};
use crate::mayan::engine::interrupt::Interrupt;
use crate::transposition::Entry;

/// A batch takes in nodes until they have this many moves.
const BATCH_MOVES: usize = 128;
/// Below this depth, searching a node is quicker than probing the table.
const MIN_TABLE_DEPTH: u32 = 2;
/// Only entries of this depth or more make the table grow. Shallower ones are mostly wanted soon or never.
const MIN_GROWTH_DEPTH: u32 = 4;
/// The duplicate caches of all threads together have a slot for this many buckets of the table.
const BUCKETS_PER_DUPLICATE_SLOT: usize = 4;
/// A task may run on for this many nodes once a thread is idle. One that is too small to split must finish within
/// them, or it could be cancelled for ever.
const GRACE_NODES: u64 = 1000;

/// A solution, `None` if there is none, or why the search did not find out.
pub(super) type SearchResult = Result<Option<Vec<PackedMove>>, Interrupt>;

/// The part of an iteration whose lines start with `prefix`, and go on with one of `moves`.
#[derive(Clone)]
pub(super) struct Task<W> {
    pub(super) prefix: Vec<PackedMove>,
    /// The board after the prefix, which is the task's root.
    pub(super) planes: Planes<W>,
    /// The root's moves, less those that an earlier task covers in another order.
    moves: MoveSet<W>,
    pub(super) depth: u32,
}

impl<W: Word> Task<W> {
    /// The task of a whole iteration.
    pub(super) fn whole(movegen: &Movegen<W>, planes: Planes<W>, depth: u32) -> Task<W> {
        Task { prefix: Vec::new(), planes, moves: movegen.all(&planes), depth }
    }
}

/// What the threads that share a list of tasks tell each other.
pub(super) struct Signals {
    /// The number of the earliest task that has a solution so far. Later tasks are cancelled.
    pub(super) earliest_solved: AtomicUsize,
    /// Set once a thread has no task to take. A task that then runs on for long is cancelled, to be split.
    pub(super) has_idle_thread: AtomicBool,
}

pub(super) struct Search<'a, W, C, const K: usize> {
    pub(super) context: Context<'a, W, C, K>,
    pub(super) expander: Expander<'a, W, C>,
    pub(super) counter: NodeCounter<'a>,
    /// `None` for a search that shares no tasks with other threads.
    pub(super) signals: Option<&'a Signals>,
    /// The number of the current task in the shared list.
    pub(super) task_number: usize,
    /// The search is cancelled once it has visited more nodes than this.
    pub(super) node_budget: u64,
    /// The entries of `MIN_GROWTH_DEPTH` or more that were stored since the last poll.
    pub(super) new_entries: usize,
}

impl<'a, W: Word, C: Cpu, const K: usize> Search<'a, W, C, K> {
    pub(super) fn new(context: Context<'a, W, C, K>, data: &'a mut ThreadData<W>) -> Self {
        Search {
            context,
            expander: Expander { cpu: context.cpu, movegen: context.movegen, mode: context.mode, data },
            counter: NodeCounter::new(context.control),
            signals: None,
            task_number: 0,
            node_budget: u64::MAX,
            new_entries: 0,
        }
    }

    /// Finds the task's first solution, prefix included.
    ///
    /// `None` proves that the task does not hold the first solution of its iteration. Whatever the result, each entry
    /// that this adds to the table is a true refutation, whatever becomes of other tasks.
    pub(super) fn run(&mut self, task: &Task<W>) -> SearchResult {
        let skipped = self.set_root(task);
        let key = self.context.key(&self.expander.data.nodes[ROOT], task.depth);
        if task.depth >= MIN_TABLE_DEPTH && u32::from(self.context.table.view().priority(&key)) >= task.depth {
            return Ok(None);
        }
        let Some(line) = self.search_layer(0, ROOT + 1, task.depth, skipped)? else { return Ok(None) };
        debug_assert!(
            self.context.mode == DepthMode::AtMost || line.len() == task.depth as usize,
            "invariant 4: the root had a shorter solution"
        );
        Ok(Some([&task.prefix[..], &line].concat()))
    }

    /// The tasks, one move longer and in order, that together do the work of `task`.
    pub(super) fn split(&mut self, task: &Task<W>) -> Vec<Task<W>> {
        self.set_root(task);
        let root_layer = 0..self.expander.data.frontier.len();
        // Nothing is stored here, so skipped moves may enter sleep sets. A subtask treats its sleep set as skipped.
        let batch = self.next_batch(root_layer, ROOT + 1, task.depth, W::NONE);
        self.expand(&batch);
        let ThreadData { nodes, frontier, .. } = &*self.expander.data;
        let subtask = |child: usize| {
            let Node { played, planes, moves, .. } = nodes[child];
            Task { prefix: [&task.prefix[..], &[played]].concat(), planes, moves, depth: batch.child_depth }
        };
        frontier.at(batch.parents.end..frontier.len()).map(subtask).collect()
    }

    /// Makes the task's root the only layer, and returns the blocks that have a move which the task skips.
    fn set_root(&mut self, task: &Task<W>) -> W {
        self.expander.set_root(&task.planes, self.context.hash(&task.planes, task.depth), task.depth);
        let ThreadData { nodes, frontier, .. } = self.expander.data;
        let all = nodes[ROOT].moves;
        let own = all.intersection(&task.moves);
        nodes[ROOT].moves = own;
        // A node with no moves would pass for a cleared board.
        if own.is_empty() && !all.is_empty() {
            frontier.truncate(0);
        }
        all.difference(&own).blocks()
    }

    /// Searches the top layer of the frontier, which begins at position `start` and whose nodes have `depth`. If it
    /// holds no solution, it is taken off the frontier. The nodes from index `free` on are unused.
    pub(super) fn search_layer(&mut self, start: usize, free: usize, depth: u32, skipped: W) -> SearchResult {
        self.context.cpu.enter(inlined!(|| self.search_batches(start, free, depth, skipped)))
    }
}

#[force_inline]
impl<W: Word, C: Cpu, const K: usize> Search<'_, W, C, K> {
    /// The body of `search_layer`, compiled for the CPU path.
    fn search_batches(&mut self, start: usize, free: usize, depth: u32, skipped: W) -> SearchResult {
        let mut waiting = start..self.expander.data.frontier.len();
        while !waiting.is_empty() {
            // Step 1. Take the next batch.
            let batch = self.next_batch(waiting.clone(), free, depth, skipped);

            // Step 2. Goal test. A batch is empty only if a cleared board comes next, and all before that is refuted.
            if batch.parents.is_empty() {
                return Ok(self.expander.data.frontier.at(waiting).next().map(|cleared| self.line_to(cleared)));
            }

            // Step 3. Count the nodes, and now and then poll for an interrupt.
            let nodes_before = self.counter.nodes;
            if self.counter.tick_by(batch.parents.len() as u64) {
                self.poll()?;
            }

            // Step 4. Expand the batch, and search its children. The last move needs no nodes.
            let solution = if depth == 1 {
                self.find_last_move(&batch)
            } else {
                self.expand(&batch);
                self.search_layer(waiting.end, batch.children.end, depth - 1, W::NONE)?
            };
            if solution.is_some() {
                return Ok(solution);
            }

            // Step 5. The whole batch is refuted: store it in the transposition table.
            debug_assert_eq!(self.expander.data.frontier.len(), waiting.end, "invariant 2: a child is still waiting");
            if depth >= MIN_TABLE_DEPTH && !skipped.any() {
                self.store(&batch, depth, self.counter.nodes - nodes_before);
            }
            waiting.start = batch.parents.end;
        }
        self.expander.data.frontier.truncate(start);
        Ok(None)
    }

    /// The first nodes of `waiting`, until they have enough moves or a cleared board comes next.
    fn next_batch(&self, waiting: Range<usize>, free: usize, depth: u32, skipped: W) -> Batch<W> {
        let ThreadData { nodes, frontier, .. } = &*self.expander.data;
        let mut parents = waiting.start..waiting.start;
        let mut children = free..free;
        for node in frontier.at(waiting) {
            let moves = nodes[node].moves.len();
            if moves == 0 || children.len() >= self.context.control.limits.threshold(BATCH_MOVES, 6) {
                break;
            }
            parents.end += 1;
            children.end += moves;
        }
        Batch { parents, children, child_depth: depth.saturating_sub(1), skipped }
    }

    /// Pushes a new layer: those children of a batch that may be on the way to the first solution.
    #[inline(never)]
    pub(super) fn expand(&mut self, batch: &Batch<W>) {
        let start = self.expander.data.frontier.len();
        let depth = batch.child_depth;
        // Step 4a. Make each move, with its cascade, and give the child its heuristic state and its sleep set.
        self.expander.push_children(batch);
        // Step 4b. Drop the children that are past the bound, duplicates, or refuted by the transposition table.
        self.context.cpu.enter(inlined!(|| self.filter(start, depth)));
        // Step 4c. Generate the survivors' moves, less those in their sleep sets or that the bound rules out.
        self.expander.generate_moves(start, depth);
    }

    fn filter(&mut self, start: usize, depth: u32) {
        let context = self.context;
        let ThreadData { nodes, frontier, duplicates, .. } = &mut *self.expander.data;
        let nodes = &mut nodes[..];
        let table = context.table.view();
        frontier.retain_from(start, |child| nodes[child].state != NodeState::Pruned);
        // The table's buckets are fetched in one pass and read in the next.
        frontier.retain_from(
            start,
            inlined!(|child| {
                let node = &mut nodes[child];
                node.hash = context.hash(&node.planes, depth);
                if depth >= MIN_TABLE_DEPTH {
                    table.prefetch(context.cpu, node.hash);
                }
                duplicates.insert(&node.planes, depth, node.hash)
            }),
        );
        if depth >= MIN_TABLE_DEPTH {
            frontier.retain_from(
                start,
                inlined!(|child| u32::from(table.priority(&context.key(&nodes[child], depth))) < depth),
            );
        }
    }

    /// The first solution through a batch of depth 1.
    fn find_last_move(&self, batch: &Batch<W>) -> Option<Vec<PackedMove>> {
        let ThreadData { nodes, frontier, .. } = &*self.expander.data;
        let physics = self.context.movegen.physics;
        for node in frontier.at(batch.parents.clone()) {
            let Node { planes, moves, .. } = &nodes[node];
            for last in pruning::able_to_finish(*moves, planes) {
                if physics.is_cleared(&physics.played(self.context.cpu, planes, last)) {
                    let mut line = self.line_to(node);
                    line.push(last);
                    return Some(line);
                }
            }
        }
        None
    }

    /// Stores a batch that took `cost` nodes to refute.
    fn store(&mut self, batch: &Batch<W>, depth: u32, cost: u64) {
        debug_assert!(!batch.skipped.any(), "invariant 3: the batch has not tried all of its moves");
        let context = self.context;
        let ThreadData { nodes, frontier, .. } = &*self.expander.data;
        let table = context.table.view();
        for node in frontier.at(batch.parents.clone()) {
            table.prefetch(context.cpu, nodes[node].hash);
        }
        for node in frontier.at(batch.parents.clone()) {
            table.put(&context.key(&nodes[node], depth), Entry { priority: depth as u8, value: [] });
        }
        let boards = frontier.at(batch.parents.clone()).map(|node| nodes[node].planes);
        // A shift is near enough to a division.
        let cost_of_each = cost >> batch.parents.len().ilog2();
        context.report(boards, depth, cost_of_each);
        self.new_entries += if depth >= MIN_GROWTH_DEPTH { batch.parents.len() } else { 0 };
    }
}

impl<W: Word, C: Cpu, const K: usize> Search<'_, W, C, K> {
    /// The moves from the root to a node.
    #[cold]
    fn line_to(&self, mut node: usize) -> Vec<PackedMove> {
        let nodes = &self.expander.data.nodes;
        let mut line = Vec::new();
        while node != ROOT {
            line.push(nodes[node].played);
            node = nodes[node].parent as usize;
        }
        line.reverse();
        line
    }

    /// Lets the table and the duplicate cache grow, and fails if the search is to stop, to yield or to be cancelled.
    #[cold]
    pub(super) fn poll(&mut self) -> Result<(), Interrupt> {
        let Context { table, control, yield_point, .. } = self.context;
        table.grow_if_full(std::mem::take(&mut self.new_entries), control);
        self.expander.data.duplicates.grow_to(table.buckets() / (BUCKETS_PER_DUPLICATE_SLOT * control.limits.threads));
        self.counter.check()?;
        if yield_point.is_reached(control) {
            return Err(Interrupt::Yielded);
        }
        if let Some(signals) = self.signals {
            if signals.earliest_solved.load(Relaxed) < self.task_number {
                return Err(Interrupt::Cancelled);
            }
            if signals.has_idle_thread.load(Relaxed) {
                let grace = control.limits.threshold(GRACE_NODES, 150);
                self.node_budget = self.node_budget.min(self.counter.nodes + grace);
            }
        }
        if self.counter.nodes > self.node_budget { Err(Interrupt::Cancelled) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use crate::control::SearchControl;
    use crate::cpu::Portable;
    use crate::mayan::bound::Bound;
    use crate::mayan::engine::interrupt::YieldPoint;
    use crate::mayan::engine::tests::{naive, small_boards};
    use crate::mayan::{Goal, Question};
    use crate::transposition::TableMemory;

    /// Invariants 2 and 3. Tasks run last to first, so that what each relies on is never refuted in time, and some are
    /// cancelled midway. A whole search then trusts the table that they leave.
    #[test]
    fn tasks_in_any_order_store_nothing_false() {
        const DEPTH: u32 = 5;
        let limits = Limits::default().with_low_thresholds();
        let control = SearchControl::start(&limits);
        let mut memory = TableMemory::default();
        let mut skipping_tasks = 0;
        for (board, rules) in small_boards(5, 40) {
            let movegen = Movegen::<u64>::new(board.width(), rules, true, false);
            let context = Context::<_, _, 4> {
                cpu: Portable,
                movegen,
                table: &memory.table(1 << 20),
                control: &control,
                mode: DepthMode::AtMost,
                yield_point: &YieldPoint::NEVER,
                claims: None,
            };
            let mut data = ThreadData::new(Bound::new(board.width(), &limits));
            let mut search = Search::new(context, &mut data);
            let whole = Task::whole(&movegen, board.planes.repacked(), DEPTH);
            let tasks = search.split(&whole);
            for (number, task) in tasks.iter().enumerate().rev() {
                skipping_tasks += usize::from(search.set_root(task).any());
                search.node_budget = if number % 3 == 0 { search.counter.nodes + 8 } else { u64::MAX };
                assert!(matches!(search.run(task), Ok(_) | Err(Interrupt::Cancelled)));
            }
            search.node_budget = u64::MAX;
            let solutions = naive::solutions(&board.columns(), Question::new(rules, Goal::Any(None)), DEPTH);
            for task in tasks {
                let first = task.prefix[0].to_move::<u64>();
                let unskipped = Task { moves: movegen.all(&task.planes), ..task };
                let found = search.run(&unskipped).unwrap();
                let found = found.map(|line| line.into_iter().map(PackedMove::to_move::<u64>).collect());
                assert_eq!(found.as_ref(), solutions.iter().find(|line| line[0] == first), "{board:?}");
            }
        }
        assert!(skipping_tasks > 100, "{skipping_tasks}");
    }
}
