//! Finds the files that an earlier, larger set has left in a folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridsolve_api::Message;
use gridsolve_judge::{BugClass, package};

use super::{cannot_write, parent};

/// Files of a set whose names follow one rule, and of which an earlier set may have had more.
#[derive(PartialEq, Eq, Hash)]
enum Series {
    /// Tests, whose names are this prefix and a number.
    Numbered(String),
    /// Wrong solutions, each named after its fault.
    Faults,
}

impl Series {
    fn of(path: &Path) -> Option<Series> {
        let stem = path.file_stem()?.to_str()?;
        if stem.parse::<BugClass>().is_ok() {
            return Some(Series::Faults);
        }
        let prefix = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        (prefix != stem).then(|| Series::Numbered(prefix.to_owned()))
    }
}

/// The tests and wrong solutions of an earlier set that `files` has no name for. A judge would mix them with the new ones.
pub fn leftovers(folder: &Path, files: &[package::File]) -> Result<Vec<PathBuf>, Message> {
    let pattern = |path: &Path| Some((parent(path).to_owned(), Series::of(path)?, path.extension()?.to_owned()));
    let paths: HashSet<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
    let patterns: HashSet<_> = paths.iter().filter_map(|path| pattern(path)).collect();
    let mut leftovers = Vec::new();
    for subfolder in paths.iter().map(|path| parent(path)).collect::<HashSet<_>>() {
        let entries = fs::read_dir(subfolder).map_err(|error| cannot_write(subfolder, &error))?;
        let others = entries.flatten().map(|entry| entry.path()).filter(|path| !paths.contains(path));
        leftovers
            .extend(others.filter(|path| path.is_file() && pattern(path).is_some_and(|it| patterns.contains(&it))));
    }
    leftovers.sort();
    Ok(leftovers)
}
