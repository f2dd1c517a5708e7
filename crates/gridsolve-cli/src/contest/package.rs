//! `package`: writes the whole problem for one judge, and says what to do with it.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{self, Path};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridsolve_api::{Message, msg};
use gridsolve_judge::package::{self, Judge, Problem};
use gridsolve_judge::run::{MEMORY_LIMIT, Usage};

use super::files::shown;
use super::running::parse_memory_limit;
use super::test_set::SetOptions;
use crate::console::{self, Answers};
use crate::options::{between, parse_seconds};

/// No judge is given a time limit outside this range.
const MILLISECONDS: RangeInclusive<u128> = 100..=60_000;

#[derive(Clone, Copy, ValueEnum)]
enum JudgeName {
    #[value(help = "help-contest-for-icpc")]
    Icpc,
    #[value(help = "help-contest-for-hydro")]
    Hydro,
    #[value(help = "help-contest-for-luogu")]
    Luogu,
    #[value(help = "help-contest-for-uoj")]
    Uoj,
    #[value(help = "help-contest-for-qduoj")]
    Qduoj,
}

#[derive(Args)]
pub struct Package {
    #[arg(long = "for", value_name = "JUDGE", help = "help-contest-for")]
    judge: JudgeName,
    #[command(flatten)]
    set: SetOptions,
    // A package needs a sample and a secret test, and each test a point.
    #[arg(long, value_name = "N", value_parser = between::<u16>(2, 100), help = "help-contest-count")]
    count: Option<u16>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit, allow_negative_numbers = true, help = "help-contest-package-time-limit")]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = parse_megabytes, help = "help-contest-package-memory-limit")]
    memory_limit: Option<u64>,
}

fn parse_time_limit(text: &str) -> Result<Duration, Message> {
    let time = parse_seconds(text)?;
    let is_whole = time.subsec_nanos().is_multiple_of(1_000_000);
    if is_whole && MILLISECONDS.contains(&time.as_millis()) { Ok(time) } else { Err(msg!("contest-time-limit-range")) }
}

/// Parses a memory limit, in bytes. Judges take only whole megabytes.
fn parse_megabytes(text: &str) -> Result<u64, Message> {
    let bytes = parse_memory_limit(text)?;
    if bytes.is_multiple_of(1 << 20) { Ok(bytes) } else { Err(msg!("contest-whole-megabytes")) }
}

impl Package {
    pub fn run<P: Problem>(&self) -> Result<ExitCode> {
        let test_set = self.set.test_set::<P>(self.count)?;
        let dir = &self.set.dir;
        let folder = shown(dir);
        let zip = shown(&dir.join(P::NAME).with_extension("zip"));
        let time = self.time_limit.unwrap_or(P::TIME_LIMIT);
        let memory = self.memory_limit.unwrap_or(MEMORY_LIMIT);
        let package = package::Package { test_set: &test_set, limits: Usage { time, memory } };
        let seconds = &package.seconds();
        let megabytes = package.megabytes();
        let (judge, next_step) = match self.judge {
            JudgeName::Icpc => (Judge::Icpc, msg!("contest-next-icpc", folder = &folder)),
            JudgeName::Hydro => (Judge::Hydro, msg!("contest-next-hydro", zip)),
            JudgeName::Luogu => (Judge::Luogu, msg!("contest-next-upload", zip)),
            JudgeName::Uoj => (Judge::Uoj, msg!("contest-next-upload", zip)),
            JudgeName::Qduoj => (Judge::Qduoj, msg!("contest-next-qduoj", zip, seconds, megabytes)),
        };
        self.set.save(&package.files(judge)?)?;
        let count = test_set.tests.len();
        writeln!(Answers, "{}\n{next_step}", msg!("contest-wrote-package", count, folder, seconds, megabytes))?;
        if judge == Judge::Icpc && !is_short_name(dir) {
            console::warning(msg!("contest-short-name", game = P::NAME));
        }
        self.set.assess(&test_set)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Whether the folder's name is one that the ICPC format allows. That format takes the folder's name for the problem's.
fn is_short_name(dir: &Path) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let Ok(dir) = path::absolute(dir) else { return false };
    dir.file_name().is_some_and(|name| name.to_string_lossy().chars().all(is_allowed))
}
