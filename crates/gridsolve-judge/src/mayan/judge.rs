//! Saying what is wrong with an output, by playing it.

use gridsolve::mayan::{Board, Direction, IllegalMove, Move, Rules};
use gridsolve_api::{Message, msg};

use super::Puzzle;
use crate::output::{self, bad_line, integer, wrong_length};
use crate::{Failure, Reason};

/// `first` is the puzzle's first solution.
pub(super) fn judge(puzzle: &Puzzle, first: Option<&[Move]>, output: &str) -> Result<(), Failure> {
    let (lines, moves) = (output::lines(output), puzzle.moves);
    match (lines.as_slice(), first) {
        ([], _) => return Err(Reason::Format.because(msg!("failure-no-moves", moves))),
        (["-1"], None) => return Ok(()),
        (["-1"], Some(first)) => {
            let line = Message::join(first.iter().map(|&played| spoken(played)), msg!("failure-comma"));
            return Err(Reason::MissedSolution.because(msg!("failure-missed-solution", moves, line)));
        }
        (["-1", extra, ..], _) => return Err(bad_line(1, extra, msg!("failure-expected-nothing"))),
        _ => {}
    }
    let played = replay(puzzle, &lines).map_err(|failure| match first {
        None if failure.reason != Reason::Format => {
            failure.reason.because(msg!("failure-unsolvable", failure = failure.message))
        }
        _ => failure,
    })?;
    let first = first.expect("the solver finds a solution where there is one");
    let Some(index) = (0..moves).find(|&index| played[index] != first[index]) else { return Ok(()) };
    let (number, played, first) = (index + 1, spoken(played[index]), spoken(first[index]));
    Err(Reason::NotFirst.because(msg!("failure-not-first-solution", number, played, first)))
}

/// The moves that an output starts with, as far as they can be played.
pub(super) fn legal_moves(puzzle: &Puzzle, output: &str) -> Vec<Move> {
    let next = |board: &mut Board, line| {
        let (played, after) = play(board, triple(line)?).ok()?;
        *board = after;
        Some(played)
    };
    output::lines(output).into_iter().take(puzzle.moves).scan(puzzle.board, next).collect()
}

/// The moves in `lines`, if they solve the puzzle.
fn replay(puzzle: &Puzzle, lines: &[&str]) -> Result<Vec<Move>, Failure> {
    let numbers = |(index, line): (usize, &&str)| {
        triple(line).ok_or_else(|| bad_line(index, line, msg!("failure-expected-move")))
    };
    let triples: Vec<[i64; 3]> = lines.iter().enumerate().map(numbers).collect::<Result<_, _>>()?;
    if lines.len() > puzzle.moves {
        return Err(wrong_length(puzzle.moves, lines.len()));
    }
    let (mut board, mut moves) = (puzzle.board, Vec::new());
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

fn triple(line: &str) -> Option<[i64; 3]> {
    line.split(' ').map(integer).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn play(board: &Board, [x, y, g]: [i64; 3]) -> Result<(Move, Board), Message> {
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err(msg!("failure-direction")),
    };
    let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else { return Err(Message::from(&IllegalMove::NoBlock)) };
    let played = Move::new(x, y, direction);
    Ok((played, board.play(played, Rules::Mayan).map_err(|why| Message::from(&why))?))
}

fn spoken(Move { x, y, direction }: Move) -> Message {
    msg!("failure-move", x, y, direction = direction.to_string())
}
