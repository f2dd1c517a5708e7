//! Stake's claims as text: `01+1/00*+/.01./...1 0 reaches 2`. The winner needs the cells marked `+`, and a mover who
//! wins may start at `*`.

use gridsolve::long::LeastCost;
use gridsolve::stake::long::{Claim, Problem};

use crate::Journaled;

const VERDICTS: [&str; 2] = ["misses", "reaches"];

/// Who moves once the board has so many stones.
fn mover(Problem(board): &Problem, stones: u128) -> usize {
    let at_the_start = board.rows() * board.cols() - board.empty_cells().len();
    (board.to_move() as usize + at_the_start + stones.count_ones() as usize) % 2
}

impl Journaled for Problem {
    const LEAST_COST: LeastCost = LeastCost { nodes: 256, one_in: 8192 };

    fn describe(&self) -> String {
        format!("stake {} {}", self.0.to_string().trim_end().replace('\n', "/"), self.0.to_move())
    }

    fn write(&self, &Claim { stones: [mine, theirs], target, reached, carrier, best_move }: &Claim) -> String {
        let (mover, cols) = (mover(self, mine | theirs), self.0.cols());
        let marks = [
            (mine, ['0', '1'][mover]),
            (theirs, ['1', '0'][mover]),
            (if reached { best_move } else { 0 }, '*'),
            (carrier, '+'),
        ];
        let symbol = |index: usize| marks.iter().find(|(cells, _)| cells >> index & 1 == 1).map_or('.', |mark| mark.1);
        let rows: Vec<String> =
            (0..self.0.rows()).map(|row| (row * cols..(row + 1) * cols).map(symbol).collect()).collect();
        format!("{} {mover} {} {target}", rows.join("/"), VERDICTS[usize::from(reached)])
    }

    fn read(&self, line: &str) -> Option<Claim> {
        let [rows, mover, verdict, target] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let is_row = |row: &str| row.len() == self.0.cols() && row.chars().all(|symbol| "01.+*".contains(symbol));
        if rows.split('/').count() != self.0.rows() || !rows.split('/').all(is_row) {
            return None;
        }
        let symbols = || rows.chars().filter(|&symbol| symbol != '/').enumerate();
        let cells =
            |wanted| symbols().filter(|&(_, symbol)| symbol == wanted).map(|(index, _)| 1 << index).sum::<u128>();
        Some(Claim {
            stones: match mover {
                "0" => ['0', '1'].map(cells),
                "1" => ['1', '0'].map(cells),
                _ => return None,
            },
            target: target.parse().ok()?,
            reached: VERDICTS.iter().position(|&known| known == verdict)? == 1,
            carrier: cells('+') | cells('*'),
            best_move: cells('*'),
        })
    }
}
