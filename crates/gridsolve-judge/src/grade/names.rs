//! What a file's name says: which kind of file it is, and which problem it is for.

use std::ops::Range;
use std::path::Path;

use crate::contest::Contest;
use crate::mayan::Mayan;
use crate::run::Language;
use crate::stake::Stake;

/// What students call each problem. A name comes before any shorter one that it starts with.
const PROBLEM_NAMES: [(&str, &[&str]); 2] = [
    (Mayan::NAME, &["mayan游戏", "mayan", "p1312", "玛雅游戏", "玛雅"]),
    (
        Stake::NAME,
        &["stake your claim", "stakeyourclaim", "stake", "poj3317", "poj-3317", "poj_3317", "poj 3317", "圈地"],
    ),
];
/// Notepad and chat programs add this to a name.
pub(super) const TEXT_ENDING: &str = ".txt";

/// The kind of a file, by its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A source in a language that is built.
    Source,
    /// A source with `.txt` after its own ending.
    SourceAsText,
    /// A zip.
    Zip,
    /// An archive that cannot be opened.
    Archive,
    /// A document or a picture.
    Document,
    /// A program that is already built.
    Binary,
    /// A header of C or C++.
    Header,
    /// An input or an output.
    Data,
    /// Anything else.
    Other,
}

impl Kind {
    /// The kind of a file of this name.
    pub fn of(name: &str) -> Kind {
        let name = name.to_ascii_lowercase();
        let is_source = |name: &str| Language::of(Path::new(name)).is_some();
        match name.rsplit_once('.').map_or("", |(_, ending)| ending) {
            _ if is_source(&name) => Kind::Source,
            _ if name.strip_suffix(TEXT_ENDING).is_some_and(is_source) => Kind::SourceAsText,
            "zip" => Kind::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" => Kind::Archive,
            "doc" | "docx" | "wps" | "rtf" | "pdf" | "png" | "jpg" | "jpeg" | "bmp" => Kind::Document,
            "exe" | "o" | "class" | "jar" => Kind::Binary,
            "h" | "hpp" => Kind::Header,
            "in" | "out" | "ans" => Kind::Data,
            _ => Kind::Other,
        }
    }
}

/// A file's name without its ending, or without both if it is a source that was saved as text.
pub(super) fn stem(name: &str) -> &str {
    let before_ending = |name| str::rsplit_once(name, '.').map_or(name, |(stem, _)| stem);
    if Kind::of(name) == Kind::SourceAsText { before_ending(before_ending(name)) } else { before_ending(name) }
}

/// The problem that `name` mentions, unless it mentions both, and what is left of the name without that.
pub(super) fn problem_in(name: &str) -> Option<(&'static str, String)> {
    let lower_case = name.to_ascii_lowercase();
    let mention =
        |(game, words): (_, &[&str])| Some((game, words.iter().find_map(|word| find_word(&lower_case, word))?));
    let [(game, place)] = PROBLEM_NAMES.into_iter().filter_map(mention).collect::<Vec<_>>().try_into().ok()?;
    let rest = [&name[..place.start], &name[place.end..]].concat();
    Some((game, rest.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()))
}

/// The place of `word` in `text`, where it is no part of a longer English word, such as `mistake`.
fn find_word(text: &str, word: &str) -> Option<Range<usize>> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut places = text.match_indices(word).map(|(start, _)| start..start + word.len());
    places.find(|place| !text[..place.start].ends_with(is_letter) && !text[place.end..].starts_with(is_letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_mentions_one_problem_or_none() {
        for (name, expected) in [
            ("P1312", Some(("mayan", ""))),
            ("POJ3317 (2)", Some(("stake", "2"))),
            ("张三_Mayan游戏", Some(("mayan", "张三"))),
            ("stake-Li Lei", Some(("stake", "Li Lei"))),
            ("Mayank", None),
            ("mistake", None),
            ("mayan+stake", None),
        ] {
            assert_eq!(problem_in(name), expected.map(|(game, rest)| (game, rest.to_owned())), "{name}");
        }
    }
}
