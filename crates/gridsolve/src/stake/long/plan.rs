//! Cuts the proofs of a solve into quests. Each step walks down from the root, through the quests that have forked.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::fork::Fork;
use super::{Claim, Problem, Quest};
use crate::control::SearchControl;
use crate::long::{self, ClaimSink, FalseResult, LeastCost, Problem as _, Step};
use crate::stake::geometry::sampling::guess_margin;
use crate::stake::geometry::symmetry::symmetries;
use crate::stake::geometry::{Position, indices};
use crate::stake::proof::{Bounds, Prover, Unproved};
use crate::stake::search::{Proof, refutations_before_sharing};
use crate::stake::{Outcome, Solver};
use crate::{Limits, Progress};

/// A quest that takes no more nodes than this is not worth sending away.
const TRIFLE: u64 = 200;
/// A job that took fewer nodes is not worth a claim.
const LEAST_COST: u64 = 10_000;
/// How much less urgent a move is while the one before it may well settle their position.
const GAMBLE: usize = 16;

/// The plan of a Stake solve.
pub struct Coordinator {
    problem: Problem,
    solver: Solver,
    guess: i32,
    tree: Tree,
    progress: Progress,
}

struct Tree {
    sink: ClaimSink<Claim>,
    settled: FxHashMap<Quest, Proof<u128>>,
    /// The quests that are no trifles.
    probed: FxHashSet<Quest>,
    forks: FxHashMap<Quest, Arc<Fork>>,
    /// The open quests of this step, each with how long it can wait.
    wanted: Vec<(usize, Quest)>,
}

/// How a quest is approached.
#[derive(Clone, Copy)]
struct Prospect {
    delay: usize,
    is_likely_lost: bool,
    /// Whether a win counts only if all moves before it are refuted.
    wants_first: bool,
}

const AT_THE_ROOT: Prospect = Prospect { delay: 0, is_likely_lost: false, wants_first: false };

fn quest(position: &Position, target: i32) -> Quest {
    Quest { stones: [position.mine, position.theirs], target }
}

impl Tree {
    /// The first best move, once it and the margin are proved. `bounds` holds what is proved of that.
    fn solve(
        &mut self,
        prover: &mut Prover,
        root: &Position,
        bounds: &mut Bounds,
        mut guess: i32,
    ) -> Result<Option<usize>, Unproved> {
        while bounds.low < bounds.high {
            guess = guess.clamp(bounds.low + 1, bounds.high);
            let Some(proof) = self.settle(prover, root, guess, AT_THE_ROOT)? else { return Ok(None) };
            bounds.narrow(root, guess, &proof);
        }
        let first =
            self.weigh(prover, &Fork::plain(root), bounds.low, Prospect { wants_first: true, ..AT_THE_ROOT })?;
        Ok(first.map(|proof| indices(proof.opening).next().expect("a move keeps a margin that was proved")))
    }

    /// The proof, if there is one yet. If not, `wanted` gains the quests that it waits for.
    fn settle(
        &mut self,
        prover: &mut Prover,
        position: &Position,
        target: i32,
        prospect: Prospect,
    ) -> Result<Option<Proof<u128>>, Unproved> {
        let quest = quest(position, target);
        if let Some(&proof) = self.settled.get(&quest) {
            return Ok(Some(proof));
        }
        let mut proof = None;
        if let Some(fork) = self.forks.get(&quest).cloned() {
            proof = self.weigh(prover, &fork, target, prospect)?;
            proof.inspect(|&proof| (self.sink)(Claim::new(quest.stones, target, proof)));
        } else {
            if !self.probed.contains(&quest) {
                proof = prover
                    .within(prover.control.limits.threshold(TRIFLE, 1), |prover| prover.reaches(position, target))?;
                self.probed.insert(quest);
            }
            self.wanted.extend(proof.is_none().then_some((prospect.delay, quest)));
        }
        if let Some(proof) = proof {
            self.settled.insert(quest, proof);
            self.probed.remove(&quest);
            self.forks.remove(&quest);
        }
        Ok(proof)
    }

    /// Settles a position by its moves. As in the search, a refutation rules out every move outside its carrier.
    fn weigh(
        &mut self,
        prover: &mut Prover,
        fork: &Fork,
        target: i32,
        prospect: Prospect,
    ) -> Result<Option<Proof<u128>>, Unproved> {
        let (position, mut moves, wanted_before) = (&fork.position, fork.moves.clone(), self.wanted.len());
        let settles_early = |index: &usize| {
            let reply = self.settled.get(&quest(&position.after(*index), 1 - target));
            reply.is_some_and(|reply| reply.reached || !prospect.wants_first)
        };
        moves.sort_by_cached_key(|index| !settles_early(index));
        let (mut unrefuted, mut carrier, mut refutations, mut open) = (fork.live, 0, 0, 0_u128);
        let (symmetries, mut won) = (symmetries(position), None);
        for index in moves {
            if unrefuted >> index & 1 == 0 {
                continue;
            }
            let step = if refutations < refutations_before_sharing(prospect.is_likely_lost) { GAMBLE } else { 1 };
            let next = Prospect {
                delay: prospect.delay + step * (open & unrefuted).count_ones() as usize,
                is_likely_lost: !prospect.is_likely_lost && Some(&index) == fork.moves.first(),
                wants_first: false,
            };
            match self.settle(prover, &position.after(index), 1 - target, next)? {
                None => open |= 1 << index,
                Some(reply) if reply.reached => {
                    let images = symmetries.iter().map(|symmetry| symmetry.apply(&position.shape, reply.carrier));
                    for needed in images.chain([reply.carrier]) {
                        (unrefuted, carrier) = (unrefuted & needed, carrier | needed);
                    }
                    refutations += 1;
                }
                Some(reply) => {
                    let opening = 1 << index;
                    won = Some(Proof { reached: true, carrier: reply.carrier | opening | fork.twins, opening });
                    break;
                }
            }
        }
        if open & unrefuted != 0 && (won.is_none() || prospect.wants_first) {
            return Ok(None);
        }
        self.wanted.truncate(wanted_before);
        Ok(won
            .or_else(|| Some(Proof { reached: false, carrier: fork.carrier_of_loss(carrier, unrefuted), opening: 0 })))
    }
}

impl long::Coordinator for Coordinator {
    type Problem = Problem;
    type Job = Quest;
    /// None if it was stopped.
    type JobResult = Option<Claim>;
    type Answer = Outcome;

    fn new(&problem: &Problem, limits: Limits, known: &[Claim], sink: ClaimSink<Claim>) -> Coordinator {
        let mut solver = Solver::new(limits);
        problem.load_claims(&mut solver, known, Arc::new(drop), LeastCost::COARSE);
        let settled = known.iter().map(|claim| (Quest { stones: claim.stones, target: claim.target }, claim.proof()));
        let (probed, forks, wanted) = Default::default();
        let tree = Tree { sink, settled: settled.collect(), probed, forks, wanted };
        Coordinator { problem, solver, guess: guess_margin(&problem.0.position()), tree, progress: Progress::default() }
    }

    fn step(&mut self) -> Step<Outcome, Quest> {
        let (root, limits) = (self.problem.0.position(), self.solver.limits.clone());
        let (mut bounds, tree) = (Bounds::of(&root), &mut self.tree);
        tree.wanted.clear();
        let job = |prover: &mut Prover| tree.solve(prover, &root, &mut bounds, self.guess);
        let best = self.problem.prove(&mut self.solver, &SearchControl::start(&limits), job);
        self.progress.margins = Some((bounds.low, bounds.high));
        match best {
            Ok(Some(best)) => Step::Answer(Outcome::Solved { best: root.shape.cell(best), margin: bounds.low }),
            Ok(None) => {
                tree.wanted.sort_by_key(|&(delay, _)| delay);
                let mut listed = FxHashSet::default();
                Step::Jobs(tree.wanted.iter().map(|&(_, quest)| quest).filter(|&quest| listed.insert(quest)).collect())
            }
            Err(Unproved) => {
                let guess = root.shape.cell(bounds.reaching_low.trailing_zeros() as usize);
                Step::Answer(Outcome::Stopped { guess, at_least: bounds.low, at_most: bounds.high })
            }
        }
    }

    fn on_result(&mut self, quest: &Quest, finding: Option<Claim>, nodes: u64) -> Result<(), FalseResult> {
        self.progress.nodes += nodes;
        let tree = &mut self.tree;
        if let Some(claim) = finding {
            if tree.settled.insert(*quest, claim.proof()).is_none()
                && nodes >= self.solver.limits.threshold(LEAST_COST, 0)
            {
                (tree.sink)(claim);
            }
        } else if tree.probed.contains(quest) && !tree.settled.contains_key(quest) {
            let fork = || Arc::new(Fork::of(&self.problem.position(quest.stones), quest.target));
            tree.forks.entry(*quest).or_insert_with(fork);
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn run_job(problem: &Problem, solver: &mut Solver, job: &Quest, limits: Limits) -> (Option<Claim>, u64) {
        problem.run_job(solver, job, limits)
    }
}
