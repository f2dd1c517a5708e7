//! The words that name a program, and the usual mistakes in them.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path};

use anyhow::{Result, bail};
use gridsolve_api::{Message, msg};

use super::java;
use super::setup::{Setup, Streams};
use super::source::Language;
use crate::output::shown;

/// The flags of a C compiler start with one of these.
const COMPILER_FLAGS: [&str; 8] = ["-f", "-O", "-std=", "-D", "-W", "-I", "-march=", "-static"];
/// A program is unlikely to want these options of gridsolve's, so after it they are out of place.
const OWN_OPTIONS: [&str; 2] = ["--sanitize", "--memory-limit"];

/// Refuses words after a source file that would otherwise be handed to the program, and silently ignored.
pub(super) fn refuse_misplaced(first: &Path, arguments: &[OsString], setup: &Setup) -> Result<()> {
    let language = Language::of(first);
    let file = shown(first);
    let flags_variable = language.and_then(Language::variables).map(|(_, flags)| flags);
    if setup.sanitizes && flags_variable.is_none() {
        bail!(msg!("run-cannot-sanitize", file));
    }
    let Some(language) = language else { return Ok(()) };
    for argument in arguments.iter().map(Path::new) {
        let word = shown(argument);
        let starts = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
        // A script may well take a source file of another language.
        if Language::of(argument).is_some_and(|other| other == language || language != Language::Python) {
            bail!(msg!("run-two-sources", file, other = word));
        } else if starts(&OWN_OPTIONS) {
            bail!(msg!("run-late-option", file, option = word));
        } else if let Some(variable) = flags_variable {
            if word.starts_with("-fsanitize") {
                bail!(msg!("run-sanitize-flag", file, flag = word));
            } else if starts(&COMPILER_FLAGS) || ["-g", "-lm"].contains(&word.as_str()) {
                bail!(msg!("run-compiler-flag", file, flag = word, variable));
            }
        }
    }
    Ok(())
}

/// The words that start a program that needs no building.
pub(super) fn launcher(path: &Path, setup: &Setup) -> Result<Vec<OsString>> {
    let mut words = vec![executable(path)?];
    if java::is_launcher(path) {
        words.extend(java::options(setup.limits.memory));
    }
    Ok(words)
}

/// A program's name, which holds in any working folder. A bare name is left to be found on `PATH`.
pub(super) fn executable(path: &Path) -> Result<OsString> {
    if path.components().count() > 1 { absolute(path) } else { Ok(path.into()) }
}

/// The argument, made absolute if it names a file that would not be found from the scratch folder.
pub(super) fn argument(argument: &OsStr, streams: &Streams) -> Result<OsString> {
    let Some(name) = streams.file_stem() else { return Ok(argument.to_owned()) };
    let text = argument.to_string_lossy();
    let is_in_scratch = matches!(text.strip_prefix(name), Some(".in" | ".out"));
    let is_file = !is_in_scratch && text.contains(['.', '/', path::MAIN_SEPARATOR]) && Path::new(argument).exists();
    if is_file { absolute(Path::new(argument)) } else { Ok(argument.to_owned()) }
}

/// An absolute path, which no program takes for an option.
pub(super) fn absolute(path: &Path) -> Result<OsString> {
    Ok(path::absolute(path)?.into_os_string())
}

pub(super) fn cannot_run(path: &Path, error: &io::Error) -> Message {
    msg!("run-cannot-run", file = shown(path), advice = advice(path), why = Message::from(error))
}

/// A remark on the usual mistakes in naming a program, if one of them applies.
pub(super) fn advice(path: &Path) -> Message {
    let has_other_ending = path.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("exe"));
    if path.is_file() && has_other_ending && !is_executable(path) {
        msg!("run-advice-language")
    } else if path.is_relative() && path.is_file() {
        msg!("run-advice-here", file = shown(path))
    } else if !path.exists() && shown(path).contains(' ') {
        msg!("run-advice-shell")
    } else {
        Message::verbatim("")
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ["bat", "cmd", "com"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}
