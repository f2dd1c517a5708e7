//! Computes the budgets of the side work: which beam to run next, and how far the prover may go. It runs nothing and
//! reads no clock. Only `fits_goal`, by which the driver accepts a beam's solution, can make an answer wrong.
//!
//! The depth-first search yields each time that its nodes have doubled. The beams and the prover may then each catch up
//! to a small share of those nodes. The share grows when the search is long, and when beam after beam fails. Once about
//! a third of a limit on time or nodes is used comes the *final phase*, in which beams run on all threads.
//!
//! If any solution will do, the beams come first instead: see `Scheduler::search_nodes_before`.

use std::ops::Range;
use std::time::Duration;

use super::beam::BeamParameters;
use super::dfs::DepthMode;
use super::interrupt::YieldPoint;
use super::unsolvable::{MAX_STAGE, stage_within};
use crate::limits::Limits;
use crate::mayan::limits::MAX_MOVES;
use crate::mayan::question::Goal;

/// The depth-first search first yields after this many nodes for each busy thread.
const FIRST_YIELD_NODES: u64 = 1 << 17;
/// The budgets count at most this many threads as busy, since more seldom have a core each.
const MAX_BUSY_THREADS: usize = 8;
/// The beams and the prover each get one node for this many of a single search thread, since the others wait for them.
const SHORT_SEARCH_RATIO: u64 = 64;
/// After `LONG_SEARCH_NODES`, they each get one node for this many of all search threads together.
const LONG_SEARCH_RATIO: u64 = 12;
const LONG_SEARCH_NODES: u64 = 1 << 24;

/// With this many moves allowed, only the prover can end the search of an impossible board.
const ENDLESS_MOVES: u32 = 30;
/// In such a search, each of the first beams that fail multiplies the side work's share, as does the end of all beams.
const FAILED_BEAM_FACTOR: u64 = 4;
const MAX_FAILED_BEAMS: usize = 3;

/// *Slack* is the moves allowed beyond the heuristic's bound. An iteration with this much is worth the prover's first
/// stage. Each further move more than doubles an iteration, and so is worth the next stage.
const FIRST_STAGE_SLACK: u32 = 7;
/// With less slack than this, `Exactly` and `AtMost` get no prover, and no beam is run just to spare the prover.
const AMPLE_SLACK: u32 = 12;
/// While beams run back to back, the prover gets this many nodes for each of theirs.
const PROVER_NODES_PER_BEAM_NODE: u64 = 2;

const MIN_BEAM_WIDTH: usize = 1 << 6;
pub(super) const MAX_BEAM_WIDTH: usize = 1 << 18;
/// The widest beam that is tried when only the existence of a solution matters.
pub(super) const SOLVABILITY_BEAM_WIDTH: usize = 1 << 10;
/// While no beam has succeeded, beams grow by `FAST_GROWTH` from this width on, since a little more seldom helps.
const WIDE_BEAM: usize = 1 << 12;
const SLOW_GROWTH: usize = 2;
const FAST_GROWTH: usize = 4;
/// With fewer moves allowed, the depth-first search finds some solution as quickly as a beam.
const MIN_BEAM_MOVES: u32 = 9;
/// Few beams last more moves than this, so the estimate of their cost counts no more.
const TYPICAL_BEAM_MOVES: u32 = 30;

/// The final phase starts when this much of a limit is used, in thousandths.
const FINAL_PHASE_START: u64 = 350;
/// It ends here if the depth-first search is in its last iteration, which may yet finish, and otherwise at the limit.
const FINAL_PHASE_EARLY_END: u64 = 500;
const WHOLE_LIMIT: u64 = 1000;
/// Under a shorter time limit, the depth-first search does not yield just to begin the final phase.
const FINAL_PHASE_MIN_TIME: Duration = Duration::from_millis(20);
/// A final beam is sized to take this much of what is left.
const FINAL_BEAM_PERCENT: u64 = 80;
/// If a beam this many times as wide as the last would fit in the time left, a narrower one runs first.
const ROOM_FOR_TWO_BEAMS: usize = 12;

/// With fewer moves allowed, the side work fits in `MIN_SIDE_MEMORY`, and the table gets the whole cap.
const SIDE_MEMORY_MOVES: u32 = 13;
const MIN_SIDE_MEMORY: usize = 4 << 20;

/// Whether a goal allows so many moves that, on an impossible board, deepening would not end in any useful time.
pub(crate) fn may_never_end(goal: Goal) -> bool {
    goal.moves().is_none_or(|moves| moves >= ENDLESS_MOVES)
}

/// How the memory cap is shared, in bytes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct MemorySplit {
    pub(super) table: usize,
    pub(super) side_work: usize,
}

impl MemorySplit {
    pub(super) fn new(goal: Goal, cap: usize) -> MemorySplit {
        let needs_half = matches!(goal, Goal::Any(_)) || goal.moves().is_none_or(|moves| moves >= SIDE_MEMORY_MOVES);
        let set_aside = if needs_half { cap / 2 } else { 0 };
        MemorySplit { table: cap - set_aside, side_work: set_aside.max(MIN_SIDE_MEMORY) }
    }
}

/// What a beam's solution is good for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BeamRole {
    /// It only shows that the prover need not run.
    ShowSolvable,
    /// The shortest of them goes into the answer of a stopped search.
    BestSoFar,
    /// It is the answer. These *answering* beams grow up to this width, and then the depth-first search is left alone.
    Answer { max_width: usize },
}

/// What the driver has learnt of the board so far.
#[derive(Clone, Copy)]
pub(super) struct Known {
    /// No solution has this many moves or fewer.
    pub(super) none_within: u32,
    /// The length of the shortest solution that a beam has found. It may be too long for the goal.
    pub(super) beam_length: Option<u32>,
}

impl Known {
    fn may_be_unsolvable(self) -> bool {
        self.beam_length.is_none()
    }
}

pub(super) struct Scheduler<'a> {
    limits: &'a Limits,
    goal: Goal,
    role: BeamRole,
    /// The heuristic's lower bound for the board.
    root_bound: u32,
    blocks: usize,
    /// The nodes that the depth-first search has visited for this goal.
    search_nodes: u64,
    /// The value of `search_nodes` at which it next yields.
    next_yield: u64,
    /// The width of the next beam, or `None` once no beam is worth running.
    beam_width: Option<usize>,
    beams_run: usize,
    /// The nodes of all beams so far. A beam that threads shared counts with one thread's part.
    beam_nodes: u64,
    has_begun_final_phase: bool,
}

impl<'a> Scheduler<'a> {
    pub(super) fn new(limits: &'a Limits, goal: Goal, role: BeamRole, root_bound: u32, blocks: usize) -> Scheduler<'a> {
        let mut scheduler = Scheduler {
            limits,
            goal,
            role,
            root_bound,
            blocks,
            search_nodes: 0,
            next_yield: 0,
            beam_width: None,
            beams_run: 0,
            beam_nodes: 0,
            has_begun_final_phase: false,
        };
        let has_use_for_beams = match role {
            BeamRole::ShowSolvable => scheduler.slack() >= AMPLE_SLACK,
            BeamRole::BestSoFar => true,
            BeamRole::Answer { .. } => scheduler.max_moves() >= MIN_BEAM_MOVES,
        };
        scheduler.beam_width = has_use_for_beams.then_some(MIN_BEAM_WIDTH);
        scheduler.next_yield = limits.threshold(FIRST_YIELD_NODES * scheduler.busy_threads(), 16);
        scheduler
    }

    fn max_moves(&self) -> u32 {
        self.goal.searchable().unwrap_or(MAX_MOVES)
    }

    pub(super) fn fits_goal(&self, length: u32) -> bool {
        length <= self.max_moves()
    }

    fn slack(&self) -> u32 {
        self.max_moves().saturating_sub(self.root_bound)
    }

    fn has_one_iteration(&self) -> bool {
        DepthMode::of(self.goal) != DepthMode::Shortest
    }

    fn is_answering(&self) -> bool {
        matches!(self.role, BeamRole::Answer { .. })
    }

    fn busy_threads(&self) -> u64 {
        self.limits.threads.min(MAX_BUSY_THREADS) as u64
    }

    /// When the depth-first search should next yield, if the whole call has counted `nodes` so far.
    pub(super) fn yield_point(&self, known: Known, nodes: u64) -> YieldPoint {
        if let Some(beam) = self.next_beam(known).filter(|_| self.is_answering()) {
            let due = self.search_nodes_before(known, beam);
            return YieldPoint { nodes: Some(nodes + due.saturating_sub(self.search_nodes)), per_mille: None };
        }
        let has_beam = self.next_beam(known).is_some();
        let has_prover = known.may_be_unsolvable() && self.last_stage().is_some();
        let has_time = self.limits.time.is_none_or(|limit| limit >= FINAL_PHASE_MIN_TIME);
        YieldPoint {
            nodes: (has_beam || has_prover).then(|| nodes + self.next_yield.saturating_sub(self.search_nodes)),
            per_mille: (has_beam && has_time && !self.has_begun_final_phase).then_some(FINAL_PHASE_START),
        }
    }

    pub(super) fn on_search(&mut self, nodes: u64) {
        self.search_nodes += nodes;
    }

    pub(super) fn on_yield(&mut self) {
        self.next_yield = self.next_yield.max(2 * self.search_nodes);
    }

    /// The nodes that the beams, and the prover, may each have taken in all by now.
    fn side_budget(&self, known: Known) -> u64 {
        let is_long = self.search_nodes >= LONG_SEARCH_NODES;
        let ratio = if is_long { LONG_SEARCH_RATIO } else { SHORT_SEARCH_RATIO * self.busy_threads() };
        let mut budget = self.search_nodes / ratio;
        if known.may_be_unsolvable() && may_never_end(self.goal) {
            let failures = self.beams_run.min(MAX_FAILED_BEAMS) + usize::from(self.beam_width.is_none());
            budget *= FAILED_BEAM_FACTOR.pow(failures as u32);
        }
        budget.min(self.search_nodes)
    }
}

/// The prover's budget, as the stage that it may reach. `None` is less than the first stage.
impl Scheduler<'_> {
    /// How far the prover ever goes. Only the board and the goal set this, so that neither threads nor timing change
    /// whether a board is called impossible.
    pub(super) fn last_stage(&self) -> Option<u32> {
        if self.has_one_iteration() && self.slack() < AMPLE_SLACK {
            None
        } else if self.goal.searchable().is_none() {
            Some(MAX_STAGE)
        } else {
            Some(self.slack().saturating_sub(FIRST_STAGE_SLACK).min(MAX_STAGE))
        }
    }

    pub(super) fn stage_at_yield(&self, known: Known) -> Option<u32> {
        stage_within(self.side_budget(known)).min(self.last_stage())
    }

    pub(super) fn stage_after_beam(&self) -> Option<u32> {
        stage_within(PROVER_NODES_PER_BEAM_NODE * self.beam_nodes).min(self.last_stage())
    }

    /// A small board's iterations are too short ever to yield, so the prover also gains a stage with each of them.
    pub(super) fn stage_after_iteration(&self, depth: u32) -> Option<u32> {
        (depth - self.root_bound).checked_sub(FIRST_STAGE_SLACK).min(self.last_stage())
    }
}

impl Scheduler<'_> {
    /// The next beam, if one could tell anything new.
    fn next_beam(&self, known: Known) -> Option<BeamParameters> {
        let max_moves = match known.beam_length {
            Some(length) if !self.fits_goal(length) => self.max_moves(),
            Some(length) if self.role == BeamRole::BestSoFar => length.checked_sub(1)?,
            Some(_) => return None,
            // Even a solution that is too long for the goal spares the prover, whose share would be large.
            None if may_never_end(self.goal) => MAX_MOVES,
            None => self.max_moves(),
        };
        let width = self.beam_width.filter(|_| max_moves > known.none_within)?;
        let is_diverse = known.may_be_unsolvable() && self.beams_run % 2 == 1;
        Some(BeamParameters { max_moves, width, variant: self.beams_run, is_diverse })
    }

    /// About the nodes of all beams so far and of `beam`.
    fn nodes_after(&self, beam: BeamParameters) -> u64 {
        // A board has about a move for each block, and half of its blocks are left on average.
        let nodes_per_layer = (beam.width * self.blocks / 2) as u64;
        let nodes = nodes_per_layer * u64::from(beam.max_moves.min(TYPICAL_BEAM_MOVES));
        self.beam_nodes + self.limits.threshold(nodes, 0)
    }

    /// The nodes that the depth-first search gets before an answering beam.
    ///
    /// Beams cannot refute a goal, so they should not cost much more than the search that can. Each iteration takes
    /// at least twice the nodes of the last, so the search has shown itself the costlier once its nodes, doubled for
    /// each iteration that is still to come, pass the beams'. With many moves allowed, that is at once.
    fn search_nodes_before(&self, known: Known, beam: BeamParameters) -> u64 {
        let iterations_to_come = self.max_moves().saturating_sub(known.none_within + 1);
        self.nodes_after(beam).checked_shr(iterations_to_come).unwrap_or(0)
    }

    /// The next answering beam, if it is due.
    pub(super) fn answering_beam(&self, known: Known) -> Option<BeamParameters> {
        let beam = self.next_beam(known).filter(|_| self.is_answering())?;
        (self.search_nodes >= self.search_nodes_before(known, beam)).then_some(beam)
    }

    /// The next beam of the side work, if it is likely to stay within the budget.
    pub(super) fn beam_at_yield(&self, known: Known) -> Option<BeamParameters> {
        let beam = self.next_beam(known).filter(|_| !self.is_answering())?;
        (self.nodes_after(beam) <= self.side_budget(known)).then_some(beam)
    }

    /// Counts a finished `beam`, and widens the next. `known` is from before it ran.
    pub(super) fn on_beam(&mut self, known: Known, beam: BeamParameters, nodes: u64) {
        self.beams_run += 1;
        self.beam_nodes += nodes;
        let growth = if known.may_be_unsolvable() && beam.width >= WIDE_BEAM { FAST_GROWTH } else { SLOW_GROWTH };
        let max_width = if let BeamRole::Answer { max_width } = self.role { max_width } else { MAX_BEAM_WIDTH };
        self.beam_width = Some(growth * beam.width).filter(|&width| width <= max_width);
    }

    pub(super) fn end_beams(&mut self) {
        self.beam_width = None;
    }

    /// Whether the final phase begins now, with `used` thousandths of a limit gone. It begins only once.
    pub(super) fn begin_final_phase(&mut self, used: u64) -> bool {
        let begins = !self.has_begun_final_phase && !self.is_answering() && used >= FINAL_PHASE_START;
        self.has_begun_final_phase |= begins;
        begins
    }

    /// The next beam of the final phase, and the phase's deadline in thousandths of the limit.
    pub(super) fn final_beam(&self, known: Known, used: u64) -> Option<(BeamParameters, u64)> {
        let beam = self.next_beam(known)?;
        let is_last_iteration = self.has_one_iteration() || beam.max_moves <= known.none_within + 1;
        let deadline = if is_last_iteration { FINAL_PHASE_EARLY_END } else { WHOLE_LIMIT };
        (used < deadline).then_some((beam, deadline))
    }

    /// Sizes the next beam to the time that is left, after `beam` ran during `span` of the limit. One wide beam finds
    /// more than several narrow ones. Until some beam succeeds, they grow at their usual pace.
    pub(super) fn on_final_beam(&mut self, known: Known, beam: BeamParameters, span: Range<u64>, deadline: u64) {
        if known.may_be_unsolvable() || self.beam_width.is_none() {
            return;
        }
        let taken = (span.end - span.start).max(1);
        let left = deadline.saturating_sub(span.end);
        let fitting = (beam.width as u64 * left * FINAL_BEAM_PERCENT / 100 / taken) as usize;
        let width = if fitting >= ROOM_FOR_TWO_BEAMS * beam.width { FAST_GROWTH * beam.width } else { fitting };
        self.beam_width = Some(width.clamp(MIN_BEAM_WIDTH, MAX_BEAM_WIDTH));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNSOLVED: Known = Known { none_within: 9, beam_length: None };
    const SOLVED: Known = Known { none_within: 9, beam_length: Some(20) };

    /// For a board of 30 blocks that needs at least 10 moves.
    fn scheduler(limits: &Limits, goal: Goal, role: BeamRole) -> Scheduler<'_> {
        Scheduler::new(limits, goal, role, 10, 30)
    }

    #[test]
    fn a_tight_goal_gets_no_side_work() {
        let limits = Limits::default();
        let scheduler = scheduler(&limits, Goal::Exactly(12), BeamRole::ShowSolvable);
        assert_eq!(scheduler.yield_point(UNSOLVED, 0), YieldPoint::NEVER);
        assert_eq!(scheduler.last_stage(), None);
    }

    #[test]
    fn the_search_yields_when_its_own_nodes_have_doubled() {
        let limits = Limits::default();
        let mut scheduler = scheduler(&limits, Goal::Shortest(None), BeamRole::BestSoFar);
        assert_eq!(scheduler.yield_point(UNSOLVED, 500).nodes, Some(500 + FIRST_YIELD_NODES));
        scheduler.on_search(200_000);
        scheduler.on_yield();
        assert_eq!(scheduler.yield_point(UNSOLVED, 230_000).nodes, Some(430_000));
    }

    #[test]
    fn failed_beams_raise_the_budget_up_to_the_searchs_own_nodes() {
        let limits = Limits::default();
        let mut scheduler = scheduler(&limits, Goal::Shortest(None), BeamRole::BestSoFar);
        scheduler.on_search(64_000);
        for budget in [1000, 4000, 16_000, 64_000, 64_000] {
            assert_eq!(scheduler.side_budget(UNSOLVED), budget);
            assert_eq!(scheduler.side_budget(SOLVED), 1000);
            scheduler.on_beam(UNSOLVED, scheduler.next_beam(UNSOLVED).unwrap(), 0);
        }
        assert!(scheduler.beam_at_yield(UNSOLVED).is_none(), "so wide a beam would overrun the budget");
    }

    #[test]
    fn the_last_stage_depends_on_the_goal_alone_and_is_never_passed() {
        let tight = Limits::default().threads(7).nodes(10).memory(1);
        for limits in [Limits::default(), tight] {
            for (goal, stage) in [(Goal::Shortest(Some(12)), 0), (Goal::AtMost(22), 5), (Goal::Any(None), MAX_STAGE)] {
                let mut scheduler = scheduler(&limits, goal, BeamRole::ShowSolvable);
                scheduler.on_search(1 << 40);
                assert_eq!(scheduler.last_stage(), Some(stage));
                assert!(scheduler.stage_at_yield(UNSOLVED) <= Some(stage));
                assert!(scheduler.stage_after_iteration(MAX_MOVES) <= Some(stage));
            }
        }
    }

    #[test]
    fn a_beam_looks_only_for_what_is_not_known() {
        let limits = Limits::default();
        let max_moves = |role, none_within, beam_length| {
            let beam = scheduler(&limits, Goal::Shortest(Some(40)), role).next_beam(Known { none_within, beam_length });
            beam.map(|beam| beam.max_moves)
        };
        assert_eq!(max_moves(BeamRole::BestSoFar, 9, None), Some(MAX_MOVES));
        assert_eq!(max_moves(BeamRole::BestSoFar, 9, Some(45)), Some(40));
        assert_eq!(max_moves(BeamRole::BestSoFar, 9, Some(20)), Some(19));
        assert_eq!(max_moves(BeamRole::BestSoFar, 19, Some(20)), None);
        assert_eq!(max_moves(BeamRole::ShowSolvable, 9, Some(20)), None);
    }

    #[test]
    fn with_many_moves_allowed_answering_beams_come_first_and_double_up_to_their_widest() {
        let limits = Limits::default();
        let mut scheduler = scheduler(&limits, Goal::Any(None), BeamRole::Answer { max_width: SOLVABILITY_BEAM_WIDTH });
        let mut widths = Vec::new();
        while let Some(beam) = scheduler.answering_beam(UNSOLVED) {
            widths.push(beam.width);
            scheduler.on_beam(UNSOLVED, beam, 0);
        }
        assert_eq!(widths, [64, 128, 256, 512, 1024]);
        assert!(scheduler.next_beam(UNSOLVED).is_none());
    }

    #[test]
    fn in_the_last_iteration_an_answering_beam_waits_for_as_many_nodes_as_it_would_take() {
        let limits = Limits::default();
        let mut scheduler = scheduler(&limits, Goal::Any(Some(10)), BeamRole::Answer { max_width: MAX_BEAM_WIDTH });
        let beam_nodes = 64 * 15 * 10;
        assert_eq!(scheduler.yield_point(UNSOLVED, 0).nodes, Some(beam_nodes));
        assert_eq!(scheduler.yield_point(Known { none_within: 6, ..UNSOLVED }, 0).nodes, Some(beam_nodes / 8));
        assert!(scheduler.answering_beam(UNSOLVED).is_none());
        scheduler.on_search(beam_nodes);
        assert!(scheduler.answering_beam(UNSOLVED).is_some());
    }

    #[test]
    fn the_final_phase_comes_once_and_fits_its_beams_to_what_is_left() {
        let limits = Limits::default();
        let mut scheduler = scheduler(&limits, Goal::Shortest(None), BeamRole::BestSoFar);
        assert_eq!([349, 350, 351].map(|used| scheduler.begin_final_phase(used)), [false, true, false]);
        assert_eq!(scheduler.yield_point(SOLVED, 0).per_mille, None);
        let (beam, deadline) = scheduler.final_beam(SOLVED, 400).unwrap();
        scheduler.on_final_beam(SOLVED, beam, 400..500, deadline);
        assert_eq!(scheduler.beam_width, Some(64 * 5 * 80 / 100));
        let last_iteration = Known { none_within: 18, ..SOLVED };
        assert!(scheduler.final_beam(last_iteration, 499).is_some());
        assert!(scheduler.final_beam(last_iteration, 500).is_none());
    }

    #[test]
    fn only_long_goals_give_half_the_memory_to_side_work() {
        let split = |goal| MemorySplit::new(goal, 64 << 20);
        assert_eq!(split(Goal::Exactly(5)), MemorySplit { table: 64 << 20, side_work: MIN_SIDE_MEMORY });
        assert_eq!(split(Goal::Shortest(None)), MemorySplit { table: 32 << 20, side_work: 32 << 20 });
    }
}
