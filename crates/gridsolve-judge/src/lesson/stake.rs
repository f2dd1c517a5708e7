//! Stake: one search, with or without a memo and alpha-beta. A margin is the mover's, so a child's is negated.

use std::collections::BTreeMap;
use std::time::Duration;

use gridsolve::stake::{Board, Cell};
use gridsolve_api::{Message, msg};
use strum::{IntoStaticStr, VariantArray};

use super::steps::{Lesson, NodeCounter};
use crate::contest::{Contest, Stopped};
use crate::stake::Stake;
use crate::stake::position::{Answer, is_within_limits};

/// More than any margin.
const INFINITY: i32 = 100;

/// The second and the third method each improve on the first, and the fourth joins them.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Every game is played to its end.
    Minimax,
    /// Each position is searched once.
    Memo,
    /// Replies that cannot matter are skipped.
    AlphaBeta,
    /// Alpha-beta, with a memo of bounds.
    Both,
    /// The library's solver.
    Engine,
}

/// The least and the most that a margin can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least.
    pub lower: i32,
    /// The most.
    pub upper: i32,
}

/// The margins that matter to a caller are those strictly between these two.
#[derive(Clone, Copy)]
pub struct Window {
    /// What the mover is sure of elsewhere.
    pub alpha: i32,
    /// What the opponent can hold the mover to elsewhere.
    pub beta: i32,
}

const UNKNOWN: Bounds = Bounds { lower: -INFINITY, upper: INFINITY };
const FULL_WINDOW: Window = Window { alpha: -INFINITY, beta: INFINITY };

/// One call of the search.
#[derive(Clone, Copy)]
pub struct Call {
    /// The position that it is given.
    pub board: Board,
    /// The position's key: a digit in base 3 for each cell that was empty at the start.
    pub key: usize,
    /// The window that it is given.
    pub window: Window,
    /// What it returns, which is one of the bounds.
    pub value: i32,
    /// What is known of the margin when it returns.
    pub bounds: Bounds,
    /// Whether the memo answered it.
    pub is_remembered: bool,
}

/// A search tree: each call under the moves that lead to it. The calls sort in the order in which they start.
pub type Calls = BTreeMap<Vec<Cell>, Call>;

/// The search tree of a classroom method on a tiny position.
pub fn calls(method: Method, board: &Board) -> Calls {
    let mut counter = NodeCounter::new(Duration::MAX);
    let cells = board.empty_cells();
    let mut search = Search::new(method, &cells, &mut counter);
    search.calls = Some(Calls::new());
    search.margin(board, 0, FULL_WINDOW).expect("the search has no time limit");
    search.calls.unwrap_or_default()
}

struct Search<'a> {
    has_memo: bool,
    has_alpha_beta: bool,
    /// The cells that were empty at the start.
    cells: &'a [Cell],
    counter: &'a mut NodeCounter,
    /// The moves that lead to the position being searched.
    line: Vec<Cell>,
    /// The first of the best first moves so far.
    best_move: Cell,
    /// What is known under each key. Without alpha-beta every result is exact, so the bounds meet.
    memo: Vec<Bounds>,
    /// The calls so far, if the tree is wanted.
    calls: Option<Calls>,
}

impl<'a> Search<'a> {
    fn new(method: Method, cells: &'a [Cell], counter: &'a mut NodeCounter) -> Search<'a> {
        Search {
            has_memo: matches!(method, Method::Memo | Method::Both),
            has_alpha_beta: matches!(method, Method::AlphaBeta | Method::Both),
            cells,
            counter,
            line: Vec::new(),
            best_move: cells[0],
            memo: vec![UNKNOWN; 3usize.pow(cells.len() as u32)],
            calls: None,
        }
    }

    /// The margin, if it lies inside the window. Otherwise the margin is at least as far outside as the result.
    fn margin(&mut self, board: &Board, key: usize, window: Window) -> Result<i32, Stopped> {
        self.counter.visit()?;
        let mut bounds = self.memo[key];
        let mut is_remembered = false;
        let value = if board.is_full() {
            let margin = board.score(board.to_move()) as i32 - board.score(board.to_move().other()) as i32;
            bounds = Bounds { lower: margin, upper: margin };
            margin
        } else if let Some(bound) = bounds.settling(window) {
            is_remembered = true;
            bound
        } else {
            let best = self.try_moves(board, key, window)?;
            if best > window.alpha {
                bounds.lower = best;
            }
            if best < window.beta {
                bounds.upper = best;
            }
            if self.has_memo {
                self.memo[key] = bounds;
            }
            best
        };
        if let Some(calls) = &mut self.calls {
            calls.insert(self.line.clone(), Call { board: *board, key, window, value, bounds, is_remembered });
        }
        Ok(value)
    }

    /// Tries the moves in reading order, so that the first of the best is kept.
    fn try_moves(&mut self, board: &Board, key: usize, Window { alpha, beta }: Window) -> Result<i32, Stopped> {
        let digit = 1 + board.to_move() as usize;
        let mut best = -INFINITY;
        for (place, &cell) in (0..).zip(self.cells) {
            let Ok(child) = board.play(cell) else { continue };
            let narrowed = Window { alpha: -beta, beta: -alpha.max(best) };
            let window = if self.has_alpha_beta { narrowed } else { FULL_WINDOW };
            self.line.push(cell);
            let value = -self.margin(&child, key + digit * 3usize.pow(place), window)?;
            self.line.pop();
            if value > best && self.line.is_empty() {
                self.best_move = cell;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}

impl Bounds {
    /// The bound that answers a call with this window, if either does.
    fn settling(self, Window { alpha, beta }: Window) -> Option<i32> {
        if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }
}

impl Lesson for Stake {
    const EXAMPLE: &str = "8\n.1001111\n1..00000\n00..0.00\n1001.0.1\n11010110\n00.01111\n.1111110\n01000101\n0\n";
    const SOURCE: &str = include_str!("../../problems/stake/lesson.cpp");

    type Method = Method;

    fn is_contest_size(boards: &Vec<Board>) -> bool {
        boards.iter().all(is_within_limits)
    }

    fn describe(method: Method) -> (Message, Message) {
        match method {
            Method::Minimax => (msg!("lesson-minimax"), msg!("lesson-minimax-why")),
            Method::Memo => (msg!("lesson-memo"), msg!("lesson-memo-why")),
            Method::AlphaBeta => (msg!("lesson-alpha-beta"), msg!("lesson-alpha-beta-why")),
            Method::Both => (msg!("lesson-both"), msg!("lesson-both-why")),
            Method::Engine => (msg!("lesson-engine"), msg!("lesson-stake-engine-why")),
        }
    }

    fn baseline(method: Method) -> Option<Method> {
        match method {
            Method::Minimax => None,
            Method::Memo | Method::AlphaBeta => Some(Method::Minimax),
            Method::Both => Some(Method::AlphaBeta),
            Method::Engine => Some(Method::Both),
        }
    }

    fn solve_by(method: Method, boards: &Vec<Board>, counter: &mut NodeCounter) -> Result<String, Stopped> {
        if method == Method::Engine {
            let mut jury = Stake::new(counter.limits());
            let answer = jury.answer(boards);
            counter.nodes = jury.nodes();
            return answer;
        }
        let answer = |board: &Board| {
            let cells = board.empty_cells();
            let mut search = Search::new(method, &cells, counter);
            let margin = search.margin(board, 0, FULL_WINDOW)?;
            Ok(format!("{}\n", Answer { cell: search.best_move, margin }))
        };
        boards.iter().map(answer).collect()
    }
}
