//! The top of a proof, where the board's geometry still counts: mirror strategies, symmetric moves, and positions too
//! large to contract. Below that it hands over to the null-window search, on as many threads as are allowed.

use std::sync::Arc;

use super::pool::{Task, ThreadPool};
use super::query::{MAX_LANES, Query};
use crate::control::SearchControl;
use crate::stake::claims::ClaimStore;
use crate::stake::geometry::symmetry::{move_to_mirror, second_player_mirrors, symmetries};
use crate::stake::geometry::{Position, size};
use crate::stake::graph::fits;
use crate::stake::proof::{Proof, Refutations};
use crate::stake::search::{Abort, Context, Stop};
use crate::stake::table::{Frame, Memory};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 200;
/// With fewer empty cells than this, searching is quicker than looking at the geometry.
const GEOMETRY_FROM: i32 = 13;

/// Proves targets in one root position and in those that follow from it. All its proofs share the same tables.
pub(crate) struct Prover<'a> {
    context: Context<'a>,
    frame: Arc<Frame>,
    spawn_pool: &'a dyn Fn() -> ThreadPool,
    /// `None` until a proof is long enough to need more threads.
    pool: Option<ThreadPool>,
    /// The call's node count at which the budget of `within` is spent; `u64::MAX` while there is no budget.
    budget_end: u64,
}

impl<'a> Prover<'a> {
    /// Runs `work` with a prover for `root`. Its searches probe and report `claims`, unless those are of another root.
    pub(crate) fn with<R>(
        table_memory: &mut Memory,
        control: &SearchControl,
        claims: Option<&ClaimStore>,
        root: &Position,
        work: impl FnOnce(&mut Prover) -> R,
    ) -> R {
        let tables = &table_memory.tables(control.limits, root.empty().count_ones());
        let claims = claims.filter(|claims| claims.root == *root);
        let context = Context { tables, control, claims };
        let frame = Arc::new(Frame::of(root, control.limits));
        std::thread::scope(|scope| {
            let spawn_pool = &|| ThreadPool::spawn(scope, context);
            work(&mut Prover { context, frame, spawn_pool, pool: None, budget_end: u64::MAX })
        })
    }

    pub(crate) fn control(&self) -> &'a SearchControl<'a> {
        self.context.control
    }

    /// What `work` proves, or `None` if it needs more than about this many nodes. Calls do not nest.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        debug_assert_eq!(self.budget_end, u64::MAX);
        self.budget_end = self.control().nodes() + nodes;
        let result = work(self);
        self.budget_end = u64::MAX;
        match result {
            Err(Stop::NodeBudget) => {
                self.control().check()?;
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Proves whether the mover can reach a margin of `target`.
    pub(crate) fn reaches(&mut self, position: &Position, target: i32) -> Result<Proof<u128>, Stop> {
        if self.is_large(position) {
            self.control().count(1);
            self.control().check()?;
            if let Some(proof) = proof_by_geometry(position, target) {
                return Ok(proof);
            }
            if !fits(position, MAX_LANES) {
                return self.first_reaching(position, position.empty_from_centre(), target);
            }
        }
        if !self.frame.holds(position) {
            self.reframe(position);
        }
        self.search(Query { position: *position, target })
    }

    /// A proof whose best move is the first of `moves` to reach `target`. If none does the proof is of a loss, but its
    /// carrier holds only if `moves` are all the moves.
    pub(crate) fn first_reaching(
        &mut self,
        position: &Position,
        moves: impl IntoIterator<Item = usize>,
        target: i32,
    ) -> Result<Proof<u128>, Stop> {
        let mut refutations = Refutations::new(position.empty());
        let symmetries = if self.is_large(position) { symmetries(position) } else { Vec::new() };
        for index in moves {
            if self.control().nodes() > self.budget_end {
                return Err(Stop::NodeBudget);
            }
            if refutations.rules_out(index) {
                continue;
            }
            let reply = self.reaches(&position.after(index), 1 - target)?;
            if !reply.reached {
                return Ok(Proof::won_by(index, reply));
            }
            refutations.add_with_images(reply.carrier, &position.shape, &symmetries);
        }
        Ok(Proof::lost(refutations.carrier))
    }

    fn is_large(&self, position: &Position) -> bool {
        size(position.empty()) >= self.control().limits.threshold(GEOMETRY_FROM, 4)
    }

    /// Clears the tables for a new frame. A root with too many empty cells for a frame is searched one smaller position
    /// at a time.
    fn reframe(&mut self, position: &Position) {
        // A cancelled thread that still holds the old frame may still store under it.
        while Arc::get_mut(&mut self.frame).is_none() {
            std::thread::yield_now();
        }
        self.context.tables.clear();
        self.frame = Arc::new(Frame::of(position, self.control().limits));
    }

    /// Searches on this thread alone for `SOLO_NODES`, and then starts again on all threads. A large position skips the
    /// solo search once the pool exists.
    fn search(&mut self, query: Query) -> Result<Proof<u128>, Stop> {
        let control = self.control();
        let threads = control.limits.threads;
        let budget = self.budget_end.saturating_sub(control.nodes());
        if self.pool.is_none() || !self.is_large(&query.position) {
            let solo_budget = if threads > 1 { control.limits.threshold(SOLO_NODES, 1) } else { budget };
            match query.search(self.context, &self.frame, None, solo_budget) {
                Ok(proof) => return Ok(proof),
                Err(Abort::Stopped(Stop::NodeBudget)) if threads > 1 => control.check()?,
                Err(Abort::Stopped(stop)) => return Err(stop),
                Err(_) => unreachable!("only another thread can cancel a search"),
            }
        }
        let task = Task::new(query, self.frame.clone(), budget / threads as u64);
        self.pool.get_or_insert_with(self.spawn_pool).run(task, self.context)
    }
}

/// A proof from the static bounds or from a mirror strategy. Its carrier is every empty cell.
fn proof_by_geometry(position: &Position, target: i32) -> Option<Proof<u128>> {
    let carrier = position.empty();
    let (low, high) = position.static_bounds();
    if target <= low {
        return Some(Proof { reached: true, carrier, best_move: 0 });
    }
    if target <= 0
        && let Some(index) = move_to_mirror(position)
    {
        return Some(Proof { reached: true, carrier, best_move: 1 << index });
    }
    let is_lost = target > high || (target > 0 && second_player_mirrors(position));
    is_lost.then(|| Proof::lost(carrier))
}
