//! Stake's claims as text: `01+1/00*+/.01./...1 0 reaches 2`. The cells marked `+` or `*` are the carrier, and a mover
//! who wins may start at `*`.

use gridsolve::long::LeastCost;
use gridsolve::stake::long::{Claim, Problem};

use crate::journaled::Journaled;

const REACHES: &str = "reaches";
const MISSES: &str = "misses";

/// The symbols of the mover and of the other player, once play from the problem's board has filled the cells `stones`.
fn player_symbols(Problem(board): &Problem, stones: u128) -> [char; 2] {
    let stones_at_start = board.rows() * board.cols() - board.empty_cells().len();
    let is_even_ply = stones.count_ones() as usize % 2 == stones_at_start % 2;
    let mover = if is_even_ply { board.to_move() } else { board.to_move().other() };
    [mover, mover.other()].map(|player| char::from(b'0' + player as u8))
}

impl Journaled for Problem {
    const LEAST_COST: LeastCost = LeastCost { nodes: 256, one_in: 8192 };

    fn description(&self) -> String {
        let Problem(board) = self;
        let rows = board.to_string().trim_end().replace('\n', "/");
        format!("stake {rows} {}", board.to_move())
    }

    fn format_claim(&self, claim: &Claim) -> String {
        let Problem(board) = self;
        let [mine, theirs] = claim.stones;
        let [mover, other] = player_symbols(self, mine | theirs);
        let winning_moves = if claim.reached { claim.best_move } else { 0 };
        // A cell shows the first of these sets that holds it.
        let marks = [(mine, mover), (theirs, other), (winning_moves, '*'), (claim.carrier, '+')];
        let symbol = |index: usize| marks.iter().find(|(cells, _)| cells >> index & 1 == 1).map_or('.', |mark| mark.1);
        let row = |row: usize| (0..board.cols()).map(|col| symbol(row * board.cols() + col)).collect();
        let rows: Vec<String> = (0..board.rows()).map(row).collect();
        let verdict = if claim.reached { REACHES } else { MISSES };
        format!("{} {mover} {verdict} {}", rows.join("/"), claim.target)
    }

    fn parse_claim(&self, line: &str) -> Option<Claim> {
        let Problem(board) = self;
        let [rows, mover, verdict, target] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let is_row = |row: &str| row.len() == board.cols() && row.chars().all(|symbol| "01.+*".contains(symbol));
        if rows.split('/').count() != board.rows() || !rows.split('/').all(is_row) {
            return None;
        }
        let symbols = rows.replace('/', "");
        let cells = |symbol: char| symbols.match_indices(symbol).map(|(index, _)| 1 << index).sum::<u128>();
        let stones = match mover {
            "0" => [cells('0'), cells('1')],
            "1" => [cells('1'), cells('0')],
            _ => return None,
        };
        let winning_moves = cells('*');
        let reached = match verdict {
            REACHES => true,
            MISSES if winning_moves == 0 => false,
            _ => return None,
        };
        let carrier = cells('+') | winning_moves;
        Some(Claim { stones, target: target.parse().ok()?, reached, carrier, best_move: winning_moves })
    }
}
