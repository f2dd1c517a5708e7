//! What a flawed program prints: its reading of the input, its search and its output.

use std::collections::HashSet;

use gridsolve::mayan::{Board, Goal, Question, Rules};

use super::bug_variant::{BugVariant, Bugs, Loop, Mutant};
use super::columns::{Census, census, totals};
use super::physics::{Cells, Physics};
use super::{COLUMNS, MOVES, Mayan, Puzzle, ROWS};
use crate::BugClass::*;
use crate::bug_variant::{Line, Prediction, Slack};

/// A search that the solver cannot guide gives up after so many boards.
const MOST_BOARDS: usize = 30_000;

/// A move as a program makes it, which may start from an empty cell.
#[derive(Clone, Copy)]
struct Drag {
    x: usize,
    y: usize,
    to: usize,
}

struct GaveUp;

pub(super) fn imitate(jury: &mut Mayan, puzzle: &Puzzle, bugs: Bugs) -> Option<Prediction> {
    let start = read(&puzzle.board, bugs);
    let mut moves = puzzle.moves.saturating_sub(bugs.mutant(Mutant::OneMoveFewer).into());
    if bugs.mutant(Mutant::FourMovesAtMost) {
        moves = moves.min(MOVES - 1);
    }
    let mut search = Search::new(jury, bugs);
    let mut solution = None;
    if !(bugs.has(BugVariant::CountsDivide { at_start: true }) && has_odd_count(&census(|x, y| start[x][y]))) {
        let fewest = if bugs.has(BugVariant::FewerMoves { deepens: true }) { 1 } else { moves };
        solution = (fewest..=moves).find_map(|moves| search.first(&start, moves).transpose()).transpose().ok()?;
    }
    let slack = match solution {
        _ if bugs.named(ExtraText) => Slack::After,
        _ if bugs.named(DebugOutput) => Slack::Between,
        Some(_) if bugs.named(FewerMoves) => Slack::Padding(puzzle.moves),
        _ => Slack::None,
    };
    let mut lines = solution.map_or(vec!["-1".to_owned()], |line| line.iter().map(|&drag| print(drag, bugs)).collect());
    if bugs.named(MovesReversed) {
        lines.reverse();
    }
    Some(Prediction { lines: lines.into_iter().map(Line::Exactly).collect(), slack })
}

/// The board that the program takes from the input.
fn read(board: &Board, bugs: Bugs) -> Cells {
    let as_read = |colour: u8| match colour {
        10 if bugs.has(BugVariant::ReadsDigits) => vec![1, 0],
        10 if bugs.named(ColourTenAsOne) => vec![1],
        10 if bugs.mutant(Mutant::TenAsEmpty) => vec![],
        9 | 10 if bugs.mutant(Mutant::ColoursInThreeBits) => vec![colour - 8],
        _ => vec![colour],
    };
    let mut numbers = board.columns().into_iter().flat_map(|column| column.into_iter().chain([0])).flat_map(as_read);
    // If the 0 that closes a full column is left unread, it is taken for the next column.
    let reads = if bugs.named(EighthNumberUnread) { ROWS } else { ROWS + 1 };
    let mut cells = Cells::default();
    for column in &mut cells {
        numbers
            .by_ref()
            .take(reads)
            .take_while(|&colour| colour != 0)
            .zip(column)
            .for_each(|(colour, cell)| *cell = colour);
    }
    cells
}

fn print(Drag { x, y, to }: Drag, bugs: Bugs) -> String {
    let goes_right = to > x || bugs.named(LeftDropAsRight);
    let x = if bugs.has(BugVariant::PrintsRight { from_gap: true }) { x.min(to) } else { x };
    let (x, y) = if bugs.named(CoordinatesSwapped) { (y, x) } else { (x, y) };
    let origin = usize::from(bugs.named(CoordinatesFromOne));
    format!("{} {} {}", x + origin, y + origin, if goes_right != bugs.mutant(Mutant::SignFlipped) { 1 } else { -1 })
}

fn has_odd_count(census: &Census) -> bool {
    totals(census).any(|total| total % 3 != 0)
}

/// What can tell a search that a board is hopeless, without changing what the search finds.
#[derive(PartialEq)]
enum Guide {
    Solver,
    Columns,
    /// Only a colour that has one or two blocks.
    Counts,
    Nothing,
}

/// A plain search in the program's order.
struct Search<'a> {
    jury: &'a mut Mayan,
    bugs: Bugs<'a>,
    physics: Physics,
    guide: Guide,
    dead_ends: HashSet<(Cells, usize)>,
    boards: usize,
}

impl<'a> Search<'a> {
    fn new(jury: &'a mut Mayan, bugs: Bugs<'a>) -> Search<'a> {
        let guide = if bugs.0.iter().any(|bug| bug.defies_columns()) {
            Guide::Nothing
        } else if bugs.named(MemoWithoutDepth) {
            Guide::Counts
        } else if bugs.0.iter().any(|bug| bug.bends_physics()) {
            Guide::Columns
        } else {
            Guide::Solver
        };
        Search { jury, bugs, physics: Physics::new(bugs), guide, dead_ends: HashSet::new(), boards: 0 }
    }

    fn first(&mut self, cells: &Cells, moves_left: usize) -> Result<Option<Vec<Drag>>, GaveUp> {
        self.boards += 1;
        if self.boards > MOST_BOARDS && self.guide != Guide::Solver {
            return Err(GaveUp);
        }
        if self.physics.is_empty(cells) && (moves_left == 0 || self.bugs.named(FewerMoves)) {
            return Ok(Some(Vec::new()));
        }
        let key = (*cells, if self.bugs.named(MemoWithoutDepth) { 0 } else { moves_left });
        if moves_left == 0 || self.gives_up(cells, moves_left) || self.dead_ends.contains(&key) {
            return Ok(None);
        }
        if self.bugs.has(BugVariant::ForgetsDepth { on_entry: true }) {
            self.dead_ends.insert(key);
        }
        let blocks = |cells: &Cells| cells.as_flattened().iter().filter(|&&colour| colour != 0).count();
        for drag in self.drags(cells) {
            let after = self.physics.play(cells, drag.x, drag.y, drag.to);
            if self.bugs.mutant(Mutant::OnlyMovesThatClear) && blocks(&after) == blocks(cells) {
                continue;
            }
            if let Some(rest) = self.first(&after, moves_left - 1)? {
                return Ok(Some([vec![drag], rest].concat()));
            }
        }
        self.dead_ends.insert(key);
        Ok(None)
    }

    fn gives_up(&mut self, cells: &Cells, moves_left: usize) -> bool {
        let (bugs, census) = (self.bugs, census(|x, y| cells[x][y]));
        let some_colour_has = |count| totals(&census).any(|total| total == count);
        let by_its_own_rule = bugs.has(BugVariant::CountsDivide { at_start: false }) && has_odd_count(&census)
            || bugs.mutant(Mutant::GivesUpAtThree) && some_colour_has(3)
            || bugs.mutant(Mutant::GivesUpAtFour) && some_colour_has(4);
        by_its_own_rule
            || match self.guide {
                Guide::Nothing => false,
                Guide::Counts => some_colour_has(1) || some_colour_has(2),
                _ if self.jury.columns.rules_out(&census, moves_left) => true,
                Guide::Columns => false,
                Guide::Solver => moves_left > 1 && self.is_refuted(cells, moves_left as u32),
            }
    }

    fn is_refuted(&mut self, cells: &Cells, moves: u32) -> bool {
        let may_end_early = self.bugs.named(FewerMoves) || self.bugs.has(BugVariant::MovesEmptyCell { in_pairs: true });
        let mut question =
            Question::new(Rules::Mayan, if may_end_early { Goal::AtMost(moves) } else { Goal::Exactly(moves) });
        question.equal_swaps = !self.bugs.named(NoEqualSwaps);
        Board::new(cells).is_ok_and(|board| self.jury.solver.is_solvable(&board, question) == Some(false))
    }

    fn drags(&self, cells: &Cells) -> Vec<Drag> {
        let (bugs, mut drags) = (self.bugs, Vec::new());
        for x in bugs.span(Loop::MovesX, COLUMNS) {
            let rows = bugs.span(Loop::MovesY, ROWS);
            for y in rows.take_while(|&y| cells[x][y] != 0 || !self.physics.habits.stops_at_gap) {
                drags.extend((x + 1 < COLUMNS && self.tries_right(cells, x, y)).then_some(Drag { x, y, to: x + 1 }));
                drags.extend((x > 0 && self.tries_left(cells, x, y)).then(|| Drag { x, y, to: x - 1 }));
            }
        }
        let [left_first, by_gap, by_rows] = [LeftBeforeRight, LeftDropEarly, RowsFirst].map(|name| bugs.named(name));
        let [top_down, from_the_right] = [Mutant::TopDown, Mutant::RightToLeft].map(|mutant| bugs.mutant(mutant));
        drags.sort_by_key(|&Drag { x, y, to }| {
            let comes_second = (to > x) == left_first;
            let x = if by_gap { x.min(to) } else { x };
            let (x, y) = (if from_the_right { COLUMNS - x } else { x }, if top_down { ROWS - y } else { y });
            (if by_rows { (y, x) } else { (x, y) }, comes_second)
        });
        drags
    }

    fn tries_right(&self, cells: &Cells, x: usize, y: usize) -> bool {
        let bugs = self.bugs;
        match (cells[x][y], cells[x + 1][y]) {
            (block, other) if block == other && bugs.named(NoEqualSwaps) => false,
            (0, other) => {
                bugs.has(BugVariant::MovesEmptyCell { in_pairs: true })
                    || other != 0 && bugs.has(BugVariant::MovesEmptyCell { in_pairs: false })
            }
            (_, 0) => !bugs.mutant(Mutant::NoRightDrops),
            _ => !bugs.mutant(Mutant::NoSwaps),
        }
    }

    /// A swap with the block on the left has already been tried from there.
    fn tries_left(&self, cells: &Cells, x: usize, y: usize) -> bool {
        let is_skipped = || {
            self.bugs.named(NoLeftMoves)
                || self.bugs.named(NoLeftBesideEqual) && x + 1 < COLUMNS && cells[x + 1][y] == cells[x][y]
                || self.bugs.mutant(Mutant::LeftOnlyToEmptyColumn) && cells[x - 1][0] != 0
        };
        cells[x][y] != 0 && cells[x - 1][y] == 0 && !is_skipped()
    }
}
