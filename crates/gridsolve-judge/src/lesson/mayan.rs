//! Mayan: one depth-first search, to which each method adds one way to skip work.

use std::collections::HashSet;

use gridsolve::mayan::{Board, Direction, Move, Rules};
use gridsolve_api::{Message, msg};
use strum::{IntoStaticStr, VariantArray};

use super::steps::{Lesson, NodeCounter};
use crate::contest::{Contest, Stopped};
use crate::mayan::Mayan;
use crate::mayan::column_bound::{ColourCounts, ColumnBound};
use crate::mayan::puzzle::{Answer, Puzzle};

/// Each method keeps the pruning of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Plain,
    SkipLeftSwaps,
    CountColours,
    Memo,
    ColumnBound,
    Engine,
}

struct Search<'a> {
    method: Method,
    counter: &'a mut NodeCounter,
    /// The moves that lead to the board being searched.
    line: Vec<Move>,
    /// The memo: boards that have failed, each with the moves that were left.
    failed: HashSet<(Board, usize)>,
    bound: ColumnBound,
}

impl Search<'_> {
    /// Whether `board` can be emptied in exactly `moves_left` moves. If so, `line` is left holding the first way.
    fn solve(&mut self, board: &Board, moves_left: usize) -> Result<bool, Stopped> {
        self.counter.visit()?;
        if moves_left == 0 {
            return Ok(board.is_empty());
        }
        if self.is_pruned(board, moves_left) {
            return Ok(false);
        }
        for x in 0..board.width() {
            for y in (0..).take_while(|&y| board.get(x, y).is_some()) {
                for direction in [Direction::Right, Direction::Left] {
                    let played = Move::new(x, y, direction);
                    if self.method >= Method::SkipLeftSwaps && is_left_swap(board, played) {
                        continue;
                    }
                    let Ok(after) = board.play(played, Rules::Mayan) else { continue };
                    self.line.push(played);
                    if self.solve(&after, moves_left - 1)? {
                        return Ok(true);
                    }
                    self.line.pop();
                }
            }
        }
        if self.method >= Method::Memo {
            self.failed.insert((*board, moves_left));
        }
        Ok(false)
    }

    fn is_pruned(&mut self, board: &Board, moves_left: usize) -> bool {
        if self.method < Method::CountColours {
            return false;
        }
        let counts = ColourCounts::new(|x, y| board.get(x, y).unwrap_or(0));
        counts.has_too_few()
            || self.method >= Method::Memo && self.failed.contains(&(*board, moves_left))
            || self.method >= Method::ColumnBound && self.bound.rules_out(&counts, moves_left)
    }
}

/// Whether the block on the left has already made this swap, by moving right.
fn is_left_swap(board: &Board, Move { x, y, direction }: Move) -> bool {
    direction == Direction::Left && x > 0 && board.get(x - 1, y).is_some()
}

impl Lesson for Mayan {
    const EXAMPLE: &str = "5\n0\n1 2 3 3 1 0\n4 2 4 4 0\n1 4 0\n1 2 5 5 3 5 5 0\n";

    type Method = Method;

    fn is_contest_size(puzzle: &Puzzle) -> bool {
        puzzle.is_within_limits()
    }

    fn describe(method: Method) -> (Message, Message) {
        match method {
            Method::Plain => (msg!("lesson-plain"), msg!("lesson-plain-why")),
            Method::SkipLeftSwaps => (msg!("lesson-swaps"), msg!("lesson-swaps-why")),
            Method::CountColours => (msg!("lesson-colours"), msg!("lesson-colours-why")),
            Method::Memo => (msg!("lesson-failures"), msg!("lesson-failures-why")),
            Method::ColumnBound => (msg!("lesson-columns"), msg!("lesson-columns-why")),
            Method::Engine => (msg!("lesson-engine"), msg!("lesson-mayan-engine-why")),
        }
    }

    fn baseline(method: Method) -> Option<Method> {
        Method::VARIANTS.iter().copied().rfind(|&earlier| earlier < method)
    }

    fn solve_by(method: Method, puzzle: &Puzzle, counter: &mut NodeCounter) -> Result<String, Stopped> {
        if method == Method::Engine {
            let mut jury = Mayan::new(counter.limits());
            let answer = jury.answer(puzzle);
            counter.nodes = jury.nodes();
            return answer;
        }
        let mut search =
            Search { method, counter, line: Vec::new(), failed: HashSet::new(), bound: ColumnBound::default() };
        let is_solved = search.solve(&puzzle.board, puzzle.moves)?;
        let answer = if is_solved { Answer::Solution(search.line) } else { Answer::Unsolvable };
        Ok(answer.text())
    }
}
