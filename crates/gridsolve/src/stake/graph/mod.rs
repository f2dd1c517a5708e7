//! A position contracted to its empty cells, one for each lane of a vector.
//!
//! Stones survive only as groups, each a size and a set of liberties. A group with one liberty is just extra weight
//! on that cell, and a group with none is just a floor under its player's score. The board's size no longer matters.

mod contract;
mod domination;
mod node;
pub(crate) mod pairing;
mod side;

pub(crate) use contract::{contract, fits, pack, unpack};
pub(crate) use domination::Domination;
pub(crate) use node::Node;
pub(crate) use side::{Layout, Side, View};
