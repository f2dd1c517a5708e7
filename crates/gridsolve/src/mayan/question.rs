//! What a solver is asked, and what it answers.

use serde::Serialize;

use super::{MAX_MOVES, Move, Rules};

/// Which solution is wanted. A count past [`MAX_MOVES`] is not searched beyond that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The first that empties the board with its last move, and has exactly this many: the contest's question.
    Exactly(u32),
    /// The first with this many moves or fewer.
    AtMost(u32),
    /// The first of the shortest, within the count if there is one.
    Shortest(Option<u32>),
    /// Any, found quickly, within the count if there is one.
    Any(Option<u32>),
}

impl Goal {
    /// The most moves that are allowed, if they are limited.
    pub fn moves(self) -> Option<u32> {
        match self {
            Goal::Exactly(moves) | Goal::AtMost(moves) => Some(moves),
            Goal::Shortest(moves) | Goal::Any(moves) => moves,
        }
    }

    /// The same goal once `played` moves have been made.
    #[must_use]
    pub fn after(self, played: u32) -> Goal {
        let less = |moves: u32| moves.saturating_sub(played);
        match self {
            Goal::Exactly(moves) => Goal::Exactly(less(moves)),
            Goal::AtMost(moves) => Goal::AtMost(less(moves)),
            Goal::Shortest(moves) => Goal::Shortest(moves.map(less)),
            Goal::Any(moves) => Goal::Any(moves.map(less)),
        }
    }

    /// The count, if a search can reach it.
    pub(super) fn searchable(self) -> Option<u32> {
        self.moves().filter(|&moves| moves <= MAX_MOVES)
    }
}

/// A goal under a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Which moves exist.
    pub rules: Rules,
    /// Which solution is wanted.
    pub goal: Goal,
    /// Whether swapping two blocks of one colour is a move. By default it is.
    pub equal_swaps: bool,
}

impl Question {
    /// A question under the decided reading of the rules.
    pub fn new(rules: Rules, goal: Goal) -> Question {
        Question { rules, goal, equal_swaps: true }
    }

    /// The same rules with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Question {
        Question { goal, ..self }
    }
}

/// A solver's answer. It serializes as the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    /// These moves empty the board.
    Solved {
        /// The solution.
        moves: Vec<Move>,
    },
    /// No solution meets the goal.
    Unsolvable {
        /// Whether it was also proved that there is none of any length.
        impossible: bool,
    },
    /// A limit ended the search.
    Stopped {
        /// No solution has this many moves or fewer.
        none_within: u32,
    },
}

impl Outcome {
    /// The solution, if one was found.
    pub fn moves(&self) -> Option<&[Move]> {
        match self {
            Outcome::Solved { moves } => Some(moves),
            _ => None,
        }
    }
}
