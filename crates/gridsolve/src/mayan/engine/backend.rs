//! Picks the word size, key length and CPU path that suit a board, and hides them from the rest of the engine.

use super::beam::{Beam, BeamParameters, BeamResult};
use super::bfs::{self, Expansion, Report};
use super::claims::{ClaimStore, Claims};
use super::dfs::{self, Context, DepthMode, ThreadData};
use super::interrupt::{Interrupt, YieldPoint};
use super::unsolvable::{Enumerator, ReachableSet};
use crate::control::{SearchControl, Stopped};
use crate::cpu::{Cpu, Portable, grantable};
use crate::mayan::bits::{Movegen, PackedMove, Planes, Word};
use crate::mayan::board::Board;
use crate::mayan::bound::Bound;
use crate::mayan::question::Question;
use crate::mayan::rules::{Move, Rules};
use crate::transposition::{TableMemory, TranspositionTable};

/// A board in `u64` planes with up to this many columns has a key of three words. See `Planes::key`.
const SHORT_KEY_COLUMNS: usize = 6;

/// The searches, for one board and those that follow from it.
pub(super) trait Backend {
    /// The heuristic's lower bound, or `None` if a colour has too few blocks ever to clear.
    fn min_moves(&mut self, board: &Board) -> Option<u32>;

    /// One iteration, on all threads: the first solution of `depth` moves. It is never cancelled.
    fn first_solution(
        &mut self,
        board: &Board,
        depth: u32,
        mode: DepthMode,
        yield_point: YieldPoint,
    ) -> Result<Option<Vec<Move>>, Interrupt>;

    /// One owner's part of a job of the breadth-first search from `board`, on one thread.
    fn expand(&mut self, board: &Board, mode: DepthMode, expansion: Expansion) -> Result<Report, Interrupt>;

    /// One beam on at most `threads` threads. It is `Exhausted` at once if it does not fit in `memory`.
    fn beam(
        &mut self,
        board: &Board,
        parameters: BeamParameters,
        threads: usize,
        memory: usize,
    ) -> Result<BeamResult, Stopped>;

    fn reachable_set(&self, board: &Board) -> Box<dyn Enumerator>;
}

/// What the choice of a backend depends on.
#[derive(Clone, Copy)]
struct Game {
    rules: Rules,
    equal_swaps: bool,
    width: usize,
    has_inert: bool,
    /// Whether the board needs `u128` planes. No move lifts a block above the tallest column, so a low board stays low.
    is_tall: bool,
}

/// The memory that is kept from one board to the next.
#[derive(Default)]
pub(crate) struct Workspace {
    table_memory: TableMemory,
    /// Each thread's data, in whichever of these two suits the latest game.
    low_threads: Vec<ThreadData<u64>>,
    tall_threads: Vec<ThreadData<u128>>,
    latest_game: Option<Game>,
    pub(crate) claims: Option<ClaimStore>,
}

impl Workspace {
    /// Does one owner's part of a job of the breadth-first search, with the table that the last job left. So
    /// the workspace must serve one solve alone. `None` after a stop.
    pub(crate) fn expand(
        &mut self,
        control: &SearchControl,
        board: &Board,
        question: Question,
        table_bytes: usize,
        expansion: Expansion,
    ) -> Option<Report> {
        self.table_memory.keep_table();
        self.backend(control, board, question, table_bytes).expand(board, DepthMode::of(question.goal), expansion).ok()
    }

    /// The searches for `board`, with the known claims in their table.
    pub(super) fn backend<'a>(
        &'a mut self,
        control: &'a SearchControl,
        board: &Board,
        question: Question,
        table_bytes: usize,
    ) -> Box<dyn Backend + 'a> {
        let game = Game::of(board, question);
        let latest = self.latest_game.replace(game);
        if latest.is_some_and(|latest| latest.width != game.width || latest.is_tall != game.is_tall) {
            self.low_threads.clear();
            self.tall_threads.clear();
        }
        let claims = self.claims.as_ref().map(|store| store.for_search(board, question));
        let memory = &mut self.table_memory;
        if game.is_tall {
            on_best_path::<u128, 8>(game, memory.table(table_bytes), &mut self.tall_threads, control, claims)
        } else if game.width <= SHORT_KEY_COLUMNS {
            on_best_path::<u64, 3>(game, memory.table(table_bytes), &mut self.low_threads, control, claims)
        } else {
            on_best_path::<u64, 4>(game, memory.table(table_bytes), &mut self.low_threads, control, claims)
        }
    }
}

impl Game {
    fn of(board: &Board, Question { rules, equal_swaps, .. }: Question) -> Game {
        let is_tall = board.height() > u64::ROWS as usize;
        Game { rules, equal_swaps, width: board.width(), has_inert: board.has_inert, is_tall }
    }
}

fn on_best_path<'a, W: Word, const K: usize>(
    game: Game,
    table: TranspositionTable<'a, K, 0>,
    threads: &'a mut Vec<ThreadData<W>>,
    control: &'a SearchControl,
    claims: Option<Claims<'a>>,
) -> Box<dyn Backend + 'a> {
    let limits = control.limits;
    let movegen = Movegen::<W>::new(game.width, game.rules, game.equal_swaps, game.has_inert);
    threads.resize_with(limits.threads, || ThreadData::new(Bound::new(game.width, limits)));
    let shared = Shared { movegen, table, control, claims };
    for (planes, claim) in shared.claims.iter().flat_map(Claims::known) {
        let mode = if claim.is_exact { DepthMode::Exactly } else { DepthMode::AtMost };
        shared.context(Portable, mode, &YieldPoint::NEVER).assume_refuted(&planes, claim.moves);
    }
    match limits.cpu.token() {
        Some(cpu) => Box::new(Specialized { cpu, shared, threads, needs_threads: None }),
        None => Box::new(Specialized { cpu: Portable, shared, threads, needs_threads: None }),
    }
}

/// What all threads and all iterations of one call share.
struct Shared<'a, W, const K: usize> {
    movegen: Movegen<W>,
    table: TranspositionTable<'a, K, 0>,
    control: &'a SearchControl<'a>,
    claims: Option<Claims<'a>>,
}

impl<W: Word, const K: usize> Shared<'_, W, K> {
    fn context<'a, C>(&'a self, cpu: C, mode: DepthMode, yield_point: &'a YieldPoint) -> Context<'a, W, C, K> {
        let Shared { movegen, control, .. } = *self;
        Context { cpu, movegen, table: &self.table, control, mode, yield_point, claims: self.claims.as_ref() }
    }
}

/// The backend for one word size, CPU path and key length.
struct Specialized<'a, W, C, const K: usize> {
    cpu: C,
    shared: Shared<'a, W, K>,
    threads: &'a mut [ThreadData<W>],
    /// The latest board whose iteration outgrew one thread.
    needs_threads: Option<Planes<W>>,
}

fn to_moves<W: Word>(line: &[PackedMove]) -> Vec<Move> {
    line.iter().map(|played| played.to_move::<W>()).collect()
}

impl<W: Word, C: Cpu, const K: usize> Backend for Specialized<'_, W, C, K> {
    fn min_moves(&mut self, board: &Board) -> Option<u32> {
        let coloured = self.shared.movegen.physics.coloured(&board.planes.repacked::<W>());
        self.threads[0].bound.min_moves(self.cpu, &coloured)
    }

    fn first_solution(
        &mut self,
        board: &Board,
        depth: u32,
        mode: DepthMode,
        yield_point: YieldPoint,
    ) -> Result<Option<Vec<Move>>, Interrupt> {
        let context = self.shared.context(self.cpu, mode, &yield_point);
        let line = dfs::first_solution(context, self.threads, &mut self.needs_threads, board.planes.repacked(), depth)?;
        Ok(line.as_deref().map(to_moves::<W>))
    }

    fn expand(&mut self, board: &Board, mode: DepthMode, expansion: Expansion) -> Result<Report, Interrupt> {
        let context = self.shared.context(self.cpu, mode, &YieldPoint::NEVER);
        bfs::expand(context, &mut self.threads[0], &board.planes.repacked(), expansion)
    }

    fn beam(
        &mut self,
        board: &Board,
        parameters: BeamParameters,
        threads: usize,
        memory: usize,
    ) -> Result<BeamResult, Stopped> {
        let bytes = Beam::<W, C>::bytes(parameters, threads);
        if bytes > memory || grantable(bytes) < bytes {
            return Ok(BeamResult::Exhausted);
        }
        let Shared { movegen, control, .. } = self.shared;
        let bounds = self.threads.iter_mut().take(threads).map(|data| &mut data.bound).collect();
        Beam { cpu: self.cpu, movegen, control, parameters }.run(bounds, &board.planes.repacked())
    }

    fn reachable_set(&self, board: &Board) -> Box<dyn Enumerator> {
        Box::new(ReachableSet::new(self.cpu, self.shared.movegen, board.planes.repacked()))
    }
}
