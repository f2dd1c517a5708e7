//! Answers questions about boards of one shape, on one CPU path.

use super::beam;
use super::bits::{Drag, Planes, Word};
use super::bound::Bound;
use super::closure::{Closure, Reach};
use super::movegen::{Movegen, quiet_swaps};
use super::search::Length;
use super::{Goal, MAX_MOVES, Outcome};
use crate::cpu::Cpu;
use crate::table::Table;
use crate::watch::{Halted, Watch};

/// How many live positions are listed to tell "impossible" from "not in this many moves". It is fixed, so that the
/// answer is the same under any limits.
const SMALL_CLOSURE: usize = 2048;
/// The widest beam that is tried before an exact search, when only the existence of a solution matters.
const PROBING_BEAM: usize = 1 << 10;
/// With fewer moves than this, an exact search is as quick as a beam.
const BEAM_FROM: u32 = 9;

pub(super) struct Engine<'a, W, C, const K: usize> {
    pub(super) cpu: C,
    pub(super) movegen: Movegen<W>,
    pub(super) table: &'a Table<'a, K, 0>,
    /// One for each thread.
    pub(super) bounds: &'a mut [Bound<W>],
    pub(super) watch: &'a Watch<'a>,
    /// What a beam or a closure may take beside the table.
    pub(super) spare_memory: usize,
    /// What has been proved of the board in the latest search.
    pub(super) none_within: u32,
    /// The latest board that needed threads. It will need them at the next depth too.
    pub(super) outgrew_solo: Option<Planes<W>>,
}

pub(super) type Found = Result<Option<Vec<Drag>>, Halted>;

impl<W: Word, C: Cpu, const K: usize> Engine<'_, W, C, K> {
    pub(super) fn solve(&mut self, planes: &Planes<W>, goal: Goal) -> Outcome {
        let Some(least) = self.least_moves(planes) else { return Outcome::Unsolvable { impossible: true } };
        self.prove_none_within(least.saturating_sub(1));
        let found = match (goal, goal.searchable()) {
            (Goal::Exactly(_), Some(moves)) => self.first(planes, moves, Length::Exactly),
            (Goal::AtMost(_), Some(moves)) => self.first(planes, moves, Length::AtMost),
            (Goal::Exactly(_) | Goal::AtMost(_), None) => Err(Halted),
            (Goal::Shortest(_), most) => return self.settle(planes, most, 0),
            (Goal::Any(_), most) => return self.settle(planes, most, beam::WIDEST),
        };
        self.outcome(found, false)
    }

    fn outcome(&self, found: Found, impossible: bool) -> Outcome {
        match found {
            Ok(Some(line)) => Outcome::Solved { moves: line.into_iter().map(Drag::to_move::<W>).collect() },
            Ok(None) => Outcome::Unsolvable { impossible },
            Err(Halted) => Outcome::Stopped { none_within: self.none_within },
        }
    }

    /// Solves the board within `most` moves, or else finds out whether it is impossible.
    fn settle(&mut self, planes: &Planes<W>, most: Option<u32>, widest_beam: usize) -> Outcome {
        let found = self.within(planes, most, widest_beam);
        let is_small_and_closed = |engine: &Self| {
            let mut closure = Closure::new(*planes, usize::MAX);
            closure.extend(engine.cpu, &engine.movegen, SMALL_CLOSURE, engine.watch) == Ok(Reach::Closed)
        };
        let impossible = found == Ok(None) && (most.is_none() || is_small_and_closed(self));
        self.outcome(found, impossible)
    }

    /// Some solution within `most` moves: from a beam no wider than `widest_beam`, or else the first shortest.
    fn within(&mut self, planes: &Planes<W>, most: Option<u32>, widest_beam: usize) -> Found {
        let moves = most.unwrap_or(MAX_MOVES);
        if moves >= BEAM_FROM
            && let Some(line) = self.widening_beam(planes, moves, widest_beam)?
        {
            return Ok(Some(line));
        }
        match most {
            Some(most) => self.shortest(planes, most),
            None => self.shortest_or_impossible(planes),
        }
    }

    pub(super) fn least_moves(&mut self, planes: &Planes<W>) -> Option<u32> {
        self.bounds[0].survey(self.cpu, planes).least_moves()
    }

    fn prove_none_within(&mut self, moves: u32) {
        self.none_within = moves;
        self.watch.note(|progress| progress.none_within = Some(moves));
    }

    /// The first solution of `moves` moves, for a board that has no shorter one.
    fn deepen_to(&mut self, planes: &Planes<W>, moves: u32) -> Found {
        let found = self.first(planes, moves, Length::Least)?;
        if found.is_none() {
            self.prove_none_within(moves);
        }
        Ok(found)
    }

    pub(super) fn shortest(&mut self, planes: &Planes<W>, most: u32) -> Found {
        for moves in self.least_moves(planes).unwrap_or(u32::MAX)..=most {
            if let Some(line) = self.deepen_to(planes, moves)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Deepening alone never proves a board impossible, since quiet swaps go in circles. So the live positions are
    /// listed beside it, with a small share of the work.
    fn shortest_or_impossible(&mut self, planes: &Planes<W>) -> Found {
        let Some(least) = self.least_moves(planes) else { return Ok(None) };
        let (mut closure, start) = (Closure::new(*planes, self.spare_memory), self.watch.nodes());
        for moves in least..=MAX_MOVES {
            if let Some(line) = self.deepen_to(planes, moves)? {
                return Ok(Some(line));
            }
            let positions = ((self.watch.nodes() - start) / 32) as usize;
            if closure.extend(self.cpu, &self.movegen, positions, self.watch)? == Reach::Closed {
                return Ok(None);
            }
        }
        match closure.extend(self.cpu, &self.movegen, usize::MAX, self.watch)? {
            Reach::Closed => Ok(None),
            Reach::Open => Err(Halted),
        }
    }

    /// Whether some solution meets the goal.
    pub(super) fn is_solvable(&mut self, planes: &Planes<W>, goal: Goal) -> Result<bool, Halted> {
        let Some(line) = self.within(planes, goal.searchable(), PROBING_BEAM)? else { return Ok(false) };
        match goal {
            Goal::Exactly(moves) if self.can_waste(planes, &line, moves - line.len() as u32) => Ok(true),
            Goal::Exactly(_) => Ok(self.first(planes, goal.searchable().ok_or(Halted)?, Length::Exactly)?.is_some()),
            _ => Ok(true),
        }
    }

    /// Whether `line` can be made longer by `extra` moves: by swapping equal colours, or swapping to and fro.
    fn can_waste(&self, planes: &Planes<W>, line: &[Drag], extra: u32) -> bool {
        let mut planes = *planes;
        extra == 0
            || line.iter().any(|&drag| {
                let can =
                    !self.movegen.idle(&planes).is_empty() || extra.is_multiple_of(2) && quiet_swaps(&planes).any();
                planes = planes.played(self.cpu, drag);
                can
            })
    }
}
