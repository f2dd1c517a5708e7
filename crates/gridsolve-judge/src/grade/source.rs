//! A student's source file, and how it ranks among their others.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;

use gridsolve_api::{Message, msg};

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
    pub has_exact_name: bool,
    /// The number of names in its path.
    pub depth: usize,
    pub modified: SystemTime,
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
