//! `package`: writes the whole problem for one judge, and says what to do with it.

use std::io::Write;
use std::path::{self, Path};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridsolve_api::msg;
use gridsolve_judge::package::{Judge, Problem, package};

use super::files::shown;
use super::test_set::SetOptions;
use crate::console::{self, Answers};
use crate::options::between;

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
}

impl Package {
    pub fn run<P: Problem>(&self) -> Result<ExitCode> {
        let test_set = self.set.test_set::<P>(self.count)?;
        let dir = &self.set.dir;
        let folder = shown(dir);
        let zip = shown(&dir.join(P::NAME).with_extension("zip"));
        let seconds = P::TIME_LIMIT.as_secs();
        let (judge, next_step) = match self.judge {
            JudgeName::Icpc => (Judge::Icpc, msg!("contest-next-icpc", folder = &folder)),
            JudgeName::Hydro => (Judge::Hydro, msg!("contest-next-hydro", zip)),
            JudgeName::Luogu => (Judge::Luogu, msg!("contest-next-upload", zip)),
            JudgeName::Uoj => (Judge::Uoj, msg!("contest-next-upload", zip)),
            JudgeName::Qduoj => (Judge::Qduoj, msg!("contest-next-qduoj", zip, seconds)),
        };
        self.set.save(&package(judge, &test_set)?)?;
        let count = test_set.tests.len();
        writeln!(Answers, "{}\n{next_step}", msg!("contest-wrote-package", count, folder, seconds))?;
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
