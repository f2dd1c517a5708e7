//! A series of levels for players, from easy to hard.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{GenerateError, Generator, Recipe, RecipeError, Uniqueness, renumbered};
use crate::mayan::{Board, Level, Rules};
use crate::{Limits, Stats};

/// How many levels in a row may be like earlier ones before a length counts as used up.
const REPEATS_ALLOWED: usize = 200;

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
    /// As in [`Recipe::width`].
    pub width: Option<usize>,
    /// As in [`Recipe::inert`].
    pub inert: usize,
}

impl PackRecipe {
    /// `count` Mayan levels of these lengths.
    pub fn new(moves: RangeInclusive<u32>, count: usize) -> PackRecipe {
        PackRecipe { moves, count, rules: Rules::Mayan, width: None, inert: 0 }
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
        let blocks = Some(3 * moves.clamp(2, 9) as usize + extra_blocks);
        Recipe { blocks, rules: self.rules, width: self.width, inert: self.inert, ..Recipe::new(moves) }
    }
}

/// The most blocks that a level has beyond three for each move.
const EXTRA_BLOCKS: usize = 6;

/// A level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedLevel {
    /// The level, which is named by its place in the pack.
    pub level: Level,
    /// As in [`Analysis::difficulty`](crate::mayan::Analysis::difficulty).
    pub difficulty: u32,
}

/// Makes packs. Each level has one shortest solution up to the order of its moves, and no two are alike up to colours,
/// shifts or mirroring. A seed gives the same pack everywhere.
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
        self.pack_while(&|| true)
    }

    /// Like [`pack`](Packer::pack), but it is stopped once `goes_on`, which is asked before each level, says no.
    pub fn pack_while(&mut self, goes_on: &dyn Fn() -> bool) -> Result<Vec<RatedLevel>, GenerateError> {
        let (mut pack, longest) = (Vec::new(), *self.recipe.moves.end());
        for moves in self.recipe.moves.clone() {
            for _ in 0..(self.recipe.count - pack.len()).div_ceil((longest + 1 - moves) as usize) {
                if !goes_on() {
                    return Err(GenerateError::Stopped);
                }
                match self.new_level(moves) {
                    Ok(level) => pack.push(level),
                    // Longer levels make up for it.
                    Err(GenerateError::NotFound) if moves < longest => break,
                    Err(error) => return Err(error),
                }
            }
        }
        pack.sort_by_key(|rated| rated.difficulty);
        for (number, rated) in (1..).zip(&mut pack) {
            rated.level.name = Some(format!("Level {number}"));
        }
        Ok(pack)
    }

    fn new_level(&mut self, moves: u32) -> Result<RatedLevel, GenerateError> {
        let mut misses = 0;
        for _ in 0..REPEATS_ALLOWED {
            self.generator.recipe = self.recipe.level(moves, self.generator.rng.below(EXTRA_BLOCKS + 1));
            match self.generator.rated() {
                Ok(rated) if self.made.insert(likeness(&rated.level.board)) => return Ok(rated),
                Ok(_) => {}
                // Another number of blocks may do better.
                Err(GenerateError::NotFound) if misses < 2 * EXTRA_BLOCKS => misses += 1,
                Err(error) => return Err(error),
            }
        }
        Err(GenerateError::NotFound)
    }
}

/// What boards share that are alike up to colours, shifts and mirroring.
fn likeness(board: &Board) -> Vec<Vec<u8>> {
    let mut columns = board.columns();
    let mut turned = || {
        columns.reverse();
        columns.drain(..columns.iter().take_while(|column| column.is_empty()).count());
        Board::new(&columns).map_or(Vec::new(), |board| renumbered(&board).columns())
    };
    // The first turn only trims one side.
    turned();
    turned().min(turned())
}
