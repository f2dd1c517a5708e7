use std::fmt;

use unicode_width::UnicodeWidthStr;

/// How many characters of a long line are shown on each side of the mark.
const CONTEXT: usize = 50;

/// A character's position in the input, with the line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    text: String,
}

impl Place {
    pub(crate) fn new(line: usize, column: usize, text: &str) -> Place {
        Place { line, column, text: text.to_owned() }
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

    /// `source:line:column: message`, then the line with a mark under the column.
    pub fn show(&self, source: &str, message: &str) -> String {
        let skipped = (self.column - 1).saturating_sub(CONTEXT);
        let mut characters = self.text.chars().skip(skipped);
        let before: String = characters.by_ref().take(self.column - 1 - skipped).collect();
        let after: String = characters.by_ref().take(CONTEXT).collect();
        let before = format!("{}{}", if skipped > 0 { "..." } else { "" }, printable(&before));
        let after = format!("{}{}", printable(&after), if characters.next().is_some() { "..." } else { "" });
        let (line, gutter) = (self.line, " ".repeat(self.line.to_string().len()));
        let shown = format!("  {line} | {before}{after}");
        let mark = format!("  {gutter} | {}^", " ".repeat(before.width()));
        format!("{}:{line}:{}: {message}\n{}\n{mark}", printable(source), self.column, shown.trim_end())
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
    message: String,
}

/// Something that a reader passed over or had to decide. It is placed and shown as an error is.
pub type Warning = ReadError;

impl ReadError {
    /// An error at `place`.
    pub fn new(place: Place, message: impl Into<String>) -> ReadError {
        ReadError { place, message: message.into() }
    }

    /// Where it is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The message under the name `source`, with the line and a mark under the column.
    pub fn show(&self, source: &str) -> String {
        self.place.show(source, &self.message)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.place.line, self.place.column, self.message)
    }
}

impl std::error::Error for ReadError {}

fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || c.encode_utf8(&mut [0; 4]).width() == 0
}

/// `text` with nothing left in it that could steer a terminal: controls become `�`, and tabs spaces.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(steers, "\u{fffd}")
}

/// A character as a message names it.
pub(crate) fn describe(c: char) -> String {
    let name = match c {
        '\u{fffd}' => return "bytes that are not UTF-8 or UTF-16 text".to_owned(),
        '\u{1a}' => "Ctrl-Z",
        '\u{1b}' => "escape",
        '\u{ad}' => "soft hyphen",
        '\u{200b}' => "zero-width space",
        '\u{200c}' => "zero-width non-joiner",
        '\u{200d}' => "zero-width joiner",
        '\u{200e}' => "left-to-right mark",
        '\u{200f}' => "right-to-left mark",
        '\u{2060}' => "word joiner",
        '\u{feff}' => "byte-order mark",
        _ if c.is_control() => "control character",
        _ if is_invisible(c) => "invisible character",
        _ if c.is_ascii() => return format!("`{c}`"),
        _ => return format!("`{c}` (U+{:04X})", u32::from(c)),
    };
    format!("U+{:04X} ({name})", u32::from(c))
}
