//! Reads what a program printed, and quotes it safely.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridsolve::text::{decode, printable};
use gridsolve_api::{Message, msg};

use crate::failure::{Failure, Reason};

/// The bytes of output that a program may print.
pub(crate) const OUTPUT_LIMIT: u64 = 1 << 20;
const QUOTED_CHARACTERS: usize = 40;

/// The text of an output file up to the limit, decoded as `check` decodes it.
pub(crate) fn read_start(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

/// The lines of an output, without what does not count: the kind of line end, and trailing blanks.
pub(crate) fn lines(output: &str) -> Vec<&str> {
    let blanks = [' ', '\t', '\r', '\n'];
    let lines = output.trim_end_matches(blanks).lines();
    lines.flat_map(|line| line.trim_end_matches(blanks).split('\r')).map(|line| line.trim_end_matches(blanks)).collect()
}

/// A whole number as `printf` writes it: no plus sign, and no leading zero.
pub(crate) fn integer(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}

/// The start of somebody's text, safe to print.
pub fn excerpt(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Somebody's text as a message names it. What could pass for something else is spelled out.
pub(crate) fn quoted(text: &str) -> String {
    let spell = |c: char| if c == ' ' || c.is_ascii_graphic() { c.to_string() } else { c.escape_default().to_string() };
    let spelled: String = text.chars().take(QUOTED_CHARACTERS + 1).map(spell).collect();
    format!("`{}`", excerpt(&spelled, QUOTED_CHARACTERS))
}

/// A line as a message names it.
pub(crate) fn found_line(line: &str) -> Message {
    if line.is_empty() { msg!("failure-empty-line") } else { Message::verbatim(quoted(line)) }
}

/// The failure for a line at `index` that is not what the format has there.
pub(crate) fn bad_line(index: usize, line: &str, expected: Message) -> Failure {
    Reason::Format.because(msg!("failure-bad-line", line = index + 1, expected, found = found_line(line)))
}

pub(crate) fn wrong_length(expected: usize, found: usize) -> Failure {
    Reason::Format.because(msg!("failure-line-count", expected, found))
}

/// A file's name, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_and_trailing_blanks_do_not_count() {
        for output in ["a b\nc", "a b \r\nc\t\r\n\r\n", "a b\rc\r", "a b\r\r\nc\n \n"] {
            assert_eq!(lines(output), ["a b", "c"], "{output:?}");
        }
        assert_eq!(lines(" a\n\nb"), [" a", "", "b"]);
        assert_eq!(lines(" \n"), [""; 0]);
    }

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J\u{a0}"), r"`\u{1b}[2J\u{a0}`");
        assert_eq!(quoted(&"x".repeat(99)), format!("`{}...`", "x".repeat(40)));
    }
}
