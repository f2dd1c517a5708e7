//! A weighted sum of simple counts, which guesses how far a board of any size and rules is from being solved.
//!
//! Lower is better. The weights come from `train`, and only choose which boards to follow.

use std::sync::LazyLock;

use crate::mayan::bits::{Planes, Word};

/// Each number of blocks up to this has a weight of its own, since four or five have to clear all at once, which is
/// much harder than three, or twice three.
const LISTED_SIZES: usize = 12;

/// What is counted. Its number is the index of its weight.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// The cost under the bound.
    Bound,

    // These are counted for each colour.
    Blocks,
    ColumnsWithTwo,
    ColumnsWithThree,
    Rows,
    /// The distance between the outermost columns of a colour that can make only one run.
    SpanOfOneRun,
    /// The same for a colour that can make more, and so need not gather in one place.
    SpanOfMoreRuns,

    // These count the blocks by where their colour recurs near them.
    Stacked,
    Beside,
    Diagonal,
    KnightsMove,
    OneBetween,
    TwoBetween,
    /// A block touches none of its colour.
    Lone,
    /// A lone block has none of its colour diagonally or two rows away either.
    Stranded,
    OnFloor,
    StrandedOnFloor,
    BesideOnFloor,

    /// This is the first of the features that count the colours of each listed size.
    Size,
}

pub(super) const FEATURES: usize = Feature::Size as usize + LISTED_SIZES + 1;

pub(super) type Weights = [i16; FEATURES];

pub(super) static TRAINED_WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let (pairs, _) = include_bytes!("linear.weights").as_chunks();
    std::array::from_fn(|feature| i16::from_le_bytes(pairs[feature]))
});

/// Calls `add` with the index and the count of each feature of one colour's `cells`.
#[force_inline]
pub(super) fn colour_features<W: Word>(cells: W, mut add: impl FnMut(usize, u32)) {
    const EACH_BYTE: u64 = u64::MAX / 255;
    if !cells.any() {
        return;
    }
    let blocks = cells.count();
    add(Feature::Blocks as usize, blocks);
    add(Feature::Size as usize + LISTED_SIZES.min(blocks as usize), 1);

    // This sets the top bit in the byte of each column that has at least so many blocks.
    let counts = cells.column_counts();
    let columns_with = |least: u64| (counts + (128 - least) * EACH_BYTE) & (128 * EACH_BYTE);
    add(Feature::ColumnsWithTwo as usize, columns_with(2).count_ones());
    add(Feature::ColumnsWithThree as usize, columns_with(3).count_ones());

    let columns = columns_with(1);
    let span = (63 - columns.leading_zeros() - columns.trailing_zeros()) / 8;
    let span_feature = if blocks < 6 { Feature::SpanOfOneRun } else { Feature::SpanOfMoreRuns };
    add(span_feature as usize, span);

    let rows = [4, 2, 1].into_iter().fold(cells, |rows, half| rows | rows >> (half * W::ROWS)) & W::FIRST_COLUMN;
    add(Feature::Rows as usize, rows.count());
}

/// Calls `add` in the same way for the features of neighbouring blocks.
#[force_inline]
pub(super) fn neighbour_features<W: Word>(planes: &Planes<W>, mut add: impl FnMut(usize, u32)) {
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

    add(Feature::Stacked as usize, stacked.count());
    add(Feature::Beside as usize, beside.count());
    add(Feature::Diagonal as usize, rising.count() + sinking.count());
    add(Feature::KnightsMove as usize, steep_up.count() + steep_down.count());
    add(Feature::OneBetween as usize, one_between.count());
    add(Feature::TwoBetween as usize, two_between.count());
    add(Feature::Lone as usize, lone.count());
    add(Feature::Stranded as usize, stranded.count());
    add(Feature::OnFloor as usize, (filled & W::FLOOR).count());
    add(Feature::StrandedOnFloor as usize, (stranded & W::FLOOR).count());
    add(Feature::BesideOnFloor as usize, (beside & W::FLOOR).count());
}
