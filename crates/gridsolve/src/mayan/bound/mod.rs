//! The admissible heuristic: a lower bound on the moves that a board needs, from its colours' column histograms.
//!
//! A *step* takes one block across a *boundary* between columns. Each colour needs some steps before it can clear
//! (`distance`). A swap makes two steps at once, so they are priced by several sets of dual weights (`weights`), and
//! the highest total gives the bound. `memo` keeps each histogram's costs, so that the search updates it incrementally.
//!
//! The pruning rests on two facts. A move lowers a board's cost by `MOVE_COST` at most, under every weighting. A clear
//! never lowers it, so the bound holds for a board in the middle of a cascade too.

mod distance;
mod memo;
mod weights;

use std::hint::select_unpredictable;

use crate::cpu::Cpu;
use crate::limits::Limits;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::limits::{MAX_COLOURS, MAX_MOVES};
use memo::{ABSENT, LEFTWARD, Memo, ProfileId, RIGHTWARD};
pub(crate) use weights::MOVE_COST;
use weights::{Costs, UNREACHABLE, WEIGHTINGS, add};

/// What all threads' memos may take together.
const MEMO_BYTES: usize = 12 << 20;
/// Colours are numbered from 1, and 0 is the empty cell.
const COLOUR_SLOTS: usize = MAX_COLOURS as usize + 1;
const TOP_BIT: u8 = 1 << 7;
const _: () = assert!(MOVE_COST as u32 * MAX_MOVES < TOP_BIT as u32, "the deepest search's budget must fit a byte");

/// The costs of some colours together, under each weighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total(pub(crate) Costs);

#[force_inline]
impl Total {
    pub(crate) const NONE: Total = Total([0; WEIGHTINGS]);

    pub(crate) fn plus(&self, other: &Total) -> Total {
        Total(add(&self.0, &other.0))
    }

    /// The fewest sideways steps.
    pub(crate) fn steps(&self) -> u8 {
        self.0[0]
    }

    /// Whether `depth` moves can pay for the steps under every weighting.
    pub(crate) fn allows(&self, depth: u32) -> bool {
        self.0.iter().fold(true, |all, &cost| all & (cost <= MOVE_COST * depth as u8))
    }

    /// The greatest cost under any weighting.
    pub(crate) fn max(&self) -> u8 {
        self.0.iter().fold(0, |max, &cost| cost.max(max))
    }
}

/// A board's costs, in a form that moves can update. Updates wrap, so they need a board that the bound allows.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct HeuristicState {
    pub(crate) total: Total,
    /// Each colour's place in the memo. They are valid until the memo is cleared.
    profiles: [ProfileId; COLOUR_SLOTS],
}

#[force_inline]
impl HeuristicState {
    pub(crate) const EMPTY: HeuristicState = HeuristicState { total: Total::NONE, profiles: [ABSENT; COLOUR_SLOTS] };

    /// The memo's edges for two `colours` that change places at `pair`. The first steps right, and the second left.
    fn edges<W: Word>(&self, colours: [usize; 2], pair: u32) -> [usize; 2] {
        let boundary = (pair / W::ROWS) as usize;
        [self.profiles[colours[0]] as usize + boundary, self.profiles[colours[1]] as usize + boundary]
    }
}

/// One thread's bound. `min_moves`, `state` and `total` need a board without its inert blocks.
pub(crate) struct Bound {
    memo: Memo,
}

impl Bound {
    pub(crate) fn new(width: usize, limits: &Limits) -> Bound {
        Bound { memo: Memo::new(width, limits.threshold(MEMO_BYTES / limits.threads, 60_000)) }
    }

    /// The fewest moves that the board can need, or `None` if a colour has too few blocks ever to clear.
    pub(crate) fn min_moves<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Option<u32> {
        self.clear_if_full();
        let mut total = Total::NONE;
        // A move takes any one colour a single step, so the furthest colour gives a bound of its own.
        let mut furthest = 0;
        for cells in planes.colours() {
            let costs = self.of_colour(cpu, cells);
            total = total.plus(&costs);
            furthest = furthest.max(costs.steps());
        }
        (furthest != UNREACHABLE).then(|| total.max().div_ceil(MOVE_COST).max(furthest).into())
    }

    /// Computes a board's state from scratch.
    #[inline(never)]
    pub(crate) fn state<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> HeuristicState {
        self.state_of_colours(cpu, planes, planes.colours_in(cpu, planes.filled()))
    }
}

#[force_inline]
impl Bound {
    /// The state of a board's blocks of `colours`, which has a bit for each. It may have colours that the board lacks,
    /// so that a caller with many boards can give the same each time, and the loop's length is predicted.
    pub(crate) fn state_of_colours<W: Word>(
        &mut self,
        cpu: impl Cpu,
        planes: &Planes<W>,
        colours: u16,
    ) -> HeuristicState {
        let mut state = HeuristicState::EMPTY;
        for colour in u64::from(colours).cells() {
            let histogram = self.memo.histogram(cpu, planes.of_colour(colour as usize).column_counts());
            state.total = state.total.plus(&Total(histogram.costs));
            state.profiles[colour as usize] = self.memo.profile(cpu, &histogram);
        }
        state
    }

    /// Clears the memo if it is full, and tells whether it did. If so, every `HeuristicState` must be computed again.
    pub(crate) fn clear_if_full(&mut self) -> bool {
        self.memo.clear_if_full()
    }

    pub(crate) fn total<W: Word>(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Total {
        let mut total = Total::NONE;
        for cells in planes.colours() {
            total = total.plus(&self.of_colour(cpu, cells));
        }
        total
    }

    /// The costs of the colour that has `cells`.
    fn of_colour<W: Word>(&mut self, cpu: impl Cpu, cells: W) -> Total {
        Total(self.memo.histogram(cpu, cells.column_counts()).costs)
    }

    /// The costs of the colour that has `cells`, and the blocks whose step right, and left, lowers its distance.
    pub(crate) fn useful_steps(&mut self, cpu: impl Cpu, cells: u64) -> (Total, [u64; 2]) {
        let histogram = self.memo.histogram(cpu, cells.column_counts());
        let profile = self.memo.profile(cpu, &histogram) as usize;
        let mut useful = [0; 2];
        for boundary in 0..self.memo.boundaries() {
            for (direction, useful) in useful.iter_mut().enumerate() {
                let saves = self.memo.change(profile + boundary, direction)[0].cast_signed() < 0;
                let column = (u64::from(saves) * u64::FIRST_COLUMN) << (8 * (boundary + direction));
                *useful |= cells & column;
            }
        }
        (Total(histogram.costs), useful)
    }

    /// `costs` after a step right and a step left along `edges`, in wrapping arithmetic.
    fn after(&self, costs: &Costs, edges: [usize; 2]) -> Costs {
        let rightward = self.memo.change(edges[0], RIGHTWARD);
        let leftward = self.memo.change(edges[1], LEFTWARD);
        std::array::from_fn(|i| costs[i].wrapping_add(rightward[i]).wrapping_add(leftward[i]))
    }

    /// Those of `pairs` after whose exchange the bound allows `depth` more moves. No move is made to find them.
    pub(crate) fn allowed_pairs<W: Word>(
        &self,
        cpu: impl Cpu,
        state: &HeuristicState,
        planes: &Planes<W>,
        pairs: W,
        depth: u32,
    ) -> W {
        // The costs are raised so that one which is too high reaches the top bit. `MAX_MOVES` keeps the offset above 0.
        let raised = state.total.0.map(|cost| cost + (TOP_BIT - 1 - MOVE_COST * depth as u8));
        let mut rest = pairs;
        let mut allowed = W::NONE;
        while rest.any() {
            let pair = rest.first();
            let costs = self.after(&raised, state.edges::<W>(planes.pair_at(cpu, pair), pair));
            let is_allowed = costs.iter().fold(true, |all, &cost| all & (cost < TOP_BIT));
            allowed = select_unpredictable(is_allowed, allowed | W::cell(pair), allowed);
            rest = rest.without_first();
        }
        allowed
    }

    /// Updates `child`, a copy of `parent`, for the exchange of `pair`, whose cells hold different `colours`.
    pub(crate) fn apply_exchange<W: Word>(
        &mut self,
        cpu: impl Cpu,
        parent: &HeuristicState,
        child: &mut HeuristicState,
        colours: [usize; 2],
        pair: u32,
    ) {
        let edges = parent.edges::<W>(colours, pair);
        child.total = Total(self.after(&parent.total.0, edges));
        child.profiles[colours[0]] = self.memo.after(cpu, edges[0], RIGHTWARD);
        child.profiles[colours[1]] = self.memo.after(cpu, edges[1], LEFTWARD);
    }

    /// Updates `state` for the clearing of `runs`, and tells whether the bound then allows `depth` moves. If it does
    /// not, `state` is left half done: a clear never makes a colour cheaper, so the first cost that is too high settles
    /// it.
    pub(crate) fn apply_clear<W: Word>(
        &mut self,
        cpu: impl Cpu,
        state: &mut HeuristicState,
        planes: &Planes<W>,
        mut runs: W,
        depth: u32,
    ) -> bool {
        while runs.any() {
            let [colour, _] = planes.pair_at(cpu, runs.first());
            let cells = planes.of_colour(colour);
            let histogram = self.memo.histogram(cpu, (cells & !runs).column_counts());
            let Total(total) = state.total;
            let before = self.memo.costs(state.profiles[colour]);
            let others = std::array::from_fn(|i| total[i].wrapping_sub(before[i]));
            state.total = Total(add(&others, &histogram.costs));
            if !state.total.allows(depth) {
                return false;
            }
            state.profiles[colour] = self.memo.profile(cpu, &histogram);
            runs &= !cells;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::cpu::Portable;
    use crate::mayan::bits::{Movegen, PackedMove};
    use crate::mayan::{Grid, Rules};

    #[test]
    fn a_state_that_follows_moves_equals_a_fresh_one_even_as_the_memo_is_cleared() {
        let mut rng = Rng::new(1);
        let movegen = Movegen::<u64>::new(7, Rules::Mayan, true, false);
        let mut cramped = Bound { memo: Memo::new(7, 80_000) };
        let mut roomy = Bound::new(7, &Limits::default());
        let mut cascades = 0;
        let mut restarts = 0;
        for _ in 0..600 {
            let columns: [Vec<u8>; 7] =
                std::array::from_fn(|_| (0..rng.below(7)).map(|_| 1 + rng.below(4) as u8).collect());
            let mut planes = Grid::new(&columns).unwrap().settle().planes.repacked::<u64>();
            let mut state = cramped.state(Portable, &planes);
            while state.total.allows(60) && planes.filled().any() && rng.below(20) > 0 {
                if cramped.clear_if_full() {
                    restarts += 1;
                    state = cramped.state(Portable, &planes);
                }
                let moves: Vec<PackedMove> = movegen.changing(&planes).collect();
                let played = moves[rng.below(moves.len())];
                let pair = played.pair::<u64>();
                let before = state;
                cramped.apply_exchange::<u64>(Portable, &before, &mut state, planes.pair_at(Portable, pair), pair);
                let depth = u32::from(before.total.max().div_ceil(MOVE_COST));
                let allowed = cramped.allowed_pairs(Portable, &before, &planes, 1 << pair, depth);
                assert_eq!(allowed != 0, roomy.total(Portable, &planes.dragged(played)).allows(depth));
                let mut is_allowed = true;
                planes = movegen.physics.play(Portable, &planes, played, |planes, runs| {
                    is_allowed = is_allowed && cramped.apply_clear(Portable, &mut state, planes, runs, 60);
                    cascades += 1;
                });
                let fresh = roomy.total(Portable, &planes);
                assert_eq!(is_allowed, fresh.allows(60));
                assert!(!is_allowed || state.total == fresh);
            }
        }
        assert!(cascades > 200 && restarts > 100, "{cascades} {restarts}");
    }
}
