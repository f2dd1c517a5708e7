//! Cells that are at least as good as others, whatever else is played.

use super::side::{Layout, Side, View};
use crate::cpu::{Lanes, Mask};

/// Cell `a` dominates `b` when, for both players, `a` weighs as much, touches every group that `b` does and reaches
/// every neighbour of `b`. Trading a stone on `b` for one on `a` then shrinks no group of its owner's and grows none of
/// the opponent's. The relation is transitive.
pub(crate) struct Domination<V> {
    /// By cell: the other cells that dominate it.
    pub(crate) betters: V,
    /// By cell: the other cells that it dominates.
    pub(crate) lessers: V,
}

#[force_inline]
impl<V: Lanes> Domination<V> {
    pub(crate) fn of(layout: &Layout<V>, [mine, theirs]: &[Side<V>; 2], [my_view, their_view]: &[View<V>; 2]) -> Self {
        let (cells, zero) = (my_view.live | their_view.live, mine.size.zero());
        let my_neighbours = layout.neighbours.and(my_view.reach);
        let their_neighbours = layout.neighbours.and(their_view.reach);
        let (mut betters, mut lessers) = (zero, zero);
        for a in cells.lanes() {
            let edge =
                edge_over(a, mine, my_view, my_neighbours).or(edge_over(a, theirs, their_view, their_neighbours));
            let (is_lesser, bit) = (edge.is_zero(), zero.all(Mask::bit(a)));
            betters = betters.or(bit.and(is_lesser));
            lessers.set(a, is_lesser.to_mask());
        }
        Domination { betters: betters.and_not(zero.own_bits()).only(cells), lessers: lessers.within(cells) }
    }

    /// Two cells among `cells` that dominate each other. Either player can make sure of one by answering the other,
    /// and it is all the same which, so they can be shared out at once.
    pub(crate) fn twins(&self, cells: V::Mask) -> Option<(usize, usize)> {
        let twins = self.betters.and(self.lessers);
        let paired = twins.meeting(cells) & cells;
        paired.any().then(|| (paired.first(), (twins.get(paired.first()) & cells).first()))
    }

    /// The cells that no other dominates. Once there are no twins, every other cell is dominated by one of these.
    pub(crate) fn undominated(&self) -> V::Mask {
        self.betters.holding(Mask::NONE)
    }

    /// `carrier` with a stand-in for each of the `skipped` cells, since their refutations lean on one staying empty.
    pub(crate) fn with_stand_ins(&self, mut carrier: V::Mask, mut skipped: V::Mask) -> V::Mask {
        let undominated = self.undominated();
        loop {
            skipped &= !self.betters.meeting(carrier & undominated);
            if !skipped.any() {
                return carrier;
            }
            carrier |= (self.betters.get(skipped.first()) & undominated).only_first();
        }
    }
}

/// By cell: not zero where it offers this player something that `a` does not.
#[force_inline]
fn edge_over<V: Lanes>(a: usize, side: &Side<V>, view: &View<V>, neighbours: V) -> V {
    let heavier = side.weight.greater(neighbours.all(side.weight.get(a)));
    let other_groups = view.touches.and_not(neighbours.all(view.touches.get(a)));
    heavier.or(other_groups).or(neighbours.and_not(neighbours.all(view.reach.get(a))))
}
