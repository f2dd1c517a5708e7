//! The verbs of the contest workbench, which are the same for both games.

mod check;
mod class;
mod dropped;
mod explain;
mod files;
mod grade;
mod html;
mod marking;
mod package;
mod picture;
mod running;
mod save;
mod sheet;
mod stress;
mod table;
mod test_set;
mod validate;
mod verb;
mod wording;

pub use check::usage_status;
pub use dropped::Dropped;
pub use verb::Verb;
