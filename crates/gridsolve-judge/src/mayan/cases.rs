//! Random puzzles. Nearly every large random board is unsolvable, so most of these are built from a solution.

use gridsolve::mayan::{Board, Generator, Recipe};
use gridsolve::{Limits, Rng};

use super::puzzle::{COLOURS, COLUMNS, MOVES, Puzzle, ROWS, RUN};
use crate::random::{pick, retry};

pub(super) const CELLS: usize = COLUMNS * ROWS;
pub(super) const ROUNDS_TO_FULL_SIZE: usize = 300;
/// After every so many rounds a case may have one move more.
const ROUNDS_FOR_A_MOVE: usize = 20;
/// A scattered case has at most so many blocks, since few larger ones are solvable.
const MOST_SCATTERED_BLOCKS: usize = 12;
/// A scattered block is dropped into so many random columns, in search of one where it makes no run.
const TRIES_FOR_A_BLOCK: usize = 20;
const MOVES_IN_A_QUICK_CASE: usize = 3;
const BLOCKS_IN_A_QUICK_CASE: usize = 24;

pub(super) fn case(rng: &mut Rng, round: usize) -> Puzzle {
    let most_blocks = CELLS.min(RUN + round * CELLS / ROUNDS_TO_FULL_SIZE);
    let most_moves = MOVES.min(1 + round.div_ceil(ROUNDS_FOR_A_MOVE));
    retry(|| {
        let blocks = pick(rng, RUN..=most_blocks);
        let moves = pick(rng, 1..=most_moves);
        match rng.below(8) {
            // Small boards of few colours are often solvable, and in many ways.
            0 | 1 => {
                let blocks = blocks.min(MOST_SCATTERED_BLOCKS);
                let colours = pick(rng, blocks.div_ceil(2 * RUN)..=blocks / RUN);
                Some(Puzzle { board: scattered(rng, blocks, colours)?, moves })
            }
            // These have up to two moves to spare, or one too few.
            2 | 3 => {
                let shortest = pick(rng, moves.saturating_sub(2).max(1)..=MOVES.min(moves + 1));
                Some(Puzzle { moves, ..solvable(rng, shortest, blocks)? })
            }
            4 => solvable(rng, moves, blocks).and_then(|puzzle| spoiled(rng, puzzle)),
            _ => solvable(rng, moves, blocks),
        }
    })
}

/// A puzzle of few moves, so that many blocks mean long cascades, in any of the ten colours.
pub(super) fn quick_case(rng: &mut Rng) -> Option<Puzzle> {
    let moves = pick(rng, 1..=MOVES_IN_A_QUICK_CASE);
    let blocks = pick(rng, RUN + 1..=BLOCKS_IN_A_QUICK_CASE);
    let shortest = pick(rng, moves.max(2) - 1..=moves);
    let mut puzzle = Puzzle { moves, ..solvable(rng, shortest, blocks)? };
    if rng.below(4) == 0 {
        puzzle = spoiled(rng, puzzle)?;
    }
    Some(Puzzle { board: recoloured(rng, &puzzle.board), moves })
}

/// The board with its colours exchanged at random among the ten.
pub(super) fn recoloured(rng: &mut Rng, board: &Board) -> Board {
    let mut colours: Vec<u8> = (1..=COLOURS as u8).collect();
    rng.shuffle(&mut colours);
    let mut columns = board.columns();
    for colour in columns.iter_mut().flatten() {
        *colour = colours[usize::from(*colour) - 1];
    }
    Board::new(&columns).expect("other colours make no run")
}

/// A puzzle whose shortest solution has `moves` moves, or as many as so few blocks are likely to need.
pub(super) fn solvable(rng: &mut Rng, moves: usize, blocks: usize) -> Option<Puzzle> {
    /// With more blocks of each colour than this, a board is seldom at rest.
    const MOST_OF_A_COLOUR: usize = 5;
    let runs = blocks / RUN;
    let colours = pick(rng, blocks.div_ceil(MOST_OF_A_COLOUR)..=COLOURS.min(runs));
    solvable_in_colours(rng, moves.min(1 + runs), blocks, colours)
}

pub(super) fn solvable_in_colours(rng: &mut Rng, moves: usize, blocks: usize, colours: usize) -> Option<Puzzle> {
    let mut recipe = Recipe::new(moves as u32);
    recipe.blocks = Some(blocks);
    recipe.colours = Some(colours);
    let level = Generator::new(recipe, rng.next_u64(), Limits::default()).ok()?.generate().ok()?;
    Some(Puzzle { board: level.board, moves })
}

/// Blocks dropped into random columns, with about as many of each colour.
pub(super) fn scattered(rng: &mut Rng, blocks: usize, colours: usize) -> Option<Board> {
    let mut bag: Vec<u8> = (0..blocks).map(|index| (index % colours) as u8 + 1).collect();
    rng.shuffle(&mut bag);
    let mut board = Board::new(&[[]; COLUMNS]).ok()?;
    for colour in bag {
        board = (0..TRIES_FOR_A_BLOCK).find_map(|_| {
            let mut columns = board.columns();
            columns[rng.below(COLUMNS)].push(colour);
            Board::new(&columns).ok().filter(|board| board.height() <= ROWS)
        })?;
    }
    Some(board)
}

/// The puzzle with two blocks exchanged. It is nearly solvable, which tempts a program that falls or clears wrongly.
fn spoiled(rng: &mut Rng, puzzle: Puzzle) -> Option<Puzzle> {
    let mut columns = puzzle.board.columns();
    let mut blocks: Vec<&mut u8> = columns.iter_mut().flatten().collect();
    rng.shuffle(&mut blocks);
    if let [one, other, ..] = blocks.as_mut_slice() {
        std::mem::swap(*one, *other);
    }
    Some(Puzzle { board: Board::new(&columns).ok()?, ..puzzle })
}
