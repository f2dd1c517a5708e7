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

mod attempt;
mod board;
mod crew;
mod domination;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub mod fit;
mod frame;
mod generate;
mod graph;
mod key;
mod margin;
mod node;
mod order;
mod outcome;
mod pairing;
mod prover;
mod sampling;
mod search;
mod shape;
mod sharing;
mod solver;
#[cfg(test)]
mod soundness;
mod symmetry;
mod text;

pub use board::{Board, BoardError, Cell, IllegalMove, Player};
pub use generate::{GenerateError, Generator, Recipe, Style};
pub use outcome::{Analysis, FullBoard, MoveValue, Outcome, Reach};
pub use solver::Solver;
pub use text::{ReadOptions, Reader};

/// The most cells of a board.
pub const MAX_CELLS: usize = 128;
