//! Counts the nodes of the *classic* solution: a depth-first search in the order of the answer, with two prunings. It
//! makes no left swap, and gives up when a colour has one or two blocks. Most accepted programs are of this kind.

use std::collections::HashMap;

use gridsolve::mayan::{Board, Rules};

use super::column_bound::ColourCounts;
use super::puzzle::{Answer, Puzzle, successors};

/// The calls that the classic search makes until it has `answer`.
pub(super) fn nodes(puzzle: &Puzzle, answer: &Answer) -> usize {
    if has_too_few(&puzzle.board) {
        return 1;
    }
    let mut trees = TreeSizes::default();
    let Answer::Solution(line) = answer else { return trees.size(&puzzle.board, puzzle.moves) };
    // The search visits the boards of the solution, and the whole tree of each move that comes before one of its own.
    let mut nodes = 1 + line.len();
    let mut board = puzzle.board;
    for (made, &played) in (1..).zip(line) {
        let earlier = board.moves(Rules::Mayan).iter().take_while(|&&other| other != played).count();
        nodes += trees.below(&board, earlier, puzzle.moves - made);
        board = board.play(played, Rules::Mayan).expect("a solution's moves are legal");
    }
    nodes
}

fn has_too_few(board: &Board) -> bool {
    ColourCounts::new(|x, y| board.get(x, y).unwrap_or(0)).has_too_few()
}

/// The sizes that are known, under the board and the moves that are left. They only make the counting faster.
#[derive(Default)]
struct TreeSizes(HashMap<(Board, usize), usize>);

impl TreeSizes {
    /// The nodes of a search that finds nothing, from a board that is not pruned.
    fn size(&mut self, board: &Board, moves_left: usize) -> usize {
        if moves_left == 0 {
            return 1;
        }
        if let Some(&size) = self.0.get(&(*board, moves_left)) {
            return size;
        }
        let moves = board.moves(Rules::Mayan).len();
        let size = 1 + if moves_left == 1 { moves } else { self.below(board, moves, moves_left - 1) };
        self.0.insert((*board, moves_left), size);
        size
    }

    /// The nodes under the first `count` moves of `board`, after which `moves_left` are left.
    fn below(&mut self, board: &Board, count: usize, moves_left: usize) -> usize {
        // Counting colours is slow, and only a clear changes their numbers.
        let is_pruned = |after: &Board| after.blocks() < board.blocks() && has_too_few(after);
        let size = |after: Board| if is_pruned(&after) { 1 } else { self.size(&after, moves_left) };
        successors(board).take(count).map(size).sum()
    }
}

#[cfg(test)]
mod tests {
    use gridsolve::Rng;

    use super::*;
    use crate::contest::Contest;
    use crate::mayan::Mayan;

    fn search(board: &Board, moves_left: usize, nodes: &mut usize) -> bool {
        *nodes += 1;
        if moves_left == 0 {
            return board.is_empty();
        }
        let blocks = board.columns().concat();
        let is_rare = |colour: &u8| blocks.iter().filter(|&other| other == colour).count() < 3;
        !blocks.iter().any(is_rare) && successors(board).any(|after| search(&after, moves_left - 1, nodes))
    }

    #[test]
    fn the_count_is_that_of_a_search() {
        let mut jury = Mayan::default();
        let mut rng = Rng::new(1);
        for round in 0..100 {
            let mut puzzle = Mayan::quick_case(&mut rng);
            puzzle.moves += usize::from(round % 4 == 0);
            let mut visited = 0;
            search(&puzzle.board, puzzle.moves, &mut visited);
            assert_eq!(jury.work(&puzzle), Ok(visited), "{puzzle:?}");
        }
    }
}
