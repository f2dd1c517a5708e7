//! A position as a contestant's search sees it: a few empty cells, and a margin for each way of sharing them out.

use gridsolve::stake::{Board, Cell, Player};

use super::{EMPTY_CELLS, SIDE};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

/// The empty cells that have been played, by their numbers in reading order.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    taken: usize,
    /// Those of the player who moved first.
    firsts: usize,
    is_seconds_turn: bool,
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

pub(super) fn table() -> Table {
    vec![None; 3usize.pow(EMPTY_CELLS as u32)]
}

pub(super) struct Endgame {
    pub cells: Vec<Cell>,
    /// The first player's final margin, for each set of cells that they can end with.
    margins: Vec<i8>,
}

impl Endgame {
    /// The board must be within the contest's limits.
    pub fn new(board: &Board, first: Player, joins_corners: bool) -> Endgame {
        let cells = board.empty_cells();
        let bit = |cell: Cell| 1u64 << (cell.row * SIDE + cell.col);
        let squares = || (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)));
        let all: u64 = squares().map(bit).sum();
        let placed: u64 = squares().filter(|&cell| board.get(cell) == Some(first)).map(bit).sum();
        let margin = |share: usize| {
            if share.count_ones() as usize != cells.len().div_ceil(2) {
                return 0;
            }
            let gained: u64 = (0..cells.len()).filter(|at| share >> at & 1 == 1).map(|at| bit(cells[at])).sum();
            score(placed | gained, joins_corners) - score(all ^ placed ^ gained, joins_corners)
        };
        Endgame { margins: (0..1 << cells.len()).map(margin).collect(), cells }
    }

    /// The margin of the player whose turn it would be, if the game is over.
    pub fn final_margin(&self, node: Node) -> Option<i8> {
        let sign = if node.is_seconds_turn { -1 } else { 1 };
        (node.taken + 1 == self.margins.len()).then(|| sign * self.margins[node.firsts])
    }

    /// Each first move with its margin, by a full search that trusts whatever `table` holds.
    pub fn first_moves(&self, table: &mut Table) -> Vec<(Cell, i32)> {
        let afters = (0..self.cells.len()).filter_map(|index| Node::default().play(index));
        self.cells.iter().copied().zip(afters.map(|after| -i32::from(self.minimax(after, table)))).collect()
    }

    fn minimax(&self, node: Node, table: &mut Table) -> i8 {
        if let Some(margin) = table[node.key].or_else(|| self.final_margin(node)) {
            return margin;
        }
        let mut best = -i8::MAX;
        for index in 0..self.cells.len() {
            if let Some(after) = node.play(index) {
                best = best.max(-self.minimax(after, table));
            }
        }
        *table[node.key].insert(best)
    }
}

fn score(mut stones: u64, joins_corners: bool) -> i8 {
    let mut largest = 0;
    while stones != 0 {
        let (mut group, mut grown) = (0, stones & stones.wrapping_neg());
        while grown != group {
            group = grown;
            let wide = group | (group & !LAST_COLUMN) << 1 | (group & !FIRST_COLUMN) >> 1;
            let spreads_up_and_down = if joins_corners { wide } else { group };
            grown = stones & (wide | spreads_up_and_down << SIDE | spreads_up_and_down >> SIDE);
        }
        largest = largest.max(group.count_ones());
        stones ^= group;
    }
    largest as i8
}
