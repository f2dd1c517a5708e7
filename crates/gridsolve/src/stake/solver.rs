//! The public face of the engine.

use std::sync::Arc;

use super::cache::Book;
use super::geometry::sampling::guess_margin;
use super::geometry::{Position, indices, size};
use super::play::Advice;
use super::proof::{Bounds, Prover, Unproved};
use super::{Analysis, Board, Cell, FullBoard, IllegalMove, MoveValue, Outcome, Reach};
use crate::control::SearchControl;
use crate::transposition::TableMemory;
use crate::{Limits, Stats};

/// Solves Stake Your Claim. Reusing one solver for many boards saves setting up its table.
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::stake::{Board, Cell, Reach, Solver};
///
/// let board: Board = "01.1\n00..\n.01.\n...1".parse()?;
/// let mut solver = Solver::new(Limits::default());
/// assert_eq!(solver.at_least(&board, 2)?, Reach::Yes(Cell::new(1, 2)));
/// assert_eq!(solver.at_least(&board, 3)?, Reach::No);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) limits: Limits,
    pub(super) table_memory: TableMemory,
    pub(super) stats: Stats,
    pub(super) book: Option<Arc<Book>>,
}

impl Solver {
    /// A solver whose every call keeps to `limits`.
    pub fn new(limits: Limits) -> Solver {
        Solver { stats: Stats::new(&limits), limits, table_memory: TableMemory::default(), book: None }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub(super) fn prove<R>(&mut self, position: &Position, job: impl FnOnce(&mut Prover) -> R) -> R {
        let control = SearchControl::start(&self.limits);
        let answer = Prover::with(&mut self.table_memory, &control, position, job);
        control.finish(&mut self.stats);
        answer
    }

    /// Like `prove`, but it keeps back some of a time limit. If `job` is stopped, `advise` gets that time, and advice
    /// on the moves in `evenly`, or else on the best. Both work on `bounds`.
    fn prove_or_advise<B, R>(
        &mut self,
        position: &Position,
        evenly: u128,
        mut bounds: B,
        job: impl FnOnce(&mut Prover, &mut B) -> Result<R, Unproved>,
        advise: impl FnOnce(&Advice, &mut TableMemory, &B) -> R,
    ) -> R {
        let limits = Advice::limits_of_proof(&self.limits, position);
        let (whole, part) = (SearchControl::start(&self.limits), SearchControl::start(&limits));
        let answer = Prover::with(&mut self.table_memory, &part, position, |prover| {
            job(prover.consulting(self.book.clone()), &mut bounds)
        });
        whole.absorb(&part);
        let answer = answer.unwrap_or_else(|Unproved| {
            advise(&Advice::new(&mut self.table_memory, &whole, position, evenly), &mut self.table_memory, &bounds)
        });
        whole.finish(&mut self.stats);
        answer
    }

    /// The mover's margin, and the first move that keeps it. The last part of a time limit goes into the move that a
    /// stopped search suggests.
    pub fn solve(&mut self, board: &Board) -> Result<Outcome, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let job = |prover: &mut Prover, bounds: &mut Bounds| {
            let (best, margin) = prover.solve(position, bounds)?;
            Ok(Outcome::Solved { best: position.shape.cell(best), margin })
        };
        Ok(self.prove_or_advise(position, 0, Bounds::of(position), job, |advice, table_memory, bounds| {
            Outcome::Stopped {
                guess: position.shape.cell(advice.reaching(table_memory, bounds.low, bounds.reaching_low)),
                at_least: bounds.low,
                at_most: bounds.high,
            }
        }))
    }

    /// Whether the mover can reach a margin of `target`. This is much cheaper than the exact margin.
    pub fn at_least(&mut self, board: &Board, target: i32) -> Result<Reach, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let bounds = Bounds::of(position);
        let target = target.clamp(bounds.low, bounds.high + 1);
        let job = |prover: &mut Prover, bounds: &mut Bounds| {
            let first = prover.at_least(position, bounds, target)?;
            Ok(first.map_or(Reach::No, |index| Reach::Yes(position.shape.cell(index))))
        };
        Ok(self.prove_or_advise(position, 0, bounds, job, |advice, table_memory, bounds| Reach::Stopped {
            guess: position.shape.cell(advice.reaching(table_memory, bounds.low, bounds.reaching_low)),
            at_least: bounds.low,
            at_most: bounds.high,
        }))
    }

    /// The margin of every move, and a line of perfect play.
    ///
    /// ```
    /// use gridsolve::{Limits, stake};
    ///
    /// let analysis = stake::Solver::new(Limits::default()).analyze(&"...".parse()?)?;
    /// let margins: Vec<_> = analysis.moves.iter().map(|value| value.margin()).collect();
    /// assert_eq!(margins, [Some(0), Some(1), Some(0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(&mut self, board: &Board) -> Result<Analysis, FullBoard> {
        FullBoard::check(board)?;
        let position = board.position();
        Ok(self.analyze_set(&position, position.empty(), &mut |_| ()))
    }

    /// Like [`Solver::analyze`], for `cells` alone; `None` if there are none. `report` hears of each narrower bound.
    pub fn analyze_only(
        &mut self,
        board: &Board,
        cells: &[Cell],
        mut report: impl FnMut(MoveValue),
    ) -> Result<Option<Analysis>, IllegalMove> {
        let set = cells.iter().try_fold(0, |set, &cell| Ok(set | 1 << board.empty_index(cell)?))?;
        Ok((set != 0).then(|| self.analyze_set(&board.position(), set, &mut report)))
    }

    fn analyze_set(&mut self, position: &Position, set: u128, report: &mut dyn FnMut(MoveValue)) -> Analysis {
        let cell = |index| position.shape.cell(index);
        let value = |index, reply: &Bounds| MoveValue { cell: cell(index), at_least: -reply.high, at_most: -reply.low };
        let values = |replies: &Replies| replies.iter().map(|(index, reply)| value(*index, reply)).collect::<Vec<_>>();
        let replies: Replies = indices(set).map(|index| (index, Bounds::of(&position.after(index)))).collect();
        let job = |prover: &mut Prover, replies: &mut Replies| {
            for (index, bounds) in replies.iter_mut() {
                prover.secure_bounds(&position.after(*index), bounds, size(set) as u64)?;
                report(value(*index, bounds));
            }
            for (index, bounds) in replies.iter_mut() {
                let after = position.after(*index);
                prover.find_margin(&after, bounds, guess_margin(&after), |bounds| report(value(*index, bounds)))?;
            }
            let &(best, reply) = replies.iter().min_by_key(|(_, reply)| reply.low).ok_or(Unproved)?;
            let line = [best].into_iter().chain(prover.line(position.after(best), reply.low)?).map(cell).collect();
            let outcome = Outcome::Solved { best: cell(best), margin: -reply.low };
            Ok(Analysis { moves: values(replies), outcome, line: Some(line), estimates: Vec::new() })
        };
        self.prove_or_advise(position, set, replies, job, |advice, table_memory, replies| {
            stopped_analysis(position, set, values(replies), advice, table_memory)
        })
    }
}

/// Moves, each with bounds on the other player's margin after it.
type Replies = Vec<(usize, Bounds)>;

/// `moves` has what is proved of the cells in `set`.
fn stopped_analysis(
    position: &Position,
    set: u128,
    moves: Vec<MoveValue>,
    advice: &Advice,
    table_memory: &mut TableMemory,
) -> Analysis {
    let open = indices(set).zip(&moves).filter(|(_, value)| value.margin().is_none());
    let estimates: Vec<_> = open.map(|(index, value)| advice.estimate(index, value.at_least, value.at_most)).collect();
    let leader = moves.iter().fold(moves[0], |best, &next| if next.at_least > best.at_least { next } else { best });
    let outcome = if estimates.is_empty() {
        Outcome::Solved { best: leader.cell, margin: leader.at_least }
    } else {
        let at_most = moves.iter().map(|value| value.at_most).fold(leader.at_least, i32::max);
        let surest = indices(set).zip(&moves).filter(|(_, value)| value.at_least == leader.at_least);
        let guess = advice.reaching(table_memory, leader.at_least, surest.fold(0, |set, (index, _)| set | 1 << index));
        Outcome::Stopped { guess: position.shape.cell(guess), at_least: leader.at_least, at_most }
    };
    Analysis { moves, outcome, line: None, estimates }
}
