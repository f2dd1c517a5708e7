//! One iteration of IDA* on many processes: breadth first, with each board sent to the one *partition* that owns it.
//!
//! A *layer* is the nodes of one *ply*, which is the number of moves made. Its *records* stay with the workers, in a
//! *piece* for each pair of a sender and an owner. A [`Job`] expands one *chunk* of a layer, a range of its lines: each
//! owner merges its pieces, drops the boards that it has visited (*delayed duplicate detection*), and makes the pieces
//! of the next layer. The coordinator finishes that layer before it takes the next chunk of this one, as `dfs` does
//! with its batches. So the layers that are held stay small, and the search can end soon after the first solution.
//! The last few moves are searched depth first, by the owner of the node where they start.
//!
//! # Why the first solution is found
//!
//! Let L be the first solution of the iteration. A line is dropped only for one of these reasons, and none of them
//! holds for a prefix of L:
//!
//! 1. The bound or a claim shows that no solution follows it.
//! 2. An earlier line reaches the same board with at least as many moves left, and would start an earlier solution.
//!    This covers the sleep sets and the duplicate cache.
//! 3. Under [`DepthMode::Shortest`], a shorter line reaches the same board, and would start a shorter solution. This
//!    covers swapping back.
//!
//! Each is a fact about lines, which does not depend on whether the other line has been searched, or ever is. So any
//! worker may run any part of a job, twice or late, and L is still among its results.
//!
//! An owner's transposition table holds *visits*: a board and a depth that some line has reached. The jobs that use one
//! table come in order, and a job meets its lines in order. So an entry is of an iteration that has failed, or else of an
//! earlier line, or else of a layer above, whose lines are shorter. `Roots::prefetch` hides that last kind from a search
//! to which reason 3 does not apply.
//!
//! A node that fails here is not refuted, since its solutions may have been left to an earlier line. So only the
//! coordinator makes claims: once all lines before some line have failed, L starts with none of them, and so no solution
//! does.
//!
//! [`DepthMode::Shortest`]: super::dfs::DepthMode::Shortest

mod expand;
mod job;
mod piece;

pub(crate) use expand::Expansion;
pub(super) use expand::expand;
pub use job::{Job, Report};
pub(crate) use piece::Layout;
