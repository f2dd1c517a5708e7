//! Saying what is wrong with an output, by playing it.

use gridsolve::mayan::{Board, Direction, IllegalMove, Move, Rules};
use gridsolve_api::{Message, msg};

use super::puzzle::{Answer, Puzzle};
use crate::failure::{Failure, Reason};
use crate::output::{self, bad_line, integer, wrong_length};

/// Accepts `output` if it is the text of `answer`.
pub(super) fn judge(puzzle: &Puzzle, answer: &Answer, output: &str) -> Result<(), Failure> {
    let lines = output::lines(output);
    let moves = puzzle.moves;
    match (lines.as_slice(), answer) {
        ([], _) => Err(Reason::Format.because(msg!("failure-no-moves", moves))),
        (["-1"], Answer::Unsolvable) => Ok(()),
        (["-1"], Answer::Solution(first)) => {
            let line = Message::join(first.iter().map(|&played| worded(played)), msg!("failure-comma"));
            Err(Reason::MissedSolution.because(msg!("failure-missed-solution", moves, line)))
        }
        (["-1", extra, ..], _) => Err(bad_line(1, extra, msg!("failure-expected-nothing"))),
        (_, Answer::Solution(first)) => compare(&replay(puzzle, &lines)?, first),
        (_, Answer::Unsolvable) => {
            let mut failure = replay(puzzle, &lines).expect_err("no line solves a puzzle that is proved unsolvable");
            if failure.reason != Reason::Format {
                failure.message = msg!("failure-unsolvable", failure = failure.message);
            }
            Err(failure)
        }
    }
}

/// Accepts a solution if it is the first.
fn compare(solution: &[Move], first: &[Move]) -> Result<(), Failure> {
    let Some(index) = solution.iter().zip(first).position(|(one, other)| one != other) else { return Ok(()) };
    let played = worded(solution[index]);
    let first = worded(first[index]);
    Err(Reason::NotFirst.because(msg!("failure-not-first-solution", number = index + 1, played, first)))
}

/// The moves that an output starts with, as far as they can be played.
pub fn legal_moves(puzzle: &Puzzle, output: &str) -> Vec<Move> {
    let next = |board: &mut Board, line| {
        let (played, after) = play(board, triple(line)?).ok()?;
        *board = after;
        Some(played)
    };
    output::lines(output).into_iter().take(puzzle.moves).scan(puzzle.board, next).collect()
}

/// The moves in `lines`, if they solve the puzzle.
fn replay(puzzle: &Puzzle, lines: &[&str]) -> Result<Vec<Move>, Failure> {
    let mut triples = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        triples.push(triple(line).ok_or_else(|| bad_line(index, line, msg!("failure-expected-move")))?);
    }
    if lines.len() > puzzle.moves {
        return Err(wrong_length(puzzle.moves, lines.len()));
    }
    let mut board = puzzle.board;
    let mut moves = Vec::new();
    for (index, triple) in triples.into_iter().enumerate() {
        let (played, after) = play(&board, triple).map_err(|why| {
            Reason::IllegalMove.because(msg!("failure-illegal-move", number = index + 1, text = lines[index], why))
        })?;
        board = after;
        moves.push(played);
        if board.is_empty() && moves.len() < puzzle.moves {
            let message = msg!("failure-cleared-early", made = moves.len(), asked = puzzle.moves);
            return Err(Reason::ClearedEarly.because(message));
        }
    }
    if moves.len() < puzzle.moves {
        Err(wrong_length(puzzle.moves, moves.len()))
    } else if !board.is_empty() {
        Err(Reason::BlocksLeft.because(msg!("failure-blocks-left", blocks = board.blocks())))
    } else {
        Ok(moves)
    }
}

/// The numbers of a line `x y g`.
pub(super) fn triple(line: &str) -> Option<[i64; 3]> {
    line.split(' ').map(integer).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The move that the numbers stand for and the board after it, or why there is no such move.
pub(super) fn play(board: &Board, [x, y, g]: [i64; 3]) -> Result<(Move, Board), Message> {
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err(msg!("failure-direction")),
    };
    let coordinate = |number: i64| usize::try_from(number).map_err(|_| Message::from(&IllegalMove::NoBlock));
    let played = Move::new(coordinate(x)?, coordinate(y)?, direction);
    let after = board.play(played, Rules::Mayan).map_err(|why| Message::from(&why))?;
    Ok((played, after))
}

fn worded(Move { x, y, direction }: Move) -> Message {
    msg!("failure-move", x, y, direction = direction.to_string())
}
