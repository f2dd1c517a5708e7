//! Saying what is wrong with an output, by answering its move.

use gridsolve::stake::{Board, Cell, IllegalMove};
use gridsolve_api::{Message, msg};

use super::Stake;
use crate::output::{self, bad_line, integer, wrong_length};
use crate::{Failure, Reason};

pub(super) fn judge(jury: &mut Stake, boards: &[Board], output: &str) -> Result<(), Failure> {
    let lines = output::lines(output);
    for (index, (board, line)) in boards.iter().zip(&lines).enumerate() {
        let claim = numbers(line).ok_or_else(|| bad_line(index, line, msg!("failure-expected-claim")))?;
        judge_claim(jury, board, claim).map_err(|failure| match boards.len() {
            1 => failure,
            _ => failure.reason.because(msg!("failure-in-position", number = index + 1, failure = failure.message)),
        })?;
    }
    if lines.len() == boards.len() { Ok(()) } else { Err(wrong_length(boards.len(), lines.len())) }
}

/// The cell that a line of output names.
pub(super) fn claimed_cell(line: &str) -> Option<Cell> {
    let [row, col, _] = numbers(line)?;
    Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
}

fn numbers(line: &str) -> Option<[i64; 3]> {
    let (cell, margin) = line.strip_prefix('(')?.split_once(") ")?;
    let (row, col) = cell.split_once(',')?;
    Some([integer(row)?, integer(col)?, integer(margin)?])
}

fn judge_claim(jury: &mut Stake, board: &Board, [row, col, claimed]: [i64; 3]) -> Result<(), Failure> {
    let off_board = || Reason::IllegalMove.because(msg!("failure-off-board", row, col));
    let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else { return Err(off_board()) };
    let cell = Cell::new(row, col);
    let after = board.play(cell).map_err(|why| match why {
        IllegalMove::Taken(_) => Reason::TakenCell.because(Message::from(&why)),
        _ => off_board(),
    })?;
    let (best, margin) = jury.best(board);
    if cell != best {
        // There were two moves at least, so the opponent has one.
        let (reply, opponents_margin) = jury.best(&after);
        let kept = -opponents_margin;
        if kept < margin {
            let message = msg!("failure-worse-move", cell, reply, kept, best, margin);
            return Err(Reason::WorseMove.because(message));
        }
    }
    if claimed != i64::from(margin) {
        let message = msg!("failure-wrong-margin", cell, margin, claimed);
        Err(Reason::WrongMargin.because(message))
    } else if cell != best {
        Err(Reason::NotFirst.because(msg!("failure-not-first-move", cell, best, margin)))
    } else {
        Ok(())
    }
}
