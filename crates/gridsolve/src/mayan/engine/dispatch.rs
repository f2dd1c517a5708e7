//! Picks the word size, key length and CPU path that suit a board, and hides them from the rest of the engine.

use super::beam::{Aim, Beam, Shot};
use super::closure::Closure;
use super::papers::{Clerk, Papers};
use super::parallel;
use super::proof::Listing;
use super::search::{Context, Cut, Search};
use super::tree::{Length, Stock};
use crate::control::{SearchControl, Stopped};
use crate::cpu::{Cpu, Portable, grantable};
use crate::mayan::bits::{Drag, Movegen, Planes, Word};
use crate::mayan::bound::Bound;
use crate::mayan::long::Finding;
use crate::mayan::{Board, Move, Question};
use crate::transposition::{TableMemory, TranspositionTable};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 2000;

/// The searches, for one board and those that follow from it.
pub(crate) trait Searches {
    /// A lower bound, or `None` if a colour has too few blocks ever to clear.
    fn least_moves(&mut self, board: &Board) -> Option<u32>;
    /// The first solution of `moves` moves.
    fn first(&mut self, board: &Board, moves: u32, length: Length) -> Result<Option<Vec<Move>>, Stopped>;
    /// The same on one thread, for the solutions that start with `prefix`, less those that an earlier prefix covers.
    fn branch(&mut self, board: &Board, moves: u32, length: Length, prefix: &[Move]) -> Finding;
    /// A beam on up to so many `threads`, if it fits in `memory`.
    fn beam(&mut self, board: &Board, aim: Aim, threads: usize, memory: usize) -> Result<Shot<Move>, Stopped>;
    fn closure(&self, board: &Board) -> Box<dyn Listing>;
}

/// The memory that is kept from one board to the next.
#[derive(Default)]
pub(crate) struct Workspace {
    table_memory: TableMemory,
    low: Vec<Stock<u64>>,
    tall: Vec<Stock<u128>>,
    width: usize,
    pub(crate) papers: Option<Papers>,
}

impl Workspace {
    pub(crate) fn keep_table(&mut self) {
        self.table_memory.keep_table();
    }

    pub(crate) fn searches<'a>(
        &'a mut self,
        control: &'a SearchControl,
        board: &Board,
        question: Question,
        table_bytes: usize,
    ) -> Box<dyn Searches + 'a> {
        // No move lifts a block above the tallest column, so a board that starts low stays low.
        let (width, is_tall) = (board.width(), board.height() > u64::ROWS as usize);
        if width != self.width || is_tall == self.tall.is_empty() {
            (self.low, self.tall, self.width) = (Vec::new(), Vec::new(), width);
        }
        let clerk = self.papers.as_ref().map(|papers| Clerk { papers, root: *board });
        match (is_tall, width) {
            (false, ..=6) => on_best_path::<u64, 3>(
                self.table_memory.table(table_bytes),
                &mut self.low,
                control,
                clerk,
                board,
                question,
            ),
            (false, _) => on_best_path::<u64, 4>(
                self.table_memory.table(table_bytes),
                &mut self.low,
                control,
                clerk,
                board,
                question,
            ),
            (true, _) => on_best_path::<u128, 8>(
                self.table_memory.table(table_bytes),
                &mut self.tall,
                control,
                clerk,
                board,
                question,
            ),
        }
    }
}

fn on_best_path<'a, W: Word, const K: usize>(
    table: TranspositionTable<'a, K, 0>,
    stocks: &'a mut Vec<Stock<W>>,
    control: &'a SearchControl,
    clerk: Option<Clerk<'a>>,
    board: &Board,
    question: Question,
) -> Box<dyn Searches + 'a> {
    let (limits, width) = (control.limits, board.width());
    let movegen = Movegen::<W>::new(width, question.rules, question.equal_swaps, board.has_inert);
    stocks.resize_with(limits.threads, || Stock::new(Bound::new(width, limits)));
    match limits.cpu.token() {
        Some(cpu) => Box::new(Compiled { cpu, movegen, table, stocks, control, clerk, outgrew_solo: None }.briefed()),
        None => {
            Box::new(Compiled { cpu: Portable, movegen, table, stocks, control, clerk, outgrew_solo: None }.briefed())
        }
    }
}

struct Compiled<'a, W, C, const K: usize> {
    cpu: C,
    movegen: Movegen<W>,
    table: TranspositionTable<'a, K, 0>,
    /// One for each thread.
    stocks: &'a mut [Stock<W>],
    control: &'a SearchControl<'a>,
    clerk: Option<Clerk<'a>>,
    /// The latest board that needed threads. It will need them at the next depth too.
    outgrew_solo: Option<Planes<W>>,
}

impl<W: Word, C: Cpu, const K: usize> Compiled<'_, W, C, K> {
    fn briefed(self) -> Self {
        let Compiled { cpu, movegen, control, .. } = self;
        for (planes, claim) in self.clerk.iter().flat_map(Clerk::known) {
            let length = if claim.is_exact { Length::Exactly } else { Length::AtMost };
            Context { cpu, movegen, table: &self.table, control, length, clerk: None }.assume(&planes, claim.moves);
        }
        self
    }
}

fn spelled<W: Word>(line: Option<Vec<Drag>>) -> Option<Vec<Move>> {
    line.map(|line| line.into_iter().map(Drag::to_move::<W>).collect())
}

impl<W: Word, C: Cpu, const K: usize> Searches for Compiled<'_, W, C, K> {
    fn least_moves(&mut self, board: &Board) -> Option<u32> {
        self.stocks[0].bound.least_moves(self.cpu, &self.movegen.physics.coloured(&board.planes.repacked::<W>()))
    }

    fn first(&mut self, board: &Board, moves: u32, length: Length) -> Result<Option<Vec<Move>>, Stopped> {
        let (planes, cpu, movegen, control) = (board.planes.repacked(), self.cpu, self.movegen, self.control);
        let context = Context { cpu, movegen, table: &self.table, control, length, clerk: self.clerk.as_ref() };
        if self.stocks.len() == 1 || self.outgrew_solo != Some(planes) {
            let budget = if self.stocks.len() > 1 { control.limits.threshold(SOLO_NODES, 2) } else { u64::MAX };
            match Search::alone(context, &mut self.stocks[0], budget).run(0, &planes, movegen.all(&planes), moves) {
                Ok(line) => return Ok(spelled::<W>(line)),
                Err(Cut::Stopped) => return Err(Stopped),
                Err(Cut::CalledOff) => self.outgrew_solo = Some(planes),
            }
        }
        let (start, line) = (control.nodes(), parallel::first(context, self.stocks, &planes, moves)?);
        context.record(line.is_none().then_some(planes).into_iter(), moves, control.nodes() - start);
        Ok(spelled::<W>(line))
    }

    fn branch(&mut self, board: &Board, moves: u32, length: Length, prefix: &[Move]) -> Finding {
        let (mut planes, cpu, movegen, control) = (board.planes.repacked(), self.cpu, self.movegen, self.control);
        let context = Context { cpu, movegen, table: &self.table, control, length, clerk: self.clerk.as_ref() };
        let (mut search, mut drags, mut left) =
            (Search::alone(context, &mut self.stocks[0], u64::MAX), movegen.all(&planes), moves);
        for &played in prefix {
            let child = search.children(&planes, drags, left).find(|child| child.drag == Drag::of::<W>(played));
            let Some(child) = child else { return Finding::Refuted };
            (planes, drags, left) = (child.planes, child.drags, left - 1);
        }
        match search.run(0, &planes, drags, left).map(spelled::<W>) {
            Ok(line) => line.map_or(Finding::Refuted, |line| Finding::Solved([prefix, &line].concat())),
            Err(_) => {
                Finding::Forks(search.children(&planes, drags, left).map(|child| child.drag.to_move::<W>()).collect())
            }
        }
    }

    fn beam(&mut self, board: &Board, aim: Aim, threads: usize, memory: usize) -> Result<Shot<Move>, Stopped> {
        let (planes, cpu, movegen, control) = (board.planes.repacked(), self.cpu, self.movegen, self.control);
        let bytes = aim.bytes::<W>(threads);
        if bytes > memory || grantable(bytes) < bytes {
            return Ok(Shot::Exhausted);
        }
        let bounds = self.stocks.iter_mut().take(threads).map(|stock| &mut stock.bound).collect();
        let shot = Beam { cpu, movegen, control }.shoot(bounds, &planes, aim)?;
        Ok(match shot {
            Shot::Hit(line) => Shot::Hit(line.into_iter().map(Drag::to_move::<W>).collect()),
            Shot::Missed => Shot::Missed,
            Shot::Exhausted => Shot::Exhausted,
        })
    }

    fn closure(&self, board: &Board) -> Box<dyn Listing> {
        Box::new(Closure::new(self.cpu, self.movegen, board.planes.repacked()))
    }
}
