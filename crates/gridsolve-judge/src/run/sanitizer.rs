//! The flags for AddressSanitizer and UBSan, and the reader of their reports.

use std::path::Path;

use super::setup::Usage;
use super::source::{COPY_NAME, read_text};
use crate::output::{excerpt, shown};

pub(super) const FLAGS: [&str; 5] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];
/// No judge minds a leak. A failed `assert` or a missing `return` is to be traced like any other error.
pub(super) const ENVIRONMENT: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];
const SLOWDOWN: u32 = 5;
/// So much memory is allowed for shadow memory, red zones and freed blocks that are held back.
const OVERHEAD: u64 = 1 << 30;
const LINE_WIDTH: usize = 200;

/// The first error that a sanitizer reported. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The error in the sanitizer's words.
    pub error: String,
    /// The file and the line in it.
    pub place: Option<(String, usize)>,
    /// The text of that line.
    pub source: Option<String>,
}

pub(super) fn widened(limits: Usage) -> Usage {
    Usage { time: limits.time.saturating_mul(SLOWDOWN), memory: limits.memory.saturating_add(OVERHEAD) }
}

/// The first error in `stderr`. `source` is the file that was built, if it is known. The innermost call in it is the place.
pub(super) fn finding(stderr: &str, source: Option<&Path>) -> Option<Finding> {
    let (start, error) = stderr.lines().enumerate().find_map(|(index, line)| Some((index, error_in(line)?)))?;
    let mut places = stderr.lines().skip(start).filter_map(place_in);
    let Some(source) = source else {
        let place = places.find(|(before, _)| !before.contains("sanitizer") && !before.contains("/include/"));
        let file = |before: &str| excerpt(before.rsplit(' ').next().unwrap_or(before), LINE_WIDTH);
        return Some(Finding { error, place: place.map(|(before, line)| (file(before), line)), source: None });
    };
    let name = source.file_name()?.to_string_lossy();
    let is_in_source = |before: &str| before.ends_with(&*name) || before.ends_with(COPY_NAME);
    let line = places.find(|(before, _)| is_in_source(before)).map(|(_, line)| line);
    let text = read_text(source).unwrap_or_default();
    let quoted = line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
    Some(Finding {
        error,
        place: line.map(|line| (shown(source), line)),
        source: quoted.map(|text| excerpt(text.trim(), LINE_WIDTH)),
    })
}

fn error_in(line: &str) -> Option<String> {
    let address = || line.split_once("ERROR: AddressSanitizer: ")?.1.split(" on ").next();
    let undefined = line.split_once(": runtime error: ").map(|(_, error)| error);
    undefined.or_else(address).map(|error| excerpt(error, LINE_WIDTH))
}

/// What stands before the first `:LINE` in a line of a report, and that number.
fn place_in(line: &str) -> Option<(&str, usize)> {
    line.match_indices(':').find_map(|(at, _)| {
        let number = line[at + 1..].split([':', ' ']).next()?.parse().ok()?;
        Some((&line[..at], number))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_is_the_innermost_call_in_the_program() {
        let report = "\
noise:3
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6 at pc 0x5
    #0 0x7 in __interceptor_memset ../src/libsanitizer/common.inc:799
    #1 0x5 in std::fill(int*) /usr/include/c++/12/bits/stl_algobase.h:922
    #2 0x5 in drop(int) /home/a.cpp:14
    #3 0x5 in main /home/a.cpp:30
";
        for (source, file) in [(Some(Path::new("a.cpp")), "a.cpp"), (None, "/home/a.cpp")] {
            let found = finding(report, source).unwrap();
            assert_eq!((found.error.as_str(), found.place), ("heap-buffer-overflow", Some((file.to_owned(), 14))));
        }
        let found = finding("a.c:5:9: runtime error: index 7 out of bounds", None).unwrap();
        assert_eq!((found.error.as_str(), found.place), ("index 7 out of bounds", Some(("a.c".to_owned(), 5))));
        assert_eq!(finding("Segmentation fault", None), None);
    }
}
