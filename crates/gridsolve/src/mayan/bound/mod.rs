//! A lower bound on the moves that a board needs, from its colours' column counts.

mod distance;
mod memo;

use std::hint::select_unpredictable;

use crate::Limits;
use crate::cpu::Cpu;
use crate::mayan::MAX_COLOURS;
use crate::mayan::bits::{Planes, Word};
use distance::{Costs, TARIFFS, UNREACHABLE, add};
use memo::{ABSENT, Id, Memo};

/// What all threads' memos may take together.
const MEMO_BYTES: usize = 12 << 20;
const COLOUR_SLOTS: usize = MAX_COLOURS as usize + 1;

/// The costs of all of a board's colours together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total(pub(crate) Costs);

#[force_inline]
impl Total {
    pub(crate) const NONE: Total = Total([0; TARIFFS]);

    pub(crate) fn plus(&self, other: &Total) -> Total {
        Total(add(&self.0, &other.0))
    }

    /// The fewest sideways steps.
    pub(crate) fn steps(&self) -> u8 {
        self.0[0]
    }

    /// A move is worth two half moves at most under any tariff.
    pub(crate) fn allows(&self, moves: u32) -> bool {
        self.0.iter().fold(true, |all, &cost| all & (cost <= 2 * moves as u8))
    }

    /// The greatest total under any tariff.
    pub(crate) fn dearest(&self) -> u8 {
        self.0.iter().fold(0, |dearest, &cost| cost.max(dearest))
    }
}

/// What the bound knows of a board that it allows, in a form that can follow moves.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Assessment {
    pub(crate) total: Total,
    profiles: [Id; COLOUR_SLOTS],
}

impl Assessment {
    pub(crate) const EMPTY: Assessment = Assessment { total: Total::NONE, profiles: [ABSENT; COLOUR_SLOTS] };

    /// The rows of the steps of two `colours` that change places at `pair`.
    #[force_inline]
    fn steps<W: Word>(&self, colours: [usize; 2], pair: u32) -> [usize; 2] {
        let boundary = (pair / W::ROWS) as usize;
        [self.profiles[colours[0]] as usize + boundary, self.profiles[colours[1]] as usize + boundary]
    }
}

/// One thread's bound. The boards that it is shown have their inert blocks taken out.
pub(crate) struct Bound(Memo);

impl Bound {
    pub(crate) fn new(width: usize, limits: &Limits) -> Bound {
        Bound(Memo::new(width, limits.threshold(MEMO_BYTES / limits.threads, 60_000)))
    }

    /// Keeps the memo to its size. If it had to start again, which it tells, no earlier assessment can be followed.
    #[force_inline]
    pub(crate) fn make_room(&mut self) -> bool {
        self.0.make_room()
    }

    #[force_inline]
    pub(crate) fn total<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Total {
        let mut total = Total::NONE;
        for cells in planes.colours() {
            total = total.plus(&self.of_colour(cpu, cells));
        }
        total
    }

    /// The costs of the colour that has `cells`.
    #[force_inline]
    pub(crate) fn of_colour<W: Word>(&mut self, cpu: impl Cpu, cells: W) -> Total {
        Total(self.0.spread(cpu, cells.column_counts()).costs)
    }

    /// The same, and the blocks whose step to the right, and to the left, leaves the colour a step less to take.
    #[force_inline]
    pub(crate) fn errands(&mut self, cpu: impl Cpu, cells: u64) -> (Total, [u64; 2]) {
        let spread = self.0.spread(cpu, cells.column_counts());
        let (profile, mut errands) = (self.0.profile(cpu, &spread) as usize, [0; 2]);
        for boundary in 0..self.0.boundaries() {
            for (side, errands) in errands.iter_mut().enumerate() {
                let saves = self.0.change(profile + boundary, side)[0].cast_signed() < 0;
                *errands |= cells & (u64::from(saves) * u64::FIRST_COLUMN) << (8 * (boundary + side));
            }
        }
        (Total(spread.costs), errands)
    }

    /// The fewest moves that the board can need, or `None` if a colour has too few blocks ever to clear. A move takes one
    /// colour one step at most.
    pub(crate) fn least_moves<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Option<u32> {
        self.make_room();
        let furthest = planes.colours().map(|cells| self.of_colour(cpu, cells).steps()).max().unwrap_or(0);
        (furthest != UNREACHABLE).then(|| self.total(cpu, planes).dearest().div_ceil(2).max(furthest).into())
    }

    #[inline(never)]
    pub(crate) fn assess<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Assessment {
        let mut assessment = Assessment { total: self.total(cpu, planes), ..Assessment::EMPTY };
        for cells in planes.colours() {
            let spread = self.0.spread(cpu, cells.column_counts());
            assessment.profiles[usize::from(planes.colour_at(cells.first()))] = self.0.profile(cpu, &spread);
        }
        assessment
    }

    /// `costs` after two steps, in wrapping arithmetic.
    #[force_inline]
    fn after(&self, costs: &Costs, steps: [usize; 2]) -> Costs {
        let (right, left) = (self.0.change(steps[0], 0), self.0.change(steps[1], 1));
        std::array::from_fn(|i| costs[i].wrapping_add(right[i]).wrapping_add(left[i]))
    }

    /// Those of `pairs` after whose exchange the board allows `moves`. The bound holds for a board that is about to
    /// cascade too.
    #[force_inline]
    pub(crate) fn allowing<W: Word>(
        &self,
        cpu: impl Cpu,
        assessment: &Assessment,
        planes: &Planes<W>,
        pairs: W,
        moves: u32,
    ) -> W {
        // A cost that is too high then reaches the top bit.
        let raised = assessment.total.0.map(|cost| cost + (127 - 2 * moves as u8));
        let (mut rest, mut kept) = (pairs, W::NONE);
        while rest.any() {
            let pair = rest.first();
            let costs = self.after(&raised, assessment.steps::<W>(planes.pair_at(cpu, pair), pair));
            let is_kept = costs.iter().fold(true, |all, &cost| all & (cost < 128));
            (kept, rest) = (select_unpredictable(is_kept, kept | W::cell(pair), kept), rest.without_first());
        }
        kept
    }

    /// Takes into `child`, a copy of `parent`, that the cells of `pair`, which hold different `colours`, change places.
    #[force_inline]
    pub(crate) fn exchange<W: Word>(
        &mut self,
        cpu: impl Cpu,
        parent: &Assessment,
        child: &mut Assessment,
        colours: [usize; 2],
        pair: u32,
    ) {
        let steps = parent.steps::<W>(colours, pair);
        child.total = Total(self.after(&parent.total.0, steps));
        child.profiles[colours[0]] = self.0.after(cpu, steps[0], 0);
        child.profiles[colours[1]] = self.0.after(cpu, steps[1], 1);
    }

    /// Takes in that the blocks of `runs` clear, and tells whether the board then allows `moves`. Clearing blocks never
    /// makes a colour cheaper, so the first cost that is too high settles it.
    #[force_inline]
    pub(crate) fn recount<W: Word>(
        &mut self,
        cpu: impl Cpu,
        assessment: &mut Assessment,
        planes: &Planes<W>,
        mut runs: W,
        moves: u32,
    ) -> bool {
        while runs.any() {
            let [colour, _] = planes.pair_at(cpu, runs.first());
            let cells = planes.of_colour(colour);
            let spread = self.0.spread(cpu, (cells & !runs).column_counts());
            let (Total(total), before) = (assessment.total, self.0.costs(assessment.profiles[colour]));
            assessment.total = Total(add(&std::array::from_fn(|i| total[i].wrapping_sub(before[i])), &spread.costs));
            if !assessment.total.allows(moves) {
                return false;
            }
            (assessment.profiles[colour], runs) = (self.0.profile(cpu, &spread), runs & !cells);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::cpu::Portable;
    use crate::mayan::bits::{Drag, Movegen};
    use crate::mayan::{Grid, Rules};

    #[test]
    fn an_assessment_that_follows_moves_equals_a_fresh_one_even_as_the_memo_starts_again() {
        let (mut rng, movegen) = (Rng::new(1), Movegen::<u64>::new(7, Rules::Mayan, true, false));
        let (mut cramped, mut roomy) = (Bound(Memo::new(7, 80_000)), Bound::new(7, &Limits::default()));
        let (mut cascades, mut restarts) = (0, 0);
        for _ in 0..600 {
            let columns: [Vec<u8>; 7] =
                std::array::from_fn(|_| (0..rng.below(7)).map(|_| 1 + rng.below(4) as u8).collect());
            let mut planes = Grid::new(&columns).unwrap().settle().planes.repacked::<u64>();
            let mut assessment = cramped.assess(Portable, &planes);
            while assessment.total.allows(60) && planes.filled().any() && rng.below(20) > 0 {
                if cramped.make_room() {
                    restarts += 1;
                    assessment = cramped.assess(Portable, &planes);
                }
                let drags: Vec<Drag> = movegen.changing(&planes).collect();
                let drag = drags[rng.below(drags.len())];
                let (pair, before, mut is_allowed) = (drag.pair::<u64>(), assessment, true);
                cramped.exchange::<u64>(Portable, &before, &mut assessment, planes.pair_at(Portable, pair), pair);
                let moves = u32::from(before.total.dearest().div_ceil(2));
                let allowed = cramped.allowing(Portable, &before, &planes, 1 << pair, moves);
                assert_eq!(allowed != 0, roomy.total(Portable, &planes.dragged(drag)).allows(moves));
                planes = movegen.physics.play(Portable, &planes, drag, |planes, runs| {
                    is_allowed = is_allowed && cramped.recount(Portable, &mut assessment, planes, runs, 60);
                    cascades += 1;
                });
                let fresh = roomy.total(Portable, &planes);
                assert_eq!(is_allowed, fresh.allows(60));
                assert!(!is_allowed || assessment.total == fresh);
            }
        }
        assert!(cascades > 200 && restarts > 100, "{cascades} {restarts}");
    }
}
