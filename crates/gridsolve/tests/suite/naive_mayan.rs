//! Mayan by the letter of the rules, with no pruning.

use std::collections::HashSet;

use gridsolve::mayan::{Direction, Goal, INERT, Move, Question, Rules};

pub type Columns = Vec<Vec<u8>>;

/// The columns with their runs made empty. Only blocks on an unbroken stack count.
fn without_runs(columns: &Columns) -> Columns {
    let at = |x: usize, y: usize| columns.get(x)?.get(..=y).filter(|stack| !stack.contains(&0)).map(|stack| stack[y]);
    let mut cleared = columns.clone();
    for (x, column) in columns.iter().enumerate() {
        for y in (0..column.len()).filter(|&y| at(x, y).is_some_and(|colour| colour != INERT)) {
            for (dx, dy) in [(1, 0), (0, 1)] {
                if (1..3).all(|step| at(x + step * dx, y + step * dy) == at(x, y)) {
                    (0..3).for_each(|step| cleared[x + step * dx][y + step * dy] = 0);
                }
            }
        }
    }
    cleared
}

pub fn settle(mut columns: Columns) -> Columns {
    loop {
        columns.iter_mut().for_each(|column| column.retain(|&colour| colour != 0));
        let cleared = without_runs(&columns);
        if cleared == columns {
            return columns;
        }
        columns = cleared;
    }
}

/// The legal moves in order, with a swap spelled once, and the boards that they leave.
pub fn moves(columns: &Columns, question: Question) -> Vec<(Move, Columns)> {
    let mut moves = Vec::new();
    for (x, column) in columns.iter().enumerate() {
        for (y, &colour) in column.iter().enumerate() {
            let targets =
                [(Direction::Right, x + 1, y), (Direction::Left, x.wrapping_sub(1), y), (Direction::Up, x, y + 1)];
            for (direction, to_x, to_y) in targets.into_iter().filter(|target| target.1 < columns.len()) {
                let other = columns[to_x].get(to_y).copied().unwrap_or(0);
                let is_listed = match direction {
                    Direction::Right => true,
                    Direction::Left => other == 0,
                    Direction::Up => other != 0 && question.rules == Rules::MoveTheBox,
                };
                if is_listed && (question.equal_swaps || other != colour) {
                    let mut next = columns.clone();
                    next[to_x].resize(columns[to_x].len().max(to_y + 1), 0);
                    next[x][y] = other;
                    next[to_x][to_y] = colour;
                    if question.rules == Rules::PanelDePon {
                        next = without_runs(&next);
                    }
                    moves.push((Move::new(x, y, direction), settle(next)));
                }
            }
        }
    }
    moves
}

/// Whether only inert blocks are left.
pub fn is_empty(columns: &Columns) -> bool {
    columns.iter().flatten().all(|&colour| colour == INERT)
}

/// Every solution of `max_moves` or fewer, in order.
pub fn solutions(columns: &Columns, question: Question, max_moves: u32) -> Vec<Vec<Move>> {
    fn search(
        columns: &Columns,
        question: Question,
        max_moves: u32,
        failed: &mut HashSet<(Columns, u32)>,
    ) -> Vec<Vec<Move>> {
        if is_empty(columns) {
            return vec![vec![]];
        }
        let mut found = Vec::new();
        if max_moves > 0 && !failed.contains(&(columns.clone(), max_moves)) {
            for (played, next) in moves(columns, question) {
                found.extend(
                    search(&next, question, max_moves - 1, failed)
                        .into_iter()
                        .map(|rest| [vec![played], rest].concat()),
                );
            }
            if found.is_empty() {
                failed.insert((columns.clone(), max_moves));
            }
        }
        found
    }
    search(columns, question, max_moves, &mut HashSet::new())
}

/// Those of `solutions` that meet the goal.
pub fn meeting(solutions: &[Vec<Move>], goal: Goal) -> Vec<Vec<Move>> {
    let shortest = solutions.iter().map(Vec::len).min();
    let meets = |solution: &&Vec<Move>| match goal {
        Goal::Exactly(moves) => solution.len() == moves as usize,
        Goal::Shortest(_) => Some(solution.len()) == shortest,
        _ => true,
    };
    solutions.iter().filter(meets).cloned().collect()
}
