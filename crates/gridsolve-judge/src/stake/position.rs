//! The statement's limits on a position, and the text of its answer.

use std::fmt;

use gridsolve::stake::{Board, Cell};

pub(super) const SIDE: usize = 8;
pub(super) const EMPTY_CELLS: usize = 10;

pub(crate) fn is_within_limits(board: &Board) -> bool {
    board.rows() == board.cols() && board.rows() <= SIDE && (1..=EMPTY_CELLS).contains(&board.empty_cells().len())
}

/// A move and the margin that it keeps for the mover. It displays as a line of output, without the line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub cell: Cell,
    pub margin: i32,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.margin)
    }
}
