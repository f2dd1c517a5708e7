//! The one way in which a verb writes a user's file.
//!
//! A file is written whole or not at all, never over one of the verb's inputs, and never through a symbolic link. Other
//! contents that it had are kept under a numbered name, unless `--force` is given.

mod leftovers;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::package;
use same_file::Handle;
use tempfile::TempPath;

use self::leftovers::leftovers;
use super::files::{is_standard_input, shown};

#[derive(Args)]
pub struct SaveOptions {
    #[arg(long, help = "help-contest-force")]
    pub force: bool,
}

impl SaveOptions {
    /// A saver for a verb that reads `inputs`.
    pub fn protecting(&self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Saver {
        Saver { force: self.force, inputs: inputs.into_iter().map(Into::into).collect() }
    }

    /// A saver for a verb that reads no file, or writes only into a new folder.
    pub fn protecting_nothing(&self) -> Saver {
        Saver { force: self.force, inputs: Vec::new() }
    }
}

pub struct Saver {
    force: bool,
    /// The files that the verb reads, of which `-` is standard input. They need not exist.
    inputs: Vec<PathBuf>,
}

/// A file that is ready to be renamed into place. Dropping it leaves nothing behind.
struct Staged {
    path: PathBuf,
    new: TempPath,
    /// A copy of the contents that are to be kept.
    old: Option<TempPath>,
}

impl Saver {
    /// Writes one file. The result is a note for the user if old contents were kept.
    pub fn save(&self, path: &Path, contents: &[u8]) -> Result<Option<Message>, Message> {
        // A judge may hand over an empty file that it holds open, or in a folder where no other file can be made.
        let is_placeholder = path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if is_stream(path) || is_placeholder {
            self.refuse_input(path)?;
            return append(path, contents, is_placeholder).map(|()| None).map_err(|error| cannot_write(path, &error));
        }
        // The number goes before the ending, so that the old file still opens with its usual program.
        let numbered = |path: &Path, number: usize| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            if let Some(ending) = path.extension() {
                name.push(".");
                name.push(ending);
            }
            path.with_file_name(name)
        };
        let kept = commit(self.stage(path, contents)?.into_iter().collect(), &[], numbered)?;
        Ok(kept.first().map(|kept| msg!("contest-kept", file = shown(path), kept = shown(kept))))
    }

    /// Writes a set of files into `folder`. No file is replaced until all are ready. The result is a note for the user
    /// if old files were kept.
    pub fn save_all(&self, folder: &Path, files: &[package::File]) -> Result<Option<Message>, Message> {
        for (name, _) in files {
            let parts = Path::new(name).ancestors().filter(|part| !part.as_os_str().is_empty());
            parts.map(|part| folder.join(part)).try_for_each(|path| refuse_link(&path))?;
        }
        let mut staged = Vec::new();
        for (name, contents) in files {
            let path = folder.join(name);
            fs::create_dir_all(parent(&path)).map_err(|error| cannot_write(&path, &error))?;
            staged.extend(self.stage(&path, contents)?);
        }
        let replaces_a_set = staged.iter().any(|file| file.path.exists());
        let leftovers = if replaces_a_set { leftovers(folder, files)? } else { Vec::new() };
        // The number goes after the ending, so that no judge takes an old file for one more test or solution.
        let numbered = |path: &Path, number: usize| {
            let mut name = path.as_os_str().to_owned();
            name.push(format!(".{number}"));
            PathBuf::from(name)
        };
        let kept = commit(staged, &leftovers, numbered)?;
        Ok(kept.first().map(|path| msg!("contest-kept-set", count = kept.len(), example = shown(path))))
    }

    /// Fails if `path` could not be saved, and changes nothing. A verb calls this before long work.
    pub fn check(&self, path: &Path) -> Result<(), Message> {
        if is_stream(path) {
            return Ok(());
        }
        self.refuse_input(path)?;
        refuse_link(path)?;
        let probe = || {
            is_writable_file(path)?;
            temporary(path, b"")
        };
        probe().map(drop).map_err(|error| cannot_write(path, &error))
    }

    /// Fails if `path` is one of the inputs, by any spelling or link.
    pub fn refuse_input(&self, path: &Path) -> Result<(), Message> {
        // Only plain files are opened, since opening a pipe can block.
        let open = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
        let Some(target) = open(path) else { return Ok(()) };
        for input in &self.inputs {
            let handle = if is_standard_input(input) { Handle::stdin().ok() } else { open(input) };
            if handle.as_ref() == Some(&target) {
                return Err(msg!("contest-is-input", file = shown(path), input = shown(input)));
            }
        }
        Ok(())
    }

    /// Writes the contents beside `path`. The result is `None` if the file already holds them.
    fn stage(&self, path: &Path, contents: &[u8]) -> Result<Option<Staged>, Message> {
        self.refuse_input(path)?;
        refuse_link(path)?;
        let attempt = || {
            if holds(path, contents) {
                return Ok(None);
            }
            let exists = is_writable_file(path)?;
            let mut staged = Staged { path: path.to_owned(), new: temporary(path, contents)?, old: None };
            if exists {
                fs::set_permissions(&staged.new, path.metadata()?.permissions())?;
            }
            if exists && !self.force {
                let old = temporary(path, b"")?;
                fs::copy(path, &old)?;
                staged.old = Some(old);
            }
            Ok(Some(staged))
        };
        attempt().map_err(|error| cannot_write(path, &error))
    }
}

/// Renames the files into place and the `leftovers` out of the way, and returns the names of the old ones. Those share
/// the first number that is free for all, so that an old test and its answer stay a pair.
fn commit(
    files: Vec<Staged>,
    leftovers: &[PathBuf],
    numbered: fn(&Path, usize) -> PathBuf,
) -> Result<Vec<PathBuf>, Message> {
    let paths = || files.iter().map(|file| &file.path).chain(leftovers);
    let is_taken = |number| paths().any(|path| numbered(path, number).symlink_metadata().is_ok());
    let mut number = 1;
    while is_taken(number) {
        number += 1;
    }
    let mut kept = Vec::new();
    for Staged { path, new, old } in files {
        if let Some(old) = old {
            let name = numbered(&path, number);
            sync(&old).map_err(|error| cannot_write(&name, &error))?;
            old.persist_noclobber(&name).map_err(|failure| cannot_write(&name, &failure.error))?;
            kept.push(name);
        }
        if path.exists() {
            sync(&new).map_err(|error| cannot_write(&path, &error))?;
        }
        new.persist(&path).map_err(|failure| cannot_write(&path, &failure.error))?;
    }
    for path in leftovers {
        let name = numbered(path, number);
        fs::rename(path, &name).map_err(|error| cannot_write(&name, &error))?;
        kept.push(name);
    }
    Ok(kept)
}

/// Waits until a file is on the disk, so that a power cut after a rename cannot leave it empty.
fn sync(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

/// A new hidden file beside `path`, with the permissions that any new file gets.
fn temporary(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    let mut file =
        tempfile::Builder::new().prefix(".gridsolve-").make_in(parent(path), |name| File::create_new(name))?;
    file.write_all(contents)?;
    Ok(file.into_temp_path())
}

/// Writes to a stream or to an empty file. After a failure, the file is empty again.
fn append(path: &Path, contents: &[u8], is_empty_file: bool) -> io::Result<()> {
    let written = File::options().append(true).open(path)?.write_all(contents);
    if written.is_err() && is_empty_file {
        File::create(path)?;
    }
    written
}

/// Whether `path` is a device, a pipe, or a name such as `/dev/stdout`. These hold nothing, and must not be replaced.
fn is_stream(path: &Path) -> bool {
    if cfg!(windows) {
        return path.as_os_str().eq_ignore_ascii_case("nul");
    }
    let is_special = path.symlink_metadata().is_ok_and(|it| !(it.is_file() || it.is_dir() || it.is_symlink()));
    is_special || ["/dev", "/dev/fd", "/proc/self/fd"].map(Path::new).contains(&parent(path))
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    let has_length = path.metadata().is_ok_and(|file| file.is_file() && file.len() == contents.len() as u64);
    has_length && fs::read(path).is_ok_and(|old| old == contents)
}

/// Whether `path` is a file. It is an error if it is a folder, is read-only, or is locked as a sheet in Excel is.
fn is_writable_file(path: &Path) -> io::Result<bool> {
    if path.is_file() || path.is_dir() {
        File::options().append(true).open(path)?;
    }
    Ok(path.is_file())
}

fn refuse_link(path: &Path) -> Result<(), Message> {
    if path.is_symlink() { Err(msg!("contest-is-link", file = shown(path))) } else { Ok(()) }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!("contest-cannot-write", file = shown(path), why = Message::from(error))
}
