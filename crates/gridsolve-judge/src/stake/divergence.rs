//! Where a program diverges from the answer: the first position that it gets wrong, played to the end.

use gridsolve::stake::{Board, Cell};

use super::judge::Printed;
use super::jury::Stake;
use crate::contest::Stopped;
use crate::link::variations;
use crate::output;

/// The position that a program first gets wrong.
pub struct Divergence {
    /// Its number in the input, from 1.
    pub number: usize,
    /// The position.
    pub board: Board,
    /// The answer's move, and perfect play from there.
    pub answer: Vec<Cell>,
    /// The same for the program's move, if that is another legal one.
    pub program: Vec<Cell>,
}

impl Stake {
    /// The first position whose line in `output` is wrong.
    pub fn divergence(&mut self, boards: &[Board], output: &str) -> Result<Option<Divergence>, Stopped> {
        let lines = output::lines(output);
        for (index, &board) in boards.iter().enumerate() {
            let line = lines.get(index).copied().unwrap_or_default();
            let right = self.solve(&board)?;
            if line == right.to_string() {
                continue;
            }
            let answer = self.played_out(board, right.cell)?;
            let program = match Printed::parse(line).and_then(|printed| printed.cell()) {
                Some(cell) if cell != right.cell => self.played_out(board, cell)?,
                _ => Vec::new(),
            };
            return Ok(Some(Divergence { number: index + 1, board, answer, program }));
        }
        Ok(None)
    }

    /// The line that starts with `first` and goes on with the best moves; empty if `first` is illegal.
    fn played_out(&mut self, board: Board, first: Cell) -> Result<Vec<Cell>, Stopped> {
        let Ok(after) = board.play(first) else { return Ok(Vec::new()) };
        let mut line = vec![first];
        if !after.is_full() {
            let reply = self.solve(&after)?;
            line.extend(self.played_out(after, reply.cell)?);
        }
        Ok(line)
    }
}

impl Divergence {
    pub(super) fn link(&self) -> String {
        let in_link = |line: &[Cell]| line.iter().map(|cell| format!("{}.{}", cell.row, cell.col)).collect::<Vec<_>>();
        let rows = self.board.to_string().trim_end().replace('\n', "/").replace('.', "-");
        format!("#v1/stake?board={rows}&analysis=1{}", variations(&in_link(&self.answer), &in_link(&self.program)))
    }
}
