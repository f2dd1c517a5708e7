//! `drill`.

use std::convert::identity;
use std::io::Write;

use anyhow::Result;
use clap::Args;
use gridsolve::stake::{Difficulty, Solver};
use gridsolve_api::msg;
use gridsolve_api::stake::{self, Exercise};

use crate::console::{Answers, json_line};
use crate::generating;
use crate::options::{SearchOptions, Series, between};
use crate::status::Status;

#[derive(Args)]
pub struct Drill {
    #[arg(long, value_name = "1..5", value_parser = between(1, Difficulty::HARDEST.number()))]
    #[arg(default_value = "1", help = "help-stake-drill-difficulty")]
    difficulty: u8,
    #[command(flatten)]
    series: Series,
    #[arg(long, help = "help-stake-drill-json")]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl Drill {
    pub fn run(&self) -> Result<Status> {
        let request = stake::Drill { difficulty: self.difficulty.into(), seed: self.series.seed.get() };
        let mut solver = Solver::new(self.search.limits());
        let end = generating::repeat(self.series.count, &mut |index| {
            let drill = request.nth(&mut solver, index)?;
            if self.json {
                json_line(&mut Answers, &Exercise::from(drill))?;
            } else {
                // The task is a comment, so that `solve` and `analyze` can read the output.
                let gap = if index > 0 { "\n" } else { "" };
                let task = msg!("stake-drill-task", mover = drill.board.to_move());
                write!(Answers, "{gap}# {task}\n{}", drill.board)?;
            }
            Ok(Answers.flush()?)
        });
        self.search.report(solver.stats());
        generating::status(end, &identity)
    }
}
