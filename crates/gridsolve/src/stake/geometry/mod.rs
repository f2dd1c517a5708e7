//! Positions on the rectangle itself, before they are contracted.

mod cell;
pub(crate) mod grid;
mod position;
pub(crate) mod sampling;
mod shape;
pub(crate) mod symmetry;

pub use cell::Cell;
pub(crate) use position::Position;
pub use shape::MAX_CELLS;
pub(crate) use shape::{Shape, indices, size};
