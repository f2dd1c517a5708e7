//! A solution, or only its next move.

use gridsolve::mayan::{Answer, Goal, Level, Move, Outcome, Question, Reason, Solver};
use serde::Serialize;

use super::words;
use crate::Language;

/// What changes the question that a level asks. By default, nothing does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The moves allowed, in place of the level's count. It asks for the shortest solution.
    pub max_moves: Option<u32>,
    /// Whether swapping two blocks of one colour is forbidden.
    pub no_equal_swaps: bool,
    /// Whether the board may be empty before the last move.
    pub at_most: bool,
}

impl Reading {
    /// What `level` asks when it is read this way.
    pub fn question(self, level: &Level) -> Question {
        let mut question = level.question();
        question.equal_swaps = !self.no_equal_swaps;
        question.with_goal(match self.max_moves.or(level.moves) {
            Some(moves) if self.at_most => Goal::AtMost(moves),
            Some(moves) if self.max_moves.is_some() => Goal::Shortest(Some(moves)),
            _ => question.goal,
        })
    }
}

/// Which solution to find within the moves allowed.
#[derive(Clone, Copy, Debug, Default)]
pub enum Wanted {
    /// The first, as the level's rules define it.
    #[default]
    First,
    /// The first of the shortest.
    Shortest,
    /// Any, quickly.
    Any,
}

/// The request for a solution.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solve {
    /// How the level is read.
    pub reading: Reading,
    /// Which solution.
    pub wanted: Wanted,
}

/// An answer, and the goal that it answers.
#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    /// What was found.
    #[serde(flatten)]
    pub answer: Answer,
    /// What was asked.
    #[serde(skip)]
    pub goal: Goal,
    /// How the level writes the colour that the reason is about.
    #[serde(skip)]
    pub(super) symbol: Option<char>,
}

/// An answer with its reason in words, for a client that draws colours and has no symbols for them.
#[derive(Serialize)]
pub struct Explained {
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
}

impl Solution {
    pub(super) fn new(answer: Answer, goal: Goal, level: &Level) -> Solution {
        let symbol = match answer.reason {
            Some(Reason::TooFew { colour, .. }) => Some(level.symbol(Some(colour))),
            _ => None,
        };
        Solution { answer, goal, symbol }
    }

    /// The solution that was asked for, or else the best that a stopped search has found, or else no moves.
    pub fn moves(&self) -> &[Move] {
        self.answer.outcome.moves().or(self.answer.best.as_deref()).unwrap_or_default()
    }

    /// The answer, with its reason in `language`.
    pub fn explained(self, language: Language) -> Explained {
        Explained { why: self.answer.reason.map(|reason| words::why(reason, None).text(language)), answer: self.answer }
    }

    /// Whether a limit ended the search.
    pub fn is_stopped(&self) -> bool {
        matches!(self.answer.outcome, Outcome::Stopped { .. })
    }
}

impl Solve {
    /// What it asks of `level`.
    pub fn question(self, level: &Level) -> Question {
        let question = self.reading.question(level);
        question.with_goal(match self.wanted {
            Wanted::First => question.goal,
            Wanted::Shortest => Goal::Shortest(question.goal.moves()),
            Wanted::Any => Goal::Any(question.goal.moves()),
        })
    }

    /// Solves `level`.
    pub fn answer(self, solver: &mut Solver, level: &Level) -> Solution {
        let question = self.question(level);
        Solution::new(solver.answer(&level.board, question), question.goal, level)
    }
}

/// The next move of the first shortest solution.
#[derive(Clone, Debug, Serialize)]
pub struct Hint {
    /// The solution, cut after that move so as to give no more away.
    #[serde(flatten)]
    pub start: Solution,
    /// The move.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub next: Option<Move>,
    /// The whole solution's length.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<usize>,
    /// The length of the best solution of a stopped search, which is cut in the same way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_length: Option<usize>,
}

/// Finds the next move.
pub fn hint(solver: &mut Solver, level: &Level, reading: Reading) -> Hint {
    let mut start = Solve { reading, wanted: Wanted::Shortest }.answer(solver, level);
    let (mut next, mut shortest) = (None, None);
    if let Outcome::Solved { moves } = &mut start.answer.outcome {
        (next, shortest) = (moves.first().copied(), Some(moves.len()));
        moves.truncate(1);
    }
    let best_length = start.answer.best.as_ref().map(Vec::len);
    start.answer.best.iter_mut().for_each(|best| best.truncate(1));
    Hint { start, next, shortest, best_length }
}
