//! Stake Your Claim by the letter of the rules: plain minimax over every ending.

use std::collections::HashMap;

use gridsolve::stake::{Board, Cell, Player};

type Rows = Vec<Vec<Option<Player>>>;

pub fn score(rows: &Rows, player: Player) -> i32 {
    fn take_group(rows: &mut Rows, row: usize, col: usize, player: Player) -> i32 {
        if rows.get(row).and_then(|cells| cells.get(col)) != Some(&Some(player)) {
            return 0;
        }
        rows[row][col] = None;
        let around = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
        1 + around.into_iter().map(|(row, col)| take_group(rows, row, col, player)).sum::<i32>()
    }
    let mut left = rows.clone();
    let cols = rows[0].len();
    (0..rows.len() * cols).map(|at| take_group(&mut left, at / cols, at % cols, player)).max().unwrap()
}

/// Each move in reading order, with the mover's margin after it.
pub fn margins(board: &Board) -> Vec<(Cell, i32)> {
    struct Game {
        rows: Rows,
        cells: Vec<Cell>,
        known: HashMap<u32, i32>,
    }
    impl Game {
        /// `code` has a digit in base 3 for each of the first empty cells.
        fn options(&mut self, mover: Player, code: u32) -> Vec<(Cell, i32)> {
            let mut options = Vec::new();
            for (digit, cell) in (0..).zip(self.cells.clone()) {
                if self.rows[cell.row][cell.col].is_none() {
                    self.rows[cell.row][cell.col] = Some(mover);
                    options.push((cell, -self.margin(mover.other(), code + 3_u32.pow(digit) * (1 + mover as u32))));
                    self.rows[cell.row][cell.col] = None;
                }
            }
            options
        }

        fn margin(&mut self, mover: Player, code: u32) -> i32 {
            if let Some(&margin) = self.known.get(&code) {
                return margin;
            }
            let best = self.options(mover, code).into_iter().map(|(_, margin)| margin).max();
            let margin = best.unwrap_or_else(|| score(&self.rows, mover) - score(&self.rows, mover.other()));
            self.known.insert(code, margin);
            margin
        }
    }
    Game { rows: board.to_rows(), cells: board.empty_cells(), known: HashMap::new() }.options(board.to_move(), 0)
}
