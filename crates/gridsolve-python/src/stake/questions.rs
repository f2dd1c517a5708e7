//! Stake's searches and generators.

use std::cell::RefCell;
use std::path::PathBuf;

use gridsolve::stake::long::Problem;
use gridsolve::stake::{Board, Cell, Outcome, Recipe, Solver, Style};
use gridsolve_api::Refusal;
use gridsolve_api::stake::{self, Generator, Setup};
use pyo3::prelude::*;
use serde::Deserialize;

use super::board::StakeBoard;
use crate::errors;
use crate::running::{Limits, Questions, json};

/// A position with more empty cells is seldom solved within the nodes that are tried on the caller's own thread.
const SOON_CELLS: usize = 16;
const SOON_NODES: u64 = 5000;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Question {
    Solve,
    AtLeast { target: i32 },
    Analyze { only: Vec<Cell> },
    Choose { level: u64, seed: u64 },
    Estimate,
}

impl Questions for Question {
    type Board = Board;
    type Problem = Problem;

    fn subject(&self, board: &Board) -> Problem {
        Problem(*board)
    }

    fn answer(&self, solver: &mut Solver, board: &Board) -> Result<String, Refusal> {
        Ok(match self {
            Question::Solve => json(&stake::solve(solver, board)?),
            Question::AtLeast { target } => json(&stake::at_least(solver, board, *target)?),
            Question::Analyze { only } => json(&stake::analyze(solver, board, only, drop)?),
            Question::Choose { level, seed } => json(&stake::choose(solver, board, stake::level(*level)?, *seed)?),
            Question::Estimate => json(&stake::estimate(solver, board)?),
        })
    }
}

#[pyfunction]
pub fn stake_ask(
    py: Python,
    boards: Vec<StakeBoard>,
    question: &str,
    limits: &Limits,
    journal: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    boards.iter().try_for_each(|board| stake::has_moves(&board.0)).map_err(errors::of_refusal)?;
    let question: Question = serde_json::from_str(question).map_err(errors::of_argument)?;
    limits.ask(py, question, boards.into_iter().map(|board| board.0).collect(), journal.as_deref())
}

/// The row and column of the best move and its margin, if they take a moment. A thread would take longer to start than
/// most contest positions take to solve.
#[pyfunction]
pub fn stake_soon(py: Python, board: &StakeBoard, limits: &Limits) -> Option<(usize, usize, i32)> {
    thread_local! {
        static SOLVER: RefCell<Solver> = RefCell::new(Solver::new(gridsolve::Limits::default().nodes(SOON_NODES).memory(1 << 20)));
    }
    if limits.has_node_limit() || board.0.empty_cells().len() > SOON_CELLS {
        return None;
    }
    match py.detach(|| SOLVER.with_borrow_mut(|solver| solver.solve(&board.0))) {
        Ok(Outcome::Solved { best, margin }) => Some((best.row, best.col, margin)),
        _ => None,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StyleName {
    Mixed,
    Scattered,
    Played,
}

#[derive(Deserialize)]
#[serde(tag = "make", rename_all = "lowercase")]
enum Order {
    Positions { rows: usize, cols: usize, empty: usize, unique: bool, style: StyleName, count: usize },
    Drill { difficulty: u64 },
}

#[pyfunction]
pub fn stake_make(py: Python, order: &str, seed: u64, limits: &Limits) -> PyResult<String> {
    let order: Order = serde_json::from_str(order).map_err(errors::of_argument)?;
    limits.run(
        py,
        || Ok(()),
        move |limits| match order {
            Order::Positions { rows, cols, empty, unique, style, count } => {
                let mut recipe = Recipe::new(rows, empty);
                (recipe.cols, recipe.unique) = (cols, unique);
                recipe.style = match style {
                    StyleName::Mixed => Style::Mixed,
                    StyleName::Scattered => Style::Scattered,
                    StyleName::Played => Style::Played,
                };
                let mut generator = Generator::new(recipe, seed, limits)?;
                let boards = (0..count).map(|_| Ok(Setup::from(&generator.generate()?)));
                Ok(json(&boards.collect::<Result<Vec<_>, Refusal>>()?))
            }
            Order::Drill { difficulty } => {
                Ok(json(&stake::drill(&mut Solver::new(limits), stake::difficulty(difficulty)?, seed)?))
            }
        },
    )
}
