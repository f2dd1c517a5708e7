//! The regular tests of a set, in order of importance.

use gridsolve::Rng;
use gridsolve::stake::{Board, Player};
use gridsolve_api::{Message, msg};

use super::bug_variant::AlphaBeta;
use super::cases::{ROOMY_SIDE, position, positions, with_large_groups};
use super::endgame::Endgame;
use super::jury::Stake;
use super::position::{Answer, EMPTY_CELLS, SIDE};
use crate::bug_variant::Bugs;
use crate::contest::Stopped;

/// The statement sets no limit. A search with a table needs a small part of the time limit for this many.
const POSITIONS: usize = 20;
const HEAVY_LOSS: i32 = -8;
const WIDE_WIN: i32 = 12;

pub(super) fn test(jury: &mut Stake, rng: &mut Rng, rank: usize) -> Result<(Vec<Board>, Message), Stopped> {
    let is_last_cell = |board: &Board, answer: Answer| board.empty_cells().last() == Some(&answer.cell);
    Ok(match rank {
        0 => (positions(rng, 2, 3..=4, 3..=5), msg!("purpose-sample")),
        2 => (smallest(), msg!("purpose-smallest")),
        3 => (positions(rng, POSITIONS, 2..=SIDE, 1..=1), msg!("purpose-one-cell")),
        4 => (positions_where(jury, rng, |_, answer| answer.margin <= HEAVY_LOSS)?, msg!("purpose-losses")),
        5 => (positions_where(jury, rng, |_, answer| answer.margin >= WIDE_WIN)?, msg!("purpose-wins")),
        6 => (positions_where(jury, rng, |_, answer| answer.margin == 0)?, msg!("purpose-draws")),
        7 => (positions_where(jury, rng, is_last_cell)?, msg!("purpose-last-cell")),
        8 => (with_large_groups(rng, POSITIONS), msg!("purpose-large-groups")),
        // The other ranks take four kinds in turn.
        _ => match rank % 4 {
            1 => (positions(rng, POSITIONS, SIDE..=SIDE, EMPTY_CELLS..=EMPTY_CELLS), msg!("purpose-largest")),
            2 => (hard_on_alpha_beta(jury, rng)?, msg!("purpose-alpha-beta")),
            3 => (positions(rng, POSITIONS, ROOMY_SIDE..=SIDE, EMPTY_CELLS - 2..=EMPTY_CELLS), msg!("purpose-deep")),
            _ => (positions(rng, POSITIONS, 1..=SIDE, 1..=EMPTY_CELLS), msg!("purpose-all-sizes")),
        },
    })
}

fn positions_where(
    jury: &mut Stake,
    rng: &mut Rng,
    is_wanted: fn(&Board, Answer) -> bool,
) -> Result<Vec<Board>, Stopped> {
    let mut boards = Vec::new();
    while boards.len() < POSITIONS / 2 {
        let board = position(rng, ROOMY_SIDE..=SIDE, 4..=EMPTY_CELLS);
        if is_wanted(&board, jury.solve(&board)?) {
            boards.push(board);
        }
    }
    Ok(boards)
}

/// Positions on which each way of storing bounds as values goes wrong at least once.
fn hard_on_alpha_beta(jury: &mut Stake, rng: &mut Rng) -> Result<Vec<Board>, Stopped> {
    let mut survivors = AlphaBeta::all();
    let mut boards = Vec::new();
    while !survivors.is_empty() {
        let board = position(rng, 5..=SIDE, 7..=EMPTY_CELLS);
        let answer = jury.solve(&board)?;
        let game = Endgame::new(&board, board.to_move(), Bugs(&[]));
        let before = survivors.len();
        survivors.retain(|search| search.answer(&game) == answer);
        if survivors.len() < before {
            boards.push(board);
        }
    }
    Ok(boards)
}

/// Every position up to 2x2, and the empty 3x3.
fn smallest() -> Vec<Board> {
    const CONTENTS: [Option<Player>; 3] = [None, Some(Player::Zero), Some(Player::One)];
    let rows = || CONTENTS.into_iter().flat_map(|left| CONTENTS.map(|right| [left, right]));
    let two_by_two = rows().flat_map(|top| rows().map(move |bottom| Board::new(&[top, bottom], None)));
    let boards = [Board::empty(1, 1)].into_iter().chain(two_by_two).chain([Board::empty(3, 3)]);
    boards.flatten().filter(|board| !board.is_full()).collect()
}
