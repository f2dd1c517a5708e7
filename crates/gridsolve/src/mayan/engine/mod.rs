//! Answers a goal with the exact search, and beside it with beams and with proofs that the board is impossible.

mod aside;
mod beam;
mod closure;
mod dispatch;
mod papers;
mod parallel;
mod proof;
mod pruning;
mod queue;
mod rows;
mod search;
mod seen;
#[cfg(test)]
pub(super) mod tests;
mod tree;

use super::bits::quiet_swaps;
use super::{Answer, Board, Goal, MAX_MOVES, Move, Outcome, Question, Reason};
use crate::control::{SearchControl, Stopped};
pub(crate) use aside::DOUBT_FROM;
use aside::{Aside, Purpose};
#[cfg(feature = "fit")]
pub use beam::fit;
use dispatch::Searches;
pub(crate) use dispatch::Workspace;
pub(crate) use papers::Papers;
pub(crate) use tree::Length;

/// The widest beam that is tried before an exact search, when any solution is wanted.
const WIDEST_BEAM: usize = 1 << 18;
/// The same when only the existence of a solution matters.
const PROBING_BEAM: usize = 1 << 10;
/// With fewer moves than this, an exact search is as quick as a beam.
const BEAM_FROM: u32 = 9;
/// With fewer moves than this, beams and proofs fit in the least spare memory.
const ROOM_FROM: u32 = 13;
/// What is set aside for beams and proofs under the smallest memory caps.
const LEAST_SPARE_MEMORY: usize = 4 << 20;

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undecided {
    Stopped,
    /// It lies beyond the moves that can be searched, or the numbers that can be counted.
    OutOfRange,
}

impl From<Stopped> for Undecided {
    fn from(_: Stopped) -> Undecided {
        Undecided::Stopped
    }
}

/// How a question was decided.
enum Verdict {
    Solved(Vec<Move>),
    /// No solution meets the goal.
    Unmet,
    Impossible(Reason),
}

/// Answers questions about one board and those that follow from it.
pub(crate) struct Engine<'a> {
    searches: &'a mut dyn Searches,
    pub(crate) control: &'a SearchControl<'a>,
    question: Question,
    /// What beams and proofs may take beside the table.
    spare_memory: usize,
}

impl<'a> Engine<'a> {
    pub(crate) fn with<R>(
        workspace: &mut Workspace,
        control: &SearchControl,
        board: &Board,
        question: Question,
        job: impl FnOnce(&mut Engine) -> R,
    ) -> R {
        let needs_room =
            matches!(question.goal, Goal::Any(_)) || question.goal.moves().is_none_or(|moves| moves >= ROOM_FROM);
        let set_aside = if needs_room { control.limits.memory / 2 } else { 0 };
        let mut searches = workspace.searches(control, board, question, control.limits.memory - set_aside);
        let spare_memory = set_aside.max(LEAST_SPARE_MEMORY);
        job(&mut Engine { searches: &mut *searches, control, question, spare_memory })
    }

    /// The legal moves in order, with the boards that they leave.
    pub(crate) fn children(&self, board: &Board) -> Vec<(Move, Board)> {
        let Question { rules, equal_swaps, .. } = self.question;
        let children =
            board.moves(rules).into_iter().filter_map(|played| Some((played, board.play(played, rules).ok()?)));
        children.filter(|(_, child)| equal_swaps || child != board).collect()
    }

    /// The outcome alone, which takes less work than a whole answer when the search is stopped.
    pub(crate) fn solve(&mut self, board: &Board, goal: Goal) -> Outcome {
        self.answer_for(board, goal, Purpose::Exact).outcome
    }

    pub(crate) fn answer(&mut self, board: &Board, goal: Goal) -> Answer {
        self.answer_for(board, goal, if matches!(goal, Goal::Shortest(_)) { Purpose::Best } else { Purpose::Exact })
    }

    fn answer_for(&mut self, board: &Board, goal: Goal, purpose: Purpose) -> Answer {
        let impossible = |reason| Answer { outcome: Outcome::Unsolvable { impossible: true }, reason, best: None };
        let Some(least) = self.searches.least_moves(board) else { return impossible(proof::too_few(board)) };
        let purpose = if matches!(goal, Goal::Any(_)) { Purpose::Any { widest: WIDEST_BEAM } } else { purpose };
        let mut aside = self.aside(board, goal, least, purpose);
        let verdict = self.decide(board, goal, least, &mut aside).and_then(|verdict| match verdict {
            Verdict::Unmet => Ok(aside.finish_proof(self.searches)?.map_or(Verdict::Unmet, Verdict::Impossible)),
            verdict => Ok(verdict),
        });
        match verdict {
            Ok(Verdict::Solved(moves)) => Outcome::Solved { moves }.into(),
            Ok(Verdict::Unmet) => Outcome::Unsolvable { impossible: false }.into(),
            Ok(Verdict::Impossible(reason)) => impossible(Some(reason)),
            Err(_) => {
                let outcome = Outcome::Stopped { none_within: aside.none_within };
                Answer { outcome, reason: None, best: aside.best.filter(|_| purpose == Purpose::Best) }
            }
        }
    }

    fn aside(&self, board: &Board, goal: Goal, least: u32, purpose: Purpose) -> Aside<'a> {
        Aside::new(self.control, board, self.question.with_goal(goal), least, purpose, self.spare_memory)
    }

    /// Decides the goal for a board that needs at least `least` moves.
    fn decide(&mut self, board: &Board, goal: Goal, least: u32, aside: &mut Aside) -> Result<Verdict, Undecided> {
        let (most, searchable) =
            (goal.searchable().unwrap_or(MAX_MOVES), goal.searchable().ok_or(Undecided::OutOfRange));
        let (rounds, length) = match goal {
            Goal::Exactly(_) => (searchable?..=most, Length::Exactly),
            Goal::AtMost(_) => (searchable?..=most, Length::AtMost),
            Goal::Shortest(_) | Goal::Any(_) => (least..=most, Length::Least),
        };
        if let Some(verdict) = aside.before_searching(self.searches)? {
            return Ok(verdict);
        }
        for moves in rounds {
            // The table keeps what a round has refuted, so it loses little by starting again after a pause.
            let found = loop {
                let (nodes, share) = aside.next_pause();
                if let Some(found) = self.control.until(nodes, share, || self.searches.first(board, moves, length))? {
                    break found;
                }
                if let Some(reason) = aside.use_pause(self.searches)? {
                    return Ok(Verdict::Impossible(reason));
                }
            };
            if let Some(line) = found {
                return Ok(Verdict::Solved(line));
            }
            if length == Length::Least
                && let Some(reason) = aside.after_round(self.searches, moves)?
            {
                return Ok(Verdict::Impossible(reason));
            }
        }
        if searchable.is_ok() {
            return Ok(Verdict::Unmet);
        }
        aside.finish_proof(self.searches)?.map(Verdict::Impossible).ok_or(Undecided::OutOfRange)
    }

    /// The first solution of `moves` moves, for a board that has no shorter one.
    pub(crate) fn first_of_least(&mut self, board: &Board, moves: u32) -> Result<Option<Vec<Move>>, Stopped> {
        self.searches.first(board, moves, Length::Least)
    }

    /// Whether some solution meets the goal.
    pub(crate) fn is_solvable(&mut self, board: &Board, goal: Goal) -> Result<bool, Undecided> {
        let Some(least) = self.searches.least_moves(board) else { return Ok(false) };
        let Some(line) = self.some_solution(board, Goal::Any(goal.moves()), least)? else { return Ok(false) };
        match goal {
            Goal::Exactly(moves) if self.can_waste(board, &line, moves - line.len() as u32) => Ok(true),
            Goal::Exactly(_) => Ok(self.some_solution(board, goal, least)?.is_some()),
            _ => Ok(true),
        }
    }

    fn some_solution(&mut self, board: &Board, goal: Goal, least: u32) -> Result<Option<Vec<Move>>, Undecided> {
        let purpose = if matches!(goal, Goal::Any(_)) { Purpose::Any { widest: PROBING_BEAM } } else { Purpose::Exact };
        let verdict = self.decide(board, goal, least, &mut self.aside(board, goal, least, purpose))?;
        Ok(if let Verdict::Solved(line) = verdict { Some(line) } else { None })
    }

    /// Whether `line` can be made longer by `extra` moves: by swapping equal colours, or swapping to and fro.
    fn can_waste(&self, board: &Board, line: &[Move], extra: u32) -> bool {
        let mut board = *board;
        extra == 0
            || line.iter().any(|&played| {
                let can = self.children(&board).iter().any(|(_, child)| *child == board)
                    || extra.is_multiple_of(2) && quiet_swaps(&board.planes) != 0;
                board = board.play(played, self.question.rules).unwrap_or(board);
                can
            })
    }
}
