//! Proofs, their carriers, and the rule by which one refutation rules out other moves.
//!
//! An extra stone never hurts its owner. So a proof can name its *carrier*: the empty cells that the winner needs. The
//! winner still wins if every other empty cell is handed to the loser. The mover is the winner if the target is
//! reached, and the other player is if it is not.

use std::ops::{BitAnd, BitOr};

use super::geometry::Shape;
use super::geometry::symmetry::Symmetry;
use crate::cpu::Mask;

/// A set of cells, with a bit for each cell of the board or for each lane of a `graph::Node`.
pub(crate) trait CellSet: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    const EMPTY: Self;

    fn single(cell: usize) -> Self;
}

#[force_inline]
impl<M: Mask> CellSet for M {
    const EMPTY: M = M::NONE;

    fn single(cell: usize) -> M {
        M::bit(cell)
    }
}

impl CellSet for u128 {
    const EMPTY: u128 = 0;

    fn single(cell: usize) -> u128 {
        1 << cell
    }
}

/// The answer to "can the mover reach this margin?".
#[derive(Clone, Copy)]
pub(crate) struct Proof<S> {
    pub(crate) reached: bool,
    pub(crate) carrier: S,
    /// If the target is reached, a move that reaches it, or no cell if every move does. Otherwise it means nothing.
    pub(crate) best_move: S,
}

#[force_inline]
impl<S: CellSet> Proof<S> {
    /// The mover wins by `cell`, since `reply` proves that the other player loses after it.
    pub(crate) fn won_by(cell: usize, reply: Proof<S>) -> Proof<S> {
        debug_assert!(!reply.reached);
        let best_move = S::single(cell);
        Proof { reached: true, carrier: reply.carrier | best_move, best_move }
    }

    pub(crate) fn lost(carrier: S) -> Proof<S> {
        Proof { reached: false, carrier, best_move: S::EMPTY }
    }

    /// The same proof with `cells` added to its carrier.
    pub(crate) fn needing(self, cells: S) -> Proof<S> {
        Proof { carrier: self.carrier | cells, ..self }
    }

    /// The same proof in another numbering of the cells.
    pub(crate) fn map<T>(self, convert: impl Fn(S) -> T) -> Proof<T> {
        Proof { reached: self.reached, carrier: convert(self.carrier), best_move: convert(self.best_move) }
    }
}

/// What the refuted moves of one position prove together. A move's *refutation* is the other player's win after it.
///
/// A refutation holds even if the mover gets every cell outside its carrier, so it also refutes every move outside that
/// carrier. Only the moves inside all carriers are left to try: Hex solvers call them the *must-play region*. Once none
/// is left the mover has lost, and the union of the carriers is the carrier of that loss.
#[derive(Clone, Copy)]
pub(crate) struct Refutations<S> {
    /// The moves that no refutation has ruled out.
    pub(crate) unrefuted: S,
    pub(crate) carrier: S,
}

#[force_inline]
impl<S: CellSet> Refutations<S> {
    pub(crate) fn new(moves: S) -> Refutations<S> {
        Refutations { unrefuted: moves, carrier: S::EMPTY }
    }

    /// Takes in the carrier of the other player's win after one of the moves.
    pub(crate) fn add(&mut self, carrier: S) {
        self.unrefuted = self.unrefuted & carrier;
        self.carrier = self.carrier | carrier;
    }
}

impl Refutations<u128> {
    /// Like `add`, in a position with `symmetries`: the image of a refutation refutes the image of its move.
    pub(crate) fn add_with_images(&mut self, carrier: u128, shape: &Shape, symmetries: &[Symmetry]) {
        self.add(carrier);
        for symmetry in symmetries {
            self.add(symmetry.apply(shape, carrier));
        }
    }

    pub(crate) fn rules_out(&self, index: usize) -> bool {
        self.unrefuted >> index & 1 == 0
    }
}
