//! Makes levels by playing backwards from the empty board.
//!
//! A board's shortest length is at most one more than that of the board after any move. So a level of `n` moves must
//! gain one at every step back, and a unique one must be unique at every step: each step is proved as it is taken.
//! Only proved facts steer the choices, so a seed means the same whatever the engine and its limits.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::recipe::{Recipe, RecipeError};
use super::unplay::{Run, unplay};
use crate::control::{SearchControl, Stopped};
use crate::mayan::analysis::{self, Tally};
use crate::mayan::bits::Word;
use crate::mayan::board::Board;
use crate::mayan::engine::{Engine, Workspace};
use crate::mayan::level::Level;
use crate::mayan::limits::INERT;
use crate::mayan::question::{Goal, Question};
use crate::mayan::rules::{Move, Rules, SHORTEST_RUN};
use crate::mayan::trace::Event;
use crate::{Limits, Rng, Stats};

const TRIES_FOR_A_STEP: usize = 24;
const ATTEMPTS_FOR_A_LEVEL: usize = 3000;
const LONGEST_RUN: usize = 5;
/// For each this many blocks, a level may have one run fewer than the most, which makes other runs longer.
const BLOCKS_FOR_A_SPARE_RUN: usize = 12;
/// A level with this many blocks, of two colours or more, must have a cascade in its solution.
const BLOCKS_FOR_A_CASCADE: usize = 9;

/// Why no level was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "mayan-generate", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GenerateError {
    /// No level can fit the recipe.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// Many attempts gave no new level.
    #[error("found no new level of this kind, and there may be none; try fewer moves, or other blocks and colours")]
    NotFound,
    /// A limit ended the search for this level.
    #[error("stopped before a level was found and proved")]
    Stopped,
}

/// Makes different levels that fit a recipe. A seed gives the same ones everywhere.
///
/// Under Panel de Pon's rules it skips a level with a shortest solution that would go differently in Panel Attack: see
/// [`Board::landing_differs_at`].
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::mayan::{Generator, Recipe};
///
/// let level = Generator::new(Recipe::new(3), 7, Limits::default())?.generate()?;
/// assert_eq!((level.moves, level.board.blocks()), (Some(3), 12));
/// # Ok::<(), gridsolve::mayan::GenerateError>(())
/// ```
pub struct Generator {
    pub(super) recipe: Recipe,
    pub(super) uniqueness: Uniqueness,
    pub(super) rng: Rng,
    limits: Limits,
    workspace: Workspace,
    stats: Stats,
    /// The boards that were made so far, renumbered.
    made: FxHashSet<Board>,
}

/// How many shortest solutions a level may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Uniqueness {
    Any,
    One,
    UpToOrder,
}

impl Generator {
    /// A generator that keeps to `limits` for each level.
    pub fn new(recipe: Recipe, seed: u64, limits: Limits) -> Result<Generator, GenerateError> {
        recipe.check()?;
        let uniqueness = if recipe.unique { Uniqueness::One } else { Uniqueness::Any };
        Ok(Generator {
            recipe,
            uniqueness,
            rng: Rng::new(seed),
            stats: Stats::new(&limits),
            limits,
            workspace: Workspace::default(),
            made: FxHashSet::default(),
        })
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The next level. It differs from the earlier ones by more than the names of its colours.
    pub fn generate(&mut self) -> Result<Level, GenerateError> {
        self.within_limits(|generator, control| {
            loop {
                let level = generator.new_level(control)?;
                if !generator.depends_on_landing(control, &level)? {
                    return Ok(level);
                }
            }
        })
    }

    /// Runs `job` under the limits for one level.
    pub(super) fn within_limits<T>(&mut self, job: impl FnOnce(&mut Generator, &SearchControl) -> T) -> T {
        let limits = self.limits.clone();
        let control = SearchControl::start(&limits);
        let result = job(self, &control);
        control.finish(&mut self.stats);
        result
    }

    /// The next level of the random stream that has not been made before.
    pub(super) fn new_level(&mut self, control: &SearchControl) -> Result<Level, GenerateError> {
        for _ in 0..ATTEMPTS_FOR_A_LEVEL {
            let Some(board) = self.attempt(control).map_err(|Stopped| GenerateError::Stopped)? else { continue };
            let board = renumbered(&board);
            if self.made.insert(board) {
                return Ok(Level::new(board, self.recipe.rules, Some(self.recipe.moves)));
            }
        }
        Err(GenerateError::NotFound)
    }

    /// The difficulty of a level of the present recipe.
    pub(super) fn difficulty(&mut self, control: &SearchControl, board: &Board) -> Result<u32, GenerateError> {
        let Recipe { rules, moves, .. } = self.recipe;
        let question = Question::new(rules, Goal::Shortest(Some(moves)));
        let tally =
            Engine::with(&mut self.workspace, control, board, question, |engine| Tally::of(engine, board, moves));
        Ok(tally.ok_or(GenerateError::Stopped)?.difficulty())
    }

    /// Whether `level` is for Panel Attack, and a move of one of its shortest solutions would go differently there.
    pub(super) fn depends_on_landing(&mut self, control: &SearchControl, level: &Level) -> Result<bool, GenerateError> {
        let (Rules::PanelDePon, Some(moves)) = (level.rules, level.moves) else { return Ok(false) };
        Engine::with(&mut self.workspace, control, &level.board, level.question(), |engine| {
            // Solutions share most of their boards, so the walk goes by layers of boards and not by solutions.
            let mut layer = FxHashSet::from_iter([level.board]);
            for moves_left in (0..moves).rev() {
                for board in std::mem::take(&mut layer) {
                    for (played, child) in engine.children(&board) {
                        let is_on_solution = engine.is_solvable(&child, Goal::Shortest(Some(moves_left)));
                        if is_on_solution.ok_or(GenerateError::Stopped)? {
                            if board.landing_differs_at(&[played]).is_some() {
                                return Ok(true);
                            }
                            layer.insert(child);
                        }
                    }
                }
            }
            Ok(false)
        })
    }

    /// One try at a level, which fails if some step back cannot be found.
    fn attempt(&mut self, control: &SearchControl) -> Result<Option<Board>, Stopped> {
        let Recipe { rules, moves, .. } = self.recipe;
        let mut board = self.solved_board();
        let mut solution = Vec::new();
        for (length, runs) in (1..=moves).zip(self.plan()) {
            let mut stepped = None;
            for _ in 0..TRIES_FOR_A_STEP {
                control.check()?;
                if let Some(before) = unplay(&mut self.rng, &board, &runs, rules, self.recipe.rows()) {
                    stepped = self.prove(control, &before, length)?.map(|first| (before, first));
                }
                if stepped.is_some() {
                    break;
                }
            }
            let Some(step) = stepped else { return Ok(None) };
            (board, solution) = step;
        }
        let can_cascade = self.recipe.block_count() >= BLOCKS_FOR_A_CASCADE && self.recipe.colour_count() > 1;
        Ok((!can_cascade || cascades(board, &solution, rules)).then_some(board))
    }

    /// The board that is left at the end: the inert blocks, in random columns.
    fn solved_board(&mut self) -> Board {
        let mut columns = vec![Vec::new(); self.recipe.columns()];
        for _ in 0..self.recipe.inert {
            let low: Vec<usize> = (0..columns.len()).filter(|&x| columns[x].len() < self.recipe.rows()).collect();
            columns[low[self.rng.below(low.len())]].push(INERT);
        }
        Board::new(&columns).expect("a checked recipe's blocks fit its board")
    }

    /// The runs that each move clears, from the last move back.
    fn plan(&mut self) -> Vec<Vec<Run>> {
        let blocks = self.recipe.block_count();
        let colours = self.recipe.colour_count();
        let rng = &mut self.rng;
        let spare_runs = rng.below(1 + blocks / BLOCKS_FOR_A_SPARE_RUN);
        let count = (blocks / SHORTEST_RUN - spare_runs).max(colours).max(blocks.div_ceil(LONGEST_RUN));
        // The first runs give each colour one.
        let colour = |index: usize| if index < colours { index } else { rng.below(colours) };
        let shortest_run = |colour: usize| Run { colour: 1 + colour as u8, length: SHORTEST_RUN };
        let mut runs: Vec<Run> = (0..count).map(colour).map(shortest_run).collect();
        for _ in SHORTEST_RUN * count..blocks {
            let short: Vec<usize> = (0..count).filter(|&index| runs[index].length < LONGEST_RUN).collect();
            runs[short[rng.below(short.len())]].length += 1;
        }
        rng.shuffle(&mut runs);
        let mut plan = vec![Vec::new(); self.recipe.moves as usize];
        for (index, run) in runs.into_iter().enumerate() {
            // The last move must clear something.
            let step = if index == 0 { 0 } else { rng.below(plan.len()) };
            plan[step].push(run);
        }
        plan
    }

    /// The first solution of a board that has one of `length` moves, if that is the shortest and as unique as is asked.
    fn prove(&mut self, control: &SearchControl, board: &Board, length: u32) -> Result<Option<Vec<Move>>, Stopped> {
        let question = Question::new(self.recipe.rules, Goal::Shortest(Some(length)));
        let uniqueness = self.uniqueness;
        Engine::with(&mut self.workspace, control, board, question, |engine| {
            let first = engine.solve(board, question.goal).moves().ok_or(Stopped)?.to_vec();
            let is_shortest = first.len() == length as usize;
            let mut is_alone = true;
            if is_shortest && uniqueness != Uniqueness::Any {
                analysis::list(engine, board, length, &mut |solution| {
                    is_alone =
                        solution == first || uniqueness == Uniqueness::UpToOrder && sorted(solution) == sorted(&first);
                    if is_alone { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
            }
            Ok((is_shortest && is_alone).then_some(first))
        })
    }
}

fn sorted(moves: &[Move]) -> Vec<Move> {
    let mut moves = moves.to_vec();
    moves.sort_unstable();
    moves
}

/// Whether some move of `solution` clears more than once.
fn cascades(mut board: Board, solution: &[Move], rules: Rules) -> bool {
    solution.iter().any(|&played| {
        let steps = board.trace(played, rules).unwrap_or_default();
        board = steps.last().map_or(board, |step| Board(step.after));
        steps.iter().filter(|step| matches!(step.event, Event::Clear(_))).count() > 1
    })
}

/// The board with its colours numbered in order of appearance.
pub(super) fn renumbered(board: &Board) -> Board {
    let mut planes = board.planes;
    for (colour, cells) in (1..).zip(board.coloured().colours()) {
        cells.cells().for_each(|cell| planes.paint(cell, colour));
    }
    Board(board.with(planes))
}
