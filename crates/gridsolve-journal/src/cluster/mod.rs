//! Both ends of a solve on many processes. The [`Driver`] holds a game's coordinator and its journal, and the
//! [`SolverPool`] of a worker process runs the jobs. What passes between them is JSON text, and the caller carries it.

mod driver;
mod protocol;
mod worker;

pub use driver::{Driver, new_driver};
pub use protocol::{AnyProblem, Task};
pub use worker::SolverPool;
