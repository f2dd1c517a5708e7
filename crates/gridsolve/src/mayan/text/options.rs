use crate::mayan::rules::Rules;
use crate::text::Format;

/// How to read levels.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where it should not be recognised from the start of the text.
    pub format: Option<Format>,
    /// The rule set of every level, whatever its `rules:` line says.
    pub rules: Option<Rules>,
    /// Let floating blocks fall and runs clear, where they would be refused.
    pub settle: bool,
    /// Take a picture's first row for the floor.
    pub bottom_up: bool,
}
