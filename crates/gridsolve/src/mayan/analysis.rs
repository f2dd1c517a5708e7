//! Counting and listing the shortest solutions, and judging each first move.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::bits::{Drag, Planes, Word};
use super::engine::Engine;
use super::search::Length;
use super::{Goal, Move, Outcome};
use crate::cpu::Cpu;
use crate::watch::Halted;

/// Forgetting counts only costs time, and this many fit in a few megabytes.
const REMEMBERED_COUNTS: usize = 50_000;

/// What [`Solver::analyze`](super::Solver::analyze) found. A part that a limit cut short is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The first shortest solution within the moves allowed.
    pub shortest: Outcome,
    /// How many solutions have that length. The same moves in another order are another solution.
    pub solutions: Option<u128>,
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

impl<W: Word, C: Cpu, const K: usize> Engine<'_, W, C, K> {
    pub(super) fn analyze(&mut self, planes: &Planes<W>, goal: Goal) -> Analysis {
        let shortest = self.solve(planes, Goal::Shortest(goal.moves()));
        let length = shortest.moves().map(|moves| moves.len() as u32);
        let solutions = match (&shortest, length) {
            (_, Some(length)) => self.count(planes, length, &mut FxHashMap::default()).ok(),
            (Outcome::Unsolvable { .. }, _) => Some(0),
            _ => None,
        };
        let goal = if goal.moves().is_some() { goal } else { Goal::Shortest(length) };
        let drags = self.movegen.all(planes);
        let mut judge = |drag| match (&shortest, self.watch.check()) {
            (Outcome::Unsolvable { .. }, _) => Some(false),
            (Outcome::Solved { .. }, Ok(())) => self.is_solvable(&planes.played(self.cpu, drag), goal.after(1)).ok(),
            _ => None,
        };
        let first_moves = drags.map(|drag| FirstMove { played: drag.to_move::<W>(), solves: judge(drag) });
        Analysis { first_moves: first_moves.collect(), shortest, solutions }
    }

    /// The moves that start a solution of `left` moves, for a board that has no shorter one.
    fn best_moves(&mut self, planes: &Planes<W>, left: u32) -> Result<Vec<(Drag, Planes<W>)>, Halted> {
        self.watch.check()?;
        let mut best = Vec::new();
        for drag in self.movegen.changing(planes) {
            let child = planes.played(self.cpu, drag);
            if self.first(&child, left - 1, Length::Least)?.is_some() {
                best.push((drag, child));
            }
        }
        Ok(best)
    }

    fn count(&mut self, planes: &Planes<W>, left: u32, known: &mut FxHashMap<Planes<W>, u128>) -> Result<u128, Halted> {
        if let Some(count) = known.get(planes).copied().or((left == 0).then_some(1)) {
            return Ok(count);
        }
        let mut total = 0_u128;
        for (_, child) in self.best_moves(planes, left)? {
            total = total.checked_add(self.count(&child, left - 1, known)?).ok_or(Halted)?;
        }
        if known.len() == REMEMBERED_COUNTS {
            known.clear();
        }
        known.insert(*planes, total);
        Ok(total)
    }

    /// Shows `visit` each way to finish `line` in `left` more moves, in order, for a board that has no shorter way.
    pub(super) fn list(
        &mut self,
        planes: &Planes<W>,
        left: u32,
        line: &mut Vec<Move>,
        visit: &mut dyn FnMut(&[Move]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Halted> {
        if left == 0 {
            return Ok(visit(line));
        }
        for (drag, child) in self.best_moves(planes, left)? {
            line.push(drag.to_move::<W>());
            let flow = self.list(&child, left - 1, line, visit)?;
            line.pop();
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
