//! The text of a journal.
//!
//! A journal is one or more *sections*. A section starts with a heading of two lines: the *version line*, which names the
//! format and the program that proved the section's claims, and the problem's description. Every further line is a claim.
//! So journals that are put end to end are a journal too.

use std::io::{self, BufRead, Read};

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};

/// The words that start a version line. The rest of the line is a section's `version`.
const MAGIC: &str = "gridsolve journal ";
/// The version of the sections that this program proves.
pub const OWN_VERSION: &str = concat!("2, written by ", env!("CARGO_PKG_VERSION"));
const CHECKSUM_MARK: &str = " #";
/// The most bytes that are read as one line. It is several times the longest line that is written.
const LONGEST_LINE: u64 = 4096;

/// Formats 1 and 2 differ only in that the first does not name its writer.
fn is_readable(version: &str) -> bool {
    let is_semver_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || ".-+".contains(symbol);
    match version.strip_prefix("2, written by ") {
        Some(writer) => writer.chars().all(is_semver_symbol),
        None => version == "1",
    }
}

/// `text` as a whole line. Its checksum covers the description too, so that no other problem's journal accepts the line.
pub fn with_checksum(description: &str, text: &str) -> String {
    let checksum = crc32fast::hash(format!("{description}\n{text}").as_bytes());
    format!("{text}{CHECKSUM_MARK}{checksum:08x}\n")
}

/// The two lines that start a section.
pub fn heading(version: &str, description: &str) -> String {
    format!("{MAGIC}{version}\n{}", with_checksum(description, description))
}

/// Why a text is not accepted as a journal.
#[derive(Debug)]
pub enum FormatError {
    /// The input failed.
    Io(io::Error),
    /// The line with this number, from 1, is wrong.
    AtLine(usize, Message),
}

/// The claims under one heading.
#[derive(Debug, PartialEq)]
pub struct Section<C> {
    /// The format and the writer, as the version line gives them.
    pub version: String,
    /// The claims, in the journal's order.
    pub claims: Vec<C>,
}

/// All that a journal holds.
#[derive(Debug, PartialEq)]
pub struct Contents<C> {
    /// The problem's description; `None` if none was expected, and there is no section.
    pub description: Option<String>,
    /// The sections whose headings are whole.
    pub sections: Vec<Section<C>>,
    /// The bytes that those take. What follows is torn, and must be cut off before anything is appended.
    pub length: u64,
}

impl<C> Contents<C> {
    /// The claims of all sections.
    pub fn into_claims(self) -> Vec<C> {
        self.sections.into_iter().flat_map(|section| section.claims).collect()
    }
}

/// Reads a journal, whose sections must all be of one problem: that of `description`, if it is given.
pub fn read<C>(
    mut input: impl BufRead,
    description: Option<&str>,
    parse_claim: impl Fn(&str) -> Option<C>,
) -> Result<Contents<C>, FormatError> {
    let contents = Contents { description: description.map(str::to_owned), sections: Vec::new(), length: 0 };
    let mut parser = Parser { contents, pending_version: None };
    let mut offset = 0;
    let mut bytes = Vec::new();
    for number in 1.. {
        let fail = |cause| FormatError::AtLine(number, cause);
        bytes.clear();
        input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(FormatError::Io)?;
        offset += bytes.len() as u64;
        let line = String::from_utf8_lossy(&bytes);
        // An editor may have added a byte-order mark and carriage returns.
        let line = line.trim_start_matches('\u{feff}').trim_end();

        if !bytes.ends_with(b"\n") {
            let is_last = input.fill_buf().map_err(FormatError::Io)?.is_empty();
            if is_last && parser.may_be_torn(line) {
                break;
            }
            return Err(fail(if number == 1 { not_a_journal(&bytes) } else { parser.damaged() }));
        }
        if number == 1 && !line.starts_with(MAGIC) {
            return Err(fail(not_a_journal(&bytes)));
        }
        // Where journals are put end to end, the torn line of one runs into the version line of the next.
        if let Some((_, version)) = line.rsplit_once(MAGIC) {
            parser.on_version(version).map_err(fail)?;
        } else if !line.is_empty() {
            parser.on_checksummed(line, &parse_claim).map_err(fail)?;
            parser.contents.length = offset;
        }
    }
    Ok(parser.contents)
}

fn not_a_journal(first_line: &[u8]) -> Message {
    match first_line {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => msg!("journal-utf16"),
        _ => msg!("journal-foreign"),
    }
}

struct Parser<C> {
    contents: Contents<C>,
    /// The version of a heading whose second line is still to come.
    pending_version: Option<String>,
}

impl<C> Parser<C> {
    fn description(&self) -> &str {
        self.contents.description.as_deref().unwrap_or_default()
    }

    /// Whether an unfinished last line can be what a kill left. A torn line gets cut off, which must not happen to a short
    /// file of another kind. So until one heading is whole, the line has to be the start of a heading's.
    fn may_be_torn(&self, line: &str) -> bool {
        !self.contents.sections.is_empty()
            || heading(OWN_VERSION, self.description()).lines().any(|own| own.starts_with(line))
            || line.strip_prefix(MAGIC).is_some_and(is_readable)
    }

    fn damaged(&self) -> Message {
        if self.pending_version.is_some() { msg!("journal-damaged-description") } else { msg!("journal-damaged") }
    }

    fn on_version(&mut self, version: &str) -> Result<(), Message> {
        if !is_readable(version) {
            return Err(msg!("journal-version", found = printable(version)));
        }
        self.pending_version = Some(version.to_owned());
        Ok(())
    }

    /// Takes in a description if one is due, and else a claim.
    fn on_checksummed(&mut self, line: &str, parse_claim: impl Fn(&str) -> Option<C>) -> Result<(), Message> {
        let (text, _) = line.rsplit_once(CHECKSUM_MARK).ok_or_else(|| self.damaged())?;
        let description = if self.pending_version.is_some() { text } else { self.description() };
        if with_checksum(description, text).trim_end() != line {
            return Err(self.damaged());
        }
        if let Some(version) = self.pending_version.take() {
            let expected = self.contents.description.get_or_insert_with(|| text.to_owned());
            if expected != text {
                return Err(msg!("journal-other-problem", found = printable(text), expected = printable(expected)));
            }
            self.contents.sections.push(Section { version, claims: Vec::new() });
        } else {
            let claim = parse_claim(text).ok_or_else(|| self.damaged())?;
            self.contents.sections.last_mut().expect("the first line is a version line").claims.push(claim);
        }
        Ok(())
    }
}
