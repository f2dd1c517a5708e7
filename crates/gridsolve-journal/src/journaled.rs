//! What a journal needs of a game.

use gridsolve::long::{LeastCost, Problem};

/// A problem whose claims can be written as lines of text.
pub trait Journaled: Problem {
    /// What a claim must have cost to be kept. It is low, since the claims make up for the table that a later run lacks.
    const LEAST_COST: LeastCost;

    /// Everything that the truth of the claims depends on, in one line. The goal is no part of it.
    fn description(&self) -> String;
    /// A claim as one line.
    fn format_claim(&self, claim: &Self::Claim) -> String;
    /// The claim of such a line; `None` if the line is not well formed.
    fn parse_claim(&self, line: &str) -> Option<Self::Claim>;
}
