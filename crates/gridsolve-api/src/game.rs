//! What the front ends need of a game, whatever the verb.

use std::io::Read;

use gridsolve::text::{Case, ReadError};
use gridsolve::{Limits, Stats};
use serde::de::DeserializeOwned;

use crate::error::Error;
use crate::json::Object;
use crate::svg::Picture;
use crate::typescript::TS;
use crate::wording::Language;

/// The cases of a text, in order. The reader is behind a pointer so that it is compiled once, in this crate.
pub type Cases<'a, B> = Box<dyn Iterator<Item = Result<Case<B>, ReadError>> + 'a>;

/// A route's body for a verb that is asked about a board.
pub struct Body<B> {
    /// The board after the moves that were played.
    pub board: B,
    /// The time limit that the client asks for.
    pub seconds: Option<f64>,
    /// The other keys, which are the verb's own.
    pub request: Object,
}

/// One of the two games.
pub trait Game: Sized + 'static {
    /// Its name in commands and routes.
    const NAME: &str;

    /// What one case holds.
    type Board: Send + Sync + 'static;
    /// Its solver.
    type Solver: Send;
    /// How its texts are read.
    type ReadOptions: Copy;
    /// A start and the moves that were played from it, as a route's body gives them.
    type Record: DeserializeOwned + TS + 'static;

    /// A solver that keeps to `limits`.
    fn solver(limits: Limits) -> Self::Solver;
    /// The work that `solver` has done.
    fn stats(solver: &Self::Solver) -> Stats;
    /// The cases of `input`.
    fn read(input: &mut dyn Read, options: Self::ReadOptions) -> Cases<'_, Self::Board>;
    /// Plays a record's moves.
    fn body(record: Self::Record) -> Result<Body<Self::Board>, Error>;
    /// A board with its coordinates and caption.
    fn picture(board: &Self::Board, language: Language) -> Picture;
}
