//! What the networks are told of a node, worked out for all cells at once.

use crate::cpu::{Lanes, Mask};
use crate::stake::graph::{Node, Side, View};

const SIDE_FEATURES: usize = 12;
pub(crate) const CELL_FEATURES: usize = 2 * SIDE_FEATURES + 1;
pub(super) const CELL_PAIRS: usize = CELL_FEATURES.div_ceil(2);
pub(crate) const POSITION_FEATURES: usize = 11;
const LARGEST: i32 = 31;

/// Whole numbers, scaled to be of like size.
pub(crate) struct Features<V> {
    /// Two features in the two low bytes of each lane.
    cells: [V; CELL_PAIRS],
    pub(crate) position: [i16; POSITION_FEATURES],
}

/// By cell: about how much a stone there would add for the two players together.
#[force_inline]
pub(crate) fn rough_worth<V: Lanes>(node: &Node<V>) -> V {
    let mut worth = node.layout.neighbours.zero();
    for (side, view) in node.sides.iter().zip(&node.views) {
        let growth = side.weight.add(view.touches.popcounts());
        worth = worth.add(growth).add(growth).add(view.reach.popcounts());
    }
    worth
}

#[force_inline]
impl<V: Lanes> Features<V> {
    pub(crate) fn of(node: &Node<V>) -> Features<V> {
        let ([mine, theirs], [my_view, their_view]) = (&node.sides, &node.views);
        let mains = [main_liberties(mine), main_liberties(theirs)];
        let (links, lessers) = (links_without_each_cell(node, mains), node.domination.lessers.popcounts());
        let (largest, high_byte) = (lessers.all(Mask::of(LARGEST)), lessers.all(Mask::of(256)));
        let mut cells = [lessers.add(lessers).min(largest); CELL_PAIRS];
        for (player, pairs) in cells.chunks_exact_mut(SIDE_FEATURES / 2).enumerate() {
            let (side, view) = (&node.sides[player], &node.views[player]);
            let features = side_features(node.layout.neighbours, side, view, mains[player], links[player]);
            for (pair, [low, high]) in pairs.iter_mut().zip(features.as_chunks().0) {
                *pair = low.min(largest).or(high.min(largest).mul(high_byte));
            }
        }
        let position = [
            node.cells().count() as i32,
            mine.floor,
            theirs.floor,
            node.target - (mine.floor - theirs.floor),
            my_view.ceiling - mine.floor,
            their_view.ceiling - theirs.floor,
            my_view.elsewhere - mine.floor,
            their_view.elsewhere - theirs.floor,
            mine.size.greatest().number(),
            theirs.size.greatest().number(),
            8,
        ];
        Features { cells, position: position.map(|feature| feature.clamp(-LARGEST, LARGEST) as i16) }
    }

    pub(crate) fn of_cell(&self, cell: usize) -> [[u8; 2]; CELL_PAIRS] {
        let mut features = [[0; 2]; CELL_PAIRS];
        for (pair, lanes) in features.iter_mut().zip(&self.cells) {
            *pair = (lanes.get(cell).into() as u16).to_le_bytes();
        }
        features
    }
}

#[force_inline]
fn main_liberties<V: Lanes>(side: &Side<V>) -> V::Mask {
    side.liberties.get(side.size.best_of(!V::Mask::NONE))
}

/// For each player, by cell: the cells that the largest group could still grow to if the opponent took that one.
/// Two sweeps find nearly all of them.
#[force_inline]
fn links_without_each_cell<V: Lanes>(node: &Node<V>, mains: [V::Mask; 2]) -> [V; 2] {
    let bits = node.layout.neighbours.own_bits();
    let mut links = [bits.all(mains[0]).and_not(bits), bits.all(mains[1]).and_not(bits)];
    for _ in 0..2 {
        for cell in node.cells().lanes() {
            let bit = bits.all(Mask::bit(cell));
            for (linked, view) in links.iter_mut().zip(&node.views) {
                *linked = linked.or(bits.all(view.reach.get(cell)).and_not(bits).and(linked.and(bit).equal(bit)));
            }
        }
    }
    links
}

#[force_inline]
fn side_features<V: Lanes>(
    neighbours: V,
    side: &Side<V>,
    view: &View<V>,
    main: V::Mask,
    linked: V,
) -> [V; SIDE_FEATURES] {
    let zero = side.size.zero();
    let (one, counts) = (zero.all(Mask::of(1)), side.liberties.popcounts());
    let (mut joined, mut biggest, mut known, mut urgency) = (side.weight, zero, zero.own_bits(), zero);
    let mut kept = linked.popcounts();
    for slot in view.slots.lanes() {
        let (size, liberties) = (side.size.get(slot), side.liberties.get(slot));
        let touched = zero.all(size).only(liberties);
        let scarcity = [0, 0, 8, 4, 3, 2, 2, 1][counts.get(slot).number().min(7) as usize];
        joined = joined.add(touched);
        known = known.unless(touched.greater(biggest), zero.all(liberties));
        biggest = biggest.max(touched);
        urgency = urgency.add(zero.all(Mask::of(size.number() * scarcity)).only(liberties));
        kept = kept.add(zero.all(size).and_not(linked.within(liberties).is_zero()));
    }
    // The groups that a stone would come one step from, and those that it would share two liberties with.
    let (mut neared, mut bridged) = (zero, zero);
    for slot in view.slots.lanes() {
        let liberties = side.liberties.get(slot);
        let (shared, before) = (view.reach.within(liberties), known.within(liberties));
        let size = zero.all(side.size.get(slot)).only(!liberties).and_not(shared.equal(before));
        neared = neared.add(size.and(before.is_zero()));
        bridged =
            bridged.add(size.and(before.and(before.sub(one)).is_zero()).and_not(shared.and(shared.sub(one)).is_zero()));
    }
    let twice = |lanes: V| lanes.add(lanes);
    [
        kept.all(kept.greatest()).sub(kept),
        joined,
        twice(joined.sub(biggest)),
        twice(side.weight),
        twice(view.reach.popcounts()),
        twice(twice(view.reach.and_not(known).popcounts())),
        twice(twice(neighbours.and(view.reach).popcounts())),
        zero.all(Mask::of(8)).only(main),
        twice(twice(view.reach.within(main).popcounts())).only(!main),
        urgency.shift_right(2),
        neared,
        bridged,
    ]
}
