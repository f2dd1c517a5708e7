//! One player's groups and areas, and what a move does to them.

use crate::cpu::{Cpu, Lanes, Mask};

/// The cells that the lanes stand for, which stay the same from move to move.
pub(crate) struct Layout<V: Lanes> {
    /// By cell: the cells that share a side with it.
    pub(crate) neighbours: V,
    /// The set of the ids of the lanes' cells. Lane `i` stands for its `i`th member.
    pub(crate) ids: u64,
}

/// One player's groups, and what each empty cell would add to them.
#[derive(Clone, Copy)]
pub(crate) struct Side<V: Lanes> {
    /// By cell: 1 plus the sizes of the groups whose only liberty it is; 0 if it is taken, or dead for this player.
    pub(crate) weight: V,
    /// By slot: the liberties of a group that has two or more. A free slot holds 0.
    pub(crate) liberties: V,
    /// By slot: the size of that group. A free slot holds 0.
    pub(crate) size: V,
    /// The size of the largest group so far, below which the player cannot score.
    pub(crate) floor: i32,
    /// The player's stones inside the frame, by id.
    pub(crate) stones: u64,
    /// Whether this player owns the stones that the root's mover has outside the frame, which `stones` leaves out.
    pub(crate) moved_first: bool,
    /// The last `View::top_area`, or no cell if the opponent has played in it since. The player's own moves neither
    /// split an area nor change its total, so it need not be flooded again.
    pub(crate) known_area: V::Mask,
    /// How large the player could grow in `known_area`.
    pub(crate) known_total: i32,
}

/// A side's connections and areas, as `Side::drop_dead_areas` works them out. A move makes them stale.
#[derive(Clone, Copy)]
pub(crate) struct View<V: Lanes> {
    /// The cells that matter to this player.
    pub(crate) live: V::Mask,
    /// The slots that hold a group.
    pub(crate) slots: V::Mask,
    /// By cell: itself and the cells that a stone there would touch, directly or through a group.
    pub(crate) reach: V,
    /// By cell: the slots of the groups that it touches.
    pub(crate) touches: V,
    /// The area in which the player could grow largest.
    pub(crate) top_area: V::Mask,
    /// How large the player could grow in that area; 0 if all their areas are dead.
    pub(crate) ceiling: i32,
    /// The most that the player can score outside that area.
    pub(crate) elsewhere: i32,
}

#[force_inline]
impl<V: Lanes> View<V> {
    /// The most slots that the player can ever need: only a cell that touches no group can start one.
    pub(super) fn slots_needed(&self) -> usize {
        self.slots.count() + (self.live & self.touches.holding(Mask::NONE)).count()
    }
}

#[force_inline]
impl<V: Lanes> Side<V> {
    /// The slot of the *main group*: the largest that has a slot. With no such group, it is a free slot.
    pub(crate) fn main_slot(&self) -> usize {
        self.size.best_of(!V::Mask::NONE)
    }

    fn live(&self) -> V::Mask {
        !self.weight.holding(Mask::NONE)
    }

    fn slots(&self) -> V::Mask {
        !self.size.holding(Mask::NONE)
    }

    fn drop_groups(&mut self, slots: V::Mask) {
        self.liberties = self.liberties.only(!slots);
        self.size = self.size.only(!slots);
    }

    /// A *pendant* group, which has one liberty or none, takes no slot: its size goes onto that cell's weight.
    pub(super) fn add_group(&mut self, size: i32, liberties: V::Mask) {
        self.floor = self.floor.max(size);
        let size = self.size.all(Mask::of(size));
        let is_pendant = !liberties.without_first().any();
        let slot = if is_pendant { Mask::NONE } else { (!self.slots()).only_first() };
        debug_assert!(is_pendant || slot.any());
        self.weight = self.weight.add(size.only(if is_pendant { liberties } else { Mask::NONE }));
        self.size = self.size.or(size.only(slot));
        self.liberties = self.liberties.or(size.all(liberties).only(slot));
    }

    /// The player puts a stone in `cell`.
    pub(crate) fn gain(&mut self, layout: &Layout<V>, cell: usize) {
        let bit = V::Mask::bit(cell);
        let weight = self.weight.get(cell);
        let joined = self.liberties.meeting(bit);
        self.stones |= self.size.cpu().deposit(bit.into(), layout.ids);
        if weight.any() {
            let mut liberties = layout.neighbours.get(cell) & self.live();
            for slot in joined.lanes() {
                liberties |= self.liberties.get(slot);
            }
            let size = weight.number() + self.size.only(joined).small_sum();
            self.weight = self.weight.only(!bit);
            self.drop_groups(joined);
            self.known_area &= !bit;
            self.add_group(size, liberties & !bit);
        }
    }

    /// The opponent puts a stone in `cell`.
    pub(crate) fn lose(&mut self, cell: usize) {
        let bit = V::Mask::bit(cell);
        self.known_area = if (self.known_area & bit).any() { Mask::NONE } else { self.known_area };
        self.weight = self.weight.only(!bit);
        self.liberties = self.liberties.within(!bit);
        let pendant = without_first(self.liberties).holding(Mask::NONE) & self.slots();
        for slot in pendant.lanes() {
            self.weight = self.weight.add(self.size.all(self.size.get(slot)).only(self.liberties.get(slot)));
        }
        self.drop_groups(pendant);
    }

    /// Drops the dead areas. An area no larger than the player's largest group cannot raise their score, and one under
    /// `least_useful` misses the target even if the opponent's score stays at its floor.
    pub(super) fn drop_dead_areas(&mut self, layout: &Layout<V>, least_useful: i32) -> View<V> {
        let mut live = self.live();
        let mut reach = layout.neighbours.or(self.size.own_bits()).within(live);
        let mut touches = self.size.zero();
        for slot in self.slots().lanes() {
            let liberties = self.liberties.get(slot);
            let is_liberty = reach.where_in(liberties);
            reach = reach.or(reach.all(liberties).and(is_liberty));
            touches = touches.or(reach.all(Mask::bit(slot)).and(is_liberty));
        }
        reach = reach.only(live);

        let mut top_area = V::Mask::NONE;
        let mut ceiling = 0;
        let mut elsewhere = self.floor;
        // The areas are taken one at a time, the known one first. The selections avoid branches that cannot be
        // predicted.
        let mut unseen = live;
        let mut area = self.known_area;
        let mut total = self.known_total;
        while unseen.any() {
            if !(area & unseen).any() {
                area = flood(&reach, unseen);
                let group_sizes = self.size.and_not(self.liberties.within(area).is_zero());
                total = self.weight.only(area).add(group_sizes).small_sum();
            }
            unseen &= !area;
            let is_useful = total > self.floor && total >= least_useful;
            let kept = if is_useful { !V::Mask::NONE } else { Mask::NONE };
            let useful_total = if is_useful { total } else { 0 };
            live &= kept | !area;
            top_area = if useful_total > ceiling { area } else { top_area };
            elsewhere = elsewhere.max(ceiling.min(useful_total));
            ceiling = ceiling.max(useful_total);
        }
        let slots = self.liberties.meeting(live);
        self.known_area = top_area;
        self.known_total = ceiling;
        self.weight = self.weight.only(live);
        self.drop_groups(!slots);
        View { live, slots, reach: reach.only(live), touches: touches.only(live), top_area, ceiling, elsewhere }
    }

    /// The same side on the lanes in `kept` alone.
    pub(crate) fn narrowed<U: Lanes<Cpu = V::Cpu>>(&self, kept: V::Mask) -> Side<U> {
        Side {
            weight: gathered(&self.weight, kept, None),
            liberties: gathered(&self.liberties, self.slots(), Some(kept)),
            size: gathered(&self.size, self.slots(), None),
            floor: self.floor,
            stones: self.stones,
            moved_first: self.moved_first,
            known_area: Mask::NONE,
            known_total: 0,
        }
    }
}

/// Each lane's set without its first member. It is not empty where the set has two members or more.
#[force_inline]
pub(crate) fn without_first<V: Lanes>(sets: V) -> V {
    sets.and(sets.sub(sets.all(Mask::of(1))))
}

/// The area that holds the first of `cells`. They must be a union of whole areas.
#[force_inline]
fn flood<V: Lanes>(reach: &V, cells: V::Mask) -> V::Mask {
    let mut area = V::Mask::NONE;
    let mut grown = reach.get(cells.first());
    while grown != area && grown != cells {
        area = grown;
        grown = reach.meeting(reach.meeting(area));
    }
    grown
}

/// The given lanes, packed into a narrower vector. Where they hold sets, those are packed to `members`.
#[force_inline]
fn gathered<V: Lanes, U: Lanes<Cpu = V::Cpu>>(vector: &V, lanes: V::Mask, members: Option<V::Mask>) -> U {
    let cpu = vector.cpu();
    let mut values = [U::Mask::NONE; 32];
    for (value, lane) in values.iter_mut().zip(lanes.lanes()) {
        let content = vector.get(lane).into();
        *value =
            Mask::truncate(if let Some(members) = members { cpu.extract(content, members.into()) } else { content });
    }
    U::from_slice(cpu, &values[..U::Mask::LANES])
}

#[force_inline]
impl<V: Lanes> Layout<V> {
    pub(crate) fn narrowed<U: Lanes<Cpu = V::Cpu>>(&self, kept: V::Mask) -> Layout<U> {
        let ids = self.neighbours.cpu().deposit(kept.into(), self.ids);
        Layout { neighbours: gathered(&self.neighbours, kept, Some(kept)), ids }
    }
}
