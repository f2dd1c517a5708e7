//! Where a program's answer and the rules part: the first position that it gets wrong, played to the end.

use gridsolve::stake::{Board, Cell};

use super::{Stake, answer_line, judge};
use crate::contest::variations;
use crate::output;

/// The position that a program first gets wrong.
pub struct Divergence {
    /// Its number in the input, from 1.
    pub number: usize,
    /// The position.
    pub board: Board,
    /// The answer's move, and perfect play from there.
    pub answer: Vec<Cell>,
    /// The same for the program's move, if it is another legal one.
    pub program: Vec<Cell>,
}

impl Stake {
    /// The first position whose line in `output` is wrong.
    pub fn divergence(&mut self, boards: &[Board], output: &str) -> Option<Divergence> {
        let lines = output::lines(output);
        let line = |index: usize| lines.get(index).copied().unwrap_or_default();
        let index = (0..boards.len()).find(|&index| answer_line(self.best(&boards[index])) != line(index))?;
        let (board, (best, _)) = (boards[index], self.best(&boards[index]));
        let claimed = judge::claimed_cell(line(index)).filter(|&cell| cell != best);
        let program = claimed.map(|cell| self.played_out(board, cell)).unwrap_or_default();
        Some(Divergence { number: index + 1, board, answer: self.played_out(board, best), program })
    }

    /// `first` and the best moves after it; nothing if it is illegal.
    fn played_out(&mut self, board: Board, first: Cell) -> Vec<Cell> {
        match board.play(first) {
            Ok(after) if after.is_full() => vec![first],
            Ok(after) => {
                let (reply, _) = self.best(&after);
                [vec![first], self.played_out(after, reply)].concat()
            }
            Err(_) => Vec::new(),
        }
    }
}

pub(super) fn link(jury: &mut Stake, boards: &[Board], output: &str) -> Option<String> {
    let Divergence { board, answer, program, .. } = jury.divergence(boards, output)?;
    let spelled = |line: Vec<Cell>| line.iter().map(|cell| format!("{}.{}", cell.row, cell.col)).collect::<Vec<_>>();
    let rows = board.to_string().trim_end().replace('\n', "/").replace('.', "-");
    Some(format!("#v1/stake?board={rows}&analysis=1{}", variations(&spelled(answer), &spelled(program))))
}
