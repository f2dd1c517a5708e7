//! The moves of a position, all at once as sets of cells.

use super::physics::Physics;
use super::planes::{Drag, Planes};
use super::word::Word;
use crate::mayan::rules::{Direction, Rules};

/// The blocks that can go each way. As an iterator it gives the moves in order.
#[derive(Clone, Copy)]
pub(crate) struct Drags<W> {
    pub(crate) right: W,
    pub(crate) left: W,
    pub(crate) up: W,
}

impl<W: Word> Drags<W> {
    pub(crate) const NONE: Drags<W> = Drags { right: W::NONE, left: W::NONE, up: W::NONE };

    /// The moves that exchange the two cells of each of `pairs`.
    #[force_inline]
    pub(crate) fn sideways(pairs: W, filled: W) -> Drags<W> {
        Drags { right: pairs & filled, left: (pairs & !filled) << W::ROWS, up: W::NONE }
    }

    pub(crate) fn among(&self, wanted: &Drags<W>) -> Drags<W> {
        Drags { right: self.right & wanted.right, left: self.left & wanted.left, up: self.up & wanted.up }
    }

    #[force_inline]
    pub(crate) fn len(&self) -> usize {
        (self.right.count() + self.left.count() + self.up.count()) as usize
    }

    #[force_inline]
    pub(crate) fn is_empty(&self) -> bool {
        !(self.right | self.left | self.up).any()
    }
}

impl<W: Word> Iterator for Drags<W> {
    type Item = Drag;

    #[force_inline]
    fn next(&mut self) -> Option<Drag> {
        let all = self.right | self.left | self.up;
        if !all.any() {
            return None;
        }
        let block = all ^ all.without_first();
        let right = block & self.right;
        let left = block & self.left & !right;
        self.right ^= right;
        self.left ^= left;
        self.up ^= block ^ right ^ left;
        let sideways = if left.any() { Direction::Left } else { Direction::Right };
        Some(Drag { cell: block.first(), direction: if (right | left).any() { sideways } else { Direction::Up } })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Movegen<W> {
    can_go_right: W,
    can_go_up: W,
    equal_swaps: bool,
    /// What follows a move.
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

    #[force_inline]
    pub(crate) fn all(&self, planes: &Planes<W>) -> Drags<W> {
        let (changing, idle) = (self.changing(planes), self.idle(planes));
        Drags { right: changing.right | idle.right, up: changing.up | idle.up, ..changing }
    }

    /// The moves that are not swaps of equal colours.
    #[force_inline]
    pub(crate) fn changing(&self, planes: &Planes<W>) -> Drags<W> {
        Drags { up: self.upward(planes), ..Drags::sideways(self.pairs(planes), planes.filled()) }
    }

    /// The sideways moves that change the board. Each is a *pair*: two cells side by side, named by the left one.
    #[force_inline]
    pub(crate) fn pairs(&self, planes: &Planes<W>) -> W {
        planes.unlike(W::ROWS) & self.can_go_right
    }

    #[force_inline]
    pub(crate) fn allows_up(&self) -> bool {
        self.can_go_up.any()
    }

    #[force_inline]
    pub(crate) fn upward(&self, planes: &Planes<W>) -> W {
        if self.allows_up() { planes.filled() >> 1 & self.can_go_up & planes.unlike(1) } else { W::NONE }
    }

    /// The swaps of equal colours, where they are legal.
    #[force_inline]
    pub(crate) fn idle(&self, planes: &Planes<W>) -> Drags<W> {
        let legal = if self.equal_swaps { !W::NONE } else { W::NONE };
        Drags {
            right: planes.matching(W::ROWS) & legal,
            left: W::NONE,
            up: planes.matching(1) & self.can_go_up & legal,
        }
    }
}

/// The sideways swaps, each by its left block, after which nothing is lined up, and so nothing clears.
#[force_inline]
pub(crate) fn quiet_swaps<W: Word>(planes: &Planes<W>) -> W {
    let across = W::ROWS;
    // Blocks whose colour recurs in the next column, one row higher or lower, and two columns on.
    let rising = planes.matching(across + 1) & !W::CEILING;
    let sinking = planes.matching(across - 1) & !W::FLOOR;
    let two_on = planes.matching(2 * across);
    let (on_twin, beside_twin) = (planes.matching(1) & !W::CEILING, planes.matching(across));

    let next_on_twin = on_twin >> across;
    let rightward_run = rising & next_on_twin.down()
        | rising & sinking
        | sinking & next_on_twin.up().up()
        | two_on & beside_twin >> (2 * across);
    let (like_above, like_below) = (sinking.down(), rising.up());
    let leftward_run = like_above & on_twin.down()
        | like_above & like_below
        | like_below & on_twin.up().up()
        | two_on << across & beside_twin << (2 * across);
    planes.filled() >> across & planes.filled() & !beside_twin & !(rightward_run | leftward_run)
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
