//! What the fuzz targets share.

pub mod journal;

use gridsolve::text::{Case, Format, ReadError};
use gridsolve_api::Language;
use gridsolve_api::reading::{self, FrontEnd};

/// A reader's `format` option, which is mostly left open.
pub fn format(choice: usize) -> Option<Format> {
    [Format::Judge, Format::Picture].get(choice % 7).copied()
}

/// The values that a reader gives. Whatever else it says must be shown without steering a terminal.
pub fn values<T>(reader: impl Iterator<Item = Result<Case<T>, ReadError>>) -> Vec<T> {
    let check = |error: &ReadError| {
        let shown = reading::show(error, "file", FrontEnd::CommandLine).text(Language::Zh) + &error.show("file");
        assert!(shown.contains('^') && !shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    };
    let cases = reader.filter_map(|case| case.inspect_err(check).ok());
    cases.inspect(|case| case.warnings.iter().for_each(check)).map(|case| case.value).collect()
}
