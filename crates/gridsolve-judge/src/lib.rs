//! The contest workbench of the gridsolve command; internal, with no stable interface.
//!
//! Each game is a [`Contest`]: it knows its inputs, how to judge an output, and how people get it wrong. The right
//! answers come from the `gridsolve` library. [`check`], [`stress`], [`test_set`], [`grade`] and [`package`] are the same
//! for both games, and [`lesson`] holds the classroom methods.
//!
//! | Term | Meaning |
//! |---|---|
//! | Jury | The solver that gives the right answers: a value of a [`Contest`] |
//! | [`Failure`] | What is wrong with one run, such as an illegal move or a timeout |
//! | [`Counterexample`] | An input on which a program fails, with the diagnosis |
//! | [`BugClass`] | A mistake that has a name; users read "known fault". `bug_class.rs` says how to add one |
//! | Bug variant | One exact way to write a mistake, which the judge can *imitate* without running a program |
//! | Mutant | A right program with one bug variant. An input that it gets wrong *kills* it |
//! | Killer test | An input that is chosen because it kills mutants |

mod bug_class;
mod bug_variant;
pub mod check;
mod contest;
mod counterexample;
mod diagnoser;
mod failure;
pub mod grade;
pub mod identify;
mod killer_tests;
mod layout;
pub mod lesson;
mod link;
pub mod mayan;
mod output;
pub mod package;
mod prediction;
mod random;
pub mod run;
pub mod score;
pub mod stake;
pub mod stress;
pub mod suspects;
pub mod test_set;
mod tester;

pub use bug_class::BugClass;
pub use bug_variant::BugVariant;
pub use contest::{Contest, Stopped};
pub use counterexample::Counterexample;
pub use failure::{Failure, Reason, Verdict};
pub use layout::Violation;
pub use output::{excerpt, shown};
