//! What one input file holds, the statement's limits, and the text of an answer.

use gridsolve::mayan::{Board, Goal, Move, Question, Rules};

pub(super) const COLUMNS: usize = 5;
pub(super) const ROWS: usize = 7;
pub(super) const COLOURS: usize = 10;
pub(super) const MOVES: usize = 5;
/// The fewest blocks of a run.
pub(super) const RUN: usize = 3;

/// A board to be emptied in exactly so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The blocks.
    pub board: Board,
    /// The statement's n.
    pub moves: usize,
}

impl Puzzle {
    pub(crate) fn is_within_limits(&self) -> bool {
        self.moves <= MOVES
            && self.board.width() == COLUMNS
            && self.board.height() <= ROWS
            && self.colours().iter().all(|&colour| usize::from(colour) <= COLOURS)
    }

    pub(crate) fn question(&self) -> Question {
        Question::new(Rules::Mayan, Goal::Exactly(self.moves as u32))
    }

    /// The colours that it has, in order.
    pub(super) fn colours(&self) -> Vec<u8> {
        let mut colours = self.board.columns().concat();
        colours.sort_unstable();
        colours.dedup();
        colours
    }
}

/// Every `(x, y)` of a contest-size board, column by column.
pub(super) fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)))
}

/// The boards that the legal moves lead to.
pub(super) fn successors(board: &Board) -> impl Iterator<Item = Board> {
    board.moves(Rules::Mayan).into_iter().filter_map(|played| board.play(played, Rules::Mayan).ok())
}

/// What is proved about a puzzle. A search that was stopped gives no such value, so it cannot pass for `-1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The first solution.
    Solution(Vec<Move>),
    Unsolvable,
}

impl Answer {
    /// The moves that the right output lists.
    pub fn moves(&self) -> &[Move] {
        match self {
            Answer::Solution(moves) => moves,
            Answer::Unsolvable => &[],
        }
    }

    /// The right output.
    pub fn text(&self) -> String {
        match self {
            Answer::Solution(moves) => moves.iter().map(|played| format!("{played}\n")).collect(),
            Answer::Unsolvable => "-1\n".to_owned(),
        }
    }
}
