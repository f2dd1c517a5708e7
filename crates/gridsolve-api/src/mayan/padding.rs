//! Meets an exact move count by adding wasted moves to a shorter solution.

use gridsolve::mayan::{Board, Move, Question};

/// `solution` with `extra` more moves, or `None` if none of its positions can waste so many. They come as late as they
/// can, so that a player who follows it keeps them in hand.
pub(super) fn pad(board: &Board, question: Question, solution: &[Move], extra: usize) -> Option<Vec<Move>> {
    if extra == 0 {
        return Some(solution.to_vec());
    }
    let mut positions = vec![*board];
    for &played in solution.split_last()?.1 {
        positions.push(positions.last()?.play(played, question.rules).ok()?);
    }
    positions.iter().enumerate().rev().find_map(|(index, position)| {
        let wasted = wasted_moves(position, question, extra)?;
        Some([&solution[..index], &wasted, &solution[index..]].concat())
    })
}

/// `count` moves that leave `board` as it is: null moves, or a move and its reverse with any null moves between them.
fn wasted_moves(board: &Board, question: Question, count: usize) -> Option<Vec<Move>> {
    if let Some(null) = move_between(board, board, question) {
        return Some(vec![null; count]);
    }
    let between = count.checked_sub(2)?;
    children(board, question).find_map(|(there, child)| {
        let back = move_between(&child, board, question)?;
        if count.is_multiple_of(2) {
            return Some([there, back].repeat(count / 2));
        }
        let null = move_between(&child, &child, question)?;
        Some([vec![there], vec![null; between], vec![back]].concat())
    })
}

fn move_between(from: &Board, to: &Board, question: Question) -> Option<Move> {
    children(from, question).find(|(_, child)| child == to).map(|(played, _)| played)
}

/// The moves that the question allows, with the boards that they leave.
fn children(board: &Board, question: Question) -> impl Iterator<Item = (Move, Board)> {
    let Question { rules, equal_swaps, .. } = question;
    let legal =
        board.moves(rules).into_iter().filter_map(move |played| Some((played, board.play(played, rules).ok()?)));
    legal.filter(move |(_, child)| equal_swaps || child != board)
}
