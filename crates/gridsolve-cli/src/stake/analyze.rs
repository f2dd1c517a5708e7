//! `analyze`.

use std::io::{self, Write};

use clap::Args;
use gridsolve::stake::long::Problem;
use gridsolve::stake::{Board, Cell, MoveValue, Outcome, Player, Solver};
use gridsolve::text::Case;
use gridsolve_api::stake::{self, Analysis, Stake, words};
use gridsolve_api::verb::Query;
use gridsolve_api::{Code, Error, Message, msg};

use super::flags::Positions;
use crate::batch::{Job, Sink};
use crate::console::json_line;
use crate::draw::stake as draw;
use crate::journal::JournalOption;
use crate::options::SearchOptions;
use crate::status::Status;

/// Bounds that lie further apart tell less than an estimate does.
const WIDEST_RANGE: i32 = 2;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Positions,
    #[arg(long, value_name = "R,C", value_parser = parse_cell, help = "help-stake-only")]
    only: Vec<Cell>,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    journal: JournalOption,
    #[command(flatten)]
    pub search: SearchOptions,
}

fn parse_cell(text: &str) -> Result<Cell, Message> {
    let parse = |(row, col): (&str, &str)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?));
    text.trim_matches(['(', ')', '[', ']'])
        .split_once([',', '，'])
        .and_then(parse)
        .ok_or_else(|| msg!("usage-expected-cell"))
}

impl Job<Stake> for Analyze {
    fn check(&self, board: &Board) -> Result<(), Error> {
        self.request().check(board).map_err(|error| match error.code {
            Code::IllegalMove => Error::new(error.code, msg!("cli-bad-only", why = error.message)),
            _ => error,
        })?;
        self.journal.check()
    }

    fn is_paragraph(&self, _: &Case<Board>) -> bool {
        !self.json
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Board>, out: &mut dyn Sink) -> io::Result<Status> {
        self.journal.around(&Problem(case.value), solver, |solver| self.analyze(solver, &case.value, out))
    }
}

impl Analyze {
    fn request(&self) -> stake::Analyze {
        stake::Analyze { only: self.only.clone() }
    }

    fn analyze(&self, solver: &mut Solver, board: &Board, out: &mut dyn Sink) -> io::Result<Status> {
        let analysis = self.request().answer(solver, board, None)?;
        if self.json {
            json_line(out, &analysis.flat())?;
        } else {
            self.write_margins(board, &analysis, out)?;
            write_line(board, analysis.line.as_deref(), out)?;
        }
        Ok(Status::stopped_if(stake::Analyze::is_stopped(&analysis)))
    }

    fn write_margins(&self, board: &Board, analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
        let verdict = if self.only.is_empty() { words::verdict } else { words::verdict_on_some };
        writeln!(out, "{}\n", verdict(board.to_move(), &analysis.best))?;
        let best_margin = if let Outcome::Solved { margin, .. } = analysis.best { Some(margin) } else { None };
        let label = |cell| match (board.get(cell), analysis.moves.iter().find(|value| value.cell == cell)) {
            (Some(player), _) => player.to_string(),
            (None, Some(value)) => value_label(value, analysis, best_margin),
            (None, None) => ".".to_owned(),
        };
        draw::board(out, board, label)?;
        let legend = if best_margin.is_some() { msg!("stake-legend-proved") } else { msg!("stake-legend-stopped") };
        writeln!(out, "\n{legend}")
    }
}

/// A move's margin, or else its bounds, or else its estimate.
fn value_label(value: &MoveValue, analysis: &Analysis, best_margin: Option<i32>) -> String {
    if let Some(margin) = value.margin() {
        return draw::signed(margin) + if best_margin == Some(margin) { "*" } else { "" };
    }
    match analysis.estimates.iter().find(|guess| guess.cell == value.cell) {
        Some(guess) if value.at_most - value.at_least > WIDEST_RANGE => format!("~{}", guess.estimate),
        _ => format!("{}..{}", value.at_least, value.at_most),
    }
}

fn write_line(board: &Board, line: Option<&[Cell]>, out: &mut dyn Write) -> io::Result<()> {
    let Some(line) = line else { return writeln!(out, "{}", msg!("stake-no-line")) };
    let cells: Vec<String> = line.iter().map(Cell::to_string).collect();
    writeln!(out, "{}\n", msg!("stake-line", line = cells.join(" ")))?;
    let end = line.iter().try_fold(*board, |board, &cell| board.play(cell)).map_err(io::Error::other)?;
    draw::groups(out, &end)?;
    let [zero, one] = [Player::Zero, Player::One].map(|player| end.score(player));
    writeln!(out, "\n{}", msg!("stake-groups", zero, one))
}
