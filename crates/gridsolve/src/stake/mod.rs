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

// The engine, from the bottom up. Each module imports only from those before it.
//
//   geometry, board   whole positions, as bit sets
//   outcome, text     the public answers; the readers
//   proof, claims     proofs with their carriers; those that a long solve keeps
//   graph             positions contracted to their empty cells, and the pruning rules on them
//   table, order      the transposition table's keys and entries; move ordering
//   search            the null-window search
//   prover            the margin driver, and the threads
//   mcts, fallback    estimates, and the move of a stopped search
//   solver, generate  the public questions; random positions
//   play, long, train levels and drills; solves on many machines; the weights of `order`
mod board;
mod claims;
mod fallback;
mod generate;
mod geometry;
mod graph;
#[doc(hidden)]
pub mod long;
mod mcts;
mod order;
mod outcome;
mod play;
mod proof;
mod prover;
mod search;
mod solver;
#[cfg(test)]
mod soundness;
mod table;
mod text;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;

pub use board::{Board, BoardError, IllegalMove, Player};
pub use generate::{GenerateError, Generator, Recipe, RecipeError, Style};
pub use geometry::{Cell, MAX_CELLS};
pub use outcome::{Analysis, Choice, Estimate, FullBoard, MoveEstimate, MoveValue, Outcome, Reach};
pub use play::{Difficulty, Drill, Level, WrongTry};
pub use solver::Solver;
pub use text::{ReadOptions, Reader};
