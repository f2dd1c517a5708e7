//! How far one colour's blocks are from columns in which they could all clear.
//!
//! Only moves change a block's column, and a block clears in the column where it stands. A column that holds one or
//! two blocks of a colour has no vertical run of it, so each of them must clear in a horizontal run. A column histogram
//! is *clearable* when horizontal runs can be laid over the columns in that way. Two layers of runs are enough: where
//! three overlap, every column has three blocks or more, so two of the runs can be joined or one left out.
//!
//! A dynamic program finds the cheapest clearable histogram, from left to right. Its state is the number of blocks
//! placed so far, and how far each layer is into a run. The blocks placed fix how many must cross the next boundary.

use super::weights::{Costs, MOVE_COST, UNREACHABLE, WEIGHTINGS, add, min, rightward_weights};
use crate::mayan::limits::MAX_COLUMNS;
use crate::mayan::rules::SHORTEST_RUN;

/// One row of the dynamic program: for each state, the least costs of placing a given number of blocks so far.
///
/// A layer is between runs (0), one or two columns into a run (1, 2), or in a run that is long enough (3). A state is
/// the two layers, the greater first: 00, 10, 20, 30, 11, 21, 22, 31, 32, 33.
type DpRow = [Costs; 10];

const UNREACHABLE_ROW: DpRow = [[UNREACHABLE; WEIGHTINGS]; 10];
/// For each state, how many layers cover the latest column. The column holds that many blocks, or else three or more.
const COVERING: [usize; 10] = [0, 1, 1, 1, 2, 2, 2, 2, 2, 2];
/// The states that the first column can have: 00, 10 and 11.
const FIRST_STATES: [usize; 3] = [0, 1, 4];
/// The states that the last column can have: 00, 30 and 33.
const LAST_STATES: [usize; 3] = [0, 3, 9];

/// The least cost of entering each state in the next column. A run that is long enough goes on rather than start again.
#[force_inline]
fn advanced(row: &DpRow) -> DpRow {
    let [s00, s10, s20, s30, s11, s21, s22, s31, s32, s33] = row;
    let one_long = min(s20, s30);
    let both_long = min(s32, s33);
    [
        min(&min(s00, s30), s33),
        *s00,
        min(s10, s31),
        min(&one_long, &both_long),
        *s00,
        *s10,
        *s11,
        one_long,
        min(s21, s31),
        min(s22, &both_long),
    ]
}

/// The row for a first column of `placed` blocks, which costs `boundary_cost` at the first boundary.
#[force_inline]
fn in_first_column(placed: usize, boundary_cost: &Costs) -> DpRow {
    let mut row = UNREACHABLE_ROW;
    for state in FIRST_STATES {
        if placed >= SHORTEST_RUN || placed == COVERING[state] {
            row[state] = *boundary_cost;
        }
    }
    row
}

/// The least cost of ending, where the last column takes all the blocks that are left.
#[force_inline]
fn through_last_column(entering: &[DpRow]) -> Costs {
    let last = entering.len() - 1;
    let mut costs = [UNREACHABLE; WEIGHTINGS];
    for state in LAST_STATES {
        for row in entering[..=last - SHORTEST_RUN].iter().chain([&entering[last - COVERING[state]]]) {
            costs = min(&costs, &row[state]);
        }
    }
    costs
}

/// The cost of the steps across a boundary that has `standing` blocks to its left now, and `placed` in the target.
#[force_inline]
fn boundary_cost(rightward: &Costs, standing: usize, placed: usize) -> Costs {
    let crossing = standing.abs_diff(placed).min(usize::from(u8::MAX / MOVE_COST)) as u8;
    let mut costs = *rightward;
    for cost in &mut costs {
        let weight = if standing > placed { *cost } else { MOVE_COST - *cost };
        *cost = crossing * weight;
    }
    costs
}

/// The dynamic program for boards of one width, with its scratch space.
pub(super) struct Distance {
    pub(super) width: usize,
    rightward_weights: &'static [Costs; MAX_COLUMNS],
    /// The rows that enter this column, and the next. Row `SHORTEST_RUN + n` is for `n` blocks placed; the first `SHORTEST_RUN` are
    /// unreachable, and spare the loop its edge cases.
    rows: [Vec<DpRow>; 2],
}

impl Distance {
    pub(super) fn new(width: usize) -> Distance {
        Distance { width, rightward_weights: rightward_weights(width), rows: Default::default() }
    }

    /// The least cost, under each weighting, of making `histogram` (a byte for each column) clearable.
    #[force_inline]
    pub(super) fn costs(&mut self, histogram: u64) -> Costs {
        let counts = histogram.to_le_bytes().map(usize::from);
        let row_count = SHORTEST_RUN + counts.iter().sum::<usize>() + 1;
        let [mut entering, mut leaving] = self.rows.each_mut().map(|rows| {
            rows.resize(rows.len().max(row_count), UNREACHABLE_ROW);
            &mut rows[..row_count]
        });
        let mut standing = counts[0];
        for (placed, row) in entering[SHORTEST_RUN..].iter_mut().enumerate() {
            *row = advanced(&in_first_column(placed, &boundary_cost(&self.rightward_weights[0], standing, placed)));
        }
        for (count, rightward) in counts.iter().zip(self.rightward_weights).take(self.width - 1).skip(1) {
            standing += count;
            // This is the best of the rows that leave `SHORTEST_RUN` blocks or more for this column.
            let mut piled = UNREACHABLE_ROW;
            for (placed, recent) in entering.windows(SHORTEST_RUN + 1).enumerate() {
                let boundary_cost = boundary_cost(rightward, standing, placed);
                let mut row = UNREACHABLE_ROW;
                for state in 0..COVERING.len() {
                    piled[state] = min(&piled[state], &recent[0][state]);
                    let covered = &recent[SHORTEST_RUN - COVERING[state]][state];
                    row[state] = add(&min(&piled[state], covered), &boundary_cost);
                }
                leaving[SHORTEST_RUN + placed] = advanced(&row);
            }
            std::mem::swap(&mut entering, &mut leaving);
        }
        through_last_column(entering)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(counts: &[u8]) -> u64 {
        counts.iter().rev().fold(0, |packed, &count| packed << 8 | u64::from(count))
    }

    fn distance(counts: [u8; 5]) -> u8 {
        Distance::new(5).costs(packed(&counts))[0]
    }

    #[test]
    fn crossing_runs_share_a_block() {
        assert_eq!(distance([3, 1, 1, 0, 0]), 0);
        assert_eq!(distance([1, 1, 2, 1, 1]), 0);
        assert_eq!(distance([2, 1, 1, 0, 0]), 3);
    }

    #[test]
    fn tall_columns_have_blocks_to_spare() {
        assert_eq!(distance([0, 0, 1, 0, 4]), 1);
        assert_eq!(distance([0, 0, 1, 0, 3]), 2);
    }

    #[test]
    fn two_blocks_never_clear() {
        assert_eq!(distance([0, 1, 1, 0, 0]), UNREACHABLE);
    }

    /// Lays any number of runs by brute force, until each column of one or two blocks is used up.
    fn clears(counts: &[u8], covered: &mut [u8]) -> bool {
        let Some(x) = (0..counts.len()).find(|&x| counts[x] < 3 && covered[x] < counts[x]) else { return true };
        let runs = (0..=x).flat_map(|start| (x.max(start + 2) + 1..=counts.len()).map(move |end| start..end));
        runs.into_iter().any(|run| {
            covered[run.clone()].iter_mut().for_each(|cover| *cover += 1);
            let works = run.clone().all(|x| covered[x] <= counts[x]) && clears(counts, covered);
            covered[run].iter_mut().for_each(|cover| *cover -= 1);
            works
        })
    }

    fn histograms(total: u8, width: usize) -> Vec<Vec<u8>> {
        if width == 1 {
            return vec![vec![total]];
        }
        let with_first =
            |first| histograms(total - first, width - 1).into_iter().map(move |rest| [vec![first], rest].concat());
        (0..=total).flat_map(with_first).collect()
    }

    #[test]
    fn costs_are_the_least_over_all_clearable_counts() {
        let mut rng = crate::Rng::new(1);
        for (width, total) in
            [(1, 4), (2, 7), (3, 8), (5, 3), (5, 4), (5, 7), (5, 13), (4, 20), (6, 9), (7, 5), (8, 6), (8, 9)]
        {
            let all = histograms(total, width);
            let mut distance = Distance::new(width);
            let targets: Vec<_> = all.iter().filter(|counts| clears(counts, &mut vec![0; width])).collect();
            for counts in (0..40).map(|_| &all[rng.below(all.len())]) {
                let cost = |target: &[u8], weighting: usize| {
                    let flow = |x: usize| (0..=x).map(|x| i32::from(counts[x]) - i32::from(target[x])).sum::<i32>();
                    let weight = |x: usize| i32::from(rightward_weights(width)[x][weighting]);
                    (0..width).map(|x| (flow(x) * weight(x)).max(flow(x) * (weight(x) - 2))).sum::<i32>() as u8
                };
                let least: Costs = std::array::from_fn(|i| targets.iter().map(|target| cost(target, i)).min().unwrap());
                assert_eq!(distance.costs(packed(counts)), least, "{counts:?}");
            }
        }
    }
}
