//! Scoring a full board as a contestant does, by flood fills in reading order, with that contestant's bugs.
//!
//! A set of cells is a bitboard of eight rows of eight bits, whatever the size of the board.

use gridsolve::stake::Cell;

use super::bug_variant::{Bugs, Edges, Part, Slip, Variant};
use super::position::SIDE;
use crate::bug_class::BugClass::{AllStones, CornersJoined, LastGroup};

const FIRST_ROW: u64 = (1 << SIDE) - 1;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

pub(super) fn bit(cell: Cell) -> u64 {
    1 << (cell.row * SIDE + cell.col)
}

/// The cells at these edges of a board of `side` rows.
fn edge_cells(edges: Edges, side: usize) -> u64 {
    let bottom = FIRST_ROW << (SIDE * (side - 1));
    let right = FIRST_COLUMN << (side - 1);
    match edges {
        Edges::Top => FIRST_ROW,
        Edges::Bottom => bottom,
        Edges::Left => FIRST_COLUMN,
        Edges::Right => right,
        Edges::TopAndLeft => FIRST_ROW | FIRST_COLUMN,
        Edges::BottomAndRight => bottom | right,
    }
}

/// The cells that one part of the program looks at.
pub(super) fn visible_cells(bugs: Bugs, part: Part, side: usize) -> u64 {
    let includes_part = |faulty| faulty == part || faulty == Part::Scoring && part != Part::Moves;
    let skipped = |bug: &Variant| match *bug {
        Variant::SkipsEdges(faulty, edges) if includes_part(faulty) => edge_cells(edges, side),
        Variant::Slip(Slip::SevenBySeven) => edge_cells(Edges::BottomAndRight, SIDE),
        _ => 0,
    };
    bugs.0.iter().fold(u64::MAX, |visible, bug| visible & !skipped(bug))
}

pub(super) struct Scoring<'a> {
    bugs: Bugs<'a>,
    side: usize,
    /// The cells at which a fill may start.
    starts: u64,
    /// The cells that a fill may enter.
    enterable: u64,
    /// Masks for a fill's steps up, down, left and right. That of a step which is never taken is empty.
    steps: [u64; 4],
    joins_corners: bool,
    /// Whether the end of a row is joined to the start of the next.
    wraps: bool,
}

impl Scoring<'_> {
    pub fn new(bugs: Bugs<'_>, side: usize) -> Scoring<'_> {
        use Edges::*;
        let step = |towards: [Edges; 2]| {
            let is_missed = towards.into_iter().any(|edges| bugs.has(Variant::NeverSteps(edges)));
            if is_missed { 0 } else { u64::MAX }
        };
        Scoring {
            bugs,
            side,
            starts: visible_cells(bugs, Part::FillStarts, side),
            enterable: visible_cells(bugs, Part::FillBounds, side),
            steps: [[Top, TopAndLeft], [Bottom, BottomAndRight], [Left, TopAndLeft], [Right, BottomAndRight]].map(step),
            joins_corners: bugs.has_class(CornersJoined),
            wraps: bugs.has(Slip::RowsWrap),
        }
    }

    pub fn margin(&self, movers: u64, opponents: u64) -> i8 {
        self.score(movers) - self.score(opponents)
    }

    fn score(&self, mut stones: u64) -> i8 {
        let mut sizes = std::iter::from_fn(|| {
            let starts = stones & self.starts;
            let first_start = starts & starts.wrapping_neg();
            let group = self.fill(first_start, stones);
            stones ^= group;
            (group != 0).then_some(group.count_ones() as i8)
        });
        let score = match self.bugs {
            bugs if bugs.has_class(LastGroup) => sizes.last(),
            bugs if bugs.has_class(AllStones) => Some(sizes.sum()),
            bugs if bugs.has(Slip::FirstGroup) => sizes.next(),
            bugs if bugs.has(Slip::SmallestGroup) => sizes.min(),
            bugs if bugs.has(Slip::ScoreInFourBits) => sizes.max().map(|size| size & 0b1111),
            _ => sizes.max(),
        };
        score.unwrap_or(0)
    }

    /// The stones that a flood fill reaches from `start`.
    fn fill(&self, start: u64, stones: u64) -> u64 {
        let mut group = start;
        loop {
            let grown = group | (self.neighbours(group) & stones & self.enterable);
            if grown == group {
                return group;
            }
            group = grown;
        }
    }

    fn neighbours(&self, group: u64) -> u64 {
        let [up, down, left, right] = self.steps;
        let mut sideways = ((group & !LAST_COLUMN) << 1) & right;
        sideways |= ((group & !FIRST_COLUMN) >> 1) & left;
        if self.wraps {
            let to_next_row = SIDE - (self.side - 1);
            sideways |= (group & edge_cells(Edges::Right, self.side)) << to_next_row;
            sideways |= (group & FIRST_COLUMN) >> to_next_row;
        }
        let sources = if self.joins_corners { group | sideways } else { group };
        sideways | ((sources << SIDE) & down) | ((sources >> SIDE) & up)
    }
}
