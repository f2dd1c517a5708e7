//! What the two games' readers share: formats, places in the text, and errors that show them.

mod case;
mod decode;
mod document;
mod error;
mod kind;
mod line;
mod lines;
mod row;
mod source;
mod surroundings;

pub use case::{Case, Format};
pub use decode::decode;
pub(crate) use document::Document;
pub use error::{Place, ReadError, Warning, printable};
pub use kind::{Expected, Found, Kind, OutOfScope, Remedy};
pub(crate) use line::{Line, Token};
pub(crate) use lines::Lines;
pub(crate) use row::{Cell, Row, Spacing};
pub(crate) use source::{Grammar, Source, only};
