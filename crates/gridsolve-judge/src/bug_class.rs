//! The mistakes that have a name.

use gridsolve_api::{Message, msg};

/// A mistake that the workbench can imitate and name. [`BugClass::description`] says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each has a description")]
pub enum BugClass {
    // Mayan's rules and search.
    NoEqualSwaps,
    LeftBeforeRight,
    FewerMoves,
    NoLeftBesideEqual,
    EighthNumberUnread,
    LeftDropEarly,
    NoLeftMoves,
    RowsFirst,
    CountsDivideByThree,
    MemoWithoutDepth,
    ColourTenAsOne,
    // Mayan's simulation.
    GravityOnce,
    OnePassGravity,
    NoFallAfterMove,
    NoCascade,
    ClearsInMidFall,
    OnlyThreeCleared,
    CrossingRunsLost,
    ShapesCleared,
    // Stake's rules and search.
    ZeroAlwaysMoves,
    SidesSwapped,
    SideFromEmptyCells,
    MarginOfZero,
    LastBestMove,
    ColumnsFirst,
    CornersJoined,
    TableKept,
    BoundsAsExact,
    BestStartsAtZero,
    KeyWithoutOwner,
    // Stake's scoring.
    LastGroup,
    AllStones,
    DirectionMissed,
    // Either game's loops.
    EdgeMissed,
    // Output.
    LeftDropAsRight,
    MovesReversed,
    CoordinatesFromOne,
    CoordinatesSwapped,
    ExtraText,
    DebugOutput,
}

impl BugClass {
    /// Its name in JSON and in the names of files.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What a program with this mistake does.
    pub fn description(self) -> Message {
        self.words().1
    }

    /// Whether it is about the order in which moves are tried.
    pub(crate) fn is_about_order(self) -> bool {
        use BugClass::*;
        matches!(self, LeftBeforeRight | LeftDropEarly | RowsFirst | LastBestMove | ColumnsFirst)
    }

    fn words(self) -> (&'static str, Message) {
        use BugClass::*;
        match self {
            NoEqualSwaps => ("no-equal-swaps", msg!("bug-no-equal-swaps")),
            LeftBeforeRight => ("left-before-right", msg!("bug-left-before-right")),
            FewerMoves => ("fewer-moves", msg!("bug-fewer-moves")),
            NoLeftBesideEqual => ("no-left-beside-equal", msg!("bug-no-left-beside-equal")),
            EighthNumberUnread => ("eighth-number-unread", msg!("bug-eighth-number-unread")),
            LeftDropEarly => ("left-drop-early", msg!("bug-left-drop-early")),
            NoLeftMoves => ("no-left-moves", msg!("bug-no-left-moves")),
            RowsFirst => ("rows-first", msg!("bug-rows-first")),
            CountsDivideByThree => ("counts-divide-by-three", msg!("bug-counts-divide-by-three")),
            MemoWithoutDepth => ("memo-without-depth", msg!("bug-memo-without-depth")),
            ColourTenAsOne => ("colour-ten-as-one", msg!("bug-colour-ten-as-one")),
            GravityOnce => ("gravity-once", msg!("bug-gravity-once")),
            OnePassGravity => ("one-pass-gravity", msg!("bug-one-pass-gravity")),
            NoFallAfterMove => ("no-fall-after-move", msg!("bug-no-fall-after-move")),
            NoCascade => ("no-cascade", msg!("bug-no-cascade")),
            ClearsInMidFall => ("clears-in-mid-fall", msg!("bug-clears-in-mid-fall")),
            OnlyThreeCleared => ("only-three-cleared", msg!("bug-only-three-cleared")),
            CrossingRunsLost => ("crossing-runs-lost", msg!("bug-crossing-runs-lost")),
            ShapesCleared => ("shapes-cleared", msg!("bug-shapes-cleared")),
            ZeroAlwaysMoves => ("zero-always-moves", msg!("bug-zero-always-moves")),
            SidesSwapped => ("sides-swapped", msg!("bug-sides-swapped")),
            SideFromEmptyCells => ("side-from-empty-cells", msg!("bug-side-from-empty-cells")),
            MarginOfZero => ("margin-of-zero", msg!("bug-margin-of-zero")),
            LastBestMove => ("last-best-move", msg!("bug-last-best-move")),
            ColumnsFirst => ("columns-first", msg!("bug-columns-first")),
            CornersJoined => ("corners-joined", msg!("bug-corners-joined")),
            TableKept => ("table-kept", msg!("bug-table-kept")),
            BoundsAsExact => ("bounds-as-exact", msg!("bug-bounds-as-exact")),
            BestStartsAtZero => ("best-starts-at-zero", msg!("bug-best-starts-at-zero")),
            KeyWithoutOwner => ("key-without-owner", msg!("bug-key-without-owner")),
            LastGroup => ("last-group", msg!("bug-last-group")),
            AllStones => ("all-stones", msg!("bug-all-stones")),
            DirectionMissed => ("direction-missed", msg!("bug-direction-missed")),
            EdgeMissed => ("edge-missed", msg!("bug-edge-missed")),
            LeftDropAsRight => ("left-drop-as-right", msg!("bug-left-drop-as-right")),
            MovesReversed => ("moves-reversed", msg!("bug-moves-reversed")),
            CoordinatesFromOne => ("coordinates-from-one", msg!("bug-coordinates-from-one")),
            CoordinatesSwapped => ("coordinates-swapped", msg!("bug-coordinates-swapped")),
            ExtraText => ("extra-text", msg!("bug-extra-text")),
            DebugOutput => ("debug-output", msg!("bug-debug-output")),
        }
    }
}
