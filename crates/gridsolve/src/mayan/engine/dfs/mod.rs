//! The exact search: one iteration of IDA*, with a transposition table and sleep sets.
//!
//! Read `search` first: it has the contract, the steps and the invariants. `expander` makes the nodes, with the rules
//! of `pruning`, and `parallel` shares an iteration among threads. `roots` lends its steps to `bfs`.

mod context;
mod duplicates;
mod expander;
mod frontier;
mod node;
mod parallel;
mod pruning;
mod roots;
mod search;

pub(super) use context::Context;
pub(crate) use node::DepthMode;
pub(super) use node::ThreadData;
pub(super) use parallel::first_solution;
pub(super) use roots::{Child, OpenNode, Roots};
