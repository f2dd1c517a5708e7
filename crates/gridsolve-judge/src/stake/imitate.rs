//! What a program with certain bugs prints: its side to move, its search and its output.

use std::cmp::Reverse;

use gridsolve::stake::{Board, Cell, Player};

use super::bug_variant::{Bugs, Nodes, Slip, Variant};
use super::endgame::{Endgame, INFINITY, Node, Table, table};
use super::position::{Answer, EMPTY_CELLS};
use crate::bug_class::BugClass::*;
use crate::prediction::{Line, Prediction, Slack};

/// The prediction for boards within the contest's limits; `None` if the program sees no move on one of them.
pub(super) fn imitate(boards: &[Board], bugs: Bugs) -> Option<Prediction> {
    let mut kept_table = bugs.has_class(TableKept).then(|| table(EMPTY_CELLS));
    let mut lines = Vec::new();
    for board in boards {
        let mover = mover(board, bugs);
        let game = Endgame::new(board, mover, bugs);
        if game.cells.is_empty() {
            return None;
        }
        lines.push(match (bugs.0, &mut kept_table) {
            ([Variant::StaleBounds(search)], _) => Line::Exactly(search.answer(&game).to_string()),
            (_, Some(table)) => Search::new(&game, bugs, mover, table).line(),
            (_, None) => Search::new(&game, bugs, mover, &mut table(game.cells.len())).line(),
        });
    }
    Some(Prediction { lines, slack: Slack::of_stray_text(bugs).unwrap_or(Slack::None) })
}

/// The player that the program lets move first.
fn mover(board: &Board, bugs: Bugs) -> Player {
    if bugs.has_class(ZeroAlwaysMoves) {
        Player::Zero
    } else if bugs.has_class(SidesSwapped) {
        board.to_move().other()
    } else if bugs.has_class(SideFromEmptyCells) {
        [Player::Zero, Player::One][board.empty_cells().len() % 2]
    } else {
        board.to_move()
    }
}

/// Where the best value starts in each kind of node. A right program starts below every margin.
struct Floors {
    root: i8,
    movers: i8,
    opponents: i8,
}

impl Floors {
    fn new(bugs: Bugs, mover: Player) -> Floors {
        let all_at = |floor| Floors { root: floor, movers: floor, opponents: floor };
        let right = all_at(-INFINITY);
        if bugs.has(Slip::BestFromMinusTen) {
            return all_at(-10);
        }
        let from_zero = |bug: &Variant| if let Variant::BestFromZero(nodes) = *bug { Some(nodes) } else { None };
        match bugs.0.iter().find_map(from_zero) {
            None => right,
            Some(Nodes::All) => all_at(0),
            Some(Nodes::Root) => Floors { root: 0, ..right },
            Some(Nodes::BelowRoot) => Floors { movers: 0, opponents: 0, ..right },
            Some(Nodes::OfPlayerZero) if mover == Player::One => Floors { opponents: 0, ..right },
            Some(Nodes::OfPlayerZero | Nodes::OfMover) => Floors { root: 0, movers: 0, ..right },
        }
    }
}

/// A negamax search without pruning, which trusts whatever its table holds.
struct Search<'a> {
    game: &'a Endgame,
    bugs: Bugs<'a>,
    mover: Player,
    table: &'a mut Table,
    floors: Floors,
    keys_ignore_owners: bool,
}

impl<'a> Search<'a> {
    fn new(game: &'a Endgame, bugs: Bugs<'a>, mover: Player, table: &'a mut Table) -> Search<'a> {
        Search {
            game,
            bugs,
            mover,
            table,
            floors: Floors::new(bugs, mover),
            keys_ignore_owners: bugs.has_class(KeyWithoutOwner),
        }
    }

    /// The line that the program prints.
    fn line(&mut self) -> Line {
        let (cell, best) = self.best_move();
        let margin = self.printed_margin(best.max(self.floors.root).into());
        if best <= self.floors.root {
            // No move beats the value that the search starts from, so the program never sets its cell.
            return Line::Ending(format!(") {margin}"));
        }
        Line::Exactly(Answer { cell: self.printed_cell(cell), margin }.to_string())
    }

    fn best_move(&mut self) -> (Cell, i8) {
        let game = self.game;
        let margins = game.children(Node::ROOT).map(|child| -self.margin(child));
        let mut moves: Vec<(Cell, i8)> = game.cells.iter().copied().zip(margins).collect();
        // The sorts are stable, so these two only break ties.
        if self.bugs.has_class(ColumnsFirst) {
            moves.sort_by_key(|(cell, _)| cell.col);
        }
        if self.bugs.has_class(LastBestMove) {
            moves.reverse();
        }
        moves.sort_by_key(|&(_, margin)| Reverse(margin));
        moves[0]
    }

    fn margin(&mut self, node: Node) -> i8 {
        let key = if self.keys_ignore_owners { node.taken } else { node.key };
        if let Some(margin) = self.table[key].or_else(|| self.game.final_margin(node)) {
            return margin;
        }
        let mut best = if node.is_opponents_turn { self.floors.opponents } else { self.floors.movers };
        for child in self.game.children(node) {
            best = best.max(-self.margin(child));
        }
        self.table[key] = Some(best);
        best
    }

    fn printed_margin(&self, margin: i32) -> i32 {
        let is_for_other_player = self.bugs.has_class(MarginOfZero) && self.mover == Player::One;
        if is_for_other_player { -margin } else { margin }
    }

    fn printed_cell(&self, Cell { row, col }: Cell) -> Cell {
        let origin = usize::from(self.bugs.has_class(CoordinatesFromOne));
        let [first, second] = if self.bugs.has_class(CoordinatesSwapped) { [col, row] } else { [row, col] };
        Cell::new(first + origin, second + origin)
    }
}
