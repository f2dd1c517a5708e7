//! The `mayan` verbs.

mod analyze;
mod draw;
mod generate;
mod replay;
mod show;
mod solve;

use std::io::Read;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use gridsolve::mayan::{Goal, Level, MAX_MOVES, Question, ReadOptions, Reader, Rules, Solver};
use gridsolve::text::{Case, ReadError};
use gridsolve::{Limits, Stats};
use gridsolve_judge::mayan::Mayan;

use crate::batch::{self, Game, Job};
use crate::contest;
use crate::options::{Files, SearchOptions};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    /// Find the first solution; on judge input, print the judge's answer
    #[command(after_help = "\
Examples:
  gridsolve mayan solve mayan.in
  gridsolve mayan solve --shortest --steps level.txt")]
    Solve(solve::Solve),
    /// Give only the next move of the first shortest solution
    #[command(after_help = "Example:\n  gridsolve mayan hint level.txt")]
    Hint(solve::Hint),
    /// Count the shortest solutions, and list the first moves that still solve the board
    #[command(after_help = "Example:\n  gridsolve mayan analyze --all level.txt")]
    Analyze(analyze::Analyze),
    /// Draw your own moves, and mark the first after which the level is lost
    #[command(after_help = "Example:\n  gridsolve mayan replay --moves '2 1 right; 3 1 1; 3 0 left' level.txt")]
    Replay(replay::Replay),
    /// Make levels whose shortest solution is proved to have a given length
    #[command(after_help = "Example:\n  gridsolve mayan generate --moves 5 --blocks 24 --unique --count 10 --seed 1")]
    Generate(generate::Generate),
    /// Draw levels in the terminal, or as SVG
    #[command(after_help = "Example:\n  gridsolve mayan show --svg level.txt > board.svg")]
    Show(show::Show),
    /// Test a program on generated cases, and shrink and explain its first failure
    #[command(after_help = "\
Examples:
  gridsolve mayan stress -- solution.cpp
  gridsolve mayan stress --file-io mayan --duration 60 -- ./solution

Exit status: 0 passed, 1 failed, 2 the program could not be built or started, 130 interrupted.")]
    Stress(contest::Stress),
    /// Judge one output and say what is wrong with it, as a testlib checker
    #[command(after_help = "\
Example:
  gridsolve mayan check mayan1.in my.out mayan1.out

Exit status: 0 ok, 1 wrong answer, 2 wrong output format, 3 bad input or answer file.")]
    Check(contest::Check),
    /// Hold an input file to the statement's exact layout and limits
    #[command(after_help = "Example:\n  gridsolve mayan validate mayan1.in\n\nExit status: 0 valid, 3 not valid.")]
    Validate(contest::Validate),
    /// Write a test set with answers that catches the known faults
    #[command(after_help = "Example:\n  gridsolve mayan tests data --count 20 --seed 1")]
    Tests(contest::Tests),
}

impl Verb {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Verb::Solve(verb) => verb.input.run(&verb, &verb.search),
            Verb::Hint(verb) => verb.input.run(&verb, &verb.search),
            Verb::Analyze(verb) => verb.input.run(&verb, &verb.search),
            Verb::Replay(verb) => verb.input.run(&verb, &verb.search),
            Verb::Generate(verb) => Ok(verb.run()?.into()),
            Verb::Show(verb) => verb.run(),
            Verb::Stress(verb) => verb.run::<Mayan>(),
            Verb::Check(verb) => Ok(verb.run::<Mayan>()),
            Verb::Validate(verb) => Ok(verb.run::<Mayan>()),
            Verb::Tests(verb) => verb.run::<Mayan>(),
        }
    }
}

#[derive(Args)]
pub struct Input {
    #[command(flatten)]
    files: Files,
    /// The game: mayan or move-the-box [default: a picture's `rules:` line, or else mayan]
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,
    /// Let floating blocks fall and runs clear first, instead of refusing the board
    #[arg(long)]
    settle: bool,
}

impl Input {
    fn run(&self, job: &impl Job<Input>, search: &SearchOptions) -> Result<ExitCode> {
        Ok(batch::run(self, job, &self.files.paths, search)?.into())
    }
}

impl Game for Input {
    type Value = Level;
    type Solver = Solver;

    fn read<'a>(&self, input: impl Read + 'a) -> impl Iterator<Item = Result<Case<Level>, ReadError>> + 'a {
        let mut options = ReadOptions::default();
        (options.format, options.rules, options.settle) = (self.files.format(), self.rules, self.settle);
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

// The options that change what a level asks.
#[derive(Args)]
struct Reading {
    /// Allow this many moves, instead of the input's count
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_MOVES)))]
    max_moves: Option<u32>,
    /// Forbid swapping two blocks of one colour
    #[arg(long)]
    no_equal_swaps: bool,
    /// Accept a board that is empty sooner: the first sequence of n moves or fewer
    #[arg(long)]
    at_most: bool,
}

impl Reading {
    fn question(&self, level: &Level) -> Question {
        let mut question = level.question();
        question.equal_swaps = !self.no_equal_swaps;
        question.with_goal(match self.max_moves.or(level.moves) {
            Some(moves) if self.at_most => Goal::AtMost(moves),
            Some(moves) if self.max_moves.is_some() => Goal::Shortest(Some(moves)),
            _ => question.goal,
        })
    }
}
