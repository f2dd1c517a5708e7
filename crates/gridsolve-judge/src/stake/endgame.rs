//! A position as a contestant's search sees it: a few empty cells, and a margin for each way of sharing them out.

use gridsolve::stake::{Board, Cell, Player};

use super::bug_variant::{Bugs, Part, Slip};
use super::position::EMPTY_CELLS;
use super::scoring::{Scoring, bit, visible_cells};

/// More than any margin.
pub(super) const INFINITY: i8 = i8::MAX;

/// The moves that have been played. Bit i of a set stands for the i-th empty cell in reading order.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The set of cells that either player has taken.
    pub taken: usize,
    /// The set of cells that the mover, who plays at the root, has taken.
    movers: usize,
    pub is_opponents_turn: bool,
    /// The usual index into a table, with a digit in base 3 for each cell.
    pub key: usize,
}

impl Node {
    pub const ROOT: Node = Node { taken: 0, movers: 0, is_opponents_turn: false, key: 0 };

    /// The node after a stone on the empty cell at `index`, unless that is taken.
    fn play(self, index: usize) -> Option<Node> {
        const POWERS_OF_THREE: [usize; EMPTY_CELLS] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
        let cell = 1 << index;
        let digit = if self.is_opponents_turn { 2 } else { 1 };
        (self.taken & cell == 0).then(|| Node {
            taken: self.taken | cell,
            movers: if self.is_opponents_turn { self.movers } else { self.movers | cell },
            is_opponents_turn: !self.is_opponents_turn,
            key: self.key + digit * POWERS_OF_THREE[index],
        })
    }
}

/// A margin for each [`Node::key`].
pub(super) type Table = Vec<Option<i8>>;

pub(super) fn table(empty_cells: usize) -> Table {
    vec![None; 3usize.pow(empty_cells as u32)]
}

pub(super) struct Endgame {
    /// The empty cells that the program knows of, in reading order.
    pub cells: Vec<Cell>,
    /// The mover's final margin, for each set of cells that they can end with.
    margins: Vec<i8>,
}

impl Endgame {
    /// The board must be within the contest's limits.
    pub fn new(board: &Board, mover: Player, bugs: Bugs) -> Endgame {
        let side = board.rows();
        let visible = visible_cells(bugs, Part::Moves, side);
        let mut cells = board.empty_cells();
        cells.retain(|&cell| visible & bit(cell) != 0);
        if bugs.has(Slip::NineEmptyCells) {
            cells.truncate(EMPTY_CELLS - 1);
        }

        let all_cells = || (0..side).flat_map(|row| (0..side).map(move |col| Cell::new(row, col)));
        let stones = |player| all_cells().filter(|&cell| board.get(cell) == Some(player)).map(bit).sum::<u64>();
        let movers = stones(mover);
        let opponents = stones(mover.other());
        let empty: u64 = cells.iter().copied().map(bit).sum();
        let scoring = Scoring::new(bugs, side);
        let margin = |share: usize| {
            // No game ends with a share of another size, so its margin is never read.
            if share.count_ones() as usize != cells.len().div_ceil(2) {
                return 0;
            }
            let gained: u64 = (0..cells.len()).filter(|at| share >> at & 1 == 1).map(|at| bit(cells[at])).sum();
            scoring.margin(movers | gained, opponents | (empty ^ gained))
        };
        Endgame { margins: (0..1 << cells.len()).map(margin).collect(), cells }
    }

    /// The nodes after each move, in reading order.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        (0..self.cells.len()).filter_map(move |index| node.play(index))
    }

    /// The margin of the player whose turn it would be, if the game is over.
    pub fn final_margin(&self, node: Node) -> Option<i8> {
        let is_over = node.taken == self.margins.len() - 1;
        let sign = if node.is_opponents_turn { -1 } else { 1 };
        is_over.then(|| sign * self.margins[node.movers])
    }
}
