//! Makes legal positions. Only the seed and proved facts steer the choices.

use rustc_hash::FxHashSet;

use super::board::Board;
use super::geometry::{MAX_CELLS, Position, indices, size};
use super::prover::Bounds;
use super::search::Stop;
use super::solver::Solver;
use crate::{Limits, Rng, Stats};

const ATTEMPTS_FOR_A_POSITION: usize = 2000;
/// After this many attempts a position may repeat a recent one.
const ATTEMPTS_FOR_A_NEW_ONE: usize = 20;
const RECENT_POSITIONS: usize = 50_000;

/// How the stones are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// The other two in turn.
    #[default]
    Mixed,
    /// In random cells.
    Scattered,
    /// By two fair players, who join their groups and block each other.
    Played,
}

/// What kind of position to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The number of empty cells.
    pub empty: usize,
    /// Whether there must be a single best move.
    pub unique: bool,
    /// How the stones are laid.
    pub style: Style,
}

impl Recipe {
    /// Square boards of `size` rows with `empty` empty cells.
    pub fn new(size: usize, empty: usize) -> Recipe {
        Recipe { rows: size, cols: size, empty, unique: false, style: Style::Mixed }
    }

    /// Fails if no position can fit the recipe.
    pub fn check(&self) -> Result<(), RecipeError> {
        self.empty_board().map(drop)
    }

    fn empty_board(&self) -> Result<Board, RecipeError> {
        let board = Board::empty(self.rows, self.cols).map_err(|_| RecipeError::Size)?;
        let cells = self.rows * self.cols;
        if (1..=cells).contains(&self.empty) { Ok(board) } else { Err(RecipeError::Empty { most: cells }) }
    }
}

/// Why no position can fit a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "stake-recipe", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RecipeError {
    /// The board has no cells, or too many.
    #[error("a board has 1 to {MAX_CELLS} cells")]
    Size,
    /// The number of empty cells is out of range.
    #[error("a position of this size has 1 to {most} empty cells")]
    Empty {
        /// The cells of the board.
        most: usize,
    },
}

/// Why no position was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "stake-generate", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GenerateError {
    /// No position can fit the recipe.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// Many attempts gave no position with a single best move.
    #[error("found no position of this kind with a single best move, and there may be none")]
    NotFound,
    /// A limit ended the search for a single best move.
    #[error("stopped before a position was proved to have a single best move")]
    Stopped,
}

/// Makes positions that fit a recipe. A seed gives the same ones everywhere.
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::stake::{Generator, Recipe};
///
/// let board = Generator::new(Recipe::new(6, 12), 7, Limits::default())?.generate()?;
/// assert_eq!(board.empty_cells().len(), 12);
/// # Ok::<(), gridsolve::stake::GenerateError>(())
/// ```
pub struct Generator {
    recipe: Recipe,
    start: Board,
    rng: Rng,
    solver: Solver,
    /// How many positions have been asked for. [`Style::Mixed`] alternates by it.
    count: u64,
    recent: FxHashSet<Board>,
}

impl Generator {
    /// A generator that keeps to `limits` in each proof of a single best move.
    pub fn new(recipe: Recipe, seed: u64, limits: Limits) -> Result<Generator, GenerateError> {
        let start = recipe.empty_board()?;
        let rng = Rng::new(seed);
        let solver = Solver::new(limits);
        Ok(Generator { recipe, start, rng, solver, count: 0, recent: FxHashSet::default() })
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.solver.stats()
    }

    /// The next position. It repeats a recent one only on a board too small to offer others.
    pub fn generate(&mut self) -> Result<Board, GenerateError> {
        if self.recent.len() == RECENT_POSITIONS {
            self.recent.clear();
        }
        let is_played = self.recipe.style == Style::Played || self.recipe.style == Style::Mixed && self.count % 2 == 1;
        self.count += 1;
        for attempt in 0..ATTEMPTS_FOR_A_POSITION {
            let board = self.lay(is_played);
            if attempt < ATTEMPTS_FOR_A_NEW_ONE && self.recent.contains(&board) {
                continue;
            }
            if !self.recipe.unique || self.has_single_best(&board.position()).map_err(|_| GenerateError::Stopped)? {
                self.recent.insert(board);
                return Ok(board);
            }
        }
        Err(GenerateError::NotFound)
    }

    fn lay(&mut self, is_played: bool) -> Board {
        let mut board = self.start;
        for _ in self.recipe.empty..self.recipe.rows * self.recipe.cols {
            let position = board.position();
            let cells = board.empty_cells();
            // A fair player takes the best of several random cells.
            let choices = if is_played { cells.len() / 2 + 1 } else { 1 };
            let drawn = (0..choices).map(|_| cells[self.rng.below(cells.len())]);
            let cell = drawn.max_by_key(|&cell| position.shape.index(cell).map(|index| appeal(&position, index)));
            board = cell.and_then(|cell| board.play(cell).ok()).unwrap_or(board);
        }
        board
    }

    fn has_single_best(&mut self, position: &Position) -> Result<bool, Stop> {
        self.solver.prove(position, |prover| {
            let (best, margin) = prover.solve(position, &mut Bounds::of(position))?;
            let later = indices(position.empty()).filter(|&index| index > best);
            Ok(!prover.first_reaching(position, later, margin)?.reached)
        })
    }
}

/// How much a fair player likes a cell: for the groups that it would make for either player, and the room around it.
pub(super) fn appeal(position: &Position, index: usize) -> i32 {
    let shape = &position.shape;
    let cell = 1 << index;
    let made = |stones: u128| shape.groups(stones | cell).find(|group| group & cell != 0).map_or(0, size);
    2 * made(position.mine) + 2 * made(position.theirs) + size(shape.grow(shape.grow(cell)) & position.empty())
}
