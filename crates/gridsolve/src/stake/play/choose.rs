//! Shares a call's time between proving and estimating, and picks a move from what both found.

use std::time::Duration;

use super::level::{Level, Strategy};
use crate::control::SearchControl;
use crate::limits::Limits;
use crate::rng::Rng;
use crate::stake::board::Board;
use crate::stake::fallback::{Fallback, is_provable};
use crate::stake::geometry::symmetry::move_to_mirror;
use crate::stake::geometry::{Position, indices};
use crate::stake::mcts::{Mcts, MoveStats};
use crate::stake::outcome::{Choice, Estimate, FullBoard, MoveEstimate};
use crate::stake::prover::{Bounds, Prover};
use crate::stake::search::Stop;
use crate::stake::solver::Solver;
use crate::stake::table::Memory;

/// The time limit of a call that would otherwise never end.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// About what a node of either search costs.
const NODE_TIME: Duration = Duration::from_micros(2);
/// The percentage of the limits that the top level's proof gets, if it is likely to succeed and if it is not.
const PROOF_PERCENT_IF_PROVABLE: u32 = 60;
const PROOF_PERCENT_OTHERWISE: u32 = 3;
/// MCTS ends at this percentage of a time limit, or at the earlier one if its move may have to be verified.
const MCTS_END_PERCENT: u32 = 96;
const MCTS_END_PERCENT_BEFORE_VERIFYING: u32 = 90;
/// The iterations that a lower level makes whatever the limits say. A greedy level needs them for its estimate.
const LOWER_LEVEL_MIN_ITERATIONS: u64 = 8;

impl Solver {
    /// A move at some strength. The seed decides between moves that seem equally good.
    ///
    /// The top level plays a proved best move if it finds one in time. It takes a second if neither time nor nodes are
    /// limited. A limit never leaves a level without a move.
    ///
    /// ```
    /// use gridsolve::Limits;
    /// use gridsolve::stake::{Cell, Level, Solver};
    ///
    /// let choice = Solver::new(Limits::default()).play(&"...".parse()?, Level::TOP, 0)?;
    /// assert_eq!((choice.cell, choice.estimate.to_f64(), choice.proved), (Cell::new(0, 1), 1.0, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, board: &Board, level: Level, seed: u64) -> Result<Choice, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let limits = if level == Level::TOP { self.finite_limits() } else { self.limits.clone() };
        let control = SearchControl::start(&limits);
        let quick = Mcts::quick(position, seed);
        let lower_level = Mcts { min_iterations: LOWER_LEVEL_MIN_ITERATIONS, ..quick };
        let play_favourite = |mcts: Mcts| unproved_choice(position, mcts.rank(&control)[0], &Bounds::of(position));
        let choice = match level.strategy() {
            Strategy::Greedy(policy) => {
                let index = policy.choose(position, &mut Rng::new(seed));
                play_favourite(Mcts { round_robin: 1 << index, ..lower_level })
            }
            Strategy::Mcts { depth_limit, heavy_playouts, iterations } => {
                play_favourite(Mcts { depth_limit, heavy_playouts, max_iterations: iterations, ..lower_level })
            }
            Strategy::Best => play_best(&mut self.table_memory, &control, quick),
        };
        control.finish(&mut self.stats);
        Ok(choice)
    }

    /// An estimate of every move's margin, in reading order. Nothing is proved. It takes a second at most if neither
    /// time nor nodes are limited.
    pub fn estimate(&mut self, board: &Board) -> Result<Vec<MoveEstimate>, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let limits = self.finite_limits();
        let control = &SearchControl::start(&limits);
        let mcts = Mcts { round_robin: position.empty(), ..Mcts::quick(position, 0) };
        let fallback = Fallback::new(&mut self.table_memory, control, mcts, share_of_time(control, MCTS_END_PERCENT));
        control.finish(&mut self.stats);
        let estimate = |index| {
            let (low, high) = position.after(index).static_bounds();
            fallback.estimate(index, -high, -low)
        };
        Ok(indices(position.empty()).map(estimate).collect())
    }

    fn finite_limits(&self) -> Limits {
        let is_unlimited = self.limits.time.is_none() && self.limits.nodes.is_none();
        if is_unlimited { self.limits.clone().time(DEFAULT_TIME) } else { self.limits.clone() }
    }
}

/// `percent` of the time limit. If there is none, the nodes are limited.
fn share_of_time(control: &SearchControl, percent: u32) -> Duration {
    control.limits.time.map_or(Duration::MAX, |time| time / 100 * percent)
}

fn unproved_choice(position: &Position, stats: MoveStats, bounds: &Bounds) -> Choice {
    let estimate = Estimate::within(stats.margin, bounds.low, bounds.high);
    Choice { cell: position.shape.cell(stats.index), estimate, proved: false }
}

/// The top level's move: a proved best one, or else the favourite of a long run of MCTS.
fn play_best(table_memory: &mut Memory, control: &SearchControl, quick: Mcts) -> Choice {
    let position = quick.position;
    let mut bounds = Bounds::of(position);
    if let Ok(index) = prove_best(table_memory, control, position, &quick.rank(control), &mut bounds) {
        return Choice { cell: position.shape.cell(index), estimate: Estimate::exactly(bounds.low), proved: true };
    }
    let may_verify = bounds.reaching_low != position.empty();
    let percent = if may_verify { MCTS_END_PERCENT_BEFORE_VERIFYING } else { MCTS_END_PERCENT };
    let mut fallback = Fallback::new(table_memory, control, quick, share_of_time(control, percent));
    let mut favourite = fallback.favourite();
    // The move must keep the proved lower bound, unless MCTS expects a point more. Otherwise a weak bound, such as the
    // draw that mirroring gives, would override a better move.
    if favourite.margin < (bounds.low + 1) as f32 {
        favourite.index = fallback.move_reaching(bounds.low, bounds.reaching_low);
    }
    unproved_choice(position, favourite, &bounds)
}

/// A best move, if part of the limits proves one. Of several it takes the first in `ranking`, which leaves the other
/// player most room for error.
fn prove_best(
    table_memory: &mut Memory,
    control: &SearchControl,
    position: &Position,
    ranking: &[MoveStats],
    bounds: &mut Bounds,
) -> Result<usize, Stop> {
    let Limits { time, nodes, .. } = *control.limits;
    let time_of_nodes = nodes.map(|nodes| NODE_TIME * u32::try_from(nodes).unwrap_or(u32::MAX));
    let allowance = time.into_iter().chain(time_of_nodes).min().unwrap_or(DEFAULT_TIME);
    let percent = if is_provable(position, allowance) { PROOF_PERCENT_IF_PROVABLE } else { PROOF_PERCENT_OTHERWISE };
    let proof_time = time.map(|_| share_of_time(control, percent));
    let proof_nodes = nodes.map(|nodes| nodes / 100 * u64::from(percent));
    let proof_limits = control.limits.clone().time(proof_time).nodes(proof_nodes);
    let proof_control = SearchControl::start(&proof_limits);
    let best = Prover::with(table_memory, &proof_control, None, position, |prover| {
        if move_to_mirror(position).is_some() {
            prover.test(position, bounds, 0)?;
            prover.test(position, bounds, 1)?;
        }
        let margin = prover.find_margin(position, bounds, ranking[0].margin.round() as i32, &mut |_| ())?;
        // Once the margin is proved, a stop only costs the choice among the best moves.
        let ranked_best = prover.first_reaching(position, ranking.iter().map(|stats| stats.index), margin);
        let best_moves = ranked_best.map_or(bounds.reaching_low, |proof| proof.best_move);
        Ok(indices(best_moves).next().expect("a move keeps a margin that was proved"))
    });
    control.absorb(&proof_control);
    best
}
