//! `grade`: its options, its tests, and the files that it writes.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::grade::{self, Student, TestFiles};

use super::check::check_answer;
use super::files::{self, shown};
use super::html::report::Illustrated;
use super::marking::{self, Marking};
use super::running::{RunOptions, ignore};
use super::save::{SaveOptions, Saver};
use crate::console::{self, Answers};
use crate::interrupt;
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
    #[arg(long, value_name = "DIR", help = "help-contest-grade-reports")]
    reports: Option<PathBuf>,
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
    pub fn run<C: Illustrated>(&self) -> Result<ExitCode> {
        let students = grade::students(&self.folder, &|path| self.is_coachs(path))?;
        let test_files = self.tests.as_deref().map(grade::tests).transpose()?;
        let saver = self.saving.protecting(inputs(&students, test_files.as_deref().unwrap_or_default()));
        // A sheet that is open in Excel cannot be written, which is better known before the run than after it.
        self.csv.iter().try_for_each(|path| saver.check(path))?;
        let tests = match test_files {
            Some(files) => read_tests::<C>(files)?,
            None => marking::own_tests::<C>(self.seed, self.lenient)?,
        };
        self.reports.iter().try_for_each(|folder| self.claim(folder, &students, &saver))?;

        let marking = Marking::<C>::new(tests, &self.running, self.threads)?;
        let sheet = marking.sheet(&students);
        let printed = if self.json { sheet.json(&mut Answers) } else { sheet.text(&mut Answers) };
        printed.and_then(|()| Answers.flush()).or_else(ignore(io::ErrorKind::BrokenPipe))?;
        match &self.csv {
            Some(path) if sheet.rows.len() < students.len() => {
                console::warning(msg!("grade-sheet-unfinished", file = shown(path)));
            }
            Some(path) => saver.save(path, &sheet.csv()?)?.iter().for_each(console::note),
            None => {}
        }
        if let Some(folder) = &self.reports {
            saver.save_all(folder, &marking.reports(&sheet))?.iter().for_each(console::note);
            let folder = shown(folder);
            let is_whole = !interrupt::happened();
            console::note(if is_whole {
                msg!("grade-wrote-reports", folder)
            } else {
                msg!("grade-some-reports", folder)
            });
        } else if !self.json && self.tests.is_none() && sheet.cites_tests() {
            console::note(msg!("grade-tests-unwritten"));
        }
        Ok(if interrupt::happened() { Status::Interrupted } else { Status::Answered }.into())
    }

    /// Whether something in the class's folder is the coach's own, and no student's.
    fn is_coachs(&self, path: &Path) -> bool {
        let is_tests = self.tests.as_ref().is_some_and(|tests| is_within(tests, path) && is_within(path, tests));
        is_tests || marking::is_own_output(path)
    }

    /// Makes the folder for the reports, and marks it as no student's.
    fn claim(&self, folder: &Path, students: &[Student], saver: &Saver) -> Result<()> {
        let holds_work = students.iter().flat_map(|student| &student.inputs).any(|input| is_within(input, folder));
        ensure!(
            !(holds_work && is_within(folder, &self.folder)),
            msg!("grade-reports-among-work", folder = shown(folder))
        );
        saver.save_all(folder, &[marking::marker()])?;
        Ok(())
    }
}

/// Whether `path` is `folder` or lies under it. Both have to exist.
fn is_within(path: &Path, folder: &Path) -> bool {
    matches!((path.canonicalize(), folder.canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder))
}

/// Every file that grading reads.
fn inputs<'a>(students: &'a [Student], tests: &'a [TestFiles]) -> impl Iterator<Item = &'a PathBuf> {
    let handed_in = students.iter().flat_map(|student| &student.inputs);
    handed_in.chain(tests.iter().map(|test| &test.input)).chain(tests.iter().flat_map(|test| &test.answer))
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
