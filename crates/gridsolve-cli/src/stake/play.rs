//! `play`.

use std::io;

use clap::Args;
use gridsolve::stake::{Board, Level, Solver};
use gridsolve::text::Case;
use gridsolve_api::Error;
use gridsolve_api::stake::{Choose, Stake};
use gridsolve_api::verb::Query;

use super::flags::Positions;
use crate::batch::{Job, Sink};
use crate::console::json_line;
use crate::options::{SearchOptions, between};
use crate::status::Status;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub input: Positions,
    #[arg(long, value_name = "1..8", value_parser = between(1, Level::TOP.number()), allow_negative_numbers = true)]
    #[arg(default_value = "8", help = "help-stake-play-level")]
    level: u8,
    #[arg(long, value_name = "S", default_value = "0", help = "help-stake-play-seed")]
    seed: u64,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Play {
    fn request(&self) -> Choose {
        Choose { level: Some(self.level.into()), seed: Some(self.seed) }
    }
}

impl Job<Stake> for Play {
    fn is_exact(&self) -> bool {
        Choose::IS_EXACT
    }

    fn check(&self, board: &Board) -> Result<(), Error> {
        self.request().check(board)
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Board>, out: &mut dyn Sink) -> io::Result<Status> {
        let choice = self.request().answer(solver, &case.value, None)?;
        if self.json {
            json_line(out, &choice)?;
        } else {
            writeln!(out, "{}", choice.sentence(case.value.to_move()))?;
        }
        Ok(Status::Answered)
    }
}
