//! What a call answers once its proof has been stopped. MCTS ranks the moves, and a short proof *verifies* that the
//! chosen one reaches the proved lower bound.

use std::time::Duration;

use super::geometry::{Position, indices, size};
use super::mcts::{Mcts, MoveStats};
use super::outcome::{Estimate, MoveEstimate};
use super::prover::Prover;
use super::table::Memory;
use crate::control::SearchControl;
use crate::limits::Limits;

/// With this many empty cells, a millisecond gives a fair chance of a proof. Each further cell doubles the time.
const EMPTY_IN_A_MILLISECOND: i32 = 21;
/// The tenths of a time limit that the fallback gets, if a proof is likely and if it is not.
const TENTHS_IF_PROVABLE: u32 = 1;
const TENTHS_OTHERWISE: u32 = 7;
/// The fallback never gets more than this plus a hundredth of the limit, nor more than `MAX_TIME`.
const BASE_TIME: Duration = Duration::from_millis(250);
const MAX_TIME: Duration = Duration::from_secs(2);
/// How many of MCTS's favourites are verified against a proved bound.
const VERIFIED_MOVES: usize = 3;
/// The nodes that verifying gets if the limits are spent, or if there is no time limit.
const VERIFYING_NODES: u64 = 1000;

/// Whether there is a fair chance of proving the margin in `time`.
pub(super) fn is_provable(position: &Position, time: Duration) -> bool {
    size(position.empty()) <= EMPTY_IN_A_MILLISECOND + time.as_millis().max(1).ilog2() as i32
}

/// `limits`, less the time that a fallback would need.
pub(super) fn limits_of_proof(limits: &Limits, position: &Position) -> Limits {
    let kept_back = |time: Duration| {
        let tenths = if is_provable(position, time) { TENTHS_IF_PROVABLE } else { TENTHS_OTHERWISE };
        (time / 10 * tenths).min(BASE_TIME + time / 100).min(MAX_TIME)
    };
    limits.clone().time(limits.time.map(|time| time - kept_back(time)))
}

/// A position's moves, as MCTS ranks them.
pub(super) struct Fallback<'a> {
    control: &'a SearchControl<'a>,
    position: &'a Position,
    /// The best move comes first.
    ranking: Vec<MoveStats>,
    /// The memory of the solver's table. It is freed while MCTS runs, and reserved again for verifying.
    table_memory: &'a mut Memory,
}

impl<'a> Fallback<'a> {
    /// Runs `mcts` until `deadline`. The table is freed first, so that the tree keeps within the memory cap.
    pub(super) fn new(
        table_memory: &'a mut Memory,
        control: &'a SearchControl<'a>,
        mcts: Mcts<'a>,
        deadline: Duration,
    ) -> Fallback<'a> {
        *table_memory = Memory::default();
        let ranking = mcts.until(deadline, control).rank(control);
        Fallback { control, position: mcts.position, ranking, table_memory }
    }

    /// The deadline for MCTS after a stop. It leaves a quarter of the remaining time for verifying. With no time limit
    /// it has passed, so MCTS makes only the iterations that any answer needs.
    pub(super) fn deadline(control: &SearchControl) -> Duration {
        control.limits.time.map_or(Duration::ZERO, |time| time - time.saturating_sub(control.elapsed()) / 4)
    }

    pub(super) fn favourite(&self) -> MoveStats {
        self.ranking[0]
    }

    /// The estimate of a move that was ranked, within what is proved of it.
    pub(super) fn estimate(&self, index: usize, at_least: i32, at_most: i32) -> MoveEstimate {
        let margin = self.ranking.iter().find(|stats| stats.index == index).map_or(0.0, |stats| stats.margin);
        MoveEstimate { cell: self.position.shape.cell(index), estimate: Estimate::within(margin, at_least, at_most) }
    }

    /// The highest-ranked move that is proved to reach `target`. `known` has those proved so far, at least one ranked.
    pub(super) fn move_reaching(&mut self, target: i32, known: u128) -> usize {
        let moves = || self.ranking.iter().map(|stats| stats.index);
        let is_known = |index: &usize| known >> index & 1 == 1;
        let best_known = moves().find(is_known).expect("some move is known to reach the bound");
        let unproved: Vec<usize> = moves().take_while(|&index| index != best_known).take(VERIFIED_MOVES).collect();
        if unproved.is_empty() { best_known } else { self.verify(unproved, target).unwrap_or(best_known) }
    }

    /// The first of `moves` that a short proof shows to reach `target`.
    fn verify(&mut self, moves: Vec<usize>, target: i32) -> Option<usize> {
        let limits = Limits { listener: None, ..self.control.limits.clone() };
        let nodes_left = limits.nodes.map(|nodes| nodes.saturating_sub(self.control.nodes()));
        let limits = match limits.time.filter(|_| self.control.check().is_ok()) {
            Some(time) => limits.time(time.saturating_sub(self.control.elapsed())).nodes(nodes_left),
            None => Limits { cancel: None, ..limits }.time(None).nodes(VERIFYING_NODES).threads(1),
        };
        let control = SearchControl::start(&limits);
        let proof = Prover::with(self.table_memory, &control, None, self.position, |prover| {
            prover.first_reaching(self.position, moves, target)
        });
        self.control.count(control.nodes());
        indices(proof.ok().filter(|proof| proof.reached)?.best_move).next()
    }
}
