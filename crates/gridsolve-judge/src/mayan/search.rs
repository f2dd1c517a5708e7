//! The depth-first search of a program with certain bugs, in that program's order of moves.

use std::collections::HashSet;

use gridsolve::mayan::{Board, Goal, Question, Rules};

use super::bug_variant::{Bugs, Loop, Simulation, Slip, Variant};
use super::column_bound::ColourCounts;
use super::jury::Mayan;
use super::physics::{Cells, Exchange, Physics};
use super::puzzle::{COLUMNS, ROWS};
use crate::bug_class::BugClass::*;

/// A search that the solver cannot prune gives up after so many nodes.
const MOST_NODES: usize = 30_000;

/// The search was too long to follow, so nothing is known of its result.
pub(super) struct GaveUp;

/// The strongest pruning that cannot change what the program finds. It only makes the imitation faster.
#[derive(PartialEq)]
enum Pruning {
    Solver,
    ColumnBound,
    /// Only a colour with one or two blocks is pruned, which does not depend on the moves that are left.
    TooFewBlocks,
    None,
}

pub(super) struct Search<'a> {
    jury: &'a mut Mayan,
    bugs: Bugs<'a>,
    physics: Physics,
    pruning: Pruning,
    /// The memo: boards that have failed, each with the moves that were left.
    failed: HashSet<(Cells, usize)>,
    nodes: usize,
}

impl<'a> Search<'a> {
    pub fn new(jury: &'a mut Mayan, bugs: Bugs<'a>) -> Search<'a> {
        let pruning = match bugs.0.iter().map(|bug| bug.simulation()).max() {
            Some(Simulation::Arbitrary) => Pruning::None,
            // What such a memo holds depends on every node that is visited, whatever the moves that are left.
            _ if bugs.has_class(MemoWithoutDepth) => Pruning::TooFewBlocks,
            Some(Simulation::WithinColumnBound) => Pruning::ColumnBound,
            Some(Simulation::Right) | None => Pruning::Solver,
        };
        Search { jury, bugs, physics: Physics::new(bugs), pruning, failed: HashSet::new(), nodes: 0 }
    }

    /// The first line that the program takes for a solution, if any.
    pub fn first_solution(&mut self, cells: &Cells, moves_left: usize) -> Result<Option<Vec<Exchange>>, GaveUp> {
        self.nodes += 1;
        if self.nodes > MOST_NODES && self.pruning != Pruning::Solver {
            return Err(GaveUp);
        }
        if self.physics.is_empty(cells) && (moves_left == 0 || self.bugs.has_class(FewerMoves)) {
            return Ok(Some(Vec::new()));
        }
        let key = (*cells, if self.bugs.has_class(MemoWithoutDepth) { 0 } else { moves_left });
        if moves_left == 0 || self.is_pruned(cells, moves_left) || self.failed.contains(&key) {
            return Ok(None);
        }
        if self.bugs.has(Variant::ForgetsDepth { on_entry: true }) {
            self.failed.insert(key);
        }
        for exchange in self.moves(cells) {
            let after = self.physics.play(cells, exchange);
            if self.bugs.has(Slip::OnlyMovesThatClear) && blocks(&after) == blocks(cells) {
                continue;
            }
            if let Some(mut line) = self.first_solution(&after, moves_left - 1)? {
                line.insert(0, exchange);
                return Ok(Some(line));
            }
        }
        self.failed.insert(key);
        Ok(None)
    }

    /// Whether the program prunes this board by a wrong rule of its own, or is sure to fail on it.
    fn is_pruned(&mut self, cells: &Cells, moves_left: usize) -> bool {
        let counts = ColourCounts::new(|x, y| cells[x][y]);
        if self.bugs.0.iter().any(|bug| prunes_wrongly(bug, &counts)) {
            return true;
        }
        match self.pruning {
            Pruning::None => false,
            Pruning::TooFewBlocks => counts.has_too_few(),
            Pruning::ColumnBound => self.jury.column_bound.rules_out(&counts, moves_left),
            Pruning::Solver => {
                // Trying the last move costs less than asking the solver about it.
                self.jury.column_bound.rules_out(&counts, moves_left)
                    || moves_left > 1 && self.is_refuted(cells, moves_left as u32)
            }
        }
    }

    /// Whether the solver proves that no line which the program would accept exists.
    fn is_refuted(&mut self, cells: &Cells, moves: u32) -> bool {
        let may_end_early =
            self.bugs.has_class(FewerMoves) || self.bugs.has(Variant::MovesEmptyCell { in_pairs: true });
        let goal = if may_end_early { Goal::AtMost(moves) } else { Goal::Exactly(moves) };
        let mut question = Question::new(Rules::Mayan, goal);
        question.equal_swaps = !self.bugs.has_class(NoEqualSwaps);
        Board::new(cells).is_ok_and(|board| self.jury.refutes(&board, question))
    }

    /// The moves that the program tries, in its order.
    fn moves(&self, cells: &Cells) -> Vec<Exchange> {
        let bugs = self.bugs;
        let mut moves = Vec::new();
        for x in Loop::MovesX.range(bugs, COLUMNS) {
            for y in Loop::MovesY.range(bugs, ROWS) {
                if cells[x][y] == 0 && self.physics.shortcuts.stops_at_gap {
                    break;
                }
                if x + 1 < COLUMNS && self.tries_right(cells, x, y) {
                    moves.push(Exchange { x, y, to: x + 1 });
                }
                if x > 0 && self.tries_left(cells, x, y) {
                    moves.push(Exchange { x, y, to: x - 1 });
                }
            }
        }
        let is_left_first = bugs.has_class(LeftBeforeRight);
        let is_by_gap = bugs.has_class(LeftDropEarly);
        let is_by_rows = bugs.has_class(RowsFirst);
        let is_top_down = bugs.has(Slip::TopDown);
        let is_from_the_right = bugs.has(Slip::RightToLeft);
        moves.sort_by_key(|&Exchange { x, y, to }| {
            let comes_second = (to > x) == is_left_first;
            let x = if is_by_gap { x.min(to) } else { x };
            let x = if is_from_the_right { COLUMNS - x } else { x };
            let y = if is_top_down { ROWS - y } else { y };
            let place = if is_by_rows { [y, x] } else { [x, y] };
            (place, comes_second)
        });
        moves
    }

    fn tries_right(&self, cells: &Cells, x: usize, y: usize) -> bool {
        let bugs = self.bugs;
        match (cells[x][y], cells[x + 1][y]) {
            (block, other) if block == other && bugs.has_class(NoEqualSwaps) => false,
            (0, 0) => bugs.has(Variant::MovesEmptyCell { in_pairs: true }),
            (0, _) => bugs.0.iter().any(|bug| matches!(bug, Variant::MovesEmptyCell { .. })),
            (_, 0) => !bugs.has(Slip::NoRightDrops),
            _ => true,
        }
    }

    fn tries_left(&self, cells: &Cells, x: usize, y: usize) -> bool {
        // A swap with the block on the left has already been tried from there.
        if cells[x][y] == 0 || cells[x - 1][y] != 0 {
            return false;
        }
        let is_beside_equal = x + 1 < COLUMNS && cells[x + 1][y] == cells[x][y];
        let is_to_empty_column = cells[x - 1][0] == 0;
        let is_skipped = self.bugs.has_class(NoLeftMoves)
            || self.bugs.has_class(NoLeftBesideEqual) && is_beside_equal
            || self.bugs.has(Slip::LeftOnlyToEmptyColumn) && !is_to_empty_column;
        !is_skipped
    }
}

fn prunes_wrongly(bug: &Variant, counts: &ColourCounts) -> bool {
    match bug {
        Variant::CountsDivide { at_start: false } => counts.any_total(|total| total % 3 != 0),
        Variant::Slip(Slip::GivesUpAtThree) => counts.any_total(|total| total == 3),
        Variant::Slip(Slip::GivesUpAtFour) => counts.any_total(|total| total == 4),
        _ => false,
    }
}

fn blocks(cells: &Cells) -> usize {
    cells.as_flattened().iter().filter(|&&colour| colour != 0).count()
}
