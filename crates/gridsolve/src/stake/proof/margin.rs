//! From yes-or-no proofs to margins, best moves and lines of play.

use super::prover::{Prover, Unproved};
use crate::stake::geometry::sampling::guess_margin;
use crate::stake::geometry::symmetry::move_to_mirror;
use crate::stake::geometry::{Position, indices, size};
use crate::stake::search::Proof;

/// From this many empty cells a search may well be stopped, so it first secures some bounds.
const BRACKET_FROM: i32 = 27;
const BRACKET_NODES: u64 = 20_000;
/// A search with no limit of its own makes do with rough bounds for this many nodes, since most end sooner.
const PATIENCE: u64 = 3_000_000;

/// What is proved of a position's margin.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
    /// The moves that are known to reach `low`.
    pub(crate) reaching_low: u128,
}

impl Bounds {
    pub(crate) fn of(position: &Position) -> Bounds {
        let (low, high) = position.plain_bounds();
        Bounds { low, high, reaching_low: position.empty() }
    }

    /// Takes in the proof of a `target` between the bounds.
    pub(crate) fn narrow(&mut self, position: &Position, target: i32, proof: &Proof<u128>) {
        if proof.reached {
            self.low = target;
            self.reaching_low = if proof.opening == 0 { position.empty() } else { proof.opening };
        } else {
            self.high = target - 1;
        }
    }

    fn is_exact(&self) -> bool {
        self.low == self.high
    }
}

impl Prover<'_> {
    /// Finds out whether the mover reaches `target`, and narrows `bounds` with it.
    pub(crate) fn test(&mut self, position: &Position, bounds: &mut Bounds, target: i32) -> Result<bool, Unproved> {
        if target > bounds.low && target <= bounds.high {
            bounds.narrow(position, target, &self.reaches(position, target)?);
        }
        Ok(target <= bounds.low)
    }

    /// Like `test`, but it gives up early, and then gives `None`.
    fn probe(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        target: i32,
        shares: u64,
    ) -> Result<Option<bool>, Unproved> {
        let nodes = self.control.limits.threshold(BRACKET_NODES, 10) / shares;
        self.within(nodes, |prover| prover.test(position, bounds, target))
    }

    /// What `job` proves, or `None` if it needs more than about this many nodes.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        job: impl FnOnce(&mut Self) -> Result<T, Unproved>,
    ) -> Result<Option<T>, Unproved> {
        self.last_node = self.control.nodes() + nodes;
        let proved = job(self).ok();
        self.last_node = u64::MAX;
        if proved.is_none() {
            self.control.check()?;
        }
        Ok(proved)
    }

    /// The first move that reaches `target`, if any does. Unless that is soon settled, it first secures some bounds.
    pub(crate) fn at_least(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        target: i32,
    ) -> Result<Option<usize>, Unproved> {
        if self.may_be_stopped(position) && self.probe(position, bounds, target, 1)?.is_none() {
            self.secure_bounds(position, bounds, 1)?;
        }
        self.test(position, bounds, target)?.then(|| self.first_keeping(position, target)).transpose()
    }

    fn may_be_stopped(&self, position: &Position) -> bool {
        size(position.empty()) >= self.control.limits.threshold(BRACKET_FROM, 8)
    }

    /// Narrows `bounds` with a few proofs that are given up early. Far from the margin they are short. The effort is
    /// divided by `shares`, the number of positions that get this care.
    pub(crate) fn secure_bounds(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        shares: u64,
    ) -> Result<(), Unproved> {
        if bounds.is_exact() || !self.may_be_stopped(position) {
            return Ok(());
        }
        let mut probe = |bounds: &mut Bounds, target| self.probe(position, bounds, target, shares);
        // A mirror strategy answers these two at once.
        if move_to_mirror(position).is_some() {
            probe(bounds, 0)?;
            probe(bounds, 1)?;
        }
        let guess = guess_margin(position);
        let (mut too_high, mut too_low) = (guess, guess);
        while too_high.min(bounds.high + 1) - bounds.low > 1 {
            let target = (bounds.low + too_high.min(bounds.high + 1)).div_euclid(2);
            too_high = if probe(bounds, target)? == Some(true) { too_high } else { target };
        }
        while bounds.high > too_low.max(bounds.low) {
            let target = (too_low.max(bounds.low) + bounds.high + 1).div_euclid(2).max(too_low.max(bounds.low) + 1);
            too_low = if probe(bounds, target)? == Some(false) { too_low } else { target };
        }
        Ok(())
    }

    /// Narrows `bounds` to the margin, stepping from `guess`. `report` hears of each step.
    pub(crate) fn find_margin(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        mut guess: i32,
        mut report: impl FnMut(&Bounds),
    ) -> Result<i32, Unproved> {
        while !bounds.is_exact() {
            report(bounds);
            guess = guess.clamp(bounds.low + 1, bounds.high);
            self.test(position, bounds, guess)?;
        }
        report(bounds);
        Ok(bounds.low)
    }

    /// The margin and the first move that keeps it. `bounds` holds what was proved, even after a halt.
    pub(crate) fn solve(&mut self, position: &Position, bounds: &mut Bounds) -> Result<(usize, i32), Unproved> {
        let control = self.control;
        let report =
            |bounds: &Bounds| control.update_progress(|progress| progress.margins = Some((bounds.low, bounds.high)));
        let guess = guess_margin(position);
        if control.limits.time.is_none() && control.limits.nodes.is_none() {
            self.secure_bounds(position, bounds, 10)?;
            self.within(PATIENCE, |prover| prover.find_margin(position, bounds, guess, report))?;
        }
        self.secure_bounds(position, bounds, 1)?;
        let margin = self.find_margin(position, bounds, guess, report)?;
        Ok((self.first_keeping(position, margin)?, margin))
    }

    /// The first move that reaches `target`, which some move must. Dominated and dead cells count like any other.
    pub(crate) fn first_keeping(&mut self, position: &Position, target: i32) -> Result<usize, Unproved> {
        let proof = self.first_reaching(position, indices(position.empty()), target)?;
        Ok(indices(proof.opening).next().expect("a move keeps a margin that was proved"))
    }

    /// Perfect play to the end, from a position whose margin is `margin`.
    pub(crate) fn line(&mut self, mut position: Position, mut margin: i32) -> Result<Vec<usize>, Unproved> {
        let mut line = Vec::new();
        while position.empty() != 0 {
            let index = self.first_keeping(&position, margin)?;
            line.push(index);
            (position, margin) = (position.after(index), -margin);
        }
        Ok(line)
    }
}
