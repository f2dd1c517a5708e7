//! The public face of the engine, which picks the kernel that suits a board.

use std::ops::ControlFlow;

use super::bits::{Planes, Word};
use super::bound::Bound;
use super::engine::Engine;
use super::movegen::Movegen;
use super::{Analysis, Board, Goal, Move, Outcome, Question};
use crate::cpu::{Cpu, Portable};
use crate::table::Arena;
use crate::watch::{Halted, Watch};
use crate::{Limits, Stats};

/// What is set aside for a beam or a closure under the smallest memory caps.
const LEAST_SPARE_MEMORY: usize = 4 << 20;

/// Solves Mayan and Move the Box. Reusing one solver for many boards saves setting up its tables.
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::mayan::{Goal, Level, Solver};
///
/// let level: Level = "2\n0\n0\n0\n1 1 0\n1 0".parse()?;
/// let mut solver = Solver::new(Limits::default());
/// let mut length = |goal| solver.solve(&level.board, level.question().with_goal(goal)).moves().map(<[_]>::len);
/// assert_eq!(length(Goal::Exactly(2)), Some(2), "swapping equal colours uses up a move");
/// assert_eq!(length(Goal::Shortest(None)), Some(1));
/// # Ok::<(), gridsolve::text::ReadError>(())
/// ```
pub struct Solver {
    pub(super) limits: Limits,
    pub(super) kernels: Kernels,
    pub(super) stats: Stats,
}

impl Solver {
    /// A solver whose every call keeps to `limits`.
    pub fn new(limits: Limits) -> Solver {
        Solver { stats: Stats::new(&limits), limits, kernels: Kernels::default() }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The solution that the question asks for.
    pub fn solve(&mut self, board: &Board, question: Question) -> Outcome {
        self.ask(board, question, |kernel| kernel.solve(question.goal))
    }

    /// Whether any solution meets the goal, or `None` if a limit ended the search. Often much quicker than `solve`.
    pub fn is_solvable(&mut self, board: &Board, question: Question) -> Option<bool> {
        self.ask(board, question, |kernel| kernel.is_solvable(question.goal).ok())
    }

    /// The shortest solution, the number of solutions of that length, and which first moves can meet the goal.
    ///
    /// ```
    /// use gridsolve::{Limits, mayan};
    ///
    /// let level: mayan::Level = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse()?;
    /// let analysis = mayan::Solver::new(Limits::default()).analyze(&level.board, level.question());
    /// assert_eq!(analysis.solutions, Some(1));
    /// # Ok::<(), gridsolve::text::ReadError>(())
    /// ```
    pub fn analyze(&mut self, board: &Board, question: Question) -> Analysis {
        self.ask(board, question, |kernel| kernel.analyze(question.goal))
    }

    /// Shows `visit` the shortest solutions within the question's move count, in order, until it breaks.
    /// Returns `false` if a limit ended the list early.
    pub fn each_shortest(
        &mut self,
        board: &Board,
        question: Question,
        mut visit: impl FnMut(&[Move]) -> ControlFlow<()>,
    ) -> bool {
        self.ask(board, question, |kernel| match kernel.solve(Goal::Shortest(question.goal.moves())) {
            Outcome::Solved { moves } => kernel.list(moves.len() as u32, &mut visit).is_ok(),
            Outcome::Unsolvable { .. } => true,
            Outcome::Stopped { .. } => false,
        })
    }

    fn ask<R>(&mut self, board: &Board, question: Question, job: impl FnOnce(&mut dyn Kernel) -> R) -> R {
        let watch = Watch::start(&self.limits);
        let answer = self.kernels.run(&watch, board, question, job);
        watch.finish(&mut self.stats);
        answer
    }
}

/// An engine and its board, whatever their word and CPU path.
pub(super) trait Kernel {
    fn solve(&mut self, goal: Goal) -> Outcome;
    fn is_solvable(&mut self, goal: Goal) -> Result<bool, Halted>;
    fn analyze(&mut self, goal: Goal) -> Analysis;
    /// Lists the solutions of `length` moves. The board must have no shorter one.
    fn list(&mut self, length: u32, visit: &mut dyn FnMut(&[Move]) -> ControlFlow<()>) -> Result<(), Halted>;
}

impl<W: Word, C: Cpu, const K: usize> Kernel for (Engine<'_, W, C, K>, Planes<W>) {
    fn solve(&mut self, goal: Goal) -> Outcome {
        self.0.solve(&self.1, goal)
    }

    fn is_solvable(&mut self, goal: Goal) -> Result<bool, Halted> {
        self.0.is_solvable(&self.1, goal)
    }

    fn analyze(&mut self, goal: Goal) -> Analysis {
        self.0.analyze(&self.1, goal)
    }

    fn list(&mut self, length: u32, visit: &mut dyn FnMut(&[Move]) -> ControlFlow<()>) -> Result<(), Halted> {
        self.0.list(&self.1, length, &mut Vec::new(), visit).map(|_| ())
    }
}

/// The memory that is kept from one board to the next.
#[derive(Default)]
pub(super) struct Kernels {
    arena: Arena,
    low: Vec<Bound<u64>>,
    tall: Vec<Bound<u128>>,
    width: usize,
}

impl Kernels {
    pub(super) fn run<R>(
        &mut self,
        watch: &Watch,
        board: &Board,
        question: Question,
        job: impl FnOnce(&mut dyn Kernel) -> R,
    ) -> R {
        // No move lifts a block above the tallest column, so a board that starts low stays low.
        let is_tall = board.height() > u64::ROWS as usize;
        if board.width() != self.width || is_tall == self.tall.is_empty() {
            (self.low, self.tall, self.width) = (Vec::new(), Vec::new(), board.width());
        }
        let task = Task { arena: &mut self.arena, watch, board, question };
        match (is_tall, board.width()) {
            (false, ..=6) => task.on_best_path::<u64, 3, R>(&mut self.low, job),
            (false, _) => task.on_best_path::<u64, 4, R>(&mut self.low, job),
            (true, _) => task.on_best_path::<u128, 8, R>(&mut self.tall, job),
        }
    }
}

struct Task<'a> {
    arena: &'a mut Arena,
    watch: &'a Watch<'a>,
    board: &'a Board,
    question: Question,
}

impl Task<'_> {
    fn on_best_path<W: Word, const K: usize, R>(
        self,
        bounds: &mut Vec<Bound<W>>,
        job: impl FnOnce(&mut dyn Kernel) -> R,
    ) -> R {
        let limits = self.watch.limits;
        bounds.resize_with(limits.threads, || Bound::new(self.board.width(), limits.threads));
        match limits.cpu.token() {
            Some(tuned) => self.on::<W, _, K, R>(tuned, bounds, job),
            None => self.on::<W, _, K, R>(Portable, bounds, job),
        }
    }

    fn on<W: Word, C: Cpu, const K: usize, R>(
        self,
        cpu: C,
        bounds: &mut [Bound<W>],
        job: impl FnOnce(&mut dyn Kernel) -> R,
    ) -> R {
        let Task { arena, watch, board, question } = self;
        let needs_room = matches!(question.goal, Goal::Any(_)) || question.goal.searchable().is_none();
        let spare_memory = if needs_room { watch.limits.memory / 2 } else { 0 };
        let engine = Engine {
            cpu,
            movegen: Movegen::new(board.width(), question.rules, question.equal_swaps),
            table: &arena.table::<K, 0>(watch.limits.memory - spare_memory),
            bounds,
            watch,
            spare_memory: spare_memory.max(LEAST_SPARE_MEMORY),
            none_within: 0,
            outgrew_solo: None,
        };
        job(&mut (engine, board.planes.repacked()))
    }
}
