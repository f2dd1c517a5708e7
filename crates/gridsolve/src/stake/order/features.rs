//! The networks' input features, worked out for all of a node's cells at once.

use crate::cpu::{Lanes, Mask};
use crate::stake::graph::{Node, Side, View, without_first};

const SIDE_FEATURES: usize = 12;
pub(crate) const CELL_FEATURES: usize = 2 * SIDE_FEATURES + 1;
pub(super) const CELL_PAIRS: usize = CELL_FEATURES.div_ceil(2);
pub(crate) const POSITION_FEATURES: usize = 11;
/// Every feature is clamped to this size.
const LARGEST: i32 = 31;
/// A feature of every position, whose weights are the first layer's biases.
const BIAS_FEATURE: i32 = 8;
/// By a group's number of liberties: how urgent each of them is.
const URGENCY: [i32; 8] = [0, 0, 8, 4, 3, 2, 2, 1];

/// The networks' inputs. They are whole numbers, scaled to be of like size.
pub(crate) struct Features<V> {
    /// By cell: each vector holds two features, in the two low bytes of a lane.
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
        let [mine, theirs] = &node.sides;
        let [my_view, their_view] = &node.views;
        let mains = [mine.liberties.get(mine.main_slot()), theirs.liberties.get(theirs.main_slot())];
        let links = links_without_each_cell(node, mains);
        let dominated = node.domination.dominated.popcounts();
        let largest = dominated.all(Mask::of(LARGEST));
        let high_byte = dominated.all(Mask::of(256));
        // The last pair keeps this one feature, and the players' features overwrite the others.
        let mut cells = [dominated.add(dominated).min(largest); CELL_PAIRS];
        for (player, pairs) in cells.chunks_exact_mut(SIDE_FEATURES / 2).enumerate() {
            let side = &node.sides[player];
            let view = &node.views[player];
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
            BIAS_FEATURE,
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

/// For each player, by cell: the cells that the main group could still grow to if the opponent took that one.
/// Two sweeps find nearly all of them.
#[force_inline]
fn links_without_each_cell<V: Lanes>(node: &Node<V>, mains: [V::Mask; 2]) -> [V; 2] {
    let bits = node.layout.neighbours.own_bits();
    let mut links = [bits.all(mains[0]).and_not(bits), bits.all(mains[1]).and_not(bits)];
    for _ in 0..2 {
        for cell in node.cells().lanes() {
            let bit = bits.all(Mask::bit(cell));
            for (linked, view) in links.iter_mut().zip(&node.views) {
                let is_linked = linked.and(bit).equal(bit);
                let onward = bits.all(view.reach.get(cell)).and_not(bits);
                *linked = linked.or(onward.and(is_linked));
            }
        }
    }
    links
}

/// One player's features, by cell. `main` holds the main group's liberties, and `linked` is from
/// `links_without_each_cell`.
#[force_inline]
fn side_features<V: Lanes>(
    neighbours: V,
    side: &Side<V>,
    view: &View<V>,
    main: V::Mask,
    linked: V,
) -> [V; SIDE_FEATURES] {
    let zero = side.size.zero();
    let liberty_counts = side.liberties.popcounts();
    // The size of the group that a stone would make.
    let mut joined = side.weight;
    // The size and the liberties of the largest group that it would touch.
    let mut biggest = zero;
    let mut old_liberties = zero.own_bits();
    let mut urgency = zero;
    // How large the main group could still grow if the opponent took the cell.
    let mut kept = linked.popcounts();
    for slot in view.slots.lanes() {
        let size = side.size.get(slot);
        let liberties = side.liberties.get(slot);
        let touched = zero.all(size).only(liberties);
        let group_urgency = size.number() * URGENCY[liberty_counts.get(slot).number().min(7) as usize];
        joined = joined.add(touched);
        old_liberties = old_liberties.unless(touched.greater(biggest), zero.all(liberties));
        biggest = biggest.max(touched);
        urgency = urgency.add(zero.all(Mask::of(group_urgency)).only(liberties));
        kept = kept.add(zero.all(size).and_not(linked.within(liberties).is_zero()));
    }
    // The sizes of the groups with which a stone would come to share a first liberty, and a second.
    let mut neared = zero;
    let mut bridged = zero;
    for slot in view.slots.lanes() {
        let liberties = side.liberties.get(slot);
        let shared = view.reach.within(liberties);
        let shared_before = old_liberties.within(liberties);
        let size = zero.all(side.size.get(slot)).only(!liberties).and_not(shared.equal(shared_before));
        neared = neared.add(size.and(shared_before.is_zero()));
        let is_new_bridge = without_first(shared_before).is_zero().and_not(without_first(shared).is_zero());
        bridged = bridged.add(size.and(is_new_bridge));
    }
    let twice = |lanes: V| lanes.add(lanes);
    [
        kept.all(kept.greatest()).sub(kept),
        joined,
        twice(joined.sub(biggest)),
        twice(side.weight),
        twice(view.reach.popcounts()),
        twice(twice(view.reach.and_not(old_liberties).popcounts())),
        twice(twice(neighbours.and(view.reach).popcounts())),
        zero.all(Mask::of(8)).only(main),
        twice(twice(view.reach.within(main).popcounts())).only(!main),
        urgency.shift_right(2),
        neared,
        bridged,
    ]
}
