//! Proves a board impossible by listing every live position that it can reach.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::bits::{Planes, Word};
use super::movegen::Movegen;
use crate::cpu::Cpu;
use crate::watch::{Halted, Meter, Watch};

/// Many small sets grow in many short pauses, so a stop is never kept waiting.
const SHARDS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Every live position has been seen, and the empty board is not among them.
    Closed,
    /// Not proved: not yet, not within the memory, or the board has a solution.
    Open,
}

pub(super) struct Closure<W> {
    seen: Vec<FxHashSet<Planes<W>>>,
    unexplored: Vec<Planes<W>>,
    size: usize,
    most_positions: usize,
}

/// A colour with one or two blocks can never clear.
fn is_live<W: Word>(planes: &Planes<W>) -> bool {
    planes.colours().all(|cells| cells.count() >= 3)
}

impl<W: Word> Closure<W> {
    pub(super) fn new(start: Planes<W>, memory: usize) -> Closure<W> {
        // A set is under half full just after it has grown, and the stack may hold every position too.
        let most_positions = memory / (4 * size_of::<Planes<W>>());
        let mut closure =
            Closure { seen: vec![FxHashSet::default(); SHARDS], unexplored: vec![], size: 0, most_positions };
        closure.add(start);
        closure
    }

    fn add(&mut self, planes: Planes<W>) {
        if self.seen[(FxBuildHasher.hash_one(planes) >> 32) as usize % SHARDS].insert(planes) {
            self.unexplored.push(planes);
            self.size += 1;
        }
    }

    /// Goes on until more than `positions` have been seen in all.
    pub(super) fn extend(
        &mut self,
        cpu: impl Cpu,
        movegen: &Movegen<W>,
        positions: usize,
        watch: &Watch,
    ) -> Result<Reach, Halted> {
        let mut meter = Meter::new(watch);
        while self.size <= positions.min(self.most_positions) {
            meter.step()?;
            let Some(planes) = self.unexplored.pop() else { return Ok(Reach::Closed) };
            if !planes.filled().any() {
                (self.most_positions, self.seen, self.unexplored) = (0, Vec::new(), Vec::new());
                break;
            }
            cpu.enter(
                #[inline(always)]
                || {
                    for drag in movegen.changing(&planes) {
                        let child = planes.played(cpu, drag);
                        if is_live(&child) {
                            self.add(child);
                        }
                    }
                },
            );
        }
        Ok(Reach::Open)
    }
}
