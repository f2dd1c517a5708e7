//! Random inputs, traps, and the tests of a set.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use gridsolve::stake::{Board, Cell, Generator, Player, Recipe, Style};
use gridsolve::{Limits, Rng};
use gridsolve_api::{Message, msg};

use super::bug_variant::Bugs;
use super::endgame::Endgame;
use super::{EMPTY_CELLS, SIDE, Stake, stale_bounds};
use crate::contest::between;
use crate::{BugClass, Contest};

/// The statement sets no limit. A search with a table needs a small part of the time limit for this many.
const MOST_POSITIONS: usize = 20;
/// Fewer in a stress test, so that a slow language still gets as far as its wrong answers.
const MOST_POSITIONS_IN_A_CASE: usize = 8;
const POSITIONS_IN_A_PROBE: usize = 3;
/// How many inputs a search for a trap looks at before it tries slightly larger ones.
const TRIES_IN_A_ROUND: usize = 8;

pub(super) fn case(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (most_side, most_empty) = (SIDE.min(2 + round.div_ceil(4)), EMPTY_CELLS.min(2 + round / 3));
    let count = between(rng, 1, MOST_POSITIONS_IN_A_CASE.min(1 + round / 2));
    // Faults of the search itself need deep trees, so every other input has only those.
    let (least_side, least_empty) = if round.is_multiple_of(2) { (1, 1) } else { (most_side.min(4), most_empty - 1) };
    repeat_with(|| position(rng, least_side..=most_side, least_empty..=most_empty)).take(count).collect()
}

pub(super) fn probe(rng: &mut Rng) -> Vec<Board> {
    repeat_with(|| position(rng, 2..=SIDE, 2..=EMPTY_CELLS - 2)).take(POSITIONS_IN_A_PROBE).collect()
}

pub(super) fn trap(jury: &mut Stake, rng: &mut Rng, class: BugClass) -> Vec<Board> {
    if class == BugClass::BoundsAsExact {
        return stale_bounds_trap(jury, rng);
    }
    let mut inputs = (0..).map(|tries| case(rng, 2 + tries / TRIES_IN_A_ROUND));
    inputs.find(|boards| jury.catches(boards, class)).expect("the tries have no end")
}

/// Positions on which each way of storing bounds as values goes wrong at least once.
fn stale_bounds_trap(jury: &mut Stake, rng: &mut Rng) -> Vec<Board> {
    let (mut uncaught, mut boards) = (stale_bounds::searches().collect::<Vec<_>>(), Vec::new());
    while !uncaught.is_empty() {
        let board = position(rng, 5..=SIDE, 7..=EMPTY_CELLS);
        let (game, best, before) =
            (Endgame::new(&board, board.to_move(), Bugs(&[])), jury.best(&board), uncaught.len());
        uncaught.retain(|search| search.answer(&game) == best);
        boards.extend((uncaught.len() < before).then_some(board));
    }
    boards
}

pub(super) fn test(jury: &mut Stake, rng: &mut Rng, rank: usize) -> (Vec<Board>, Message) {
    let mut several = |count, sides: RangeInclusive<usize>, empty: RangeInclusive<usize>| -> Vec<Board> {
        repeat_with(|| position(rng, sides.clone(), empty.clone())).take(count).collect()
    };
    let mut those_where = |rng: &mut Rng, wanted: fn(&Board, Cell, i32) -> bool| -> Vec<Board> {
        let is_wanted = |board: &Board| {
            let (best, margin) = jury.best(board);
            wanted(board, best, margin)
        };
        repeat_with(|| position(rng, 4..=SIDE, 4..=EMPTY_CELLS)).filter(is_wanted).take(MOST_POSITIONS / 2).collect()
    };
    let is_last = |board: &Board, best, _| board.empty_cells().last() == Some(&best);
    match rank {
        0 => (several(2, 3..=4, 3..=5), msg!("purpose-sample")),
        2 => (smallest(), msg!("purpose-smallest")),
        3 => (several(MOST_POSITIONS, 2..=SIDE, 1..=1), msg!("purpose-one-cell")),
        4 => (those_where(rng, |_, _, margin| margin <= -8), msg!("purpose-losses")),
        5 => (those_where(rng, |_, _, margin| margin >= 12), msg!("purpose-wins")),
        6 => (those_where(rng, |_, _, margin| margin == 0), msg!("purpose-draws")),
        7 => (those_where(rng, is_last), msg!("purpose-last-cell")),
        _ if rank % 4 == 1 => {
            let largest = several(MOST_POSITIONS, SIDE..=SIDE, EMPTY_CELLS..=EMPTY_CELLS);
            (largest, msg!("purpose-largest"))
        }
        _ if rank % 4 == 2 => (stale_bounds_trap(jury, rng), msg!("purpose-alpha-beta")),
        _ if rank % 4 == 3 => (several(MOST_POSITIONS, 4..=SIDE, 8..=EMPTY_CELLS), msg!("purpose-deep")),
        _ => (several(MOST_POSITIONS, 1..=SIDE, 1..=EMPTY_CELLS), msg!("purpose-all-sizes")),
    }
}

fn position(rng: &mut Rng, sides: RangeInclusive<usize>, empty: RangeInclusive<usize>) -> Board {
    let side = between(rng, *sides.start(), *sides.end());
    let mut recipe = Recipe::new(side, between(rng, *empty.start(), *empty.end()).min(side * side));
    recipe.style = [Style::Scattered, Style::Played][rng.below(2)];
    let generator = Generator::new(recipe, rng.next_u64(), Limits::default());
    generator.and_then(|mut generator| generator.generate()).expect("any size has positions")
}

fn smallest() -> Vec<Board> {
    let stone = |code: usize, place: u32| [None, Some(Player::Zero), Some(Player::One)][code / 3usize.pow(place) % 3];
    let two_by_two = (0..81).map(|code| Board::new(&[[0, 1], [2, 3]].map(|row| row.map(|at| stone(code, at))), None));
    let boards = [Board::empty(1, 1)].into_iter().chain(two_by_two).chain([Board::empty(3, 3)]);
    boards.flatten().filter(|board| !board.is_full()).collect()
}
