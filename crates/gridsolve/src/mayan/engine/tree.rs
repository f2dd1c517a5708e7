//! Makes the nodes of the search: boards' children, less those that the bound or a pruning rule strikes out.
//!
//! Each step is one short loop over a batch of nodes, so that their waits for memory overlap.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::pruning::{self, Asleep, Commuting};
use super::queue::Queue;
use super::seen::Seen;
use crate::cpu::Cpu;
use crate::mayan::Direction;
use crate::mayan::bits::{Drag, Drags, Movegen, Planes, Word, quiet_swaps};
use crate::mayan::bound::{Assessment, Bound};

/// What "in this many moves" means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    Exactly,
    AtMost,
    /// At most, for a board that is known to have no shorter solution.
    Least,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    AtRest,
    /// Its move is not known to be quiet, and has yet to be played out.
    Eventful,
    /// A clear has taken it past the bound.
    Lost,
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Node<W> {
    pub(crate) planes: Planes<W>,
    assessment: Assessment,
    /// Once it is open: the moves worth trying. It has some, unless it is cleared.
    pub(crate) drags: Drags<W>,
    asleep: Asleep<W>,
    /// Once it is open: the pairs that the bound is known to rule out.
    too_dear: W,
    /// Once it is sifted: that of its key in the table.
    pub(crate) hash: u64,
    pub(crate) parent: u32,
    /// The move that led here.
    pub(crate) drag: Drag,
    pub(crate) state: State,
}

impl<W: Word> Node<W> {
    const BLANK: Node<W> = Node {
        planes: Planes::EMPTY,
        assessment: Assessment::EMPTY,
        drags: Drags::NONE,
        asleep: Asleep(W::NONE),
        too_dear: W::NONE,
        hash: 0,
        parent: 0,
        drag: Drag { cell: 0, direction: Direction::Up },
        state: State::AtRest,
    };
}

/// The memory of one thread's tree, which one search after another reuses. No two share a cache line.
#[repr(align(128))]
pub(crate) struct Stock<W> {
    pub(crate) bound: Bound,
    /// The root, and the children of each batch on the path.
    pub(crate) nodes: Vec<Node<W>>,
    /// Those of the nodes that are still to be searched.
    pub(crate) queue: Queue,
    /// How many of the nodes were assessed before the bound last started again.
    stale: usize,
    pub(crate) seen: Seen<W>,
    commuting: Box<Commuting<W>>,
}

impl<W: Word> Stock<W> {
    pub(crate) fn new(bound: Bound) -> Stock<W> {
        let (seen, commuting) = (Seen::new(), Box::new(Commuting::new()));
        Stock { bound, nodes: vec![Node::BLANK], queue: Queue::default(), stale: 0, seen, commuting }
    }
}

/// Nodes that are searched together.
pub(crate) struct Batch<W> {
    /// A stretch of the queue.
    pub(crate) parents: Range<usize>,
    /// Where their children go among the nodes, at most.
    pub(crate) children: Range<usize>,
    /// The moves that the children have left.
    pub(crate) left: u32,
    /// The blocks that have a move which the parents leave out, though it may not be refuted.
    pub(crate) skipped: W,
}

pub(crate) struct Tree<'a, W, C> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    pub(crate) length: Length,
    pub(crate) stock: &'a mut Stock<W>,
}

impl<W: Word, C: Cpu> Tree<'_, W, C> {
    /// Starts again from a board with `left` moves. It is node 0, and is queued unless it is lost already.
    pub(crate) fn plant(&mut self, planes: &Planes<W>, hash: u64, left: u32) {
        let Stock { bound, nodes, queue, stale, seen, .. } = self.stock;
        seen.forget();
        bound.make_room();
        *stale = 0;
        let assessment = bound.assess(self.cpu, &self.movegen.physics.coloured(planes));
        nodes[0] = Node { planes: *planes, assessment, hash, ..Node::BLANK };
        queue.truncate(0);
        queue.extend(0..usize::from(assessment.total.allows(left)));
        self.open(0, left);
    }

    /// Queues the children of a batch, in order.
    #[force_inline]
    pub(crate) fn expand(&mut self, batch: &Batch<W>) {
        let (start, children) = (self.stock.queue.len(), self.cpu.enter(inlined!(|| self.make_children(batch))));
        let Stock { nodes, queue, .. } = self.stock;
        queue.extend(children.clone());
        queue.retain_from(start, |child| nodes[child].state == State::Eventful);
        self.cpu.enter(inlined!(|| self.play_out(start, batch.left)));
        self.stock.queue.truncate(start);
        self.stock.queue.extend(children);
    }

    /// Makes every child as if its move were quiet, as most are.
    #[force_inline]
    fn make_children(&mut self, batch: &Batch<W>) -> Range<usize> {
        let (cpu, physics, Stock { bound, nodes, queue, stale, commuting, .. }) =
            (self.cpu, self.movegen.physics, &mut *self.stock);
        if nodes.len() < batch.children.end {
            nodes.resize(batch.children.end, Node::BLANK);
        }
        *stale = if bound.make_room() { batch.children.start } else { batch.children.start.min(*stale) };
        let ((earlier, children), mut made) = (nodes.split_at_mut(batch.children.start), 0);
        for at in queue.within(batch.parents.clone()) {
            let parent = &mut earlier[at];
            if at < *stale {
                parent.assessment = bound.assess(cpu, &physics.coloured(&parent.planes));
            }
            let (planes, mut drags, filled) = (&parent.planes, parent.drags, parent.planes.filled());
            if !physics.clears_before_falling {
                drags = pruning::without_repeated_drops(drags, planes);
            }
            let (quiet, mut refuted_drops) = (quiet_swaps(planes), W::NONE);
            while let Some(drag) = drags.next() {
                let (child, pair) = (&mut children[made], drag.pair::<W>());
                let (colours, refuted_swaps) = (planes.pair_at(cpu, pair), quiet & !batch.skipped & !drags.right);
                (child.assessment, child.parent, child.drag) = (parent.assessment, at as u32, drag);
                let is_quiet = if drag.direction == Direction::Up || colours[0] == colours[1] {
                    let (cell, target) = (drag.cell, drag.target::<W>());
                    child.planes = planes.swapped(cell, target);
                    child.asleep = pruning::commuting_with_swap(cell, target, refuted_swaps, refuted_drops);
                    false
                } else if (filled & filled >> W::ROWS).has(pair) {
                    bound.exchange::<W>(cpu, &parent.assessment, &mut child.assessment, colours, pair);
                    child.planes = planes.exchanged(W::cell(pair), W::ROWS);
                    child.asleep = commuting.with_sideways_swap(pair, refuted_swaps, refuted_drops);
                    if self.length == Length::Least {
                        child.asleep = pruning::without_swapping_back(child.asleep, drag);
                    }
                    quiet.has(pair)
                } else {
                    bound.exchange::<W>(cpu, &parent.assessment, &mut child.assessment, colours, pair);
                    child.planes = planes.dropped(drag.cell, drag.target::<W>(), filled);
                    child.asleep = commuting.with_drop(drag, refuted_swaps, refuted_drops);
                    let is_quiet = !physics.runs(&child.planes).any() & !physics.clears_before_falling;
                    refuted_drops |= select_unpredictable(is_quiet, W::cell(pair), W::NONE);
                    is_quiet
                };
                child.state = if is_quiet { State::AtRest } else { State::Eventful };
                made += 1;
            }
        }
        batch.children.start..batch.children.start + made
    }

    /// Plays out the moves of the queue's nodes from `start` on, as far as the bound allows `left` moves.
    #[force_inline]
    fn play_out(&mut self, start: usize, left: u32) {
        let (cpu, physics, Stock { bound, nodes, queue, .. }) = (self.cpu, self.movegen.physics, &mut *self.stock);
        for at in queue.within(start..queue.len()) {
            let Node { parent, drag, planes, .. } = nodes[at];
            let (mut planes, mut runs) = if physics.clears_before_falling {
                physics.begin(&nodes[parent as usize].planes, drag)
            } else {
                (planes, physics.runs(&planes))
            };
            let child = &mut nodes[at];
            if runs.any() || physics.clears_before_falling {
                child.asleep = Asleep(W::NONE);
            }
            while runs.any() && bound.recount(cpu, &mut child.assessment, &planes, runs, left) {
                planes = planes.collapsed(cpu, planes.filled() & !runs);
                runs = physics.runs(&planes);
            }
            if runs.any() {
                child.state = State::Lost;
            } else {
                (child.planes, child.state) = (planes, State::AtRest);
            }
        }
    }

    /// Finds the moves worth trying for the queue's nodes from `start` on, and keeps those that have any or are solved.
    #[inline(never)]
    pub(crate) fn open(&mut self, start: usize, left: u32) {
        let (cpu, movegen, length, Stock { bound, nodes, queue, .. }) =
            (self.cpu, self.movegen, self.length, &mut *self.stock);
        cpu.enter(inlined!(|| {
            let nodes = &mut nodes[..];
            queue.retain_from(
                start,
                inlined!(|at| {
                    let parent = &nodes[nodes[at].parent as usize];
                    let changed = parent.planes.differences(&nodes[at].planes);
                    let too_dear = pruning::still_too_dear(parent.too_dear, changed);
                    let node = &mut nodes[at];
                    let is_cleared = movegen.physics.is_cleared(&node.planes);
                    if is_cleared || left == 0 {
                        node.drags = Drags::NONE;
                        return is_cleared && (left == 0 || length != Length::Exactly);
                    }
                    node.too_dear = too_dear;
                    Self::choose_moves(cpu, movegen, length, bound, node, left);
                    !node.drags.is_empty()
                }),
            );
        }));
    }

    #[force_inline]
    fn choose_moves(cpu: C, movegen: Movegen<W>, length: Length, bound: &Bound, node: &mut Node<W>, left: u32) {
        let Node { planes, assessment, asleep, too_dear, .. } = node;
        let doubtful = movegen.pairs(planes) & !*too_dear & !asleep.0;
        let allowed = bound.allowing(cpu, assessment, planes, doubtful, left - 1);
        *too_dear |= doubtful ^ allowed;
        let mut drags = Drags::sideways(allowed, planes.filled());
        // The other moves keep every block in its column.
        if (movegen.allows_up() || length != Length::Least) && assessment.total.allows(left - 1) {
            drags.up = movegen.upward(planes);
            if length != Length::Least && left > 1 {
                drags = pruning::with_one_idle_swap(drags, movegen.idle(planes));
            }
        }
        node.drags = drags;
    }
}
