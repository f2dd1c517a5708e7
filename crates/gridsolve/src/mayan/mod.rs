//! Mayan (NOIP 2011) and Move the Box: empty a match-3 board with gravity by dragging blocks.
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
mod level;
#[doc(hidden)]
pub mod long;
mod question;
mod rules;
mod solver;
mod text;
mod trace;

pub use analysis::{Analysis, FirstMove};
pub use board::{Board, BoardError, Grid};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use engine::train as fit;
pub use generate::{GenerateError, Generator, PackRecipe, Packer, RatedLevel, Recipe, RecipeError};
pub use level::Level;
pub use question::{Answer, Goal, Outcome, Question, Reason};
pub use rules::{Direction, IllegalMove, Move, Rules, UnknownRules};
pub use solver::Solver;
pub use text::{ReadOptions, Reader};
pub use trace::{Event, Fall, Step};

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
