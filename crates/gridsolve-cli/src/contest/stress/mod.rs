//! `stress`: its options, and saving what it finds.

mod json;
mod text;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve_api::msg;
use gridsolve_judge::run::{Interrupted, Setup, Streams};
use gridsolve_judge::stress::{Plan, Report, stress};
use gridsolve_judge::{Contest, Counterexample, Reason, identify};

use super::files::read_test;
use super::picture::Picture;
use super::running::{RunOptions, Spinner, build, ignore};
use super::save::{SaveOptions, Saver};
use crate::console::{self, Answers};
use crate::options::{parse_seconds, random_seed};
use crate::status::Status;

const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(10);
const TIME_FOR_SUSPECTS: Duration = Duration::from_secs(35);
/// Where `gridsolve serve` listens unless it is told otherwise.
const PAGE: &str = "http://127.0.0.1:3317/";

#[derive(Args)]
pub struct Stress {
    #[arg(required = true, trailing_var_arg = true, help = "help-contest-command")]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    #[arg(default_value = "10", help = "help-contest-duration")]
    duration: Duration,
    #[arg(long, help = "help-contest-stress-lenient")]
    lenient: bool,
    #[arg(long, help = "help-contest-no-suspects")]
    no_suspects: bool,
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
        let (command, tests) = self.command_and_tests();
        let given = tests.iter().map(|path| read_test::<C>(Path::new(path))).collect::<Result<Vec<_>, _>>()?;
        let saver = self.saving.protecting(self.program_files(&command));
        self.save.iter().try_for_each(|path| saver.refuse_input(path))?;
        let is_source = command.first().is_some_and(|word| identify::is_source(Path::new(word)));
        let streams = if is_source { Streams::Either(C::NAME.to_owned()) } else { Streams::Standard };
        let setup = Setup { sanitizes: self.sanitize, ..self.running.setup::<C>(streams)? };
        let spinner = Spinner::new(msg!("report-compiling"));
        let program = match build::<C>(&command, setup) {
            Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted.into()),
            program => program?,
        };
        let seed = self.seed.unwrap_or_else(random_seed);
        let plan = Plan {
            given: &given,
            seed,
            duration: self.duration,
            is_lenient: self.lenient,
            time_to_shrink: self.duration.max(LEAST_TIME_TO_SHRINK),
            time_for_suspects: if self.no_suspects { Duration::ZERO } else { TIME_FOR_SUSPECTS },
        };
        let report = stress::<C>(&program, &plan, |stage| spinner.show(stage))?;
        drop(spinner);
        program.standard_note().into_iter().for_each(console::warning);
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
        if is_silent && !is_source && self.running.file_io.is_none() {
            console::note(msg!("run-hint", hint = msg!("contest-hint-file-io", game = C::NAME)));
        }
        Ok(if report.is_interrupted { Status::Interrupted.into() } else { ExitCode::FAILURE })
    }

    /// The words that start the program, and the `.in` files among the arguments, which are tests to try first.
    fn command_and_tests(&self) -> (Vec<OsString>, Vec<OsString>) {
        // That file is the one which each run finds in its folder.
        let own_input = self.running.file_io.as_ref().map(|stem| OsString::from(format!("{stem}.in")));
        let is_test = |word: &OsString| {
            let path = Path::new(word);
            let is_argument = Some(word) == own_input.as_ref() && !identify::is_source(Path::new(&self.command[0]));
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")) && !is_argument
        };
        let (tests, mut command): (Vec<_>, Vec<_>) = self.command.iter().cloned().partition(is_test);
        if command.first().is_some_and(|word| word == "--") {
            command.remove(0);
        }
        (command, tests)
    }

    /// Every file that the command may mean: its words, and the program as the system looks for it.
    fn program_files(&self, command: &[OsString]) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        let search_path = env::var_os("PATH").unwrap_or_default();
        let Some(name) = command.first() else { return files };
        for folder in env::split_paths(&search_path).chain([PathBuf::new()]) {
            let program = folder.join(name);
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

/// What a stress test has found, ready to print.
struct Summary<'a, C: Contest> {
    report: &'a Report<C>,
    seed: u64,
    saved: Option<&'a Path>,
}

impl<C: Contest> Summary<'_, C> {
    /// The address at which the page shows the counterexample.
    fn link(&self) -> io::Result<Option<String>> {
        let Some(Counterexample { input, got, .. }) = &self.report.counterexample else { return Ok(None) };
        let fragment = C::default().link(input, got).map_err(io::Error::other)?;
        Ok(fragment.map(|fragment| format!("{PAGE}{fragment}")))
    }
}
