//! The steps by which a failing input gets smaller.

use gridsolve::stake::{Board, Player};

use super::position::is_within_limits;

pub(super) fn reductions(boards: &[Board]) -> Vec<Vec<Board>> {
    // A program that fails on everything is done with in one step, which matters when each costs a timeout.
    let mut inputs = vec![Board::empty(1, 1).into_iter().collect()];
    // Spans of positions are dropped by delta debugging: halves first, and single positions last.
    let mut span = boards.len() / 2;
    while span > 0 {
        let without = |start: usize| [&boards[..start], &boards[boards.len().min(start + span)..]].concat();
        inputs.extend((0..boards.len()).step_by(span).map(without));
        span /= 2;
    }
    for (index, board) in boards.iter().enumerate() {
        let smaller = cropped(board).into_iter().chain(filled(board)).filter(is_within_limits);
        inputs.extend(smaller.map(|board| [&boards[..index], &[board], &boards[index + 1..]].concat()));
    }
    inputs
}

/// The boards after one move, and those after two, which keep the side to move.
fn filled(board: &Board) -> Vec<Board> {
    let after = |board: Board| board.empty_cells().into_iter().filter_map(move |cell| board.play(cell).ok());
    after(*board).chain(after(*board).flat_map(after)).collect()
}

/// The boards that lack one row and one column, with the cuts at the edges first.
fn cropped(board: &Board) -> Vec<Board> {
    let last = board.rows() - 1;
    let corners = [(last, last), (0, 0), (0, last), (last, 0)];
    let others = (0..=last).flat_map(|row| (0..=last).map(move |col| (row, col)));
    let crop = |(row, col): (usize, usize)| {
        let mut rows = board.to_rows();
        rows.remove(row);
        for cells in &mut rows {
            cells.remove(col);
        }
        balanced(rows)
    };
    corners.into_iter().chain(others).filter_map(crop).collect()
}

/// The board once the last stones of whoever has too many have changed sides.
fn balanced(mut rows: Vec<Vec<Option<Player>>>) -> Option<Board> {
    let mut stones: Vec<&mut Player> = rows.iter_mut().flatten().flatten().collect();
    let zeros = stones.iter().filter(|stone| ***stone == Player::Zero).count();
    let due = stones.len().div_ceil(2);
    let ahead = if zeros > due { Player::Zero } else { Player::One };
    for stone in stones.iter_mut().rev().filter(|stone| ***stone == ahead).take(zeros.abs_diff(due)) {
        **stone = ahead.other();
    }
    Board::new(&rows, None).ok()
}
