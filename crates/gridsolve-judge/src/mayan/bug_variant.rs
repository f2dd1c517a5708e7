//! The ways to write a Mayan solution wrongly. `imitate`, `search` and `physics` act them out.

use std::ops::Range;

use strum::{EnumDiscriminants, VariantArray};

use crate::bug_class::{Area, BugClass, Games};
use crate::bug_variant::{self, BugVariant, with_plain_variants};

/// The bugs of one program.
pub(super) type Bugs<'a> = bug_variant::Bugs<'a, Variant>;

/// One exact way to write a solution wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(pub(self)), derive(VariantArray))]
pub enum Variant {
    /// The only way to write a class that has no other variant.
    Plain(BugClass),
    /// Fewer than n moves are accepted, by one search, or by iterative deepening.
    FewerMoves { deepens: bool },
    /// The right move of an empty cell stands for its neighbour's drop to the left, or even swaps two empty cells.
    MovesEmptyCell { in_pairs: bool },
    /// A drop to the left is printed with the direction 1, at the block's place or at the empty cell's.
    PrintsRight { from_gap: bool },
    /// The search gives up unless every colour's count divides by three, on the first board or on all.
    CountsDivide { at_start: bool },
    /// The memo holds boards without the moves that were left, from before their search or from after it.
    ForgetsDepth { on_entry: bool },
    /// Colour 10 is read as 1, or as the two numbers 1 and 0.
    ReadsTen { as_digits: bool },
    /// Falls and clears follow each other wrongly.
    Settles(Settling, Shortcuts),
    /// Only the first three blocks of a run are cleared.
    ClearsOnlyThree,
    /// Blocks are removed while the runs are still being looked for, perhaps three cells at a time.
    ClearsInPlace { scan: Scan, only_three: bool },
    /// A loop leaves out its first or its last value.
    StopsShort(Loop, End),
    /// One line has a slip that belongs to no class, and that a test set could miss.
    Slip(Slip),
}

/// A wrong way for falls and clears to follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Settling {
    NoFallAfterClear,
    NoFallAfterMove,
    /// A fall is one pass of swaps from the bottom up.
    OnePassUp,
    OnePassDown,
    OneClearAtMost,
    TwoClearsAtMost,
    ThreeClearsAtMost,
    ClearBeforeFall,
    /// Runs are cleared after each cell of a fall.
    ClearsAsItFalls,
    ClearsBeforeAndAsItFalls,
}

impl Settling {
    /// Its classes, and whether it can leave blocks floating.
    fn row(self) -> (&'static [BugClass], bool) {
        use Settling::*;
        match self {
            NoFallAfterClear => (&[BugClass::GravityOnce], true),
            NoFallAfterMove => (&[BugClass::NoFallAfterMove], true),
            OnePassUp | OnePassDown => (&[BugClass::OnePassGravity], true),
            OneClearAtMost => (&[BugClass::NoCascade], false),
            TwoClearsAtMost | ThreeClearsAtMost => (&[], false),
            ClearBeforeFall | ClearsAsItFalls | ClearsBeforeAndAsItFalls => (&[BugClass::ClearsInMidFall], false),
        }
    }

    /// Its variants. Shortcuts make a difference only where blocks float.
    fn variants(self) -> Vec<Variant> {
        let (_, leaves_floating) = self.row();
        if !leaves_floating {
            return vec![Variant::Settles(self, Shortcuts::default())];
        }
        let variant = |checks_floor, stops_at_gap| Variant::Settles(self, Shortcuts { checks_floor, stops_at_gap });
        pairs(BOTH, BOTH, variant)
    }
}

/// Shortcuts that are right until blocks are left floating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shortcuts {
    /// An empty floor is taken for an empty board.
    pub checks_floor: bool,
    /// The moves of a column end at its first empty cell.
    pub stops_at_gap: bool,
}

/// The order in which a program looks for runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Scan {
    RowsThenColumns,
    ColumnsThenRows,
    /// It goes cell by cell up each column, and looks along the cell's row first.
    CellsRowFirst,
    CellsColumnFirst,
    /// It goes cell by cell along each row.
    CellsAlongRows,
}

/// The loops of a plain solution, over x or y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Loop {
    MovesX,
    MovesY,
    RowRunsX,
    RowRunsY,
    ColumnRunsX,
    ColumnRunsY,
    FallsX,
    FallsY,
    /// The loop that tests whether the board is empty.
    EmptyX,
}

impl Loop {
    /// The values that this loop takes in a program with `bugs`, where it should take `0..end`.
    pub(super) fn range(self, bugs: Bugs, end: usize) -> Range<usize> {
        let lost = |end| usize::from(bugs.has(Variant::StopsShort(self, end)));
        lost(End::First)..end - lost(End::Last)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Slip {
    TenAsEmpty,
    ColoursInThreeBits,
    FourMovesAtMost,
    GivesUpAtThree,
    GivesUpAtFour,
    NoRightDrops,
    LeftOnlyToEmptyColumn,
    OnlyMovesThatClear,
    TopDown,
    RightToLeft,
    DiagonalRuns,
    RunsEndAtFour,
}

impl From<Slip> for Variant {
    fn from(slip: Slip) -> Variant {
        Variant::Slip(slip)
    }
}

/// How far a program's simulation is from the rules, which decides how an imitation may prune. The nearest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Simulation {
    Right,
    /// A move may have another result than under the rules, but the column bound still holds.
    WithinColumnBound,
    /// A board may count as cleared although the column bound rules it out.
    Arbitrary,
}

const BOTH: &[bool] = &[false, true];

/// A variant for each choice of two parameters.
fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B], variant: impl Fn(A, B) -> Variant) -> Vec<Variant> {
    let choices = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)));
    choices.map(|(first, second)| variant(first, second)).collect()
}

impl Kind {
    /// The variants of this kind, with every choice of parameters.
    fn variants(self) -> Vec<Variant> {
        let both = |variant: fn(bool) -> Variant| vec![variant(false), variant(true)];
        match self {
            // These follow from the table of classes.
            Kind::Plain => Vec::new(),
            Kind::FewerMoves => both(|deepens| Variant::FewerMoves { deepens }),
            Kind::MovesEmptyCell => both(|in_pairs| Variant::MovesEmptyCell { in_pairs }),
            Kind::PrintsRight => both(|from_gap| Variant::PrintsRight { from_gap }),
            Kind::CountsDivide => both(|at_start| Variant::CountsDivide { at_start }),
            Kind::ForgetsDepth => both(|on_entry| Variant::ForgetsDepth { on_entry }),
            Kind::ReadsTen => both(|as_digits| Variant::ReadsTen { as_digits }),
            Kind::Settles => Settling::VARIANTS.iter().flat_map(|settling| settling.variants()).collect(),
            Kind::ClearsOnlyThree => vec![Variant::ClearsOnlyThree],
            Kind::ClearsInPlace => {
                pairs(BOTH, Scan::VARIANTS, |only_three, scan| Variant::ClearsInPlace { scan, only_three })
            }
            Kind::StopsShort => pairs(Loop::VARIANTS, End::VARIANTS, Variant::StopsShort),
            Kind::Slip => Slip::VARIANTS.iter().copied().map(Variant::Slip).collect(),
        }
    }
}

impl BugVariant for Variant {
    fn all() -> Vec<Variant> {
        let variants = Kind::VARIANTS.iter().flat_map(|kind| kind.variants()).collect();
        with_plain_variants(Games::Mayan, variants, Variant::Plain)
    }

    fn classes(&self) -> &[BugClass] {
        use BugClass::*;
        match self {
            Variant::Plain(class) => std::slice::from_ref(class),
            Variant::FewerMoves { .. } => &[FewerMoves],
            Variant::MovesEmptyCell { .. } | Variant::PrintsRight { .. } => &[LeftDropAsRight],
            Variant::CountsDivide { .. } => &[CountsDivideByThree],
            Variant::ForgetsDepth { .. } => &[MemoWithoutDepth],
            Variant::ReadsTen { .. } => &[ColourTenAsOne],
            Variant::Settles(settling, _) => settling.row().0,
            Variant::ClearsOnlyThree => &[OnlyThreeCleared],
            Variant::ClearsInPlace { only_three: true, .. } => &[OnlyThreeCleared, CrossingRunsLost],
            Variant::ClearsInPlace { only_three: false, .. } => &[CrossingRunsLost],
            Variant::StopsShort(..) => &[EdgeMissed],
            Variant::Slip(_) => &[],
        }
    }
}

impl Variant {
    pub(super) fn simulation(self) -> Simulation {
        use self::Slip::*;
        use Loop::*;
        use Simulation::*;
        match self {
            Variant::Plain(class) => match class.row().area {
                Area::Simulation => Arbitrary,
                Area::Input | Area::Search | Area::Order | Area::Output => Right,
            },
            Variant::FewerMoves { .. } | Variant::MovesEmptyCell { .. } | Variant::PrintsRight { .. } => Right,
            Variant::CountsDivide { .. } | Variant::ForgetsDepth { .. } | Variant::ReadsTen { .. } => Right,
            Variant::Settles(_, Shortcuts { checks_floor: true, .. }) => Arbitrary,
            Variant::Settles(..) | Variant::ClearsOnlyThree | Variant::ClearsInPlace { .. } => WithinColumnBound,
            Variant::StopsShort(place, _) => match place {
                MovesX | MovesY => Right,
                RowRunsX | RowRunsY | ColumnRunsX | ColumnRunsY | FallsX | FallsY => WithinColumnBound,
                EmptyX => Arbitrary,
            },
            Variant::Slip(slip) => match slip {
                TenAsEmpty | ColoursInThreeBits | FourMovesAtMost | GivesUpAtThree | GivesUpAtFour => Right,
                NoRightDrops | LeftOnlyToEmptyColumn | OnlyMovesThatClear => Right,
                TopDown | RightToLeft => Right,
                DiagonalRuns | RunsEndAtFour => WithinColumnBound,
            },
        }
    }
}
