//! What a program with certain bugs prints: how it reads the input, starts its search, and writes the answer.

use gridsolve::mayan::Board;

use super::bug_variant::{Bugs, Slip, Variant};
use super::column_bound::ColourCounts;
use super::jury::Mayan;
use super::physics::{Cells, Exchange};
use super::puzzle::{MOVES, Puzzle, ROWS};
use super::search::{GaveUp, Search};
use crate::bug_class::BugClass::*;
use crate::prediction::{Line, Prediction, Slack};

/// The prediction for a puzzle within the contest's limits; `None` if the program's search is too long to follow.
pub(super) fn imitate(jury: &mut Mayan, puzzle: &Puzzle, bugs: Bugs) -> Option<Prediction> {
    let solution = solve(jury, puzzle, bugs).ok()?;
    let may_be_padded = solution.is_some() && bugs.has_class(FewerMoves);
    let padding = if may_be_padded { Slack::Padding(puzzle.moves) } else { Slack::None };
    let mut lines = match solution {
        Some(moves) => moves.into_iter().map(|exchange| Line::Exactly(print(exchange, bugs))).collect(),
        None => vec![Line::Exactly("-1".to_owned())],
    };
    if bugs.has_class(MovesReversed) {
        lines.reverse();
    }
    Some(Prediction { lines, slack: Slack::of_stray_text(bugs).unwrap_or(padding) })
}

/// The moves that the program takes for a solution, if any.
fn solve(jury: &mut Mayan, puzzle: &Puzzle, bugs: Bugs) -> Result<Option<Vec<Exchange>>, GaveUp> {
    let start = read(&puzzle.board, bugs);
    let counts = ColourCounts::new(|x, y| start[x][y]);
    if bugs.has(Variant::CountsDivide { at_start: true }) && counts.any_total(|total| total % 3 != 0) {
        return Ok(None);
    }
    let mut most = puzzle.moves;
    if bugs.has(Slip::FourMovesAtMost) {
        most = most.min(MOVES - 1);
    }
    let fewest = if bugs.has(Variant::FewerMoves { deepens: true }) { 1 } else { most };
    let mut search = Search::new(jury, bugs);
    for moves in fewest..=most {
        if let Some(solution) = search.first_solution(&start, moves)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// The board that the program takes from the input.
fn read(board: &Board, bugs: Bugs) -> Cells {
    let as_read = |colour: u8| match colour {
        10 if bugs.has(Variant::ReadsTen { as_digits: true }) => vec![1, 0],
        10 if bugs.has(Variant::ReadsTen { as_digits: false }) => vec![1],
        10 if bugs.has(Slip::TenAsEmpty) => vec![],
        9 | 10 if bugs.has(Slip::ColoursInThreeBits) => vec![colour - 8],
        _ => vec![colour],
    };
    let written = board.columns().into_iter().flat_map(|column| column.into_iter().chain([0]));
    let mut numbers = written.flat_map(as_read);
    // If the 0 that closes a full column is left unread, it is taken for the next column.
    let most_reads = if bugs.has_class(EighthNumberUnread) { ROWS } else { ROWS + 1 };
    let mut cells = Cells::default();
    for column in &mut cells {
        let colours = numbers.by_ref().take(most_reads).take_while(|&colour| colour != 0);
        for (colour, cell) in colours.zip(column) {
            *cell = colour;
        }
    }
    cells
}

fn print(Exchange { x, y, to }: Exchange, bugs: Bugs) -> String {
    let direction = if to > x || bugs.has_class(LeftDropAsRight) { 1 } else { -1 };
    let x = if bugs.has(Variant::PrintsRight { from_gap: true }) { x.min(to) } else { x };
    let origin = usize::from(bugs.has_class(CoordinatesFromOne));
    let [first, second] = if bugs.has_class(CoordinatesSwapped) { [y, x] } else { [x, y] };
    format!("{} {} {direction}", first + origin, second + origin)
}
