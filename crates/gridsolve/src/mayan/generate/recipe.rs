//! What kind of level to make, and whether there can be one.

use crate::mayan::limits::{MAX_COLOURS, MAX_COLUMNS, MAX_MOVES, MAX_ROWS};
use crate::mayan::rules::{Rules, SHORTEST_RUN};

const CONTEST_ROWS: usize = 7;
const CONTEST_COLOURS: usize = 10;
const PANEL_COLOURS: usize = 6;
/// By default a level has a run for each move, up to this many moves.
pub(super) const MOST_MOVES_WITH_A_RUN: u32 = 9;
/// By default a colour has about this many blocks.
const BLOCKS_OF_A_COLOUR: usize = 4;
/// The rows that a board taller than the contest's has above those that its blocks would fill.
const SPARE_ROWS: usize = 2;

/// What kind of level to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The length of the shortest solution.
    pub moves: u32,
    /// The number of coloured blocks. By default it suits the moves and colours.
    pub blocks: Option<usize>,
    /// The number of colours. By default it suits the blocks.
    pub colours: Option<usize>,
    /// Whether there must be just one shortest solution.
    pub unique: bool,
    /// The game.
    pub rules: Rules,
    /// The number of columns, from the rule set's own, which is the default, up to [`MAX_COLUMNS`].
    pub width: Option<usize>,
    /// The number of inert blocks.
    pub inert: usize,
}

impl Recipe {
    /// Mayan levels whose shortest solution has `moves` moves.
    pub fn new(moves: u32) -> Recipe {
        Recipe { moves, blocks: None, colours: None, unique: false, rules: Rules::Mayan, width: None, inert: 0 }
    }

    /// Whether the boards fit the contest's: Mayan, in five columns, seven rows and ten colours.
    pub fn fits_contest_board(&self) -> bool {
        self.rules == Rules::Mayan
            && self.columns() == self.rules.width()
            && self.inert == 0
            && self.rows() == CONTEST_ROWS
            && self.colour_count() <= CONTEST_COLOURS
    }

    pub(super) fn block_count(&self) -> usize {
        let for_colours = self.colours.unwrap_or(0).saturating_mul(SHORTEST_RUN);
        let for_moves = SHORTEST_RUN * (self.moves.min(MOST_MOVES_WITH_A_RUN) as usize + 1);
        self.blocks.unwrap_or(for_moves.max(for_colours))
    }

    pub(super) fn colour_count(&self) -> usize {
        let most = if self.rules == Rules::PanelDePon { PANEL_COLOURS } else { CONTEST_COLOURS };
        let blocks = self.block_count();
        let rounded = blocks.saturating_add(BLOCKS_OF_A_COLOUR / 2) / BLOCKS_OF_A_COLOUR;
        self.colours.unwrap_or(rounded.clamp(1, most).min(blocks / SHORTEST_RUN))
    }

    pub(super) fn columns(&self) -> usize {
        self.width.unwrap_or(self.rules.width())
    }

    fn most_rows(&self) -> usize {
        if self.rules == Rules::PanelDePon { Rules::PANEL_ROWS } else { MAX_ROWS }
    }

    pub(super) fn rows(&self) -> usize {
        match self.block_count().saturating_add(self.inert).div_ceil(self.columns().max(1)) {
            ..=CONTEST_ROWS => CONTEST_ROWS,
            full_rows => full_rows.saturating_add(SPARE_ROWS).min(self.most_rows()),
        }
    }

    /// Fails if no level can fit the recipe.
    pub fn check(&self) -> Result<(), RecipeError> {
        let blocks = self.block_count();
        let colours = self.colour_count();
        let room = self.columns().saturating_mul(self.most_rows());
        if !(1..=MAX_MOVES).contains(&self.moves) {
            Err(RecipeError::Moves)
        } else if !(self.rules.width()..=MAX_COLUMNS).contains(&self.columns()) {
            Err(RecipeError::Width { least: self.rules.width() })
        } else if self.colours.is_some_and(|colours| !(1..=MAX_COLOURS.into()).contains(&colours)) {
            Err(RecipeError::Colours)
        } else if !(SHORTEST_RUN..=room).contains(&blocks) {
            Err(RecipeError::Blocks { most: room })
        } else if self.inert > room - blocks {
            Err(RecipeError::Inert { most: room - blocks })
        } else if self.inert > 0 && colours == MAX_COLOURS.into() {
            Err(RecipeError::ColoursWithInert)
        } else if blocks < SHORTEST_RUN * colours {
            Err(RecipeError::TooFewBlocks { colours })
        } else {
            Ok(())
        }
    }
}

/// Why no level can fit a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "mayan-recipe", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RecipeError {
    /// The number of moves is out of range.
    #[error("a level has 1 to {MAX_MOVES} moves")]
    Moves,
    /// The number of colours is out of range.
    #[error("a level has 1 to {MAX_COLOURS} colours")]
    Colours,
    /// The number of blocks is out of range.
    #[error("a level under these rules has 3 to {most} blocks")]
    Blocks {
        /// The most blocks that the board holds.
        most: usize,
    },
    /// The number of columns is out of range.
    #[error("a level under these rules has {least} to {MAX_COLUMNS} columns")]
    Width {
        /// The rule set's own width.
        least: usize,
    },
    /// The inert blocks do not fit beside the others.
    #[error("the board has room for {most} inert blocks")]
    Inert {
        /// The cells that the others leave.
        most: usize,
    },
    /// Inert blocks take the place of the last colour.
    #[error("a level with inert blocks has at most {} colours", MAX_COLOURS - 1)]
    ColoursWithInert,
    /// Some colour would have fewer than three blocks.
    #[error("{colours} colours need at least {} blocks, three of each", SHORTEST_RUN * colours)]
    TooFewBlocks {
        /// The number of colours.
        colours: usize,
    },
}
