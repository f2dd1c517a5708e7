//! Stake Your Claim as the ICPC set it in 2006.

mod bug_variant;
mod cases;
mod divergence;
mod endgame;
mod judge;
mod misread;
mod reduce;
mod scoring;
mod stale_bounds;
mod validate;

use std::time::Duration;

use gridsolve::stake::{Board, Cell, FullBoard, Outcome, ReadOptions, Reader, Solver};
use gridsolve::text::Case;
use gridsolve::{Limits, Rng};
use gridsolve_api::Message;
use gridsolve_api::reading::InputError;

use self::bug_variant::{BugVariant, Bugs};
pub use self::divergence::Divergence;
use crate::bug_variant::{Prediction, ways};
use crate::{BugClass, Contest, Failure, Violation, layout};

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

pub(crate) fn answer_line((cell, margin): (Cell, i32)) -> String {
    format!("{cell} {margin}")
}

pub(crate) fn is_within_limits(board: &Board) -> bool {
    board.rows() == board.cols() && board.rows() <= SIDE && (1..=EMPTY_CELLS).contains(&board.empty_cells().len())
}

impl Contest for Stake {
    const NAME: &str = "stake";
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const SEEDED_TRAPS: &[BugClass] = &[
        BugClass::ZeroAlwaysMoves,
        BugClass::SidesSwapped,
        BugClass::SideFromEmptyCells,
        BugClass::MarginOfZero,
        BugClass::LastBestMove,
        BugClass::ColumnsFirst,
        BugClass::CornersJoined,
        BugClass::TableKept,
        BugClass::BoundsAsExact,
    ];
    const KILLER_TESTS: &str = include_str!("killer_tests.txt");

    type Input = Vec<Board>;
    type BugVariant = BugVariant;

    fn read(bytes: &[u8]) -> Result<Vec<Board>, InputError> {
        let playable = |case: Case<Board>| match FullBoard::check(&case.value) {
            Ok(()) => Ok(case.value),
            Err(error) => Err(InputError { problem: Message::from(&error), place: case.place }),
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

    fn judge(&mut self, boards: &Vec<Board>, output: &str) -> Result<(), Failure> {
        judge::judge(self, boards, output)
    }

    fn imitate(&mut self, boards: &Vec<Board>, bugs: &[BugVariant]) -> Option<Prediction> {
        boards.iter().all(is_within_limits).then(|| misread::imitate(boards, Bugs(bugs)))?
    }

    fn is_quickly_exposed(&mut self, boards: &Vec<Board>, bugs: &[BugVariant]) -> Option<bool> {
        let are_independent = boards.len() > 1 && !Bugs(bugs).named(BugClass::TableKept);
        are_independent.then(|| boards.iter().any(|&board| self.exposes(&vec![board], bugs)))
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Vec<Board> {
        cases::case(rng, round)
    }

    fn probe(rng: &mut Rng) -> Vec<Board> {
        cases::probe(rng)
    }

    fn trap(&mut self, rng: &mut Rng, class: BugClass) -> Vec<Board> {
        cases::trap(self, rng, class)
    }

    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Vec<Board>, Message) {
        cases::test(self, rng, rank)
    }

    fn is_tolerated(bug: BugVariant) -> bool {
        matches!(bug, BugVariant::StaleBounds(_))
    }

    fn lenient(&mut self, boards: &Vec<Board>) -> Option<Vec<Board>> {
        let mut boards = boards.clone();
        boards.retain(|&board| ways(BugClass::BoundsAsExact).all(|bug| !self.exposes(&vec![board], &[bug])));
        (!boards.is_empty()).then_some(boards)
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

    fn link(&mut self, boards: &Vec<Board>, output: &str) -> Option<String> {
        divergence::link(self, boards, output)
    }
}
