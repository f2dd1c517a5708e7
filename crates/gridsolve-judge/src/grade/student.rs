//! Gathers what one student has handed in, from folders and zips.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::folder::{file_name, listing};
use super::names::{Kind, TEXT_ENDING, problem_in, stem};
use super::source::Source;
use super::unzip::Unpacked;
use crate::identify;

/// A file is found under so many folders and zips.
const DEEPEST: usize = 10;
const LARGEST_SOURCE_MEGABYTES: u64 = 1;

/// One student of a class.
#[derive(Default)]
pub struct Student {
    /// The name of their folder, or of their file without its ending. It can name a folder, but is not safe to print.
    pub name: String,
    pub(super) sources: Vec<Source>,
    pub(super) unusable: Vec<Unusable>,
    /// The sources and zips that were read.
    pub inputs: Vec<PathBuf>,
    unpacked: Unpacked,
    /// These folders hold what was unpacked or renamed.
    scratch: Vec<TempDir>,
}

/// A file that cannot be run.
pub(super) struct Unusable {
    /// Its path inside the class's folder, through any zip; safe to print.
    pub name: String,
    pub kind: Kind,
    /// The problem that its name or a folder's mentions.
    pub by_name: Option<&'static str>,
    pub cause: Message,
}

impl Student {
    pub(super) fn new(name: String) -> Student {
        Student { name, ..Student::default() }
    }

    /// Takes in a file, a zip or a folder. `trail` holds the names that lead to it from the class's folder.
    pub(super) fn add(&mut self, path: &Path, trail: &[String]) {
        let trail = &[trail, &[file_name(path)]].concat();
        let kind = Kind::of(&file_name(path));
        let added = match kind {
            _ if trail.len() > DEEPEST + 1 => Err(msg!("grade-too-deep", levels = DEEPEST)),
            _ if path.is_dir() => self.add_folder(path, trail),
            Kind::Source | Kind::SourceAsText => self.add_source(path, trail, kind == Kind::SourceAsText),
            Kind::Zip => self.add_zip(path, trail),
            Kind::Archive => Err(msg!("grade-archive")),
            Kind::Document => Err(msg!("grade-document")),
            Kind::Binary => Err(msg!("grade-binary")),
            Kind::Header | Kind::Data | Kind::Other => Err(msg!("grade-no-source")),
        };
        if let Err(cause) = added {
            self.unusable.push(Unusable {
                name: printable(&trail.join("/")),
                kind,
                by_name: named_problem(trail),
                cause,
            });
        }
    }

    fn add_folder(&mut self, folder: &Path, trail: &[String]) -> Result<(), Message> {
        listing(folder)?.iter().for_each(|path| self.add(path, trail));
        Ok(())
    }

    fn add_zip(&mut self, zip: &Path, trail: &[String]) -> Result<(), Message> {
        self.open(zip)?;
        let folder = self.scratch_folder().map_err(unreadable)?;
        self.unpacked.unzip(zip, &folder)?;
        self.add_folder(&folder, trail)
    }

    fn add_source(&mut self, path: &Path, trail: &[String], is_saved_as_text: bool) -> Result<(), Message> {
        let metadata = self.open(path)?;
        if metadata.len() > LARGEST_SOURCE_MEGABYTES << 20 {
            return Err(msg!("grade-source-too-large", megabytes = LARGEST_SOURCE_MEGABYTES));
        }
        let name = file_name(path);
        let path = if is_saved_as_text { self.copy_without_ending(path, &name) } else { path::absolute(path) };
        let path = path.map_err(unreadable)?;
        self.sources.push(Source {
            name: printable(&trail.join("/")),
            is_saved_as_text,
            by_name: named_problem(trail),
            by_contents: identify::by_contents(&path),
            has_exact_name: problem_in(stem(&name)).is_some_and(|(_, rest)| rest.is_empty()),
            depth: trail.len(),
            modified: metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
            path,
        });
        Ok(())
    }

    /// Notes a file as an input, and fails unless there is something to read. A pipe has no length, and could block.
    fn open(&mut self, path: &Path) -> Result<fs::Metadata, Message> {
        self.inputs.push(path.to_owned());
        let metadata = path.metadata().map_err(unreadable)?;
        if metadata.len() == 0 { Err(msg!("grade-empty-file")) } else { Ok(metadata) }
    }

    fn copy_without_ending(&mut self, path: &Path, name: &str) -> io::Result<PathBuf> {
        let copy = self.scratch_folder()?.join(&name[..name.len() - TEXT_ENDING.len()]);
        fs::write(&copy, fs::read(path)?)?;
        Ok(copy)
    }

    fn scratch_folder(&mut self) -> io::Result<PathBuf> {
        let folder = TempDir::with_prefix("gridsolve-")?;
        let path = folder.path().to_owned();
        self.scratch.push(folder);
        Ok(path)
    }
}

/// The problem that a file's name mentions, or else the name of the nearest folder or zip around it.
fn named_problem(trail: &[String]) -> Option<&'static str> {
    trail.iter().rev().find_map(|name| problem_in(name)).map(|(game, _)| game)
}

fn unreadable(error: io::Error) -> Message {
    msg!("grade-unreadable", why = Message::from(&error))
}
