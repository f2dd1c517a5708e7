//! The claims of a long solve. Unlike the table's entries they are about whole positions, and are never forgotten.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::geometry::Position;
use super::proof::Proof;
use crate::long::ClaimReporter;

/// A proved fact: whether the mover of a position reaches a margin. Cells are bits, in reading order on the rectangle
/// of the board that is being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The mover's stones, and the other player's.
    pub stones: [u128; 2],
    /// The margin in question.
    pub target: i32,
    /// Whether the mover reaches it.
    pub reached: bool,
    /// The empty cells that the winner needs.
    pub carrier: u128,
    /// If the target is reached, a move that reaches it, or no cell if every move does.
    pub best_move: u128,
}

impl Claim {
    pub(super) fn new(stones: [u128; 2], target: i32, Proof { reached, carrier, best_move }: Proof<u128>) -> Claim {
        Claim { stones, target, reached, carrier, best_move }
    }

    /// Whether the claim also tells if the mover reaches `target`.
    pub(super) fn settles(&self, target: i32) -> bool {
        if self.reached { target <= self.target } else { target >= self.target }
    }

    pub(super) fn proof(&self) -> Proof<u128> {
        Proof { reached: self.reached, carrier: self.carrier, best_move: self.best_move }
    }
}

/// The claims that a solver was given, and the reporter of those that it proves.
pub(crate) struct ClaimStore {
    /// The position that is being solved. A claim does not name its rectangle, so it serves no other root.
    pub(crate) root: Position,
    pub(crate) by_stones: FxHashMap<[u128; 2], Vec<Claim>>,
    pub(crate) reporter: ClaimReporter<Claim>,
}

impl ClaimStore {
    pub(crate) fn new(root: Position, reporter: ClaimReporter<Claim>) -> ClaimStore {
        ClaimStore { root, by_stones: FxHashMap::default(), reporter }
    }

    pub(crate) fn insert(&mut self, claim: Claim) {
        let claims = self.by_stones.entry(claim.stones).or_default();
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.by_stones.is_empty()
    }

    /// A claim that settles `target`, or else the claim of the highest target reached, whose move is worth trying.
    pub(crate) fn nearest(&self, stones: [u128; 2], target: i32) -> Option<&Claim> {
        let claims = self.by_stones.get(&stones)?;
        let highest_reached = || claims.iter().filter(|claim| claim.reached).max_by_key(|claim| claim.target);
        claims.iter().find(|claim| claim.settles(target)).or_else(highest_reached)
    }
}
