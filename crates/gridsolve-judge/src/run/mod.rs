//! Somebody's solution: building it, and running it on one input as a judge does.

mod build;
mod command;
mod java;
mod process;
mod sanitizer;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

pub use self::build::BuildError;
pub(crate) use self::command::Language;
use self::process::{Ending, Group};
pub use self::process::{Interrupted, Usage};
pub use self::sanitizer::Finding;
use crate::{Failure, Reason, shown};

/// The memory that both contests are held to.
pub const MEMORY_LIMIT: u64 = 128 << 20;
const OUTPUT_LIMIT: u64 = 1 << 20;
const STDERR_CHARACTERS: usize = 4 << 10;

/// Where a program finds its input and leaves its output.
#[derive(Clone, PartialEq, Eq)]
pub enum Streams {
    /// The standard streams, in the current folder.
    Standard,
    /// NAME.in and NAME.out, in a scratch folder.
    Files(String),
    /// Whichever of those two it likes, in a scratch folder.
    Either(String),
}

/// How programs are built and run.
#[derive(Clone)]
pub struct Setup {
    /// Their input and output.
    pub streams: Streams,
    /// What one run may take.
    pub limits: Usage,
    /// Whether C and C++ are built with AddressSanitizer and UBSan.
    pub sanitizes: bool,
    /// Setting this ends whatever is running, with the error [`Interrupted`].
    pub stop: Arc<AtomicBool>,
}

/// A command that is ready to run. It never passes through a shell.
pub struct Program {
    words: Vec<OsString>,
    source: Option<PathBuf>,
    /// What the compiler saw that can explain a crash.
    warning: Option<Message>,
    setup: Setup,
    scratch: TempDir,
}

pub(crate) struct Run {
    pub output: String,
    /// The end of standard error, after a crash.
    pub stderr: String,
    pub finding: Option<Finding>,
    /// What went wrong before the output could be judged.
    pub failure: Option<Failure>,
    pub hints: Vec<Message>,
    pub usage: Usage,
}

impl Program {
    /// Prepares `words`, and builds the first if it names a source file. A failed build is a [`BuildError`].
    pub fn new(words: &[OsString], setup: Setup) -> Result<Program> {
        let (first, arguments) = words.split_first().context(msg!("run-no-command"))?;
        let (path, language) = (Path::new(first), Language::of(Path::new(first)));
        command::refuse_slips(path, arguments, &setup)?;
        let scratch = TempDir::with_prefix("gridsolve-").context(msg!("run-no-scratch"))?;
        let (mut words, warning) = match language {
            Some(language) => build::build(path, language, scratch.path(), &setup)?,
            None => (command::launcher(path, &setup)?, None),
        };
        for argument in arguments {
            words.push(command::argument(argument, &setup.streams)?);
        }
        process::allow_stack(setup.limits.memory);
        Ok(Program { words, source: language.map(|_| path.to_owned()), warning, setup, scratch })
    }

    /// Runs the program once. Its streams are files, as on a judge, so neither side can block the other.
    pub(crate) fn run(&self, input: &str) -> Result<Run> {
        let folder = TempDir::new_in(&self.scratch).context(msg!("run-no-scratch"))?;
        let (streams, program) = (&self.setup.streams, Path::new(&self.words[0]));
        let name = if let Streams::Files(name) | Streams::Either(name) = streams { name } else { "standard" };
        let [input_file, output_file, stdout] =
            ["in", "out", "stdout"].map(|ending| folder.path().join(format!("{name}.{ending}")));
        fs::write(&input_file, input).with_context(|| msg!("run-cannot-write", file = shown(&input_file)))?;

        let mut command = Command::new(program);
        command.args(&self.words[1..]).stderr(Stdio::piped());
        match streams {
            Streams::Files(_) => command.stdin(Stdio::null()).stdout(Stdio::null()),
            _ => command.stdin(File::open(&input_file)?).stdout(File::create(&stdout)?),
        };
        if *streams != Streams::Standard {
            command.current_dir(&folder);
        }
        if self.setup.sanitizes {
            command.envs(sanitizer::ENVIRONMENT);
        }
        let mut group = Group::spawn(&mut command).map_err(|error| command::cannot_run(program, &error))?;
        let stderr = group.drain_stderr();
        let is_flooded = |path: &Path| fs::metadata(path).is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        let floods = || is_flooded(&output_file) || is_flooded(&stdout);
        let (ending, usage) = group.wait(self.limits(), &self.setup.stop, floods)?;

        let written = [&output_file, &stdout].into_iter().find(|path| path.is_file());
        let output = written.and_then(|path| read_start(path).ok()).unwrap_or_default();
        let mut run = Run { output, stderr: String::new(), finding: None, failure: None, hints: Vec::new(), usage };
        let seconds = self.limits().time.as_secs_f64().to_string();
        run.failure = match ending {
            Ending::OutOfTime => Some(Reason::Timeout.because(msg!("run-out-of-time", seconds))),
            Ending::Stalled(after) => Some(Reason::Timeout.because(msg!("run-stalled", seconds = after.as_secs()))),
            Ending::OutOfMemory => Some(self.out_of_memory()),
            Ending::Flooded => Some(Reason::Flood.because(msg!("run-flood", mebibytes = OUTPUT_LIMIT >> 20))),
            Ending::Exited(status) if !status.success() => Some(self.crash(status, &stderr(), &mut run)),
            Ending::Exited(_) if written.is_none() => {
                Some(Reason::Format.because(msg!("run-no-output-file", name = printable(name))))
            }
            Ending::Exited(_) => None,
        };
        run.hints.extend(self.warning.clone().filter(|_| run.failure.is_some()));
        Ok(run)
    }

    /// The limits, with room for what is not the program's own doing.
    fn limits(&self) -> Usage {
        match self.setup.limits {
            limits if self.setup.sanitizes => sanitizer::widened(limits),
            limits if java::is_launcher(Path::new(&self.words[0])) => java::widened(limits),
            limits => limits,
        }
    }

    fn out_of_memory(&self) -> Failure {
        let megabytes = (self.setup.limits.memory as f64 / f64::from(1 << 20)).to_string();
        Reason::Memory.because(msg!("run-out-of-memory", megabytes))
    }

    fn crash(&self, status: ExitStatus, stderr: &[u8], run: &mut Run) -> Failure {
        let stderr = String::from_utf8_lossy(stderr);
        run.finding = sanitizer::finding(&stderr, self.source.as_deref());
        run.stderr = stderr.chars().skip(stderr.chars().count().saturating_sub(STDERR_CHARACTERS)).collect();
        if stderr.contains(java::HEAP_IS_FULL) {
            return self.out_of_memory();
        }
        Reason::Exit.because(msg!("run-ended", ending = ending(status)))
    }
}

fn ending(status: ExitStatus) -> Message {
    // Windows reports an exception as a code with its top bit set, which is known in hexadecimal.
    match status.code().filter(|&code| code >= 0) {
        Some(code) => msg!("run-exit-status", code, status = status.to_string()),
        None => msg!("run-signal", status = status.to_string()),
    }
}

fn read_start(path: &Path) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
