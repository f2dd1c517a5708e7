//! The dual weights: ways to charge for sideways steps so that no move is worth more than `MOVE_COST`.
//!
//! A *weighting* gives each boundary between columns a weight for a step right and one for a step left, which add up to
//! `MOVE_COST`. A move takes at most one block each way across one boundary. So under any weighting, the cost of the
//! steps that a board needs, divided by `MOVE_COST`, is a lower bound on its moves. Weighting 0 charges 1 for every
//! step.

use std::sync::LazyLock;

use crate::mayan::limits::MAX_COLUMNS;

/// This many weightings are tried side by side, a byte for each in one vector.
pub(super) const WEIGHTINGS: usize = 32;
/// The most that the steps of one move cost together.
pub(crate) const MOVE_COST: u8 = 2;
/// The cost of a colour that can never clear. Sums saturate at it.
pub(super) const UNREACHABLE: u8 = u8::MAX;
/// Narrower boards use the weightings of this width.
const LEAST_WIDTH: usize = 5;

/// A cost under each weighting.
pub(super) type Costs = [u8; WEIGHTINGS];

#[force_inline]
pub(super) fn add(a: &Costs, b: &Costs) -> Costs {
    std::array::from_fn(|i| a[i].saturating_add(b[i]))
}

#[force_inline]
pub(super) fn min(a: &Costs, b: &Costs) -> Costs {
    std::array::from_fn(|i| a[i].min(b[i]))
}

/// For each boundary, the weight of a step right under each weighting.
pub(super) fn rightward_weights(width: usize) -> &'static [Costs; MAX_COLUMNS] {
    static BY_WIDTH: [LazyLock<[Costs; MAX_COLUMNS]>; 4] = [
        LazyLock::new(|| choose(5)),
        LazyLock::new(|| choose(6)),
        LazyLock::new(|| choose(7)),
        LazyLock::new(|| choose(8)),
    ];
    &BY_WIDTH[width.saturating_sub(LEAST_WIDTH)]
}

/// Picks the weightings that are likeliest to give the highest bound. A weighting's `code` has a digit of base 3 for
/// each boundary. Code 0 stays first, since `Total::steps` reads it there.
fn choose(width: usize) -> [Costs; MAX_COLUMNS] {
    let weight = |code: usize, boundary: usize| [1_u8, 2, 0][code / 3_usize.pow(boundary as u32) % 3];
    // Blocks mostly have to gather, so a good weighting charges for inward steps: its weights fall from left to right,
    // and favour neither direction overall.
    let badness = |code: usize| {
        let weights: Vec<i32> = (0..width - 1).map(|boundary| weight(code, boundary).into()).collect();
        let rises: i32 = weights.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum();
        let bias: i32 = weights.iter().map(|weight| weight - 1).sum();
        3 * rises + 2 * bias.abs()
    };
    let mut codes: Vec<usize> = (0..3_usize.pow(width as u32 - 1)).collect();
    codes[1..].sort_by_cached_key(|&code| badness(code));
    std::array::from_fn(|boundary| std::array::from_fn(|i| weight(codes[i], boundary)))
}
