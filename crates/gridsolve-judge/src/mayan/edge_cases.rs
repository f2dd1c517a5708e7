//! Events that few random solutions have, and that a program's loops tend to get wrong.

use gridsolve::Rng;
use gridsolve::mayan::{Board, Direction, Event, Grid, Move, Rules};
use gridsolve_api::{Message, msg};

use super::cases::{ROUNDS_TO_FULL_SIZE, case, recoloured};
use super::jury::Mayan;
use super::puzzle::{COLUMNS, Puzzle, ROWS, RUN};
use crate::contest::Stopped;

/// The search for an edge case starts at this round, when there are blocks enough for a full column or a cascade.
const FIRST_ROUND: usize = ROUNDS_TO_FULL_SIZE / 3;
/// The search looks at so many puzzles before it tries slightly larger ones.
const TRIES_IN_A_ROUND: usize = 16;
const CLEARS_IN_A_CASCADE: usize = 3;

/// Something that the first solution of a puzzle does.
#[derive(Clone, Copy)]
pub(super) enum EdgeCase {
    /// It is found by trying random puzzles.
    Sought(Sought),
    /// It is too rare for that, so these columns have it in their one move.
    Stored([&'static [u8]; COLUMNS], fn() -> Message),
}

#[derive(Clone, Copy)]
pub(super) enum Sought {
    Cascade,
    RunOfFive,
    MoveInTopRow,
    LeftFromLastColumn,
    RunToTopRow,
}

impl EdgeCase {
    /// A program that looks for a run across, `else` for one upwards, loses a run that shares the cell it looks from.
    /// That may be a run's first, middle or last cell, so runs cross at each of them.
    pub const ALL: [EdgeCase; 9] = [
        EdgeCase::Stored([&[2, 1], &[1, 1, 2, 2, 1, 1, 2], &[2, 2], &[], &[]], || msg!("purpose-crossing")),
        EdgeCase::Sought(Sought::Cascade),
        EdgeCase::Sought(Sought::RunOfFive),
        EdgeCase::Sought(Sought::MoveInTopRow),
        EdgeCase::Sought(Sought::LeftFromLastColumn),
        EdgeCase::Sought(Sought::RunToTopRow),
        EdgeCase::Stored([&[2, 1], &[2, 1], &[1, 2, 1], &[1, 1], &[]], || msg!("purpose-row-end")),
        EdgeCase::Stored([&[2], &[1, 2, 2, 1], &[2, 1], &[2], &[]], || msg!("purpose-low-corner")),
        EdgeCase::Stored([&[1, 1, 2, 1], &[1, 1, 2, 1, 2], &[2, 2], &[], &[]], || msg!("purpose-high-corner")),
    ];

    pub fn purpose(self) -> Message {
        match self {
            EdgeCase::Stored(_, purpose) => purpose(),
            EdgeCase::Sought(Sought::Cascade) => msg!("purpose-cascade"),
            EdgeCase::Sought(Sought::RunOfFive) => msg!("purpose-five"),
            EdgeCase::Sought(Sought::MoveInTopRow) => msg!("purpose-top-move"),
            EdgeCase::Sought(Sought::LeftFromLastColumn) => msg!("purpose-left-move"),
            EdgeCase::Sought(Sought::RunToTopRow) => msg!("purpose-top-run"),
        }
    }

    /// A random puzzle whose first solution has this event.
    pub fn puzzle(self, jury: &mut Mayan, rng: &mut Rng) -> Result<Puzzle, Stopped> {
        match self {
            EdgeCase::Sought(event) => event.puzzle(jury, rng),
            EdgeCase::Stored(columns, _) => {
                let board = Board::new(&columns).expect("a test reads every stored board");
                Ok(Puzzle { board: recoloured(rng, &board), moves: 1 })
            }
        }
    }
}

impl Sought {
    fn puzzle(self, jury: &mut Mayan, rng: &mut Rng) -> Result<Puzzle, Stopped> {
        let mut tries = 0;
        loop {
            let puzzle = case(rng, FIRST_ROUND + tries / TRIES_IN_A_ROUND);
            if self.is_in_line(&puzzle.board, jury.solve(&puzzle)?.moves()) {
                return Ok(puzzle);
            }
            tries += 1;
        }
    }

    fn is_in_line(self, start: &Grid, line: &[Move]) -> bool {
        let mut grid = *start;
        line.iter().any(|&played| {
            let mut before_clears = Vec::new();
            for step in grid.settle().trace(played, Rules::Mayan).unwrap_or_default() {
                if matches!(step.event, Event::Clear(_)) {
                    before_clears.push(grid);
                }
                grid = step.after;
            }
            self.is_in_move(played, &before_clears)
        })
    }

    /// `before_clears` holds the blocks just before each clear that the move sets off.
    fn is_in_move(self, played: Move, before_clears: &[Grid]) -> bool {
        let mut grids = before_clears.iter();
        match self {
            Sought::Cascade => before_clears.len() >= CLEARS_IN_A_CASCADE,
            Sought::RunOfFive => grids.any(|grid| (0..ROWS).any(|y| has_row_run(grid, 0, y, COLUMNS))),
            Sought::MoveInTopRow => played.y == ROWS - 1,
            Sought::LeftFromLastColumn => played.x == COLUMNS - 1 && played.direction == Direction::Left,
            Sought::RunToTopRow => grids.any(|grid| (0..COLUMNS).any(|x| has_column_run(grid, x, ROWS - RUN))),
        }
    }
}

fn has_row_run(grid: &Grid, left: usize, y: usize, length: usize) -> bool {
    grid.get(left, y).is_some_and(|colour| (left..left + length).all(|x| grid.get(x, y) == Some(colour)))
}

fn has_column_run(grid: &Grid, x: usize, bottom: usize) -> bool {
    grid.get(x, bottom).is_some_and(|colour| (bottom..bottom + RUN).all(|y| grid.get(x, y) == Some(colour)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::Contest;

    #[test]
    fn every_stored_board_is_solvable_and_fit_for_a_lenient_set() {
        let mut jury = Mayan::default();
        for edge_case in EdgeCase::ALL.into_iter().filter(|edge_case| matches!(edge_case, EdgeCase::Stored(..))) {
            let puzzle = edge_case.puzzle(&mut jury, &mut Rng::new(1)).unwrap();
            assert_eq!(jury.solve(&puzzle).unwrap().moves().len(), 1, "{puzzle:?}");
            assert_eq!(jury.lenient_part(&puzzle), Ok(Some(puzzle)));
        }
    }
}
