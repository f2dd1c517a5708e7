//! The top of a distributed proof: a tree whose inner nodes are split points, and whose leaves are jobs.
//!
//! It is the null-window search again, except that a child may have no result yet. So the tree is walked from the root
//! after each result, and a walk gives either a proof or the jobs that the proof is waiting for.
//!
//! A job is *open* until it is *settled* by a proof. It first gets a short search here, its *local solve*. If that
//! fails it goes to a worker, and if the worker does not finish it, it becomes a split point.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::problem::Job;
use super::split::SplitPoint;
use crate::long::ClaimSink;
use crate::stake::claims::Claim;
use crate::stake::geometry::symmetry::symmetries;
use crate::stake::geometry::{Position, indices};
use crate::stake::proof::{Proof, Refutations};
use crate::stake::prover::{Bounds, Prover};
use crate::stake::search::{Stop, refutations_before_sharing};

/// The node budget of a local solve. A smaller job is not worth sending away.
const LOCAL_NODES: u64 = 200;
/// What each earlier open move adds to a move's priority, until the split point looks lost. From then on each adds 1,
/// since all the moves will probably need refuting.
const SPECULATION_PENALTY: usize = 16;

/// How a walk comes to a node.
#[derive(Clone, Copy)]
struct Visit {
    /// The priority of the node's job: the lower, the more urgent. It grows with the open moves that may make it
    /// needless.
    priority: usize,
    is_all_node: bool,
    /// Whether the first winning move is wanted, so that a win counts only once all moves before it are refuted.
    wants_first: bool,
}

const AT_THE_ROOT: Visit = Visit { priority: 0, is_all_node: false, wants_first: false };

/// `None` while the node waits for jobs.
type Verdict = Result<Option<Proof<u128>>, Stop>;

pub(super) struct JobTree {
    /// Gets the claim of each split point that is settled.
    pub(super) sink: ClaimSink<Claim>,
    settled: FxHashMap<Job, Proof<u128>>,
    /// The open jobs that the local solve did not settle.
    tried_locally: FxHashSet<Job>,
    /// Those of them that a worker did not finish either.
    split_points: FxHashMap<Job, Arc<SplitPoint>>,
    /// The jobs that the latest walk waits for, each with its priority.
    wanted: Vec<(usize, Job)>,
}

impl JobTree {
    pub(super) fn new(known: &[Claim], sink: ClaimSink<Claim>) -> JobTree {
        JobTree {
            sink,
            settled: known.iter().map(|claim| (Job::of_claim(claim), claim.proof())).collect(),
            tried_locally: FxHashSet::default(),
            split_points: FxHashMap::default(),
            wanted: Vec::new(),
        }
    }

    /// Walks the tree as the margin driver would search it. Returns the first best move, once it and the margin are
    /// proved. `bounds` is narrowed by what is proved so far.
    pub(super) fn walk(
        &mut self,
        prover: &mut Prover,
        root: &Position,
        bounds: &mut Bounds,
        guess: i32,
    ) -> Result<Option<usize>, Stop> {
        self.wanted.clear();
        while let Some(target) = bounds.next_target(guess) {
            let Some(proof) = self.visit(prover, root, target, AT_THE_ROOT)? else { return Ok(None) };
            bounds.narrow(root, target, &proof);
        }
        let visit = Visit { wants_first: true, ..AT_THE_ROOT };
        let first = self.expand(prover, &SplitPoint::unreduced(root), bounds.low, visit)?;
        Ok(first.map(|proof| indices(proof.best_move).next().expect("a move keeps a margin that was proved")))
    }

    pub(super) fn wanted_jobs(&mut self) -> Vec<Job> {
        self.wanted.sort_by_key(|&(priority, _)| priority);
        let mut listed = FxHashSet::default();
        self.wanted.iter().map(|&(_, job)| job).filter(|&job| listed.insert(job)).collect()
    }

    /// Whether the job's mover reaches its target, if that is settled.
    pub(super) fn verdict(&self, job: &Job) -> Option<bool> {
        self.settled.get(job).map(|proof| proof.reached)
    }

    pub(super) fn settle(&mut self, job: Job, proof: Proof<u128>) {
        self.settled.insert(job, proof);
        self.tried_locally.remove(&job);
        self.split_points.remove(&job);
    }

    /// Makes a split point of a job that came back unfinished, if it is still open. `position` is the job's.
    pub(super) fn split(&mut self, job: Job, position: &Position) {
        if self.tried_locally.contains(&job) {
            self.split_points.entry(job).or_insert_with(|| Arc::new(SplitPoint::of(position, job.target)));
        }
    }

    /// Settles a node if it can, and otherwise adds the jobs that it waits for to `wanted`.
    fn visit(&mut self, prover: &mut Prover, position: &Position, target: i32, visit: Visit) -> Verdict {
        let job = Job::new(position, target);
        if let Some(&proof) = self.settled.get(&job) {
            return Ok(Some(proof));
        }
        if let Some(split_point) = self.split_points.get(&job).cloned() {
            let Some(proof) = self.expand(prover, &split_point, target, visit)? else { return Ok(None) };
            (self.sink)(Claim::new(job.stones, target, proof));
            self.settle(job, proof);
            return Ok(Some(proof));
        }
        if !self.tried_locally.contains(&job) {
            let nodes = prover.control().limits.threshold(LOCAL_NODES, 1);
            if let Some(proof) = prover.within(nodes, |prover| prover.reaches(position, target))? {
                self.settle(job, proof);
                return Ok(Some(proof));
            }
            self.tried_locally.insert(job);
        }
        self.wanted.push((visit.priority, job));
        Ok(None)
    }

    /// Settles a split point by its moves, if enough of those are settled.
    fn expand(&mut self, prover: &mut Prover, split_point: &SplitPoint, target: i32, visit: Visit) -> Verdict {
        let position = &split_point.position;
        let symmetries = symmetries(position);
        let wanted_before = self.wanted.len();

        // Settled moves go first, since they may rule out open ones. Under `wants_first` a win keeps its place.
        let mut moves = split_point.moves.clone();
        moves.sort_by_cached_key(|&index| {
            let is_refuted = self.verdict(&Job::new(&position.after(index), 1 - target));
            let goes_first = is_refuted.is_some_and(|is_refuted| is_refuted || !visit.wants_first);
            !goes_first
        });

        let mut refutations = Refutations::new(split_point.live);
        let mut refuted = 0;
        let mut open = 0_u128;
        let mut win = None;
        for index in moves {
            if refutations.rules_out(index) {
                continue;
            }
            let is_speculative = refuted < refutations_before_sharing(visit.is_all_node);
            let penalty = if is_speculative { SPECULATION_PENALTY } else { 1 };
            let child_visit = Visit {
                priority: visit.priority + penalty * (open & refutations.unrefuted).count_ones() as usize,
                is_all_node: !visit.is_all_node && Some(&index) == split_point.moves.first(),
                wants_first: false,
            };
            match self.visit(prover, &position.after(index), 1 - target, child_visit)? {
                None => open |= 1 << index,
                Some(reply) if reply.reached => {
                    refutations.add_with_images(reply.carrier, &position.shape, &symmetries);
                    refuted += 1;
                }
                Some(reply) => {
                    win = Some(Proof::won_by(index, reply));
                    break;
                }
            }
        }
        let has_open_moves = open & refutations.unrefuted != 0;
        if has_open_moves && (win.is_none() || visit.wants_first) {
            return Ok(None);
        }
        // The split point is settled, so no job below it is wanted.
        self.wanted.truncate(wanted_before);
        let proof = win.unwrap_or_else(|| Proof::lost(split_point.carrier_of_loss(refutations)));
        Ok(Some(proof.needing(split_point.twins)))
    }
}
