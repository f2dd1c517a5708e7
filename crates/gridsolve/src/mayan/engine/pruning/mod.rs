//! Rules that strike moves out before they are made, for all cells at once. None can lose the first solution.

use crate::mayan::Direction;
use crate::mayan::bits::{Drag, Drags, Planes, Word, quiet_swaps};

/// Moves whose results are already refuted: a set of pairs.
#[derive(Clone, Copy)]
pub(crate) struct Asleep<W>(pub(crate) W);

/// The pairs that the bound rules out on a board, since it ruled them out on the board before. Their cells are not among
/// the `changed`, so the same colours would cross the same boundary. One move more cannot have made up for that: it takes
/// a move's worth off the costs at most, and a clear takes nothing off.
#[force_inline]
pub(crate) fn still_too_dear<W: Word>(too_dear: W, changed: W) -> W {
    untouched(too_dear, changed)
}

/// Dropping either of two stacked blocks of one colour leaves the same board, and the lower one comes first.
/// That needs everything to land before anything clears.
#[force_inline]
pub(crate) fn without_repeated_drops<W: Word>(drags: Drags<W>, planes: &Planes<W>) -> Drags<W> {
    let (under_twin, right_drops) = (planes.matching(1), drags.right & !(planes.filled() >> W::ROWS));
    Drags {
        right: drags.right & !(right_drops & under_twin).up(),
        left: drags.left & !(drags.left & under_twin).up(),
        up: drags.up,
    }
}

/// The refuted moves that need no search after the cells `a` and `b` were swapped quietly. Two quiet moves that shift
/// different cells give the same board in either order, and that board was refuted under the move that was tried first.
#[force_inline]
pub(crate) fn commuting_with_swap<W: Word>(a: u32, b: u32, refuted_swaps: W, refuted_drops: W) -> Asleep<W> {
    // A drop shifts its own block and all above it.
    let at_or_below = |cell| W::column_of(cell) & !W::NONE >> (8 * W::ROWS - 1 - cell);
    Asleep(
        untouched(refuted_swaps, W::cell(a) | W::cell(b)) | untouched(refuted_drops, at_or_below(a) | at_or_below(b)),
    )
}

/// The same after a quiet drop. Drops commute only where everything lands before anything clears.
#[force_inline]
fn commuting_with_drop<W: Word>(drop: Drag, refuted_swaps: W, refuted_drops: W) -> Asleep<W> {
    let columns = W::column_of(drop.cell) | W::column_of(drop.target::<W>());
    Asleep(untouched(refuted_swaps, W::upwards_from(drop.cell)) | untouched(refuted_drops, columns))
}

/// Those two rules for every sideways move, worked out beforehand: the swaps and the drops that commute with it.
pub(crate) struct Commuting<W>([[[W; 2]; 3]; 128]);

impl<W: Word> Commuting<W> {
    pub(crate) fn new() -> Commuting<W> {
        let both = |rule: &dyn Fn(W, W) -> Asleep<W>| [rule(!W::NONE, W::NONE).0, rule(W::NONE, !W::NONE).0];
        let mut table = [[[W::NONE; 2]; 3]; 128];
        for (pair, [right, left, swap]) in (0..7 * W::ROWS).zip(&mut table) {
            let drop =
                |cell, direction| both(&|swaps, drops| commuting_with_drop(Drag { cell, direction }, swaps, drops));
            (*right, *left) = (drop(pair, Direction::Right), drop(pair + W::ROWS, Direction::Left));
            *swap = both(&|swaps, drops| commuting_with_swap(pair, pair + W::ROWS, swaps, drops));
        }
        Commuting(table)
    }

    #[force_inline]
    pub(crate) fn with_sideways_swap(&self, pair: u32, refuted_swaps: W, refuted_drops: W) -> Asleep<W> {
        let [swaps, drops] = self.0[pair as usize % 128][2];
        Asleep(refuted_swaps & swaps | refuted_drops & drops)
    }

    #[force_inline]
    pub(crate) fn with_drop(&self, drop: Drag, refuted_swaps: W, refuted_drops: W) -> Asleep<W> {
        let [swaps, drops] = self.0[drop.pair::<W>() as usize % 128][usize::from(drop.direction == Direction::Left)];
        Asleep(refuted_swaps & swaps | refuted_drops & drops)
    }
}

#[force_inline]
fn untouched<W: Word>(pairs: W, cells: W) -> W {
    pairs & !(cells | cells >> W::ROWS)
}

/// On the way to a shortest solution, a sideways swap after which nothing cleared is never undone at once: the same
/// board would be solved two moves sooner than is possible.
#[force_inline]
pub(crate) fn without_swapping_back<W: Word>(asleep: Asleep<W>, swap: Drag) -> Asleep<W> {
    Asleep(asleep.0 | W::cell(swap.cell))
}

/// All swaps of equal colours leave the same board, so only the first of them can start the first solution.
#[force_inline]
pub(crate) fn with_one_idle_swap<W: Word>(mut drags: Drags<W>, mut idle: Drags<W>) -> Drags<W> {
    match idle.next() {
        Some(Drag { cell, direction: Direction::Up }) => drags.up |= W::cell(cell),
        Some(Drag { cell, .. }) => drags.right |= W::cell(cell),
        None => {}
    }
    drags
}

/// The last move has to clear blocks, and a swap that makes no run clears none.
#[force_inline]
pub(crate) fn able_to_finish<W: Word>(drags: Drags<W>, planes: &Planes<W>) -> Drags<W> {
    Drags { right: drags.right & !quiet_swaps(planes), ..drags }
}

#[cfg(test)]
mod tests;
