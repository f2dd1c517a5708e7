//! Reading levels in any format.

mod cells;
mod judge;
mod options;
mod panel_attack;
mod picture;
mod reader;
mod values;

pub use options::ReadOptions;
pub use reader::Reader;
