//! A contracted position with a target, and what has been worked out about it.

use super::domination::Domination;
use super::side::{Layout, Side, View};
use crate::cpu::{Cpu, Lanes, Mask};

pub(crate) struct Node<'a, V: Lanes> {
    pub(crate) layout: &'a Layout<V>,
    /// The mover's first.
    pub(crate) sides: [Side<V>; 2],
    /// The margin that the mover wants.
    pub(crate) target: i32,
    /// Blank until `survey`.
    pub(crate) views: [View<V>; 2],
    /// Blank until `rank_cells`.
    pub(crate) domination: Domination<V>,
}

#[force_inline]
impl<'a, V: Lanes> Node<'a, V> {
    pub(crate) fn new(layout: &'a Layout<V>, sides: [Side<V>; 2], target: i32) -> Self {
        let (zero, none) = (layout.neighbours.zero(), V::Mask::NONE);
        let view =
            View { live: none, slots: none, reach: zero, touches: zero, top_area: none, ceiling: 0, elsewhere: 0 };
        Node { layout, sides, target, views: [view; 2], domination: Domination { betters: zero, lessers: zero } }
    }

    pub(crate) fn cpu(&self) -> V::Cpu {
        self.layout.neighbours.cpu()
    }

    /// The cells that still matter to either player.
    pub(crate) fn cells(&self) -> V::Mask {
        self.views[0].live | self.views[1].live
    }

    /// The same position as the opponent sees it, who wants to deny the target. `answer` completes the move in place.
    pub(crate) fn turned(&self) -> Self {
        Node::new(self.layout, [self.sides[1], self.sides[0]], 1 - self.target)
    }

    /// Takes in that the other player has just taken `cell`.
    pub(crate) fn answer(&mut self, cell: usize) -> &mut Self {
        self.sides[0].lose(cell);
        self.sides[1].gain(self.layout, cell);
        self
    }

    /// Drops what cannot matter, and works out the views.
    pub(crate) fn survey(&mut self) {
        let [mine, theirs] = &mut self.sides;
        self.views[0] = mine.survey(self.layout, self.target + theirs.floor);
        self.views[1] = theirs.survey(self.layout, 1 - self.target + mine.floor);
    }

    pub(crate) fn rank_cells(&mut self) {
        self.domination = Domination::of(self.layout, &self.sides, &self.views);
    }

    /// Gives each player one of every pair of twins, and returns those cells. If there are any, the views are stale.
    pub(crate) fn share_out_twins(&mut self) -> V::Mask {
        let mut twins = V::Mask::NONE;
        while let Some((a, b)) = self.domination.twins(self.cells() & !twins) {
            let [mine, theirs] = &mut self.sides;
            mine.lose(b);
            mine.gain(self.layout, a);
            theirs.lose(a);
            theirs.gain(self.layout, b);
            twins |= V::Mask::bit(a) | Mask::bit(b);
        }
        twins
    }

    /// The most lanes that the position can need from here on.
    pub(crate) fn lanes_needed(&self) -> usize {
        self.cells().count().max(Side::slots_needed(&self.views[0])).max(Side::slots_needed(&self.views[1]))
    }

    /// The same position on `layout`, which has a lane for each of `cells` alone.
    pub(crate) fn narrowed<'b, U: Lanes<Cpu = V::Cpu>>(&self, layout: &'b Layout<U>) -> Node<'b, U> {
        Node::new(layout, [self.sides[0].narrowed(self.cells()), self.sides[1].narrowed(self.cells())], self.target)
    }

    /// The lanes that those of the narrowed position stand for.
    pub(crate) fn widened(&self, lanes: impl Mask) -> V::Mask {
        Mask::truncate(self.cpu().deposit(lanes.into(), self.cells().into()))
    }
}
