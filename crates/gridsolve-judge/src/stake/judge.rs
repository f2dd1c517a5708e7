//! Saying what is wrong with an output, by answering its move.

use gridsolve::stake::{Board, Cell, IllegalMove};

use super::Stake;
use crate::output::{self, bad_line, integer, wrong_length};
use crate::{Fault, Reason};

pub(super) fn judge(jury: &mut Stake, boards: &[Board], output: &str) -> Result<(), Fault> {
    let lines = output::lines(output);
    for (index, (board, line)) in boards.iter().zip(&lines).enumerate() {
        let claim = numbers(line).ok_or_else(|| bad_line(index, line, "`(row,col) margin`"))?;
        judge_claim(jury, board, claim).map_err(|fault| match boards.len() {
            1 => fault,
            _ => fault.reason.because(format!("position {}: {}", index + 1, fault.message)),
        })?;
    }
    if lines.len() == boards.len() { Ok(()) } else { Err(wrong_length(boards.len(), lines.len())) }
}

fn numbers(line: &str) -> Option<[i64; 3]> {
    let (cell, margin) = line.strip_prefix('(')?.split_once(") ")?;
    let (row, col) = cell.split_once(',')?;
    Some([integer(row)?, integer(col)?, integer(margin)?])
}

fn judge_claim(jury: &mut Stake, board: &Board, [row, col, claimed]: [i64; 3]) -> Result<(), Fault> {
    let off_board = || Reason::IllegalMove.because(format!("({row},{col}) is not on the board"));
    let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else { return Err(off_board()) };
    let cell = Cell::new(row, col);
    let after = board.play(cell).map_err(|why| match why {
        IllegalMove::Taken(_) => Reason::TakenCell.because(why.to_string()),
        _ => off_board(),
    })?;
    let (best, margin) = jury.best(board);
    if cell != best {
        // There were two moves at least, so the opponent has one.
        let (reply, opponents_margin) = jury.best(&after);
        let kept = -opponents_margin;
        if kept < margin {
            let message =
                format!("{cell} is a worse move: the reply {reply} holds it to {kept}, while {best} gets {margin}");
            return Err(Reason::WorseMove.because(message));
        }
    }
    if claimed != i64::from(margin) {
        let message = format!("wrong margin: {cell} is a best move, but its margin is {margin}, not {claimed}");
        Err(Reason::WrongMargin.because(message))
    } else if cell != best {
        Err(Reason::NotFirst.because(format!("{cell} is a best move, but not the first: {best} also gets {margin}")))
    } else {
        Ok(())
    }
}
