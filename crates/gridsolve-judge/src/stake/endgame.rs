//! A position as a contestant's search sees it: a few empty cells, and a margin for each way of sharing them out.

use gridsolve::stake::{Board, Cell, Player};

use super::EMPTY_CELLS;
use super::bug_variant::{Bugs, Mutant, Part};
use super::scoring::{Scoring, bit, seen};

/// The empty cells that have been played, by their numbers in reading order.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub taken: usize,
    /// Those of the player who moved first.
    firsts: usize,
    pub is_seconds_turn: bool,
    /// The usual table index, with a digit in base 3 for each cell.
    pub key: usize,
}

impl Node {
    pub fn play(self, index: usize) -> Option<Node> {
        const DIGITS: [usize; EMPTY_CELLS] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
        (self.taken >> index & 1 == 0).then(|| Node {
            taken: self.taken | 1 << index,
            firsts: if self.is_seconds_turn { self.firsts } else { self.firsts | 1 << index },
            is_seconds_turn: !self.is_seconds_turn,
            key: self.key + DIGITS[index] * (1 + self.is_seconds_turn as usize),
        })
    }
}

/// A margin for each [`Node::key`].
pub(super) type Table = Vec<Option<i8>>;

pub(super) fn table(empty_cells: usize) -> Table {
    vec![None; 3usize.pow(empty_cells as u32)]
}

pub(super) struct Endgame {
    pub cells: Vec<Cell>,
    /// The first player's final margin, for each set of cells that they can end with.
    margins: Vec<i8>,
}

impl Endgame {
    /// The board must be within the contest's limits.
    pub fn new(board: &Board, first: Player, bugs: Bugs) -> Endgame {
        let (mut cells, scoring) = (board.empty_cells(), Scoring::new(bugs, board.rows()));
        cells.retain(|&cell| seen(bugs, Part::Moves, board.rows()) & bit(cell) != 0);
        cells.truncate(EMPTY_CELLS - usize::from(bugs.mutant(Mutant::NineEmptyCells)));
        let squares = || (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)));
        let stones = |player| squares().filter(|&cell| board.get(cell) == Some(player)).map(bit).sum::<u64>();
        let (mine, theirs, open) = (stones(first), stones(first.other()), cells.iter().copied().map(bit).sum::<u64>());
        let margin = |share: usize| {
            if share.count_ones() as usize != cells.len().div_ceil(2) {
                return 0;
            }
            let gained: u64 = (0..cells.len()).filter(|at| share >> at & 1 == 1).map(|at| bit(cells[at])).sum();
            scoring.margin(mine | gained, theirs | (open ^ gained))
        };
        Endgame { margins: (0..1 << cells.len()).map(margin).collect(), cells }
    }

    /// The margin of the player whose turn it would be, if the game is over.
    pub fn final_margin(&self, node: Node) -> Option<i8> {
        let sign = if node.is_seconds_turn { -1 } else { 1 };
        (node.taken + 1 == self.margins.len()).then(|| sign * self.margins[node.firsts])
    }
}
