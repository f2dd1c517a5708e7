//! Proves a board impossible by listing every live position that it can reach. A position is *live* unless a colour has
//! just one or two blocks, which can never clear.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::enumerator::{Budget, Enumerator, Status, bytes_for};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Movegen, Planes, Word};
use crate::mayan::question::Reason;

/// The set is cut into shards, since one long rehash could overrun a time limit.
const SHARDS: usize = 64;

pub(crate) struct ReachableSet<W, C> {
    cpu: C,
    movegen: Movegen<W>,
    /// Every position here is either in `unexplored`, or has all of its live children here too.
    seen: Vec<FxHashSet<Planes<W>>>,
    unexplored: Vec<Planes<W>>,
    /// The number of positions in all shards.
    size: usize,
}

impl<W: Word, C: Cpu> ReachableSet<W, C> {
    pub(crate) fn new(cpu: C, movegen: Movegen<W>, start: Planes<W>) -> Self {
        let seen = vec![FxHashSet::default(); SHARDS];
        let mut set = ReachableSet { cpu, movegen, seen, unexplored: Vec::new(), size: 0 };
        set.add(start);
        set
    }

    #[inline]
    fn add(&mut self, planes: Planes<W>) {
        let shard = (FxBuildHasher.hash_one(planes) >> 32) as usize % SHARDS;
        if self.seen[shard].insert(planes) {
            self.unexplored.push(planes);
            self.size += 1;
        }
    }
}

impl<W: Word, C: Cpu> Enumerator for ReachableSet<W, C> {
    /// A step is a new position.
    fn run(&mut self, budget: Budget, control: &SearchControl) -> Result<Status, Stopped> {
        let ReachableSet { cpu, movegen, .. } = *self;
        let mut counter = NodeCounter::new(control);
        while self.size as u64 <= budget.steps {
            counter.step()?;
            let Some(planes) = self.unexplored.pop() else {
                return Ok(Status::Proved(Reason::Listed { positions: self.size as u64 }));
            };
            let is_cleared = movegen.physics.is_cleared(&planes);
            if is_cleared || self.bytes() > budget.memory {
                // The position stays unexplored, so that no later run can take the list for whole.
                self.unexplored.push(planes);
                return Ok(if is_cleared { Status::Cleared } else { Status::OutOfMemory });
            }
            cpu.enter(inlined!(|| {
                for played in movegen.changing(&planes) {
                    let child = movegen.physics.played(cpu, &planes, played);
                    if movegen.physics.coloured(&child).is_live() {
                        self.add(child);
                    }
                }
            }));
        }
        Ok(Status::BudgetExhausted)
    }

    fn bytes(&self) -> usize {
        bytes_for::<Planes<W>>(self.size)
    }
}
