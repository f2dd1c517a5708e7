//! The `stake` verbs.

mod analyze;
mod drill;
mod flags;
mod generate;
mod play;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use gridsolve_judge::stake::Stake;

use crate::show::Show;
use crate::{batch, contest, draw};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    #[command(about = "help-stake-solve", after_help = "help-stake-solve-after")]
    Solve(solve::Solve),
    #[command(about = "help-stake-play", after_help = "help-stake-play-after")]
    Play(play::Play),
    #[command(about = "help-stake-analyze", after_help = "help-stake-analyze-after")]
    Analyze(analyze::Analyze),
    #[command(about = "help-stake-generate", after_help = "help-stake-generate-after")]
    Generate(generate::Generate),
    #[command(about = "help-stake-drill", after_help = "help-stake-drill-after")]
    Drill(drill::Drill),
    #[command(about = "help-stake-show", after_help = "help-stake-show-after")]
    Show(Show<flags::Positions>),
    #[command(flatten)]
    Contest(contest::Verb),
}

impl Verb {
    pub fn run(self) -> Result<ExitCode> {
        let status = match self {
            Verb::Solve(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Play(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Analyze(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Generate(verb) => verb.run()?,
            Verb::Drill(verb) => verb.run()?,
            Verb::Show(verb) => verb.run(draw::stake::position)?,
            Verb::Contest(verb) => return verb.run::<Stake>(),
        };
        Ok(status.into())
    }
}
