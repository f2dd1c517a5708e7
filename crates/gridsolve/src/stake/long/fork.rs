//! The moves that a claim depends on, as the search itself would try them.

use crate::cpu::{Mask, Plain, Portable};
use crate::stake::geometry::{Position, indices};
use crate::stake::graph::{Domination, Node, contract, fits, pack, unpack};
use crate::stake::order::{FITTED, Order};

type Widest = Plain<Portable, u64, 64>;

pub(super) struct Fork {
    /// With its twins shared out.
    pub(super) position: Position,
    pub(super) twins: u128,
    /// The cells that matter.
    pub(super) live: u128,
    /// Those of them that have to be tried, in order.
    pub(super) moves: Vec<usize>,
    /// With the cells that its lanes stand for.
    domination: Option<(Domination<Widest>, u128)>,
}

impl Fork {
    /// Every move, in reading order.
    pub(super) fn plain(position: &Position) -> Fork {
        let live = position.empty();
        Fork { position: *position, twins: 0, live, moves: indices(live).collect(), domination: None }
    }

    /// For a position that takes a search to tell whether it reaches `target`.
    pub(super) fn of(position: &Position, target: i32) -> Fork {
        if !fits(position, 64) {
            return Fork { moves: position.empty_from_centre(), ..Fork::plain(position) };
        }
        let empty = position.empty();
        let (layout, sides) = contract::<Widest>(Portable, position, empty, true);
        let mut node = Node::new(&layout, sides, target);
        loop {
            node.survey();
            node.rank_cells();
            if !node.share_out_twins().any() {
                break;
            }
        }
        let (mut rest, mut moves) = (node.cells() & node.domination.undominated(), Vec::new());
        let mut order = Order::of(&FITTED, &node, rest, false);
        order.refine(&FITTED, &node, rest, false);
        while rest.any() {
            let best = u64::bit(order.best_of(rest));
            moves.extend(indices(unpack(best, empty)));
            rest ^= best;
        }
        let [mine, theirs] = node.sides.map(|side| unpack(side.stones, empty));
        Fork {
            position: Position { mine: position.mine | mine, theirs: position.theirs | theirs, ..*position },
            twins: mine | theirs,
            live: unpack(node.cells(), empty),
            moves,
            domination: Some((node.domination, empty)),
        }
    }

    /// The carrier of a loss, from that of its moves' refutations and the cells that none of those rules out.
    pub(super) fn carrier_of_loss(&self, carrier: u128, unrefuted: u128) -> u128 {
        let stand_ins = self.domination.as_ref().map_or(0, |(domination, cells)| {
            let lanes = |set| pack(Portable, set & self.live, *cells);
            unpack(domination.with_stand_ins(lanes(carrier), lanes(unrefuted)), *cells)
        });
        carrier | stand_ins | self.twins
    }
}
