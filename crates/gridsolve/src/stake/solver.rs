//! The public questions: the margin and the best move, one target, or the margin of every move.

use super::board::{Board, IllegalMove};
use super::claims::ClaimStore;
use super::fallback::{Fallback, limits_of_proof};
use super::geometry::sampling::guess_margin;
use super::geometry::{Cell, Position, indices, size};
use super::mcts::Mcts;
use super::outcome::{Analysis, FullBoard, MoveValue, Outcome, Reach};
use super::prover::{Bounds, Prover};
use super::search::Stop;
use super::table::Memory;
use crate::control::SearchControl;
use crate::limits::{Limits, Stats};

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
    pub(super) table_memory: Memory,
    /// The table that the jobs of a long solve share, and the board that its keys refer to.
    pub(super) job_table: Option<(Position, Memory)>,
    pub(super) stats: Stats,
    /// The claims of a long solve; `None` in any other.
    pub(super) claims: Option<ClaimStore>,
}

impl Solver {
    /// A solver whose every call keeps to `limits`.
    pub fn new(limits: Limits) -> Solver {
        Solver { stats: Stats::new(&limits), limits, table_memory: Memory::default(), job_table: None, claims: None }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub(super) fn prove<R>(&mut self, position: &Position, work: impl FnOnce(&mut Prover) -> R) -> R {
        let control = SearchControl::start(&self.limits);
        let answer = Prover::with(&mut self.table_memory, &control, None, position, work);
        control.finish(&mut self.stats);
        answer
    }

    /// Like `prove`, but it keeps back some of a time limit. If `work` is stopped, MCTS gets that time (see
    /// `Mcts::round_robin`), and `fall_back` answers from its ranking and from the `bounds` that `work` has narrowed.
    fn prove_or_fall_back<B, R>(
        &mut self,
        position: &Position,
        round_robin: u128,
        mut bounds: B,
        work: impl FnOnce(&mut Prover, &mut B) -> Result<R, Stop>,
        fall_back: impl FnOnce(&mut Fallback, &B) -> R,
    ) -> R {
        let control = SearchControl::start(&self.limits);
        let proof_limits = limits_of_proof(&self.limits, position);
        let proof_control = SearchControl::start(&proof_limits);
        let claims = self.claims.as_ref();
        let proved =
            Prover::with(&mut self.table_memory, &proof_control, claims, position, |prover| work(prover, &mut bounds));
        control.absorb(&proof_control);
        let answer = proved.unwrap_or_else(|_| {
            let mcts = Mcts { round_robin, ..Mcts::quick(position, 0) };
            let deadline = Fallback::deadline(&control);
            fall_back(&mut Fallback::new(&mut self.table_memory, &control, mcts, deadline), &bounds)
        });
        control.finish(&mut self.stats);
        answer
    }

    /// The mover's margin, and the first move that keeps it. The last part of a time limit goes into the move that a
    /// stopped search suggests.
    pub fn solve(&mut self, board: &Board) -> Result<Outcome, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let work = |prover: &mut Prover, bounds: &mut Bounds| {
            let (best, margin) = prover.solve(position, bounds)?;
            Ok(Outcome::Solved { best: position.shape.cell(best), margin })
        };
        Ok(self.prove_or_fall_back(position, 0, Bounds::of(position), work, |fallback, bounds| Outcome::Stopped {
            guess: position.shape.cell(fallback.move_reaching(bounds.low, bounds.reaching_low)),
            at_least: bounds.low,
            at_most: bounds.high,
        }))
    }

    /// Whether the mover can reach a margin of `target`. This is much cheaper than the exact margin.
    pub fn at_least(&mut self, board: &Board, target: i32) -> Result<Reach, FullBoard> {
        FullBoard::check(board)?;
        let position = &board.position();
        let bounds = Bounds::of(position);
        let target = target.clamp(bounds.low, bounds.high + 1);
        let work = |prover: &mut Prover, bounds: &mut Bounds| {
            let first = prover.at_least(position, bounds, target)?;
            Ok(first.map_or(Reach::No, |index| Reach::Yes(position.shape.cell(index))))
        };
        Ok(self.prove_or_fall_back(position, 0, bounds, work, |fallback, bounds| Reach::Stopped {
            guess: position.shape.cell(fallback.move_reaching(bounds.low, bounds.reaching_low)),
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

    /// Like [`Solver::analyze`], for `cells` alone; `None` if there are none. `report` gets the bounds as they narrow.
    pub fn analyze_only(
        &mut self,
        board: &Board,
        cells: &[Cell],
        mut report: impl FnMut(MoveValue),
    ) -> Result<Option<Analysis>, IllegalMove> {
        let set = cells.iter().try_fold(0, |set, &cell| Ok(set | 1 << board.empty_index(cell)?))?;
        Ok((set != 0).then(|| self.analyze_set(&board.position(), set, &mut report)))
    }

    /// Analyses the moves in `set`, which is not empty.
    fn analyze_set(&mut self, position: &Position, set: u128, report: &mut dyn FnMut(MoveValue)) -> Analysis {
        let cell = |index| position.shape.cell(index);
        let value = |index, reply: &Bounds| MoveValue { cell: cell(index), at_least: -reply.high, at_most: -reply.low };
        let values = |replies: &Replies| replies.iter().map(|(index, reply)| value(*index, reply)).collect::<Vec<_>>();
        let replies: Replies = indices(set).map(|index| (index, Bounds::of(&position.after(index)))).collect();
        let work = |prover: &mut Prover, replies: &mut Replies| {
            // Every move is bracketed before any is solved, so that a stop leaves bounds on all.
            for (index, bounds) in replies.iter_mut() {
                prover.bracket(&position.after(*index), bounds, size(set) as u64)?;
                report(value(*index, bounds));
            }
            for (index, bounds) in replies.iter_mut() {
                let after = position.after(*index);
                prover
                    .find_margin(&after, bounds, guess_margin(&after), &mut |bounds| report(value(*index, bounds)))?;
            }
            let &(best, reply) = replies.iter().min_by_key(|(_, reply)| reply.low).expect("the set is not empty");
            let rest_of_line = prover.line(position.after(best), reply.low)?;
            let line = [best].into_iter().chain(rest_of_line).map(cell).collect();
            let outcome = Outcome::Solved { best: cell(best), margin: -reply.low };
            Ok(Analysis { moves: values(replies), outcome, line: Some(line), estimates: Vec::new() })
        };
        self.prove_or_fall_back(position, set, replies, work, |fallback, replies| {
            stopped_analysis(position, set, values(replies), fallback)
        })
    }
}

/// Moves, each with bounds on the other player's margin after it.
type Replies = Vec<(usize, Bounds)>;

/// The analysis after a stop. `moves` has what is proved of the cells in `set`.
fn stopped_analysis(position: &Position, set: u128, moves: Vec<MoveValue>, fallback: &mut Fallback) -> Analysis {
    let indexed = || indices(set).zip(&moves);
    let open = indexed().filter(|(_, value)| value.margin().is_none());
    let estimates: Vec<_> =
        open.map(|(index, value)| fallback.estimate(index, value.at_least, value.at_most)).collect();
    let leader = moves.iter().fold(moves[0], |best, &next| if next.at_least > best.at_least { next } else { best });
    let at_least = leader.at_least;
    let outcome = if estimates.is_empty() {
        // Only the line of play is missing.
        Outcome::Solved { best: leader.cell, margin: at_least }
    } else {
        let at_most = moves.iter().map(|value| value.at_most).fold(at_least, i32::max);
        let leaders = indexed().filter(|(_, value)| value.at_least == at_least);
        let guess = fallback.move_reaching(at_least, leaders.fold(0, |set, (index, _)| set | 1 << index));
        Outcome::Stopped { guess: position.shape.cell(guess), at_least, at_most }
    };
    Analysis { moves, outcome, line: None, estimates }
}
