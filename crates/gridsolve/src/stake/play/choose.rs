//! Shares a call's time between proving and estimating, and picks a move from what both found.

use std::time::Duration;

use super::level::{Level, Manner};
use super::think::Thought;
use super::tree::Opinion;
use crate::control::SearchControl;
use crate::stake::geometry::symmetry::move_to_mirror;
use crate::stake::geometry::{Position, indices, size};
use crate::stake::proof::{Bounds, Prover, Unproved};
use crate::stake::{Board, Choice, Estimate, FullBoard, MoveEstimate, Solver};
use crate::transposition::TableMemory;
use crate::{Limits, Rng};

/// For a call that would otherwise never end.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// About what a node of either search costs.
const NODE_TIME: Duration = Duration::from_micros(2);
/// With this many empty cells, a millisecond gives a fair chance of a proof. Each further cell doubles the time.
const EMPTY_IN_A_MILLISECOND: i32 = 21;
/// How many of the best-liked moves are tried against a proved bound.
const VOUCHED_MOVES: usize = 3;
/// What those proofs get once the limits are spent.
const VOUCHING_NODES: u64 = 1000;

fn may_be_proved(position: &Position, time: Duration) -> bool {
    size(position.empty()) <= EMPTY_IN_A_MILLISECOND + time.as_millis().max(1).ilog2() as i32
}

/// `percent` of the time limit. With none, the nodes are limited, or the call is already cancelled.
fn share_of_time(control: &SearchControl, percent: u32) -> Duration {
    control.limits.time.map_or(Duration::MAX, |time| time / 100 * percent)
}

/// What is left to say once a proof has been stopped.
pub(in crate::stake) struct Advice<'a> {
    control: &'a SearchControl<'a>,
    position: &'a Position,
    /// The best first.
    ranking: Vec<Opinion>,
}

impl<'a> Advice<'a> {
    /// `limits`, less the time that advice would need.
    pub(in crate::stake) fn limits_of_proof(limits: &Limits, position: &Position) -> Limits {
        let kept_back = |time: Duration| {
            let share = time / 10 * if may_be_proved(position, time) { 1 } else { 7 };
            share.min(Duration::from_millis(250) + time / 100).min(Duration::from_secs(2))
        };
        limits.clone().time(limits.time.map(|time| time - kept_back(time)))
    }

    /// Thinks for most of the time that is left, on the moves in `evenly` alike, or else on the most promising. The
    /// tree gets the memory of the table.
    pub(in crate::stake) fn new(
        table_memory: &mut TableMemory,
        control: &'a SearchControl<'a>,
        position: &'a Position,
        evenly: u128,
    ) -> Advice<'a> {
        *table_memory = TableMemory::default();
        let until =
            control.limits.time.map_or(Duration::ZERO, |time| time - time.saturating_sub(control.elapsed()) / 4);
        let ranking = Thought { evenly, ..Thought::glance(position, 0) }.until(until, control).rank(control);
        Advice { control, position, ranking }
    }

    /// The estimate of a move that was thought about, within what is proved of it.
    pub(in crate::stake) fn estimate(&self, index: usize, at_least: i32, at_most: i32) -> MoveEstimate {
        let margin = self.ranking.iter().find(|opinion| opinion.index == index).map_or(0.0, |opinion| opinion.margin);
        MoveEstimate { cell: self.position.shape.cell(index), estimate: Estimate::within(margin, at_least, at_most) }
    }

    /// The best-liked move that is proved to reach `target`, as those in `known` already are.
    pub(in crate::stake) fn reaching(&self, table_memory: &mut TableMemory, target: i32, known: u128) -> usize {
        let moves = || self.ranking.iter().map(|opinion| opinion.index);
        let is_known = |index: &usize| known >> index & 1 == 1;
        let doubtful: Vec<usize> = moves().take_while(|index| !is_known(index)).take(VOUCHED_MOVES).collect();
        let vouched = if doubtful.is_empty() { None } else { self.vouch(table_memory, doubtful, target) };
        vouched.or_else(|| moves().find(is_known)).expect("some move is known to reach the bound")
    }

    fn vouch(&self, table_memory: &mut TableMemory, moves: Vec<usize>, target: i32) -> Option<usize> {
        let limits = Limits { listener: None, ..self.control.limits.clone() };
        let nodes = limits.nodes.map(|nodes| nodes.saturating_sub(self.control.nodes()));
        let limits = match limits.time.filter(|_| self.control.check().is_ok()) {
            Some(time) => limits.time(time.saturating_sub(self.control.elapsed())).nodes(nodes),
            None => Limits { cancel: None, ..limits }.time(None).nodes(VOUCHING_NODES).threads(1),
        };
        let control = SearchControl::start(&limits);
        let proof = Prover::with(table_memory, &control, self.position, |prover| {
            prover.first_reaching(self.position, moves, target)
        });
        self.control.count(control.nodes());
        indices(proof.ok().filter(|proof| proof.reached)?.opening).next()
    }
}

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
        let (control, glance) = (SearchControl::start(&limits), Thought::glance(position, seed));
        let unproved = |thought: Thought| guessed(position, &thought.rank(&control)[0], &Bounds::of(position));
        let choice = match level.manner() {
            Manner::Habit(habit) => {
                let index = habit.choose(position, &mut Rng::new(seed));
                unproved(Thought { evenly: 1 << index, fewest: 8, ..glance })
            }
            Manner::Search { sight, visits } => unproved(Thought { sight, fewest: 8, most: visits, ..glance }),
            Manner::Master => play_best(&mut self.table_memory, &control, glance),
        };
        control.finish(&mut self.stats);
        Ok(choice)
    }

    /// An estimate of every move's margin, in reading order. Nothing is proved. It takes a second at most if neither
    /// time nor nodes are limited.
    pub fn estimate(&mut self, board: &Board) -> Result<Vec<MoveEstimate>, FullBoard> {
        FullBoard::check(board)?;
        let (position, limits) = (&board.position(), self.finite_limits());
        let control = &SearchControl::start(&limits);
        self.table_memory = TableMemory::default();
        let thought = Thought { evenly: position.empty(), ..Thought::glance(position, 0) };
        let advice =
            Advice { control, position, ranking: thought.until(share_of_time(control, 96), control).rank(control) };
        control.finish(&mut self.stats);
        let estimate = |index| {
            let (low, high) = position.after(index).plain_bounds();
            advice.estimate(index, -high, -low)
        };
        Ok(indices(position.empty()).map(estimate).collect())
    }

    fn finite_limits(&self) -> Limits {
        self.limits.clone().time(self.limits.time.or(self.limits.nodes.is_none().then_some(DEFAULT_TIME)))
    }
}

fn guessed(position: &Position, opinion: &Opinion, bounds: &Bounds) -> Choice {
    let estimate = Estimate::within(opinion.margin, bounds.low, bounds.high);
    Choice { cell: position.shape.cell(opinion.index), estimate, proved: false }
}

fn play_best(table_memory: &mut TableMemory, control: &SearchControl, glance: Thought) -> Choice {
    let (position, mut bounds) = (glance.position, Bounds::of(glance.position));
    if let Ok(index) = prove_best(table_memory, control, position, &glance.rank(control), &mut bounds) {
        return Choice { cell: position.shape.cell(index), estimate: Estimate::exactly(bounds.low), proved: true };
    }
    *table_memory = TableMemory::default();
    let is_bound = bounds.reaching_low != position.empty();
    let ranking = glance.until(share_of_time(control, if is_bound { 90 } else { 96 }), control).rank(control);
    let (favourite, advice) = (ranking[0], Advice { control, position, ranking });
    // A bound far below the estimate, such as the draw that mirroring gives, is not worth holding on to.
    let is_worth_keeping = favourite.margin < (bounds.low + 1) as f32;
    let index =
        if is_worth_keeping { advice.reaching(table_memory, bounds.low, bounds.reaching_low) } else { favourite.index };
    guessed(position, &Opinion { index, ..favourite }, &bounds)
}

/// A best move, if part of the limits proves one. Of several it takes the best-liked, which leaves most room for error.
fn prove_best(
    table_memory: &mut TableMemory,
    control: &SearchControl,
    position: &Position,
    ranking: &[Opinion],
    bounds: &mut Bounds,
) -> Result<usize, Unproved> {
    let Limits { time, nodes, .. } = *control.limits;
    let time_of_nodes = nodes.map(|nodes| NODE_TIME * u32::try_from(nodes).unwrap_or(u32::MAX));
    let allowance = time.into_iter().chain(time_of_nodes).min().unwrap_or(DEFAULT_TIME);
    let percent = if may_be_proved(position, allowance) { 60 } else { 3 };
    let limits = control.limits.clone().time(time.map(|_| share_of_time(control, percent)));
    let limits = limits.nodes(nodes.map(|nodes| nodes / 100 * u64::from(percent)));
    let part = SearchControl::start(&limits);
    let best = Prover::with(table_memory, &part, position, |prover| {
        if move_to_mirror(position).is_some() {
            prover.test(position, bounds, 0)?;
            prover.test(position, bounds, 1)?;
        }
        let margin = prover.find_margin(position, bounds, ranking[0].margin.round() as i32, |_| ())?;
        let liked = prover.first_reaching(position, ranking.iter().map(|opinion| opinion.index), margin);
        indices(liked.map_or(bounds.reaching_low, |proof| proof.opening)).next().ok_or(Unproved)
    });
    control.absorb(&part);
    best
}
