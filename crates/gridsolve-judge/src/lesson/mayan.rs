//! Mayan: one depth-first search, to which each method adds one way to skip work.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use gridsolve::mayan::{Board, Direction, Move, Rules};
use gridsolve_api::{Message, msg};
use strum::{IntoStaticStr, VariantArray};

use super::steps::{Lesson, NodeCounter};
use crate::contest::{Contest, Stopped};
use crate::mayan::Mayan;
use crate::mayan::column_bound::{ColourCounts, ColumnBound, Histogram};
use crate::mayan::puzzle::{Answer, Puzzle};

/// Each method keeps the pruning of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Every move is tried.
    Plain,
    /// A swap is tried only from its left block.
    SkipLeftSwaps,
    /// A colour with one or two blocks ends a line.
    CountColours,
    /// A board that has failed is not searched again.
    Memo,
    /// A colour whose columns are too far apart ends a line.
    ColumnBound,
    /// The library's solver.
    Engine,
}

/// How one call of the search ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The board is on the way to the answer.
    Solved,
    /// Every move has failed, or none was left.
    Failed,
    /// A colour has one or two blocks.
    TooFew,
    /// The memo has the board.
    Remembered,
    /// The column bound rules the board out.
    TooFar,
}

/// One call of the search.
#[derive(Clone, Copy)]
pub struct Call {
    /// The board that it is given.
    pub board: Board,
    /// How it ends.
    pub ending: Ending,
}

/// A search tree: each call under the moves that lead to it. The calls sort in the order in which they start.
pub type Calls = BTreeMap<Vec<Move>, Call>;

/// The search tree of a classroom method on a tiny puzzle.
pub fn calls(method: Method, puzzle: &Puzzle) -> Calls {
    let mut counter = NodeCounter::new(Duration::MAX);
    let mut search = Search::new(method, &mut counter);
    search.calls = Some(Calls::new());
    search.solve(&puzzle.board, puzzle.moves).expect("the search has no time limit");
    search.calls.unwrap_or_default()
}

/// What the column bound sees of one colour.
pub struct Spread {
    /// The colour.
    pub colour: u8,
    /// Its blocks in each column.
    pub histogram: Histogram,
    /// The fewest shifts by one column after which it might clear.
    pub shifts: usize,
}

/// The spread of each colour on a contest-size board.
pub fn spreads(board: &Board) -> Vec<Spread> {
    let mut bound = ColumnBound::default();
    let spread = |(colour, histogram)| Spread { colour, histogram, shifts: bound.steps(histogram) };
    colour_counts(board).histograms().map(spread).collect()
}

fn colour_counts(board: &Board) -> ColourCounts {
    ColourCounts::new(|x, y| board.get(x, y).unwrap_or(0))
}

struct Search<'a> {
    method: Method,
    counter: &'a mut NodeCounter,
    /// The moves that lead to the board being searched.
    line: Vec<Move>,
    /// The memo: boards that have failed, each with the moves that were left.
    failed: HashSet<(Board, usize)>,
    bound: ColumnBound,
    /// The calls so far, if the tree is wanted.
    calls: Option<Calls>,
}

impl Search<'_> {
    fn new(method: Method, counter: &mut NodeCounter) -> Search<'_> {
        Search { method, counter, line: Vec::new(), failed: HashSet::new(), bound: ColumnBound::default(), calls: None }
    }

    /// Whether `board` can be emptied in exactly `moves_left` moves. If so, `line` is left holding the first way.
    fn solve(&mut self, board: &Board, moves_left: usize) -> Result<bool, Stopped> {
        self.counter.visit()?;
        let depth = self.line.len();
        let ending = match self.early_ending(board, moves_left) {
            Some(ending) => ending,
            None => self.try_moves(board, moves_left)?,
        };
        if let Some(calls) = &mut self.calls {
            calls.insert(self.line[..depth].to_vec(), Call { board: *board, ending });
        }
        Ok(ending == Ending::Solved)
    }

    /// How the call ends, if it needs to try no move.
    fn early_ending(&mut self, board: &Board, moves_left: usize) -> Option<Ending> {
        if moves_left == 0 {
            return Some(if board.is_empty() { Ending::Solved } else { Ending::Failed });
        }
        if self.method < Method::CountColours {
            return None;
        }
        let counts = colour_counts(board);
        if counts.has_too_few() {
            Some(Ending::TooFew)
        } else if self.method >= Method::Memo && self.failed.contains(&(*board, moves_left)) {
            Some(Ending::Remembered)
        } else if self.method >= Method::ColumnBound && self.bound.rules_out(&counts, moves_left) {
            Some(Ending::TooFar)
        } else {
            None
        }
    }

    fn try_moves(&mut self, board: &Board, moves_left: usize) -> Result<Ending, Stopped> {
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
                        return Ok(Ending::Solved);
                    }
                    self.line.pop();
                }
            }
        }
        if self.method >= Method::Memo {
            self.failed.insert((*board, moves_left));
        }
        Ok(Ending::Failed)
    }
}

/// Whether the block on the left has already made this swap, by moving right.
fn is_left_swap(board: &Board, Move { x, y, direction }: Move) -> bool {
    direction == Direction::Left && x > 0 && board.get(x - 1, y).is_some()
}

impl Lesson for Mayan {
    const EXAMPLE: &str = "5\n0\n1 2 3 3 1 0\n4 2 4 4 0\n1 4 0\n1 2 5 5 3 5 5 0\n";
    const SOURCE: &str = include_str!("../../problems/mayan/lesson.cpp");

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
        let mut search = Search::new(method, counter);
        let is_solved = search.solve(&puzzle.board, puzzle.moves)?;
        let answer = if is_solved { Answer::Solution(search.line) } else { Answer::Unsolvable };
        Ok(answer.text())
    }
}
