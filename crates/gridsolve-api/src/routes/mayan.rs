//! The routes for Mayan, Move the Box and Panel de Pon.

use gridsolve::mayan::{ReadOptions, Reader, Recipe, Rules, Solver};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cases::{self, Cases, Drawing, FormatName};
use super::{Call, Locale, Search};
use crate::mayan::{self, Explained, Game, Generator, Setup, Solve, Survey, View};
use crate::{Refusal, svg};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "MayanReading", optional_fields)]
pub struct Reading {
    source: Option<String>,
    input: Option<FormatName>,
    #[ts(optional, type = "Rules")]
    rules: Option<Rules>,
    #[serde(default)]
    #[ts(optional, as = "Option<bool>")]
    settle: bool,
    #[serde(default)]
    #[ts(optional, as = "Option<bool>")]
    bottom_up: bool,
}

pub fn read(reading: Reading, call: &Call) -> Result<Cases<Setup>, Refusal> {
    let mut options = ReadOptions::default();
    (options.format, options.rules) = (reading.input.map(Into::into), reading.rules);
    (options.settle, options.bottom_up) = (reading.settle, reading.bottom_up);
    cases::list(Reader::new(call.body, options), reading.source.as_deref(), call.locale)
}

pub fn play(game: Game, _: Locale) -> Result<View, Refusal> {
    mayan::play(&game)
}

pub fn show(game: Game, locale: Locale) -> Result<Drawing, Refusal> {
    let mut level = game.level()?;
    // Neither format can say that no move is left.
    level.moves = level.moves.filter(|&left| left > 0);
    let svg = svg::document(&[svg::mayan(&level, locale.language)]);
    Ok(Drawing { picture: level.to_picture(), judge: level.to_judge(), svg, needs_to_move: None })
}

#[derive(Serialize, TS)]
pub struct MayanSolution(#[ts(type = "MayanOutcome")] Explained);

pub fn solve(game: Game) -> Result<Search<MayanSolution>, Refusal> {
    let level = game.level()?;
    Search::new(game.seconds, move |session| {
        Ok(MayanSolution(
            Solve::default().answer(&mut Solver::new(session.limits()), &level).explained(session.language),
        ))
    })
}

pub fn analyze(game: Game) -> Result<Search<Survey>, Refusal> {
    let level = game.level()?;
    Search::new(game.seconds, move |session| {
        Ok(mayan::survey(|| Solver::new(session.limits()), &level, session.language))
    })
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "MayanOrder", optional_fields)]
pub struct Order {
    moves: u32,
    #[serde(default)]
    #[ts(optional, type = "Rules")]
    rules: Rules,
    blocks: Option<usize>,
    colours: Option<usize>,
    width: Option<usize>,
    inert: Option<usize>,
    #[serde(default)]
    #[ts(optional, as = "Option<bool>")]
    unique: bool,
    seed: u64,
    seconds: Option<f64>,
}

pub fn generate(order: Order) -> Result<Search<Setup>, Refusal> {
    let mut recipe = Recipe::new(order.moves);
    (recipe.rules, recipe.blocks, recipe.colours, recipe.unique) =
        (order.rules, order.blocks, order.colours, order.unique);
    (recipe.width, recipe.inert) = (order.width, order.inert.unwrap_or(0));
    Search::new(order.seconds, move |session| {
        Ok(Setup::from(&Generator::new(recipe, order.seed, session.limits())?.generate()?))
    })
}
