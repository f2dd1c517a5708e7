//! The `stake` verbs.

mod analyze;
pub mod draw;
mod generate;
mod show;
mod solve;

use std::io::Read;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use gridsolve::stake::{Board, Player, ReadOptions, Reader, Solver};
use gridsolve::text::{Case, ReadError};
use gridsolve::{Limits, Stats};
use gridsolve_judge::stake::Stake;

use crate::batch::{self, Game, Job};
use crate::contest;
use crate::options::{Files, SearchOptions};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    /// Find the best move and its margin; on judge input, print the judge's answer
    #[command(after_help = "\
Examples:
  gridsolve stake solve stake.in
  gridsolve stake solve --at-least 1 position.txt")]
    Solve(solve::Solve),
    /// Give the margin of every move, and a line of perfect play
    #[command(after_help = "\
Examples:
  gridsolve stake analyze position.txt
  gridsolve stake analyze --only 1,2 --only 3,0 --json position.txt")]
    Analyze(analyze::Analyze),
    /// Make legal positions, scattered and as play produces them
    #[command(after_help = "Example:\n  gridsolve stake generate --size 8 --empty 10 --count 5 --seed 1")]
    Generate(generate::Generate),
    /// Draw positions in the terminal, or as SVG
    #[command(after_help = "Example:\n  gridsolve stake show --svg position.txt > board.svg")]
    Show(show::Show),
    /// Test a program on generated cases, and shrink and explain its first failure
    #[command(after_help = "\
Examples:
  gridsolve stake stress -- solution.cpp
  gridsolve stake stress --file-io stake --duration 60 -- ./solution

Exit status: 0 passed, 1 failed, 2 the program could not be built or started, 130 interrupted.")]
    Stress(contest::Stress),
    /// Judge one output and say what is wrong with it, as a testlib checker
    #[command(after_help = "\
Example:
  gridsolve stake check stake1.in my.out stake1.out

Exit status: 0 ok, 1 wrong answer, 2 wrong output format, 3 bad input or answer file.")]
    Check(contest::Check),
    /// Hold an input file to the statement's exact layout and limits
    #[command(after_help = "Example:\n  gridsolve stake validate stake1.in\n\nExit status: 0 valid, 3 not valid.")]
    Validate(contest::Validate),
    /// Write a test set with answers that catches the known faults
    #[command(after_help = "Example:\n  gridsolve stake tests data --count 20 --seed 1")]
    Tests(contest::Tests),
}

impl Verb {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Verb::Solve(verb) => verb.input.run(&verb, &verb.search),
            Verb::Analyze(verb) => verb.input.run(&verb, &verb.search),
            Verb::Generate(verb) => Ok(verb.run()?.into()),
            Verb::Show(verb) => verb.run(),
            Verb::Stress(verb) => verb.run::<Stake>(),
            Verb::Check(verb) => Ok(verb.run::<Stake>()),
            Verb::Validate(verb) => Ok(verb.run::<Stake>()),
            Verb::Tests(verb) => verb.run::<Stake>(),
        }
    }
}

#[derive(Args)]
pub struct Input {
    #[command(flatten)]
    files: Files,
    /// Whose turn it is [default: from the numbers of stones]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    to_move: Option<u8>,
}

impl Input {
    fn run(&self, job: &impl Job<Input>, search: &SearchOptions) -> Result<ExitCode> {
        Ok(batch::run(self, job, &self.files.paths, search)?.into())
    }
}

impl Game for Input {
    type Value = Board;
    type Solver = Solver;

    fn read<'a>(&self, input: impl Read + 'a) -> impl Iterator<Item = Result<Case<Board>, ReadError>> + 'a {
        let mut options = ReadOptions::default();
        options.format = self.files.format();
        options.to_move = self.to_move.map(|number| if number == 0 { Player::Zero } else { Player::One });
        Reader::new(input, options)
    }
}

impl batch::Solver for Solver {
    fn new(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    fn stats(&self) -> Stats {
        self.stats()
    }
}
