//! Proves a target without search, by a pairing strategy: when the opponent takes one cell of a pair, take the other.
//!
//! A cell's *worth* is its *gain*, which it adds to the player's main group, plus its *denial*, which it takes from the
//! opponent's top area. The player is sure of the lesser cell of each pair, even if every cell outside the pairs goes
//! to the opponent. So the pairs are the proof's carrier.

use super::side::{Side, View, without_first};
use crate::cpu::{Lanes, Mask};

/// A cell's rank is its gain times this plus its worth, so that cells sort by gain and then by worth.
const RANK_PER_GAIN: i32 = 128;

pub(crate) struct Pairing<M> {
    /// All cells that the strategy uses.
    pub(crate) cells: M,
    /// The cell to take at once, if the strategy needs a first move.
    pub(crate) first_move: M,
}

/// A strategy by which `side` is sure of a margin of `target` over `rival`. The choice of pairs is greedy, so `None`
/// proves nothing.
#[force_inline]
pub(crate) fn find<V: Lanes>(
    (side, view): (&Side<V>, &View<V>),
    (rival, rival_view): (&Side<V>, &View<V>),
    target: i32,
    is_to_move: bool,
) -> Option<Pairing<V::Mask>> {
    if view.ceiling.max(side.floor) - rival_view.elsewhere < target {
        return None;
    }
    let denials = rival.weight.only(rival_view.top_area);
    let needs_from =
        |size: i32| Needs { gain: target + rival_view.elsewhere - size, worth: target + rival_view.ceiling - size };
    let main = side.main_slot();
    let main_size = side.size.get(main).number();

    // If the largest group has no slot, it may win as it is, by denial alone.
    if side.floor > main_size
        && let Some(pairing) = pair_off(denials.zero(), denials, needs_from(side.floor), is_to_move)
    {
        return Some(pairing);
    }

    // A group that shares two unpaired liberties with the main one is as good as joined, as by a bridge in Hex. Those
    // two cells become a pair, and the group's other liberties become the main group's.
    let mut needs = needs_from(main_size);
    let mut liberties = side.liberties.get(main);
    let mut bridges = V::Mask::NONE;
    let mut unjoined = view.slots & !V::Mask::bit(main);
    while !needs.are_met() {
        let shared = side.liberties.within(liberties & !bridges);
        let bridged = unjoined & !without_first(shared).holding(Mask::NONE);
        if !bridged.any() {
            break;
        }
        let slot = side.size.best_of(bridged);
        let size = side.size.get(slot).number();
        let a = shared.get(slot).first();
        let b = shared.get(slot).without_first().first();
        needs.take(size, size);
        needs.take_lesser(&side.weight, &side.weight.add(denials), a, b);
        bridges |= V::Mask::bit(a) | Mask::bit(b);
        liberties |= side.liberties.get(slot);
        unjoined &= !V::Mask::bit(slot);
    }

    // Any other group that shares an unpaired liberty adds its size to the gain of one such cell, so it counts once.
    let shared = side.liberties.within(liberties & !bridges);
    let mut gains = side.weight.only(liberties & !bridges);
    for slot in (unjoined & !shared.holding(Mask::NONE)).lanes() {
        gains = gains.add(gains.all(side.size.get(slot)).only(shared.get(slot).only_first()));
    }
    let pairing = pair_off(gains, denials.only(!bridges), needs, is_to_move)?;
    Some(Pairing { cells: pairing.cells | bridges, ..pairing })
}

/// What the strategy has yet to make sure of.
#[derive(Clone, Copy)]
struct Needs {
    /// The gain that reaches the target against whatever the opponent can make outside their top area.
    gain: i32,
    /// The worth that reaches the target against that area.
    worth: i32,
}

#[force_inline]
impl Needs {
    fn are_met(&self) -> bool {
        self.gain.max(self.worth) <= 0
    }

    fn take(&mut self, gain: i32, worth: i32) {
        self.gain -= gain;
        self.worth -= worth;
    }

    /// Takes in the pair of `a` and `b`, of which the opponent may get either.
    fn take_lesser<V: Lanes>(&mut self, gains: &V, worths: &V, a: usize, b: usize) {
        self.take(gains.get(a).min(gains.get(b)).number(), worths.get(a).min(worths.get(b)).number());
    }
}

/// Takes the best cell if the player is to move, and pairs the others from the best down until the needs are met.
#[force_inline]
fn pair_off<V: Lanes>(gains: V, denials: V, mut needs: Needs, is_to_move: bool) -> Option<Pairing<V::Mask>> {
    let worths = gains.add(denials);
    // Pairs give at most half of all the worth.
    let head_start = if is_to_move { worths.greatest().number() } else { 0 };
    if gains.small_sum() + denials.small_sum() + head_start < 2 * needs.worth {
        return None;
    }
    let cells = !worths.holding(Mask::NONE);
    // While gain is needed, cells that gain alike are paired with each other.
    let ranks = if needs.gain > 0 { gains.mul(gains.all(Mask::of(RANK_PER_GAIN))).add(worths) } else { worths };
    let mut descending = descending(&ranks, cells);
    let mut unused = cells;
    let mut first_move = V::Mask::NONE;
    let mut has_free_move = is_to_move;
    while !needs.are_met() {
        let a = descending.next()?;
        let b = if has_free_move { a } else { descending.next()? };
        needs.take_lesser(&gains, &worths, a, b);
        first_move = if has_free_move { Mask::bit(a) } else { first_move };
        unused &= !(V::Mask::bit(a) | Mask::bit(b));
        has_free_move = false;
    }
    Some(Pairing { cells: cells & !unused, first_move })
}

/// The `cells` from the highest rank down, equals in order. Counting the cells above each is quicker than finding one
/// best after another.
#[force_inline]
fn descending<V: Lanes>(ranks: &V, cells: V::Mask) -> impl Iterator<Item = usize> {
    let mut above = ranks.zero();
    for cell in cells.lanes() {
        // A condition that holds is -1, so subtracting it counts.
        above = above.sub(ranks.all(ranks.get(cell)).greater(*ranks));
    }
    let mut by_place = [V::Mask::NONE; 64];
    for cell in cells.lanes() {
        by_place[above.get(cell).into() as usize % V::Mask::LANES] |= Mask::bit(cell);
    }
    let mut ties_left = V::Mask::NONE;
    (0..cells.count()).map(inlined!(move |place: usize| {
        let next = ties_left | by_place[place % V::Mask::LANES];
        ties_left = next.without_first();
        next.first()
    }))
}
