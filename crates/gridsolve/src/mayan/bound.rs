//! A lower bound on the moves that a board needs, from its colours' column counts.

use super::bits::{Planes, Word};
use super::distance::{Costs, Planner, TARIFFS, UNREACHABLE, add};
use crate::cpu::Cpu;

const FIRST_SLOTS: usize = 1 << 8;
/// What all threads' memos may take together.
const MEMO_BYTES: usize = 12 << 20;

/// Where a step takes a colour nearer to clearable counts, and where further.
#[derive(Clone, Copy)]
pub(super) struct Slopes<W> {
    pub(super) right_nearer: W,
    pub(super) right_further: W,
    pub(super) left_nearer: W,
    pub(super) left_further: W,
}

impl<W: Word> Slopes<W> {
    const FLAT: Slopes<W> =
        Slopes { right_nearer: W::NONE, right_further: W::NONE, left_nearer: W::NONE, left_further: W::NONE };

    #[inline(always)]
    fn include(&mut self, other: &Slopes<W>, cells: W) {
        self.right_nearer |= other.right_nearer & cells;
        self.right_further |= other.right_further & cells;
        self.left_nearer |= other.left_nearer & cells;
        self.left_further |= other.left_further & cells;
    }
}

#[derive(Clone, Copy)]
struct Slot<W> {
    /// 0 for a free slot.
    counts: u64,
    costs: Costs,
    slopes: Slopes<W>,
    has_slopes: bool,
}

/// What the bound knows of one board.
pub(super) struct Survey<W> {
    pub(super) total: Costs,
    /// The most steps that one colour needs.
    furthest: u8,
    pub(super) slopes: Slopes<W>,
}

#[inline(always)]
pub(super) fn affordable(total: &Costs, moves: u32) -> bool {
    total.iter().fold(0, |over, cost| over | cost.saturating_sub(2 * moves as u8)) == 0
}

impl<W> Survey<W> {
    /// A move is worth two half moves at most under any tariff, and takes one colour one step at most.
    #[inline(always)]
    pub(super) fn allows(&self, moves: u32) -> bool {
        affordable(&self.total, moves) & (u32::from(self.furthest) <= moves)
    }

    /// The fewest moves that `allows` accepts, or `None` if a colour has too few blocks ever to clear.
    pub(super) fn least_moves(&self) -> Option<u32> {
        let dearest = self.total.iter().max().copied().unwrap_or(0);
        (self.furthest != UNREACHABLE).then_some(dearest.div_ceil(2).max(self.furthest).into())
    }
}

/// One thread's memo of costs by column counts: an open-addressed table that starts again when it is full.
pub(super) struct Bound<W> {
    width: usize,
    planner: Planner,
    slots: Vec<Slot<W>>,
    used: usize,
    most_slots: usize,
}

impl<W: Word> Bound<W> {
    const FREE: Slot<W> = Slot { counts: 0, costs: [0; TARIFFS], slopes: Slopes::FLAT, has_slopes: false };

    pub(super) fn new(width: usize, threads: usize) -> Bound<W> {
        let most_slots = MEMO_BYTES / threads / size_of::<Slot<W>>();
        Bound { width, planner: Planner::new(width), slots: vec![Self::FREE; FIRST_SLOTS], used: 0, most_slots }
    }

    #[inline(always)]
    pub(super) fn survey(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Survey<W> {
        let mut survey = Survey { total: [0; TARIFFS], furthest: 0, slopes: Slopes::FLAT };
        for cells in planes.colours() {
            let counts = cells.column_counts();
            let mut at = self.find(cpu, counts);
            if !self.slots[at].has_slopes {
                at = self.add_slopes(cpu, counts);
            }
            let slot = &self.slots[at];
            survey.total = add(&survey.total, &slot.costs);
            survey.furthest = survey.furthest.max(slot.costs[0]);
            survey.slopes.include(&slot.slopes, cells);
        }
        survey
    }

    /// `total` once the block in `from` has gone to the column of `to`. No cost in `total` may have overflowed.
    #[inline(always)]
    pub(super) fn after_step(&mut self, cpu: impl Cpu, total: &Costs, planes: &Planes<W>, from: u32, to: u32) -> Costs {
        let counts = planes.like(from).column_counts();
        let before = self.costs(cpu, counts);
        let after = self.costs(cpu, stepped(counts, from / W::ROWS, to / W::ROWS));
        add(&std::array::from_fn(|i| total[i].wrapping_sub(before[i])), &after)
    }

    #[inline(always)]
    fn costs(&mut self, cpu: impl Cpu, counts: u64) -> Costs {
        let at = self.find(cpu, counts);
        self.slots[at].costs
    }

    /// The slot that holds `counts`, or the free one where they belong.
    #[inline(always)]
    fn probe(&self, counts: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = (counts.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44) as usize & mask;
        while self.slots[at].counts != counts && self.slots[at].counts != 0 {
            at = (at + 1) & mask;
        }
        at
    }

    #[inline(always)]
    fn find(&mut self, cpu: impl Cpu, counts: u64) -> usize {
        let at = self.probe(counts);
        if self.slots[at].counts == counts { at } else { self.insert(cpu, counts) }
    }

    #[cold]
    fn insert(&mut self, cpu: impl Cpu, counts: u64) -> usize {
        if 4 * self.used >= self.slots.len() {
            self.make_room();
        }
        let costs = cpu.enter(
            #[inline(always)]
            || self.planner.costs(counts),
        );
        let at = self.probe(counts);
        self.slots[at] = Slot { counts, costs, ..Self::FREE };
        self.used += 1;
        at
    }

    fn make_room(&mut self) {
        let doubled = 2 * self.slots.len();
        if doubled <= self.most_slots {
            for slot in std::mem::replace(&mut self.slots, vec![Self::FREE; doubled]) {
                if slot.counts != 0 {
                    let at = self.probe(slot.counts);
                    self.slots[at] = slot;
                }
            }
        } else if 4 * self.used >= 3 * self.slots.len() {
            self.slots.fill(Self::FREE);
            self.used = 0;
        }
    }

    #[cold]
    fn add_slopes(&mut self, cpu: impl Cpu, counts: u64) -> usize {
        let (distance, mut slopes) = (self.costs(cpu, counts)[0], Slopes::FLAT);
        let width = self.width as u32;
        for x in (0..width).filter(|x| counts >> (8 * x) & 0xff != 0 && distance != UNREACHABLE) {
            let right = (x + 1, &mut slopes.right_nearer, &mut slopes.right_further);
            let left = (x.wrapping_sub(1), &mut slopes.left_nearer, &mut slopes.left_further);
            for (to, nearer, further) in [right, left].into_iter().filter(|step| step.0 < width) {
                match self.costs(cpu, stepped(counts, x, to))[0].cmp(&distance) {
                    std::cmp::Ordering::Less => *nearer |= W::column_of(x * W::ROWS),
                    std::cmp::Ordering::Greater => *further |= W::column_of(x * W::ROWS),
                    std::cmp::Ordering::Equal => {}
                }
            }
        }
        let at = self.find(cpu, counts);
        (self.slots[at].slopes, self.slots[at].has_slopes) = (slopes, true);
        at
    }
}

#[inline(always)]
fn stepped(counts: u64, from: u32, to: u32) -> u64 {
    counts - (1 << (8 * from)) + (1 << (8 * to))
}
