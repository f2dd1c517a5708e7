//! Answers a goal with three searches: `dfs`, `beam` and `unsolvable`.
//!
//! | Module | Job |
//! |---|---|
//! | `dfs` | One iteration of IDA*: the first solution of a given length, or a refutation |
//! | `bfs` | The same iteration, breadth first, for many processes that each own a part of the boards |
//! | `beam` | Some solution, quickly. It proves nothing else |
//! | `unsolvable` | A proof that no solution of any length exists, which deepening never gives |
//! | `scheduler` | How much work the beams and the prover get, and when |
//! | `driver` | Runs all three within those budgets, and holds the answer. Start reading here |
//! | `queries` | `Engine`, through which the solver, the analysis and the generator start a driver |
//! | `backend` | Hides the word size, key length and CPU path that the searches are compiled for |
//! | `claims` | Refutations that outlive the transposition table, for long solves |
//!
//! Throughout, a node's *depth* is the number of moves that it has left, and a node is *refuted* once it is proved to
//! have no solution of that depth. *The bound* is the admissible heuristic in `mayan::bound`.

mod backend;
mod beam;
mod bfs;
mod claims;
mod dfs;
mod driver;
mod interrupt;
mod queries;
mod scheduler;
#[cfg(test)]
pub(super) mod tests;
mod unsolvable;

pub(crate) use backend::Workspace;
#[cfg(feature = "train")]
pub use beam::train;
pub(crate) use bfs::{Expansion, Layout};
pub use bfs::{Job, Report};
pub use claims::Claim;
pub(crate) use claims::ClaimStore;
pub(crate) use dfs::DepthMode;
pub(crate) use queries::Engine;
pub(crate) use scheduler::may_never_end;
