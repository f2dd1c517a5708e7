//! A line that may hold the bug, and the evidence against it.

use gridsolve_api::Message;

/// A line of the source that may hold the bug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The line, counted from 1.
    pub line: usize,
    /// The evidence, in plain words.
    pub message: Message,
    /// A change with which the program has passed the tests.
    pub edit: Option<Vec<Hunk>>,
}

/// A change to whole lines of the source. Its texts are the student's, and are not safe to print as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    /// The first line that it changes, counted from 1.
    pub line: usize,
    /// The lines that it takes out; empty for an insertion.
    pub before: String,
    /// The lines that it puts in; empty for a deletion.
    pub after: String,
}
