//! The depth-first search for the first solution of a given length.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Direction;
use super::bits::{Drag, Planes, Word};
use super::bound::{Bound, Survey, affordable};
use super::movegen::{Drags, Movegen, quiet_swaps};
use crate::cpu::Cpu;
use crate::table::{Entry, Key, Table};
use crate::watch::{Halted, Meter, Watch};

/// With fewer moves left than this, searching is quicker than asking the table.
const TABLE_FROM: u32 = 3;

/// What "in this many moves" means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    Exactly,
    AtMost,
    /// At most, for a board that is known to have no shorter solution.
    Least,
}

/// Moves whose results are already refuted: sideways swaps and drops, each by the left of its two cells.
#[derive(Clone, Copy)]
struct Asleep<W>(W);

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
}

/// One thread's search.
pub(super) struct Search<'a, W, C, const K: usize> {
    shared: Shared<'a, W, C, K>,
    bound: &'a mut Bound<W>,
    meter: Meter<'a>,
    /// The solution, last move first.
    line: Vec<Drag>,
    task: usize,
    node_budget: u64,
    stored: usize,
}

impl<'a, W: Word, C: Cpu, const K: usize> Search<'a, W, C, K> {
    pub(super) fn new(shared: Shared<'a, W, C, K>, bound: &'a mut Bound<W>, node_budget: u64) -> Self {
        Search { shared, bound, meter: Meter::new(shared.watch), line: Vec::new(), task: 0, node_budget, stored: 0 }
    }

    /// The first solution in `left` moves. A task starts with no move asleep, because another thread may not have
    /// refuted it yet, and the table must hold only what is true.
    pub(super) fn run(&mut self, task: usize, planes: &Planes<W>, left: u32) -> Result<Option<Vec<Drag>>, Halted> {
        self.task = task;
        Ok(self.solves(planes, left, Asleep(W::NONE))?.then(|| self.line.drain(..).rev().collect()))
    }

    /// The moves that the bound does not rule out at once, with the boards that they leave.
    pub(super) fn children(&mut self, planes: &Planes<W>, left: u32) -> Vec<(Drag, Planes<W>)> {
        let survey = self.bound.survey(self.shared.cpu, planes);
        let drags = survey.allows(left).then(|| self.worth_trying(planes, &survey, left, Asleep(W::NONE)));
        drags.into_iter().flatten().map(|drag| (drag, planes.played(self.shared.cpu, drag))).collect()
    }

    /// Whether the board can be emptied in `left` moves. If so, `line` gains the first solution.
    fn solves(&mut self, planes: &Planes<W>, left: u32, asleep: Asleep<W>) -> Result<bool, Halted> {
        self.shared.cpu.enter(
            #[inline(always)]
            || self.visit(planes, left, asleep),
        )
    }

    #[inline(always)]
    fn visit(&mut self, planes: &Planes<W>, left: u32, asleep: Asleep<W>) -> Result<bool, Halted> {
        if left == 0 || !planes.filled().any() {
            return Ok(!planes.filled().any() && (left == 0 || self.shared.length != Length::Exactly));
        }
        if self.meter.tick() {
            self.poll()?;
        }
        let key = self.key(planes, left);
        if left >= TABLE_FROM {
            self.shared.table.prefetch(self.shared.cpu, &key);
        }
        let survey = self.bound.survey(self.shared.cpu, planes);
        if !survey.allows(left) {
            return Ok(false);
        }
        let drags = self.worth_trying(planes, &survey, left, asleep);
        if drags.is_empty() {
            return Ok(false);
        }
        if left >= TABLE_FROM && self.shared.table.get(&key).is_some_and(|refuted| u32::from(refuted.rank) >= left) {
            return Ok(false);
        }
        let solved = self.try_each(planes, &survey, left, drags)?;
        if !solved && left >= TABLE_FROM {
            self.shared.table.put(&key, Entry { rank: left as u8, value: [] });
            self.stored += 1;
        }
        Ok(solved)
    }

    /// Failing in exactly `left` moves says nothing about other counts, so there the count is part of the key.
    #[inline(always)]
    fn key(&self, planes: &Planes<W>, left: u32) -> Key<K> {
        Key::new(planes.key(), if self.shared.length == Length::Exactly { 1 + left as u16 } else { 1 })
    }

    #[inline(always)]
    fn worth_trying(&self, planes: &Planes<W>, survey: &Survey<W>, left: u32, asleep: Asleep<W>) -> Drags<W> {
        let spare = 2 * left - u32::from(survey.total[0]);
        let mut drags = within_means(self.shared.movegen.changing(planes), survey, spare);
        drags = without_repeated_drops(drags, planes);
        drags.right &= !asleep.0;
        drags.left &= !(asleep.0 << W::ROWS);
        // All swaps of equal colours leave the same board, and none is part of a shortest solution.
        if self.shared.length != Length::Least {
            match self.shared.movegen.idle(planes).next() {
                Some(Drag { cell, direction: Direction::Up }) => drags.up |= W::cell(cell),
                Some(Drag { cell, .. }) => drags.right |= W::cell(cell),
                None => {}
            }
        }
        drags
    }

    #[inline(always)]
    fn try_each(
        &mut self,
        planes: &Planes<W>,
        survey: &Survey<W>,
        left: u32,
        mut drags: Drags<W>,
    ) -> Result<bool, Halted> {
        let (filled, quiet) = (planes.filled(), quiet_swaps(planes));
        let mut refuted_drops = W::NONE;
        while let Some(drag) = drags.next() {
            let (from, to) = (drag.cell, drag.target::<W>());
            let (is_swap, pair) = (filled.has(to), W::cell(from.min(to)));
            if drag.direction != Direction::Up && !planes.like(from).has(to) {
                let mut total = self.bound.after_step(self.shared.cpu, &survey.total, planes, from, to);
                if is_swap {
                    total = self.bound.after_step(self.shared.cpu, &total, planes, to, from);
                }
                if !affordable(&total, left - 1) {
                    continue;
                }
            }
            let mut child = if is_swap { planes.swapped(from, to) } else { planes.dropped(from, to) };
            let mut asleep = Asleep(W::NONE);
            if child.runs().any() {
                child = child.cascaded(self.shared.cpu);
            } else {
                asleep = commuting(drag, filled, quiet & !drags.right, refuted_drops);
                if !is_swap {
                    refuted_drops |= pair;
                } else if self.shared.length == Length::Least && drag.direction == Direction::Right {
                    // Swapping back would solve this board two moves sooner than is possible.
                    asleep.0 |= pair;
                }
            }
            if self.solves(&child, left - 1, asleep)? {
                self.line.push(drag);
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halted> {
        self.shared.table.make_room(std::mem::take(&mut self.stored), self.meter.watch);
        self.meter.check()?;
        let called_off = self.shared.earliest_solved.load(Relaxed) < self.task || self.meter.nodes > self.node_budget;
        if called_off { Err(Halted) } else { Ok(()) }
    }
}

/// The moves after which the plain sum of distances still fits. A move pays for two steps; each of its two blocks
/// wastes none of that by coming nearer, one by keeping its distance, and two by going further. `spare` may be wasted.
#[inline(always)]
fn within_means<W: Word>(drags: Drags<W>, survey: &Survey<W>, spare: u32) -> Drags<W> {
    let slopes = &survey.slopes;
    let (nearer, further) = (slopes.right_nearer, slopes.right_further);
    let (other_nearer, other_further) = (slopes.left_nearer >> W::ROWS, slopes.left_further >> W::ROWS);
    let from = |waste: u32| if spare >= waste { !W::NONE } else { W::NONE };
    let pairs = nearer & other_nearer
        | from(1) & (nearer & !other_further | other_nearer & !further)
        | from(2) & (nearer | other_nearer | !further & !other_further)
        | from(3) & !(further & other_further)
        | from(4);
    Drags { right: drags.right & pairs, left: drags.left & pairs << W::ROWS, up: drags.up & from(2) }
}

/// Dropping either of two stacked blocks of one colour leaves the same board, and the lower one comes first.
#[inline(always)]
fn without_repeated_drops<W: Word>(drags: Drags<W>, planes: &Planes<W>) -> Drags<W> {
    let (under_twin, right_drops) = (planes.matching(1), drags.right & !(planes.filled() >> W::ROWS));
    Drags {
        right: drags.right & !(right_drops & under_twin).up(),
        left: drags.left & !(drags.left & under_twin).up(),
        up: drags.up,
    }
}

/// The refuted moves that need no search after the quiet move `drag`. Two quiet moves that shift different cells give
/// the same board in either order, and that board was refuted under the move that was tried first.
#[inline(always)]
fn commuting<W: Word>(drag: Drag, filled: W, refuted_swaps: W, refuted_drops: W) -> Asleep<W> {
    let (from, to) = (drag.cell, drag.target::<W>());
    let (shifted, under) = if filled.has(to) {
        // A drop shifts its own block and all above it.
        let at_or_below = |cell| W::column_of(cell) & !W::upwards_from(cell).without_first();
        (W::cell(from) | W::cell(to), at_or_below(from) | at_or_below(to))
    } else {
        (W::upwards_from(from), W::column_of(from) | W::column_of(to))
    };
    let touching = |cells: W| cells | cells >> W::ROWS;

    Asleep(refuted_swaps & !touching(shifted) | refuted_drops & !touching(under))
}
