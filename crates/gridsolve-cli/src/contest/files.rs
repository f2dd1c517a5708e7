//! Reading a judge's files, and writing a set of them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use gridsolve_api::{Message, msg};
use gridsolve_judge::{Contest, package};

/// More than any input or output of these contests.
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

pub fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!("contest-cannot-write", file = shown(path), why = Message::from(error))
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) -> Result<(), Message> {
    fs::write(path, text).map_err(|error| cannot_write(path, &error))
}

/// Writes all the files into `folder`. Without `force`, it writes none if one exists.
pub fn write_all(folder: &Path, files: &[package::File], force: bool) -> Result<(), Message> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(path) = paths.find(|path| !force && path.symlink_metadata().is_ok()) {
        return Err(msg!("contest-exists", file = shown(&path)));
    }
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        let attempt = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            if force { fs::write(&path, bytes) } else { File::create_new(&path)?.write_all(bytes) }
        };
        attempt().map_err(|error| cannot_write(&path, &error))
    })
}
