//! `tests`: writes a test set, and says which test catches what.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use gridsolve_judge::Contest;
use gridsolve_judge::suite::{Test, suite};

use super::{random_seed, shown};
use crate::console::{self, Answers, count};

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// GAME1.in and GAME1.out and so on, for Luogu, Hydro and UOJ
    Flat,
    /// data/sample and data/secret, with .in and .ans
    Kattis,
}

#[derive(Args)]
pub struct Tests {
    /// The folder to write to; it is made if need be
    dir: PathBuf,
    /// How many tests to write
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
    /// The same seed gives the same files everywhere [default: random, and printed to standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How the files are named
    #[arg(long, default_value = "flat")]
    layout: Layout,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
}

impl Tests {
    pub fn run<C: Contest>(&self) -> Result<ExitCode> {
        let names: Vec<[String; 2]> = (1..=self.count).map(|number| self.names(C::NAME, number)).collect();
        let mut paths = names.iter().flatten().map(|name| self.dir.join(name));
        if let Some(path) = paths.find(|path| !self.force && path.symlink_metadata().is_ok()) {
            bail!("{} exists, so nothing was written; --force overwrites it", shown(&path));
        }
        let seed = self.seed.unwrap_or_else(random_seed);
        if self.seed.is_none() {
            console::note(format_args!("seed: {seed}"));
        }
        let tests = suite::<C>(seed, self.count.into());
        for (test, names) in tests.iter().zip(&names) {
            for (name, text) in names.iter().zip([&test.input, &test.answer]) {
                let path = self.dir.join(name);
                self.write(&path, text).with_context(|| format!("cannot write {}", shown(&path)))?;
            }
        }
        self.describe::<C>(&tests, &names)?;
        Ok(ExitCode::SUCCESS)
    }

    /// The paths of a test's input and answer, inside the folder.
    fn names(&self, game: &str, number: u16) -> [String; 2] {
        match self.layout {
            Layout::Flat => ["in", "out"].map(|ending| format!("{game}{number}.{ending}")),
            Layout::Kattis => {
                let group = if number == 1 && self.count > 1 { "sample" } else { "secret" };
                // Kattis runs tests in the order of their names.
                let digits = self.count.to_string().len().max(2);
                ["in", "ans"].map(|ending| format!("data/{group}/{game}{number:0digits$}.{ending}"))
            }
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        if self.force { fs::write(path, text) } else { File::create_new(path)?.write_all(text.as_bytes()) }
    }

    fn describe<C: Contest>(&self, tests: &[Test], names: &[[String; 2]]) -> io::Result<()> {
        writeln!(Answers, "Wrote {} with answers to {}:", count(self.count, "test"), shown(&self.dir))?;
        let width = names.iter().map(|[input, _]| input.len()).max().unwrap_or(0);
        for (test, [input, _]) in tests.iter().zip(names) {
            writeln!(Answers, "  {input:width$}  {}", test.purpose)?;
        }
        writeln!(Answers, "\nWhich tests catch which fault:")?;
        let mut missed = 0u32;
        for misreading in C::MISREADINGS {
            let catching = (1..).zip(tests).filter(|(_, test)| test.catches.contains(misreading));
            let numbers: Vec<String> = catching.map(|(number, _): (u16, _)| number.to_string()).collect();
            missed += u32::from(numbers.is_empty());
            let numbers = if numbers.is_empty() { "none".to_owned() } else { numbers.join(", ") };
            writeln!(Answers, "  {}\n      {numbers}", misreading.description())?;
        }
        if missed > 0 {
            console::warning(format_args!("so few tests miss {}; raise --count", count(missed, "known fault")));
        }
        Answers.flush()
    }
}
