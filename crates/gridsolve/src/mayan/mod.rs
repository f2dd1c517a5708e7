//! Mayan (NOIP 2011), Move the Box and the puzzles of Panel de Pon: empty a match-3 board with gravity by dragging
//! blocks. [`Rules`] chooses the game, and [`Reader`] also reads the puzzle files of Panel Attack.
//!
//! Columns count from the left and rows from the bottom, both from 0. Of several solutions the *first* is the least
//! when they are compared move by move, in the order of [`Move`].
//!
//! ```
//! use gridsolve::Limits;
//! use gridsolve::mayan::{Goal, Level, Question, Solver};
//!
//! let level: Level = "..bab\n..aba".parse()?;
//! let question = Question::new(level.rules, Goal::Shortest(None));
//! let outcome = Solver::new(Limits::default()).solve(&level.board, question);
//! assert_eq!(outcome.moves().map(<[_]>::len), Some(4));
//! # Ok::<(), gridsolve::text::ReadError>(())
//! ```

mod analysis;
mod bits;
mod board;
mod bound;
mod engine;
mod generate;
mod landing;
mod level;
mod limits;
#[doc(hidden)]
pub mod long;
mod question;
mod rules;
mod solver;
mod text;
mod trace;

pub use analysis::{Analysis, FirstMove};
pub use board::{Board, BoardError, Grid};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use engine::train;
pub use generate::{GenerateError, Generator, PackRecipe, Packer, RatedLevel, Recipe, RecipeError, Shortfall};
pub use level::Level;
pub use limits::{INERT, MAX_COLOURS, MAX_COLUMNS, MAX_MOVES, MAX_ROWS};
pub use question::{Answer, Goal, Outcome, Question, Reason};
pub use rules::{Direction, IllegalMove, Move, Rules, UnknownRules};
pub use solver::Solver;
pub use text::{ReadOptions, Reader};
pub use trace::{Event, Fall, Step};
