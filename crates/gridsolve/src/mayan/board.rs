//! Arrangements of blocks, and the moves that can be played on those at rest.

use std::ops::Deref;

use super::bits::{INERT_CODE, Movegen, PackedMove, Physics, Planes, Word};
use super::limits::{INERT, MAX_COLOURS, MAX_COLUMNS, MAX_ROWS};
use super::rules::{Direction, IllegalMove, Move, Rules};
use crate::cpu::Portable;
use crate::text::Kind;

/// Why some blocks do not make a board. Cells are `(x, y)`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "mayan-board", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardError {
    /// There are no columns, or too many columns or rows.
    #[error("expected 1 to {MAX_COLUMNS} columns of at most {MAX_ROWS} rows")]
    Size,
    /// A colour's number is too large.
    #[error("expected colours from 1 to {MAX_COLOURS}, found {0}")]
    Colour(u8),
    /// The board has inert blocks and the last colour too.
    #[error("expected colours from 1 to {} beside inert blocks", MAX_COLOURS - 1)]
    LastColourWithInert,
    /// These blocks have a gap beneath them.
    #[error("{}", Kind::Floating { cells: .0.clone() })]
    Floating(Vec<(usize, usize)>),
    /// These blocks are in runs, and would clear.
    #[error("{}", Kind::Run { cells: .0.clone() })]
    Run(Vec<(usize, usize)>),
}

/// The `(x, y)` of each cell in a set, column by column from the bottom up.
pub(super) fn coordinates(cells: u128) -> Vec<(usize, usize)> {
    cells.cells().map(|cell| (cell as usize / MAX_ROWS, cell as usize % MAX_ROWS)).collect()
}

/// Any arrangement of blocks, at rest or not: a board being set up, or one in the middle of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) planes: Planes<u128>,
    width: usize,
    /// Whether the last colour's number in the planes stands for inert blocks.
    pub(super) has_inert: bool,
}

impl Grid {
    /// A grid from its columns, each from the bottom up, with 0 for an empty cell and [`INERT`] for an inert block.
    pub fn new(columns: &[impl AsRef<[u8]>]) -> Result<Grid, BoardError> {
        if !(1..=MAX_COLUMNS).contains(&columns.len()) || columns.iter().any(|column| column.as_ref().len() > MAX_ROWS)
        {
            return Err(BoardError::Size);
        }
        let has_inert = columns.iter().any(|column| column.as_ref().contains(&INERT));
        let mut planes = Planes::EMPTY;
        for (x, column) in columns.iter().enumerate() {
            for (y, &colour) in column.as_ref().iter().enumerate() {
                let code = match colour {
                    INERT => INERT_CODE,
                    INERT_CODE if has_inert => return Err(BoardError::LastColourWithInert),
                    0..=MAX_COLOURS => colour,
                    _ => return Err(BoardError::Colour(colour)),
                };
                planes.paint((x * MAX_ROWS + y) as u32, code);
            }
        }
        Ok(Grid { planes, width: columns.len(), has_inert })
    }

    pub(super) fn with(&self, planes: Planes<u128>) -> Grid {
        Grid { planes, ..*self }
    }

    pub(super) fn physics(&self, rules: Rules) -> Physics {
        Physics::new(rules, self.has_inert)
    }

    /// The planes without the inert blocks.
    pub(super) fn coloured(&self) -> Planes<u128> {
        self.physics(Rules::default()).coloured(&self.planes)
    }

    /// The blocks in runs, which are the same under all rules.
    pub(super) fn runs(&self) -> u128 {
        self.physics(Rules::default()).runs(&self.planes)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows up to the highest block.
    pub fn height(&self) -> usize {
        (0..self.width).map(|x| self.column_height(x)).max().unwrap_or(0)
    }

    fn column_height(&self, x: usize) -> usize {
        let column = (self.planes.filled() >> (x * MAX_ROWS)) as u16;
        MAX_ROWS - column.leading_zeros() as usize
    }

    /// The colour of the block in a cell, or [`INERT`], if there is one.
    pub fn get(&self, x: usize, y: usize) -> Option<u8> {
        if x >= self.width || y >= MAX_ROWS {
            return None;
        }
        match self.planes.colour_at((x * MAX_ROWS + y) as u32) {
            0 => None,
            INERT_CODE if self.has_inert => Some(INERT),
            colour => Some(colour),
        }
    }

    /// The columns as [`Grid::new`] takes them, each up to its highest block.
    pub fn columns(&self) -> Vec<Vec<u8>> {
        (0..self.width).map(|x| (0..self.column_height(x)).map(|y| self.get(x, y).unwrap_or(0)).collect()).collect()
    }

    /// The number of blocks, inert ones included.
    pub fn blocks(&self) -> usize {
        self.planes.filled().count() as usize
    }

    /// The number of blocks that are not inert.
    pub fn coloured_blocks(&self) -> usize {
        self.coloured().filled().count() as usize
    }

    /// Whether no block is left.
    pub fn is_empty(&self) -> bool {
        self.blocks() == 0
    }

    /// Whether only inert blocks are left, if any. That solves a level.
    pub fn is_cleared(&self) -> bool {
        self.physics(Rules::default()).is_cleared(&self.planes)
    }

    /// The board that is left once everything has fallen and cleared.
    pub fn settle(&self) -> Board {
        let landed = self.planes.collapsed(Portable, self.planes.filled());
        Board(self.with(self.physics(Rules::default()).cascaded(Portable, landed)))
    }
}

/// A [`Grid`] at rest: nothing floats, and there is no run.
///
/// ```
/// use gridsolve::mayan::{Board, BoardError};
///
/// let board = Board::new(&[vec![1, 1], vec![1], vec![]])?;
/// assert_eq!((board.blocks(), board.get(0, 1)), (3, Some(1)));
/// assert_eq!(Board::new(&[[0, 2]]), Err(BoardError::Floating(vec![(0, 1)])));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Grid);

impl Board {
    /// A board from its columns, each from the bottom up.
    pub fn new(columns: &[impl AsRef<[u8]>]) -> Result<Board, BoardError> {
        Grid::new(columns)?.try_into()
    }
}

impl TryFrom<Grid> for Board {
    type Error = BoardError;

    fn try_from(grid: Grid) -> Result<Board, BoardError> {
        let filled = grid.planes.filled();
        match (filled & !filled.grounded(), grid.runs()) {
            (0, 0) => Ok(Board(grid)),
            (0, runs) => Err(BoardError::Run(coordinates(runs))),
            (floating, _) => Err(BoardError::Floating(coordinates(floating))),
        }
    }
}

impl Deref for Board {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.0
    }
}

impl Board {
    /// The legal moves, in order. A sideways swap is listed once, as its left block going right.
    pub fn moves(&self, rules: Rules) -> Vec<Move> {
        Movegen::new(self.width(), rules, true, self.has_inert)
            .all(&self.planes)
            .map(PackedMove::to_move::<u128>)
            .collect()
    }

    /// The cell that a move drags its block to.
    pub fn target(&self, played: Move, rules: Rules) -> Result<(usize, usize), IllegalMove> {
        let Move { x, y, direction } = played;
        self.get(x, y).ok_or(IllegalMove::NoBlock)?;
        match direction {
            Direction::Right if x + 1 < self.width() => Ok((x + 1, y)),
            Direction::Left if x > 0 => Ok((x - 1, y)),
            Direction::Right | Direction::Left => Err(IllegalMove::OffBoard),
            Direction::Up if !rules.allows_up() => Err(IllegalMove::UpNotAllowed),
            Direction::Up => self.get(x, y + 1).map(|_| (x, y + 1)).ok_or(IllegalMove::NothingAbove),
        }
    }

    /// The board after a move and all that follows from it. Either spelling of a swap is accepted.
    ///
    /// ```
    /// use gridsolve::mayan::{Board, Direction, Move, Rules};
    ///
    /// let board = Board::new(&[vec![1, 1], vec![], vec![1]])?;
    /// assert!(board.play(Move::new(0, 1, Direction::Right), Rules::Mayan)?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, played: Move, rules: Rules) -> Result<Board, IllegalMove> {
        self.target(played, rules)?;
        Ok(Board(self.with(self.physics(rules).played(Portable, &self.planes, PackedMove::of::<u128>(played)))))
    }
}
