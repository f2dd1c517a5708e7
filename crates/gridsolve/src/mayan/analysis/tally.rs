//! Counts a board's shortest solutions, with and without their order, and rates a casual player's chance of one.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::shortest::on_shortest_lines;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::board::Board;
use crate::mayan::engine::Engine;
use crate::mayan::limits::MAX_ROWS;
use crate::mayan::rules::{Direction, Move};

/// The memo is emptied when it holds this many unordered solutions, which is a few megabytes. That only costs time.
const MEMO_SIZE: usize = 56_000;
/// A board in the memo takes the room of this many of them.
const BOARD_SIZE: usize = 2;
/// The most solutions that are told apart up to order.
const MAX_DISTINCT: usize = 10_000;

/// How much a casual player is drawn to a move that clears blocks, one that looks like progress, and any other.
const CLEARING_APPEAL: u32 = 8;
const PROMISING_APPEAL: u32 = 3;
const PLAIN_APPEAL: u32 = 1;

/// A solution without its order: the numbers of its moves, sorted.
type Unordered = Box<[u16]>;

pub(crate) struct Tally {
    pub(super) solutions: u128,
    /// The distinct solutions, sorted; `None` if there are too many.
    unordered: Option<Vec<Unordered>>,
    /// The chance that a player who picks each move by its `appeal` plays one of the solutions.
    chance: f64,
}

impl Tally {
    /// Tallies the solutions of `length` moves. The board must have no shorter one. `None` after a stop, or if there
    /// are too many to count.
    pub(crate) fn of(engine: &mut Engine, board: &Board, length: u32) -> Option<Rc<Tally>> {
        Counter { engine, memo: FxHashMap::default(), memo_size: 0 }.tally(board, length)
    }

    pub(crate) fn distinct(&self) -> Option<u64> {
        self.unordered.as_ref().map(|sets| sets.len() as u64)
    }

    /// Ten points for each doubling of the tries that the player needs.
    pub(crate) fn difficulty(&self) -> u32 {
        (-10.0 * self.chance.log2()).round() as u32
    }
}

/// How much a move draws a casual player. A clear that leaves a colour with one or two blocks is only promising.
fn appeal(before: &Board, after: &Board) -> u32 {
    let touching =
        |planes: Planes<u128>| (planes.matching(1) & !u128::CEILING).count() + planes.matching(u128::ROWS).count();
    if after == before {
        0
    } else if after.blocks() < before.blocks() {
        if after.coloured().is_live() { CLEARING_APPEAL } else { PROMISING_APPEAL }
    } else if touching(after.coloured()) > touching(before.coloured()) {
        PROMISING_APPEAL
    } else {
        PLAIN_APPEAL
    }
}

fn with_move(set: &Unordered, Move { x, y, direction }: Move) -> Unordered {
    // A move is the two cells that it exchanges, whichever way its block goes.
    let left = x - usize::from(direction == Direction::Left);
    let number = (2 * (left * MAX_ROWS + y) + usize::from(direction == Direction::Up)) as u16;
    let (lower, higher) = set.split_at(set.partition_point(|&other| other < number));
    [lower, &[number], higher].concat().into()
}

struct Counter<'a, 'b> {
    engine: &'a mut Engine<'b>,
    /// A board on a shortest line always comes with the same depth, so the depth is no part of the key.
    memo: FxHashMap<Board, Rc<Tally>>,
    memo_size: usize,
}

impl Counter<'_, '_> {
    fn tally(&mut self, board: &Board, depth: u32) -> Option<Rc<Tally>> {
        if depth == 0 {
            return Some(Rc::new(Tally { solutions: 1, unordered: Some(vec![Unordered::default()]), chance: 1.0 }));
        }
        if let Some(known) = self.memo.get(board) {
            return Some(known.clone());
        }
        let children = self.engine.children(board);
        let all_appeal: u32 = children.iter().map(|(_, child)| appeal(board, child)).sum();
        let mut total = Tally { solutions: 0, unordered: Some(Vec::new()), chance: 0.0 };
        for (played, child) in on_shortest_lines(self.engine, board, children, depth).ok()? {
            let rest = self.tally(&child, depth - 1)?;
            total.solutions = total.solutions.checked_add(rest.solutions)?;
            total.chance += rest.chance * f64::from(appeal(board, &child)) / f64::from(all_appeal);
            total.unordered = total.unordered.zip(rest.unordered.as_ref()).and_then(|(mut sets, more)| {
                sets.extend(more.iter().map(|set| with_move(set, played)));
                sets.sort();
                sets.dedup();
                (sets.len() <= MAX_DISTINCT).then_some(sets)
            });
        }
        Some(self.remember(board, total))
    }

    fn remember(&mut self, board: &Board, tally: Tally) -> Rc<Tally> {
        if self.memo_size >= MEMO_SIZE {
            self.memo.clear();
            self.memo_size = 0;
        }
        self.memo_size += BOARD_SIZE + tally.unordered.as_ref().map_or(0, Vec::len);
        self.memo.entry(*board).or_insert(Rc::new(tally)).clone()
    }
}
