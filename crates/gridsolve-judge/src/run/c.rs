//! Builds C and C++: the compiler, its flags, and the choice of a standard.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::Result;
use gridsolve_api::msg;

use super::build::{BINARY, Build, Builder, words};
use super::command::{absolute, executable};
use super::compiler::Compilation;
use super::files::without_folders;
use super::source::{self, Language};
use super::{installed, sanitizer};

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

impl Builder<'_> {
    /// Builds the source under the first standard that takes it.
    pub fn c(&self) -> Result<Build> {
        let dialect = self.dialect();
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
        let dialect = self.dialect();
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

    fn dialect(&self) -> &'static Dialect {
        if self.language == Language::C { &C } else { &CPP }
    }
}

/// The words in a variable. The path of a file is one word, even with spaces in it.
fn words_of(variable: &str) -> Result<Vec<OsString>> {
    let value = env::var_os(variable).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Ok(vec![executable(Path::new(&value))?]);
    }
    Ok(value.to_string_lossy().split_whitespace().map(OsString::from).collect())
}
