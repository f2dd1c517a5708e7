//! The board as users see it, and the rules of a move.

use std::fmt;

use serde::Serialize;

use super::geometry::{Cell, MAX_CELLS, Position, Shape, indices, size};

/// One of the two players. It displays and serializes as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Zero,
    /// Moves second.
    One,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Player {
        if self == Player::Zero { Player::One } else { Player::Zero }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl Serialize for Player {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// Why some cells do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "stake-board", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardError {
    /// The rows are ragged, or there are no cells or too many.
    #[error("expected a rectangle of 1 to {MAX_CELLS} cells")]
    Size,
    /// The stones do not tell whose turn it is.
    #[error("{}", crate::text::Kind::StoneCounts { zeros: *zeros, ones: *ones })]
    Counts {
        /// Player 0's stones.
        zeros: usize,
        /// Player 1's stones.
        ones: usize,
    },
}

/// Why a cell cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "stake-move", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IllegalMove {
    /// It is outside the board.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// It has a stone.
    #[error("{0} is already taken")]
    Taken(Cell),
}

/// Stones on a rectangle, and the player to move. It displays as a picture, and parses from either format.
///
/// ```
/// use gridsolve::stake::{Board, Cell, Player};
///
/// let board = Board::empty(2, 3)?.play(Cell::new(0, 1))?;
/// assert_eq!((board.to_string().as_str(), board.to_move()), (".0.\n...\n", Player::One));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    /// The stones of players 0 and 1.
    stones: [u128; 2],
    to_move: Player,
}

impl Board {
    /// The board before the first move.
    pub fn empty(rows: usize, cols: usize) -> Result<Board, BoardError> {
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            return Err(BoardError::Size);
        }
        Ok(Board { shape: Shape::new(rows, cols), stones: [0, 0], to_move: Player::Zero })
    }

    /// A board from its rows. Without `to_move`, the numbers of stones must tell whose turn it is.
    pub fn new(rows: &[impl AsRef<[Option<Player>]>], to_move: Option<Player>) -> Result<Board, BoardError> {
        let mut board = Board::empty(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()))?;
        if rows.iter().any(|row| row.as_ref().len() != board.cols()) {
            return Err(BoardError::Size);
        }
        for (index, stone) in rows.iter().flat_map(AsRef::as_ref).enumerate() {
            if let Some(player) = stone {
                board.stones[*player as usize] |= 1 << index;
            }
        }
        let [zeros, ones] = board.stones.map(|stones| size(stones) as usize);
        board.to_move = match (to_move, zeros.checked_sub(ones)) {
            (Some(player), _) => player,
            (None, Some(0)) => Player::Zero,
            (None, Some(1)) => Player::One,
            (None, _) => return Err(BoardError::Counts { zeros, ones }),
        };
        Ok(board)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// Whose stone is in a cell, if there is one.
    pub fn get(&self, cell: Cell) -> Option<Player> {
        let index = self.shape.index(cell)?;
        [Player::Zero, Player::One].into_iter().find(|&player| self.stones[player as usize] >> index & 1 == 1)
    }

    /// The rows as [`Board::new`] takes them.
    pub fn to_rows(&self) -> Vec<Vec<Option<Player>>> {
        (0..self.rows()).map(|row| (0..self.cols()).map(|col| self.get(Cell::new(row, col))).collect()).collect()
    }

    /// The legal moves, in reading order.
    pub fn empty_cells(&self) -> Vec<Cell> {
        self.cells(self.position().empty())
    }

    /// Whether the game is over.
    pub fn is_full(&self) -> bool {
        self.position().empty() == 0
    }

    /// The board after the player to move takes `cell`.
    pub fn play(&self, cell: Cell) -> Result<Board, IllegalMove> {
        let mut stones = self.stones;
        stones[self.to_move as usize] |= 1 << self.empty_index(cell)?;
        Ok(Board { shape: self.shape, stones, to_move: self.to_move.other() })
    }

    /// The size of a player's largest group.
    pub fn score(&self, player: Player) -> usize {
        self.shape.score(self.stones[player as usize]) as usize
    }

    /// The cells of a player's largest group; of several, the first in reading order.
    pub fn largest_group(&self, player: Player) -> Vec<Cell> {
        let groups = self.shape.groups(self.stones[player as usize]);
        self.cells(groups.min_by_key(|&group| -size(group)).unwrap_or(0))
    }

    /// A square board in the judge's format, without the `0` that closes a file.
    pub fn to_judge(&self) -> Option<String> {
        (self.rows() == self.cols()).then(|| format!("{}\n{self}", self.rows()))
    }

    fn cells(&self, set: u128) -> Vec<Cell> {
        indices(set).map(|index| self.shape.cell(index)).collect()
    }

    pub(super) fn empty_index(&self, cell: Cell) -> Result<usize, IllegalMove> {
        let index = self.shape.index(cell).ok_or(IllegalMove::OffBoard(cell))?;
        if self.get(cell).is_some() { Err(IllegalMove::Taken(cell)) } else { Ok(index) }
    }

    pub(super) fn position(&self) -> Position {
        let stones = |player: Player| self.stones[player as usize];
        Position { shape: self.shape, mine: stones(self.to_move), theirs: stones(self.to_move.other()) }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |stone: Option<Player>| stone.map_or('.', |player| ['0', '1'][player as usize]);
        self.to_rows()
            .into_iter()
            .try_for_each(|row| writeln!(f, "{}", row.into_iter().map(symbol).collect::<String>()))
    }
}
