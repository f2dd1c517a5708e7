//! What a program prints when it has misread the rules.

use std::cmp::Reverse;

use gridsolve::stake::{Board, Cell, Player};

use super::endgame::{Endgame, Table, table};
use super::{answer_line, stale_bounds};
use crate::Misreading::{self, *};
use crate::output;

/// The boards must be within the contest's limits.
pub(super) fn fits(boards: &[Board], output: &str, misreadings: &[Misreading]) -> bool {
    let lines = output::lines(output);
    let prints = |answer: &mut dyn FnMut(&Board) -> (Cell, i32)| {
        lines.len() == boards.len()
            && boards.iter().zip(&lines).all(|(board, line)| answer_line(answer(board)) == *line)
    };
    match misreadings {
        [BoundsAsExact] => stale_bounds::searches()
            .any(|search| prints(&mut |board| search.answer(&Endgame::new(board, board.to_move(), false)))),
        [TableKept] => {
            let mut kept = table();
            prints(&mut |board| answer(board, &[], &mut kept))
        }
        // These two garble answers too freely to be told apart in a mixture.
        _ if misreadings.contains(&BoundsAsExact) || misreadings.contains(&TableKept) => false,
        _ => prints(&mut |board| answer(board, misreadings, &mut table())),
    }
}

fn answer(board: &Board, misreadings: &[Misreading], table: &mut Table) -> (Cell, i32) {
    let has = |misreading| misreadings.contains(&misreading);
    let mover = if has(ZeroAlwaysMoves) {
        Player::Zero
    } else if has(SidesSwapped) {
        board.to_move().other()
    } else if has(SideFromEmptyCells) {
        [Player::Zero, Player::One][board.empty_cells().len() % 2]
    } else {
        board.to_move()
    };
    let mut moves = Endgame::new(board, mover, has(CornersJoined)).first_moves(table);
    if has(ColumnsFirst) {
        moves.sort_by_key(|(cell, _)| cell.col);
    }
    if has(LastBestMove) {
        moves.reverse();
    }
    moves.sort_by_key(|&(_, margin)| Reverse(margin));
    let (cell, margin) = moves[0];
    (cell, if has(MarginOfZero) && mover == Player::One { -margin } else { margin })
}
