//! The tests of a set, in order of importance.

use std::iter::repeat_with;

use gridsolve::Rng;
use gridsolve::mayan::{Board, Direction, Event, Grid, Move, Rules};

use super::cases::{ROUNDS_TO_FULL_SIZE, first_where, scattered, solvable, solvable_in_colours};
use super::{COLOURS, COLUMNS, MOVES, Mayan, Puzzle, ROWS, successors};
use crate::contest::between;

/// A slow test is the slowest of this many.
const CANDIDATES: usize = 16;
const MEDIUM_ROUND: usize = ROUNDS_TO_FULL_SIZE / 3;

pub(super) fn test(jury: &mut Mayan, rng: &mut Rng, rank: usize) -> (Puzzle, &'static str) {
    let mut solved_with = |rng: &mut Rng, wanted: fn(&Turn) -> bool| {
        first_where(rng, MEDIUM_ROUND, |puzzle| turns(jury, puzzle).iter().any(wanted))
    };
    match rank {
        0 => (made(|| solvable(rng, 2, 9)), "the sample"),
        1 => (slow_unsolvable(jury, rng), "slow for a plain search: no solution"),
        2 => (slow_solvable(jury, rng), "slow for a plain search: a late solution"),
        3 => (solved_with(rng, Turn::clears_crossing_runs), "crossing runs"),
        4 => (solved_with(rng, |turn| turn.clears.len() >= 3), "a cascade of three clears"),
        5 => (made(|| solvable(rng, 3, COLUMNS * ROWS)), "a full board"),
        6 => (made(|| solvable_in_colours(rng, 4, 3 * COLOURS, COLOURS)), "ten colours"),
        7 => (solved_with(rng, Turn::clears_a_whole_row), "a run of five"),
        8 => (solved_with(rng, |turn| turn.played.y == ROWS - 1), "a move in the top row"),
        9 => (solved_with(rng, Turn::goes_left_from_the_edge), "a move left from the last column"),
        10 => (Puzzle { moves: 3, ..made(|| solvable(rng, 4, 18)) }, "one move short"),
        11 => (Puzzle { board: made(|| scattered(rng, 2, 1)), moves: MOVES }, "too few blocks to clear"),
        12 => (Puzzle { moves: MOVES, ..made(|| solvable(rng, 2, 12)) }, "moves to spare"),
        _ if rank.is_multiple_of(5) => (slow_unsolvable(jury, rng), "slow for a plain search: no solution"),
        _ => {
            let (moves, blocks) = (between(rng, 3, MOVES), between(rng, 15, 30));
            (made(|| solvable(rng, moves, blocks)), "a random solvable board")
        }
    }
}

fn made<T>(attempt: impl FnMut() -> Option<T>) -> T {
    repeat_with(attempt).flatten().next().expect("the attempts have no end")
}

/// The whole tree has to be searched, and counting colours cuts little of it.
fn slow_unsolvable(jury: &mut Mayan, rng: &mut Rng) -> Puzzle {
    let mut candidate = || {
        let puzzle = Puzzle { board: scattered(rng, 30, 7)?, moves: MOVES };
        jury.solution(&puzzle).is_none().then_some(puzzle)
    };
    slowest(|| made(&mut candidate), |puzzle| tree_size(&puzzle.board, 2))
}

/// Most of the tree comes before the first solution.
fn slow_solvable(jury: &mut Mayan, rng: &mut Rng) -> Puzzle {
    let work = |puzzle: &Puzzle| {
        let first = jury.solution(puzzle).map(|moves| moves[0]);
        let earlier = puzzle.board.moves(Rules::Mayan).into_iter().take_while(|&played| Some(played) != first).count();
        successors(&puzzle.board).take(earlier).map(|after| tree_size(&after, 2)).sum()
    };
    slowest(|| made(|| solvable(rng, MOVES, 28)), work)
}

fn slowest(candidate: impl FnMut() -> Puzzle, work: impl FnMut(&Puzzle) -> usize) -> Puzzle {
    repeat_with(candidate).take(CANDIDATES).max_by_key(work).expect("there are candidates")
}

/// The number of sequences of `depth` moves and one more.
fn tree_size(board: &Board, depth: usize) -> usize {
    match depth {
        0 => board.moves(Rules::Mayan).len(),
        _ => successors(board).map(|after| tree_size(&after, depth - 1)).sum(),
    }
}

/// One move of a solution, with the blocks that each of its clears takes.
struct Turn {
    played: Move,
    clears: Vec<Vec<(usize, usize, Option<u8>)>>,
}

impl Turn {
    fn clears_crossing_runs(&self) -> bool {
        self.clears.iter().any(|blocks| {
            let has_column = |x, y, colour| (y..y + 3).all(|y| blocks.contains(&(x, y, colour)));
            let has_row = |x, y, colour| (x..x + 3).all(|x| blocks.contains(&(x, y, colour)));
            blocks.iter().any(|&(x, y, colour)| {
                (x.saturating_sub(2)..=x).any(|left| has_row(left, y, colour))
                    && (y.saturating_sub(2)..=y).any(|bottom| has_column(x, bottom, colour))
            })
        })
    }

    fn clears_a_whole_row(&self) -> bool {
        let spans = |blocks: &[_], y, colour| (0..COLUMNS).all(|x| blocks.contains(&(x, y, colour)));
        self.clears.iter().any(|blocks| blocks.iter().any(|&(_, y, colour)| spans(blocks, y, colour)))
    }

    fn goes_left_from_the_edge(&self) -> bool {
        (self.played.x, self.played.direction) == (COLUMNS - 1, Direction::Left)
    }
}

/// The turns of the first solution, if there is one.
fn turns(jury: &mut Mayan, puzzle: &Puzzle) -> Vec<Turn> {
    let mut grid: Grid = *puzzle.board;
    let turn = |played| {
        let mut clears = Vec::new();
        for step in grid.settle().trace(played, Rules::Mayan).unwrap_or_default() {
            if let Event::Clear(cells) = step.event {
                clears.push(cells.into_iter().map(|(x, y)| (x, y, grid.get(x, y))).collect());
            }
            grid = step.after;
        }
        Turn { played, clears }
    };
    jury.solution(puzzle).into_iter().flatten().map(turn).collect()
}
