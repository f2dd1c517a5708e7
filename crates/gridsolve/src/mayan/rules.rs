//! Rule sets, and the moves that they allow.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The fewest blocks of one colour that clear.
pub(super) const SHORTEST_RUN: usize = 3;

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// Five columns, sideways moves only, and a move count that must be met exactly.
    #[default]
    Mayan,
    /// Seven columns, stacked blocks may swap too, and the move count is a maximum.
    MoveTheBox,
    /// Six columns, the runs that a swap makes clear before anything falls, and the move count is a maximum.
    PanelDePon,
}

impl Rules {
    /// The height of Panel de Pon's board.
    pub(super) const PANEL_ROWS: usize = 12;

    /// The number of columns in the judge's format, and the least in a picture.
    pub fn width(self) -> usize {
        match self {
            Rules::Mayan => 5,
            Rules::MoveTheBox => 7,
            Rules::PanelDePon => 6,
        }
    }

    pub(super) fn allows_up(self) -> bool {
        self == Rules::MoveTheBox
    }

    pub(super) fn clears_before_falling(self) -> bool {
        self == Rules::PanelDePon
    }
}

/// A name that is no rule set's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::text::Kind::UnknownRules)]
#[non_exhaustive]
pub struct UnknownRules;

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Rules, UnknownRules> {
        let name = name.replace([' ', '_'], "-").to_lowercase();
        Rules::VARIANTS.iter().copied().find(|rules| rules.to_string() == name).ok_or(UnknownRules)
    }
}

/// Where a block is dragged, in the order that breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the previous column.
    Left,
    /// Onto the block above, in Move the Box.
    Up,
}

/// A drag of one block. Moves sort by `x`, then `y`, then direction, and display as the judge's `x y g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The block's column.
    pub x: usize,
    /// The block's row.
    pub y: usize,
    /// Where it goes.
    pub direction: Direction,
}

impl Move {
    /// The block at (`x`, `y`) dragged one cell.
    pub fn new(x: usize, y: usize, direction: Direction) -> Move {
        Move { x, y, direction }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let g = match self.direction {
            Direction::Right => "1",
            Direction::Left => "-1",
            Direction::Up => "up",
        };
        write!(f, "{} {} {g}", self.x, self.y)
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "mayan-move", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell is empty, or is not on the board.
    #[error("there is no block there")]
    NoBlock,
    /// The block is at the side.
    #[error("the block would leave the board")]
    OffBoard,
    /// The move is upward, which only Move the Box allows.
    #[error("only Move the Box allows moves up")]
    UpNotAllowed,
    /// The move is upward, and the block is the top one of its column.
    #[error("there is no block above it to swap with")]
    NothingAbove,
}
