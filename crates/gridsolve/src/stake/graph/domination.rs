//! Cells that are at least as good as others, whatever else is played.

use super::side::{Layout, Side, View};
use crate::cpu::{Lanes, Mask};
use crate::stake::proof::Refutations;

/// Cell `a` dominates `b` when, for both players, `a` weighs as much, touches every group that `b` does and reaches
/// every neighbour of `b`. Trading a stone on `b` for one on `a` then shrinks no group of its owner's and grows none of
/// the opponent's. The relation is transitive.
pub(crate) struct Domination<V> {
    /// By cell: the other cells that dominate it.
    pub(crate) dominators: V,
    /// By cell: the cells that it dominates, itself included.
    pub(crate) dominated: V,
}

#[force_inline]
impl<V: Lanes> Domination<V> {
    pub(crate) fn of(layout: &Layout<V>, [mine, theirs]: &[Side<V>; 2], [my_view, their_view]: &[View<V>; 2]) -> Self {
        let cells = my_view.live | their_view.live;
        let my_neighbours = layout.neighbours.and(my_view.reach);
        let their_neighbours = layout.neighbours.and(their_view.reach);
        let zero = mine.size.zero();
        let mut dominators = zero;
        let mut dominated = zero;
        for a in cells.lanes() {
            let for_me = advantage_over(a, mine, my_view, my_neighbours);
            let for_them = advantage_over(a, theirs, their_view, their_neighbours);
            let is_dominated = for_me.or(for_them).is_zero();
            dominators = dominators.or(zero.all(Mask::bit(a)).and(is_dominated));
            dominated.set(a, is_dominated.to_mask());
        }
        Domination { dominators: dominators.and_not(zero.own_bits()).only(cells), dominated: dominated.within(cells) }
    }

    /// Two cells among `cells` that dominate each other. Either player can make sure of one by answering the other,
    /// and both are worth the same, so they can be shared out at once.
    pub(crate) fn twins(&self, cells: V::Mask) -> Option<(usize, usize)> {
        let twins = self.dominators.and(self.dominated);
        let paired = twins.meeting(cells) & cells;
        paired.any().then(|| (paired.first(), (twins.get(paired.first()) & cells).first()))
    }

    /// The cells that no other dominates, and the lanes that are not live. Once there are no twins, every other cell is
    /// dominated by one of these.
    pub(crate) fn undominated(&self) -> V::Mask {
        self.dominators.holding(Mask::NONE)
    }

    /// The carrier of the mover's loss, once every undominated move is refuted. A move that is still unrefuted loses
    /// because its dominator does, which holds only while that cell is empty. So the carrier gets a dominator of each.
    pub(crate) fn carrier_of_loss(&self, refutations: Refutations<V::Mask>) -> V::Mask {
        let Refutations { mut unrefuted, mut carrier } = refutations;
        let undominated = self.undominated();
        debug_assert!(!(unrefuted & undominated).any());
        loop {
            unrefuted &= !self.dominators.meeting(carrier & undominated);
            if !unrefuted.any() {
                return carrier;
            }
            carrier |= (self.dominators.get(unrefuted.first()) & undominated).only_first();
        }
    }
}

/// By cell: not zero where it offers this player something that `a` does not.
#[force_inline]
fn advantage_over<V: Lanes>(a: usize, side: &Side<V>, view: &View<V>, neighbours: V) -> V {
    let heavier = side.weight.greater(neighbours.all(side.weight.get(a)));
    let other_groups = view.touches.and_not(neighbours.all(view.touches.get(a)));
    let other_neighbours = neighbours.and_not(neighbours.all(view.reach.get(a)));
    heavier.or(other_groups).or(other_neighbours)
}
