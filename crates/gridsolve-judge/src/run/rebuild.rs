//! Builds other C or C++ with the compiler and the flags that built a contestant's source.

use std::time::Duration;

use anyhow::{Context, Result};
use gridsolve_api::msg;
use tempfile::TempDir;

use super::build::Builder;
use super::files::OpenedFiles;
use super::program::Program;
use super::setup::{Setup, Streams, Usage};
use super::source::{Language, read_text};

/// A harness holds a copy of the program's variables, and its time is limited at each run.
const HARNESS_LIMITS: Usage = Usage { time: Duration::from_secs(10), memory: 384 << 20 };

/// What a rebuilt program is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// It stands for the contestant's, and runs with the same files under the same limits.
    Solution,
    /// It reads `harness.in` and writes `harness.out`.
    Harness,
}

pub(crate) struct Rebuilt {
    /// This is `None` if the compiler failed.
    pub program: Option<Program>,
    /// What the compiler printed.
    pub log: String,
    /// The compiler's CPU time.
    pub cost: Duration,
}

impl Program {
    fn language(&self) -> Option<Language> {
        self.source().and_then(Language::of)
    }

    pub(crate) fn is_cpp(&self) -> bool {
        self.language() == Some(Language::Cpp)
    }

    /// The text of the source, if that is C or C++.
    pub(crate) fn c_source(&self) -> Result<Option<String>> {
        let is_c = matches!(self.language(), Some(Language::C | Language::Cpp));
        Ok(self.source().filter(|_| is_c).map(read_text).transpose()?)
    }

    /// The macros that the source was built with, beyond the system's.
    pub(crate) fn defined_macros(&self) -> Vec<&'static str> {
        let macros = [("ONLINE_JUDGE", self.setup.is_online_judge()), ("__cplusplus", self.is_cpp())];
        macros.into_iter().filter(|&(_, is_defined)| is_defined).map(|(name, _)| name).collect()
    }

    /// Builds one program from `texts`, with more `flags`. It runs in a scratch folder of its own.
    pub(crate) fn rebuild(&self, texts: &[&str], flags: &[&str], purpose: Purpose) -> Result<Rebuilt> {
        let (source, language) = self.source().zip(self.language()).context(msg!("run-no-command"))?;
        let (streams, limits, files) = match (purpose, self.setup.streams.clone()) {
            (Purpose::Harness, _) => (Streams::Files("harness".to_owned()), HARNESS_LIMITS, OpenedFiles::default()),
            (Purpose::Solution, Streams::Standard) => {
                (Streams::Either("standard".to_owned()), self.setup.limits, OpenedFiles::default())
            }
            (Purpose::Solution, streams) => (streams, self.setup.limits, self.files.clone()),
        };
        let setup = Setup { streams, limits, sanitizes: false, ..self.setup.clone() };
        let scratch = TempDir::with_prefix("gridsolve-").context(msg!("run-no-scratch"))?;
        let builder = Builder { source, language, scratch: scratch.path(), setup: &setup };
        let (build, log, cost) = builder.texts(texts, &[flags, self.build.standard.as_slice()].concat())?;
        let program = build.map(|build| Program { build, source: None, setup, files, scratch });
        Ok(Rebuilt { program, log, cost })
    }
}
