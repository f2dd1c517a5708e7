//! The regular tests of a set, in order of importance.

use gridsolve::Rng;
use gridsolve::mayan::{Board, Rules};
use gridsolve_api::{Message, msg};
use strum::VariantArray;

use super::cases::{CELLS, scattered, solvable, solvable_in_colours};
use super::edge_cases::EdgeCase;
use super::jury::Mayan;
use super::puzzle::{Answer, COLOURS, MOVES, Puzzle, RUN, successors};
use crate::contest::Stopped;
use crate::random::{pick, retry};

/// A slow test is the slowest of this many.
const SLOW_CANDIDATES: usize = 16;
/// The work of a plain search is estimated from its first so many moves.
const ESTIMATED_MOVES: usize = 3;
const FIRST_EDGE_CASE_RANK: usize = 8;
/// After the edge cases, one test in so many is slow.
const RANKS_FOR_A_SLOW_TEST: usize = 8;

pub(super) fn test(jury: &mut Mayan, rng: &mut Rng, rank: usize) -> Result<(Puzzle, Message), Stopped> {
    if let Some(edge_case) = rank.checked_sub(FIRST_EDGE_CASE_RANK).and_then(|index| EdgeCase::VARIANTS.get(index)) {
        return Ok((edge_case.puzzle(jury, rng)?, edge_case.purpose()));
    }
    let needing = |rng: &mut Rng, moves, blocks| retry(|| solvable(rng, moves, blocks));
    Ok(match rank {
        0 => (needing(rng, 2, 9), msg!("purpose-sample")),
        1 => (slow_unsolvable(jury, rng)?, msg!("purpose-slow-unsolvable")),
        2 => (slow_solvable(jury, rng)?, msg!("purpose-slow-solvable")),
        3 => (needing(rng, 3, CELLS), msg!("purpose-full")),
        4 => (retry(|| solvable_in_colours(rng, 4, RUN * COLOURS, COLOURS)), msg!("purpose-ten-colours")),
        5 => (Puzzle { moves: 3, ..needing(rng, 4, 18) }, msg!("purpose-move-short")),
        6 => (Puzzle { board: retry(|| scattered(rng, RUN - 1, 1)), moves: MOVES }, msg!("purpose-too-few")),
        7 => (Puzzle { moves: MOVES, ..needing(rng, 2, 12) }, msg!("purpose-spare-moves")),
        _ if rank.is_multiple_of(RANKS_FOR_A_SLOW_TEST) => {
            (slow_unsolvable(jury, rng)?, msg!("purpose-slow-unsolvable"))
        }
        _ => {
            let moves = pick(rng, 3..=MOVES);
            let blocks = pick(rng, 15..=30);
            (needing(rng, moves, blocks), msg!("purpose-solvable"))
        }
    })
}

/// A puzzle whose whole tree has to be searched, and where counting colours prunes little.
fn slow_unsolvable(jury: &mut Mayan, rng: &mut Rng) -> Result<Puzzle, Stopped> {
    const BLOCKS: usize = 30;
    const COLOURS_USED: usize = 7;
    slowest(|| {
        loop {
            let puzzle = Puzzle { board: retry(|| scattered(rng, BLOCKS, COLOURS_USED)), moves: MOVES };
            if jury.solve(&puzzle)? == Answer::Unsolvable {
                return Ok((puzzle, lines(&puzzle.board, ESTIMATED_MOVES)));
            }
        }
    })
}

/// A puzzle most of whose tree comes before the first solution.
fn slow_solvable(jury: &mut Mayan, rng: &mut Rng) -> Result<Puzzle, Stopped> {
    const BLOCKS: usize = 28;
    slowest(|| {
        let puzzle = retry(|| solvable(rng, MOVES, BLOCKS));
        let answer = jury.solve(&puzzle)?;
        let moves = puzzle.board.moves(Rules::Mayan);
        let earlier = moves.iter().take_while(|&played| Some(played) != answer.moves().first()).count();
        let work = successors(&puzzle.board).take(earlier).map(|after| lines(&after, ESTIMATED_MOVES)).sum();
        Ok((puzzle, work))
    })
}

/// The puzzle that takes the most work, among those that `candidate` makes and estimates.
fn slowest(mut candidate: impl FnMut() -> Result<(Puzzle, usize), Stopped>) -> Result<Puzzle, Stopped> {
    let mut slowest = candidate()?;
    for _ in 1..SLOW_CANDIDATES {
        slowest = std::cmp::max_by_key(slowest, candidate()?, |&(_, work)| work);
    }
    Ok(slowest.0)
}

/// The number of lines of `moves` moves, which is at least 1.
fn lines(board: &Board, moves: usize) -> usize {
    match moves {
        1 => board.moves(Rules::Mayan).len(),
        _ => successors(board).map(|after| lines(&after, moves - 1)).sum(),
    }
}
