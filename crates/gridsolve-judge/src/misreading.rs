//! The known ways to get a game wrong, and finding those that explain a program's answers.

use crate::Contest;

/// With more at once, some mixture would fit almost any program.
const MOST_AT_ONCE: u32 = 3;

/// A mistake that the workbench can imitate. [`Misreading::description`] says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has a description")]
pub enum Misreading {
    NoEqualSwaps,
    LeftBeforeRight,
    FewerMoves,
    EighthNumberUnread,
    NoLeftBesideEqual,
    ZeroAlwaysMoves,
    SidesSwapped,
    SideFromEmptyCells,
    MarginOfZero,
    LastBestMove,
    ColumnsFirst,
    CornersJoined,
    TableKept,
    BoundsAsExact,
}

impl Misreading {
    /// Its name in JSON and in a test set's table.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What a program with this mistake does.
    pub fn description(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoEqualSwaps => ("no-equal-swaps", "equal colours are never swapped"),
            Self::LeftBeforeRight => ("left-before-right", "left is tried before right"),
            Self::FewerMoves => ("fewer-moves", "fewer than n moves are accepted"),
            Self::EighthNumberUnread => ("eighth-number-unread", "the eighth number of a full column is left unread"),
            Self::NoLeftBesideEqual => {
                ("no-left-beside-equal", "a block never moves left when its right neighbour has its colour")
            }
            Self::ZeroAlwaysMoves => ("zero-always-moves", "wrong side to move: it is always player 0"),
            Self::SidesSwapped => ("sides-swapped", "wrong side to move: it is always the other player"),
            Self::SideFromEmptyCells => {
                ("side-from-empty-cells", "wrong side to move: player 0 whenever the number of empty cells is even")
            }
            Self::MarginOfZero => ("margin-of-zero", "the margin is player 0's, not the mover's"),
            Self::LastBestMove => ("last-best-move", "wrong tie-break: the last best move is taken"),
            Self::ColumnsFirst => ("columns-first", "wrong tie-break: columns are compared before rows"),
            Self::CornersJoined => ("corners-joined", "stones that touch at a corner are counted as joined"),
            Self::TableKept => ("table-kept", "state leaks: the table is not cleared between positions"),
            Self::BoundsAsExact => ("bounds-as-exact", "alpha-beta bounds are stored as exact values"),
        }
    }
}

/// The fewest misreadings that give every one of these outputs, or none. It is quickest with wrong outputs first.
pub(crate) fn explain<C: Contest>(contest: &mut C, runs: &[(&C::Input, &str)]) -> Vec<Misreading> {
    let mut sets: Vec<u32> =
        (1..1 << C::MISREADINGS.len()).filter(|set: &u32| set.count_ones() <= MOST_AT_ONCE).collect();
    sets.sort_by_key(|set| set.count_ones());
    let members = |set: u32| -> Vec<Misreading> {
        (0..C::MISREADINGS.len()).filter(|index| set >> index & 1 == 1).map(|index| C::MISREADINGS[index]).collect()
    };
    let fits_all = |set: &Vec<Misreading>| runs.iter().all(|(input, output)| contest.fits(input, output, set));
    sets.into_iter().map(members).find(fits_all).unwrap_or_default()
}
