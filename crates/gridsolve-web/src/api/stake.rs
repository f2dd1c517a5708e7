//! The routes for Stake Your Claim.

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use gridsolve::stake::{Board, BoardError, Cell, FullBoard, Generator, Player, ReadOptions, Reader, Recipe, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use super::cases::{self, Input};
use super::message::{Bounded, Json, Refusal, Reply};
use super::search::Searches;
use crate::svg;

const PLAYERS: [Player; 2] = [Player::Zero, Player::One];

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u8")]
struct Turn(Player);

impl TryFrom<u8> for Turn {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Turn, &'static str> {
        PLAYERS.get(usize::from(number)).copied().map(Turn).ok_or("expected player 0 or 1")
    }
}

/// A position as a request gives it, not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    rows: Vec<String>,
    to_move: Option<Turn>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    start: Setup,
    #[serde(default)]
    played: Vec<Cell>,
    seconds: Option<f64>,
}

fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(str::to_owned).collect()
}

/// Whose turn it is, where the numbers of stones do not tell.
fn stated_turn(board: &Board) -> Option<Player> {
    (Board::new(&board.to_rows(), None) != Ok(*board)).then(|| board.to_move())
}

fn describe(board: &Board) -> Value {
    json!({ "rows": rows(board), "to_move": stated_turn(board) })
}

impl Setup {
    fn board(&self) -> Result<Board, Refusal> {
        let stone = |symbol| match symbol {
            '0' => Ok(Some(Player::Zero)),
            '1' => Ok(Some(Player::One)),
            '.' => Ok(None),
            _ => Err(Refusal::bad("bad-board", format_args!("expected `0`, `1` or `.`, found {symbol:?}"))),
        };
        let rows: Vec<Vec<_>> =
            self.rows.iter().map(|row| row.chars().map(stone).collect()).collect::<Result<_, _>>()?;
        Board::new(&rows, self.to_move.map(|turn| turn.0)).map_err(|error| {
            Refusal::bad(if matches!(error, BoardError::Counts { .. }) { "counts" } else { "bad-board" }, error)
        })
    }
}

impl Game {
    fn replay(&self) -> Result<Board, Refusal> {
        let play = |board: Board, (index, &cell)| board.play(cell).map_err(|why| Refusal::illegal_move(index, why));
        self.played.iter().enumerate().try_fold(self.start.board()?, play)
    }

    fn unfinished(&self) -> Result<Board, Refusal> {
        let board = self.replay()?;
        FullBoard::check(&board).map(|()| board).map_err(refuse_full)
    }
}

fn refuse_full(error: FullBoard) -> Refusal {
    Refusal::bad("full-board", error)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reading {
    source: Option<String>,
    input: Option<Input>,
    to_move: Option<Turn>,
}

pub async fn read(uri: Uri, Bounded(text): Bounded) -> Reply {
    let (Reading { source, input, to_move }, mut options) = (cases::options(&uri)?, ReadOptions::default());
    (options.format, options.to_move) = (input.map(|input| input.0), to_move.map(|turn| turn.0));
    cases::list(Reader::new(&text[..], options), source.as_deref(), describe)
}

pub async fn play(Json(game): Json<Game>) -> Reply {
    let board = game.replay()?;
    Ok(Json(json!({
        "status": if board.is_full() { "finished" } else { "playing" },
        "rows": rows(&board),
        "to_move": board.to_move(),
        "scores": PLAYERS.map(|player| board.score(player)),
        "groups": PLAYERS.map(|player| board.largest_group(player)),
    })))
}

pub async fn show(Json(game): Json<Game>) -> Reply {
    let board = game.replay()?;
    Ok(Json(json!({
        "picture": board.to_string(),
        "judge": board.to_judge().map(|text| text + "0\n"),
        "svg": svg::document(&[svg::stake(&board)]),
        "needs_to_move": stated_turn(&board).is_some(),
    })))
}

pub async fn solve(State(searches): State<Searches>, Json(game): Json<Game>) -> Result<Response, Refusal> {
    let board = game.unfinished()?;
    searches
        .run(game.seconds, move |search| Ok(json!(Solver::new(search.limits()).solve(&board).map_err(refuse_full)?)))
        .await
}

pub async fn analyze(State(searches): State<Searches>, Json(game): Json<Game>) -> Result<Response, Refusal> {
    let board = game.unfinished()?;
    searches
        .run(game.seconds, move |search| {
            let report = |value| search.send(json!({ "value": value }));
            let analysis = Solver::new(search.limits()).analyze_only(&board, &board.empty_cells(), report);
            let analysis = analysis.ok().flatten().ok_or_else(|| Refusal::bad("full-board", "there is no move"))?;
            Ok(json!({ "best": analysis.outcome, "moves": analysis.moves, "line": analysis.line }))
        })
        .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    rows: usize,
    cols: usize,
    empty: usize,
    seed: u64,
}

pub async fn generate(State(searches): State<Searches>, Json(order): Json<Order>) -> Result<Response, Refusal> {
    let mut recipe = Recipe::new(order.rows, order.empty);
    recipe.cols = order.cols;
    searches
        .run(None, move |search| {
            let board = Generator::new(recipe, order.seed, search.limits()).and_then(|mut boards| boards.generate());
            board.map(|board| describe(&board)).map_err(|error| Refusal::bad("bad-request", error))
        })
        .await
}
