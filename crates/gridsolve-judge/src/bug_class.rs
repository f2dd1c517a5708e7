//! The known faults: the classes of bug that the judge can imitate and name.
//!
//! The list holds the common misreadings of the statements. A slip of one line is for `suspects` to find. To add a class:
//!
//! 1. Give it a row in the table below, its description in both `bug.ftl` files, and a line in `docs/contest.md`.
//! 2. Act it out in the game's imitation, under `bugs.has_class(..)`. If it can be written in several ways, add those
//!    to the game's `Variant`, whose exhaustive matches ask for the rest.
//! 3. Run the ignored test `find_missing_killer_tests`, and append what it prints to the game's `killer_tests.txt`.
//!
//! `stress`, `tests`, `package` and `grade` then know it. Tests fail until it is described, acted out and killed.

use gridsolve_api::{Message, msg};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The games in whose programs a class occurs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Games {
    Mayan,
    Stake,
    Both,
}

/// The part of a program that a class spoils.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Area {
    Input,
    /// Which moves are tried, whose turn it is, and what is pruned or remembered.
    Search,
    /// The order in which moves are tried, and so which of several answers is found.
    Order,
    /// Falling, clearing or scoring.
    Simulation,
    Output,
}

/// With what a class is combined, when a program's answers are to be explained.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Combinability {
    /// It is a common misreading of the statement, of which a program often has several.
    Freely,
    /// It is an ordinary bug, which is tried with any misreadings. Two would fit too many programs that have neither.
    Once,
    /// It garbles answers too freely to be told apart in a combination.
    Never,
}

/// What the official tests make of a program with this class. A lenient set does the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OfficialTests {
    Pass,
    Fail,
}

/// All that the judge knows of a class, apart from how to act it out.
pub(crate) struct Row {
    pub games: Games,
    pub area: Area,
    pub combinability: Combinability,
    pub official_tests: OfficialTests,
    description: fn() -> Message,
}

macro_rules! bug_classes {
    ($($class:ident: $games:ident, $area:ident, $combinability:ident, $official:ident, $description:expr;)*) => {
        /// A known fault. [`BugClass::description`] says what each is, and lists of them are in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        #[expect(missing_docs, reason = "each has a description")]
        pub enum BugClass {
            $($class),*
        }

        impl BugClass {
            pub(crate) fn row(self) -> Row {
                match self {
                    $(BugClass::$class => Row {
                        games: Games::$games,
                        area: Area::$area,
                        combinability: Combinability::$combinability,
                        official_tests: OfficialTests::$official,
                        description: || $description,
                    }),*
                }
            }
        }
    };
}

// `LeftBeforeRight` counts as passing because every test that catches it also catches `LeftDropEarly`.
bug_classes! {
    // Class             Games  Area        Combined Official tests, and description
    NoEqualSwaps:        Mayan, Search,     Freely,  Pass, msg!("bug-no-equal-swaps");
    LeftBeforeRight:     Mayan, Order,      Freely,  Pass, msg!("bug-left-before-right");
    FewerMoves:          Mayan, Search,     Freely,  Pass, msg!("bug-fewer-moves");
    NoLeftBesideEqual:   Mayan, Search,     Freely,  Pass, msg!("bug-no-left-beside-equal");
    EighthNumberUnread:  Mayan, Input,      Freely,  Fail, msg!("bug-eighth-number-unread");
    LeftDropEarly:       Mayan, Order,      Freely,  Pass, msg!("bug-left-drop-early");
    NoLeftMoves:         Mayan, Search,     Once,    Fail, msg!("bug-no-left-moves");
    RowsFirst:           Mayan, Order,      Once,    Fail, msg!("bug-rows-first");
    CountsDivideByThree: Mayan, Search,     Once,    Fail, msg!("bug-counts-divide-by-three");
    MemoWithoutDepth:    Mayan, Search,     Once,    Fail, msg!("bug-memo-without-depth");
    ColourTenAsOne:      Mayan, Input,      Once,    Fail, msg!("bug-colour-ten-as-one");
    GravityOnce:         Mayan, Simulation, Once,    Fail, msg!("bug-gravity-once");
    OnePassGravity:      Mayan, Simulation, Once,    Fail, msg!("bug-one-pass-gravity");
    NoFallAfterMove:     Mayan, Simulation, Once,    Fail, msg!("bug-no-fall-after-move");
    NoCascade:           Mayan, Simulation, Once,    Fail, msg!("bug-no-cascade");
    ClearsInMidFall:     Mayan, Simulation, Once,    Fail, msg!("bug-clears-in-mid-fall");
    OnlyThreeCleared:    Mayan, Simulation, Once,    Fail, msg!("bug-only-three-cleared");
    CrossingRunsLost:    Mayan, Simulation, Once,    Fail, msg!("bug-crossing-runs-lost");
    ShapesCleared:       Mayan, Simulation, Once,    Fail, msg!("bug-shapes-cleared");
    ZeroAlwaysMoves:     Stake, Search,     Freely,  Fail, msg!("bug-zero-always-moves");
    SidesSwapped:        Stake, Search,     Freely,  Fail, msg!("bug-sides-swapped");
    SideFromEmptyCells:  Stake, Search,     Freely,  Fail, msg!("bug-side-from-empty-cells");
    MarginOfZero:        Stake, Output,     Freely,  Fail, msg!("bug-margin-of-zero");
    LastBestMove:        Stake, Order,      Freely,  Fail, msg!("bug-last-best-move");
    ColumnsFirst:        Stake, Order,      Freely,  Fail, msg!("bug-columns-first");
    CornersJoined:       Stake, Simulation, Freely,  Fail, msg!("bug-corners-joined");
    TableKept:           Stake, Search,     Never,   Fail, msg!("bug-table-kept");
    BoundsAsExact:       Stake, Search,     Never,   Pass, msg!("bug-bounds-as-exact");
    BestStartsAtZero:    Stake, Search,     Once,    Fail, msg!("bug-best-starts-at-zero");
    KeyWithoutOwner:     Stake, Search,     Never,   Fail, msg!("bug-key-without-owner");
    LastGroup:           Stake, Simulation, Once,    Fail, msg!("bug-last-group");
    AllStones:           Stake, Simulation, Once,    Fail, msg!("bug-all-stones");
    DirectionMissed:     Stake, Simulation, Once,    Fail, msg!("bug-direction-missed");
    EdgeMissed:          Both,  Simulation, Once,    Fail, msg!("bug-edge-missed");
    LeftDropAsRight:     Mayan, Output,     Once,    Fail, msg!("bug-left-drop-as-right");
    MovesReversed:       Mayan, Output,     Once,    Fail, msg!("bug-moves-reversed");
    CoordinatesFromOne:  Both,  Output,     Once,    Fail, msg!("bug-coordinates-from-one");
    CoordinatesSwapped:  Both,  Output,     Once,    Fail, msg!("bug-coordinates-swapped");
    ExtraText:           Both,  Output,     Once,    Fail, msg!("bug-extra-text");
    DebugOutput:         Both,  Output,     Once,    Fail, msg!("bug-debug-output");
}

impl BugClass {
    /// Its name in JSON and in the names of files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a program with this fault does.
    pub fn description(self) -> Message {
        (self.row().description)()
    }

    /// The classes that occur in programs for `game`.
    pub(crate) fn of(game: Games) -> impl Iterator<Item = BugClass> {
        BugClass::VARIANTS.iter().copied().filter(move |class| [game, Games::Both].contains(&class.row().games))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_class() {
        let manual = std::fs::read_to_string("../../docs/contest.md").unwrap();
        for class in BugClass::VARIANTS {
            assert!(manual.contains(&format!("`{}`", class.name())), "{class:?}");
        }
    }
}
