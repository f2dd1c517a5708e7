//! Saying what is wrong with an output, by answering its move.

use gridsolve::stake::{Board, Cell, IllegalMove};
use gridsolve_api::{Message, msg};

use super::jury::Stake;
use super::position::Answer;
use crate::contest::Stopped;
use crate::failure::{Failure, Reason};
use crate::output::{self, bad_line, integer, wrong_length};

/// The numbers of a line `(row,col) margin`, which need not make sense.
pub(super) struct Printed {
    row: i64,
    col: i64,
    margin: i64,
}

impl Printed {
    pub fn parse(line: &str) -> Option<Printed> {
        let (cell, margin) = line.strip_prefix('(')?.split_once(") ")?;
        let (row, col) = cell.split_once(',')?;
        Some(Printed { row: integer(row)?, col: integer(col)?, margin: integer(margin)? })
    }

    /// The cell, unless a coordinate is negative.
    pub fn cell(&self) -> Option<Cell> {
        Some(Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
    }
}

/// The first thing that is wrong with `output`, if anything is.
pub(super) fn judge(jury: &mut Stake, boards: &[Board], output: &str) -> Result<Option<Failure>, Stopped> {
    let lines = output::lines(output);
    for (index, (board, line)) in boards.iter().zip(&lines).enumerate() {
        let Some(printed) = Printed::parse(line) else {
            return Ok(Some(bad_line(index, line, msg!("failure-expected-answer"))));
        };
        if let Some(mut failure) = judge_line(jury, board, &printed)? {
            if boards.len() > 1 {
                failure.message = msg!("failure-in-position", number = index + 1, failure = failure.message);
            }
            return Ok(Some(failure));
        }
    }
    Ok((lines.len() != boards.len()).then(|| wrong_length(boards.len(), lines.len())))
}

fn judge_line(jury: &mut Stake, board: &Board, printed: &Printed) -> Result<Option<Failure>, Stopped> {
    let (cell, after) = match play(board, printed) {
        Ok(played) => played,
        Err(failure) => return Ok(Some(failure)),
    };
    let Answer { cell: best, margin } = jury.solve(board)?;
    if cell != best {
        // There were two moves at least, so the opponent has one.
        let reply = jury.solve(&after)?;
        let kept = -reply.margin;
        if kept < margin {
            let message = msg!("failure-worse-move", cell, reply = reply.cell, kept, best, margin);
            return Ok(Some(Reason::WorseMove.because(message)));
        }
    }
    Ok(if printed.margin != i64::from(margin) {
        Some(Reason::WrongMargin.because(msg!("failure-wrong-margin", cell, margin, printed = printed.margin)))
    } else if cell != best {
        Some(Reason::NotFirst.because(msg!("failure-not-first-move", cell, best, margin)))
    } else {
        None
    })
}

/// The printed move and the board after it, or why there is no such move.
fn play(board: &Board, printed: &Printed) -> Result<(Cell, Board), Failure> {
    let off_board = || Reason::IllegalMove.because(msg!("failure-off-board", row = printed.row, col = printed.col));
    let cell = printed.cell().ok_or_else(off_board)?;
    match board.play(cell) {
        Ok(after) => Ok((cell, after)),
        Err(why @ IllegalMove::Taken(_)) => Err(Reason::TakenCell.because(Message::from(&why))),
        Err(_) => Err(off_board()),
    }
}
