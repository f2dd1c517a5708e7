//! What the coordinator asks of the owners of a layer, and what each tells it.

use serde::{Deserialize, Serialize};

use crate::mayan::engine::claims::Claim;
use crate::mayan::rules::Move;

/// The expansion of one chunk of a layer. Every owner of the layer runs it on its own pieces.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// Counts the jobs of one solve. A job of a lower number has earlier lines, or else shorter ones.
    pub(crate) number: u64,
    /// The iteration's move count.
    pub(crate) moves: u32,
    /// The layer. Layer 0 is the problem's board, which has one owner and needs no piece.
    pub ply: u32,
    /// The chunk has the lines from this one on.
    pub(crate) start: Vec<Move>,
    /// It ends before this line, if it does not end with the layer.
    pub(crate) end: Option<Vec<Move>>,
    /// Whether the layer is needed no more after this job.
    pub is_last: bool,
    /// How many owners the next layer has. With none, the chunk is finished depth first.
    pub partitions: usize,
    /// How many moves of the next layer each of a report's samples stands for.
    pub(crate) moves_per_sample: usize,
    /// Claims from the journal about boards of the next layer.
    pub(crate) claims: Vec<Claim>,
}

impl Job {
    /// The moves that the chunk's nodes have left.
    pub(crate) fn depth(&self) -> u32 {
        self.moves - self.ply
    }

    pub(crate) fn is_depth_first(&self) -> bool {
        self.partitions == 0
    }
}

/// What came of a job for one owner.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// The nodes of the chunk that were not duplicates.
    pub(crate) expanded: u64,
    /// Those, and any that it searched below them.
    pub(crate) nodes: u64,
    /// The size of the pieces that it made.
    pub(crate) bytes: usize,
    /// The moves that their nodes have, which bound the size of the layer after them.
    pub(crate) moves: usize,
    /// Evenly spaced lines of those nodes, by which the coordinator cuts the layer into chunks.
    pub(crate) samples: Vec<Vec<Move>>,
    /// The first solution that it met. It left out all later lines.
    pub(crate) solution: Option<Vec<Move>>,
}
