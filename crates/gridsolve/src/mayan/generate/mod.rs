//! Makes levels by playing backwards from the empty board.
//!
//! A board's shortest length is at most one more than that of the board after any move. So a level of `n` moves must
//! gain one at every step back, and a unique one must be unique at every step: each step is proved as it is taken.
//! Only proved facts steer the choices, so a seed means the same whatever the engine and its limits.

mod pack;
mod recipe;
mod unplay;

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::analysis::Tally;
use super::bits::Word;
use super::engine::{Engine, Workspace};
use super::{Board, Event, Goal, INERT, Level, Move, Question, Rules, analysis};
use crate::control::{SearchControl, Stopped};
use crate::{Limits, Rng, Stats};
pub use pack::{PackRecipe, Packer, RatedLevel};
pub use recipe::{Recipe, RecipeError};
use unplay::{Run, unplay};

const TRIES_FOR_A_STEP: usize = 24;
const ATTEMPTS_FOR_A_LEVEL: usize = 3000;

/// Why no level was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
/// ```
/// use gridsolve::Limits;
/// use gridsolve::mayan::{Generator, Recipe};
///
/// let level = Generator::new(Recipe::new(3), 7, Limits::default())?.generate()?;
/// assert_eq!((level.moves, level.board.blocks()), (Some(3), 12));
/// # Ok::<(), gridsolve::mayan::GenerateError>(())
/// ```
pub struct Generator {
    recipe: Recipe,
    uniqueness: Uniqueness,
    rng: Rng,
    limits: Limits,
    workspace: Workspace,
    stats: Stats,
    made: FxHashSet<Board>,
}

/// How many shortest solutions a level may have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Uniqueness {
    Any,
    One,
    UpToOrder,
}

impl Generator {
    /// A generator that keeps to `limits` for each level.
    pub fn new(recipe: Recipe, seed: u64, limits: Limits) -> Result<Generator, GenerateError> {
        recipe.check()?;
        let (rng, stats) = (Rng::new(seed), Stats::new(&limits));
        let uniqueness = if recipe.unique { Uniqueness::One } else { Uniqueness::Any };
        Ok(Generator {
            recipe,
            uniqueness,
            rng,
            limits,
            workspace: Workspace::default(),
            stats,
            made: FxHashSet::default(),
        })
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The next level. It differs from the earlier ones by more than the names of its colours.
    pub fn generate(&mut self) -> Result<Level, GenerateError> {
        self.watched(Generator::search)
    }

    fn rated(&mut self) -> Result<RatedLevel, GenerateError> {
        self.watched(|generator, control| {
            let (level, moves) = (generator.search(control)?, generator.recipe.moves);
            let question = level.question().with_goal(Goal::Shortest(Some(moves)));
            let tally = Engine::with(&mut generator.workspace, control, &level.board, question, |engine| {
                Tally::of(engine, &level.board, moves)
            });
            Ok(RatedLevel { difficulty: tally.map_err(|_| GenerateError::Stopped)?.difficulty(), level })
        })
    }

    fn watched<T>(&mut self, job: impl FnOnce(&mut Generator, &SearchControl) -> T) -> T {
        let limits = self.limits.clone();
        let control = SearchControl::start(&limits);
        let made = job(self, &control);
        control.finish(&mut self.stats);
        made
    }

    fn search(&mut self, control: &SearchControl) -> Result<Level, GenerateError> {
        for _ in 0..ATTEMPTS_FOR_A_LEVEL {
            let board = self.attempt(control).map_err(|Stopped| GenerateError::Stopped)?;
            if let Some(board) = board.map(|board| renumbered(&board)).filter(|&board| self.made.insert(board)) {
                return Ok(Level::new(board, self.recipe.rules, Some(self.recipe.moves)));
            }
        }
        Err(GenerateError::NotFound)
    }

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
        let can_cascade = self.recipe.block_count() >= 9 && self.recipe.colour_count() > 1;
        Ok((!can_cascade || cascades(board, &solution, rules)).then_some(board))
    }

    /// What is left at the end: the inert blocks, in random columns.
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
        let (blocks, colours, rng) = (self.recipe.block_count(), self.recipe.colour_count(), &mut self.rng);
        let count = (blocks / 3 - rng.below(1 + blocks / 12)).max(colours).max(blocks.div_ceil(5));
        let colour = |index: usize, rng: &mut Rng| 1 + if index < colours { index } else { rng.below(colours) } as u8;
        let mut runs: Vec<Run> = (0..count).map(|index| Run { colour: colour(index, rng), length: 3 }).collect();
        for _ in 3 * count..blocks {
            let short: Vec<usize> = (0..count).filter(|&index| runs[index].length < 5).collect();
            runs[short[rng.below(short.len())]].length += 1;
        }
        rng.shuffle(&mut runs);
        let mut plan = vec![Vec::new(); self.recipe.moves as usize];
        for (index, run) in runs.into_iter().enumerate() {
            plan[if index == 0 { 0 } else { rng.below(self.recipe.moves as usize) }].push(run);
        }
        plan
    }

    /// The first solution of a board that has one of `length` moves, if that is the shortest and as unique as is asked.
    fn prove(&mut self, control: &SearchControl, board: &Board, length: u32) -> Result<Option<Vec<Move>>, Stopped> {
        let (question, uniqueness) = (Question::new(self.recipe.rules, Goal::Shortest(Some(length))), self.uniqueness);
        Engine::with(&mut self.workspace, control, board, question, |engine| {
            let first = engine.solve(board, question.goal).moves().ok_or(Stopped)?.to_vec();
            let (is_shortest, mut is_alone) = (first.len() == length as usize, true);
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
fn renumbered(board: &Board) -> Board {
    let mut planes = board.planes;
    for (colour, cells) in (1..).zip(board.physics(Rules::default()).coloured(&board.planes).colours()) {
        cells.cells().for_each(|cell| planes.paint(cell, colour));
    }
    Board(board.with(planes))
}
