//! The flags that several Mayan verbs share.

use std::path::PathBuf;

use clap::Args;
use gridsolve::mayan::{MAX_MOVES, ReadOptions, Rules};
use gridsolve_api::Message;
use gridsolve_api::mayan::{self, Mayan};

use crate::batch::Input;
use crate::options::{Files, between};

#[derive(Args)]
pub struct Levels {
    #[command(flatten)]
    files: Files,
    #[arg(long, value_name = "RULES", value_parser = parse_rules, help = "help-mayan-rules")]
    rules: Option<Rules>,
    #[arg(long, help = "help-mayan-settle")]
    settle: bool,
    #[arg(long, help = "help-mayan-bottom-up")]
    bottom_up: bool,
}

impl Input for Levels {
    type Game = Mayan;

    fn paths(&self) -> &[PathBuf] {
        &self.files.paths
    }

    fn options(&self) -> ReadOptions {
        let Levels { rules, settle, bottom_up, .. } = *self;
        mayan::Read { source: None, input: self.files.format(), rules, settle, bottom_up }.options()
    }
}

#[derive(Args)]
pub struct Overrides {
    #[arg(long, value_name = "N", value_parser = between(1, MAX_MOVES), help = "help-mayan-max-moves")]
    max_moves: Option<u32>,
    #[arg(long, help = "help-mayan-no-equal-swaps")]
    no_equal_swaps: bool,
    #[arg(long, help = "help-mayan-at-most")]
    at_most: bool,
}

impl Overrides {
    pub fn request(&self) -> mayan::Overrides {
        mayan::Overrides { max_moves: self.max_moves, equal_swaps: !self.no_equal_swaps, at_most: self.at_most }
    }
}

pub fn parse_rules(name: &str) -> Result<Rules, Message> {
    name.parse().map_err(|error| Message::from(&error))
}
