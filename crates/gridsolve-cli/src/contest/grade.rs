//! `grade`: its options, its tests and its progress.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::Result;
use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::grade::{self, Entry, TestFiles};
use gridsolve_judge::run::Streams;
use gridsolve_judge::test_set::{TestSet, TestSetOptions};
use indicatif::{ProgressBar, ProgressStyle};

use super::check::check_answer;
use super::files::{self, shown};
use super::running::{RunOptions, ignore};
use super::save::SaveOptions;
use super::sheet::Sheet;
use crate::console::{self, Answers};
use crate::options::between;
use crate::status::Status;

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
    #[command(flatten)]
    saving: SaveOptions,
    #[arg(long, help = "help-contest-grade-json")]
    json: bool,
    #[command(flatten)]
    running: RunOptions,
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 256), help = "help-contest-grade-threads")]
    threads: Option<u16>,
}

impl Grade {
    pub fn run<C: Contest>(&self) -> Result<ExitCode> {
        let entries = grade::entries(&self.folder, C::NAME)?;
        let test_files = self.tests.as_deref().map(grade::tests).transpose()?;
        let saver = self.saving.protecting(inputs(&entries, test_files.as_deref().unwrap_or_default()));
        // A sheet that is open in Excel cannot be written, which is better known before the run than after it.
        self.csv.iter().try_for_each(|path| saver.check(path))?;
        let named_tests = match test_files {
            Some(files) => read_tests::<C>(files)?,
            None => self.default_tests::<C>()?,
        };
        let (names, tests): (Vec<String>, Vec<C::Input>) = named_tests.into_iter().unzip();

        let setup = self.running.setup::<C>(Streams::Either(C::NAME.to_owned()))?;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let bar = ProgressBar::new((entries.len() * tests.len()) as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?);
        let rows = grade::grade::<C>(&entries, &tests, &setup, threads, |entry, done| {
            bar.set_message(entry.student.clone());
            bar.inc(done as u64);
        });
        bar.finish_and_clear();

        let finished = entries.iter().zip(rows).filter_map(|(entry, row)| Some((entry, row?)));
        let sheet = Sheet { tests: names, rows: finished.collect() };
        let printed = if self.json { sheet.json(&mut Answers) } else { sheet.text(&mut Answers) };
        printed.and_then(|()| Answers.flush()).or_else(ignore(io::ErrorKind::BrokenPipe))?;
        match &self.csv {
            Some(path) if sheet.rows.len() < entries.len() => {
                console::warning(msg!("contest-sheet-unfinished", file = shown(path)));
            }
            Some(path) => saver.save(path, &sheet.csv()?)?.iter().for_each(console::note),
            None => {}
        }
        Ok(if setup.stop.load(SeqCst) { Status::Interrupted } else { Status::Answered }.into())
    }

    /// The name and input of each test that `tests` would write.
    fn default_tests<C: Contest>(&self) -> Result<Vec<(String, C::Input)>> {
        let test_set = TestSet::<C>::new(TestSetOptions { seed: self.seed, count: None, is_lenient: self.lenient })?;
        Ok((1..).zip(test_set.tests).map(|(number, test)| (format!("{}{number}.in", C::NAME), test.input)).collect())
    }
}

/// Every file that grading reads.
fn inputs<'a>(entries: &'a [Entry], tests: &'a [TestFiles]) -> impl Iterator<Item = &'a PathBuf> {
    let sources = entries.iter().flat_map(|entry| &entry.source);
    sources.chain(tests.iter().map(|test| &test.input)).chain(tests.iter().flat_map(|test| &test.answer))
}

/// Each test's name and input. A package repeats its sample, which counts once.
fn read_tests<C: Contest>(test_files: Vec<TestFiles>) -> Result<Vec<(String, C::Input)>, Message> {
    let mut contest = C::default();
    let mut seen = HashSet::new();
    let mut tests = Vec::new();
    for TestFiles { name, input: path, answer } in test_files {
        let input = files::parse::<C>(&files::read(&path)?, &path)?;
        // A test that the jury cannot solve must end the run, and not cost a student marks.
        contest.answer(&input)?;
        if let Some(answer) = answer {
            check_answer(&mut contest, &input, &answer)?;
        }
        if seen.insert(input.clone()) {
            tests.push((name, input));
        }
    }
    Ok(tests)
}
