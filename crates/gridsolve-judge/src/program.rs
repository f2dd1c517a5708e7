//! Somebody's solution: building it, and running it on one input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridsolve::text::printable;
use tempfile::TempDir;

use crate::process::{Ending, Group};
use crate::{Fault, Reason, excerpt};

const OUTPUT_LIMIT: u64 = 1 << 20;
const COMPILE_LIMIT: Duration = Duration::from_secs(120);
const COMPILER_LINES_SHOWN: usize = 30;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A command that is ready to run. It never passes through a shell.
pub struct Program {
    words: Vec<OsString>,
    file_io: Option<String>,
    timeout: Duration,
    stop: Arc<AtomicBool>,
    scratch: TempDir,
}

pub(crate) struct Run {
    pub output: String,
    /// The end of standard error, after a crash.
    pub stderr: String,
    /// What went wrong before the output could be judged.
    pub fault: Option<Fault>,
}

impl Program {
    /// Prepares `command`, and compiles it if it names a source file.
    ///
    /// With `file_io`, the program reads NAME.in and writes NAME.out. Setting `stop` ends whatever is running, with the
    /// error [`Interrupted`](crate::Interrupted).
    pub fn new(
        command: &[OsString],
        file_io: Option<&str>,
        timeout: Duration,
        stop: Arc<AtomicBool>,
    ) -> Result<Program> {
        let scratch = TempDir::with_prefix("gridsolve-").context("cannot make a scratch folder")?;
        let mut program = Program { words: Vec::new(), file_io: file_io.map(str::to_owned), timeout, stop, scratch };
        let (first, arguments) = command.split_first().context("expected a command")?;
        program.words = program.launcher(Path::new(first))?;
        for argument in arguments {
            program.words.push(if program.must_anchor(argument) { anchored(argument)? } else { argument.clone() });
        }
        Ok(program)
    }

    /// Whether an argument names a file that would not be found from the scratch folder.
    fn must_anchor(&self, argument: &OsStr) -> bool {
        let Some(name) = &self.file_io else { return false };
        let text = argument.to_string_lossy();
        let is_in_scratch = matches!(text.strip_prefix(name), Some(".in" | ".out"));
        !is_in_scratch && text.contains(['.', '/', path::MAIN_SEPARATOR]) && Path::new(argument).exists()
    }

    /// The words that start the program named by `path`.
    fn launcher(&self, path: &Path) -> Result<Vec<OsString>> {
        let source = || {
            ensure!(path.is_file(), "cannot read {}: there is no such file{}", shown(path), advice(path));
            anchored(path)
        };
        let (compiler, flags): (_, &[&str]) = match path.extension().and_then(OsStr::to_str) {
            Some("cpp" | "cc" | "cxx") => ("g++", &["-O2"]),
            Some("c") => ("gcc", &["-O2", "-lm"]),
            Some("rs") => ("rustc", &["-O", "--edition=2021", "--crate-name=solution"]),
            Some("py") => return Ok(vec![PYTHON.into(), source()?]),
            _ if path.components().count() > 1 => return Ok(vec![anchored(path)?]),
            _ => return Ok(vec![path.into()]),
        };
        let binary = self.scratch.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(compiler);
        command.arg(source()?).args(flags).arg("-o").arg(&binary);
        // Judges that use the standard streams define this, and solutions test it to skip their `freopen`.
        if self.file_io.is_none() && compiler != "rustc" {
            command.arg("-DONLINE_JUDGE");
        }
        self.compile(command).with_context(|| format!("cannot compile {} with {compiler}", shown(path)))?;
        Ok(vec![binary.into()])
    }

    fn compile(&self, mut command: Command) -> Result<()> {
        let log = self.scratch.path().join("compiler.log");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        let compiler = Group::spawn(&mut command).context("the compiler does not start")?;
        match compiler.wait(COMPILE_LIMIT, &self.stop, || false)? {
            Ending::Exited(status) if status.success() => Ok(()),
            Ending::Exited(status) => {
                let log = read_start(&log)?;
                let lines = log.lines().take(COMPILER_LINES_SHOWN).map(|line| format!("\n{}", excerpt(line, 300)));
                bail!("{status}{}", lines.collect::<String>())
            }
            _ => bail!("it took more than {COMPILE_LIMIT:?}"),
        }
    }

    /// Runs the program once. Its streams are files, as on a judge, so neither side can block the other.
    pub(crate) fn run(&self, input: &str) -> Result<Run> {
        let folder = TempDir::new_in(&self.scratch).context("cannot make a scratch folder")?;
        let name = self.file_io.as_deref().unwrap_or("standard");
        let [input_path, output_path] = ["in", "out"].map(|ending| folder.path().join(format!("{name}.{ending}")));
        fs::write(&input_path, input).with_context(|| format!("cannot write {}", shown(&input_path)))?;

        let path = Path::new(&self.words[0]);
        let mut command = Command::new(path);
        command.args(&self.words[1..]).stderr(Stdio::piped());
        match self.file_io {
            Some(_) => command.current_dir(&folder).stdin(Stdio::null()).stdout(Stdio::null()),
            None => command.stdin(File::open(&input_path)?).stdout(File::create(&output_path)?),
        };
        let mut group =
            Group::spawn(&mut command).with_context(|| format!("cannot run {}{}", shown(path), advice(path)))?;
        let stderr = group.drain_stderr();
        let floods = || fs::metadata(&output_path).is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        let ending = group.wait(self.timeout, &self.stop, floods)?;

        let is_written = output_path.is_file();
        let output = if is_written { read_start(&output_path)? } else { String::new() };
        let mut run = Run { output, stderr: String::new(), fault: None };
        run.fault = match ending {
            Ending::TimedOut => {
                Some(Reason::Timeout.because(format!("still running after {} s", self.timeout.as_secs_f64())))
            }
            Ending::Flooded => Some(Reason::Flood.because(format!("more than {} MiB of output", OUTPUT_LIMIT >> 20))),
            Ending::Exited(status) if !status.success() => {
                run.stderr = String::from_utf8_lossy(&stderr()).into_owned();
                Some(Reason::Exit.because(format!("the program ended with {status}")))
            }
            Ending::Exited(_) if !is_written => {
                Some(Reason::Format.because(format!("the program did not write {}.out", printable(name))))
            }
            Ending::Exited(_) => None,
        };
        Ok(run)
    }
}

/// A remark on the two usual slips in naming a program, if one of them applies.
fn advice(path: &Path) -> String {
    if path.is_relative() && path.is_file() {
        format!(" (for the file in this folder, write ./{})", shown(path))
    } else if !path.exists() && shown(path).contains(' ') {
        " (no shell splits the command, so give each word as an argument of its own)".to_owned()
    } else {
        String::new()
    }
}

fn anchored(path: impl AsRef<Path>) -> Result<OsString> {
    Ok(path::absolute(path).map(PathBuf::into_os_string)?)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn read_start(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
