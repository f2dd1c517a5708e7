//! The checks of a move count and of a board that all formats share.

use crate::mayan::board::{Board, BoardError, Grid};
use crate::mayan::level::{Symbols, draw};
use crate::mayan::limits::MAX_MOVES;
use crate::text::{Expected, Kind, Line, Place, ReadError, Remedy, Token};

pub(super) fn move_count(line: &Line, token: Token) -> Result<u32, ReadError> {
    let most = MAX_MOVES as usize;
    Ok(line.number(token, Expected::MoveCount { most }, 1..=most)? as u32)
}

/// The board in `columns`, which must be at rest unless it is to `settle`. `place` tells where a cell was written.
pub(super) fn board_at_rest(
    columns: &[Vec<u8>],
    symbols: &Symbols,
    settle: bool,
    place: impl Fn(usize, usize) -> Place,
) -> Result<Board, ReadError> {
    let grid = Grid::new(columns).expect("the readers refuse what is past a board's limits");
    let ((x, y), kind) = match Board::try_from(grid) {
        Ok(board) => return Ok(board),
        Err(BoardError::Floating(cells)) if !settle => (cells[0], Kind::Floating { cells }),
        Err(BoardError::Run(cells)) if !settle => (cells[0], Kind::Run { cells }),
        Err(_) => return Ok(grid.settle()),
    };
    // The usual cause is a text that means another board, which the drawing shows at a glance.
    let rows: Vec<String> = draw(&grid, symbols).lines().map(|row| format!("    {row}")).collect();
    let drawing = Kind::BoardAsRead { rows: rows.join("\n") };
    Err(ReadError::of(place(x, y), kind).with_note(drawing).with_remedy(Remedy::Settle))
}

/// Whether `symbols` are only those of a Stake position, with both that would mean an empty cell here.
pub(super) fn looks_like_stake(symbols: &str) -> bool {
    symbols.contains('0') && symbols.contains('.') && symbols.chars().all(|c| matches!(c, '0' | '1' | '.'))
}
