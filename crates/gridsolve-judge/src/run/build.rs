//! Builds a source file in a scratch folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Result, ensure};
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::command::{absolute, advice, executable};
use super::compile_error::{Explanation, explain};
use super::files::without_folders;
use super::process::{self, Ending, ProcessGroup};
use super::setup::{Setup, Usage};
use super::source::{self, Language};
use super::{installed, java, sanitizer};
use crate::output::{excerpt, read_start, shown};

const COMPILER_LIMITS: Usage = Usage { time: Duration::from_secs(60), memory: 2 << 30 };
const LOG_LINES_SHOWN: usize = 30;
const LOG_WIDTH: usize = 300;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const BINARY: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
/// Free Pascal refuses a larger stack.
const LARGEST_PASCAL_STACK: u64 = 60 << 20;

/// What differs between building C and building C++.
struct Dialect {
    /// The compiler that is used unless a variable names another.
    compiler: &'static str,
    /// The language's name for `-x`.
    name: &'static str,
    /// The contests' standard comes first. The others are tried in order if the source does not build under it.
    standards: &'static [&'static str],
}

const C: Dialect =
    Dialect { compiler: "gcc", name: "c", standards: &["-std=gnu11", "-std=gnu99", "-std=gnu89", "-std=gnu2x"] };
const CPP: Dialect = Dialect {
    compiler: "g++",
    name: "c++",
    standards: &["-std=gnu++14", "-std=gnu++17", "-std=gnu++20", "-std=gnu++11", "-std=gnu++98", "-std=gnu++23"],
};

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
        Language::C => builder.c(&C),
        Language::Cpp => builder.c(&CPP),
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

/// One run of a compiler.
struct Compilation {
    compiler: OsString,
    log: String,
    /// Why it failed, if it did.
    failure: Option<Message>,
    /// Whether the compiler ran to its end and refused the source, which another standard may mend.
    is_rejected: bool,
    time: Duration,
}

impl Builder<'_> {
    fn c(&self, dialect: &Dialect) -> Result<Build> {
        let mut command = self.c_compiler(dialect)?;
        // Without `-x`, an ending in capitals would be taken for another language, or for none.
        command.extend(words(&["-x", dialect.name]));
        command.extend(self.c_source()?);
        command.extend(["-lm".into(), "-o".into(), self.in_scratch(BINARY)]);

        let is_standard_chosen = command.iter().any(|word| {
            let word = word.to_string_lossy();
            word.starts_with("-std=") || word.starts_with("--std") || word == "-ansi"
        });
        if is_standard_chosen {
            return self.finish(self.compile(&command)?);
        }
        let compile_as = |standard: &str| self.compile(&[command.as_slice(), &[standard.into()]].concat());
        // The contests' standard gives way to the next if the compiler is too old to know it.
        let mut refusal: Option<(&str, Compilation)> = None;
        for &standard in dialect.standards {
            let compilation = compile_as(standard)?;
            if compilation.failure.is_none() {
                let standard_note = refusal.map(|(usual, _)| msg!("run-other-standard", standard, usual));
                return Ok(Build { standard_note, standard: Some(standard), ..self.finish(compilation)? });
            } else if !compilation.is_rejected {
                return self.finish(compilation);
            } else if !compilation.log.contains(standard) {
                refusal.get_or_insert((standard, compilation));
            }
        }
        match refusal {
            Some((_, compilation)) => self.finish(compilation),
            None => self.finish(self.compile(&command)?),
        }
    }

    /// Builds C or C++ `texts` in place of the source. The result has the compiler's log and its CPU time too.
    pub fn texts(&self, texts: &[&str], flags: &[&str]) -> Result<(Option<Build>, String, Duration)> {
        let dialect = if self.language == Language::C { &C } else { &CPP };
        let mut command = self.c_compiler(dialect)?;
        command.extend(words(&[flags, &["-x", dialect.name]].concat()));
        for (index, text) in texts.iter().enumerate() {
            command.push(self.copy(&format!("part{index}.src"), without_folders(text).as_bytes())?);
        }
        command.extend(self.header_folder(&texts.concat())?);
        command.extend(["-lm".into(), "-o".into(), self.in_scratch(BINARY)]);
        let Compilation { log, failure, time, .. } = self.compile(&command)?;
        Ok((failure.is_none().then(|| Build::of(vec![self.scratch.join(BINARY).into()])), log, time))
    }

    /// The compiler and its flags. The user's flags come last, and so they win.
    fn c_compiler(&self, dialect: &Dialect) -> Result<Vec<OsString>> {
        let (compiler_variable, flags_variable) = self.language.variables().expect("C and C++ have variables");
        let mut command = words_of(compiler_variable)?;
        if command.is_empty() {
            command
                .push(installed::off_path(dialect.compiler).map_or(dialect.compiler.into(), PathBuf::into_os_string));
        }
        command.extend(words(if self.setup.sanitizes { &sanitizer::FLAGS } else { &["-O2"] }));
        if self.setup.is_online_judge() {
            command.push("-DONLINE_JUDGE".into());
        }
        if cfg!(windows) {
            command.push(format!("-Wl,--stack,{}", self.setup.limits.memory).into());
        }
        // A missing or foreign libstdc++-6.dll would look like the contestant's crash. Sanitizers cannot be static.
        if cfg!(windows) && !self.setup.sanitizes {
            command.push("-static".into());
        }
        command.extend(words_of(flags_variable)?);
        Ok(command)
    }

    /// The words that name the source to a C compiler. It gets a copy if the source is in UTF-16, or opens files in
    /// other folders, and always on Windows, for the reason at `in_scratch`.
    fn c_source(&self) -> Result<Vec<OsString>> {
        let bytes = fs::read(self.source)?;
        let text = source::read_text(self.source)?;
        let runnable = without_folders(&text);
        let is_rewritten = runnable != text || bytes.contains(&0);
        if !is_rewritten && !cfg!(windows) {
            return Ok(vec![absolute(self.source)?]);
        }
        let copy = self.copy(source::COPY_NAME, if is_rewritten { runnable.as_bytes() } else { &bytes })?;
        Ok([vec![copy], self.header_folder(&text)?].concat())
    }

    /// The words that name the source's own folder. It may have any name, so it is given only if `text` wants a header
    /// there.
    fn header_folder(&self, text: &str) -> Result<Vec<OsString>> {
        let source = path::absolute(self.source)?;
        let folder = source.parent().unwrap_or(&source);
        let mut headers =
            text.lines().filter(|line| line.contains("include")).filter_map(|line| line.split('"').nth(1));
        let is_wanted = headers.any(|header| folder.join(header).is_file());
        Ok(if is_wanted { vec!["-iquote".into(), folder.into()] } else { Vec::new() })
    }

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
    fn in_scratch(&self, name: &str) -> OsString {
        if cfg!(windows) { name.into() } else { self.scratch.join(name).into() }
    }

    /// Writes a file into the scratch folder, and returns its name for a compiler.
    fn copy(&self, name: &str, contents: &[u8]) -> Result<OsString> {
        fs::write(self.scratch.join(name), contents)?;
        Ok(self.in_scratch(name))
    }

    fn compile(&self, words: &[OsString]) -> Result<Compilation> {
        let log_path = self.scratch.join("compiler.log");
        let log = File::create(&log_path)?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let mut temporary = None;
        if cfg!(windows) {
            command.current_dir(self.scratch);
            temporary = ascii_temporary_folder();
            // The parts of a compiler that is not on `PATH` look there for the libraries beside it.
            let own_folder = Path::new(&words[0]).parent().filter(|folder| folder.is_absolute());
            let search_path = env::var_os("PATH").unwrap_or_default();
            let folders = own_folder.map(Path::to_owned).into_iter().chain(env::split_paths(&search_path));
            command.env("PATH", env::join_paths(folders).unwrap_or_else(|_| search_path.clone()));
        }
        if let Some(folder) = &temporary {
            command.env("TMP", folder.path()).env("TEMP", folder.path());
        }
        let mut is_rejected = false;
        let mut time = Duration::ZERO;
        let failure = match ProcessGroup::spawn(&mut command) {
            Err(error) if cfg!(windows) && self.language.variables().is_some() => {
                Some(msg!("run-no-compiler-windows", why = Message::from(&error)))
            }
            Err(error) => Some(msg!("run-no-compiler", why = Message::from(&error))),
            Ok(compiler) => match compiler.wait(COMPILER_LIMITS, &self.setup.stop, |_| None)? {
                (Ending::Exited(status), usage) => {
                    time = usage.time;
                    is_rejected = !status.success();
                    is_rejected.then(|| process::describe(status))
                }
                (_, usage) => {
                    time = usage.time;
                    Some(msg!("run-compiler-limits"))
                }
            },
        };
        Ok(Compilation { compiler: words[0].clone(), log: read_start(&log_path)?, failure, is_rejected, time })
    }

    /// The binary that a compilation has made, or its [`BuildError`].
    fn finish(&self, Compilation { compiler, log, failure, is_rejected, .. }: Compilation) -> Result<Build> {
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

/// A folder for a Windows compiler's own temporary files, which it always names by their whole path. The user's
/// temporary folder is taken if its path is ASCII, and otherwise one that the system shares.
fn ascii_temporary_folder() -> Option<TempDir> {
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let shared = env::var_os("ProgramData").map(PathBuf::from);
    let parents = [Some(env::temp_dir()), system, shared].into_iter().flatten();
    parents.filter(|parent| parent.as_os_str().is_ascii()).find_map(|it| TempDir::with_prefix_in("gridsolve-", it).ok())
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// The words in a variable. The path of a file is one word, even with spaces in it.
fn words_of(variable: &str) -> Result<Vec<OsString>> {
    let value = env::var_os(variable).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Ok(vec![executable(Path::new(&value))?]);
    }
    Ok(value.to_string_lossy().split_whitespace().map(OsString::from).collect())
}

fn missing_return(log: &str) -> Option<Message> {
    let warning = log.lines().find(|line| line.contains("-Wreturn-type"))?;
    let line: usize = warning.split(':').find_map(|field| field.parse().ok())?;
    Some(msg!("run-hint-return", line))
}
