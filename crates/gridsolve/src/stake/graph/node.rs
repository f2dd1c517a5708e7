//! A contracted position with a target, and what has been worked out about it.

use super::domination::Domination;
use super::side::{Layout, Side, View};
use crate::cpu::{Cpu, Lanes, Mask};

pub(crate) struct Node<'a, V: Lanes> {
    pub(crate) layout: &'a Layout<V>,
    /// The two players, the mover first.
    pub(crate) sides: [Side<V>; 2],
    /// The margin that the mover wants.
    pub(crate) target: i32,
    /// The views of `sides`, which are blank until `drop_dead_areas` has run.
    pub(crate) views: [View<V>; 2],
    /// The domination among the live cells, which is valid only once `reduce` has run to its end.
    pub(crate) domination: Domination<V>,
}

#[force_inline]
impl<'a, V: Lanes> Node<'a, V> {
    pub(crate) fn new(layout: &'a Layout<V>, sides: [Side<V>; 2], target: i32) -> Self {
        let zero = layout.neighbours.zero();
        let none = V::Mask::NONE;
        let view =
            View { live: none, slots: none, reach: zero, touches: zero, top_area: none, ceiling: 0, elsewhere: 0 };
        Node { layout, sides, target, views: [view; 2], domination: Domination { dominators: zero, dominated: zero } }
    }

    pub(crate) fn cpu(&self) -> V::Cpu {
        self.layout.neighbours.cpu()
    }

    /// The live cells: those that still matter to either player.
    pub(crate) fn cells(&self) -> V::Mask {
        self.views[0].live | self.views[1].live
    }

    /// The same position with the other player to move, who wants to deny the target. A move is this and then
    /// `opponent_takes`, so that the child is built where it will stay.
    pub(crate) fn swapped(&self) -> Self {
        Node::new(self.layout, [self.sides[1], self.sides[0]], 1 - self.target)
    }

    /// Gives `cell` to the player who is not to move.
    pub(crate) fn opponent_takes(&mut self, cell: usize) -> &mut Self {
        self.sides[0].lose(cell);
        self.sides[1].gain(self.layout, cell);
        self
    }

    /// Drops dead areas and shares out twins until there are none left, since either can bring more of the other. That
    /// does not change whether the target is reached. Returns the twins, which belong to any carrier of the node.
    ///
    /// `shortcut` sees the node before each round of domination, which is the costly part. If it gives a value, that is
    /// returned at once, and the domination is stale.
    pub(crate) fn reduce<T>(&mut self, mut shortcut: impl FnMut(&Self) -> Option<T>) -> (V::Mask, Option<T>) {
        let mut all_twins = V::Mask::NONE;
        loop {
            self.drop_dead_areas();
            if let Some(found) = shortcut(self) {
                return (all_twins, Some(found));
            }
            self.find_domination();
            let twins = self.share_out_twins();
            if !twins.any() {
                return (all_twins, None);
            }
            all_twins |= twins;
        }
    }

    pub(crate) fn drop_dead_areas(&mut self) {
        let [mine, theirs] = &mut self.sides;
        self.views[0] = mine.drop_dead_areas(self.layout, self.target + theirs.floor);
        self.views[1] = theirs.drop_dead_areas(self.layout, 1 - self.target + mine.floor);
    }

    pub(crate) fn find_domination(&mut self) {
        self.domination = Domination::of(self.layout, &self.sides, &self.views);
    }

    /// Gives each player one of every pair of twins, and returns those cells. If there are any, the views are stale.
    fn share_out_twins(&mut self) -> V::Mask {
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
        self.cells().count().max(self.views[0].slots_needed()).max(self.views[1].slots_needed())
    }

    /// The same position on `layout`, which has a lane for each of `cells` alone.
    pub(crate) fn narrowed<'b, U: Lanes<Cpu = V::Cpu>>(&self, layout: &'b Layout<U>) -> Node<'b, U> {
        Node::new(layout, [self.sides[0].narrowed(self.cells()), self.sides[1].narrowed(self.cells())], self.target)
    }

    /// Converts a set of the narrowed node's lanes back to this node's lanes.
    pub(crate) fn widened(&self, lanes: impl Mask) -> V::Mask {
        Mask::truncate(self.cpu().deposit(lanes.into(), self.cells().into()))
    }
}
