//! What a flawed program prints: its side to move, its search and its output.

use std::cmp::Reverse;

use gridsolve::stake::{Board, Cell, Player};

use super::bug_variant::{BugVariant, Bugs, Mutant, Nodes};
use super::endgame::{Endgame, Node, Table, table};
use super::{EMPTY_CELLS, answer_line};
use crate::BugClass::*;
use crate::bug_variant::{Line, Prediction, Slack};

/// The boards must be within the contest's limits.
pub(super) fn imitate(boards: &[Board], bugs: Bugs) -> Option<Prediction> {
    let mut kept = bugs.named(TableKept).then(|| table(EMPTY_CELLS));
    let line = |board: &Board| {
        let mover = mover(board, bugs);
        let game = Endgame::new(board, mover, bugs);
        let (cell, margin) = match (bugs.0, &mut kept) {
            _ if game.cells.is_empty() => return None,
            ([BugVariant::StaleBounds(search)], _) => return Some(Line::Exactly(answer_line(search.answer(&game)))),
            (_, Some(table)) => Search::new(&game, bugs, mover, table).best(),
            _ => Search::new(&game, bugs, mover, &mut table(game.cells.len())).best(),
        };
        Some(print(cell, margin, mover, bugs))
    };
    let slack = match (bugs.named(ExtraText), bugs.named(DebugOutput)) {
        (true, _) => Slack::After,
        (_, true) => Slack::Between,
        _ => Slack::None,
    };
    Some(Prediction { lines: boards.iter().map(line).collect::<Option<_>>()?, slack })
}

fn mover(board: &Board, bugs: Bugs) -> Player {
    if bugs.named(ZeroAlwaysMoves) {
        Player::Zero
    } else if bugs.named(SidesSwapped) {
        board.to_move().other()
    } else if bugs.named(SideFromEmptyCells) {
        [Player::Zero, Player::One][board.empty_cells().len() % 2]
    } else {
        board.to_move()
    }
}

fn print(cell: Option<Cell>, margin: i8, mover: Player, bugs: Bugs) -> Line {
    let margin = match i32::from(margin) {
        margin if bugs.named(MarginOfZero) && mover == Player::One || bugs.mutant(Mutant::MarginNegated) => -margin,
        margin if bugs.mutant(Mutant::MarginWithoutSign) => margin.abs(),
        margin if bugs.mutant(Mutant::OnlyWhoWins) => margin.signum(),
        margin => margin,
    };
    let Some(Cell { row, col }) = cell else { return Line::Ending(format!(") {margin}")) };
    let (row, col) = if bugs.named(CoordinatesSwapped) { (col, row) } else { (row, col) };
    let origin = usize::from(bugs.named(CoordinatesFromOne));
    Line::Exactly(answer_line((Cell::new(row + origin, col + origin), margin)))
}

/// A full search that trusts whatever its table holds.
struct Search<'a> {
    game: &'a Endgame,
    bugs: Bugs<'a>,
    table: &'a mut Table,
    /// Where the best value starts: at the root, in the mover's other nodes, and in the opponent's.
    floors: [i8; 3],
    keys_ignore_owners: bool,
    both_maximise: bool,
}

impl<'a> Search<'a> {
    fn new(game: &'a Endgame, bugs: Bugs<'a>, mover: Player, table: &'a mut Table) -> Search<'a> {
        const NONE: i8 = -i8::MAX;
        let floors = bugs.0.iter().find_map(|bug| match (bug, mover) {
            (BugVariant::BestFromZero(Nodes::All), _) => Some([0; 3]),
            (BugVariant::BestFromZero(Nodes::Root), _) => Some([0, NONE, NONE]),
            (BugVariant::BestFromZero(Nodes::BelowRoot), _) => Some([NONE, 0, 0]),
            (BugVariant::BestFromZero(Nodes::OfPlayerZero), Player::One) => Some([NONE, NONE, 0]),
            (BugVariant::BestFromZero(_), _) => Some([0, 0, NONE]),
            (BugVariant::Mutant(Mutant::BestFromMinusTen), _) => Some([-10; 3]),
            _ => None,
        });
        let (keys_ignore_owners, both_maximise) = (bugs.named(KeyWithoutOwner), bugs.mutant(Mutant::BothMaximise));
        Search { game, bugs, table, floors: floors.unwrap_or([NONE; 3]), keys_ignore_owners, both_maximise }
    }

    /// The move, unless none beats the value that the search starts from, and the margin.
    fn best(&mut self) -> (Option<Cell>, i8) {
        let (game, bugs) = (self.game, self.bugs);
        let afters = (0..game.cells.len()).filter_map(|index| Node::default().play(index));
        let mut moves: Vec<(Cell, i8)> =
            game.cells.iter().copied().zip(afters.map(|after| -self.margin(after))).collect();
        if bugs.named(ColumnsFirst) {
            moves.sort_by_key(|(cell, _)| cell.col);
        }
        if bugs.named(LastBestMove) {
            moves.reverse();
        }
        moves.sort_by_key(|&(_, margin)| Reverse(margin));
        let (cell, margin) = moves[0];
        let cell = if bugs.mutant(Mutant::FirstCellAlways) { game.cells[0] } else { cell };
        ((margin > self.floors[0]).then_some(cell), margin.max(self.floors[0]))
    }

    fn margin(&mut self, node: Node) -> i8 {
        let key = if self.keys_ignore_owners { node.taken } else { node.key };
        if let Some(margin) = self.table[key].or_else(|| self.game.final_margin(node)) {
            return margin;
        }
        let sign = if self.both_maximise && node.is_seconds_turn { -1 } else { 1 };
        let mut best = self.floors[1 + usize::from(node.is_seconds_turn)];
        for index in 0..self.game.cells.len() {
            if let Some(after) = node.play(index) {
                best = best.max(-sign * self.margin(after));
            }
        }
        *self.table[key].insert(sign * best)
    }
}
