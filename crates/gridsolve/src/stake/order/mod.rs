//! Move ordering. It only decides which move is tried first, so nothing here can change an answer.
//!
//! A poor choice multiplies the work below it, and large nodes are few. So the larger a node, the more is spent on it:
//! a formula orders the smallest, the small network the others, and the large network refines that in the largest.

mod features;
mod moves;
mod network;
pub(crate) mod weights;

#[cfg(feature = "train")]
pub(crate) use features::Features;
pub(crate) use moves::{Networks, Order, SHIPPED_NETWORKS};
