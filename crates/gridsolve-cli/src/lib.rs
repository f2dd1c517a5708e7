//! The `gridsolve` command, for the program and for the Python package. It has no stable Rust interface.

mod batch;
mod console;
mod contest;
mod double_click;
mod draw;
mod generating;
mod interrupt;
mod journal;
mod language;
mod mayan;
mod options;
mod progress_line;
mod serve;
mod show;
mod stake;
mod status;
mod usage;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use gridsolve_api::Language;

use crate::status::Status;

#[derive(Parser)]
#[command(name = "gridsolve", version, max_term_width = 100, about = "help-about", after_help = "help-about-after")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "en|zh", value_parser = language::parse, display_order = 900, help = "help-lang")]
    lang: Option<Language>,
}

// Building only the verb that is run saves start-up time. A doc comment on an `Args` type would replace its verb's help.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = "help-mayan", subcommand)]
    Mayan(mayan::Verb),
    #[command(about = "help-stake", subcommand)]
    Stake(stake::Verb),
    #[command(about = "help-contest-report", after_help = "help-contest-report-after")]
    Report(contest::Dropped),
    #[command(about = "help-serve", after_help = "help-serve-after")]
    Serve(serve::Serve),
    #[command(about = "help-join", after_help = "help-join-after")]
    Join(journal::Join),
    #[command(about = "help-completions", after_help = "help-completions-after")]
    Completions {
        #[arg(help = "help-shell")]
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Mayan(verb) => verb.run(),
        Command::Stake(verb) => verb.run(),
        Command::Report(dropped) => dropped.run(),
        Command::Serve(serve) => serve.run(),
        Command::Join(join) => join.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::worded(Cli::command(), ""), "gridsolve", &mut script);
            std::io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// The arguments, with `report` before them if a file stands in the place of a verb.
fn with_implied_verb(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut words = arguments.iter().skip(1).map(|word| word.to_string_lossy());
    let first = match words.next() {
        Some(word) if word == "--lang" => words.nth(1),
        Some(word) if word.starts_with("--lang=") => words.next(),
        word => word,
    };
    let is_verb = |word: &str| word == "help" || word.starts_with('-') || Command::has_subcommand(word);
    if first.is_some_and(|word| !is_verb(&word) && (word.contains(['.', '/', '\\']) || Path::new(&*word).exists())) {
        arguments.insert(1, "report".into());
    }
    arguments
}

/// Runs the command, once in a process. The first of the `arguments` is its name.
pub fn main(arguments: Vec<OsString>) -> ExitCode {
    let arguments = with_implied_verb(double_click::or_serve(arguments));
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            usage::respond(&error, Cli::command(), &arguments);
            if !error.use_stderr() {
                return ExitCode::SUCCESS;
            }
            return contest::usage_status(&arguments).unwrap_or(Status::BadInput.into());
        }
    };
    language::choose(cli.lang);
    let ending = run(cli.command);
    let _ = console::Answers.flush();
    ending.unwrap_or_else(|error| {
        match error.downcast_ref::<std::io::Error>() {
            // After a hangup there is no terminal left to write to.
            Some(_) if interrupt::happened() => return Status::Interrupted.into(),
            Some(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            _ => console::error(format_args!("{error:#}")),
        }
        Status::BadInput.into()
    })
}
