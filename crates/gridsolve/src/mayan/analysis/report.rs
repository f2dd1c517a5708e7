//! The whole analysis of a board.

use super::tally::Tally;
use crate::mayan::board::Board;
use crate::mayan::engine::Engine;
use crate::mayan::question::{Answer, Goal, Outcome, Reason};
use crate::mayan::rules::Move;

/// What [`Solver::analyze`](crate::mayan::Solver::analyze) found. A part that a limit cut short is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The first shortest solution within the moves allowed.
    pub shortest: Outcome,
    /// How many solutions have that length. The same moves in another order are another solution.
    pub solutions: Option<u128>,
    /// How many of those differ by more than the order of their moves. It is also `None` past 10,000.
    pub distinct: Option<u64>,
    /// How hard it is to hit on a shortest solution, for a player who is drawn to moves that clear blocks or bring a
    /// colour together. Ten points more mean twice the tries. The measure has not been checked against people.
    pub difficulty: Option<u32>,
    /// As in [`Answer::reason`].
    pub reason: Option<Reason>,
    /// As in [`Answer::best`].
    pub best: Option<Vec<Move>>,
    /// Every legal move, in order.
    pub first_moves: Vec<FirstMove>,
}

/// A verdict on one first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstMove {
    /// The move.
    pub played: Move,
    /// Whether the goal can still be met after it. Without a move count, the goal is the shortest length.
    pub solves: Option<bool>,
}

impl Analysis {
    /// Whether no limit cut it short.
    pub fn is_complete(&self) -> bool {
        self.solutions.is_some() && self.first_moves.iter().all(|first| first.solves.is_some())
    }
}

pub(crate) fn analyze(engine: &mut Engine, board: &Board, goal: Goal) -> Analysis {
    let Answer { outcome: shortest, reason, best } = engine.answer(board, Goal::Shortest(goal.moves()), &|_| ());
    let is_unsolvable = matches!(shortest, Outcome::Unsolvable { .. });
    let length = shortest.moves().map(|moves| moves.len() as u32);
    let tally = length.and_then(|length| Tally::of(engine, board, length));

    let goal = if goal.moves().is_some() { goal } else { Goal::Shortest(length) };
    let mut first_moves = Vec::new();
    for (played, child) in engine.children(board) {
        let solves = if is_unsolvable || goal.moves() == Some(0) {
            Some(false)
        } else if length.is_some() && engine.control.check().is_ok() {
            engine.is_solvable(&child, goal.after(1))
        } else {
            None
        };
        first_moves.push(FirstMove { played, solves });
    }

    let tally = tally.as_deref();
    Analysis {
        shortest,
        solutions: if is_unsolvable { Some(0) } else { tally.map(|tally| tally.solutions) },
        distinct: if is_unsolvable { Some(0) } else { tally.and_then(Tally::distinct) },
        difficulty: tally.map(Tally::difficulty),
        reason,
        best,
        first_moves,
    }
}
