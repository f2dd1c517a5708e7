//! The routes for Stake Your Claim.

use gridsolve::stake::{Cell, Level, Outcome, ReadOptions, Reader, Recipe, Solver};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cases::{self, Cases, Drawing, FormatName};
use super::{Call, Locale, Search};
use crate::stake::{self, Analysis, Choice, Drill, Estimates, Game, Generator, Setup, Turn, View};
use crate::{Refusal, svg};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "StakeReading", optional_fields)]
pub struct Reading {
    source: Option<String>,
    input: Option<FormatName>,
    #[ts(as = "Option<u8>")]
    to_move: Option<Turn>,
}

pub fn read(Reading { source, input, to_move }: Reading, call: &Call) -> Result<Cases<Setup>, Refusal> {
    let mut options = ReadOptions::default();
    (options.format, options.to_move) = (input.map(Into::into), to_move.map(|turn| turn.0));
    cases::list(Reader::new(call.body, options), source.as_deref(), call.locale)
}

pub fn play(game: Game, _: Locale) -> Result<View, Refusal> {
    stake::play(&game)
}

pub fn show(game: Game, locale: Locale) -> Result<Drawing, Refusal> {
    let board = game.board()?;
    Ok(Drawing {
        picture: board.to_string(),
        judge: board.to_judge().map(|text| text + "0\n"),
        svg: svg::document(&[svg::stake(&board, locale.language)]),
        needs_to_move: Some(Setup::from(&board).to_move.is_some()),
    })
}

#[derive(Serialize, TS)]
pub struct StakeSolution(#[ts(type = "StakeOutcome")] Outcome);

pub fn solve(game: Game) -> Result<Search<StakeSolution>, Refusal> {
    let board = game.board()?;
    stake::has_moves(&board)?;
    Search::new(game.seconds, move |session| {
        stake::solve(&mut Solver::new(session.limits()), &board).map(StakeSolution)
    })
}

pub fn analyze(game: Game) -> Result<Search<Analysis>, Refusal> {
    let board = game.board()?;
    stake::has_moves(&board)?;
    Search::new(game.seconds, move |session| {
        stake::analyze(&mut Solver::new(session.limits()), &board, &[], |value| session.tell(value))
    })
}

/// For a search that has no end of its own, in place of the server's limit.
const THINKING_SECONDS: f64 = 1.0;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "StakeTurn", optional_fields)]
pub struct EnginesTurn {
    start: Setup,
    #[serde(default)]
    #[ts(optional, type = "Cell[]")]
    played: Vec<Cell>,
    seconds: Option<f64>,
    level: Option<u64>,
    seed: Option<u64>,
}

pub fn choose(EnginesTurn { start, played, seconds, level, seed }: EnginesTurn) -> Result<Search<Choice>, Refusal> {
    let (board, level) = (Game { start, played, seconds }.board()?, level.map_or(Ok(Level::TOP), stake::level)?);
    stake::has_moves(&board)?;
    Search::new(seconds.or((level == Level::TOP).then_some(THINKING_SECONDS)), move |session| {
        stake::choose(&mut Solver::new(session.limits()), &board, level, seed.unwrap_or(0))
    })
}

pub fn estimate(game: Game) -> Result<Search<Estimates>, Refusal> {
    let board = game.board()?;
    stake::has_moves(&board)?;
    Search::new(game.seconds.or(Some(THINKING_SECONDS)), move |session| {
        stake::estimate(&mut Solver::new(session.limits()), &board)
    })
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "StakeDrillOrder")]
pub struct DrillOrder {
    difficulty: u64,
    seed: u64,
}

pub fn drill(order: DrillOrder) -> Result<Search<Drill>, Refusal> {
    let difficulty = stake::difficulty(order.difficulty)?;
    Search::new(None, move |session| stake::drill(&mut Solver::new(session.limits()), difficulty, order.seed))
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "StakeOrder")]
pub struct Order {
    rows: usize,
    cols: usize,
    empty: usize,
    seed: u64,
}

pub fn generate(order: Order) -> Result<Search<Setup>, Refusal> {
    let mut recipe = Recipe::new(order.rows, order.empty);
    recipe.cols = order.cols;
    Search::new(None, move |session| {
        Ok(Setup::from(&Generator::new(recipe, order.seed, session.limits())?.generate()?))
    })
}
