//! Events that few random solutions have, and that a program's loops tend to miss by one.

use gridsolve::Rng;
use gridsolve::mayan::{Direction, Event, Grid, Move, Rules};
use gridsolve_api::{Message, msg};
use strum::VariantArray;

use super::cases::{ROUNDS_TO_FULL_SIZE, case};
use super::jury::Mayan;
use super::puzzle::{COLUMNS, Puzzle, ROWS, RUN, places};
use crate::contest::Stopped;

/// The search for an edge case starts at this round, when there are blocks enough for a full column or a cascade.
const FIRST_ROUND: usize = ROUNDS_TO_FULL_SIZE / 3;
/// The search looks at so many puzzles before it tries slightly larger ones.
const TRIES_IN_A_ROUND: usize = 16;
const CLEARS_IN_A_CASCADE: usize = 3;

#[derive(Clone, Copy, VariantArray)]
pub(super) enum EdgeCase {
    CrossingRuns,
    Cascade,
    RunOfFive,
    MoveInTopRow,
    LeftFromLastColumn,
    RunToTopRow,
}

impl EdgeCase {
    pub fn purpose(self) -> Message {
        match self {
            EdgeCase::CrossingRuns => msg!("purpose-crossing"),
            EdgeCase::Cascade => msg!("purpose-cascade"),
            EdgeCase::RunOfFive => msg!("purpose-five"),
            EdgeCase::MoveInTopRow => msg!("purpose-top-move"),
            EdgeCase::LeftFromLastColumn => msg!("purpose-left-move"),
            EdgeCase::RunToTopRow => msg!("purpose-top-run"),
        }
    }

    /// A random puzzle whose first solution has this event.
    pub fn puzzle(self, jury: &mut Mayan, rng: &mut Rng) -> Result<Puzzle, Stopped> {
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
            EdgeCase::CrossingRuns => grids.any(has_crossing_runs),
            EdgeCase::Cascade => before_clears.len() >= CLEARS_IN_A_CASCADE,
            EdgeCase::RunOfFive => grids.any(|grid| (0..ROWS).any(|y| has_row_run(grid, 0, y, COLUMNS))),
            EdgeCase::MoveInTopRow => played.y == ROWS - 1,
            EdgeCase::LeftFromLastColumn => played.x == COLUMNS - 1 && played.direction == Direction::Left,
            EdgeCase::RunToTopRow => grids.any(|grid| (0..COLUMNS).any(|x| has_column_run(grid, x, ROWS - RUN))),
        }
    }
}

fn has_row_run(grid: &Grid, left: usize, y: usize, length: usize) -> bool {
    grid.get(left, y).is_some_and(|colour| (left..left + length).all(|x| grid.get(x, y) == Some(colour)))
}

fn has_column_run(grid: &Grid, x: usize, bottom: usize) -> bool {
    grid.get(x, bottom).is_some_and(|colour| (bottom..bottom + RUN).all(|y| grid.get(x, y) == Some(colour)))
}

fn has_crossing_runs(grid: &Grid) -> bool {
    let starts_covering = |at: usize| at.saturating_sub(RUN - 1)..=at;
    places().any(|(x, y)| {
        starts_covering(x).any(|left| has_row_run(grid, left, y, RUN))
            && starts_covering(y).any(|bottom| has_column_run(grid, x, bottom))
    })
}
