//! `grade`: its options, its tests and its progress.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::Result;
use clap::Args;
use gridsolve_api::Message;
use gridsolve_judge::run::Streams;
use gridsolve_judge::test_set::{TestSet, TestSetOptions};
use gridsolve_judge::{Contest, grade};
use indicatif::{ProgressBar, ProgressStyle};

use super::check::check_answer;
use super::files::{self, cannot_write};
use super::running::{RunOptions, ignore};
use super::sheet::Sheet;
use crate::Status;
use crate::console::Answers;

#[derive(Args)]
pub struct Grade {
    #[arg(help = "help-contest-grade-folder")]
    folder: PathBuf,
    #[arg(long, value_name = "DIR", help = "help-contest-grade-tests")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 1, conflicts_with = "tests", help = "help-contest-grade-seed")]
    seed: u64,
    #[arg(long, conflicts_with = "tests", help = "help-contest-lenient")]
    lenient: bool,
    #[arg(long, value_name = "FILE", help = "help-contest-grade-csv")]
    csv: Option<PathBuf>,
    #[arg(long, help = "help-contest-grade-json")]
    json: bool,
    #[command(flatten)]
    running: RunOptions,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256), help = "help-contest-grade-threads")]
    threads: Option<u16>,
}

impl Grade {
    pub fn run<C: Contest>(&self) -> Result<ExitCode> {
        let entries = grade::entries(&self.folder, C::NAME)?;
        let (names, tests): (Vec<String>, Vec<C::Input>) = match &self.tests {
            Some(folder) => read_tests::<C>(folder)?.into_iter().unzip(),
            None => {
                let test_set =
                    TestSet::<C>::new(TestSetOptions { seed: self.seed, count: None, is_lenient: self.lenient })?;
                (1..).zip(test_set.tests).map(|(number, test)| (format!("{}{number}.in", C::NAME), test.input)).unzip()
            }
        };
        // A sheet that is open in Excel cannot be written, which is better known before the run than after it.
        if let Some(path) = &self.csv {
            File::options().append(true).create(true).open(path).map_err(|error| cannot_write(path, &error))?;
        }
        let setup = self.running.setup::<C>(Streams::Either(C::NAME.to_owned()))?;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let bar = ProgressBar::new((entries.len() * tests.len()) as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?);
        let rows =
            grade::grade::<C>(&entries, &tests, &setup, self.threads.map_or_else(cores, usize::from), |entry, done| {
                bar.set_message(entry.student.clone());
                bar.inc(done as u64);
            });
        bar.finish_and_clear();

        let sheet = Sheet {
            tests: names,
            rows: entries.iter().zip(rows).filter_map(|(entry, row)| Some((entry, row?))).collect(),
        };
        let printed = if self.json { sheet.json(&mut Answers) } else { sheet.text(&mut Answers) };
        printed.and_then(|()| Answers.flush()).or_else(ignore(io::ErrorKind::BrokenPipe))?;
        if let Some(path) = &self.csv {
            files::write(path, sheet.csv()?)?;
        }
        Ok(if setup.stop.load(SeqCst) { Status::Interrupted } else { Status::Answered }.into())
    }
}

/// Each test's name and input. A package repeats its sample, which counts once.
fn read_tests<C: Contest>(folder: &Path) -> Result<Vec<(String, C::Input)>> {
    let mut contest = C::default();
    let read = |(name, path, answer): (String, PathBuf, Option<PathBuf>)| -> Result<_, Message> {
        let input = files::parse::<C>(&files::read(&path)?, &path)?;
        // A test that the jury cannot solve must end the run, and not cost a student marks.
        contest.answer(&input)?;
        answer.map_or(Ok(()), |answer| check_answer(&mut contest, &input, &answer))?;
        Ok((name, input))
    };
    let (mut tests, mut seen) =
        (grade::tests(folder)?.into_iter().map(read).collect::<Result<Vec<_>, _>>()?, HashSet::new());
    tests.retain(|(_, input)| seen.insert(input.clone()));
    Ok(tests)
}
