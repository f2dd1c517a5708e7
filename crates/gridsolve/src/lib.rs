//! Exact solvers for two grid games from programming contests: [`mayan`] and [`stake`]. The first also plays Move
//! the Box, and the puzzles of Panel de Pon, which is sold as Tetris Attack and Puzzle League too.
//!
//! Both work the same way. A `Reader` turns text into validated boards, and a `Solver` turns a board into an
//! `Outcome` within some [`Limits`]. A proved answer never depends on the limits, though they can cut short Mayan's
//! further proof that an unsolvable board is impossible.
//!
//! To use it, put `gridsolve = { path = "CLONE/crates/gridsolve" }` under `[dependencies]`.
//!
//! ```
//! use gridsolve::{Limits, mayan, stake};
//!
//! let level: mayan::Level = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse()?;
//! let outcome = mayan::Solver::new(Limits::default()).solve(&level.board, level.question());
//! assert_eq!(outcome.moves().unwrap()[0].to_string(), "2 1 1");
//!
//! let board: stake::Board = "01.1\n00..\n.01.\n...1".parse()?;
//! let outcome = stake::Solver::new(Limits::default()).solve(&board)?;
//! assert_eq!(outcome, stake::Outcome::Solved { best: stake::Cell::new(1, 2), margin: 2 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
extern crate gridsolve_inline;
// The alias lets unit tests share the naive solvers of the integration tests.
#[cfg(test)]
extern crate self as gridsolve;

#[macro_use]
mod cpu;

#[cfg(feature = "train")]
mod adam;
mod control;
mod limits;
#[doc(hidden)]
pub mod long;
pub mod mayan;
mod rng;
pub mod stake;
pub mod text;
mod threads;
mod transposition;

pub use cpu::CpuPath;
pub use limits::{Limits, Progress, Stats};
pub use rng::Rng;
