//! The threads that help with one position's proofs. They stay between proofs, because a new or sleeping thread can take
//! longer to start than a proof takes.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, OnceLock};
use std::thread::Scope;
use std::time::{Duration, Instant};

use super::attempt::Claim;
use crate::control::SearchControl;
use crate::stake::cache::{Frame, TranspositionTable};
use crate::stake::search::{Proof, Sharing};
use crate::threads;

/// How long a helper looks out for more work before it sleeps.
const VIGIL: Duration = Duration::from_millis(1);

pub(crate) type Helper = Sender<Arc<Assignment>>;

/// A claim that all threads attempt at once.
pub(crate) struct Assignment {
    claim: Claim,
    frame: Arc<Frame>,
    node_budget: u64,
    sharing: Sharing,
    proof: OnceLock<Proof<u128>>,
}

impl Assignment {
    pub(crate) fn new(claim: Claim, frame: Arc<Frame>, node_budget: u64) -> Assignment {
        Assignment { claim, frame, node_budget, sharing: Sharing::new(), proof: OnceLock::new() }
    }

    /// Works until some thread is done, and returns the proof if there is one.
    pub(crate) fn work(&self, table: &TranspositionTable, control: &SearchControl) -> Option<Proof<u128>> {
        if !self.sharing.is_done()
            && let Some(proof) = self.claim.attempt(table, &self.frame, control, Some(&self.sharing), self.node_budget)
        {
            self.proof.get_or_init(|| proof);
        }
        self.sharing.finish();
        self.proof.get().copied()
    }
}

/// Starts the other threads, as many as the system grants. Each ends when its `Helper` is dropped.
pub(crate) fn hire<'scope>(
    scope: &'scope Scope<'scope, '_>,
    table: &'scope TranspositionTable,
    control: &'scope SearchControl,
) -> Vec<Helper> {
    let start = |_| {
        let (helper, inbox) = channel();
        let help = move || {
            while let Some(assignment) = next(&inbox) {
                assignment.work(table, control);
            }
        };
        threads::start(scope, help).then_some(helper)
    };
    (1..control.limits.threads).filter_map(start).collect()
}

fn next(inbox: &Receiver<Arc<Assignment>>) -> Option<Arc<Assignment>> {
    let start = Instant::now();
    while start.elapsed() < VIGIL {
        match inbox.try_recv() {
            Err(TryRecvError::Empty) => std::thread::yield_now(),
            received => return received.ok(),
        }
    }
    inbox.recv().ok()
}
