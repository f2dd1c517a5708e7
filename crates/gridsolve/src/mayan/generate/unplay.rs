//! One step backwards: a board from which one move, with its cascade, leads to a given board.

use crate::Rng;
use crate::mayan::bits::Word;
use crate::mayan::board::{Board, Grid};
use crate::mayan::rules::{Direction, Move, Rules};

const TRIES_FOR_A_RUN: usize = 24;

/// Blocks that clear together.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) colour: u8,
    pub(super) length: usize,
}

type Columns = Vec<Vec<u8>>;

/// A random board of at most `rows` rows that is `after` with `runs` put back and one move undone.
pub(super) fn unplay(rng: &mut Rng, after: &Board, runs: &[Run], rules: Rules, rows: usize) -> Option<Board> {
    let mut columns = after.columns();
    for &run in runs {
        // A run that breaks up the one put back before it makes a cascade, and leaves one run for the move to undo.
        let mut tries = (0..TRIES_FOR_A_RUN).filter_map(|_| with_run(rng, &columns, run, rows));
        columns = tries.find(|columns| {
            Grid::new(columns).is_ok_and(|grid| grid.runs().count() as usize == run.length && grid.settle() == *after)
        })?;
    }
    let mut moves = undoable_moves(&columns, rules, rows);
    rng.shuffle(&mut moves);
    moves.into_iter().find_map(|(played, is_drop)| {
        let before = Board::new(&undone(&columns, played, is_drop)).ok()?;
        (before != *after && before.play(played, rules) == Ok(*after)).then_some(before)
    })
}

/// The columns with `run` put in at a random place, unless that makes one of them too tall.
fn with_run(rng: &mut Rng, columns: &Columns, run: Run, rows: usize) -> Option<Columns> {
    // Three runs in five lie along a row.
    let is_horizontal = rng.below(5) < 3;
    let across = if is_horizontal { run.length } else { 1 };
    let upright = if is_horizontal { 1 } else { run.length };
    let left = rng.below(columns.len() + 1 - across);
    let heights = || columns[left..left + across].iter().map(Vec::len);
    let y = rng.below(heights().min()? + 1);
    (heights().max()? + upright <= rows).then(|| {
        let mut columns = columns.clone();
        for column in &mut columns[left..left + across] {
            column.splice(y..y, vec![run.colour; upright]);
        }
        columns
    })
}

/// The swaps, and the drops (marked `true`) that could have put a top block where it is.
fn undoable_moves(columns: &Columns, rules: Rules, rows: usize) -> Vec<(Move, bool)> {
    let mut moves = Vec::new();
    for (x, column) in columns.iter().enumerate() {
        for (direction, beside) in [(Direction::Right, x + 1), (Direction::Left, x.wrapping_sub(1))] {
            let Some(height) = columns.get(beside).map(Vec::len).filter(|&height| height > 0) else { continue };
            if direction == Direction::Right {
                moves.extend((0..height.min(column.len())).map(|y| (Move::new(x, y, direction), false)));
            }
            if column.len() < rows {
                moves.extend((height - 1..=column.len()).map(|y| (Move::new(x, y, direction), true)));
            }
        }
        if rules.allows_up() {
            moves.extend((1..column.len()).map(|y| (Move::new(x, y - 1, Direction::Up), false)));
        }
    }
    moves
}

/// The columns as they were before `played`.
fn undone(columns: &Columns, played: Move, is_drop: bool) -> Columns {
    let Move { x, y, direction } = played;
    let mut columns = columns.clone();
    let (to_x, to_y) = match direction {
        Direction::Right => (x + 1, y),
        Direction::Left => (x - 1, y),
        Direction::Up => (x, y + 1),
    };
    if is_drop {
        let landed = columns[to_x].pop();
        columns[x].splice(y..y, landed);
    } else {
        let moved = columns[to_x][to_y];
        columns[to_x][to_y] = std::mem::replace(&mut columns[x][y], moved);
    }
    columns
}
