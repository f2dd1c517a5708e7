//! Stake's verbs, by name.

use std::cell::RefCell;
use std::path::PathBuf;

use gridsolve::stake::long::Problem;
use gridsolve::stake::{Board, FullBoard, Outcome, Solver};
use gridsolve_api::{stake, verb};
use pyo3::prelude::*;

use super::board::StakeBoard;
use crate::errors;
use crate::integer::Integer;
use crate::running::Limits;

/// A position with more empty cells is seldom solved within the nodes that are tried on the caller's own thread.
const QUICK_CELLS: usize = 16;
const QUICK_NODES: u64 = 5000;
const QUICK_MEMORY: usize = 1 << 20;

/// The long solve of `board`.
pub fn problem(board: Board) -> PyResult<Problem> {
    FullBoard::check(&board).map_err(|error| errors::of_request(error.into()))?;
    Ok(Problem(board))
}

/// The replies of the query `name` about `boards`, in order. A journal is for one board.
#[pyfunction]
pub fn stake_ask(
    py: Python,
    name: &str,
    request: &str,
    boards: Vec<StakeBoard>,
    limits: &Limits,
    journal: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    let query = verb::query(&stake::verbs(), name, request).map_err(errors::of_request)?;
    let boards: Vec<Board> = boards.into_iter().map(|StakeBoard(board)| board).collect();
    match (journal, &boards[..]) {
        (Some(path), &[board]) => limits.ask_with_journal(py, query, board, problem(board)?, &path),
        _ => limits.ask(py, query, boards),
    }
}

/// The first `count` replies of the generator `name`.
#[pyfunction]
pub fn stake_make(
    py: Python,
    name: &str,
    request: &str,
    count: Integer<usize>,
    limits: &Limits,
) -> PyResult<Vec<String>> {
    limits.make(py, verb::generator(&stake::verbs(), name, request).map_err(errors::of_request)?, count.0)
}

/// The row and column of the best move and its margin, if they take only a moment on the caller's thread. Another
/// thread would take longer to start than most contest positions take to solve.
#[pyfunction]
pub fn stake_quick_solve(py: Python, board: &StakeBoard, limits: &Limits) -> Option<(usize, usize, i32)> {
    thread_local! {
        static SOLVER: RefCell<Solver> =
            RefCell::new(Solver::new(gridsolve::Limits::default().nodes(QUICK_NODES).memory(QUICK_MEMORY)));
    }
    if limits.has_node_limit() || board.0.empty_cells().len() > QUICK_CELLS {
        return None;
    }
    match py.detach(|| SOLVER.with_borrow_mut(|solver| solver.solve(&board.0))) {
        Ok(Outcome::Solved { best, margin }) => Some((best.row, best.col, margin)),
        _ => None,
    }
}
