//! What a reader returns.

use super::error::{Place, Warning};

/// The two ways of writing a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// The contest's own input format.
    Judge,
    /// Rows of cells, for people.
    Picture,
}

/// One level or position, as a reader found it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case<T> {
    /// What was read.
    pub value: T,
    /// The format of its text.
    pub format: Format,
    /// Where it starts.
    pub place: Place,
    /// What the reader passed over or had to decide on the way.
    pub warnings: Vec<Warning>,
}
