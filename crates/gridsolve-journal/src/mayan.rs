//! Mayan's claims as text: `.a.../bab.. not-within 7`.

use gridsolve::long::LeastCost;
use gridsolve::mayan::long::{Claim, Problem};
use gridsolve::mayan::{Board, INERT};

use crate::Journaled;

const VERDICTS: [&str; 2] = ["not-within", "not-exactly"];

/// The rows from the top, with `/` between them.
fn picture(columns: &[Vec<u8>]) -> String {
    let symbol = |block: Option<&u8>| match block {
        None => '.',
        Some(&INERT) => '*',
        Some(colour) => char::from(b'a' - 1 + colour),
    };
    let height = columns.iter().map(Vec::len).fold(1, usize::max);
    let row = |y| ['/'].into_iter().chain(columns.iter().map(move |column| symbol(column.get(y))));
    (0..height).rev().flat_map(row).skip(1).collect()
}

fn board(picture: &str, width: usize) -> Option<Board> {
    let block = |row: &str, x: usize| match *row.as_bytes().get(x).filter(|_| row.len() == width)? {
        b'.' => Some(0),
        b'*' => Some(INERT),
        letter @ b'a'..=b'o' => Some(letter - b'a' + 1),
        _ => None,
    };
    let columns = (0..width).map(|x| picture.rsplit('/').map(|row| block(row, x)).collect::<Option<Vec<u8>>>());
    Board::new(&columns.collect::<Option<Vec<_>>>()?).ok()
}

impl Journaled for Problem {
    const LEAST_COST: LeastCost = LeastCost { nodes: 128, one_in: 32_768 };

    fn describe(&self) -> String {
        let swaps = if self.question.equal_swaps { "" } else { " no-equal-swaps" };
        format!("{}{swaps} {}", self.question.rules, picture(&self.board.columns()))
    }

    fn write(&self, claim: &Claim) -> String {
        format!("{} {} {}", picture(&claim.columns), VERDICTS[usize::from(claim.is_exact)], claim.moves)
    }

    fn read(&self, line: &str) -> Option<Claim> {
        let [rows, verdict, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let is_exact = VERDICTS.iter().position(|&known| known == verdict)? == 1;
        Some(Claim { columns: board(rows, self.board.width())?.columns(), moves: moves.parse().ok()?, is_exact })
    }
}
