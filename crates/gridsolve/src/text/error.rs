//! Places in the input, and the errors that point at them.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::kind::{Kind, Remedy};

/// How many characters of a long line are shown on each side of the mark.
const CONTEXT: usize = 50;

/// A character's position in the input, with the line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    /// The part of the line that `show` needs.
    text: String,
}

impl Place {
    pub(crate) fn new(line: usize, column: usize, text: &str) -> Place {
        let text = text.chars().skip((column - 1).saturating_sub(CONTEXT)).take(2 * CONTEXT + 1).collect();
        Place { line, column, text }
    }

    pub(crate) fn start() -> Place {
        Place::new(1, 1, "")
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// `source:line:column: message`, then the line with a mark under the column, then any further lines of `message`.
    pub fn show(&self, source: &str, message: &str) -> String {
        let skipped = (self.column - 1).saturating_sub(CONTEXT);
        let mut characters = self.text.chars();
        let before: String = characters.by_ref().take(self.column - 1 - skipped).collect();
        let after: String = characters.by_ref().take(CONTEXT).collect();
        let before = format!("{}{}", if skipped > 0 { "..." } else { "" }, printable(&before));
        let after = format!("{}{}", printable(&after), if characters.next().is_some() { "..." } else { "" });
        let line = self.line;
        let gutter = " ".repeat(line.to_string().len());
        let (headline, notes) = message.split_at(message.find('\n').unwrap_or(message.len()));
        let shown = format!("  {line} | {before}{after}");
        let mark = format!("  {gutter} | {}^", " ".repeat(before.width()));
        format!("{}:{line}:{}: {headline}\n{}\n{mark}{notes}", printable(source), self.column, shown.trim_end())
    }
}

/// Input that cannot be read, and where. Its `Display` is one line; [`ReadError::show`] adds an excerpt.
///
/// ```
/// let error = "0.\n.x".parse::<gridsolve::stake::Board>().unwrap_err();
/// assert_eq!(error.show("game.txt"), "game.txt:2:2: expected `0`, `1` or `.`, found `x`\n  2 | .x\n    |  ^");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    kind: Kind,
    note: Option<Box<Kind>>,
    remedy: Option<Remedy>,
    /// The kind and the remedy in English.
    message: String,
}

/// Something that a reader passed over or had to decide. It is placed and shown as an error is.
pub type Warning = ReadError;

impl ReadError {
    /// An error of a known kind at `place`.
    pub fn of(place: Place, kind: Kind) -> ReadError {
        ReadError { place, message: kind.to_string(), kind, note: None, remedy: None }
    }

    pub(crate) fn with_note(self, note: Kind) -> ReadError {
        ReadError { note: Some(Box::new(note)), ..self }
    }

    /// Offers `remedy`, if there is one, in place of any other.
    pub(crate) fn with_remedy(self, remedy: impl Into<Option<Remedy>>) -> ReadError {
        match remedy.into() {
            Some(remedy) => ReadError { message: format!("{}; {remedy}", self.kind), remedy: Some(remedy), ..self },
            None => self,
        }
    }

    /// What is wrong, as data.
    ///
    /// ```
    /// use gridsolve::text::{Kind, Remedy};
    ///
    /// let error = "11\n..".parse::<gridsolve::stake::Board>().unwrap_err();
    /// assert_eq!(error.kind(), &Kind::StoneCounts { zeros: 0, ones: 2 });
    /// assert_eq!(error.remedy(), Some(Remedy::ToMove));
    /// ```
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// What else helps to see the cause, such as a drawing of the board that was read. It may have several lines.
    pub fn note(&self) -> Option<&Kind> {
        self.note.as_deref()
    }

    /// Another way to read the text that is worth offering.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// Where it is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The kind and the remedy in English, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The message under the name `source`, with the line and a mark under the column. Any note follows, and the
    /// remedy then comes last.
    pub fn show(&self, source: &str) -> String {
        let Some(note) = &self.note else { return self.place.show(source, &self.message) };
        let remedy = self.remedy.map(|remedy| format!("\n{remedy}")).unwrap_or_default();
        self.place.show(source, &format!("{}\n{note}{remedy}", self.kind))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.place.line, self.place.column, self.message)
    }
}

impl std::error::Error for ReadError {}

/// `text` with nothing left in it that could steer a terminal: controls become `�`, and tabs spaces.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(steers, "\u{fffd}")
}
