//! The ways to write a Mayan solution wrongly. `physics` and `misread` act them out.

use crate::BugClass::{self, *};
use crate::bug_variant::{self, Company};

/// One exact way to write a solution wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BugVariant {
    /// A misreading that is written in only one way.
    Plain(&'static [BugClass; 1]),
    /// Fewer than n moves are accepted, by one search or by one for each length.
    FewerMoves {
        /// Whether the lengths are tried in turn.
        deepens: bool,
    },
    /// The right move of an empty cell stands for its neighbour's drop to the left.
    MovesEmptyCell {
        /// Whether two empty cells are swapped too.
        in_pairs: bool,
    },
    /// A drop to the left is printed with the direction 1.
    PrintsRight {
        /// Whether the empty cell's place is printed.
        from_gap: bool,
    },
    /// Gives up unless every colour's count divides by three.
    CountsDivide {
        /// Whether only the first board is tested.
        at_start: bool,
    },
    /// Remembers boards without the moves that were left.
    ForgetsDepth {
        /// Whether a board is marked before it is searched.
        on_entry: bool,
    },
    /// Reads each digit as a number.
    ReadsDigits,
    /// Falls and clears follow each other wrongly.
    Settles(Settling, Habits),
    /// Blocks are removed while the runs are still being looked for.
    ClearsInPlace {
        /// The order of the search.
        scan: Scan,
        /// Whether it looks at three cells at a time.
        only_three: bool,
    },
    /// A loop leaves out its first or its last value.
    StopsShort(Loop, End),
    /// A slip in one line that has no name.
    Mutant(Mutant),
}

/// How falls and clears follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settling {
    Rightly,
    NoFallAfterClear,
    NoFallAfterMove,
    /// A fall is one pass of swaps from the bottom up.
    OnePassUp,
    OnePassDown,
    /// At most so many clears.
    Rounds(u8),
    ClearBeforeFall,
    /// Clears after each cell of a fall.
    ClearsAsItFalls,
    ClearsBeforeAndAsItFalls,
}

/// Short cuts that are right until blocks are left floating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// An empty floor is taken for an empty board.
    pub checks_floor: bool,
    /// The moves of a column end at its first empty cell.
    pub stops_at_gap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan {
    RowsThenColumns,
    ColumnsThenRows,
    /// Cell by cell up each column, its row first.
    CellsRowFirst,
    CellsColumnFirst,
    /// Cell by cell along each row.
    CellsAlongRows,
}

/// The loops of a plain solution, over x or y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    MovesX,
    MovesY,
    RowRunsX,
    RowRunsY,
    ColumnRunsX,
    ColumnRunsY,
    FallsX,
    FallsY,
    EmptyX,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutant {
    TenAsEmpty,
    ColoursInThreeBits,
    FourMovesAtMost,
    OneMoveFewer,
    GivesUpAtThree,
    GivesUpAtFour,
    NoSwaps,
    NoRightDrops,
    LeftOnlyToEmptyColumn,
    OnlyMovesThatClear,
    TopDown,
    RightToLeft,
    SignFlipped,
    NoRowRuns,
    NoColumnRuns,
    DiagonalRuns,
    PairsClear,
    RunsNeedFour,
    RunsEndAtFour,
}

impl bug_variant::BugVariant for BugVariant {
    fn all() -> Vec<BugVariant> {
        use {self::Mutant::*, Loop::*, Scan::*, Settling::*};
        let plain = [
            &[NoEqualSwaps],
            &[LeftBeforeRight],
            &[NoLeftBesideEqual],
            &[EighthNumberUnread],
            &[LeftDropEarly],
            &[NoLeftMoves],
            &[RowsFirst],
            &[ColourTenAsOne],
            &[OnlyThreeCleared],
            &[ShapesCleared],
            &[MovesReversed],
            &[CoordinatesFromOne],
            &[CoordinatesSwapped],
            &[ExtraText],
            &[DebugOutput],
        ];
        let mut all: Vec<BugVariant> = plain.map(BugVariant::Plain).into();
        all.push(BugVariant::ReadsDigits);
        for choice in [false, true] {
            all.extend([
                BugVariant::FewerMoves { deepens: choice },
                BugVariant::MovesEmptyCell { in_pairs: choice },
                BugVariant::PrintsRight { from_gap: choice },
                BugVariant::CountsDivide { at_start: choice },
                BugVariant::ForgetsDepth { on_entry: choice },
            ]);
            let scans = [RowsThenColumns, ColumnsThenRows, CellsRowFirst, CellsColumnFirst, CellsAlongRows];
            all.extend(scans.map(|scan| BugVariant::ClearsInPlace { scan, only_three: choice }));
            for stops_at_gap in [false, true] {
                let habits = Habits { checks_floor: choice, stops_at_gap };
                let leave_gaps = [NoFallAfterClear, Settling::NoFallAfterMove, OnePassUp, OnePassDown];
                all.extend(leave_gaps.map(|settling| BugVariant::Settles(settling, habits)));
            }
        }
        let leave_no_gaps =
            [Rounds(1), Rounds(2), Rounds(3), ClearBeforeFall, ClearsAsItFalls, ClearsBeforeAndAsItFalls];
        all.extend(leave_no_gaps.map(|settling| BugVariant::Settles(settling, Habits::default())));
        for place in [MovesX, MovesY, RowRunsX, RowRunsY, ColumnRunsX, ColumnRunsY, FallsX, FallsY, EmptyX] {
            all.extend([End::First, End::Last].map(|end| BugVariant::StopsShort(place, end)));
        }
        let mutants = [
            TenAsEmpty,
            ColoursInThreeBits,
            FourMovesAtMost,
            OneMoveFewer,
            GivesUpAtThree,
            GivesUpAtFour,
            NoSwaps,
            NoRightDrops,
            LeftOnlyToEmptyColumn,
            OnlyMovesThatClear,
            TopDown,
            RightToLeft,
            SignFlipped,
            NoRowRuns,
            NoColumnRuns,
            DiagonalRuns,
            PairsClear,
            RunsNeedFour,
            RunsEndAtFour,
        ];
        all.extend(mutants.map(BugVariant::Mutant));
        all
    }

    fn names(self) -> &'static [BugClass] {
        match self {
            BugVariant::Plain(name) => name,
            BugVariant::FewerMoves { .. } => &[FewerMoves],
            BugVariant::MovesEmptyCell { .. } | BugVariant::PrintsRight { .. } => &[LeftDropAsRight],
            BugVariant::CountsDivide { .. } => &[CountsDivideByThree],
            BugVariant::ForgetsDepth { .. } => &[MemoWithoutDepth],
            BugVariant::ReadsDigits => &[ColourTenAsOne],
            BugVariant::Settles(Settling::NoFallAfterClear, _) => &[GravityOnce],
            BugVariant::Settles(Settling::NoFallAfterMove, _) => &[NoFallAfterMove],
            BugVariant::Settles(Settling::OnePassUp | Settling::OnePassDown, _) => &[OnePassGravity],
            BugVariant::Settles(Settling::Rounds(1), _) => &[NoCascade],
            BugVariant::Settles(Settling::Rightly | Settling::Rounds(_), _) | BugVariant::Mutant(_) => &[],
            BugVariant::Settles(..) => &[ClearsInMidFall],
            BugVariant::ClearsInPlace { only_three: true, .. } => &[OnlyThreeCleared, CrossingRunsLost],
            BugVariant::ClearsInPlace { .. } => &[CrossingRunsLost],
            BugVariant::StopsShort(..) => &[EdgeMissed],
        }
    }

    fn company(self) -> Company {
        match self.names() {
            [NoEqualSwaps | LeftBeforeRight | FewerMoves | NoLeftBesideEqual | EighthNumberUnread | LeftDropEarly] => {
                Company::Reading
            }
            [] => Company::Alone,
            _ => Company::Bug,
        }
    }
}

impl BugVariant {
    /// Whether a move may have another result than under the rules.
    pub(super) fn bends_physics(self) -> bool {
        use Mutant::*;
        match self {
            BugVariant::Plain([OnlyThreeCleared | ShapesCleared])
            | BugVariant::Settles(..)
            | BugVariant::ClearsInPlace { .. } => true,
            BugVariant::Mutant(NoRowRuns | NoColumnRuns | DiagonalRuns | PairsClear | RunsNeedFour | RunsEndAtFour) => {
                true
            }
            BugVariant::StopsShort(place, _) => !matches!(place, Loop::MovesX | Loop::MovesY),
            _ => false,
        }
    }

    /// Whether a board may count as cleared although its blocks never stood in straight runs of three.
    pub(super) fn defies_columns(self) -> bool {
        matches!(
            self,
            BugVariant::Plain([ShapesCleared])
                | BugVariant::Mutant(Mutant::PairsClear)
                | BugVariant::StopsShort(Loop::EmptyX, _)
                | BugVariant::Settles(_, Habits { checks_floor: true, .. })
        )
    }
}

/// The flaws of one program.
#[derive(Clone, Copy)]
pub(super) struct Bugs<'a>(pub &'a [BugVariant]);

impl Bugs<'_> {
    pub fn has(self, bug: BugVariant) -> bool {
        self.0.contains(&bug)
    }

    pub fn named(self, class: BugClass) -> bool {
        self.0.iter().any(|&bug| bug_variant::BugVariant::names(bug).contains(&class))
    }

    pub fn mutant(self, mutant: Mutant) -> bool {
        self.has(BugVariant::Mutant(mutant))
    }

    /// The values below `end` that a loop takes.
    pub fn span(self, place: Loop, end: usize) -> std::ops::Range<usize> {
        let lost = |end| usize::from(self.has(BugVariant::StopsShort(place, end)));
        lost(End::First)..end - lost(End::Last)
    }
}
