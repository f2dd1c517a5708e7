//! The contest workbench of the gridsolve command; internal, with no stable interface.
//!
//! Each game is a [`Contest`]: it knows its inputs, how to judge an output, and how people get it wrong. The right rules
//! come from the `gridsolve` library. [`check`], [`stress`], [`test_set`], [`grade`] and [`package`] are the same for both
//! games, and [`lesson`] holds the classroom methods.

mod bug_class;
mod bug_variant;
pub mod check;
mod contest;
mod diagnoser;
mod failure;
pub mod grade;
mod killer_tests;
mod layout;
pub mod lesson;
pub mod mayan;
mod output;
pub mod package;
pub mod run;
pub mod stake;
pub mod stress;
pub mod test_set;

pub use bug_class::BugClass;
pub use contest::Contest;
pub use diagnoser::Counterexample;
pub use failure::{Failure, Reason, Verdict};
pub use layout::Violation;
pub use output::{excerpt, shown};
