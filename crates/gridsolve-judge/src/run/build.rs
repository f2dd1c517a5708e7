//! Builds a source file in a scratch folder.

use std::ffi::OsString;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Result, ensure};
use gridsolve_api::{Message, msg};

use super::command::{absolute, advice};
use super::compile_error::{Explanation, explain};
use super::compiler::Compilation;
use super::java;
use super::setup::Setup;
use super::source::{self, Language};
use crate::output::{excerpt, shown};

const LOG_LINES_SHOWN: usize = 30;
const LOG_WIDTH: usize = 300;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
pub(super) const BINARY: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
/// Free Pascal refuses a larger stack.
const LARGEST_PASCAL_STACK: u64 = 60 << 20;

/// A source file does not build.
#[derive(Debug)]
pub struct BuildError {
    /// One line on what failed.
    pub message: Message,
    /// The start of what the compiler printed, safe to print.
    pub log: Vec<String>,
    /// What would mend it.
    pub hint: Option<Message>,
    /// The line of the first error, counted from 1.
    pub line: Option<usize>,
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message)?;
        self.log.iter().try_for_each(|line| write!(f, "\n{line}"))?;
        self.hint.iter().try_for_each(|hint| write!(f, "\n{}", msg!("run-hint", hint)))
    }
}

impl std::error::Error for BuildError {}

/// A program that can be started.
pub(super) struct Build {
    /// The words that start it.
    pub launcher: Vec<OsString>,
    /// A warning of the compiler's that can explain a crash.
    pub warning: Option<Message>,
    /// A note that names the standard, if that is not the contests'.
    pub standard_note: Option<Message>,
    /// The flag of the standard that C or C++ was built under, unless the user's flags chose it.
    pub standard: Option<&'static str>,
}

impl Build {
    pub fn of(launcher: Vec<OsString>) -> Build {
        Build { launcher, warning: None, standard_note: None, standard: None }
    }
}

pub(super) fn build(source: &Path, language: Language, scratch: &Path, setup: &Setup) -> Result<Build> {
    ensure!(source.is_file(), msg!("run-no-such-file", file = shown(source), advice = advice(source)));
    let builder = Builder { source, language, scratch, setup };
    match language {
        Language::C | Language::Cpp => builder.c(),
        Language::Pascal => builder.pascal(),
        Language::Java => builder.java(),
        Language::Rust => builder.rust(),
        Language::Python => Ok(Build::of(vec![PYTHON.into(), absolute(source)?])),
    }
}

pub(super) struct Builder<'a> {
    pub source: &'a Path,
    pub language: Language,
    pub scratch: &'a Path,
    pub setup: &'a Setup,
}

impl Builder<'_> {
    fn pascal(&self) -> Result<Build> {
        let mut command = words(&["fpc", "-O2", "-l-", "-v0"]);
        if self.setup.is_online_judge() {
            command.push("-dONLINE_JUDGE".into());
        }
        if cfg!(windows) {
            command.push(format!("-Cs{}", self.setup.limits.memory.min(LARGEST_PASCAL_STACK)).into());
        }
        // Free Pascal writes beside its source, and may hand that file's name to a shell.
        command.push(self.copy("solution.pas", &fs::read(self.source)?)?);
        self.finish(self.compile(&command)?)
    }

    fn java(&self) -> Result<Build> {
        let text = source::read_text(self.source)?;
        let names = java::names(&text);
        let mut command = words(&["javac", "-encoding", "UTF-8", "-d"]);
        command.push(self.in_scratch("."));
        command.push(self.copy(&format!("{}.java", names.file), text.as_bytes())?);

        let mut launcher = words(&["java", "-XX:+UseSerialGC"]);
        launcher.extend(java::options(self.setup.limits.memory));
        launcher.extend(["-cp".into(), self.scratch.into(), names.main.into()]);
        Ok(Build { launcher, ..self.finish(self.compile(&command)?)? })
    }

    fn rust(&self) -> Result<Build> {
        let mut command = words(&["rustc", "-O", "--edition=2021", "--crate-name=solution", "-o"]);
        command.extend([self.in_scratch(BINARY), absolute(self.source)?]);
        self.finish(self.compile(&command)?)
    }

    /// A file of the scratch folder, as a compiler is told of it. Several builds of MinGW fail on a path that is not
    /// ASCII, as that of a Chinese user's temporary folder is. So on Windows compilers run inside the scratch folder.
    pub fn in_scratch(&self, name: &str) -> OsString {
        if cfg!(windows) { name.into() } else { self.scratch.join(name).into() }
    }

    /// Writes a file into the scratch folder, and returns its name for a compiler.
    pub fn copy(&self, name: &str, contents: &[u8]) -> Result<OsString> {
        fs::write(self.scratch.join(name), contents)?;
        Ok(self.in_scratch(name))
    }

    /// The binary that a compilation has made, or its [`BuildError`].
    pub fn finish(&self, Compilation { compiler, log, failure, is_rejected, .. }: Compilation) -> Result<Build> {
        let Some(why) = failure else {
            let launcher = vec![self.scratch.join(BINARY).into()];
            return Ok(Build { warning: missing_return(&log), ..Build::of(launcher) });
        };
        let Explanation { line, hint } = match self.language {
            Language::C | Language::Cpp if is_rejected => {
                let name = self.source.file_name().unwrap_or_default().to_string_lossy();
                explain(&source::read_text(self.source)?, &log, &[source::COPY_NAME, &name])
            }
            _ => Explanation::default(),
        };
        let error = BuildError {
            message: msg!("run-cannot-compile", file = shown(self.source), compiler = shown(Path::new(&compiler)), why),
            log: log.lines().take(LOG_LINES_SHOWN).map(|line| excerpt(line, LOG_WIDTH)).collect(),
            hint,
            line,
        };
        Err(error.into())
    }
}

pub(super) fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

fn missing_return(log: &str) -> Option<Message> {
    let warning = log.lines().find(|line| line.contains("-Wreturn-type"))?;
    let line: usize = warning.split(':').find_map(|field| field.parse().ok())?;
    Some(msg!("run-hint-return", line))
}
