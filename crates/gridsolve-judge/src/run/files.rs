//! Which files a program opens for its input and its answer, and whether a judge would have them.
//!
//! A source only suggests names, since a `freopen` may stand under `#ifdef` or `if`. Runs on a sample decide.

use std::borrow::Cow;
use std::fs;
use std::ops::Range;
use std::path::Path;

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};

use super::lexer::{Kind, spans};
use super::source::Language;
use crate::output::read_start;

const ENDINGS: [&str; 6] = [".in", ".inp", ".txt", ".dat", ".out", ".ans"];
/// Windows takes these names for its console and its null device.
const DEVICES: [&str; 4] = ["con", "conin$", "conout$", "nul"];

/// The names of a program's files, as its source writes them. `None` is a standard stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenedFiles {
    /// Where it reads the input.
    pub input: Option<String>,
    /// Where it writes the answer.
    pub output: Option<String>,
}

impl OpenedFiles {
    /// The numbers of the lines of `source` that name one of the files, counted from 1.
    pub fn lines_in(&self, source: &str) -> Vec<usize> {
        let names_one = |line: &str| {
            let code = line.split("//").next().unwrap_or(line);
            self.input.iter().chain(&self.output).any(|name| code.contains(&format!("{name}\"")))
        };
        (1..).zip(source.lines()).filter(|(_, line)| names_one(line)).map(|(number, _)| number).collect()
    }

    /// Why no judge could run the program. A judge offers either both standard streams, or STEM.in and STEM.out.
    pub fn complaints(&self, stem: &str) -> Vec<Message> {
        let misnamed = |name: &Option<String>, ending: &str| {
            let right = format!("{stem}.{ending}");
            let name = printable(name.as_ref().filter(|&name| *name != right)?);
            Some(if name.eq_ignore_ascii_case(&right) {
                msg!("run-file-case", name, right)
            } else {
                msg!("run-file-name", name, right, ending)
            })
        };
        let half_redirected = match (&self.input, &self.output) {
            (Some(name), None) => Some(msg!("run-file-input-only", name = printable(name), stem)),
            (None, Some(name)) => Some(msg!("run-file-output-only", name = printable(name), stem)),
            _ => None,
        };
        [misnamed(&self.input, "in"), misnamed(&self.output, "out"), half_redirected].into_iter().flatten().collect()
    }
}

/// A file's name without its folders, by the separators of any system.
pub(super) fn base_name(name: &str) -> &str {
    name.rsplit(['/', '\\', ':']).next().unwrap_or(name)
}

/// The literals of a source that may name a file.
pub(super) fn names_in(text: &str, language: Language) -> Vec<&str> {
    name_ranges(text, language).into_iter().map(|range| &text[range]).collect()
}

fn name_ranges(text: &str, language: Language) -> Vec<Range<usize>> {
    let is_name = |range: &Range<usize>| {
        let name = &text[range.clone()];
        let base = base_name(name).to_ascii_lowercase();
        let is_plain = base.chars().all(|c| c.is_alphanumeric() || "._- ".contains(c));
        let is_opened = text[..range.start - 1].trim_end().ends_with("open(") && !name.starts_with("/dev/");
        let has_ending = ENDINGS.iter().any(|ending| base.ends_with(ending));
        is_plain && base.contains(char::is_alphanumeric) && !DEVICES.contains(&&*base) && (is_opened || has_ending)
    };
    let literals = spans(text, language).into_iter().filter(|span| span.kind == Kind::Literal);
    literals.map(|span| span.range).filter(is_name).collect()
}

/// C or C++ in which `"D:\\oi\\in.txt"` is `"in.txt"`, so that the program opens the file in its scratch folder and
/// leaves the user's own alone. Every line keeps its number.
pub(crate) fn without_folders(text: &str) -> Cow<'_, str> {
    let mut result = Cow::Borrowed(text);
    for range in name_ranges(text, Language::Cpp).into_iter().rev() {
        let base = base_name(&text[range.clone()]);
        if base.len() < range.len() {
            result.to_mut().replace_range(range, base);
        }
    }
    result
}

pub(super) fn is_output_name(name: &str) -> bool {
    let name = base_name(name).to_ascii_lowercase();
    !name.ends_with(".in") && (name.contains("out") || name.contains("ans"))
}

/// The name and the start of each file in `folder`, in the order of their names.
pub(super) fn contents(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
    let read = |entry: fs::DirEntry| Some((entry.file_name().into_string().ok()?, read_start(&entry.path()).ok()?));
    let mut files: Vec<(String, String)> = entries.filter_map(read).collect();
    files.sort();
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_of_files_lose_their_folders() {
        let source = r#"#include "lib/a.h"
            freopen("D:\\oi\\in.txt", "r", stdin); // freopen("../old.in")
            fopen("../answer", "w"); freopen("CON", "w", stdout); fopen("/dev/null", "w"); printf("%d/%d.out");"#;
        assert_eq!(names_in(source, Language::Cpp), [r"D:\\oi\\in.txt", "../answer"]);
        assert_eq!(without_folders(source), source.replace(r"D:\\oi\\", "").replace("../answer", "answer"));
    }

    #[test]
    fn a_judge_has_both_standard_streams_or_both_files() {
        for (input, output, expected) in [
            (None, None, &[][..]),
            (Some("mayan.in"), Some("mayan.out"), &[]),
            (Some("Mayan.in"), Some("mayan.out"), &["run-file-case"]),
            (Some("mayan.in"), None, &["run-file-input-only"]),
            (None, Some("out.txt"), &["run-file-name", "run-file-output-only"]),
        ] {
            let files = OpenedFiles { input: input.map(str::to_owned), output: output.map(str::to_owned) };
            let complaints = files.complaints("mayan");
            assert_eq!(Vec::from_iter(complaints.iter().filter_map(Message::id)), expected);
        }
    }
}
