//! The `gridsolve` command.

mod batch;
mod console;
mod contest;
mod interrupt;
mod mayan;
mod options;
mod serve;
mod stake;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// Exact solvers and a workbench for Mayan (NOIP 2011), Move the Box and Stake Your Claim (POJ 3317).
#[derive(Parser)]
#[command(
    name = "gridsolve",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gridsolve mayan solve mayan.in
  gridsolve stake analyze position.txt

Exit status: 0 all answered, 2 bad input or usage, 3 something was stopped by a limit, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building only the verb that is run saves start-up time. A doc comment on an `Args` type would replace its verb's help.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Mayan and Move the Box: empty a match-3 board with gravity
    #[command(subcommand)]
    Mayan(mayan::Verb),
    /// Stake Your Claim: fill a board, and the larger connected group wins
    #[command(subcommand)]
    Stake(stake::Verb),
    /// Play, edit and analyse both games in the browser
    #[command(after_help = "Example:\n  gridsolve serve --port 8080 --no-open")]
    Serve(serve::Serve),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  gridsolve completions bash > ~/.local/share/bash-completion/completions/gridsolve"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// How a run ended. Where several apply, the later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Answered,
    Stopped,
    BadInput,
    Interrupted,
}

impl Status {
    fn stopped_if(stopped: bool) -> Status {
        if stopped { Status::Stopped } else { Status::Answered }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(match status {
            Status::Answered => 0,
            Status::BadInput => 2,
            Status::Stopped => 3,
            Status::Interrupted => interrupt::EXIT_STATUS,
        })
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Mayan(verb) => verb.run(),
        Command::Stake(verb) => verb.run(),
        Command::Serve(serve) => serve.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridsolve", &mut script);
            std::io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        console::error(format_args!("{error:#}"));
        Status::BadInput.into()
    })
}
