//! Runs the tree search within the caller's limits. Each thread grows a tree of its own.

use std::time::Duration;

use super::grid::Word;
use super::level::FULL_SIGHT;
use super::tree::{Opinion, Sight, Tree};
use crate::control::SearchControl;
use crate::cpu::{Cpu, Portable};
use crate::stake::geometry::{Position, indices, size};
use crate::{Rng, threads};

/// Larger trees play no better for their cost, and take long to free.
const MOST_TREE_BYTES: usize = 64 << 20;
/// Past this a tree's sums would lose their last digits.
const MOST_VISITS: u64 = 2_000_000;
/// The limits are checked after this many visits.
const ROUND: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Thought<'a> {
    pub(super) position: &'a Position,
    pub(super) sight: Sight,
    pub(super) seed: u64,
    /// Moves that get equal shares of the visits. With none, the most promising moves get most.
    pub(super) evenly: u128,
    /// Visits that are made whatever the limits say, since any answer needs them. They count as no nodes.
    pub(super) fewest: u64,
    /// On each thread.
    pub(super) most: u64,
    /// On the watch's clock.
    pub(super) until: Duration,
    pub(super) threads: usize,
}

impl<'a> Thought<'a> {
    /// A few milliseconds' worth.
    pub(super) fn glance(position: &'a Position, seed: u64) -> Thought<'a> {
        let fewest = (4 * size(position.empty()) as u64).min(192);
        Thought { position, sight: FULL_SIGHT, seed, evenly: 0, fewest, most: 0, until: Duration::MAX, threads: 1 }
    }

    /// The same, for as long as the watch allows but no longer than `until`.
    pub(super) fn until(self, until: Duration, control: &SearchControl) -> Thought<'a> {
        // More visits than this tell nothing new about a small position.
        let most = MOST_VISITS.min(64 << size(self.position.empty()).min(20));
        Thought { most, until, threads: if control.check().is_ok() { control.limits.threads } else { 1 }, ..self }
    }

    /// The moves that were thought about, the best first.
    pub(super) fn rank(&self, control: &SearchControl) -> Vec<Opinion> {
        let mut seeds = Rng::new(self.seed);
        let mut trees: Vec<_> = (0..self.threads).map(|thread| (thread, seeds.next_u64(), Vec::new())).collect();
        threads::in_parallel(&mut trees, |(thread, seed, opinions)| {
            let thought = Thought { seed: *seed, fewest: if *thread == 0 { self.fewest } else { 0 }, ..*self };
            *opinions = match control.limits.cpu.token() {
                Some(tuned) => thought.on(tuned, control),
                None => thought.on(Portable, control),
            };
        });
        let mut ranking = std::mem::take(&mut trees[0].2);
        for (_, _, opinions) in &trees {
            for (sum, more) in ranking.iter_mut().zip(opinions).filter(|(_, more)| more.visits > 0.0) {
                sum.visits += more.visits;
                sum.margin += (more.margin - sum.margin) * more.visits / sum.visits;
            }
        }
        ranking.retain(|opinion| self.evenly == 0 || self.evenly >> opinion.index & 1 == 1);
        let merit = |opinion: &Opinion| opinion.margin + if self.evenly == 0 { opinion.visits } else { 0.0 };
        ranking.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        ranking
    }

    fn on(&self, cpu: impl Cpu, control: &SearchControl) -> Vec<Opinion> {
        if size(self.position.shape.all) <= 64 {
            self.grow::<u64, 64>(cpu, control)
        } else {
            self.grow::<u128, 128>(cpu, control)
        }
    }

    fn grow<W: Word, const N: usize>(&self, cpu: impl Cpu, control: &SearchControl) -> Vec<Opinion> {
        let bytes = control.limits.memory.min(MOST_TREE_BYTES) / self.threads;
        let mut tree = Tree::<W, N>::new(self.position, self.sight, self.seed, bytes);
        let openings: Vec<usize> = indices(self.evenly).collect();
        let (mut openings, mut visits) = (openings.into_iter().cycle(), 0);
        while visits < self.fewest || visits < self.most && control.check().is_ok() && control.elapsed() < self.until {
            cpu.enter(inlined!(|| {
                for _ in 0..ROUND {
                    tree.visit(openings.next());
                }
            }));
            control.count(if visits < self.fewest { 0 } else { ROUND });
            visits += ROUND;
        }
        tree.opinions()
    }
}
