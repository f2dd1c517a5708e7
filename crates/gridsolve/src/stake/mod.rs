//! Stake Your Claim (POJ 3317): two players fill a board, and each scores their largest connected group.
//!
//! Rows and columns count from (0,0) at the top left. A *margin* is the mover's score less the other player's, under
//! perfect play. Of equally good moves, the first in reading order is the answer.
//!
//! ```
//! use gridsolve::Limits;
//! use gridsolve::stake::{Board, Cell, Outcome, Solver};
//!
//! let outcome = Solver::new(Limits::default()).solve(&Board::empty(3, 3)?)?;
//! assert_eq!(outcome, Outcome::Solved { best: Cell::new(1, 1), margin: 1 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cache;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub mod fit;
mod generate;
mod geometry;
mod graph;
#[doc(hidden)]
pub mod long;
mod order;
mod outcome;
mod play;
mod proof;
mod search;
mod solver;
mod text;

pub use board::{Board, BoardError, IllegalMove, Player};
pub use generate::{GenerateError, Generator, Recipe, RecipeError, Style};
pub use geometry::Cell;
pub use outcome::{Analysis, Choice, Estimate, FullBoard, MoveEstimate, MoveValue, Outcome, Reach};
pub use play::{Difficulty, Drill, Level, WrongTry};
pub use solver::Solver;
pub use text::{ReadOptions, Reader};

/// The most cells of a board.
pub const MAX_CELLS: usize = 128;
