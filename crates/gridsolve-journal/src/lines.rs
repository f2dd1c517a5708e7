//! The lines of a journal: one that names the format, one for the subject, and one for each claim.

use std::io::{self, BufRead, Read};

use gridsolve_api::{Message, msg};

const FORMAT: &str = "gridsolve journal ";
const VERSION: &str = "1";
const CHECKSUM_MARK: &str = " #";
/// Several times the longest that is written.
const LONGEST_LINE: u64 = 4096;

/// A line of the subject's journal. Its checksum covers the subject too, so it is no use in another's.
pub fn sealed(subject: &str, text: &str) -> String {
    format!("{text}{CHECKSUM_MARK}{:08x}\n", crc32fast::hash(format!("{subject}\n{text}").as_bytes()))
}

pub fn heading(subject: &str) -> String {
    format!("{FORMAT}{VERSION}\n{}", sealed(subject, subject))
}

pub enum Fault {
    Unreadable(io::Error),
    AtLine(usize, Message),
}

pub struct Contents<C> {
    pub claims: Vec<C>,
    /// The bytes up to the last whole line after a whole heading.
    pub length: u64,
}

/// Reads a journal, or several that stand one after another. `subject` is what they must be about, once that is known.
pub fn read<C>(
    mut input: impl BufRead,
    subject: &mut Option<String>,
    claim_of: impl Fn(&str) -> Option<C>,
) -> Result<Contents<C>, Fault> {
    let (mut contents, mut offset, mut is_subject_due) = (Contents { claims: Vec::new(), length: 0 }, 0, false);
    for number in 1.. {
        let (mut bytes, fault) = (Vec::new(), |problem| Fault::AtLine(number, problem));
        offset += input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(Fault::Unreadable)? as u64;
        let line = String::from_utf8_lossy(&bytes);
        let (line, is_whole) = (line.trim_start_matches('\u{feff}').trim_end(), bytes.ends_with(b"\n"));
        // Opening a journal cuts a torn line off, which must not befall a short file of another kind.
        let is_stray = !is_whole
            && contents.length == 0
            && !heading(subject.as_deref().unwrap_or_default()).lines().any(|own| own.starts_with(line));
        if number == 1 && (is_stray || is_whole && !line.starts_with(FORMAT)) {
            let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
            return Err(fault(if is_utf16 { msg!("journal-utf16") } else { msg!("journal-foreign") }));
        }
        let damaged = || fault(if is_subject_due { msg!("journal-no-subject") } else { msg!("journal-damaged") });
        if !is_whole {
            let is_last = input.fill_buf().map_err(Fault::Unreadable)?.is_empty();
            return if is_last && !is_stray { Ok(contents) } else { Err(damaged()) };
        }
        // Where journals are put end to end, the torn line of one runs into the heading of the next.
        if let Some((_, version)) = line.rsplit_once(FORMAT) {
            if version != VERSION {
                return Err(fault(msg!(
                    "journal-version",
                    found = gridsolve::text::printable(version),
                    known = VERSION
                )));
            }
            is_subject_due = true;
        } else if !line.is_empty() {
            let text = line.rsplit_once(CHECKSUM_MARK).map_or(line, |(text, _)| text);
            let own_subject = if is_subject_due { text } else { subject.as_deref().unwrap_or_default() };
            if sealed(own_subject, text).trim_end() != line {
                return Err(damaged());
            }
            if !std::mem::take(&mut is_subject_due) {
                contents.claims.push(claim_of(text).ok_or_else(|| fault(msg!("journal-damaged")))?);
            } else if subject.get_or_insert_with(|| text.to_owned()) != text {
                let (found, expected) = (gridsolve::text::printable(text), subject.as_deref().unwrap_or_default());
                return Err(fault(msg!("journal-other-subject", found, expected)));
            }
            contents.length = offset;
        }
    }
    Ok(contents)
}
