//! Rules that strike moves out before they are made, for all cells at once. None can lose the first solution.

#[cfg(test)]
mod tests;

use crate::mayan::bits::{MoveSet, PackedMove, Planes, Word, quiet_swaps};
use crate::mayan::rules::Direction;

/// The pairs that a node need not exchange, because the same moves in another order come earlier or are pruned.
///
/// Two moves commute if each is quiet on the parent's board and they shift different cells. The second may then clear,
/// but does so alike in both orders. So if a parent has tried `a` before `b`, the child after `b` need not play `a`.
/// The line `a b` may not be refuted yet, which is why `search` stores only whole batches.
#[derive(Clone, Copy)]
pub(super) struct SleepSet<W>(pub(super) W);

/// The quiet moves, as pairs, that a parent has made so far. The swaps include those that it has pruned.
#[derive(Clone, Copy)]
pub(super) struct Tried<W> {
    pub(super) swaps: W,
    pub(super) drops: W,
}

/// Those of `pairs` that have neither cell among `cells`.
#[force_inline]
fn untouched<W: Word>(pairs: W, cells: W) -> W {
    pairs & !(cells | cells >> W::ROWS)
}

/// The sleep set after the quiet swap of the cells `a` and `b`.
#[force_inline]
pub(super) fn commuting_with_swap<W: Word>(a: u32, b: u32, tried: Tried<W>) -> SleepSet<W> {
    // A drop shifts its own block and all above it.
    let at_or_below = |cell| W::column_of(cell) & !W::NONE >> (8 * W::ROWS - 1 - cell);
    let swaps = untouched(tried.swaps, W::cell(a) | W::cell(b));
    let drops = untouched(tried.drops, at_or_below(a) | at_or_below(b));
    SleepSet(swaps | drops)
}

/// The sleep set after a quiet drop. Drops commute only where everything lands before anything clears.
fn commuting_with_drop<W: Word>(drop: PackedMove, tried: Tried<W>) -> SleepSet<W> {
    let columns = W::column_of(drop.cell) | W::column_of(drop.target::<W>());
    SleepSet(untouched(tried.swaps, W::upwards_from(drop.cell)) | untouched(tried.drops, columns))
}

/// The pairs of the widest word. An index is taken modulo this, which spares a bounds check.
const MAX_PAIRS: usize = u128::BITS as usize;
/// The sideways moves at one pair, as indices.
const DROP_RIGHT: usize = 0;
const DROP_LEFT: usize = 1;
const SWAP: usize = 2;

/// `commuting_with_swap` and `commuting_with_drop` as a table: the swaps and drops that commute with a sideways move.
pub(super) struct CommutingMoves<W>([[Tried<W>; 3]; MAX_PAIRS]);

impl<W: Word> CommutingMoves<W> {
    pub(super) fn new() -> CommutingMoves<W> {
        let tabulate = |rule: &dyn Fn(Tried<W>) -> SleepSet<W>| Tried {
            swaps: rule(Tried { swaps: !W::NONE, drops: W::NONE }).0,
            drops: rule(Tried { swaps: W::NONE, drops: !W::NONE }).0,
        };
        let drop = |cell, direction| tabulate(&|tried| commuting_with_drop(PackedMove { cell, direction }, tried));
        let mut table = [[Tried { swaps: W::NONE, drops: W::NONE }; 3]; MAX_PAIRS];
        // The last of the eight columns starts no pair.
        for (pair, moves) in (0..7 * W::ROWS).zip(&mut table) {
            moves[DROP_RIGHT] = drop(pair, Direction::Right);
            moves[DROP_LEFT] = drop(pair + W::ROWS, Direction::Left);
            moves[SWAP] = tabulate(&|tried| commuting_with_swap(pair, pair + W::ROWS, tried));
        }
        CommutingMoves(table)
    }
}

#[force_inline]
impl<W: Word> CommutingMoves<W> {
    pub(super) fn with_sideways_swap(&self, pair: u32, tried: Tried<W>) -> SleepSet<W> {
        self.look_up(pair, SWAP, tried)
    }

    pub(super) fn with_drop(&self, drop: PackedMove, tried: Tried<W>) -> SleepSet<W> {
        let kind = if drop.direction == Direction::Left { DROP_LEFT } else { DROP_RIGHT };
        self.look_up(drop.pair::<W>(), kind, tried)
    }

    fn look_up(&self, pair: u32, kind: usize, tried: Tried<W>) -> SleepSet<W> {
        let commuting = self.0[pair as usize % MAX_PAIRS][kind];
        SleepSet(tried.swaps & commuting.swaps | tried.drops & commuting.drops)
    }
}

/// A shortest solution never undoes a quiet sideways swap at once: without those two moves it would be shorter. This
/// holds only under `DepthMode::Shortest`, where every shorter iteration has failed.
#[force_inline]
pub(super) fn without_swapping_back<W: Word>(sleep_set: SleepSet<W>, swap: PackedMove) -> SleepSet<W> {
    SleepSet(sleep_set.0 | W::cell(swap.cell))
}

/// The pairs that the bound `pruned` at a parent and must also prune at its child. Their cells are not among the
/// `changed`, so the same colours would cross the same boundary. The move between takes one from the depth and at most
/// `MOVE_COST` from the costs, so they are still too high.
#[force_inline]
pub(super) fn still_pruned_by_bound<W: Word>(pruned: W, changed: W) -> W {
    untouched(pruned, changed)
}

/// Dropping either of two stacked blocks of one colour leaves the same board, and the lower one comes first.
/// That needs everything to land before anything clears.
#[force_inline]
pub(super) fn without_repeated_drops<W: Word>(moves: MoveSet<W>, planes: &Planes<W>) -> MoveSet<W> {
    let under_twin = planes.matching(1);
    let right_drops = moves.right & !(planes.filled() >> W::ROWS);
    MoveSet {
        right: moves.right & !(right_drops & under_twin).up(),
        left: moves.left & !(moves.left & under_twin).up(),
        up: moves.up,
    }
}

/// All null moves leave the same board, so only the first of them can start the first solution.
#[force_inline]
pub(super) fn with_one_null_move<W: Word>(mut moves: MoveSet<W>, mut null_moves: MoveSet<W>) -> MoveSet<W> {
    match null_moves.next() {
        Some(PackedMove { cell, direction: Direction::Up }) => moves.up |= W::cell(cell),
        Some(PackedMove { cell, .. }) => moves.right |= W::cell(cell),
        None => {}
    }
    moves
}

/// The last move has to clear blocks, and a quiet swap clears none.
#[force_inline]
pub(super) fn able_to_finish<W: Word>(moves: MoveSet<W>, planes: &Planes<W>) -> MoveSet<W> {
    MoveSet { right: moves.right & !quiet_swaps(planes), ..moves }
}
