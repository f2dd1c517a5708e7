//! Counting and listing the shortest solutions, and judging each first move.

mod report;
mod shortest;
mod tally;

pub(super) use report::analyze;
pub use report::{Analysis, FirstMove};
pub(super) use shortest::list;
pub(super) use tally::Tally;
