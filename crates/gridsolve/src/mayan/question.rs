//! What a solver is asked, and what it answers.

use serde::Serialize;

use super::limits::MAX_MOVES;
use super::rules::{Move, Rules};

/// Which solution is wanted. With a count past [`MAX_MOVES`], `Shortest` and `Any` are searched that far, and the
/// others not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The first that empties the board with its last move, and has exactly this many: the contest's question.
    Exactly(u32),
    /// The first with this many moves or fewer.
    AtMost(u32),
    /// The first of the shortest, within the count if there is one.
    Shortest(Option<u32>),
    /// Any, found quickly, within the count if there is one. Which one may depend on the threads and the memory.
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
    /// A question in which swapping two blocks of one colour is a move.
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
        /// Whether it was also proved that there is none of any length. A limit can cut that proof short.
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

/// Why a board has no solution of any length. It serializes as the command line's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A colour has too few blocks for a run.
    TooFew {
        /// The first such colour.
        colour: u8,
        /// Its blocks: one or two.
        blocks: usize,
    },
    /// No run can ever form, however the blocks are moved.
    NoRun,
    /// The board could not be cleared even if each unbroken segment of a row could be rearranged at will.
    Rows {
        /// How many ways to share the blocks among the segments were listed.
        arrangements: u64,
    },
    /// Every position that can be reached was listed, but for those with a colour of too few blocks.
    Listed {
        /// How many there are.
        positions: u64,
    },
}

/// An [`Outcome`], and what else is known. It serializes as the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// What was proved.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Why, if the outcome is that the board is impossible. A limit can cut its proof short, but never changes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The shortest solution that was found, if the search for [`Goal::Shortest`] was stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Vec<Move>>,
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Answer {
        Answer { outcome, reason: None, best: None }
    }
}
