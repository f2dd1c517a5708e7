//! The margin driver: finds the exact margin by a series of null-window searches, as MTD(f) does.
//!
//! Each search tests one target, and so raises the lower bound or lowers the upper one. The searches share a
//! transposition table, so each costs much less than the first. `Prover::solve` has the steps.
//!
//! The invariant is that [`Bounds`] holds only what is proved. So whenever a stop ends the driver, the caller has true
//! bounds and a move that reaches the lower one. Guesses and budgets only choose which target is tested next.

use super::root::Prover;
use crate::stake::geometry::sampling::guess_margin;
use crate::stake::geometry::symmetry::move_to_mirror;
use crate::stake::geometry::{Position, indices, size};
use crate::stake::proof::Proof;
use crate::stake::search::Stop;

/// From this many empty cells a search may well be stopped, so it first *brackets* the margin with cheap, loose bounds.
const BRACKET_FROM: i32 = 27;
/// The node budget of each test that brackets the margin.
const BRACKET_NODES: u64 = 20_000;
/// A solve brackets on a budget this many times smaller, since it closes in later if it has to.
const ROUGH_BRACKET_DIVISOR: u64 = 10;
/// A long solve goes on in *slices*, of this many nodes plus a part of those so far, which is one in `SLICE_DIVISOR`.
const LEAST_SLICE_NODES: u64 = 10_000;
const SLICE_DIVISOR: u64 = 8;
/// Once this much of a limit is used, in thousandths, a stop is likely, and every slice closes in.
const CLOSE_IN_FROM: u64 = 400;
/// Before that, a short slice closes in each time that the nodes have doubled, from this many on. It is for a caller
/// who cancels the search.
const FIRST_CLOSING_NODES: u64 = 2_000_000;
const SHORT_SLICE_DIVISOR: u64 = 4;
/// Closing in moves a bound by one point, or by one for this many between the bounds.
const POINTS_PER_STRIDE: i32 = 8;

/// What is proved of a position's margin: `low <= margin <= high`.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
    /// Moves that are proved to reach `low`. There is at least one, unless the board is full.
    pub(crate) reaching_low: u128,
}

impl Bounds {
    /// The bounds that hold however the game goes.
    pub(crate) fn of(position: &Position) -> Bounds {
        let (low, high) = position.static_bounds();
        Bounds { low, high, reaching_low: position.empty() }
    }

    /// Of the targets that the bounds leave open, the nearest to `guess`; `None` once the margin is known.
    pub(crate) fn next_target(&self, guess: i32) -> Option<i32> {
        (self.low < self.high).then(|| guess.clamp(self.low + 1, self.high))
    }

    /// Takes in the proof of an open `target`.
    pub(crate) fn narrow(&mut self, position: &Position, target: i32, proof: &Proof<u128>) {
        debug_assert!(self.is_open(target));
        if proof.reached {
            self.low = target;
            self.reaching_low = if proof.best_move == 0 { position.empty() } else { proof.best_move };
        } else {
            self.high = target - 1;
        }
    }

    /// Whether it takes a search to tell if the mover reaches `target`.
    fn is_open(&self, target: i32) -> bool {
        self.low < target && target <= self.high
    }
}

impl Prover<'_> {
    /// The first best move in reading order, and the margin. The board must not be full, and `bounds` must be true of
    /// it. They are narrowed as targets are proved, and stay true after a stop.
    pub(crate) fn solve(&mut self, position: &Position, bounds: &mut Bounds) -> Result<(usize, i32), Stop> {
        let control = self.control();
        let report = &mut |bounds: &Bounds| {
            control.update_progress(|progress| progress.margins = Some((bounds.low, bounds.high)));
        };

        // Step 1. Guess the margin from random endings.
        let guess = guess_margin(position);

        // Step 2. Narrow the bounds until they meet. A large position takes care that a stop leaves useful ones.
        if self.may_be_stopped(position) {
            self.bracket(position, bounds, ROUGH_BRACKET_DIVISOR)?;
            self.narrow_in_slices(position, bounds, guess, report)?;
        }
        let margin = self.find_margin(position, bounds, guess, report)?;

        // Step 3. The searches found some best move, but the answer is the first in reading order.
        let best = self.first_move_reaching(position, margin)?;
        Ok((best, margin))
    }

    /// Narrows `bounds` to the margin. The quickest way is to step from the guess, but then one target near the margin
    /// takes all the time, and a stop leaves nothing. So as a stop becomes likely, it closes in from both sides. A search
    /// that is taken up again loses little, since the tables keep what it had proved.
    fn narrow_in_slices(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        guess: i32,
        report: &mut dyn FnMut(&Bounds),
    ) -> Result<(), Stop> {
        let control = self.control();
        let mut next_closing = FIRST_CLOSING_NODES;
        while bounds.low < bounds.high {
            let slice = control.limits.threshold(LEAST_SLICE_NODES, 10) + control.nodes() / SLICE_DIVISOR;
            if control.per_mille_used() >= CLOSE_IN_FROM {
                self.close_in(position, bounds, slice / 2)?;
            } else if control.nodes() >= next_closing {
                next_closing *= 2;
                self.close_in(position, bounds, slice / 2 / SHORT_SLICE_DIVISOR)?;
            } else {
                self.within(slice, |prover| prover.find_margin(position, bounds, guess, report))?;
            }
            report(bounds);
        }
        Ok(())
    }

    /// Raises the lower bound for so many `nodes`, and then lowers the upper one for as many.
    fn close_in(&mut self, position: &Position, bounds: &mut Bounds, nodes: u64) -> Result<(), Stop> {
        for raises_low in [true, false] {
            self.within(nodes, |prover| {
                while bounds.low < bounds.high {
                    let stride = ((bounds.high - bounds.low) / POINTS_PER_STRIDE).max(1);
                    let target = if raises_low { bounds.low + stride } else { bounds.high + 1 - stride };
                    prover.test(position, bounds, target)?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Narrows `bounds` to the margin, one point at a time from `guess`. `report` gets the bounds at each step.
    pub(crate) fn find_margin(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        guess: i32,
        report: &mut dyn FnMut(&Bounds),
    ) -> Result<i32, Stop> {
        report(bounds);
        while let Some(target) = bounds.next_target(guess) {
            self.test(position, bounds, target)?;
            report(bounds);
        }
        debug_assert_eq!(bounds.low, bounds.high);
        Ok(bounds.low)
    }

    /// Whether the mover reaches `target`. If `bounds` do not tell, one null-window search narrows them.
    pub(crate) fn test(&mut self, position: &Position, bounds: &mut Bounds, target: i32) -> Result<bool, Stop> {
        if bounds.is_open(target) {
            let proof = self.reaches(position, target)?;
            bounds.narrow(position, target, &proof);
        }
        Ok(target <= bounds.low)
    }

    /// Narrows the bounds of a large position by tests that are given up early. Far from the margin proofs are short,
    /// so each bound is bisected towards the guess. The budget of each test is divided by `divisor`.
    pub(crate) fn bracket(&mut self, position: &Position, bounds: &mut Bounds, divisor: u64) -> Result<(), Stop> {
        if bounds.low == bounds.high || !self.may_be_stopped(position) {
            return Ok(());
        }
        let mut try_test = |bounds: &mut Bounds, target| self.try_test(position, bounds, target, divisor);
        // The mover's mirror strategy reaches 0 with no search, and the other player's, if there is one, denies 1.
        if move_to_mirror(position).is_some() {
            try_test(bounds, 0)?;
            try_test(bounds, 1)?;
        }
        let guess = guess_margin(position);

        // Raise `low`. Targets from `too_high` up are taken to be missed, or too costly to prove.
        let mut too_high = guess.min(bounds.high + 1);
        while too_high - bounds.low > 1 {
            let target = (bounds.low + too_high).div_euclid(2);
            if try_test(bounds, target)? != Some(true) {
                too_high = target;
            }
        }
        // Lower `high`. Targets from `too_low` down are taken to be reached, or too costly to refute.
        let mut too_low = guess.max(bounds.low);
        while bounds.high > too_low {
            let target = (too_low + bounds.high + 1).div_euclid(2);
            if try_test(bounds, target)? != Some(false) {
                too_low = target;
            }
        }
        Ok(())
    }

    /// Like `test`, but on the budget for bracketing; `None` if that is not enough.
    fn try_test(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        target: i32,
        divisor: u64,
    ) -> Result<Option<bool>, Stop> {
        let nodes = self.control().limits.threshold(BRACKET_NODES, 10) / divisor;
        self.within(nodes, |prover| prover.test(position, bounds, target))
    }

    fn may_be_stopped(&self, position: &Position) -> bool {
        size(position.empty()) >= self.control().limits.threshold(BRACKET_FROM, 8)
    }

    /// The first move that reaches `target`, if any does. Unless that is soon settled, it first brackets the margin.
    pub(crate) fn at_least(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        target: i32,
    ) -> Result<Option<usize>, Stop> {
        if self.may_be_stopped(position) && self.try_test(position, bounds, target, 1)?.is_none() {
            self.bracket(position, bounds, 1)?;
        }
        if !self.test(position, bounds, target)? {
            return Ok(None);
        }
        self.first_move_reaching(position, target).map(Some)
    }

    /// The first move in reading order that reaches `target`, which some move must. Dominated and dead cells count like
    /// any other.
    fn first_move_reaching(&mut self, position: &Position, target: i32) -> Result<usize, Stop> {
        let proof = self.first_reaching(position, indices(position.empty()), target)?;
        Ok(indices(proof.best_move).next().expect("a move keeps a margin that was proved"))
    }

    /// The principal variation: perfect play to the end, from a position whose margin is `margin`.
    pub(crate) fn line(&mut self, mut position: Position, mut margin: i32) -> Result<Vec<usize>, Stop> {
        let mut line = Vec::new();
        while position.empty() != 0 {
            let index = self.first_move_reaching(&position, margin)?;
            line.push(index);
            position = position.after(index);
            margin = -margin;
        }
        Ok(line)
    }
}
