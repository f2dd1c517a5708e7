//! The routes for Mayan and Move the Box.

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use gridsolve::mayan::{
    BoardError, Direction, Event, GenerateError, Generator, Goal, Grid, Level, MAX_MOVES, Move, Question, ReadOptions,
    Reader, Recipe, Rules, Solver, Step,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::cases::{self, Input};
use super::message::{Bounded, Json, Refusal, Reply};
use super::search::Searches;
use crate::svg;

/// A level as a request gives it, not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    name: Option<String>,
    #[serde(default)]
    rules: Rules,
    moves: Option<u32>,
    columns: Vec<Vec<u8>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    start: Setup,
    #[serde(default)]
    played: Vec<Move>,
    #[serde(default)]
    settle: bool,
    seconds: Option<f64>,
}

fn describe(level: &Level) -> Value {
    json!({ "name": level.name, "rules": level.rules, "moves": level.moves, "columns": level.board.columns() })
}

fn refuse_board(error: BoardError) -> Refusal {
    match &error {
        BoardError::Floating(cells) => Refusal::bad("floating", &error).at(cells),
        BoardError::Run(cells) => Refusal::bad("run", &error).at(cells),
        _ => Refusal::bad("bad-board", error),
    }
}

impl Setup {
    fn level(&self, settle: bool) -> Result<Level, Refusal> {
        if self.moves.is_some_and(|moves| !(1..=MAX_MOVES).contains(&moves)) {
            return Err(Refusal::bad("bad-board", format_args!("expected a move count from 1 to {MAX_MOVES}")));
        }
        // A narrower board would be copied out as a picture that reads back wider, with other answers.
        let (rules, least) = (self.rules, self.rules.width());
        if self.columns.len() < least {
            return Err(Refusal::bad("bad-board", format_args!("expected at least {least} columns for {rules}")));
        }
        let grid = Grid::new(&self.columns).map_err(refuse_board)?;
        let board = if settle { grid.settle() } else { grid.try_into().map_err(refuse_board)? };
        let mut level = Level::new(board, rules, self.moves);
        level.name = self.name.clone().filter(|name| !name.is_empty());
        Ok(level)
    }
}

impl Game {
    /// The level that is left after the moves, and the steps of the last one.
    fn replay(&self) -> Result<(Level, Vec<Step>), Refusal> {
        let (mut level, mut steps) = (self.start.level(self.settle)?, Vec::new());
        for (index, &played) in self.played.iter().enumerate() {
            let spend = |left: u32| left.checked_sub(1).ok_or_else(|| Refusal::illegal_move(index, "no move is left"));
            level.moves = level.moves.map(spend).transpose()?;
            steps = level.board.trace(played, level.rules).map_err(|why| Refusal::illegal_move(index, why))?;
            level.board = steps.last().map_or(level.board, |step| step.after.settle());
        }
        Ok((level, steps))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reading {
    source: Option<String>,
    input: Option<Input>,
    rules: Option<Rules>,
    #[serde(default)]
    settle: bool,
}

pub async fn read(uri: Uri, Bounded(text): Bounded) -> Reply {
    let (Reading { source, input, rules, settle }, mut options) = (cases::options(&uri)?, ReadOptions::default());
    (options.format, options.rules, options.settle) = (input.map(|input| input.0), rules, settle);
    cases::list(Reader::new(&text[..], options), source.as_deref(), describe)
}

fn status(level: &Level) -> &'static str {
    match (level.board.is_empty(), level.question().goal) {
        (true, Goal::Exactly(1..)) => "cleared-early",
        (true, _) => "solved",
        (false, goal) if goal.moves() == Some(0) => "out-of-moves",
        (false, _) => "playing",
    }
}

/// Unlike `Board::moves`, this has both spellings of a swap, since a player may drag either block.
fn drags(level: &Level) -> Vec<Move> {
    let cells = (0..level.board.width()).flat_map(|x| (0..level.board.height()).map(move |y| (x, y)));
    cells
        .flat_map(|(x, y)| [Direction::Right, Direction::Left, Direction::Up].map(|way| Move::new(x, y, way)))
        .filter(|&drag| level.moves != Some(0) && level.board.target(drag, level.rules).is_ok())
        .collect()
}

fn describe_step(step: &Step) -> Value {
    let columns = step.after.columns();
    match &step.event {
        Event::Drag { from, to } => json!({ "event": "drag", "from": from, "to": to, "columns": columns }),
        Event::Clear(cells) => json!({ "event": "clear", "cells": cells, "columns": columns }),
        Event::Fall(falls) => {
            let falls: Vec<_> =
                falls.iter().map(|fall| json!({ "x": fall.x, "from": fall.from, "to": fall.to })).collect();
            json!({ "event": "fall", "falls": falls, "columns": columns })
        }
    }
}

pub async fn play(Json(game): Json<Game>) -> Reply {
    let (level, steps) = game.replay()?;
    Ok(Json(json!({
        "status": status(&level),
        "columns": level.board.columns(),
        "moves_left": level.moves,
        "legal": drags(&level),
        "steps": steps.iter().map(describe_step).collect::<Vec<_>>(),
    })))
}

pub async fn show(Json(game): Json<Game>) -> Reply {
    let (mut level, _) = game.replay()?;
    // Neither format can say that no move is left.
    level.moves = level.moves.filter(|&left| left > 0);
    let svg = svg::document(&[svg::mayan(&level)]);
    Ok(Json(json!({ "picture": level.to_picture(), "judge": level.to_judge(), "svg": svg })))
}

pub async fn solve(State(searches): State<Searches>, Json(game): Json<Game>) -> Result<Response, Refusal> {
    let (level, _) = game.replay()?;
    searches
        .run(game.seconds, move |search| Ok(json!(Solver::new(search.limits()).solve(&level.board, level.question()))))
        .await
}

pub async fn analyze(State(searches): State<Searches>, Json(game): Json<Game>) -> Result<Response, Refusal> {
    let (level, _) = game.replay()?;
    searches
        .run(game.seconds, move |search| {
            let solvable =
                level.moves.and_then(|_| Solver::new(search.limits()).is_solvable(&level.board, level.question()));
            let analysis =
                Solver::new(search.limits()).analyze(&level.board, Question::new(level.rules, Goal::Shortest(None)));
            // A count can be too large for a JSON number to hold exactly.
            let solutions = analysis.solutions.map(|count| count.to_string());
            Ok(json!({ "shortest": analysis.shortest, "solutions": solutions, "solvable": solvable }))
        })
        .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    moves: u32,
    #[serde(default)]
    rules: Rules,
    blocks: Option<usize>,
    colours: Option<usize>,
    #[serde(default)]
    unique: bool,
    seed: u64,
    seconds: Option<f64>,
}

fn refuse_order(error: GenerateError) -> Refusal {
    let code = match error {
        GenerateError::Stopped => "stopped",
        GenerateError::NotFound => "none-found",
        _ => "bad-request",
    };
    Refusal::bad(code, error)
}

pub async fn generate(State(searches): State<Searches>, Json(order): Json<Order>) -> Result<Response, Refusal> {
    let mut recipe = Recipe::new(order.moves);
    (recipe.rules, recipe.blocks, recipe.colours, recipe.unique) =
        (order.rules, order.blocks, order.colours, order.unique);
    searches
        .run(order.seconds, move |search| {
            let level = Generator::new(recipe, order.seed, search.limits()).and_then(|mut levels| levels.generate());
            level.map(|level| describe(&level)).map_err(refuse_order)
        })
        .await
}
