//! The largest board and the longest solution.

/// The most columns of a board.
pub const MAX_COLUMNS: usize = 8;
/// The most rows of a board.
pub const MAX_ROWS: usize = 16;
/// The most colours of a board. They are numbered from 1.
pub const MAX_COLOURS: u8 = 15;
/// The longest solution that is searched for.
pub const MAX_MOVES: u32 = 60;
/// The number of an inert block, which is swapped and falls like any other but never clears. It takes the place of the
/// last colour: a board that has any has colours from 1 to 14.
pub const INERT: u8 = u8::MAX;
