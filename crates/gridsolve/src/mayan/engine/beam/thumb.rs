//! Guides a beam on any board, by a sum of simple counts. Lower is better, and a block adds about 45.
//!
//! The weights come from least squares on boards that beams had kept, against the length of the solution that a narrow
//! beam then found from each. They only choose which boards to follow.

use super::{Aim, Guide};
use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Planes, Word};
use crate::mayan::bound::{Bound, Total};

pub(super) struct RuleOfThumb<W> {
    /// What the score gains for each half move that the bound asks for.
    half_move: i32,
    parent: Planes<W>,
    /// What each of the parent's colours adds, and all of them.
    scores: [i32; 16],
    colours_score: i32,
    /// The least that the bound adds for any child.
    least_from_bound: i32,
}

impl<W: Word> RuleOfThumb<W> {
    pub(super) fn new(aim: Aim) -> RuleOfThumb<W> {
        // Crowded boards do best with little weight on the bound.
        let half_move = if aim.roams { 0 } else { [7, 3, 11][aim.temper % 3] };
        RuleOfThumb { half_move, parent: Planes::EMPTY, scores: [0; 16], colours_score: 0, least_from_bound: 0 }
    }
}

#[force_inline]
impl<W: Word> Guide<W> for RuleOfThumb<W> {
    fn turn_to(&mut self, cpu: impl Cpu, bound: &mut Bound, board: &Planes<W>) {
        (self.parent, self.scores) = (*board, [0; 16]);
        for cells in board.colours() {
            self.scores[usize::from(board.colour_at(cells.first()))] = of_colour(cells);
        }
        self.colours_score = self.scores.iter().sum();
        // A move takes two half moves off the bound at most.
        self.least_from_bound = self.half_move * (i32::from(bound.total(cpu, board).dearest()) - 2);
    }

    fn judge(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        left: u32,
        has_room_for: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)> {
        let (parent, mut score) = (&self.parent, self.colours_score + of_neighbours(child));
        for colour in ones(parent.colours_in(cpu, parent.differences(child) & parent.filled()).into()) {
            score += of_colour(child.of_colour(colour)) - self.scores[colour];
        }
        if !has_room_for(score + self.least_from_bound) {
            return None;
        }
        let total = bound.total(cpu, child);
        total.allows(left).then_some((score + self.half_move * i32::from(total.dearest()), total))
    }
}

/// What one colour's blocks add.
#[force_inline]
fn of_colour<W: Word>(cells: W) -> i32 {
    const BYTES: u64 = u64::MAX / 255;
    // Four or five blocks have to clear all at once, which is much harder than three, or twice three.
    const BY_COUNT: [i32; 13] = [0, 0, 0, 108, 229, 275, 264, 315, 359, 395, 433, 471, 507];
    if !cells.any() {
        return 0;
    }
    let (count, counts) = (cells.count() as usize, cells.column_counts());
    let columns_with = |least: u64| (counts + (128 - least) * BYTES) & (128 * BYTES);
    let columns = columns_with(1);
    let width = (63 - columns.leading_zeros() - columns.trailing_zeros()) as i32 / 8;
    let rows = [4, 2, 1].into_iter().fold(cells, |rows, half| rows | rows >> (half * W::ROWS)) & W::FIRST_COLUMN;
    let size = BY_COUNT[count.min(12)] + 38 * count.saturating_sub(12) as i32;
    let piles = 5 * columns_with(2).count_ones() + 7 * columns_with(3).count_ones();
    size + piles as i32 - 19 * rows.count() as i32 + if count < 6 { 15 } else { -6 } * width
}

/// What the neighbours of all blocks add.
#[force_inline]
fn of_neighbours<W: Word>(planes: &Planes<W>) -> i32 {
    let (across, filled) = (W::ROWS, planes.filled());
    let (not_top, not_floor) = (!W::CEILING, !W::FLOOR);
    let (stacked, beside) = (planes.matching(1) & not_top, planes.matching(across));
    let (rising, sinking) = (planes.matching(across + 1) & not_top, planes.matching(across - 1) & not_floor);
    let (one_between, two_between) = (planes.matching(2) & not_top.down(), planes.matching(3) & not_top.down().down());
    let (steep_up, steep_down) =
        (planes.matching(across + 2) & not_top.down(), planes.matching(across - 2) & not_floor.up());
    let lone = filled & !(stacked | stacked << 1 | beside | beside << across);
    let slanting = rising | rising << (across + 1) | sinking | sinking << (across - 1);
    let stranded = lone & !(slanting | one_between | one_between << 2);
    let weigh = |weight: i32, cells: W| weight * cells.count() as i32;
    weigh(10, stacked) + weigh(20, beside) + weigh(16, lone) - weigh(5, stranded)
        + weigh(17, filled & W::FLOOR)
        + weigh(16, stranded & W::FLOOR)
        + weigh(6, beside & W::FLOOR)
        - (weigh(11, rising) + weigh(11, sinking) + weigh(4, steep_up) + weigh(4, steep_down))
        - (weigh(16, one_between) + weigh(7, two_between))
}
