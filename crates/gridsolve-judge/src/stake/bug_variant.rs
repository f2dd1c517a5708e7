//! The ways to write a Stake solution wrongly. `imitate`, `scoring` and `stale_bounds` act them out.

use strum::{EnumDiscriminants, VariantArray};

use crate::bug_class::{BugClass, Games};
use crate::bug_variant::{self, BugVariant, with_plain_variants};

/// The bugs of one program.
pub(super) type Bugs<'a> = bug_variant::Bugs<'a, Variant>;

/// One exact way to write a solution wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(pub(self)), derive(VariantArray))]
pub enum Variant {
    /// The only way to write a class that has no other variant.
    Plain(BugClass),
    /// An alpha-beta search stores bounds as values.
    StaleBounds(AlphaBeta),
    /// The best value starts at 0 in these nodes.
    BestFromZero(Nodes),
    /// This part of the program leaves out the cells at some edges.
    SkipsEdges(Part, Edges),
    /// A flood fill never steps towards these edges.
    NeverSteps(Edges),
    /// One line has a slip that belongs to no class, and that a test set could miss.
    Slip(Slip),
}

/// One way to write an alpha-beta search that stores bounds as values. Which positions such a search gets wrong depends
/// on its details, so the usual ways are all imitated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlphaBeta {
    pub window: Window,
    /// Whether a node that was cut off is stored too. If not, the upper bounds still are.
    pub stores_cutoffs: bool,
    /// Whether the first moves share a window, or each gets a full one.
    pub narrows_at_root: bool,
}

impl AlphaBeta {
    pub(super) fn all() -> Vec<AlphaBeta> {
        let mut all = Vec::new();
        for &window in Window::VARIANTS {
            for stores_cutoffs in [true, false] {
                all.extend([true, false].map(|narrows_at_root| AlphaBeta { window, stores_cutoffs, narrows_at_root }));
            }
        }
        // With one bound, only a cutoff is inexact, so a search that does not store those is right.
        all.retain(|search| search.stores_cutoffs || search.window != Window::OneBound);
        all
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Window {
    /// A result may lie outside the window.
    FailSoft,
    /// A result is clamped to the window.
    FailHard,
    /// Only the parent's best value so far is passed down.
    OneBound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Nodes {
    All,
    Root,
    BelowRoot,
    OfMover,
    OfPlayerZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Part {
    /// The loop that starts flood fills.
    FillStarts,
    /// The bounds test of a flood fill.
    FillBounds,
    /// Both of those.
    Scoring,
    /// The list of empty cells.
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Edges {
    Top,
    Bottom,
    Left,
    Right,
    TopAndLeft,
    BottomAndRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Slip {
    FirstGroup,
    SmallestGroup,
    RowsWrap,
    ScoreInFourBits,
    SevenBySeven,
    NineEmptyCells,
    BestFromMinusTen,
}

impl From<Slip> for Variant {
    fn from(slip: Slip) -> Variant {
        Variant::Slip(slip)
    }
}

impl Kind {
    /// The variants of this kind, with every choice of parameters.
    fn variants(self) -> Vec<Variant> {
        let edges = || Edges::VARIANTS.iter().copied();
        match self {
            // These follow from the table of classes.
            Kind::Plain => Vec::new(),
            Kind::StaleBounds => AlphaBeta::all().into_iter().map(Variant::StaleBounds).collect(),
            Kind::BestFromZero => Nodes::VARIANTS.iter().copied().map(Variant::BestFromZero).collect(),
            Kind::SkipsEdges => {
                let of_part = |&part| edges().map(move |edges| Variant::SkipsEdges(part, edges));
                Part::VARIANTS.iter().flat_map(of_part).collect()
            }
            // A fill that steps neither down nor right finds only single stones, which nobody would hand in.
            Kind::NeverSteps => edges().filter(|&it| it != Edges::BottomAndRight).map(Variant::NeverSteps).collect(),
            Kind::Slip => Slip::VARIANTS.iter().copied().map(Variant::Slip).collect(),
        }
    }
}

impl BugVariant for Variant {
    fn all() -> Vec<Variant> {
        let variants = Kind::VARIANTS.iter().flat_map(|kind| kind.variants()).collect();
        with_plain_variants(Games::Stake, variants, Variant::Plain)
    }

    fn classes(&self) -> &[BugClass] {
        match self {
            Variant::Plain(class) => std::slice::from_ref(class),
            Variant::StaleBounds(_) => &[BugClass::BoundsAsExact],
            Variant::BestFromZero(_) => &[BugClass::BestStartsAtZero],
            Variant::SkipsEdges(..) => &[BugClass::EdgeMissed],
            Variant::NeverSteps(_) => &[BugClass::DirectionMissed],
            Variant::Slip(_) => &[],
        }
    }
}
