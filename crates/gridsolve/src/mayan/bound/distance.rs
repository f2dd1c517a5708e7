//! How far one colour's blocks are from columns in which they could all clear.
//!
//! Only moves change a block's column, and a block clears in the column where it stands. A column that holds one or
//! two blocks of a colour has no vertical run of it, so each of them must clear in a horizontal run. Counts are
//! *clearable* when horizontal runs can be laid over the columns in that way. Two layers of runs are enough: where
//! three overlap, every column has three blocks or more, so two of the runs can be joined or one left out.

use std::sync::LazyLock;

use crate::mayan::MAX_COLUMNS;

pub(crate) const TARIFFS: usize = 32;

/// The price of a colour's sideways steps under each tariff, in half moves.
///
/// A tariff gives each boundary between columns a price for a step right and one for a step left, which add up to 2.
/// A move takes at most one block each way across one boundary, so it is worth 2 at most under every tariff.
/// Tariff 0 charges 1 for every step.
pub(crate) type Costs = [u8; TARIFFS];

pub(crate) const UNREACHABLE: u8 = u8::MAX;

#[force_inline]
pub(crate) fn add(a: &Costs, b: &Costs) -> Costs {
    std::array::from_fn(|i| a[i].saturating_add(b[i]))
}

#[force_inline]
fn lesser(a: &Costs, b: &Costs) -> Costs {
    std::array::from_fn(|i| a[i].min(b[i]))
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

/// The cheapest ways to fill the columns so far with some number of blocks, by the state that they leave.
///
/// A layer is between runs (0), one or two columns into a run (1, 2), or in a run that is long enough (3). A state is
/// the two layers, the greater first: 00, 10, 20, 30, 11, 21, 22, 31, 32, 33.
type Ways = [Costs; 10];

const NO_WAYS: Ways = [[UNREACHABLE; TARIFFS]; 10];
/// By state: how many layers cover the latest column. It holds that many blocks, or else three or more.
const COVERING: [usize; 10] = [0, 1, 1, 1, 2, 2, 2, 2, 2, 2];
/// The states that the first column can have, and the last.
const OPENING: [usize; 3] = [0, 1, 4];
const CLOSING: [usize; 3] = [0, 3, 9];

/// The ways into each state of the next column. A run that is long enough goes on rather than start again.
#[force_inline]
fn advanced(ways: &Ways) -> Ways {
    let [s00, s10, s20, s30, s11, s21, s22, s31, s32, s33] = ways;
    let (one_long, both_long) = (lesser(s20, s30), lesser(s32, s33));
    [
        lesser(&lesser(s00, s30), s33),
        *s00,
        lesser(s10, s31),
        lesser(&one_long, &both_long),
        *s00,
        *s10,
        *s11,
        one_long,
        lesser(s21, s31),
        lesser(s22, &both_long),
    ]
}

/// The ways to fill the first column with so many blocks, at a `toll`.
#[force_inline]
fn in_first_column(placed: usize, toll: &Costs) -> Ways {
    let mut ways = NO_WAYS;
    for state in OPENING {
        if placed >= 3 || placed == COVERING[state] {
            ways[state] = *toll;
        }
    }
    ways
}

/// The cheapest way to end, where the last column takes all the blocks that are left.
#[force_inline]
fn through_last_column(entering: &[Ways]) -> Costs {
    let (last, mut costs) = (entering.len() - 1, [UNREACHABLE; TARIFFS]);
    for state in CLOSING {
        for ways in entering[..=last - 3].iter().chain([&entering[last - COVERING[state]]]) {
            costs = lesser(&costs, &ways[state]);
        }
    }
    costs
}

/// The price of the steps across a boundary that has `standing` blocks to its left, and is to have `placed`.
#[force_inline]
fn toll(right_prices: &Costs, standing: usize, placed: usize) -> Costs {
    let (mut toll, crossing) = (*right_prices, standing.abs_diff(placed).min(127) as u8);
    for price in &mut toll {
        *price = crossing * if standing > placed { *price } else { 2 - *price };
    }
    toll
}

/// Finds costs column by column, and keeps its scratch space.
pub(crate) struct Planner {
    pub(crate) width: usize,
    prices: &'static [Costs; MAX_COLUMNS],
    /// By blocks placed, after three that are never reached: the ways into this column, and into the next.
    ways: [Vec<Ways>; 2],
}

impl Planner {
    pub(crate) fn new(width: usize) -> Planner {
        Planner { width, prices: prices(width), ways: Default::default() }
    }

    /// The least cost, under each tariff, of making `counts` (a byte for each column) clearable.
    #[force_inline]
    pub(crate) fn costs(&mut self, counts: u64) -> Costs {
        let counts = counts.to_le_bytes().map(usize::from);
        let total: usize = counts.iter().sum();
        let [mut entering, mut leaving] = self.ways.each_mut().map(|ways| {
            ways.resize(ways.len().max(total + 4), NO_WAYS);
            &mut ways[..total + 4]
        });
        let mut standing = counts[0];
        for (placed, ways) in entering[3..].iter_mut().enumerate() {
            *ways = advanced(&in_first_column(placed, &toll(&self.prices[0], standing, placed)));
        }
        for (count, right_prices) in counts.iter().zip(self.prices).take(self.width - 1).skip(1) {
            standing += count;
            let mut piled = NO_WAYS;
            for (placed, recent) in entering.windows(4).enumerate() {
                let (toll, mut ways) = (toll(right_prices, standing, placed), NO_WAYS);
                for state in 0..COVERING.len() {
                    piled[state] = lesser(&piled[state], &recent[0][state]);
                    ways[state] = add(&lesser(&piled[state], &recent[3 - COVERING[state]][state]), &toll);
                }
                leaving[3 + placed] = advanced(&ways);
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
        for (width, total) in
            [(1, 4), (2, 7), (3, 8), (5, 3), (5, 4), (5, 7), (5, 13), (4, 20), (6, 9), (7, 5), (8, 6), (8, 9)]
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
