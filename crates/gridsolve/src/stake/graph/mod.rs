//! A position contracted to its empty cells, one for each lane of a vector.
//!
//! Stones survive only as groups, each a size and a set of liberties (the empty cells beside it). A group with one
//! liberty is just extra weight on that cell, and a group with none is just a floor under its player's score. The
//! board's size then plays no part.
//!
//! | Word | Meaning |
//! |---|---|
//! | Slot | The lane in which a player's vectors keep one group |
//! | Area | Empty cells and groups that a player could join into one group, given all those cells |
//! | Dead | An area that cannot change whether the target is reached. A cell is *live* unless it is dead for both players |
//! | Twins | Two cells that dominate each other |

mod contract;
mod domination;
mod node;
pub(crate) mod pairing;
mod side;

pub(crate) use contract::{contract, fits, pack, unpack};
pub(crate) use domination::Domination;
pub(crate) use node::Node;
pub(crate) use side::{Layout, Side, View, without_first};
