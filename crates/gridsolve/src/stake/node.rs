//! A contracted position on its way to a search: what cannot matter is dropped, and twins are shared out.

use super::domination::Domination;
use super::graph::{Layout, Side, View};
use crate::lanes::{Lanes, Mask};

/// A position whose moves have to be tried.
pub(super) struct Node<'a, V: Lanes> {
    pub(super) layout: &'a Layout<V>,
    pub(super) sides: &'a [Side<V>; 2],
    pub(super) views: &'a [View<V>; 2],
    pub(super) domination: &'a Domination<V>,
    pub(super) target: i32,
}

impl<V: Lanes> Node<'_, V> {
    #[inline(always)]
    pub(super) fn cells(&self) -> V::Mask {
        self.views[0].live | self.views[1].live
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: usize) -> [Side<V>; 2] {
        let mut sides = [self.sides[1], self.sides[0]];
        sides[0].lose(cell);
        sides[1].gain(self.layout, cell);
        sides
    }
}

#[inline(always)]
pub(super) fn survey<V: Lanes>(layout: &Layout<V>, sides: &mut [Side<V>; 2], target: i32) -> [View<V>; 2] {
    let [mine, theirs] = sides;
    [mine.survey(layout, target + theirs.floor), theirs.survey(layout, 1 - target + mine.floor)]
}

/// Gives each player one of every pair of twins, and returns those cells.
#[inline(always)]
pub(super) fn share_out<V: Lanes>(
    layout: &Layout<V>,
    sides: &mut [Side<V>; 2],
    domination: &Domination<V>,
    cells: V::Mask,
) -> V::Mask {
    let mut twins = V::Mask::NONE;
    while let Some((a, b)) = domination.twins(cells & !twins) {
        sides[0].lose(b);
        sides[0].gain(layout, a);
        sides[1].lose(a);
        sides[1].gain(layout, b);
        twins |= V::Mask::bit(a) | Mask::bit(b);
    }
    twins
}
