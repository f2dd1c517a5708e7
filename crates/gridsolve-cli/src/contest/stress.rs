//! `stress`: its options, and saving what it finds.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve_api::msg;
use gridsolve_judge::Reason;
use gridsolve_judge::run::{Interrupted, Program, Setup, Streams};
use gridsolve_judge::stress::{Stage, stress};
use indicatif::ProgressBar;

use super::picture::Picture;
use super::report::Summary;
use super::running::{RunOptions, ignore};
use super::save::{SaveOptions, Saver};
use crate::console::{self, Answers};
use crate::options::{parse_seconds, random_seed};
use crate::status::Status;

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
    #[command(flatten)]
    saving: SaveOptions,
    #[arg(long, help = "help-contest-stress-json")]
    json: bool,
}

impl Stress {
    pub fn run<C: Picture>(&self) -> Result<ExitCode> {
        let saver = self.saving.protecting(self.program_files());
        self.save.iter().try_for_each(|path| saver.refuse_input(path))?;
        let setup = Setup { sanitizes: self.sanitize, ..self.running.setup::<C>(Streams::Standard)? };
        let program = match Program::new(&self.command, setup) {
            Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted.into()),
            program => program?,
        };
        program.standard_note().into_iter().for_each(console::warning);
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
            .and_then(|counterexample| self.save(&saver, C::NAME, &C::write(&counterexample.input)));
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

    /// Every file that the command may mean: its words, and the program as the system looks for it.
    fn program_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        let search_path = env::var_os("PATH").unwrap_or_default();
        for folder in env::split_paths(&search_path).chain([PathBuf::new()]) {
            let program = folder.join(&self.command[0]);
            if cfg!(windows) {
                files.push(program.with_extension("exe"));
            }
            files.push(program);
        }
        files
    }

    /// Saves the input, and returns where. The report is worth printing even if that fails.
    fn save(&self, saver: &Saver, game: &str, input: &str) -> Option<PathBuf> {
        let path = self.save.clone().unwrap_or_else(|| format!("{game}-failure.in").into());
        let note = saver.save(&path, input.as_bytes()).map_err(console::warning).ok()?;
        note.iter().for_each(console::note);
        Some(path)
    }
}
