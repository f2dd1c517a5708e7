//! Texts as people really save them, and as accidents leave them.

use std::io::Read;

use gridsolve::Rng;
use gridsolve::text::{Case, Kind, ReadError, Remedy};

/// Forms that must read like `clean` in any format.
pub fn of(clean: &str) -> Vec<Vec<u8>> {
    let full_width =
        |c: char| if c.is_ascii_digit() || c == '.' { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        format!("```text\n{clean}```\n"),
        format!("~~~\n{clean}~~~"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\u{3000}"),
        clean.chars().map(full_width).collect(),
        clean.replace('\n', " \t \n"),
        clean.trim_end().to_owned(),
        format!("{clean}\u{1a}"),
        format!("{}\u{1a}", clean.trim_end()),
        format!("\n\n# a comment\n{clean}\n\n"),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]).collect()
}

/// An error or a warning, as its line, kind and remedy.
pub type Diagnostic = (usize, Kind, Option<Remedy>);

/// The values that a reader gives, with its warnings and then its error.
pub fn read_all<T>(reader: impl Iterator<Item = Result<Case<T>, ReadError>>) -> (Vec<T>, Vec<Diagnostic>) {
    let mut values = Vec::new();
    let mut diagnostics = Vec::new();
    for case in reader {
        match case {
            Ok(case) => {
                values.push(case.value);
                diagnostics.extend(case.warnings);
            }
            Err(error) => diagnostics.push(error),
        }
    }
    (values, diagnostics.iter().map(|one| (one.place().line(), one.kind().clone(), one.remedy())).collect())
}

/// `clean` with a few random edits.
pub fn damaged(clean: &str, rng: &mut Rng) -> Vec<u8> {
    let pieces = [
        "0", "1", "9", ".", "a", " ", "\n", "\r", ",", "\t", "\"", ":", "#", "\u{feff}", "\u{1a}", "名", "\0", "name:",
        "moves:", "Title", "```",
    ];
    let mut bytes = clean.as_bytes().to_vec();
    for _ in 0..1 + rng.below(5) {
        let start = rng.below(bytes.len() + 1);
        let end = (start + rng.below(2) * rng.below(12)).min(bytes.len());
        let piece = pieces
            .get(rng.below(pieces.len() + 2))
            .map_or(vec![rng.next_u64() as u8], |piece| piece.repeat(rng.below(4)).into());
        bytes.splice(start..end, piece);
    }
    bytes
}

/// A terminal at which `text` has been typed, and nothing more.
pub fn typed(text: &str) -> impl Read {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("waited for more input");
        }
    }
    text.as_bytes().chain(Waiting)
}
