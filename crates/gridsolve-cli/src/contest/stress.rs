//! `stress`: its options, its signals, and saving what it finds.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve_judge::stress::{Stage, stress};
use gridsolve_judge::{Interrupted, Program, Reason};
use indicatif::ProgressBar;

use super::picture::Picture;
use super::report::Summary;
use super::{random_seed, shown};
use crate::Status;
use crate::console::{self, Answers, count};
use crate::options::parse_seconds;

#[derive(Args)]
pub struct Stress {
    /// The program and its arguments, or a .cpp, .c, .rs or .py file; no shell reads them
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    /// Look for a failure for this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true, default_value = "10")]
    duration: Duration,
    /// End a run after this long [default: the contest's limit, 3 for Mayan and 2 for Stake]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// The same seed gives the same cases everywhere [default: random, and printed with the result]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Run in a scratch folder, where the program reads NAME.in and writes NAME.out
    #[arg(long, value_name = "NAME", value_parser = parse_file_stem)]
    file_io: Option<String>,
    /// Save a failing input in this file [default: GAME-failure.in, numbered if that is taken]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_file_stem(name: &str) -> Result<String, &'static str> {
    if name.is_empty() || name.contains(['/', '\\']) || name.ends_with(".in") || name.ends_with(".out") {
        return Err("expected a name without a folder or an ending, such as `mayan`");
    }
    Ok(name.to_owned())
}

impl Stress {
    pub fn run<C: Picture>(&self) -> Result<ExitCode> {
        let timeout = self.timeout.unwrap_or(C::TIME_LIMIT);
        let program = match Program::new(&self.command, self.file_io.as_deref(), timeout, stop_flag()?) {
            Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted.into()),
            program => program?,
        };
        let seed = self.seed.unwrap_or_else(random_seed);
        let spinner = ProgressBar::new_spinner();
        let report = stress::<C>(&program, seed, self.duration, |stage| match stage {
            Stage::Searching(cases) => spinner.set_message(format!("{} passed", count(cases as u64, "case"))),
            Stage::Shrinking => spinner.set_message("shrinking a failure"),
        });
        spinner.finish_and_clear();
        let report = report?;
        if report.is_interrupted && report.failure.is_none() {
            console::note(format_args!(
                "Interrupted after {} passed (seed {seed}).",
                count(report.cases as u64, "case")
            ));
            return Ok(Status::Interrupted.into());
        }

        let saved = report.failure.as_ref().and_then(|failure| self.save(C::NAME, &C::write(&failure.input)));
        let summary = Summary::<C> { report: &report, seed, saved: saved.as_deref() };
        let printed = if self.json { summary.json(&mut Answers) } else { summary.text(&mut Answers) };
        // A reader that has left must not turn a failure into success.
        printed.and_then(|()| Answers.flush()).or_else(ignore(io::ErrorKind::BrokenPipe))?;
        let Some(failure) = report.failure else { return Ok(ExitCode::SUCCESS) };
        let is_silent = report.cases == 1 && failure.got.is_empty() && failure.fault.reason == Reason::Format;
        if is_silent && self.file_io.is_none() {
            console::note(format_args!("hint: if the program opens {0}.in and {0}.out, add --file-io {0}", C::NAME));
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
        written.inspect_err(|error| console::warning(format_args!("cannot save {}: {error}", shown(&path)))).ok()?;
        Some(path)
    }
}

fn ignore(kind: io::ErrorKind) -> impl Fn(io::Error) -> io::Result<()> {
    move |error| if error.kind() == kind { Ok(()) } else { Err(error) }
}

/// The program is in a process group of its own, where the terminal's signals do not reach it. So no signal may end
/// this process before it has ended the program, not even a second Ctrl-C.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::<AtomicBool>::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, flag.clone())?;
    Ok(flag)
}
