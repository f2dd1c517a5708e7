//! The depth-first search for the first solution of a given length.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::Direction;
use super::bits::{Drag, Planes, Word};
use super::bound::{Bound, Survey};
use super::movegen::{Drags, Movegen, quiet_swaps};
use super::pruning::{Asleep, commuting, within_means, without_repeated_drops};
use crate::cpu::Cpu;
use crate::table::{Entry, Key, Table};
use crate::watch::{Halted, Meter, Watch};

/// With fewer moves left than this, searching is quicker than asking the table.
const TABLE_FROM: u32 = 3;
/// How long a task may keep another thread waiting. It is more than any task needs that is too small to split.
const GRACE_NODES: u64 = 1000;

/// What "in this many moves" means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    Exactly,
    AtMost,
    /// At most, for a board that is known to have no shorter solution.
    Least,
}

/// What the threads of one search have in common. The table holds only refutations.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, W, C, const K: usize> {
    pub(super) cpu: C,
    pub(super) movegen: Movegen<W>,
    pub(super) table: &'a Table<'a, K, 0>,
    pub(super) watch: &'a Watch<'a>,
    pub(super) length: Length,
    /// Tasks after this one are called off.
    pub(super) earliest_solved: &'a AtomicUsize,
    /// No task is left to start.
    pub(super) has_idle_thread: &'a AtomicBool,
}

/// A board that the bound allows. Unless it is empty, it has moves worth trying.
#[derive(Clone, Copy)]
struct Node<W> {
    planes: Planes<W>,
    survey: Survey<W>,
    drags: Drags<W>,
}

/// One thread's search.
pub(super) struct Search<'a, W, C, const K: usize> {
    shared: Shared<'a, W, C, K>,
    bound: &'a mut Bound<W>,
    meter: Meter<'a>,
    /// The children that wait their turn, of every node on the path.
    pending: Vec<(Drag, Node<W>)>,
    /// The solution, last move first.
    line: Vec<Drag>,
    task: usize,
    node_budget: u64,
    stored: usize,
}

impl<'a, W: Word, C: Cpu, const K: usize> Search<'a, W, C, K> {
    pub(super) fn new(shared: Shared<'a, W, C, K>, bound: &'a mut Bound<W>, node_budget: u64) -> Self {
        Search {
            shared,
            bound,
            meter: Meter::new(shared.watch),
            pending: Vec::new(),
            line: Vec::new(),
            task: 0,
            node_budget,
            stored: 0,
        }
    }

    /// The first solution in `left` moves that starts with one of `wanted`. The other moves are an earlier task's
    /// concern, which may not have refuted them yet, so nothing that goes into the table leans on them.
    pub(super) fn run(
        &mut self,
        task: usize,
        planes: &Planes<W>,
        wanted: Drags<W>,
        left: u32,
    ) -> Result<Option<Vec<Drag>>, Halted> {
        self.task = task;
        self.pending.clear();
        let Some(root) = self.root(planes, left).filter(|_| !self.is_refuted(planes, left)) else { return Ok(None) };
        let drags = root.drags.among(&wanted);
        let skipped = (root.drags.right ^ drags.right) | (root.drags.left ^ drags.left) | (root.drags.up ^ drags.up);
        let solved = self.solves(Node { drags, ..root }, left, skipped)?;
        Ok(solved.then(|| self.line.drain(..).rev().collect()))
    }

    /// The moves of `wanted` that may start the first solution, each with its board and the moves worth trying there.
    pub(super) fn children(
        &mut self,
        planes: &Planes<W>,
        wanted: Drags<W>,
        left: u32,
    ) -> Vec<(Drag, Planes<W>, Drags<W>)> {
        self.pending.clear();
        if let Some(mut root) = self.root(planes, left) {
            root.drags = root.drags.among(&wanted);
            self.queue_children(&mut root, left - 1, W::NONE);
        }
        self.pending.iter().map(|(drag, child)| (*drag, child.planes, child.drags)).collect()
    }

    fn root(&mut self, planes: &Planes<W>, left: u32) -> Option<Node<W>> {
        let mut survey = self.bound.survey(self.shared.cpu, planes);
        if !survey.allows(left) {
            return None;
        }
        self.bound.add_slopes(self.shared.cpu, &mut survey, planes);
        self.opened(*planes, survey, left, Asleep(W::NONE))
    }

    /// The node for a board whose survey allows `left` moves, unless it is lost already.
    #[inline(always)]
    fn opened(&self, planes: Planes<W>, survey: Survey<W>, left: u32, asleep: Asleep<W>) -> Option<Node<W>> {
        let drags = self.worth_trying(&planes, &survey, left, asleep);
        let is_open = if planes.filled().any() {
            left > 0 && !drags.is_empty()
        } else {
            left == 0 || self.shared.length != Length::Exactly
        };
        is_open.then_some(Node { planes, survey, drags })
    }

    /// Whether the board can be emptied in `left` moves. If so, `line` gains the first solution. `skipped` holds the
    /// blocks that have a move which the node leaves out, though it may not be refuted.
    fn solves(&mut self, node: Node<W>, left: u32, skipped: W) -> Result<bool, Halted> {
        self.shared.cpu.enter(
            #[inline(always)]
            || self.visit(node, left, skipped),
        )
    }

    #[inline(always)]
    fn visit(&mut self, mut node: Node<W>, left: u32, skipped: W) -> Result<bool, Halted> {
        if !node.planes.filled().any() {
            return Ok(true);
        }
        if self.meter.tick() {
            self.poll()?;
        }
        if left == 1 {
            return Ok(self.clears_at_once(&node));
        }
        let first = self.pending.len();
        self.queue_children(&mut node, left - 1, skipped);
        for index in first..self.pending.len() {
            if self.is_refuted(&self.pending[index].1.planes, left - 1) {
                continue;
            }
            if self.solves(self.pending[index].1, left - 1, W::NONE)? {
                self.line.push(self.pending[index].0);
                return Ok(true);
            }
        }
        self.pending.truncate(first);
        if left >= TABLE_FROM && !skipped.any() {
            self.shared.table.put(&self.key(&node.planes, left), Entry { rank: left as u8, value: [] });
            self.stored += 1;
        }
        Ok(false)
    }

    #[inline(always)]
    fn clears_at_once(&mut self, Node { planes, drags, .. }: &Node<W>) -> bool {
        for drag in (Drags { right: drags.right & !quiet_swaps(planes), ..*drags }) {
            if !planes.played(self.shared.cpu, drag).filled().any() {
                self.line.push(drag);
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn is_refuted(&self, planes: &Planes<W>, left: u32) -> bool {
        left >= TABLE_FROM
            && self.shared.table.get(&self.key(planes, left)).is_some_and(|entry| u32::from(entry.rank) >= left)
    }

    /// Failing in exactly `left` moves says nothing about other counts, so there the count is part of the key.
    #[inline(always)]
    fn key(&self, planes: &Planes<W>, left: u32) -> Key<K> {
        Key::new(planes.key(), if self.shared.length == Length::Exactly { 1 + left as u16 } else { 1 })
    }

    #[inline(always)]
    fn worth_trying(&self, planes: &Planes<W>, survey: &Survey<W>, left: u32, asleep: Asleep<W>) -> Drags<W> {
        let spare = 2 * left - u32::from(survey.total[0]);
        let mut drags = within_means(self.shared.movegen.changing(planes), &survey.slopes, spare);
        drags = without_repeated_drops(drags, planes);
        drags.right &= !asleep.0;
        drags.left &= !(asleep.0 << W::ROWS);
        // All swaps of equal colours leave the same board, and none is part of a shortest solution.
        if self.shared.length != Length::Least && left > 1 && survey.allows(left - 1) {
            match self.shared.movegen.idle(planes).next() {
                Some(Drag { cell, direction: Direction::Up }) => drags.up |= W::cell(cell),
                Some(Drag { cell, .. }) => drags.right |= W::cell(cell),
                None => {}
            }
        }
        drags
    }

    /// Queues the children that may be solvable in `left` moves. The table's memory is fetched meanwhile.
    #[inline(always)]
    fn queue_children(&mut self, Node { planes, survey, drags }: &mut Node<W>, left: u32, skipped: W) {
        let (cpu, mut drags) = (self.shared.cpu, *drags);
        let (filled, quiet, mut refuted_drops) = (planes.filled(), quiet_swaps(planes) & !skipped, W::NONE);
        while let Some(drag) = drags.next() {
            let Some(shift) = self.bound.shift(cpu, survey, planes, drag, left) else { continue };
            let (mut child_survey, mut asleep) = (*survey, Asleep(W::NONE));
            let (child, cleared) = child_survey.play(cpu, planes, drag);
            if cleared == 0 {
                let target = drag.target::<W>();
                let pair = W::cell(drag.cell.min(target));
                asleep = commuting(drag, filled, quiet & !drags.right, refuted_drops);
                if !filled.has(target) {
                    refuted_drops |= pair;
                } else if self.shared.length == Length::Least && drag.direction == Direction::Right {
                    // Swapping back would solve this board two moves sooner than is possible.
                    asleep.0 |= pair;
                }
            }
            if !self.bound.follow(cpu, &mut child_survey, &shift, &child, cleared, left) {
                continue;
            }
            let Some(child) = self.opened(child, child_survey, left, asleep) else { continue };
            if left >= TABLE_FROM {
                self.shared.table.prefetch(cpu, &self.key(&child.planes, left));
            }
            self.pending.push((drag, child));
        }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halted> {
        self.shared.table.make_room(std::mem::take(&mut self.stored), self.meter.watch);
        self.meter.check()?;
        if self.shared.has_idle_thread.load(Relaxed) {
            self.node_budget = self.node_budget.min(self.meter.nodes + GRACE_NODES);
        }
        let called_off = self.shared.earliest_solved.load(Relaxed) < self.task || self.meter.nodes > self.node_budget;
        if called_off { Err(Halted) } else { Ok(()) }
    }
}
