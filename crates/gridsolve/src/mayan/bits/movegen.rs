//! The moves of a position, all at once as sets of cells.

use super::moves::MoveSet;
use super::physics::Physics;
use super::planes::Planes;
use super::word::Word;
use crate::mayan::rules::Rules;

/// Generates the moves of one rule set on boards of one width.
#[derive(Clone, Copy)]
pub(crate) struct Movegen<W> {
    /// The cells that have a column to their right.
    can_go_right: W,
    /// The cells whose block may swap with the one above. Most rule sets have none.
    can_go_up: W,
    /// Whether null moves are legal.
    equal_swaps: bool,
    pub(crate) physics: Physics,
}

impl<W: Word> Movegen<W> {
    pub(crate) fn new(width: usize, rules: Rules, equal_swaps: bool, has_inert: bool) -> Movegen<W> {
        let can_go_up = if rules.allows_up() { !W::CEILING } else { W::NONE };
        Movegen {
            can_go_right: W::columns(width) >> W::ROWS,
            can_go_up,
            equal_swaps,
            physics: Physics::new(rules, has_inert),
        }
    }

    /// Whether these are the moves of Mayan's own rules on so many columns, with no inert blocks.
    pub(crate) fn is_plain_mayan(&self, width: usize) -> bool {
        let Physics { has_inert, clears_before_falling } = self.physics;
        self.can_go_right == W::columns(width) >> W::ROWS && !(self.allows_up() || has_inert || clears_before_falling)
    }
}

#[force_inline]
impl<W: Word> Movegen<W> {
    /// Every legal move. A sideways swap is listed once, as its left block going right, so every move left is a drop.
    pub(crate) fn all(&self, planes: &Planes<W>) -> MoveSet<W> {
        let changing = self.changing(planes);
        let null = self.null_moves(planes);
        MoveSet { right: changing.right | null.right, up: changing.up | null.up, ..changing }
    }

    /// The legal moves that are not null moves.
    pub(crate) fn changing(&self, planes: &Planes<W>) -> MoveSet<W> {
        MoveSet { up: self.upward(planes), ..MoveSet::sideways(self.pairs(planes), planes.filled()) }
    }

    /// The pairs whose exchange changes the board.
    pub(crate) fn pairs(&self, planes: &Planes<W>) -> W {
        planes.unlike(W::ROWS) & self.can_go_right
    }

    pub(crate) fn allows_up(&self) -> bool {
        self.can_go_up.any()
    }

    /// The blocks that can swap with one of another colour above them.
    pub(crate) fn upward(&self, planes: &Planes<W>) -> W {
        if self.allows_up() { planes.filled() >> 1 & self.can_go_up & planes.unlike(1) } else { W::NONE }
    }

    /// The null moves, where they are legal.
    pub(crate) fn null_moves(&self, planes: &Planes<W>) -> MoveSet<W> {
        let legal = if self.equal_swaps { !W::NONE } else { W::NONE };
        MoveSet {
            right: planes.matching(W::ROWS) & legal,
            left: W::NONE,
            up: planes.matching(1) & self.can_go_up & legal,
        }
    }
}

/// The pairs of two unlike blocks whose swap lines nothing up, and so is quiet.
#[force_inline]
pub(crate) fn quiet_swaps<W: Word>(planes: &Planes<W>) -> W {
    let across = W::ROWS;
    // Blocks whose colour recurs in the next column, one row higher or lower, and two columns on.
    let rising = planes.matching(across + 1) & !W::CEILING;
    let sinking = planes.matching(across - 1) & !W::FLOOR;
    let two_on = planes.matching(2 * across);
    // Blocks whose colour recurs just above them, and just to their right.
    let under_twin = planes.matching(1) & !W::CEILING;
    let beside_twin = planes.matching(across);

    // The block that goes right makes a run with two above its new cell, one on each side, two below, or two beyond.
    let next_under_twin = under_twin >> across;
    let rightward_run = rising & next_under_twin.down()
        | rising & sinking
        | sinking & next_under_twin.up().up()
        | two_on & beside_twin >> (2 * across);
    // The same four cases hold for the block that goes left.
    let like_above = sinking.down();
    let like_below = rising.up();
    let leftward_run = like_above & under_twin.down()
        | like_above & like_below
        | like_below & under_twin.up().up()
        | two_on << across & beside_twin << (2 * across);
    let swaps = planes.filled() >> across & planes.filled() & !beside_twin;
    swaps & !(rightward_run | leftward_run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::mayan::Grid;

    fn check_quiet_swaps<W: Word>(seed: u64) {
        let mut rng = Rng::new(seed);
        for _ in 0..2000 {
            let mut column = || (0..W::ROWS as usize - rng.below(3)).map(|_| 1 + rng.below(5) as u8).collect();
            let columns: [Vec<u8>; 8] = std::array::from_fn(|_| column());
            let planes = Grid::new(&columns).unwrap().settle().planes.repacked::<W>();
            let swaps = planes.filled() & planes.filled() >> W::ROWS & !planes.matching(W::ROWS);
            let quiet = swaps.cells().filter(|&cell| !planes.swapped(cell, cell + W::ROWS).lined_up().any());
            assert!(quiet_swaps(&planes).cells().eq(quiet), "{columns:?}");
        }
    }

    #[test]
    fn quiet_swaps_are_those_that_make_no_run() {
        check_quiet_swaps::<u64>(1);
        check_quiet_swaps::<u128>(2);
    }
}
