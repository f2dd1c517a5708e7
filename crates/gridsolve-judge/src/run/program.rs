//! One run of a contestant's program, and the verdict on how it ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::build::{Build, build};
use super::process::{self, Ending, ProcessGroup};
use super::sanitizer::{self, Finding};
use super::setup::{Setup, Streams, Usage};
use super::source::Language;
use super::{command, java};
use crate::failure::{Failure, Reason};
use crate::output::{OUTPUT_LIMIT, read_start, shown};

/// The bytes that one run may write to all files together.
const DISK_LIMIT: u64 = 64 << 20;
/// Even an empty file or folder counts for so many bytes, which limits their number.
const DISK_BLOCK: u64 = 4 << 10;
const STDERR_CHARACTERS: usize = 4 << 10;

/// A command that is ready to run. It never passes through a shell.
pub struct Program {
    build: Build,
    /// The source file, unless the program came ready-made.
    source: Option<PathBuf>,
    setup: Setup,
    /// This folder holds what was built, and a folder for each run.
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
    /// Prepares `words`, and builds the first if it names a source file. A failed build is a
    /// [`BuildError`](crate::run::BuildError).
    pub fn new(words: &[OsString], setup: Setup) -> Result<Program> {
        let (first, arguments) = words.split_first().context(msg!("run-no-command"))?;
        let path = Path::new(first);
        let language = Language::of(path);
        command::refuse_misplaced(path, arguments, &setup)?;
        process::prepare_for_children(setup.limits.memory);
        let scratch = TempDir::with_prefix("gridsolve-").context(msg!("run-no-scratch"))?;
        let mut build = match language {
            Some(language) => build(path, language, scratch.path(), &setup)?,
            None => Build::of(command::launcher(path, &setup)?),
        };
        for argument in arguments {
            build.launcher.push(command::argument(argument, &setup.streams)?);
        }
        Ok(Program { build, source: language.map(|_| path.to_owned()), setup, scratch })
    }

    /// A note for the user, if the source built only under another standard than the contests'.
    pub fn standard_note(&self) -> Option<&Message> {
        self.build.standard_note.as_ref()
    }

    /// Runs the program once. Its streams are files, as on a judge, so neither side can block the other.
    pub(crate) fn run(&self, input: &str) -> Result<Run> {
        let folder = TempDir::new_in(&self.scratch).context(msg!("run-no-scratch"))?;
        let name = self.setup.streams.file_stem().unwrap_or("standard");
        let [input_file, output_file, stdout] =
            ["in", "out", "stdout"].map(|ending| folder.path().join(format!("{name}.{ending}")));
        fs::write(&input_file, input).with_context(|| msg!("run-cannot-write", file = shown(&input_file)))?;

        let mut command = self.command(folder.path(), &input_file, &stdout)?;
        let mut group =
            ProcessGroup::spawn(&mut command).map_err(|error| command::cannot_run(self.executable(), &error))?;
        let stderr = group.drain_stderr();
        // A program that has made NAME.out is judged by that file.
        let outputs = [&output_file, &stdout];
        let excess = |written_anywhere: u64| {
            if outputs.iter().any(|path| fs::metadata(path).is_ok_and(|file| file.len() > OUTPUT_LIMIT)) {
                Some(Ending::Flooded)
            } else {
                (written_anywhere > DISK_LIMIT || is_over_disk_limit(folder.path())).then_some(Ending::OutOfDisk)
            }
        };
        let (ending, usage) = group.wait(self.limits(), &self.setup.stop, excess)?;

        let written = outputs.into_iter().find(|path| path.is_file());
        let output = written.and_then(|path| read_start(path).ok()).unwrap_or_default();
        let mut run = Run { output, stderr: String::new(), finding: None, failure: None, hints: Vec::new(), usage };
        let seconds = self.limits().time.as_secs_f64().to_string();
        run.failure = match ending {
            Ending::OutOfTime => Some(Reason::Timeout.because(msg!("run-out-of-time", seconds))),
            Ending::Stalled(after) => Some(Reason::Timeout.because(msg!("run-stalled", seconds = after.as_secs()))),
            Ending::OutOfMemory => Some(self.out_of_memory()),
            Ending::Flooded => Some(Reason::Flood.because(msg!("run-flood", mebibytes = OUTPUT_LIMIT >> 20))),
            Ending::OutOfDisk => Some(Reason::Disk.because(msg!(
                "run-out-of-disk",
                mebibytes = DISK_LIMIT >> 20,
                files = DISK_LIMIT / DISK_BLOCK
            ))),
            Ending::Exited(status) if !status.success() => Some(self.crash(status, &stderr(), &mut run)),
            Ending::Exited(_) if written.is_none() => {
                Some(Reason::Format.because(msg!("run-no-output-file", name = printable(name))))
            }
            Ending::Exited(_) => None,
        };
        if run.failure.is_some() {
            run.hints.extend(self.build.warning.clone());
        }
        Ok(run)
    }

    fn executable(&self) -> &Path {
        Path::new(&self.build.launcher[0])
    }

    fn command(&self, folder: &Path, input: &Path, stdout: &Path) -> io::Result<Command> {
        let mut command = Command::new(self.executable());
        command.args(&self.build.launcher[1..]).stderr(Stdio::piped());
        match self.setup.streams {
            Streams::Files(_) => command.stdin(Stdio::null()).stdout(Stdio::null()),
            Streams::Standard | Streams::Either(_) => command.stdin(File::open(input)?).stdout(File::create(stdout)?),
        };
        if self.setup.streams != Streams::Standard {
            command.current_dir(folder);
        }
        if self.setup.sanitizes {
            command.envs(sanitizer::ENVIRONMENT);
        }
        // A file may just pass the limit, so that it shows even if the program ignores the failed write.
        process::limit_file_size(&mut command, DISK_LIMIT + 1);
        Ok(command)
    }

    /// The limits, with room for what is not the program's own doing.
    fn limits(&self) -> Usage {
        match self.setup.limits {
            limits if self.setup.sanitizes => sanitizer::widened(limits),
            limits if java::is_launcher(self.executable()) => java::widened(limits),
            limits => limits,
        }
    }

    fn out_of_memory(&self) -> Failure {
        let megabytes = (self.setup.limits.memory as f64 / f64::from(1 << 20)).to_string();
        Reason::Memory.because(msg!("run-out-of-memory", megabytes))
    }

    fn crash(&self, status: ExitStatus, stderr: &str, run: &mut Run) -> Failure {
        run.finding = sanitizer::finding(stderr, self.source.as_deref());
        let surplus = stderr.chars().count().saturating_sub(STDERR_CHARACTERS);
        run.stderr = stderr.chars().skip(surplus).collect();
        if stderr.contains(java::HEAP_IS_FULL) {
            return self.out_of_memory();
        }
        Reason::Exit.because(msg!("run-ended", ending = process::describe(status)))
    }
}

/// Whether everything under `folder` takes more than the disk limit. No link is followed.
fn is_over_disk_limit(folder: &Path) -> bool {
    let mut bytes = 0;
    let mut unvisited = vec![folder.to_owned()];
    while let Some(folder) = unvisited.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // On Windows, the size in a folder's entry is stale while the file is open.
            let Ok(metadata) = entry.path().symlink_metadata() else { continue };
            bytes += metadata.len().max(DISK_BLOCK);
            if bytes > DISK_LIMIT {
                return true;
            }
            if metadata.is_dir() {
                unvisited.push(entry.path());
            }
        }
    }
    false
}
