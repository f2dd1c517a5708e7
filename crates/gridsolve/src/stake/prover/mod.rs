//! From null-window searches to margins and best moves, for whole positions. Start reading at `margin.rs`.

mod margin;
mod pool;
mod query;
mod root;

pub(crate) use margin::Bounds;
pub(crate) use query::MAX_LANES;
pub(crate) use root::Prover;
