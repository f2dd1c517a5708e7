//! The rules on bitboards. A board is four planes, one for each bit of a colour's number, with 0 for an empty cell.
//!
//! ```text
//!   7 15 23 31 39 ..      A `u64` gives each of eight columns a byte, and a `u128` two.
//!   :  :  :  :  :
//!   1  9 17 25 33 ..      Up is `<< 1` and right is `<< ROWS`.
//!   0  8 16 24 32 ..
//! ```
//!
//! The searches use these words:
//!
//! - A *pair* is two cells side by side, named by the left one. Every sideways move exchanges the cells of one pair.
//! - A *swap* exchanges two blocks. A *drop* drags a block into an empty cell, from which it falls.
//! - A *null move* swaps two blocks of one colour, and so changes nothing.
//! - A *run* is three or more blocks of one colour, stacked or side by side. It *clears*, and the blocks above it fall.
//! - A move is *quiet* if nothing clears after it. A *line* is a sequence of moves.

mod movegen;
mod moves;
mod physics;
mod planes;
mod word;

pub(crate) use movegen::{Movegen, quiet_swaps};
pub(crate) use moves::{MoveSet, PackedMove};
pub(crate) use physics::{INERT_CODE, Physics};
pub(crate) use planes::Planes;
pub(crate) use word::Word;
