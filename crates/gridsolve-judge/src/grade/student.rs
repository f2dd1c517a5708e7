//! What one student has handed in, and which of it is for which problem.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::folder::{file_name, listing};
use super::names::{Kind, TEXT_ENDING, problem_in, stem};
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

/// A source file that can be built.
pub(super) struct Source {
    /// Its path inside the class's folder, through any zip; safe to print.
    pub name: String,
    /// Where a compiler finds it.
    pub path: PathBuf,
    pub is_saved_as_text: bool,
    /// The problem that its name or a folder's mentions.
    pub by_name: Option<&'static str>,
    /// The problem that its text points to.
    pub by_contents: Option<&'static str>,
    /// Whether the file's name is a problem's, and no more.
    has_exact_name: bool,
    depth: usize,
    modified: SystemTime,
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

/// How strongly a source claims to be a student's program for one problem. The least counts, and the fields are in
/// the order of their importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    evidence: Evidence,
    is_saved_as_text: bool,
    depth: usize,
    age: Reverse<SystemTime>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    ExactName,
    NameAndContents,
    Contents,
    Name,
    None,
}

impl Source {
    pub fn rank(&self, game: &str) -> Rank {
        let evidence = match (self.by_name == Some(game), self.by_contents == Some(game)) {
            (true, _) if self.has_exact_name => Evidence::ExactName,
            (true, true) => Evidence::NameAndContents,
            (false, true) => Evidence::Contents,
            (true, false) => Evidence::Name,
            (false, false) => Evidence::None,
        };
        Rank { evidence, is_saved_as_text: self.is_saved_as_text, depth: self.depth, age: Reverse(self.modified) }
    }

    /// The problem that it is for, if its name or its text says so and the other does not disagree.
    pub fn problem(&self) -> Option<&'static str> {
        match (self.by_name, self.by_contents) {
            (Some(named), Some(written)) if named != written => None,
            (named, written) => named.or(written),
        }
    }
}

impl Rank {
    /// Why a source of this rank counts, and not one of the `other` rank.
    pub fn reason_over(&self, other: &Rank) -> Message {
        if self.evidence < other.evidence {
            msg!("grade-by-evidence")
        } else if other.is_saved_as_text && !self.is_saved_as_text {
            msg!("grade-by-ending")
        } else if self.depth < other.depth {
            msg!("grade-by-depth")
        } else if self.age < other.age {
            msg!("grade-by-age")
        } else {
            msg!("grade-by-order")
        }
    }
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
