//! Mayan's searches and generators.

use std::convert::Infallible;
use std::path::PathBuf;

use gridsolve::mayan::long::Problem;
use gridsolve::mayan::{Level, MAX_MOVES, Move, PackRecipe, Recipe, Rules, Solver};
use gridsolve_api::mayan::{self, Generator, PackEntry, Packer, Reading, Replay, Setup, Solve, Wanted};
use gridsolve_api::{Refusal, msg};
use pyo3::prelude::*;
use serde::Deserialize;

use super::board::MayanBoard;
use crate::errors;
use crate::running::{Limits, Questions, json};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Ask {
    First,
    Shortest,
    Any,
    Hint,
    Analyze { list: bool },
    Replay { moves: Vec<Move> },
}

#[derive(Deserialize)]
pub struct Question {
    #[serde(flatten)]
    ask: Ask,
    max_moves: Option<u32>,
    equal_swaps: bool,
    at_most: bool,
}

impl Question {
    pub fn parse(text: &str) -> PyResult<Question> {
        let question: Question = serde_json::from_str(text).map_err(errors::of_argument)?;
        if question.max_moves.is_some_and(|moves| !(1..=MAX_MOVES).contains(&moves)) {
            return Err(errors::of_argument(msg!("request-move-count", most = MAX_MOVES).text(errors::language())));
        }
        Ok(question)
    }

    fn solve(&self) -> Solve {
        let wanted = match self.ask {
            Ask::Shortest => Wanted::Shortest,
            Ask::Any => Wanted::Any,
            _ => Wanted::First,
        };
        Solve {
            reading: Reading { max_moves: self.max_moves, no_equal_swaps: !self.equal_swaps, at_most: self.at_most },
            wanted,
        }
    }
}

impl Questions for Question {
    type Board = Level;
    type Problem = Problem;

    fn subject(&self, level: &Level) -> Problem {
        Problem { board: level.board, question: self.solve().question(level) }
    }

    fn answer(&self, solver: &mut Solver, level: &Level) -> Result<String, Refusal> {
        let reading = self.solve().reading;
        Ok(match &self.ask {
            Ask::First | Ask::Shortest | Ask::Any => json(&self.solve().answer(solver, level)),
            Ask::Hint => json(&mayan::hint(solver, level, reading)),
            Ask::Replay { moves } => json(&Replay { reading, moves }.answer(solver, level)?),
            Ask::Analyze { list } => {
                let (mut analysis, mut all) = (mayan::analyze(solver, level, reading), Vec::new());
                if *list {
                    let Ok(_) = analysis.list(solver, level, |moves| {
                        all.push(moves.to_vec());
                        Ok::<(), Infallible>(())
                    });
                }
                json(&(&analysis, &analysis.first, all))
            }
        })
    }
}

#[pyfunction]
pub fn mayan_ask(
    py: Python,
    boards: Vec<MayanBoard>,
    question: &str,
    limits: &Limits,
    journal: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    limits.ask(py, Question::parse(question)?, boards.into_iter().map(|board| board.0).collect(), journal.as_deref())
}

#[derive(Deserialize)]
#[serde(tag = "make", rename_all = "lowercase")]
enum Kind {
    Levels { moves: u32, blocks: Option<usize>, colours: Option<usize>, unique: bool },
    Pack { least: u32, most: u32 },
}

#[derive(Deserialize)]
struct Order {
    #[serde(flatten)]
    kind: Kind,
    count: usize,
    rules: Rules,
    width: Option<usize>,
    inert: usize,
}

#[pyfunction]
pub fn mayan_make(py: Python, order: &str, seed: u64, limits: &Limits) -> PyResult<String> {
    let Order { kind, count, rules, width, inert } = serde_json::from_str(order).map_err(errors::of_argument)?;
    limits.run(
        py,
        || Ok(()),
        move |limits| match kind {
            Kind::Levels { moves, blocks, colours, unique } => {
                let mut recipe = Recipe::new(moves);
                (recipe.blocks, recipe.colours, recipe.unique) = (blocks, colours, unique);
                (recipe.rules, recipe.width, recipe.inert) = (rules, width, inert);
                let mut generator = Generator::new(recipe, seed, limits)?;
                let levels = (0..count).map(|_| Ok(Setup::from(&generator.generate()?)));
                Ok(json(&levels.collect::<Result<Vec<_>, Refusal>>()?))
            }
            Kind::Pack { least, most } => {
                let mut recipe = PackRecipe::new(least..=most, count);
                (recipe.rules, recipe.width, recipe.inert) = (rules, width, inert);
                Ok(json(&Packer::new(recipe, seed, limits)?.pack()?.iter().map(PackEntry::from).collect::<Vec<_>>()))
            }
        },
    )
}
