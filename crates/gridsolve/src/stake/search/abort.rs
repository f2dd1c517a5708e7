//! Why a search can end without a proof.

use crate::control::Stopped;

/// A proof that is still wanted was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// One of the caller's limits was reached: the time, the nodes or the cancel flag. The whole call ends.
    Limit,
    /// The nodes that the engine allowed this one proof are spent. The call goes on.
    NodeBudget,
}

impl From<Stopped> for Stop {
    fn from(_: Stopped) -> Stop {
        Stop::Limit
    }
}

/// Why a node was left unfinished: by a stop, or by a cancellation of work that is no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abort {
    /// A stop, which unwinds the whole search.
    Stopped(Stop),
    /// A cancellation of the whole search: another thread has proved the root, or has been stopped.
    TaskOver,
    /// A cancellation up to the shared node at this index of the path, whose proof another thread has stored.
    AncestorProved(u8),
    /// The node was only to be probed, and the tables do not settle it. This goes no further than its parent.
    ProbeMissed {
        /// How many of its moves in a hundred the carrier table rules out.
        percent_refuted: u8,
    },
}
