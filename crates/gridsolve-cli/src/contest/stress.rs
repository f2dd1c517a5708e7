//! `stress`: its options, and saving what it finds.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Reason;
use gridsolve_judge::run::{Interrupted, Program, Setup, Streams};
use gridsolve_judge::stress::{Stage, stress};
use indicatif::ProgressBar;

use super::files::shown;
use super::picture::Picture;
use super::random_seed;
use super::report::Summary;
use super::running::{RunOptions, ignore};
use crate::Status;
use crate::console::{self, Answers};
use crate::options::parse_seconds;

#[derive(Args)]
pub struct Stress {
    #[arg(required = true, trailing_var_arg = true, help = "help-contest-command")]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    #[arg(default_value = "10", help = "help-contest-duration")]
    duration: Duration,
    #[command(flatten)]
    running: RunOptions,
    #[arg(long, help = "help-contest-sanitize")]
    sanitize: bool,
    #[arg(long, value_name = "S", help = "help-contest-stress-seed")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", help = "help-contest-save")]
    save: Option<PathBuf>,
    #[arg(long, help = "help-contest-stress-json")]
    json: bool,
}

impl Stress {
    pub fn run<C: Picture>(&self) -> Result<ExitCode> {
        let setup = Setup { sanitizes: self.sanitize, ..self.running.setup::<C>(Streams::Standard)? };
        let program = match Program::new(&self.command, setup) {
            Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted.into()),
            program => program?,
        };
        let seed = self.seed.unwrap_or_else(random_seed);
        let spinner = ProgressBar::new_spinner();
        let report = stress::<C>(&program, seed, self.duration, |stage| {
            let doing = match stage {
                Stage::Searching(cases) => msg!("contest-searching", cases),
                Stage::Shrinking => msg!("contest-shrinking"),
                Stage::Diagnosing => msg!("contest-diagnosing"),
            };
            spinner.set_message(doing.to_string());
        });
        spinner.finish_and_clear();
        let report = report?;
        if report.is_interrupted && report.counterexample.is_none() {
            console::note(msg!("contest-interrupted", cases = report.cases, seed));
            return Ok(Status::Interrupted.into());
        }

        let saved = report
            .counterexample
            .as_ref()
            .and_then(|counterexample| self.save(C::NAME, &C::write(&counterexample.input)));
        let summary = Summary::<C> { report: &report, seed, saved: saved.as_deref() };
        let printed = if self.json { summary.json(&mut Answers) } else { summary.text(&mut Answers) };
        // A reader that has left must not turn a failure into success.
        printed.and_then(|()| Answers.flush()).or_else(ignore(io::ErrorKind::BrokenPipe))?;
        let Some(counterexample) = report.counterexample else { return Ok(ExitCode::SUCCESS) };
        let is_silent =
            report.cases == 1 && counterexample.got.is_empty() && counterexample.failure.reason == Reason::Format;
        if is_silent && self.running.file_io.is_none() {
            console::note(msg!("run-hint", hint = msg!("contest-hint-file-io", game = C::NAME)));
        }
        Ok(if report.is_interrupted { Status::Interrupted.into() } else { ExitCode::FAILURE })
    }

    /// Where the input was saved. The report is worth printing even if it could not be.
    fn save(&self, game: &str, input: &str) -> Option<PathBuf> {
        let (path, written) = match &self.save {
            Some(path) => (path.clone(), fs::write(path, input)),
            None => {
                let numbered = (2..).map(|number| format!("{game}-failure-{number}.in"));
                let mut paths = [format!("{game}-failure.in")].into_iter().chain(numbered).map(PathBuf::from);
                let holds_input =
                    |path: &PathBuf| path.is_file() && fs::read(path).is_ok_and(|old| old == input.as_bytes());
                let path = paths.find(|path| path.symlink_metadata().is_err() || holds_input(path))?;
                let written = File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes()));
                (path, written.or_else(ignore(io::ErrorKind::AlreadyExists)))
            }
        };
        written
            .inspect_err(|error| {
                console::warning(msg!("contest-cannot-save", file = shown(&path), why = Message::from(error)))
            })
            .ok()?;
        Some(path)
    }
}
