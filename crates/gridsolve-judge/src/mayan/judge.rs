//! Saying what is wrong with an output, by playing it.

use gridsolve::mayan::{Board, Direction, IllegalMove, Move, Rules};

use super::Puzzle;
use crate::fault::count;
use crate::output::{self, bad_line, integer, wrong_length};
use crate::{Fault, Reason};

/// `first` is the puzzle's first solution.
pub(super) fn judge(puzzle: &Puzzle, first: Option<&[Move]>, output: &str) -> Result<(), Fault> {
    let lines = output::lines(output);
    let moves = count(puzzle.moves, "move");
    match (lines.as_slice(), first) {
        ([], _) => return Err(Reason::Format.because(format!("expected {moves} or `-1`, found no output"))),
        (["-1"], None) => return Ok(()),
        (["-1"], Some(first)) => {
            let first: Vec<String> = first.iter().map(|&played| spoken(played)).collect();
            let message = format!("-1 on a solvable board: it clears in {moves} by {}", first.join(", "));
            return Err(Reason::MissedSolution.because(message));
        }
        (["-1", extra, ..], _) => return Err(bad_line(1, extra, "nothing after `-1`")),
        _ => {}
    }
    let played = replay(puzzle, &lines).map_err(|mut fault| {
        if first.is_none() && fault.reason != Reason::Format {
            fault.message += "; the answer is -1";
        }
        fault
    })?;
    let first = first.expect("the solver finds a solution where there is one");
    let Some(index) = (0..puzzle.moves).find(|&index| played[index] != first[index]) else { return Ok(()) };
    Err(Reason::NotFirst.because(format!(
        "valid, but not the first solution: move {} is {}, and {} comes before it",
        index + 1,
        spoken(played[index]),
        spoken(first[index])
    )))
}

/// The moves in `lines`, if they solve the puzzle.
fn replay(puzzle: &Puzzle, lines: &[&str]) -> Result<Vec<Move>, Fault> {
    let numbers = |(index, line): (usize, &&str)| triple(line).ok_or_else(|| bad_line(index, line, "a move `x y g`"));
    let triples: Vec<[i64; 3]> = lines.iter().enumerate().map(numbers).collect::<Result<_, _>>()?;
    if lines.len() > puzzle.moves {
        return Err(wrong_length(puzzle.moves, lines.len()));
    }
    let (mut board, mut moves) = (puzzle.board, Vec::new());
    for (index, triple) in triples.into_iter().enumerate() {
        let (played, after) = play(&board, triple).map_err(|why| {
            Reason::IllegalMove.because(format!("move {} (`{}`) is illegal: {why}", index + 1, lines[index]))
        })?;
        board = after;
        moves.push(played);
        if board.is_empty() && moves.len() < puzzle.moves {
            let (made, asked) = (count(moves.len(), "move"), puzzle.moves);
            let message =
                format!("cleared too early: the board is empty after {made}, and exactly {asked} are asked for");
            return Err(Reason::ClearedEarly.because(message));
        }
    }
    if moves.len() < puzzle.moves {
        Err(wrong_length(puzzle.moves, moves.len()))
    } else if !board.is_empty() {
        Err(Reason::BlocksLeft.because(format!("{} left over after the last move", count(board.blocks(), "block"))))
    } else {
        Ok(moves)
    }
}

fn triple(line: &str) -> Option<[i64; 3]> {
    line.split(' ').map(integer).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn play(board: &Board, [x, y, g]: [i64; 3]) -> Result<(Move, Board), String> {
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err("the direction must be 1 or -1".to_owned()),
    };
    let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else { return Err(IllegalMove::NoBlock.to_string()) };
    let played = Move::new(x, y, direction);
    Ok((played, board.play(played, Rules::Mayan).map_err(|why| why.to_string())?))
}

fn spoken(played: Move) -> String {
    format!("({},{}) {}", played.x, played.y, played.direction)
}
