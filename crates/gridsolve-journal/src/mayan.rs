//! Mayan's claims as text: `.a.../bab.. not-within 7`.

use gridsolve::long::LeastCost;
use gridsolve::mayan::long::{Claim, Problem};
use gridsolve::mayan::{Board, INERT};

use crate::journaled::Journaled;

const NOT_WITHIN: &str = "not-within";
const NOT_EXACTLY: &str = "not-exactly";
/// An empty cell, as [`Board::new`] takes it.
const EMPTY: u8 = 0;

/// The rows from the top, with `/` between them. An empty board has one row.
fn format_board(columns: &[Vec<u8>]) -> String {
    let symbol = |block: Option<&u8>| match block {
        None => '.',
        Some(&INERT) => '*',
        Some(colour) => char::from(b'a' - 1 + colour),
    };
    let height = columns.iter().map(Vec::len).fold(1, usize::max);
    let row = |y| columns.iter().map(|column| symbol(column.get(y))).collect();
    let rows: Vec<String> = (0..height).rev().map(row).collect();
    rows.join("/")
}

fn parse_board(rows: &str, width: usize) -> Option<Board> {
    let mut columns = vec![Vec::new(); width];
    for row in rows.rsplit('/') {
        if row.len() != width {
            return None;
        }
        for (column, symbol) in columns.iter_mut().zip(row.bytes()) {
            column.push(match symbol {
                b'.' => EMPTY,
                b'*' => INERT,
                b'a'..=b'o' => symbol - b'a' + 1,
                _ => return None,
            });
        }
    }
    Board::new(&columns).ok()
}

impl Journaled for Problem {
    const LEAST_COST: LeastCost = LeastCost { nodes: 128, one_in: 32_768 };

    fn description(&self) -> String {
        let swaps = if self.question.equal_swaps { "" } else { " no-equal-swaps" };
        format!("{}{swaps} {}", self.question.rules, format_board(&self.board.columns()))
    }

    fn format_claim(&self, claim: &Claim) -> String {
        let verdict = if claim.is_exact { NOT_EXACTLY } else { NOT_WITHIN };
        format!("{} {verdict} {}", format_board(&claim.columns), claim.moves)
    }

    fn parse_claim(&self, line: &str) -> Option<Claim> {
        let [rows, verdict, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let is_exact = match verdict {
            NOT_EXACTLY => true,
            NOT_WITHIN => false,
            _ => return None,
        };
        let board = parse_board(rows, self.board.width())?;
        Some(Claim { columns: board.columns(), moves: moves.parse().ok()?, is_exact })
    }
}
