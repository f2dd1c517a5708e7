//! Both ends of a solve on many processes. The [`Driver`] holds a game's coordinator and its journal, and the
//! [`SolverPool`] of a worker process runs the jobs. The caller carries what passes between them: JSON text, and for
//! Mayan the pieces of its layers, as bytes.

mod driver;
mod protocol;
mod worker;

pub use driver::{Driver, new_driver};
pub use protocol::{AnyProblem, Lease, StakeTask};
pub use worker::{SolverPool, chunk_of};
