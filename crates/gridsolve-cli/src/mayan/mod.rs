//! The `mayan` verbs.

mod analyze;
mod flags;
mod generate;
mod output;
mod replay;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use gridsolve_judge::mayan::Mayan;

use crate::show::Show;
use crate::{batch, contest, draw};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    #[command(about = "help-mayan-solve", after_help = "help-mayan-solve-after")]
    Solve(solve::Solve),
    #[command(about = "help-mayan-hint", after_help = "help-mayan-hint-after")]
    Hint(solve::Hint),
    #[command(about = "help-mayan-analyze", after_help = "help-mayan-analyze-after")]
    Analyze(analyze::Analyze),
    #[command(about = "help-mayan-replay", after_help = "help-mayan-replay-after")]
    Replay(replay::Replay),
    #[command(about = "help-mayan-generate", after_help = "help-mayan-generate-after")]
    Generate(generate::Generate),
    #[command(about = "help-mayan-pack", after_help = "help-mayan-pack-after")]
    Pack(generate::Pack),
    #[command(about = "help-mayan-show", after_help = "help-mayan-show-after")]
    Show(Show<flags::Levels>),
    #[command(flatten)]
    Contest(contest::Verb),
}

impl Verb {
    pub fn run(self) -> Result<ExitCode> {
        let status = match self {
            Verb::Solve(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Hint(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Analyze(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Replay(verb) => batch::run(&verb.input, &verb, &verb.search)?,
            Verb::Generate(verb) => verb.run()?,
            Verb::Pack(verb) => verb.run()?,
            Verb::Show(verb) => verb.run(draw::mayan::level)?,
            Verb::Contest(verb) => return verb.run::<Mayan>(),
        };
        Ok(status.into())
    }
}
