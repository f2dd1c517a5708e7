//! One player's groups and prospects, and what a move does to them.

use crate::cpu::{Cpu, Lanes, Mask};

/// The cells that the lanes stand for, which stay the same from move to move.
pub(crate) struct Layout<V: Lanes> {
    pub(crate) neighbours: V,
    /// The lanes' cells, in order, among those that the table's keys refer to.
    pub(crate) ids: u64,
}

/// One player's prospects.
#[derive(Clone, Copy)]
pub(crate) struct Side<V: Lanes> {
    /// By cell: what a stone there adds by itself. It is 0 where the cell is taken or no longer matters.
    pub(crate) weight: V,
    /// By slot: the groups with two liberties or more. A free slot holds 0 in both.
    pub(crate) liberties: V,
    pub(crate) size: V,
    /// The largest group so far.
    pub(crate) floor: i32,
    /// The stones placed since the table's keys were fixed, by id.
    pub(crate) stones: u64,
    /// Which of the two players this is, since the stones from before that are not in a key.
    pub(crate) moved_first: bool,
    /// An area that is known without a survey, if any, and how large the player could grow in it. The player's own moves
    /// neither part it nor change that.
    pub(crate) intact: (V::Mask, i32),
}

/// What follows from a `Side`, worked out once for each node.
#[derive(Clone, Copy)]
pub(crate) struct View<V: Lanes> {
    pub(crate) live: V::Mask,
    pub(crate) slots: V::Mask,
    /// By cell: itself and the cells that a stone there would touch, directly or through a group.
    pub(crate) reach: V,
    /// By cell: the slots of the groups that it touches.
    pub(crate) touches: V,
    /// The area in which the player could grow largest, and how large.
    pub(crate) top_area: V::Mask,
    pub(crate) ceiling: i32,
    /// The most that the player can score outside that area.
    pub(crate) elsewhere: i32,
}

#[force_inline]
impl<V: Lanes> Side<V> {
    pub(crate) fn live(&self) -> V::Mask {
        !self.weight.holding(Mask::NONE)
    }

    fn slots(&self) -> V::Mask {
        !self.size.holding(Mask::NONE)
    }

    fn drop_groups(&mut self, slots: V::Mask) {
        (self.liberties, self.size) = (self.liberties.only(!slots), self.size.only(!slots));
    }

    pub(super) fn add_group(&mut self, size: i32, liberties: V::Mask) {
        self.floor = self.floor.max(size);
        let (size, is_pendant) = (self.size.all(Mask::of(size)), !liberties.without_first().any());
        let slot = if is_pendant { Mask::NONE } else { (!self.slots()).only_first() };
        debug_assert!(is_pendant || slot.any());
        self.weight = self.weight.add(size.only(if is_pendant { liberties } else { Mask::NONE }));
        self.size = self.size.or(size.only(slot));
        self.liberties = self.liberties.or(size.all(liberties).only(slot));
    }

    /// The player puts a stone in `cell`.
    pub(crate) fn gain(&mut self, layout: &Layout<V>, cell: usize) {
        let (bit, weight, joined) =
            (V::Mask::bit(cell), self.weight.get(cell), self.liberties.meeting(Mask::bit(cell)));
        self.stones |= self.size.cpu().deposit(bit.into(), layout.ids);
        if weight.any() {
            let mut liberties = layout.neighbours.get(cell) & self.live();
            for slot in joined.lanes() {
                liberties |= self.liberties.get(slot);
            }
            let size = weight.number() + self.size.only(joined).small_sum();
            self.weight = self.weight.only(!bit);
            self.drop_groups(joined);
            self.intact.0 &= !bit;
            self.add_group(size, liberties & !bit);
        }
    }

    /// The opponent puts a stone in `cell`.
    pub(crate) fn lose(&mut self, cell: usize) {
        self.intact.0 = if (self.intact.0 & Mask::bit(cell)).any() { Mask::NONE } else { self.intact.0 };
        self.weight = self.weight.only(!V::Mask::bit(cell));
        self.liberties = self.liberties.within(!V::Mask::bit(cell));
        let all_but_first = self.liberties.and(self.liberties.sub(self.size.all(Mask::of(1))));
        let pendant = all_but_first.holding(Mask::NONE) & self.slots();
        for slot in pendant.lanes() {
            self.weight = self.weight.add(self.size.all(self.size.get(slot)).only(self.liberties.get(slot)));
        }
        self.drop_groups(pendant);
    }

    /// Drops every area that is no larger than the player's largest group, or smaller than `least_useful`. If such an
    /// area held the player's best group, the player would miss the target with it or without it.
    pub(crate) fn survey(&mut self, layout: &Layout<V>, least_useful: i32) -> View<V> {
        let mut live = self.live();
        let (mut reach, mut touches) = (layout.neighbours.or(self.size.own_bits()).within(live), self.size.zero());
        for slot in self.slots().lanes() {
            let liberties = self.liberties.get(slot);
            let is_liberty = reach.where_in(liberties);
            reach = reach.or(reach.all(liberties).and(is_liberty));
            touches = touches.or(reach.all(Mask::bit(slot)).and(is_liberty));
        }
        reach = reach.only(live);

        let (mut top_area, mut ceiling, mut elsewhere) = (V::Mask::NONE, 0, self.floor);
        let (mut unseen, (mut area, mut total)) = (live, self.intact);
        while unseen.any() {
            if !(area & unseen).any() {
                area = flood(&reach, unseen);
                let group_sizes = self.size.and_not(self.liberties.within(area).is_zero());
                total = self.weight.only(area).add(group_sizes).small_sum();
            }
            unseen &= !area;
            let is_useful = total > self.floor && total >= least_useful;
            let (useful, total) = if is_useful { (!V::Mask::NONE, total) } else { (Mask::NONE, 0) };
            live &= useful | !area;
            top_area = if total > ceiling { area } else { top_area };
            (ceiling, elsewhere) = (ceiling.max(total), elsewhere.max(ceiling.min(total)));
        }
        let slots = self.liberties.meeting(live);
        self.intact = (top_area, ceiling);
        self.weight = self.weight.only(live);
        self.drop_groups(!slots);
        View { live, slots, reach: reach.only(live), touches: touches.only(live), top_area, ceiling, elsewhere }
    }

    /// The most slots that the side can ever need: only a cell that touches no group can start one.
    pub(crate) fn slots_needed(view: &View<V>) -> usize {
        view.slots.count() + (view.live & view.touches.holding(Mask::NONE)).count()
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
            intact: (Mask::NONE, 0),
        }
    }
}

/// The cells that are linked to the first of `cells`, which hold whole areas.
#[force_inline]
fn flood<V: Lanes>(reach: &V, cells: V::Mask) -> V::Mask {
    let (mut area, mut grown) = (V::Mask::NONE, reach.get(cells.first()));
    while grown != area && grown != cells {
        (area, grown) = (grown, reach.meeting(reach.meeting(grown)));
    }
    grown
}

/// The given lanes, packed into a narrower vector. Where they hold sets, those are packed to `members`.
#[force_inline]
fn gathered<V: Lanes, U: Lanes<Cpu = V::Cpu>>(vector: &V, lanes: V::Mask, members: Option<V::Mask>) -> U {
    let (cpu, mut values) = (vector.cpu(), [U::Mask::NONE; 32]);
    for (value, lane) in values.iter_mut().zip(lanes.lanes()) {
        let content = vector.get(lane).into();
        *value =
            Mask::truncate(if let Some(members) = members { cpu.extract(content, members.into()) } else { content });
    }
    U::from_slice(cpu, &values[..U::Mask::LANES])
}

impl<V: Lanes> Layout<V> {
    #[force_inline]
    pub(crate) fn narrowed<U: Lanes<Cpu = V::Cpu>>(&self, kept: V::Mask) -> Layout<U> {
        let ids = self.neighbours.cpu().deposit(kept.into(), self.ids);
        Layout { neighbours: gathered(&self.neighbours, kept, Some(kept)), ids }
    }
}
