//! Stake: four ways to find a position's margin. Each gives it for the player to move, so a child's is negated.

use gridsolve::stake::{Board, Cell};
use gridsolve_api::{Message, msg};
use strum::{IntoStaticStr, VariantArray};

use super::steps::{Lesson, NodeCounter};
use crate::contest::{Contest, Stopped};
use crate::stake::Stake;
use crate::stake::position::{Answer, is_within_limits};

/// More than any margin.
const INFINITY: i32 = 100;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Minimax,
    Memo,
    AlphaBeta,
    Both,
    Engine,
}

/// A board, and its key: a digit in base 3 for each cell that was empty at the start.
#[derive(Clone, Copy)]
struct Position {
    board: Board,
    key: usize,
}

impl Position {
    /// Each legal move among `cells`, and where it leads. A digit is 0 while its cell is empty, and then 1 or 2.
    fn children(self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Position)> {
        let digit = 1 + self.board.to_move() as usize;
        (0..).zip(cells).filter_map(move |(place, &cell)| {
            let board = self.board.play(cell).ok()?;
            let key = self.key + digit * 3usize.pow(place);
            Some((cell, Position { board, key }))
        })
    }

    fn final_margin(self) -> Option<i32> {
        let score = |player| self.board.score(player) as i32;
        let mover = self.board.to_move();
        self.board.is_full().then(|| score(mover) - score(mover.other()))
    }
}

struct Search<'a> {
    /// The cells that were empty at the start.
    cells: &'a [Cell],
    counter: &'a mut NodeCounter,
    /// The memo: for each key, the least and the most that its margin can be.
    known: Vec<(i32, i32)>,
}

impl Search<'_> {
    fn minimax(&mut self, position: Position) -> Result<i32, Stopped> {
        self.counter.visit()?;
        let mut best = position.final_margin().unwrap_or(-INFINITY);
        for (_, child) in position.children(self.cells) {
            best = best.max(-self.minimax(child)?);
        }
        Ok(best)
    }

    fn memo(&mut self, position: Position) -> Result<i32, Stopped> {
        self.counter.visit()?;
        let (least, most) = self.known[position.key];
        if least == most {
            return Ok(least);
        }
        let mut best = position.final_margin().unwrap_or(-INFINITY);
        for (_, child) in position.children(self.cells) {
            best = best.max(-self.memo(child)?);
        }
        self.known[position.key] = (best, best);
        Ok(best)
    }

    /// The result is exact if it lies between `alpha` and `beta`. Otherwise the margin is at least as far outside them.
    fn alpha_beta(&mut self, position: Position, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        self.counter.visit()?;
        let mut best = position.final_margin().unwrap_or(-INFINITY);
        for (_, child) in position.children(self.cells) {
            best = best.max(-self.alpha_beta(child, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Alpha-beta with a memo, which takes a result outside the window only for the bound that it is.
    fn both(&mut self, position: Position, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        self.counter.visit()?;
        if let Some(margin) = position.final_margin() {
            return Ok(margin);
        }
        let (mut least, mut most) = self.known[position.key];
        if least >= beta || least == most {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let mut best = -INFINITY;
        for (_, child) in position.children(self.cells) {
            best = best.max(-self.both(child, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            least = best;
        }
        if best < beta {
            most = best;
        }
        self.known[position.key] = (least, most);
        Ok(best)
    }
}

/// Gives the opponent's margin after a first move. It has to be exact only below `beta`, the last argument.
type Reply = fn(&mut Search, Position, i32) -> Result<i32, Stopped>;

/// Tries the first moves in reading order, so that the first of the best is kept.
fn answer(board: Board, counter: &mut NodeCounter, reply: Reply) -> Result<Answer, Stopped> {
    let cells = &board.empty_cells();
    let keys = 3usize.pow(cells.len() as u32);
    let mut search = Search { cells, counter, known: vec![(-INFINITY, INFINITY); keys] };
    let root = Position { board, key: 0 };
    let mut best = Answer { cell: cells[0], margin: -INFINITY };
    for (cell, child) in root.children(cells) {
        let margin = -reply(&mut search, child, -best.margin)?;
        if margin > best.margin {
            best = Answer { cell, margin };
        }
    }
    Ok(best)
}

impl Lesson for Stake {
    const EXAMPLE: &str = "8\n.1001111\n1..00000\n00..0.00\n1001.0.1\n11010110\n00.01111\n.1111110\n01000101\n0\n";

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
        let reply: Reply = match method {
            Method::Minimax => |search, child, _| search.minimax(child),
            Method::Memo => |search, child, _| search.memo(child),
            Method::AlphaBeta => |search, child, beta| search.alpha_beta(child, -INFINITY, beta),
            Method::Both => |search, child, beta| search.both(child, -INFINITY, beta),
            Method::Engine => {
                let mut jury = Stake::new(counter.limits());
                let answer = jury.answer(boards);
                counter.nodes = jury.nodes();
                return answer;
            }
        };
        boards.iter().map(|&board| Ok(format!("{}\n", answer(board, counter, reply)?))).collect()
    }
}
