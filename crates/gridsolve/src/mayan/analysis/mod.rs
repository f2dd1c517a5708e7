//! Counting and listing the shortest solutions, and judging each first move.

mod tally;

use std::ops::ControlFlow;

use super::engine::Engine;
use super::{Answer, Board, Goal, Move, Outcome, Reason};
use crate::control::Stopped;
pub(super) use tally::Tally;

/// What [`Solver::analyze`](super::Solver::analyze) found. A part that a limit cut short is `None`.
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

pub(super) fn analyze(engine: &mut Engine, board: &Board, goal: Goal) -> Analysis {
    let Answer { outcome: shortest, reason, best } = engine.answer(board, Goal::Shortest(goal.moves()));
    let length = shortest.moves().map(|moves| moves.len() as u32);
    let tally = length.and_then(|length| Tally::of(engine, board, length).ok());
    let (solutions, distinct, difficulty) = match (&shortest, tally) {
        (_, Some(tally)) => (Some(tally.solutions), tally.distinct(), Some(tally.difficulty())),
        (Outcome::Unsolvable { .. }, _) => (Some(0), Some(0), None),
        _ => (None, None, None),
    };
    let goal = if goal.moves().is_some() { goal } else { Goal::Shortest(length) };
    let children = engine.children(board);
    let mut judge = |child| match (&shortest, engine.control.check()) {
        (Outcome::Unsolvable { .. }, _) => Some(false),
        (Outcome::Solved { .. }, Ok(())) => engine.is_solvable(&child, goal.after(1)).ok(),
        _ => None,
    };
    let first_moves = children.into_iter().map(|(played, child)| FirstMove { played, solves: judge(child) });
    Analysis { first_moves: first_moves.collect(), shortest, solutions, distinct, difficulty, reason, best }
}

/// Those of a board's `children` that start a solution of `left` moves, for a board that has no shorter one.
fn best_among(
    engine: &mut Engine,
    board: &Board,
    children: Vec<(Move, Board)>,
    left: u32,
) -> Result<Vec<(Move, Board)>, Stopped> {
    engine.control.check()?;
    let mut best = Vec::new();
    for (played, child) in children {
        if child != *board && engine.first_of_least(&child, left - 1)?.is_some() {
            best.push((played, child));
        }
    }
    Ok(best)
}

type Visitor<'a> = dyn FnMut(&[Move]) -> ControlFlow<()> + 'a;

/// Shows `visit` each solution of `length` moves, in order, for a board that has no shorter one.
pub(super) fn list(engine: &mut Engine, board: &Board, length: u32, visit: &mut Visitor) -> Result<(), Stopped> {
    finish(engine, board, length, &mut Vec::new(), visit).map(drop)
}

fn finish(
    engine: &mut Engine,
    board: &Board,
    left: u32,
    line: &mut Vec<Move>,
    visit: &mut Visitor,
) -> Result<ControlFlow<()>, Stopped> {
    if left == 0 {
        return Ok(visit(line));
    }
    for (played, child) in best_among(engine, board, engine.children(board), left)? {
        line.push(played);
        let flow = finish(engine, &child, left - 1, line, visit)?;
        line.pop();
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(ControlFlow::Continue(()))
}
