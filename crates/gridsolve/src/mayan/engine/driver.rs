//! Decides one goal by IDA*. The depth-first search *yields* now and then, so that beams and the prover can run.
//!
//! The depth-first search alone decides a goal that has a move count. The *side work* can only add to it: a beam finds
//! some solution sooner, and the prover shows that there is none of any length. The driver asks the [`Scheduler`] what
//! to run, runs it, and keeps what is learnt.
//!
//! # Invariants
//!
//! 1. Iterations of [`DepthMode::Shortest`] run in order from the heuristic's bound, and none is skipped.
//! 2. A proved answer never becomes a stop. Once the goal is refuted, a limit only costs the proof of impossibility.
//! 3. A stop is never taken for an answer. Before the goal is decided, every stop is passed on.

use super::backend::Backend;
use super::beam::{BeamParameters, BeamResult};
use super::dfs::DepthMode;
use super::interrupt::Interrupt;
use super::scheduler::{BeamRole, Known, Scheduler};
use super::unsolvable::Prover;
use crate::control::{SearchControl, Stopped};
use crate::mayan::board::Board;
use crate::mayan::limits::MAX_MOVES;
use crate::mayan::question::{Answer, Outcome, Question, Reason};
use crate::mayan::rules::Move;

/// How a goal was decided.
pub(super) enum Verdict {
    Solved(Vec<Move>),
    /// No solution meets the goal. There may be a longer one.
    Refuted,
    Impossible(Reason),
}

/// Why the steps of [`Driver::decide`] end early. It lets them use `?`.
enum Exit {
    Stopped,
    Impossible(Reason),
    /// Any solution will do, and a beam has found one.
    Solved(Vec<Move>),
}

impl From<Stopped> for Exit {
    fn from(_: Stopped) -> Exit {
        Exit::Stopped
    }
}

pub(super) struct Driver<'a> {
    backend: &'a mut dyn Backend,
    control: &'a SearchControl<'a>,
    board: Board,
    question: Question,
    role: BeamRole,
    scheduler: Scheduler<'a>,
    /// The bytes that the beams and the prover may take together.
    side_memory: usize,
    /// No solution has fewer moves than this. It starts as the heuristic's bound, and each failed iteration raises it.
    min_moves: u32,
    /// The shortest solution that a beam has found. It may be too long for the goal.
    beam_solution: Option<Vec<Move>>,
    /// Is shown each beam's solution that a stopped answer would give as its best.
    on_best: &'a dyn Fn(&[Move]),
    /// The prover is made when it is first needed, and dropped once a beam shows the board solvable.
    prover: Option<Prover>,
}

impl<'a> Driver<'a> {
    pub(super) fn new(
        backend: &'a mut dyn Backend,
        control: &'a SearchControl<'a>,
        board: &Board,
        question: Question,
        role: BeamRole,
        min_moves: u32,
        side_memory: usize,
    ) -> Driver<'a> {
        Driver {
            backend,
            control,
            board: *board,
            question,
            role,
            scheduler: Scheduler::new(control.limits, question.goal, role, min_moves, board.blocks()),
            side_memory,
            min_moves,
            beam_solution: None,
            on_best: &|_| (),
            prover: None,
        }
    }

    pub(super) fn reporting(self, on_best: &'a dyn Fn(&[Move])) -> Driver<'a> {
        Driver { on_best, ..self }
    }

    /// Decides the goal. If no solution meets it, also tries to prove that the board is impossible.
    pub(super) fn answer(mut self) -> Answer {
        let reason = match self.decide() {
            Some(Verdict::Solved(moves)) => return Outcome::Solved { moves }.into(),
            Some(Verdict::Impossible(reason)) => Some(reason),
            Some(Verdict::Refuted) => match self.prove(self.scheduler.last_stage()) {
                Err(Exit::Impossible(reason)) => Some(reason),
                // This is invariant 2. The search control stays stopped, so later work of the same call sees the stop.
                _ => None,
            },
            None => {
                let outcome = Outcome::Stopped { none_within: self.known().none_within };
                let best = self.take_beam_solution().filter(|_| self.role == BeamRole::BestSoFar);
                return Answer { outcome, reason: None, best };
            }
        };
        Answer { outcome: Outcome::Unsolvable { impossible: reason.is_some() }, reason, best: None }
    }

    /// Decides the goal, and does no work after that. `None` after a stop, or if the answer lies beyond the moves that
    /// can be searched.
    pub(super) fn decide(&mut self) -> Option<Verdict> {
        self.report_min_moves();
        match self.search() {
            Ok(Some(line)) | Err(Exit::Solved(line)) => Some(Verdict::Solved(line)),
            Ok(None) => self.question.goal.searchable().map(|_| Verdict::Refuted),
            Err(Exit::Impossible(reason)) => Some(Verdict::Impossible(reason)),
            Err(Exit::Stopped) => None,
        }
    }

    /// The solution that the goal asks for, if there is one within the moves that can be searched.
    fn search(&mut self) -> Result<Option<Vec<Move>>, Exit> {
        let max_moves = self.question.goal.searchable();
        let mode = DepthMode::of(self.question.goal);

        // Step 1. The heuristic alone may refute the goal.
        if max_moves.is_some_and(|max_moves| max_moves < self.min_moves) {
            return Ok(None);
        }

        // Step 2. `Exactly` and `AtMost` take a single iteration, or none if their count is past `MAX_MOVES`.
        if mode != DepthMode::Shortest {
            return max_moves.map_or(Ok(None), |depth| self.iteration(depth, mode));
        }

        // Step 3. Iterative deepening.
        for depth in self.min_moves..=max_moves.unwrap_or(MAX_MOVES) {
            if let Some(line) = self.iteration(depth, mode)? {
                return Ok(Some(line));
            }
            self.min_moves = depth + 1;
            self.report_min_moves();
            if max_moves == Some(depth) {
                return Ok(None);
            }
            self.prove(self.scheduler.stage_after_iteration(depth))?;
        }

        // Step 4. The goal allows more moves than can be searched, so only the prover can still decide it.
        self.prove(self.scheduler.last_stage())?;
        Ok(None)
    }

    /// Runs one iteration to its end. It starts again after each yield, which loses little, since the transposition
    /// table keeps what it has refuted.
    fn iteration(&mut self, depth: u32, mode: DepthMode) -> Result<Option<Vec<Move>>, Exit> {
        assert!(mode != DepthMode::Shortest || depth == self.min_moves, "invariant 1: an iteration was skipped");
        loop {
            self.answering_beams()?;
            let nodes_before = self.control.nodes();
            let yield_point = self.scheduler.yield_point(self.known(), nodes_before);
            let result = self.backend.first_solution(&self.board, depth, mode, yield_point);
            self.scheduler.on_search(self.control.nodes() - nodes_before);
            match result {
                Ok(line) => return Ok(line),
                Err(Interrupt::Yielded) => self.side_work()?,
                Err(Interrupt::Stopped) => return Err(Exit::Stopped),
                Err(Interrupt::Cancelled) => unreachable!("only a part of an iteration is ever cancelled"),
            }
        }
    }

    /// If any solution will do, runs the beams that are due. The prover keeps pace with them.
    fn answering_beams(&mut self) -> Result<(), Exit> {
        while let Some(beam) = self.scheduler.answering_beam(self.known()) {
            self.run_beam(beam, 1)?;
            if let Some(line) = self.take_beam_solution() {
                return Err(Exit::Solved(line));
            }
            self.prove(self.scheduler.stage_after_beam())?;
        }
        Ok(())
    }

    /// Lets the prover and the beams catch up with their budgets, while the depth-first search has yielded.
    fn side_work(&mut self) -> Result<(), Exit> {
        self.scheduler.on_yield();
        self.prove(self.scheduler.stage_at_yield(self.known()))?;
        while let Some(beam) = self.scheduler.beam_at_yield(self.known()) {
            self.run_beam(beam, 1)?;
            // A beam that fails raises the prover's budget.
            self.prove(self.scheduler.stage_at_yield(self.known()))?;
        }
        if self.scheduler.begin_final_phase(self.control.per_mille_used()) {
            self.final_phase()?;
        }
        Ok(())
    }

    /// Runs beams on all threads, as wide as the limit still allows, since the depth-first search is unlikely to end.
    fn final_phase(&mut self) -> Result<(), Exit> {
        loop {
            let start = self.control.per_mille_used();
            let Some((beam, deadline)) = self.scheduler.final_beam(self.known(), start) else { return Ok(()) };
            self.run_beam(beam, self.control.limits.threads)?;
            self.scheduler.on_final_beam(self.known(), beam, start..self.control.per_mille_used(), deadline);
            self.prove(self.scheduler.stage_after_beam())?;
        }
    }

    fn run_beam(&mut self, beam: BeamParameters, threads: usize) -> Result<(), Stopped> {
        let memory = self.side_memory.saturating_sub(self.prover.as_ref().map_or(0, Prover::bytes));
        let nodes_before = self.control.nodes();
        let result = self.backend.beam(&self.board, beam, threads, memory)?;
        let nodes_per_thread = (self.control.nodes() - nodes_before) / threads as u64;
        self.scheduler.on_beam(self.known(), beam, nodes_per_thread);
        match result {
            BeamResult::Solved(line) => {
                let length = line.len() as u32;
                if self.role == BeamRole::BestSoFar && self.scheduler.fits_goal(length) {
                    self.control.update_progress(|progress| progress.best = Some(length));
                    (self.on_best)(&line);
                }
                self.beam_solution = Some(line);
                self.prover = None;
            }
            BeamResult::Failed => {}
            BeamResult::Exhausted => self.scheduler.end_beams(),
        }
        Ok(())
    }

    /// Runs the prover up to `stage`, unless there is none or the board is known to be solvable.
    fn prove(&mut self, stage: Option<u32>) -> Result<(), Exit> {
        let Some(stage) = stage.filter(|_| self.beam_solution.is_none()) else { return Ok(()) };
        let Driver { backend, board, question, .. } = self;
        let prover =
            self.prover.get_or_insert_with(|| Prover::new(board, question.rules, backend.reachable_set(board)));
        match prover.run_to(stage, self.side_memory, self.control)? {
            Some(reason) => Err(Exit::Impossible(reason)),
            None => Ok(()),
        }
    }

    fn known(&self) -> Known {
        let beam_length = self.beam_solution.as_ref().map(|line| line.len() as u32);
        Known { none_within: self.min_moves.saturating_sub(1), beam_length }
    }

    /// The beams' solution, if it is short enough for the goal.
    fn take_beam_solution(&mut self) -> Option<Vec<Move>> {
        self.beam_solution.take_if(|line| self.scheduler.fits_goal(line.len() as u32))
    }

    fn report_min_moves(&self) {
        self.control.update_progress(|progress| progress.none_within = Some(self.known().none_within));
    }
}
