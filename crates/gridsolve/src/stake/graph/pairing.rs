//! Proves a target without search, by a plan of pairs: when the opponent takes one cell of a pair, take the other.
//!
//! A cell is worth what it adds to one chosen group, plus what it takes from the opponent's best area. The plan is sure
//! of the lesser cell of each pair, even if every cell outside the plan goes to the opponent.

use super::side::{Side, View};
use crate::cpu::{Lanes, Mask};

pub(crate) struct Plan<M> {
    pub(crate) cells: M,
    /// The cell to take at once, if the plan needs a first move.
    pub(crate) opening: M,
}

/// A plan by which `side` is sure of a margin of `target` over `rival`.
#[force_inline]
pub(crate) fn plan<V: Lanes>(
    (side, view): (&Side<V>, &View<V>),
    (rival, rival_view): (&Side<V>, &View<V>),
    target: i32,
    to_move: bool,
) -> Option<Plan<V::Mask>> {
    if view.ceiling.max(side.floor) - rival_view.elsewhere < target {
        return None;
    }
    let spoils = rival.weight.only(rival_view.top_area);
    let needs =
        |size: i32| Needs { gain: target + rival_view.elsewhere - size, total: target + rival_view.ceiling - size };
    let main = side.size.best_of(!V::Mask::NONE);
    let size = side.size.get(main).number();
    if side.floor > size
        && let Some(plan) = pair_off(spoils.zero(), spoils, needs(side.floor), to_move)
    {
        return Some(plan);
    }

    let (mut needs, mut liberties, mut used) = (needs(size), side.liberties.get(main), V::Mask::NONE);
    let mut apart = view.slots & !V::Mask::bit(main);
    while !needs.are_met() {
        // A group that shares two free liberties with the chosen one is as good as joined, and lends it its own.
        let shared = side.liberties.within(liberties & !used);
        let bridged = apart & !shared.and(shared.sub(shared.all(Mask::of(1)))).holding(Mask::NONE);
        if !bridged.any() {
            break;
        }
        let slot = side.size.best_of(bridged);
        let cells = shared.get(slot);
        let (a, b) = (cells.first(), cells.without_first().first());
        needs.take(side.size.get(slot).number(), side.size.get(slot).number());
        needs.take_lesser(&side.weight, &side.weight.add(spoils), a, b);
        used |= V::Mask::bit(a) | Mask::bit(b);
        liberties |= side.liberties.get(slot);
        apart &= !V::Mask::bit(slot);
    }
    // Any other group beside a free liberty is a bonus on that one cell.
    let (shared, mut gains) = (side.liberties.within(liberties & !used), side.weight.only(liberties & !used));
    for slot in (apart & !shared.holding(Mask::NONE)).lanes() {
        gains = gains.add(gains.all(side.size.get(slot)).only(shared.get(slot).only_first()));
    }
    pair_off(gains, spoils.only(!used), needs, to_move).map(|plan| Plan { cells: plan.cells | used, ..plan })
}

/// What the chosen group must still gain to beat the opponent's other groups, and what it must gain and deny together
/// to beat the opponent's best area.
#[derive(Clone, Copy)]
struct Needs {
    gain: i32,
    total: i32,
}

#[force_inline]
impl Needs {
    fn are_met(&self) -> bool {
        self.gain.max(self.total) <= 0
    }

    fn take(&mut self, gain: i32, total: i32) {
        (self.gain, self.total) = (self.gain - gain, self.total - total);
    }

    fn take_lesser<V: Lanes>(&mut self, gains: &V, worths: &V, a: usize, b: usize) {
        self.take(gains.get(a).min(gains.get(b)).number(), worths.get(a).min(worths.get(b)).number());
    }
}

/// Takes the best cell if it is the player's turn, and pairs the others from the best down until the needs are met.
#[force_inline]
fn pair_off<V: Lanes>(gains: V, spoils: V, mut needs: Needs, to_move: bool) -> Option<Plan<V::Mask>> {
    let worths = gains.add(spoils);
    let head_start = if to_move { worths.greatest().number() } else { 0 };
    if gains.small_sum() + spoils.small_sum() + head_start < 2 * needs.total {
        return None;
    }
    let (all, mut is_free) = (!worths.holding(Mask::NONE), to_move);
    // Among cells of equal worth, those that gain alike are paired with each other.
    let ranks = if needs.gain > 0 { gains.mul(gains.all(Mask::of(128))).add(worths) } else { worths };
    let (mut descending, mut rest, mut opening) = (descending(&ranks, all), all, V::Mask::NONE);
    while !needs.are_met() {
        let a = descending.next()?;
        let b = if is_free { a } else { descending.next()? };
        needs.take_lesser(&gains, &worths, a, b);
        opening = if is_free { Mask::bit(a) } else { opening };
        (rest, is_free) = (rest & !(V::Mask::bit(a) | Mask::bit(b)), false);
    }
    Some(Plan { cells: all & !rest, opening })
}

/// The `cells` from the highest rank down, equals in order. Counting each one's betters is quicker than finding one best
/// after another.
#[force_inline]
fn descending<V: Lanes>(ranks: &V, cells: V::Mask) -> impl Iterator<Item = usize> {
    let (mut betters, mut by_betters, mut due) = (ranks.zero(), [V::Mask::NONE; 64], V::Mask::NONE);
    for cell in cells.lanes() {
        betters = betters.sub(ranks.all(ranks.get(cell)).greater(*ranks));
    }
    for cell in cells.lanes() {
        by_betters[betters.get(cell).into() as usize % V::Mask::LANES] |= Mask::bit(cell);
    }
    (0..cells.count()).map(move |place| {
        let next = due | by_betters[place % V::Mask::LANES];
        due = next.without_first();
        next.first()
    })
}
