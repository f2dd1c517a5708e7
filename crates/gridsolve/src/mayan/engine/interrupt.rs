//! The ways in which a depth-first search ends without a result.

use crate::control::{SearchControl, Stopped};

/// Why a depth-first search was left unfinished. What it had refuted by then is in the transposition table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Interrupt {
    /// One of the caller's limits is reached, and no more work may be done.
    Stopped,
    /// The search has reached its [`YieldPoint`]. The driver runs other work, and then starts it again.
    Yielded,
    /// One task is no longer needed, or is to be split among threads. This never leaves `dfs`.
    Cancelled,
}

impl From<Stopped> for Interrupt {
    fn from(_: Stopped) -> Interrupt {
        Interrupt::Stopped
    }
}

/// When a depth-first search is to yield: at whichever of these comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct YieldPoint {
    /// A node count of the whole call.
    pub(super) nodes: Option<u64>,
    /// A share of the limit on time or nodes, in thousandths.
    pub(super) per_mille: Option<u64>,
}

impl YieldPoint {
    pub(super) const NEVER: YieldPoint = YieldPoint { nodes: None, per_mille: None };

    pub(super) fn is_reached(&self, control: &SearchControl) -> bool {
        self.nodes.is_some_and(|nodes| control.nodes() >= nodes)
            || self.per_mille.is_some_and(|per_mille| control.per_mille_used() >= per_mille)
    }
}
