//! The verbs of the contest workbench, which are the same for both games.

mod check;
mod explain;
mod files;
mod grade;
mod html;
mod package;
mod picture;
mod report;
mod running;
mod save;
mod sheet;
mod stress;
mod table;
mod test_set;
mod validate;
mod verb;

pub use check::usage_status;
pub use verb::Verb;
