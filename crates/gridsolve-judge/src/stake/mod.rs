//! Stake Your Claim as the ICPC set it in 2006.

mod cases;
mod endgame;
mod judge;
mod misread;
mod reduce;
mod stale_bounds;
mod validate;

use std::time::Duration;

use gridsolve::stake::{Board, Cell, FullBoard, Outcome, ReadOptions, Reader, Solver};
use gridsolve::text::{Case, ReadError};
use gridsolve::{Limits, Rng};

use crate::{Contest, Fault, Misreading, Violation, layout};

const SIDE: usize = 8;
const EMPTY_CELLS: usize = 10;

/// The jury of Stake Your Claim.
pub struct Stake {
    solver: Solver,
}

impl Default for Stake {
    fn default() -> Stake {
        Stake { solver: Solver::new(Limits::default()) }
    }
}

impl Stake {
    /// The first best move of a board that is not full, and its margin.
    fn best(&mut self, board: &Board) -> (Cell, i32) {
        match self.solver.solve(board) {
            Ok(Outcome::Solved { best, margin }) => (best, margin),
            _ => unreachable!("a search without limits solves any board that has a move"),
        }
    }
}

fn answer_line((cell, margin): (Cell, i32)) -> String {
    format!("{cell} {margin}")
}

fn is_within_limits(board: &Board) -> bool {
    board.rows() == board.cols() && board.rows() <= SIDE && (1..=EMPTY_CELLS).contains(&board.empty_cells().len())
}

impl Contest for Stake {
    const NAME: &str = "stake";
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MISREADINGS: &[Misreading] = &[
        Misreading::ZeroAlwaysMoves,
        Misreading::SidesSwapped,
        Misreading::SideFromEmptyCells,
        Misreading::MarginOfZero,
        Misreading::LastBestMove,
        Misreading::ColumnsFirst,
        Misreading::CornersJoined,
        Misreading::TableKept,
        Misreading::BoundsAsExact,
    ];

    type Input = Vec<Board>;

    fn read(bytes: &[u8]) -> Result<Vec<Board>, ReadError> {
        let playable = |case: Case<Board>| match FullBoard::check(&case.value) {
            Ok(()) => Ok(case.value),
            Err(error) => Err(ReadError::new(case.place, error.to_string())),
        };
        Reader::new(bytes, ReadOptions::default()).map(|case| playable(case?)).collect()
    }

    fn violations(bytes: &[u8]) -> Vec<Violation> {
        layout::violations(bytes, validate::file)
    }

    fn write(boards: &Vec<Board>) -> String {
        boards.iter().map(|board| format!("{}\n{board}", board.rows())).collect::<String>() + "0\n"
    }

    fn answer(&mut self, boards: &Vec<Board>) -> String {
        boards.iter().map(|board| answer_line(self.best(board)) + "\n").collect()
    }

    fn judge(&mut self, boards: &Vec<Board>, output: &str) -> Result<(), Fault> {
        judge::judge(self, boards, output)
    }

    fn fits(&mut self, boards: &Vec<Board>, output: &str, misreadings: &[Misreading]) -> bool {
        boards.iter().all(is_within_limits) && misread::fits(boards, output, misreadings)
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Vec<Board> {
        cases::case(rng, round)
    }

    fn trap(&mut self, rng: &mut Rng, misreading: Misreading) -> Vec<Board> {
        cases::trap(self, rng, misreading)
    }

    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Vec<Board>, &'static str) {
        cases::test(self, rng, rank)
    }

    fn size(boards: &Vec<Board>) -> [usize; 4] {
        let total = |of: fn(&Board) -> usize| boards.iter().map(of).sum();
        [boards.len(), total(|board| board.empty_cells().len()), total(Board::rows), 0]
    }

    fn reductions(boards: &Vec<Board>) -> Vec<Vec<Board>> {
        reduce::reductions(boards)
    }

    fn parts(boards: &Vec<Board>) -> Vec<Vec<Board>> {
        if boards.len() > 1 { boards.iter().map(|&board| vec![board]).collect() } else { Vec::new() }
    }
}
