//! What a program prints when it has misread the rules.

use std::collections::HashSet;

use gridsolve::mayan::{Board, Direction, Goal, Move, Question, Rules, Solver};

use super::{COLUMNS, Puzzle, ROWS, answer_lines};
use crate::Misreading::{self, EighthNumberUnread, FewerMoves, LeftBeforeRight, NoEqualSwaps, NoLeftBesideEqual};
use crate::output;

pub(super) fn fits(solver: &mut Solver, puzzle: &Puzzle, output: &str, misreadings: &[Misreading]) -> bool {
    let board =
        if misreadings.contains(&EighthNumberUnread) { read_seven_at_most(&puzzle.board) } else { puzzle.board };
    let mut search = Search { solver, misreadings, dead_ends: HashSet::new() };
    let lines = output::lines(output);
    let Some(first) = search.first(&board, puzzle.moves) else { return lines == ["-1"] };
    // A program that stops early may still print n lines, the last from moves that it has taken back.
    let is_printed = |moves: &[Move]| {
        [moves.len(), puzzle.moves].contains(&lines.len()) && lines[..moves.len()] == answer_lines(Some(moves))
    };
    let mut shortest = || (1..first.len()).find_map(|moves| search.first(&board, moves));
    is_printed(&first) || misreadings.contains(&FewerMoves) && shortest().is_some_and(|moves| is_printed(&moves))
}

/// The 0 that closes a full column is then taken for the next column, and the last one is never read.
fn read_seven_at_most(board: &Board) -> Board {
    let mut columns = Vec::new();
    for column in board.columns() {
        let is_full = column.len() == ROWS;
        columns.push(column);
        columns.extend(is_full.then(Vec::new));
    }
    Board::new(&columns[..COLUMNS]).expect("parting columns makes no run")
}

/// A plain search in the misread order, which asks the real solver which branches are worth entering.
struct Search<'a> {
    solver: &'a mut Solver,
    misreadings: &'a [Misreading],
    dead_ends: HashSet<(Board, usize)>,
}

impl Search<'_> {
    fn has(&self, misreading: Misreading) -> bool {
        self.misreadings.contains(&misreading)
    }

    fn first(&mut self, board: &Board, moves_left: usize) -> Option<Vec<Move>> {
        if board.is_empty() || moves_left == 0 {
            return (board.is_empty() && (moves_left == 0 || self.has(FewerMoves))).then(Vec::new);
        }
        if self.dead_ends.contains(&(*board, moves_left)) || !self.may_be_solvable(board, moves_left as u32) {
            return None;
        }
        for played in self.moves(board) {
            let after = board.play(played, Rules::Mayan).ok()?;
            if let Some(rest) = self.first(&after, moves_left - 1) {
                return Some([vec![played], rest].concat());
            }
        }
        self.dead_ends.insert((*board, moves_left));
        None
    }

    fn may_be_solvable(&mut self, board: &Board, moves: u32) -> bool {
        let goal = if self.has(FewerMoves) { Goal::AtMost(moves) } else { Goal::Exactly(moves) };
        let mut question = Question::new(Rules::Mayan, goal);
        question.equal_swaps = !self.has(NoEqualSwaps);
        self.solver.is_solvable(board, question) != Some(false)
    }

    fn moves(&self, board: &Board) -> Vec<Move> {
        let mut moves = board.moves(Rules::Mayan);
        moves.retain(|&Move { x, y, direction }| {
            let skips = if direction == Direction::Right { NoEqualSwaps } else { NoLeftBesideEqual };
            !(self.has(skips) && board.get(x, y) == board.get(x + 1, y))
        });
        if self.has(LeftBeforeRight) {
            moves.sort_by_key(|played| (played.x, played.y, played.direction == Direction::Right));
        }
        moves
    }
}
