//! The flags that several Stake verbs share.

use std::path::PathBuf;

use clap::Args;
use gridsolve::stake::ReadOptions;
use gridsolve_api::stake::{self, Mover, Stake};
use gridsolve_api::{Message, msg};

use crate::batch::Input;
use crate::options::Files;

#[derive(Args)]
pub struct Positions {
    #[command(flatten)]
    files: Files,
    #[arg(long, value_name = "0|1", value_parser = parse_mover, help = "help-stake-to-move")]
    to_move: Option<Mover>,
}

fn parse_mover(text: &str) -> Result<Mover, Message> {
    let mover = text.parse::<u8>().ok().and_then(|number| number.try_into().ok());
    mover.ok_or_else(|| msg!("usage-expected-range", least = 0, most = 1))
}

impl Input for Positions {
    type Game = Stake;

    fn paths(&self) -> &[PathBuf] {
        &self.files.paths
    }

    fn options(&self) -> ReadOptions {
        stake::Read { source: None, input: self.files.format(), to_move: self.to_move }.options()
    }
}
