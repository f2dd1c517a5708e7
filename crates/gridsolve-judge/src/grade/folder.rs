//! Lists folders, and finds the tests in a set's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridsolve_api::{Message, msg};

use crate::output::shown;
use crate::run::decode;

/// A set is searched as deep as `data/secret/GROUP/1.in`, with a level to spare.
const DEEPEST: usize = 4;
/// What systems and editors leave in folders, besides names that start with a dot.
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "desktop.ini", "Thumbs.db"];

/// The files of one test.
pub struct TestFiles {
    /// The input's path inside the set's folder, safe to print.
    pub name: String,
    /// The `.in` file.
    pub input: PathBuf,
    /// The `.out` or `.ans` file beside it.
    pub answer: Option<PathBuf>,
}

/// A test for each `.in` file under `folder`.
pub fn tests(folder: &Path) -> Result<Vec<TestFiles>> {
    let mut inputs: Vec<PathBuf> = listing(folder)?.iter().flat_map(|path| files(path, DEEPEST)).collect();
    inputs.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")));
    ensure!(!inputs.is_empty(), msg!("run-no-tests", folder = shown(folder)));
    let test = |input: PathBuf| {
        let mut answers = ["out", "ans", "OUT", "ANS"].map(|ending| input.with_extension(ending)).into_iter();
        TestFiles { name: inside(folder, &input), answer: answers.find(|path| path.is_file()), input }
    };
    Ok(inputs.into_iter().map(test).collect())
}

fn inside(folder: &Path, path: &Path) -> String {
    shown(path.strip_prefix(folder).unwrap_or(path)).replace(std::path::MAIN_SEPARATOR, "/")
}

/// `path` if it is a file, or else the files under it. A folder that cannot be read has none.
fn files(path: &Path, depth: usize) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let within = if depth > 0 { listing(path).unwrap_or_default() } else { Vec::new() };
    within.iter().flat_map(|path| files(path, depth - 1)).collect()
}

/// What a folder shows, without what systems hide there, without loops, and with 2 before 10.
pub(super) fn listing(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.map_err(|error| msg!("run-cannot-read", file = shown(folder), why = Message::from(&error)))?;
    paths.retain(|path| !is_clutter(&file_name(path)) && !is_loop(path));
    paths.sort_by_cached_key(|path| (natural_key(&file_name(path)), path.clone()));
    Ok(paths)
}

/// The last part of `path`. A zip from Windows that is unpacked on Linux leaves names in GBK.
pub(super) fn file_name(path: &Path) -> String {
    decode(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// Office keeps a lock under the name `~$NAME` while a file is open.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || CLUTTER.contains(&name)
}

/// Whether `path` is a link to a folder that it was reached through, or to one above such a folder.
fn is_loop(path: &Path) -> bool {
    if !path.is_symlink() {
        return false;
    }
    let Ok(target) = path.canonicalize() else { return false };
    path.ancestors().skip(1).any(|folder| folder.canonicalize().is_ok_and(|folder| folder.starts_with(&target)))
}

/// A key that sorts runs of digits by their length first, and before any other text.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let pieces = name.as_bytes().chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    pieces.map(|piece| (if piece[0].is_ascii_digit() { piece.len() } else { usize::MAX }, piece.to_vec())).collect()
}
