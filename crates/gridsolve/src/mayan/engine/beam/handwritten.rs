//! Scores a board of any size and rules by a weighted sum of simple counts. Lower is better, and a block adds about 45.
//!
//! The weights come from least squares on boards that beams had kept, against the length of the solution that a narrow
//! beam then found from each. They only choose which boards to follow.

use super::evaluator::Evaluator;
use super::parameters::BeamParameters;
use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Planes, Word};
use crate::mayan::bound::{Bound, MOVE_COST, Total};

/// The weights of the bound's cost, which the variants of a beam take in turn.
const BOUND_WEIGHTS: [i32; 3] = [7, 3, 11];

pub(super) struct HandwrittenEvaluator<W> {
    bound_weight: i32,
    parent: Planes<W>,
    /// What each of the parent's colours adds. A child is scored again only for the colours that have moved.
    colour_scores: [i32; 16],
    colour_scores_sum: i32,
    /// The least that the bound adds for any child of the parent.
    least_from_bound: i32,
}

impl<W: Word> HandwrittenEvaluator<W> {
    pub(super) fn new(beam: BeamParameters) -> HandwrittenEvaluator<W> {
        // The crowded boards that need a diverse beam do best with no weight on the bound.
        let bound_weight = if beam.is_diverse { 0 } else { BOUND_WEIGHTS[beam.variant % BOUND_WEIGHTS.len()] };
        HandwrittenEvaluator {
            bound_weight,
            parent: Planes::EMPTY,
            colour_scores: [0; 16],
            colour_scores_sum: 0,
            least_from_bound: 0,
        }
    }
}

#[force_inline]
impl<W: Word> Evaluator<W> for HandwrittenEvaluator<W> {
    fn set_parent(&mut self, cpu: impl Cpu, bound: &mut Bound, parent: &Planes<W>) {
        self.parent = *parent;
        self.colour_scores = [0; 16];
        for cells in parent.colours() {
            self.colour_scores[usize::from(parent.colour_at(cells.first()))] = colour_score(cells);
        }
        self.colour_scores_sum = self.colour_scores.iter().sum();
        self.least_from_bound = self.bound_weight * (i32::from(bound.total(cpu, parent).max()) - i32::from(MOVE_COST));
    }

    fn evaluate(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        depth: u32,
        has_room_for: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)> {
        let mut score = self.colour_scores_sum + neighbour_score(child);
        let moved = self.parent.differences(child) & self.parent.filled();
        for colour in ones(self.parent.colours_in(cpu, moved).into()) {
            score += colour_score(child.of_colour(colour)) - self.colour_scores[colour];
        }
        if !has_room_for(score + self.least_from_bound) {
            return None;
        }
        let total = bound.total(cpu, child);
        total.allows(depth).then_some((score + self.bound_weight * i32::from(total.max()), total))
    }
}

/// What one colour's blocks add.
#[force_inline]
fn colour_score<W: Word>(cells: W) -> i32 {
    const EACH_BYTE: u64 = u64::MAX / 255;
    // Four or five blocks have to clear all at once, which is much harder than three, or twice three.
    const BY_COUNT: [i32; 13] = [0, 0, 0, 108, 229, 275, 264, 315, 359, 395, 433, 471, 507];
    const PER_FURTHER_BLOCK: i32 = 38;
    if !cells.any() {
        return 0;
    }
    let count = cells.count() as usize;
    let listed = count.min(BY_COUNT.len() - 1);
    let size = BY_COUNT[listed] + PER_FURTHER_BLOCK * (count - listed) as i32;

    // This sets the top bit in the byte of each column that has at least so many blocks.
    let counts = cells.column_counts();
    let columns_with = |least: u64| (counts + (128 - least) * EACH_BYTE) & (128 * EACH_BYTE);
    let piles = 5 * columns_with(2).count_ones() + 7 * columns_with(3).count_ones();
    let columns = columns_with(1);
    let span = (63 - columns.leading_zeros() - columns.trailing_zeros()) as i32 / 8;
    // A colour that can make two runs need not gather in one place.
    let span_weight = if count < 6 { 15 } else { -6 };

    let rows = [4, 2, 1].into_iter().fold(cells, |rows, half| rows | rows >> (half * W::ROWS)) & W::FIRST_COLUMN;
    size + piles as i32 - 19 * rows.count() as i32 + span_weight * span
}

/// What the blocks add for the places where their colour recurs near them.
#[force_inline]
fn neighbour_score<W: Word>(planes: &Planes<W>) -> i32 {
    let across = W::ROWS;
    let filled = planes.filled();
    let not_top = !W::CEILING;
    let not_floor = !W::FLOOR;
    let stacked = planes.matching(1) & not_top;
    let beside = planes.matching(across);
    let rising = planes.matching(across + 1) & not_top;
    let sinking = planes.matching(across - 1) & not_floor;
    let one_between = planes.matching(2) & not_top.down();
    let two_between = planes.matching(3) & not_top.down().down();
    let steep_up = planes.matching(across + 2) & not_top.down();
    let steep_down = planes.matching(across - 2) & not_floor.up();
    let lone = filled & !(stacked | stacked << 1 | beside | beside << across);
    let slanting = rising | rising << (across + 1) | sinking | sinking << (across - 1);
    let stranded = lone & !(slanting | one_between | one_between << 2);
    let weigh = |weight: i32, cells: W| weight * cells.count() as i32;
    let touching = weigh(10, stacked) + weigh(20, beside) + weigh(16, lone) - weigh(5, stranded);
    let on_floor = weigh(17, filled & W::FLOOR) + weigh(16, stranded & W::FLOOR) + weigh(6, beside & W::FLOOR);
    let diagonal = weigh(11, rising) + weigh(11, sinking) + weigh(4, steep_up) + weigh(4, steep_down);
    let parted = weigh(16, one_between) + weigh(7, two_between);
    touching + on_floor - diagonal - parted
}
