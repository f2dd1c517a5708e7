//! The lines of a program's source that may hold its bug.

mod suspect;

pub use self::suspect::{Hunk, Suspect};
