//! `solve`.

use std::io;

use clap::Args;
use gridsolve::stake::long::Problem;
use gridsolve::stake::{Board, Outcome, Solver};
use gridsolve::text::{Case, Format};
use gridsolve_api::Error;
use gridsolve_api::stake::words::verdict;
use gridsolve_api::stake::{self, AtLeast, Reach, Reached, Solution, Stake};
use gridsolve_api::verb::Query;

use super::flags::Positions;
use crate::batch::{Job, Sink};
use crate::console::json_line;
use crate::journal::JournalOption;
use crate::options::SearchOptions;
use crate::status::Status;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Positions,
    #[arg(long, value_name = "T", allow_negative_numbers = true, help = "help-stake-at-least")]
    at_least: Option<i32>,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    journal: JournalOption,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Solve {
    fn solve(&self, solver: &mut Solver, case: &Case<Board>, out: &mut dyn Sink) -> io::Result<Status> {
        let Some(target) = self.at_least else {
            let Solution(outcome) = stake::Solve {}.answer(solver, &case.value, None)?;
            return self.write_outcome(case, &outcome, out);
        };
        let reach = AtLeast { target }.answer(solver, &case.value, None)?;
        match (reach, case.format) {
            (Reach::Stopped(Solution(outcome)), _) => return self.write_outcome(case, &outcome, out),
            _ if self.json => json_line(out, &reach)?,
            (_, Format::Picture) => writeln!(out, "{}", reach.sentence(case.value.to_move()))?,
            (Reach::Settled(Reached { first: Some(cell), .. }), Format::Judge) => writeln!(out, "yes {cell}")?,
            (Reach::Settled(_), Format::Judge) => writeln!(out, "no")?,
        }
        Ok(Status::Answered)
    }

    fn write_outcome(&self, case: &Case<Board>, outcome: &Outcome, out: &mut dyn Sink) -> io::Result<Status> {
        match (outcome, case.format) {
            _ if self.json => json_line(out, outcome)?,
            (_, Format::Picture) => writeln!(out, "{}", verdict(case.value.to_move(), outcome))?,
            (Outcome::Solved { best, margin }, Format::Judge) => writeln!(out, "{best} {margin}")?,
            (Outcome::Stopped { .. }, Format::Judge) => {
                writeln!(out, "stopped")?;
                out.explain(verdict(case.value.to_move(), outcome));
            }
        }
        Ok(Status::stopped_if(matches!(outcome, Outcome::Stopped { .. })))
    }
}

impl Job<Stake> for Solve {
    fn check(&self, board: &Board) -> Result<(), Error> {
        stake::Solve {}.check(board)?;
        self.journal.check()
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Board>, out: &mut dyn Sink) -> io::Result<Status> {
        self.journal.around(&Problem(case.value), solver, |solver| self.solve(solver, case, out))
    }
}
