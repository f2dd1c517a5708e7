//! What the verbs that run programs share: building, the limits of a run, stopping, and telling what a run took.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::run::{MEMORY_LIMIT, Program, Setup, Streams, Usage};
use gridsolve_judge::stress::Stage;
use gridsolve_judge::suspects::Step;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::language;
use crate::options::{parse_memory, parse_seconds};

#[derive(Args)]
pub struct RunOptions {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true, help = "help-contest-timeout")]
    timeout: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory_limit, help = "help-contest-memory-limit")]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = parse_file_stem, help = "help-contest-file-io")]
    pub file_io: Option<String>,
}

/// Parses a size, in which a bare number is megabytes, as in a statement.
pub fn parse_memory_limit(text: &str) -> Result<u64, Message> {
    let unit = if text.ends_with(|c: char| c.is_ascii_digit()) { "M" } else { "" };
    let bytes = parse_memory(&format!("{text}{unit}"))? as u64;
    if bytes < 1 << 20 { Err(msg!("contest-tiny-memory")) } else { Ok(bytes) }
}

fn parse_file_stem(name: &str) -> Result<String, Message> {
    if name.is_empty() || name.contains(['/', '\\']) || name.ends_with(".in") || name.ends_with(".out") {
        return Err(msg!("contest-file-stem"));
    }
    Ok(name.to_owned())
}

impl RunOptions {
    /// The setup for these options, with the `usual` streams unless `--file-io` is given.
    pub fn setup<C: Contest>(&self, usual: Streams) -> io::Result<Setup> {
        Ok(Setup {
            streams: self.file_io.clone().map_or(usual, Streams::Files),
            limits: Usage {
                time: self.timeout.unwrap_or(C::TIME_LIMIT),
                memory: self.memory_limit.unwrap_or(MEMORY_LIMIT),
            },
            sanitizes: false,
            stop: crate::interrupt::flag_for_programs(),
        })
    }
}

/// Builds the program that `words` name, and finds out which files it opens.
pub fn build<C: Contest>(words: &[OsString], setup: Setup) -> anyhow::Result<Program> {
    let mut program = Program::new(words, setup)?;
    program.find_files::<C>()?;
    Ok(program)
}

/// The line on a terminal that says what a stress test is busy with, until it is dropped.
pub struct Spinner(ProgressBar);

impl Spinner {
    const TICK: Duration = Duration::from_millis(150);

    pub fn new(doing: Message) -> Spinner {
        // The fonts of a Windows console have no Braille, which the usual spinner is drawn in.
        let style = ProgressStyle::default_spinner().tick_chars("|/-\\ ");
        let spinner = Spinner(ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear));
        spinner.say(&doing);
        spinner.0.enable_steady_tick(Spinner::TICK);
        spinner
    }

    pub fn show(&self, stage: Stage) {
        self.say(&match stage {
            Stage::Searching(cases) => msg!("contest-searching", cases),
            Stage::Scoring(tests) => msg!("contest-scoring", tests),
            Stage::Shrinking => msg!("contest-shrinking"),
            Stage::Diagnosing => msg!("contest-diagnosing"),
            Stage::Locating(Step::Checking) => msg!("suspect-checking"),
            Stage::Locating(Step::Trying(edits)) => msg!("suspect-trying", edits),
            Stage::Locating(Step::Verifying) => msg!("suspect-verifying"),
        });
    }

    fn say(&self, doing: &Message) {
        self.0.set_message(doing.text(language::of_standard_error()));
    }
}

/// What a run took, as JSON has it.
#[derive(Clone, Copy, Serialize)]
pub struct Cost {
    seconds: f64,
    memory_bytes: u64,
}

impl From<Usage> for Cost {
    fn from(Usage { time, memory }: Usage) -> Cost {
        Cost { seconds: time.as_millis() as f64 / 1e3, memory_bytes: memory }
    }
}

impl Cost {
    pub fn seconds(self) -> String {
        format!("{:.2}", self.seconds)
    }

    pub fn megabytes(self) -> String {
        format!("{:.1}", self.memory_bytes as f64 / f64::from(1 << 20))
    }
}

/// Takes one kind of error for success.
pub fn ignore(kind: io::ErrorKind) -> impl Fn(io::Error) -> io::Result<()> {
    move |error| if error.kind() == kind { Ok(()) } else { Err(error) }
}
