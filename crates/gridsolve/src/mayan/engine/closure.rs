//! Proves a board impossible by listing every live position that it can reach.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::proof::{Attempt, Budget, Listing, bytes_for};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::Reason;
use crate::mayan::bits::{Movegen, Planes, Word};

/// Many small sets grow in many short pauses, so a stop is never kept waiting.
const SHARDS: usize = 64;

pub(crate) struct Closure<W, C> {
    cpu: C,
    movegen: Movegen<W>,
    seen: Vec<FxHashSet<Planes<W>>>,
    unexplored: Vec<Planes<W>>,
    size: usize,
}

/// A colour with one or two blocks can never clear.
fn is_live<W: Word>(planes: &Planes<W>) -> bool {
    planes.colours().all(|cells| cells.count() >= 3)
}

impl<W: Word, C: Cpu> Closure<W, C> {
    pub(crate) fn new(cpu: C, movegen: Movegen<W>, start: Planes<W>) -> Self {
        let mut closure =
            Closure { cpu, movegen, seen: vec![FxHashSet::default(); SHARDS], unexplored: vec![], size: 0 };
        closure.add(start);
        closure
    }

    fn add(&mut self, planes: Planes<W>) {
        if self.seen[(FxBuildHasher.hash_one(planes) >> 32) as usize % SHARDS].insert(planes) {
            self.unexplored.push(planes);
            self.size += 1;
        }
    }
}

impl<W: Word, C: Cpu> Listing for Closure<W, C> {
    /// A step is a new position.
    fn grow(&mut self, budget: Budget, control: &SearchControl) -> Result<Attempt, Stopped> {
        let (cpu, movegen) = (self.cpu, self.movegen);
        let mut counter = NodeCounter::new(control);
        while self.size as u64 <= budget.steps {
            counter.step()?;
            let Some(planes) = self.unexplored.pop() else {
                return Ok(Attempt::Proved(Reason::Listed { positions: self.size as u64 }));
            };
            if movegen.physics.is_cleared(&planes) {
                return Ok(Attempt::Hopeless);
            } else if self.bytes() > budget.memory {
                return Ok(Attempt::OutOfMemory);
            }
            cpu.enter(inlined!(|| {
                for drag in movegen.changing(&planes) {
                    let child = movegen.physics.played(cpu, &planes, drag);
                    if is_live(&movegen.physics.coloured(&child)) {
                        self.add(child);
                    }
                }
            }));
        }
        Ok(Attempt::TooSoon)
    }

    fn bytes(&self) -> usize {
        bytes_for::<Planes<W>>(self.size)
    }
}
