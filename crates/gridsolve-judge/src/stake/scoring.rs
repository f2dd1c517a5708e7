//! Scoring a full board as a contestant does, by flood fills in reading order, with that contestant's flaws.

use gridsolve::stake::Cell;

use super::SIDE;
use super::bug_variant::{BugVariant, Bugs, Edges, Mutant, Part};
use crate::BugClass::{AllStones, CornersJoined, LastGroup};

const FIRST_ROW: u64 = (1 << SIDE) - 1;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

pub(super) fn bit(cell: Cell) -> u64 {
    1 << (cell.row * SIDE + cell.col)
}

impl Edges {
    /// Whether each of the top, the bottom, the left and the right is meant.
    fn sides(self) -> [bool; 4] {
        use Edges::*;
        [[Top, TopAndLeft], [Bottom, BottomAndRight], [Left, TopAndLeft], [Right, BottomAndRight]]
            .map(|those| those.contains(&self))
    }

    fn cells(self, side: usize) -> u64 {
        let lines = [FIRST_ROW, FIRST_ROW << (SIDE * (side - 1)), FIRST_COLUMN, FIRST_COLUMN << (side - 1)];
        lines.into_iter().zip(self.sides()).filter(|&(_, is_meant)| is_meant).fold(0, |all, (line, _)| all | line)
    }
}

/// The cells that one part of the program looks at.
pub(super) fn seen(bugs: Bugs, part: Part, side: usize) -> u64 {
    let missed = |bug: &BugVariant| match *bug {
        BugVariant::Blind(blind, edges) if blind == part || blind == Part::Scoring && part != Part::Moves => {
            edges.cells(side)
        }
        BugVariant::Mutant(Mutant::SevenBySeven) => Edges::BottomAndRight.cells(SIDE),
        _ => 0,
    };
    bugs.0.iter().fold(u64::MAX, |seen, bug| seen & !missed(bug))
}

pub(super) struct Scoring<'a> {
    bugs: Bugs<'a>,
    side: usize,
    seeds: u64,
    entered: u64,
    /// A mask for each of the steps up, down, left and right.
    steps: [u64; 4],
    joins_corners: bool,
    wraps: bool,
}

impl Scoring<'_> {
    pub fn new(bugs: Bugs<'_>, side: usize) -> Scoring<'_> {
        let never =
            bugs.0.iter().find_map(|bug| if let BugVariant::NeverSteps(edges) = bug { Some(edges) } else { None });
        Scoring {
            bugs,
            side,
            seeds: seen(bugs, Part::Seeds, side),
            entered: seen(bugs, Part::Fill, side),
            steps: never
                .map_or([false; 4], |edges| edges.sides())
                .map(|is_missed| if is_missed { 0 } else { u64::MAX }),
            joins_corners: bugs.named(CornersJoined),
            wraps: bugs.mutant(Mutant::RowsWrap),
        }
    }

    pub fn margin(&self, mine: u64, theirs: u64) -> i8 {
        self.score(mine) - if self.bugs.mutant(Mutant::OwnScoreOnly) { 0 } else { self.score(theirs) }
    }

    fn score(&self, mut stones: u64) -> i8 {
        let sizes = std::iter::from_fn(|| {
            let starts = stones & self.seeds;
            let group = self.fill(starts & starts.wrapping_neg(), stones);
            stones ^= group;
            (group != 0).then_some(group.count_ones() as i8)
        });
        let score = match self.bugs {
            bugs if bugs.named(LastGroup) => sizes.last(),
            bugs if bugs.named(AllStones) => Some(sizes.sum()),
            bugs if bugs.mutant(Mutant::FirstGroup) => sizes.take(1).last(),
            bugs if bugs.mutant(Mutant::SmallestGroup) => sizes.min(),
            bugs if bugs.mutant(Mutant::GroupsCounted) => Some(sizes.count() as i8),
            bugs if bugs.mutant(Mutant::ScoreInFourBits) => sizes.max().map(|size| size % 16),
            _ => sizes.max(),
        };
        score.unwrap_or(0)
    }

    fn fill(&self, seed: u64, stones: u64) -> u64 {
        let ([up, down, left, right], last) = (self.steps, self.side - 1);
        let (mut group, mut grown) = (0, seed);
        while grown != group {
            group = grown;
            let mut wide = group | (group & !LAST_COLUMN) << 1 & right | (group & !FIRST_COLUMN) >> 1 & left;
            if self.wraps {
                wide |= (group & FIRST_COLUMN << last) << (SIDE - last) | (group & FIRST_COLUMN) >> (SIDE - last);
            }
            let spreads = if self.joins_corners { wide } else { group };
            grown |= stones & self.entered & (wide | spreads << SIDE & down | spreads >> SIDE & up);
        }
        group
    }
}
