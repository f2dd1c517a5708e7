//! Whole positions, as sets of the rectangle's cells. An *index* is a cell's bit in such a set.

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
