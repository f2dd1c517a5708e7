//! One run of a contestant's program, and the verdict on how it ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::build::{Build, build};
use super::files::OpenedFiles;
use super::folder::{DISK_BLOCK, DISK_LIMIT, RunFolder};
use super::process::{self, Ending, ProcessGroup};
use super::sanitizer::{self, Finding};
use super::setup::{Setup, Streams, Usage};
use super::source::Language;
use super::{command, java};
use crate::failure::{Failure, Reason};
use crate::output::{OUTPUT_LIMIT, read_start};

/// A run costs its CPU time and this much more, which stands for making the case, starting the program and judging it.
pub const RUN_OVERHEAD: Duration = Duration::from_millis(if cfg!(windows) { 25 } else { 10 });
const STDERR_CHARACTERS: usize = 4 << 10;

/// A command that is ready to run. It never passes through a shell.
pub struct Program {
    pub(super) build: Build,
    /// The source file, unless the program came ready-made.
    pub(super) source: Option<PathBuf>,
    pub(super) setup: Setup,
    /// The files that [`Program::find_files`] has found.
    pub(super) files: OpenedFiles,
    /// This folder holds what was built, and a folder for each run.
    pub(super) scratch: TempDir,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub output: String,
    /// The end of standard error, after a crash or if there is no output.
    pub stderr: String,
    pub finding: Option<Finding>,
    /// What went wrong before the output could be judged.
    pub failure: Option<Failure>,
    pub hints: Vec<Message>,
    pub usage: Usage,
    /// What it counts for in a budget of time. How busy the machine is makes no difference to that.
    pub cost: Duration,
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
        Ok(Program { build, source: language.map(|_| path.to_owned()), setup, files: OpenedFiles::default(), scratch })
    }

    /// A note for the user, if the source built only under another standard than the contests'.
    pub fn standard_note(&self) -> Option<&Message> {
        self.build.standard_note.as_ref()
    }

    /// The source file, unless the program came ready-made.
    pub fn source(&self) -> Option<&Path> {
        self.source.as_deref()
    }

    /// The files that it was found to open.
    pub fn files(&self) -> &OpenedFiles {
        &self.files
    }

    /// Why no judge would find those files.
    pub fn file_complaints(&self) -> Vec<Message> {
        self.setup.streams.file_stem().map_or_else(Vec::new, |stem| self.files.complaints(stem))
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.setup.limits.time
    }

    /// Runs the program once. Its streams are files, as on a judge, so neither side can block the other.
    pub(crate) fn run(&self, input: &str) -> Result<Run> {
        self.run_within(input, self.time_limit())
    }

    /// Runs the program once, for at most so much CPU time.
    pub(crate) fn run_within(&self, input: &str, time: Duration) -> Result<Run> {
        let streams = &self.setup.streams;
        let own = if matches!(streams, Streams::Either(_)) { &self.files } else { &OpenedFiles::default() };
        let usual = |ending| streams.file_stem().map(|stem| format!("{stem}.{ending}"));
        let usual_input = usual("in");
        let inputs: Vec<&str> = own.input.iter().chain(&usual_input).map(String::as_str).collect();
        let answer_file = own.output.clone().or(usual("out"));
        self.run_in(&self.run_folder(input, &inputs)?, streams, answer_file.as_deref(), time)
    }

    pub(super) fn run_folder(&self, input: &str, names: &[&str]) -> Result<RunFolder> {
        RunFolder::new(self.scratch.path(), input, names)
    }

    /// Runs the program in a folder that holds its input. If it makes the `answer_file`, it is judged by that.
    pub(super) fn run_in(
        &self,
        folder: &RunFolder,
        streams: &Streams,
        answer_file: Option<&str>,
        time: Duration,
    ) -> Result<Run> {
        let mut outputs = Vec::from_iter(answer_file.map(|name| folder.file(name)));
        if !matches!(streams, Streams::Files(_)) {
            outputs.push(folder.stdout());
        }
        let mut command = self.command(folder, streams)?;
        let mut group =
            ProcessGroup::spawn(&mut command).map_err(|error| command::cannot_run(self.executable(), &error))?;
        let stderr = group.drain_stderr();
        let excess = |written_anywhere: u64| {
            if outputs.iter().any(|path| fs::metadata(path).is_ok_and(|file| file.len() > OUTPUT_LIMIT)) {
                Some(Ending::Flooded)
            } else {
                (written_anywhere > DISK_LIMIT || folder.is_over_disk_limit()).then_some(Ending::OutOfDisk)
            }
        };
        let limits = self.limits(time);
        let (ending, usage) = group.wait(limits, &self.setup.stop, excess)?;

        let written = outputs.iter().find(|path| path.is_file());
        let mut run = Run {
            output: written.and_then(|path| read_start(path).ok()).unwrap_or_default(),
            stderr: String::new(),
            finding: None,
            failure: None,
            hints: Vec::new(),
            usage,
            cost: usage.time + RUN_OVERHEAD,
        };
        let seconds = limits.time.as_secs_f64().to_string();
        run.failure = match ending {
            Ending::OutOfTime => Some(Reason::Timeout.because(msg!("run-out-of-time", seconds))),
            Ending::Stalled(after) => {
                run.cost = after;
                Some(Reason::Timeout.because(msg!("run-stalled", seconds = after.as_secs())))
            }
            Ending::OutOfMemory => Some(self.out_of_memory()),
            Ending::Flooded => Some(Reason::Flood.because(msg!("run-flood", mebibytes = OUTPUT_LIMIT >> 20))),
            Ending::OutOfDisk => Some(Reason::Disk.because(msg!(
                "run-out-of-disk",
                mebibytes = DISK_LIMIT >> 20,
                files = DISK_LIMIT / DISK_BLOCK
            ))),
            Ending::Exited(status) if !status.success() => Some(self.crash(status, &stderr(), &mut run)),
            Ending::Exited(_) if written.is_none() => {
                let file = printable(answer_file.unwrap_or_default());
                if fs::metadata(folder.stdout()).is_ok_and(|stdout| stdout.len() > 0) {
                    run.hints.push(msg!("run-hint-on-stdout", file = &file));
                }
                Some(Reason::Format.because(msg!("run-no-output-file", file)))
            }
            Ending::Exited(_) => {
                if run.output.is_empty() {
                    run.stderr = end_of(&stderr());
                }
                None
            }
        };
        if run.failure.is_some() {
            run.hints.extend(self.build.warning.clone());
        }
        Ok(run)
    }

    fn executable(&self) -> &Path {
        Path::new(&self.build.launcher[0])
    }

    fn command(&self, folder: &RunFolder, streams: &Streams) -> io::Result<Command> {
        let mut command = Command::new(self.executable());
        command.args(&self.build.launcher[1..]).stdout(File::create(folder.stdout())?).stderr(Stdio::piped());
        match streams {
            Streams::Files(_) => command.stdin(Stdio::null()),
            Streams::Standard | Streams::Either(_) => command.stdin(folder.stdin.try_clone()?),
        };
        if *streams != Streams::Standard {
            command.current_dir(folder.working());
        }
        if self.setup.sanitizes {
            command.envs(sanitizer::ENVIRONMENT);
        }
        // A file may just pass the limit, so that it shows even if the program ignores the failed write.
        process::limit_file_size(&mut command, DISK_LIMIT + 1);
        Ok(command)
    }

    /// The limits of a run of at most `time`, with room for what is not the program's own doing.
    fn limits(&self, time: Duration) -> Usage {
        let limits = Usage { time: time.min(self.time_limit()), ..self.setup.limits };
        if self.setup.sanitizes {
            sanitizer::widened(limits)
        } else if java::is_launcher(self.executable()) {
            java::widened(limits)
        } else {
            limits
        }
    }

    fn out_of_memory(&self) -> Failure {
        let megabytes = (self.setup.limits.memory as f64 / f64::from(1 << 20)).to_string();
        Reason::Memory.because(msg!("run-out-of-memory", megabytes))
    }

    fn crash(&self, status: ExitStatus, stderr: &str, run: &mut Run) -> Failure {
        run.finding = sanitizer::finding(stderr, self.source.as_deref());
        run.stderr = end_of(stderr);
        if stderr.contains(java::HEAP_IS_FULL) {
            return self.out_of_memory();
        }
        Reason::Exit.because(msg!("run-ended", ending = process::describe(status)))
    }
}

fn end_of(stderr: &str) -> String {
    let surplus = stderr.chars().count().saturating_sub(STDERR_CHARACTERS);
    stderr.chars().skip(surplus).collect()
}
