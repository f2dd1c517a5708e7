//! A position contracted to its empty cells, one for each lane of a vector.
//!
//! Stones survive only as groups, each a size and a set of liberties (the empty cells beside it). A group with one
//! liberty is just extra weight on that cell, and a group with none is just a floor under its player's score. The
//! board's size then plays no part.
//!
//! | Word | Meaning |
//! |---|---|
//! | By cell | Lane `i` of the vector describes empty cell `i`. A set of cells is a mask of lanes |
//! | By slot | Lane `i` describes the group in *slot* `i`. Only a group with two liberties or more has a slot |
//! | Frame, id | The empty cells of the search's root, and a cell's number among them (`table/frame.rs`) |
//! | Area | Empty cells and groups that a player could join into one group, given all those cells |
//! | Dead | An area that cannot change whether the target is reached |
//! | Live | An empty cell, unless it is in a dead area for both players |
//! | Twins | Two cells that dominate each other (`domination.rs`). To *share them out* is to give each player one |
//! | Reduce | To drop dead areas and share out twins |

mod contract;
mod domination;
mod node;
pub(crate) mod pairing;
mod side;

pub(crate) use contract::{contract, fits, pack, unpack};
pub(crate) use domination::Domination;
pub(crate) use node::Node;
pub(crate) use side::{Layout, Side, View, without_first};
