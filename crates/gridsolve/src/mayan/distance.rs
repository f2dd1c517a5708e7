//! How far one colour's blocks are from columns in which they could all clear.
//!
//! Only moves change a block's column, and a block clears in the column where it stands. A column that holds one or
//! two blocks of a colour has no vertical run of it, so each of them must clear in a horizontal run. Counts are
//! *clearable* when horizontal runs can be laid over the columns in that way. Two layers of runs are enough: where
//! three overlap, every column has three blocks or more, so two of the runs can be joined or one left out.

use std::sync::LazyLock;

use super::MAX_COLUMNS;

pub(super) const TARIFFS: usize = 32;

/// The price of a colour's sideways steps under each tariff, in half moves.
///
/// A tariff gives each boundary between columns a price for a step right and one for a step left, which add up to 2.
/// A move takes at most one block each way across one boundary, so it is worth 2 at most under every tariff.
/// Tariff 0 charges 1 for every step.
pub(super) type Costs = [u8; TARIFFS];

pub(super) const UNREACHABLE: u8 = u8::MAX;

#[inline(always)]
pub(super) fn add(a: &Costs, b: &Costs) -> Costs {
    std::array::from_fn(|i| a[i].saturating_add(b[i]))
}

#[inline(always)]
fn lower(best: &mut Costs, other: &Costs) {
    *best = std::array::from_fn(|i| best[i].min(other[i]));
}

/// A layer is between runs (0), one or two columns into a run (1, 2), or in a run that is long enough (3).
/// A state is the two layers, the greater first.
const LAYERS: [(usize, usize); 10] = [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2), (3, 3)];
const MAY_END: u16 = 1 | 1 << 6 | 1 << 9;

/// The states that can follow each state over a column of 0, 1, 2, or more blocks.
const FOLLOWERS: [[u16; 10]; 4] = {
    const fn advance(layer: usize, covers: bool) -> Option<usize> {
        match (layer, covers) {
            (0 | 3, false) => Some(0),
            (_, false) => None,
            (3, true) => Some(3),
            (_, true) => Some(layer + 1),
        }
    }
    let mut followers = [[0; 10]; 4];
    let mut case = 0;
    while case < 40 {
        let (state, first, second) = (case / 4, case & 1 == 1, case & 2 == 2);
        if let (Some(a), Some(b)) = (advance(LAYERS[state].0, first), advance(LAYERS[state].1, second)) {
            let next = 1 << if a > b { a * (a + 1) / 2 + b } else { b * (b + 1) / 2 + a };
            followers[first as usize + second as usize][state] |= next;
            followers[3][state] |= next;
        }
        case += 1;
    }
    followers
};

#[inline(always)]
fn states(set: u16) -> impl Iterator<Item = usize> {
    crate::cpu::ones(set.into())
}

#[inline(always)]
fn is_clearable(counts: &[u8]) -> bool {
    let follow = |set, &count: &u8| states(set).fold(0, |next, state| next | FOLLOWERS[count.min(3) as usize][state]);
    counts.iter().fold(1, follow) & MAY_END != 0
}

/// Each tariff's price of a step right, for each boundary.
fn prices(width: usize) -> &'static [Costs; MAX_COLUMNS] {
    fn choose<const WIDTH: usize>() -> [Costs; MAX_COLUMNS] {
        let price = |code: usize, boundary: usize| ([1, 2, 0][code / 3_usize.pow(boundary as u32) % 3]) as u8;
        // Blocks mostly have to gather, so the telling tariffs charge for inward steps and change little on the way.
        let roughness = |&code: &usize| {
            let steps = (2..WIDTH).map(|b| i32::from(price(code, b - 1)) - i32::from(price(code, b - 2)));
            let lean: i32 = (1..WIDTH).map(|b| i32::from(price(code, b - 1)) - 1).sum();
            (code != 0, steps.map(|rise| 3 * rise.max(0)).sum::<i32>() + 2 * lean.abs())
        };
        let mut codes: Vec<usize> = (0..3_usize.pow(WIDTH as u32 - 1)).collect();
        codes.sort_by_cached_key(roughness);
        std::array::from_fn(|boundary| std::array::from_fn(|i| price(codes[i % codes.len()], boundary)))
    }
    static PRICES: [LazyLock<[Costs; MAX_COLUMNS]>; 4] = [
        LazyLock::new(choose::<5>),
        LazyLock::new(choose::<6>),
        LazyLock::new(choose::<7>),
        LazyLock::new(choose::<8>),
    ];
    &PRICES[width.max(5) - 5]
}

/// From this many blocks still to place, every state is taken to be finishable.
const PLENTY: usize = 12;

/// By columns and blocks still to come: the states from which they can be laid clearably.
const FINISHABLE: [[u16; PLENTY + 1]; MAX_COLUMNS] = {
    let mut finishable = [[0; PLENTY + 1]; MAX_COLUMNS];
    finishable[0][0] = MAY_END;
    let mut columns = 1;
    while columns < MAX_COLUMNS {
        let mut case = 0;
        while case < PLENTY * PLENTY * 10 {
            let (blocks, here, state) = (case / 10 / PLENTY, case / 10 % PLENTY, case % 10);
            if here <= blocks
                && FOLLOWERS[if here < 3 { here } else { 3 }][state] & finishable[columns - 1][blocks - here] != 0
            {
                finishable[columns][blocks] |= 1 << state;
            }
            case += 1;
        }
        finishable[columns][PLENTY] = (1 << 10) - 1;
        columns += 1;
    }
    finishable
};

/// The cheapest ways to fill the columns so far with some number of blocks, by the state that they leave. Only the
/// states in `reached` have a cost.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Ways {
    costs: [Costs; 10],
    reached: u16,
}

impl Ways {
    const NONE: Ways = Ways { costs: [[UNREACHABLE; TARIFFS]; 10], reached: 0 };

    #[inline(always)]
    fn offer(&mut self, targets: u16, costs: &Costs) {
        states(targets & self.reached).for_each(|state| lower(&mut self.costs[state], costs));
        states(targets & !self.reached).for_each(|state| self.costs[state] = *costs);
        self.reached |= targets;
    }

    #[inline(always)]
    fn extend(&mut self, before: &Ways, followers: &[u16; 10], wanted: u16) {
        states(before.reached).for_each(|state| self.offer(followers[state] & wanted, &before.costs[state]));
    }
}

/// Finds costs column by column, and keeps its scratch space.
pub(super) struct Planner {
    width: usize,
    prices: &'static [Costs; MAX_COLUMNS],
    /// By blocks placed: before a column, and after it.
    ways: [Vec<Ways>; 2],
}

impl Planner {
    pub(super) fn new(width: usize) -> Planner {
        Planner { width, prices: prices(width), ways: Default::default() }
    }

    /// The least cost, under each tariff, of making `counts` (a byte for each column) clearable.
    #[inline(always)]
    pub(super) fn costs(&mut self, counts: u64) -> Costs {
        let counts = &counts.to_le_bytes()[..self.width];
        if is_clearable(counts) {
            return [0; TARIFFS];
        }
        let total: usize = counts.iter().copied().map(usize::from).sum();
        let [mut before, mut after] = self.ways.each_mut().map(|ways| {
            ways.resize(ways.len().max(total + 1), Ways::NONE);
            &mut ways[..=total]
        });
        before.iter_mut().for_each(|ways| ways.reached = 0);
        before[0].offer(1, &[0; TARIFFS]);
        // The ways to place at least three blocks fewer, extended by a column that takes the rest.
        let (mut piled, mut standing) = (Ways::NONE, 0);
        for (x, (&count, right)) in counts.iter().zip(self.prices).enumerate() {
            (piled.reached, standing) = (0, standing + usize::from(count));
            for (placed, ways) in after.iter_mut().enumerate() {
                if placed >= 3 {
                    piled.extend(&before[placed - 3], &FOLLOWERS[3], u16::MAX);
                }
                let wanted = FINISHABLE[self.width - 1 - x][(total - placed).min(PLENTY)];
                ways.reached = 0;
                if wanted == 0 {
                    continue;
                }
                states(piled.reached & wanted).for_each(|state| ways.offer(1 << state, &piled.costs[state]));
                (0..=placed.min(2)).for_each(|here| ways.extend(&before[placed - here], &FOLLOWERS[here], wanted));
                let crossing = standing.abs_diff(placed).min(127) as u8;
                let toll = right.map(|price| crossing * if standing > placed { price } else { 2 - price });
                states(ways.reached).for_each(|state| ways.costs[state] = add(&ways.costs[state], &toll));
            }
            std::mem::swap(&mut before, &mut after);
        }
        let mut best = [UNREACHABLE; TARIFFS];
        states(before[total].reached).for_each(|state| lower(&mut best, &before[total].costs[state]));
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(counts: &[u8]) -> u64 {
        counts.iter().rev().fold(0, |packed, &count| packed << 8 | u64::from(count))
    }

    fn distance(counts: [u8; 5]) -> u8 {
        Planner::new(5).costs(packed(&counts))[0]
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

    fn spreads(total: u8, width: usize) -> Vec<Vec<u8>> {
        if width == 1 {
            return vec![vec![total]];
        }
        let with_first =
            |first| spreads(total - first, width - 1).into_iter().map(move |rest| [vec![first], rest].concat());
        (0..=total).flat_map(with_first).collect()
    }

    #[test]
    fn costs_are_the_least_over_all_clearable_counts() {
        let mut rng = crate::Rng::new(1);
        for (width, total) in [(2, 7), (3, 8), (5, 3), (5, 4), (5, 7), (5, 13), (4, 20), (6, 9), (7, 5), (8, 6), (8, 9)]
        {
            let (all, mut planner) = (spreads(total, width), Planner::new(width));
            let targets: Vec<_> = all.iter().filter(|counts| clears(counts, &mut vec![0; width])).collect();
            for counts in (0..40).map(|_| &all[rng.below(all.len())]) {
                let cost = |target: &[u8], tariff: usize| {
                    let flow = |x: usize| (0..=x).map(|x| i32::from(counts[x]) - i32::from(target[x])).sum::<i32>();
                    let price = |x: usize| i32::from(prices(width)[x][tariff]);
                    (0..width).map(|x| (flow(x) * price(x)).max(flow(x) * (price(x) - 2))).sum::<i32>() as u8
                };
                let least: Costs = std::array::from_fn(|i| targets.iter().map(|target| cost(target, i)).min().unwrap());
                assert_eq!(planner.costs(packed(counts)), least, "{counts:?}");
            }
        }
    }
}
