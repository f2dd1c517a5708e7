//! The ways to write a Stake solution wrongly. `scoring`, `misread` and `stale_bounds` act them out.

use super::stale_bounds::{self, Search};
use crate::BugClass::{self, *};
use crate::bug_variant::{self, Company};

/// One exact way to write a solution wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BugVariant {
    /// A misreading that is written in only one way.
    Plain(&'static [BugClass; 1]),
    /// An alpha-beta search stores bounds as values.
    StaleBounds(Search),
    /// The best value starts at 0 in these nodes.
    BestFromZero(Nodes),
    /// This part of the program leaves out the cells at some edges.
    Blind(Part, Edges),
    /// A flood fill never steps towards this edge.
    NeverSteps(Edges),
    /// A slip in one line that has no name.
    Mutant(Mutant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nodes {
    All,
    Root,
    BelowRoot,
    OfMover,
    OfPlayerZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The loop that starts flood fills.
    Seeds,
    /// The bounds test of a flood fill.
    Fill,
    /// Both of those.
    Scoring,
    /// The list of empty cells.
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Top,
    Bottom,
    Left,
    Right,
    TopAndLeft,
    BottomAndRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutant {
    FirstGroup,
    SmallestGroup,
    GroupsCounted,
    OwnScoreOnly,
    RowsWrap,
    ScoreInFourBits,
    SevenBySeven,
    NineEmptyCells,
    BestFromMinusTen,
    BothMaximise,
    MarginNegated,
    MarginWithoutSign,
    OnlyWhoWins,
    FirstCellAlways,
}

impl bug_variant::BugVariant for BugVariant {
    fn all() -> Vec<BugVariant> {
        use {self::Mutant::*, Edges::*};
        let plain = [
            &[ZeroAlwaysMoves],
            &[SidesSwapped],
            &[SideFromEmptyCells],
            &[MarginOfZero],
            &[LastBestMove],
            &[ColumnsFirst],
            &[CornersJoined],
            &[TableKept],
            &[KeyWithoutOwner],
            &[LastGroup],
            &[AllStones],
            &[CoordinatesFromOne],
            &[CoordinatesSwapped],
            &[ExtraText],
            &[DebugOutput],
        ];
        let mut all: Vec<BugVariant> = plain.map(BugVariant::Plain).into();
        all.extend(stale_bounds::searches().map(BugVariant::StaleBounds));
        let nodes = [Nodes::All, Nodes::Root, Nodes::BelowRoot, Nodes::OfMover, Nodes::OfPlayerZero];
        all.extend(nodes.map(BugVariant::BestFromZero));
        for part in [Part::Seeds, Part::Fill, Part::Scoring, Part::Moves] {
            all.extend(
                [Top, Bottom, Left, Right, TopAndLeft, BottomAndRight].map(|edges| BugVariant::Blind(part, edges)),
            );
        }
        all.extend([Top, Bottom, Left, Right, TopAndLeft].map(BugVariant::NeverSteps));
        let mutants = [
            FirstGroup,
            SmallestGroup,
            GroupsCounted,
            OwnScoreOnly,
            RowsWrap,
            ScoreInFourBits,
            SevenBySeven,
            NineEmptyCells,
            BestFromMinusTen,
            BothMaximise,
            MarginNegated,
            MarginWithoutSign,
            OnlyWhoWins,
            FirstCellAlways,
        ];
        all.extend(mutants.map(BugVariant::Mutant));
        all
    }

    fn names(self) -> &'static [BugClass] {
        match self {
            BugVariant::Plain(name) => name,
            BugVariant::StaleBounds(_) => &[BoundsAsExact],
            BugVariant::BestFromZero(_) => &[BestStartsAtZero],
            BugVariant::Blind(..) => &[EdgeMissed],
            BugVariant::NeverSteps(_) => &[DirectionMissed],
            BugVariant::Mutant(_) => &[],
        }
    }

    fn company(self) -> Company {
        match self.names() {
            [ZeroAlwaysMoves | SidesSwapped | SideFromEmptyCells | MarginOfZero] => Company::Reading,
            [LastBestMove | ColumnsFirst | CornersJoined] => Company::Reading,
            [] | [TableKept | BoundsAsExact | KeyWithoutOwner] => Company::Alone,
            _ => Company::Bug,
        }
    }
}

/// The flaws of one program.
#[derive(Clone, Copy)]
pub(super) struct Bugs<'a>(pub &'a [BugVariant]);

impl Bugs<'_> {
    pub fn named(self, class: BugClass) -> bool {
        self.0.iter().any(|&bug| bug_variant::BugVariant::names(bug).contains(&class))
    }

    pub fn mutant(self, mutant: Mutant) -> bool {
        self.0.contains(&BugVariant::Mutant(mutant))
    }
}
