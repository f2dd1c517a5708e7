//! Reads a judge's files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;

/// No input or output of these contests comes near so many bytes.
const LARGEST_FILE: u64 = 64 << 20;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file's name as messages give it.
pub fn shown(path: &Path) -> String {
    if is_standard_input(path) { "<stdin>".to_owned() } else { gridsolve_judge::shown(path) }
}

/// The bytes of a file or of standard input.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let attempt = || {
        let source: Box<dyn Read> =
            if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        let length = source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64;
        if length > LARGEST_FILE { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    };
    attempt().map_err(|error: io::Error| msg!("run-cannot-read", file = shown(path), why = Message::from(&error)))
}

/// The input in `bytes`, which came from `path`. These verbs have none of the flags that could mend a reading.
pub fn parse<C: Contest>(bytes: &[u8], path: &Path) -> Result<C::Input, Message> {
    C::read(bytes).map_err(|error| error.problem.at(&error.place, &shown(path)))
}

/// A test that a user hands to a program. One past the statement's limits could fail a right program, and is refused.
pub fn read_test<C: Contest>(path: &Path) -> Result<C::Input, Message> {
    let input = parse::<C>(&read(path)?, path)?;
    match C::violations(C::write(&input).as_bytes()).first() {
        Some(violation) => Err(msg!("contest-test-past-limits", file = shown(path), why = &violation.message)),
        None => Ok(input),
    }
}
