//! A series of levels for players, from easy to hard.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::generator::{GenerateError, Generator, Uniqueness, renumbered};
use super::recipe::{MOST_MOVES_WITH_A_RUN, Recipe, RecipeError};
use crate::mayan::board::Board;
use crate::mayan::level::Level;
use crate::mayan::rules::{Rules, SHORTEST_RUN};
use crate::{Limits, Rng, Stats};

/// How many levels in a row may be like earlier ones before a length counts as used up.
const REPEATS_ALLOWED: usize = 200;
/// The most blocks that a level has beyond three for each move.
const EXTRA_BLOCKS: usize = 6;
/// How often the generator may give up on one level, since another number of blocks may do better.
const MISSES_ALLOWED: usize = 2 * EXTRA_BLOCKS;

/// What kind of pack to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackRecipe {
    /// The lengths of the shortest solutions, which share the levels evenly.
    pub moves: RangeInclusive<u32>,
    /// The number of levels.
    pub count: usize,
    /// The game.
    pub rules: Rules,
    /// The number of coloured blocks of every level. By default it varies, and suits the level's moves.
    pub blocks: Option<usize>,
    /// As in [`Recipe::colours`].
    pub colours: Option<usize>,
    /// As in [`Recipe::width`].
    pub width: Option<usize>,
    /// As in [`Recipe::inert`].
    pub inert: usize,
}

impl PackRecipe {
    /// `count` Mayan levels of these lengths.
    pub fn new(moves: RangeInclusive<u32>, count: usize) -> PackRecipe {
        PackRecipe { moves, count, rules: Rules::Mayan, blocks: None, colours: None, width: None, inert: 0 }
    }

    /// Fails if no pack can fit the recipe.
    pub fn check(&self) -> Result<(), RecipeError> {
        if self.moves.is_empty() {
            return Err(RecipeError::Moves);
        }
        self.level(*self.moves.start(), 0).check()?;
        self.level(*self.moves.end(), EXTRA_BLOCKS).check()
    }

    fn level(&self, moves: u32, extra_blocks: usize) -> Recipe {
        let PackRecipe { rules, colours, width, inert, .. } = *self;
        let runs = moves.clamp(2, MOST_MOVES_WITH_A_RUN) as usize;
        let runs = runs.max(colours.unwrap_or(0));
        let blocks = self.blocks.unwrap_or(SHORTEST_RUN.saturating_mul(runs).saturating_add(extra_blocks));
        Recipe { blocks: Some(blocks), colours, rules, width, inert, ..Recipe::new(moves) }
    }
}

/// A level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedLevel {
    /// The level, which is named by its place in the pack.
    pub level: Level,
    /// As in [`Analysis::difficulty`](crate::mayan::Analysis::difficulty).
    pub difficulty: u32,
}

/// Why a pack has fewer levels than were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The length of the level that could not be made.
    pub moves: u32,
    /// What went wrong.
    pub error: GenerateError,
}

/// A level that has been made for a pack.
struct Candidate {
    rated: RatedLevel,
    /// Whether the level depends on the order of landing, and so has to be replaced.
    is_unfit: bool,
}

/// Makes packs. Each level has one shortest solution up to the order of its moves, and no two are alike up to colours,
/// shifts or mirroring. A seed gives the same pack everywhere. A level that a [`Generator`] would skip is replaced.
///
/// ```
/// use gridsolve::Limits;
/// use gridsolve::mayan::{PackRecipe, Packer};
///
/// let pack = Packer::new(PackRecipe::new(2..=3, 4), 7, Limits::default())?.pack()?;
/// assert!(pack.len() == 4 && pack.is_sorted_by_key(|rated| rated.difficulty));
/// # Ok::<(), gridsolve::mayan::GenerateError>(())
/// ```
pub struct Packer {
    recipe: PackRecipe,
    generator: Generator,
    /// The `likeness` of each level that was made so far.
    made: FxHashSet<Vec<Vec<u8>>>,
}

impl Packer {
    /// A packer that keeps to `limits` for each level.
    pub fn new(recipe: PackRecipe, seed: u64, limits: Limits) -> Result<Packer, GenerateError> {
        recipe.check()?;
        let mut generator = Generator::new(recipe.level(*recipe.moves.start(), 0), seed, limits)?;
        generator.uniqueness = Uniqueness::UpToOrder;
        Ok(Packer { recipe, generator, made: FxHashSet::default() })
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.generator.stats()
    }

    /// The next pack, in order of rising difficulty.
    pub fn pack(&mut self) -> Result<Vec<RatedLevel>, GenerateError> {
        let (pack, shortfall) = self.pack_while(&|| true);
        shortfall.map_or(Ok(pack), |shortfall| Err(shortfall.error))
    }

    /// Like [`pack`](Packer::pack), but it keeps the levels that were made before a failure. It is also stopped once
    /// `goes_on`, which is asked before each level, says no.
    pub fn pack_while(&mut self, goes_on: &dyn Fn() -> bool) -> (Vec<RatedLevel>, Option<Shortfall>) {
        let mut candidates = Vec::new();
        let made = self.fill(&mut candidates, goes_on).and_then(|()| self.replace_unfit(&mut candidates, goes_on));
        let fit = candidates.into_iter().filter(|candidate| !candidate.is_unfit);
        let mut pack: Vec<_> = fit.map(|candidate| candidate.rated).collect();
        pack.sort_by_key(|rated| rated.difficulty);
        for (number, rated) in (1..).zip(&mut pack) {
            rated.level.name = Some(format!("Level {number}"));
        }
        (pack, made.err())
    }

    fn fill(&mut self, candidates: &mut Vec<Candidate>, goes_on: &dyn Fn() -> bool) -> Result<(), Shortfall> {
        let longest = *self.recipe.moves.end();
        for moves in self.recipe.moves.clone() {
            let lengths_left = (moves..=longest).count();
            for _ in 0..(self.recipe.count - candidates.len()).div_ceil(lengths_left) {
                match self.new_candidate(moves, goes_on) {
                    Ok(candidate) => candidates.push(candidate),
                    // Longer levels make up for those that are missing.
                    Err(GenerateError::NotFound) if moves < longest => break,
                    Err(error) => return Err(Shortfall { moves, error }),
                }
            }
        }
        Ok(())
    }

    /// Replacements are drawn last, and from a stream of their own, so that they change no other level of the seed.
    fn replace_unfit(&mut self, candidates: &mut [Candidate], goes_on: &dyn Fn() -> bool) -> Result<(), Shortfall> {
        let stream = self.generator.rng.clone();
        self.generator.rng = Rng::new(self.generator.rng.next_u64());
        let replaced = candidates.iter_mut().try_for_each(|candidate| self.replace_if_unfit(candidate, goes_on));
        self.generator.rng = stream;
        replaced
    }

    /// Replaces an unfit level by one of its length, or else by a longer one.
    fn replace_if_unfit(&mut self, candidate: &mut Candidate, goes_on: &dyn Fn() -> bool) -> Result<(), Shortfall> {
        let mut moves = candidate.rated.level.moves.expect("a generated level has a move count");
        while candidate.is_unfit {
            match self.new_candidate(moves, goes_on) {
                Ok(replacement) => *candidate = replacement,
                Err(GenerateError::NotFound) if moves < *self.recipe.moves.end() => moves += 1,
                Err(error) => return Err(Shortfall { moves, error }),
            }
        }
        Ok(())
    }

    fn new_candidate(&mut self, moves: u32, goes_on: &dyn Fn() -> bool) -> Result<Candidate, GenerateError> {
        if !goes_on() {
            return Err(GenerateError::Stopped);
        }
        let rated = self.new_level(moves)?;
        let is_unfit =
            self.generator.within_limits(|generator, control| generator.depends_on_landing(control, &rated.level))?;
        Ok(Candidate { rated, is_unfit })
    }

    fn new_level(&mut self, moves: u32) -> Result<RatedLevel, GenerateError> {
        let mut misses = 0;
        for _ in 0..REPEATS_ALLOWED {
            self.generator.recipe = self.recipe.level(moves, self.generator.rng.below(EXTRA_BLOCKS + 1));
            let rated = self.generator.within_limits(|generator, control| {
                let level = generator.new_level(control)?;
                Ok(RatedLevel { difficulty: generator.difficulty(control, &level.board)?, level })
            });
            match rated {
                Ok(rated) if self.made.insert(likeness(&rated.level.board)) => return Ok(rated),
                Ok(_) => {}
                Err(GenerateError::NotFound) if misses < MISSES_ALLOWED => misses += 1,
                Err(error) => return Err(error),
            }
        }
        Err(GenerateError::NotFound)
    }
}

/// A key that is equal for boards that are alike up to colours, shifts and mirroring.
fn likeness(board: &Board) -> Vec<Vec<u8>> {
    let mut columns: Vec<_> = board.columns().into_iter().skip_while(Vec::is_empty).collect();
    while columns.pop_if(|column| column.is_empty()).is_some() {}
    let mirrored: Vec<_> = columns.iter().rev().cloned().collect();
    let key = |columns: &[Vec<u8>]| Board::new(columns).map_or(Vec::new(), |board| renumbered(&board).columns());
    key(&columns).min(key(&mirrored))
}
