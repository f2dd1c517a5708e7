//! Split points: positions whose job was too large, and whose moves become jobs instead.

use crate::cpu::{Plain, Portable};
use crate::stake::geometry::{Position, indices};
use crate::stake::graph::{Domination, Node, contract, fits, pack, unpack};
use crate::stake::order::{Order, SHIPPED_NETWORKS};
use crate::stake::proof::Refutations;
use crate::stake::prover::MAX_LANES;

type Widest = Plain<Portable, u64, MAX_LANES>;

/// A position with the moves that its target depends on, as the search itself would reduce and order them.
pub(super) struct SplitPoint {
    /// The position, with its twins shared out.
    pub(super) position: Position,
    pub(super) twins: u128,
    /// The live cells, or all empty cells if nothing was reduced.
    pub(super) live: u128,
    /// The live cells that have to be tried, in order.
    pub(super) moves: Vec<usize>,
    /// The domination among the live cells, with the cells that its lanes stand for; `None` if nothing was reduced.
    domination: Option<(Domination<Widest>, u128)>,
}

impl SplitPoint {
    /// The position as it is, with every move in reading order.
    pub(super) fn unreduced(position: &Position) -> SplitPoint {
        let live = position.empty();
        SplitPoint { position: *position, twins: 0, live, moves: indices(live).collect(), domination: None }
    }

    /// Splits a position in which it takes a search to tell whether the mover reaches `target`.
    pub(super) fn of(position: &Position, target: i32) -> SplitPoint {
        if !fits(position, MAX_LANES) {
            return SplitPoint { moves: position.empty_from_centre(), ..SplitPoint::unreduced(position) };
        }
        let empty = position.empty();
        let (layout, sides) = contract::<Widest>(Portable, position, empty, true);
        let mut node = Node::new(&layout, sides, target);
        node.reduce(|_| None::<()>);
        let undominated = node.cells() & node.domination.undominated();
        debug_assert!(undominated != 0, "a position with no live cell needs no search");
        let mut order = Order::of(&SHIPPED_NETWORKS, &node, undominated, false);
        order.refine(&SHIPPED_NETWORKS, &node, undominated, false);
        let index_of_lane = Vec::from_iter(indices(empty));
        let [my_twins, their_twins] = node.sides.map(|side| unpack(side.stones, empty));
        SplitPoint {
            position: Position { mine: position.mine | my_twins, theirs: position.theirs | their_twins, ..*position },
            twins: my_twins | their_twins,
            live: unpack(node.cells(), empty),
            moves: order.sorted(undominated).into_iter().map(|lane| index_of_lane[lane]).collect(),
            domination: Some((node.domination, empty)),
        }
    }

    /// The carrier of the mover's loss in `position`, once `refutations` rule out all of `moves`.
    pub(super) fn carrier_of_loss(&self, Refutations { unrefuted, carrier }: Refutations<u128>) -> u128 {
        let Some((domination, cells)) = &self.domination else { return carrier };
        let lanes = |set| pack(Portable, set & self.live, *cells);
        let over_lanes = Refutations { unrefuted: lanes(unrefuted), carrier: lanes(carrier) };
        carrier | unpack(domination.carrier_of_loss(over_lanes), *cells)
    }
}
