//! The questions that the rest of the library asks the engine.

use super::backend::{Backend, Workspace};
use super::dfs::DepthMode;
use super::driver::{Driver, Verdict};
use super::interrupt::{Interrupt, YieldPoint};
use super::scheduler::{BeamRole, MAX_BEAM_WIDTH, MemorySplit, SOLVABILITY_BEAM_WIDTH};
use super::unsolvable::too_few;
use crate::control::{SearchControl, Stopped};
use crate::mayan::bits::quiet_swaps;
use crate::mayan::board::Board;
use crate::mayan::question::{Answer, Goal, Outcome, Question};
use crate::mayan::rules::Move;

/// Answers questions about one board and those that follow from it, under one rule set and with one transposition
/// table.
pub(crate) struct Engine<'a> {
    backend: &'a mut dyn Backend,
    pub(crate) control: &'a SearchControl<'a>,
    question: Question,
    /// The bytes that beams and the prover may take beside the table.
    side_memory: usize,
}

impl Engine<'_> {
    pub(crate) fn with<R>(
        workspace: &mut Workspace,
        control: &SearchControl,
        board: &Board,
        question: Question,
        job: impl FnOnce(&mut Engine) -> R,
    ) -> R {
        let memory = MemorySplit::new(question.goal, control.limits.memory);
        let mut backend = workspace.backend(control, board, question, memory.table);
        job(&mut Engine { backend: &mut *backend, control, question, side_memory: memory.side_work })
    }

    /// The legal moves in order, with the boards that they leave.
    pub(crate) fn children(&self, board: &Board) -> Vec<(Move, Board)> {
        let Question { rules, equal_swaps, .. } = self.question;
        let children =
            board.moves(rules).into_iter().filter_map(|played| Some((played, board.play(played, rules).ok()?)));
        children.filter(|(_, child)| equal_swaps || child != board).collect()
    }

    /// The outcome alone. Unlike `answer`, it runs no beams just to have a best solution in case of a stop.
    pub(crate) fn solve(&mut self, board: &Board, goal: Goal) -> Outcome {
        self.answer_with(board, goal, false, &|_| ()).outcome
    }

    pub(crate) fn answer(&mut self, board: &Board, goal: Goal, on_best: &dyn Fn(&[Move])) -> Answer {
        self.answer_with(board, goal, true, on_best)
    }

    fn answer_with(&mut self, board: &Board, goal: Goal, wants_best: bool, on_best: &dyn Fn(&[Move])) -> Answer {
        let role = match goal {
            Goal::Any(_) => BeamRole::Answer { max_width: MAX_BEAM_WIDTH },
            Goal::Shortest(_) if wants_best => BeamRole::BestSoFar,
            _ => BeamRole::ShowSolvable,
        };
        match self.driver(board, goal, role) {
            Some(driver) => driver.reporting(on_best).answer(),
            None => Answer { outcome: Outcome::Unsolvable { impossible: true }, reason: too_few(board), best: None },
        }
    }

    /// The first solution of `depth` moves. The board must be **proved to have no shorter one**: see
    /// [`DepthMode::Shortest`].
    pub(crate) fn first_shortest(&mut self, board: &Board, depth: u32) -> Result<Option<Vec<Move>>, Stopped> {
        self.backend.first_solution(board, depth, DepthMode::Shortest, YieldPoint::NEVER).map_err(|interrupt| {
            assert_eq!(interrupt, Interrupt::Stopped, "the iteration had no yield point");
            Stopped
        })
    }

    /// Whether some solution meets the goal, or `None` if that is left undecided. `Exactly` gets its own search only if
    /// a shorter solution cannot be padded.
    pub(crate) fn is_solvable(&mut self, board: &Board, goal: Goal) -> Option<bool> {
        let role = BeamRole::Answer { max_width: SOLVABILITY_BEAM_WIDTH };
        let Verdict::Solved(line) = self.decide(board, Goal::Any(goal.moves()), role)? else { return Some(false) };
        match goal {
            Goal::Exactly(moves) if !self.can_pad(board, &line, moves - line.len() as u32) => {
                Some(matches!(self.decide(board, goal, BeamRole::ShowSolvable)?, Verdict::Solved(_)))
            }
            _ => Some(true),
        }
    }

    fn decide(&mut self, board: &Board, goal: Goal, role: BeamRole) -> Option<Verdict> {
        self.driver(board, goal, role).map_or(Some(Verdict::Refuted), |mut driver| driver.decide())
    }

    /// Whether `line` can be made longer by `extra` moves: by null moves, or by a quiet swap to and fro.
    fn can_pad(&self, board: &Board, line: &[Move], extra: u32) -> bool {
        if extra == 0 {
            return true;
        }
        let mut board = *board;
        for &played in line {
            let has_null_move = self.children(&board).iter().any(|(_, child)| *child == board);
            if has_null_move || extra.is_multiple_of(2) && quiet_swaps(&board.planes) != 0 {
                return true;
            }
            board = board.play(played, self.question.rules).expect("a solution's moves are legal");
        }
        false
    }

    /// A driver for the goal, or `None` if a colour has too few blocks ever to clear.
    fn driver(&mut self, board: &Board, goal: Goal, role: BeamRole) -> Option<Driver<'_>> {
        let min_moves = self.backend.min_moves(board)?;
        let question = self.question.with_goal(goal);
        Some(Driver::new(self.backend, self.control, board, question, role, min_moves, self.side_memory))
    }
}
