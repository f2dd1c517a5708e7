//! Marks a class: finds its [`students`], and makes a [`Row`] for each of them and each problem.

mod choice;
mod class;
mod folder;
mod names;
mod row;
mod source;
mod student;
mod unzip;

pub use self::class::students;
pub use self::folder::{TestFiles, tests};
pub use self::names::Kind;
pub use self::row::{Row, Standing};
pub use self::student::Student;
