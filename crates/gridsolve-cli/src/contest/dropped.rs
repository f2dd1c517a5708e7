//! `gridsolve a.cpp`, which is also what dropping a file on the program does: a report beside the source.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::Args;
use gridsolve_api::msg;
use gridsolve_judge::grade::Kind;
use gridsolve_judge::mayan::Mayan;
use gridsolve_judge::run::{BuildError, Interrupted, Program, Streams};
use gridsolve_judge::stake::Stake;
use gridsolve_judge::stress::{self, Plan};
use gridsolve_judge::{Contest, identify};

use super::files::{self, shown};
use super::html::report::{Illustrated, Page};
use super::running::{self, RunOptions, Spinner};
use super::save::SaveOptions;
use super::{class, wording};
use crate::status::Status;
use crate::{console, double_click, interrupt, language};

/// The same source gets the same cases every time.
const SEED: u64 = 1;
/// With these times and those of the test set, any program has its report within a minute on two cores.
const TIME_FOR_CASES: Duration = Duration::from_secs(4);
const TIME_TO_SHRINK: Duration = Duration::from_secs(5);
const TIME_FOR_SUSPECTS: Duration = Duration::from_secs(35);

#[derive(Args)]
pub struct Dropped {
    #[arg(required = true, help = "help-contest-report-files")]
    files: Vec<PathBuf>,
    #[arg(long, help = "help-contest-report-open")]
    open: bool,
    #[command(flatten)]
    running: RunOptions,
}

/// How the work on one source or folder ended. Where several apply, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Passed,
    Failed,
    /// There is an error on the screen.
    Error,
}

impl Dropped {
    pub fn run(&self) -> Result<ExitCode> {
        let (subjects, others): (Vec<&PathBuf>, Vec<&PathBuf>) =
            self.files.iter().partition(|path| path.is_dir() || identify::is_source(path));
        let ending = match tests_among(&others) {
            Ok(tests) if !subjects.is_empty() => self.each(&subjects, &tests),
            Ok(_) => failed(&msg!("report-no-source").into()),
            Err(error) => failed(&error),
        };
        if interrupt::happened() {
            return Ok(Status::Interrupted.into());
        }
        Ok(match ending {
            Ending::Passed => ExitCode::SUCCESS,
            Ending::Failed => ExitCode::FAILURE,
            Ending::Error => {
                double_click::hold_console();
                Status::BadInput.into()
            }
        })
    }

    fn each(&self, subjects: &[&PathBuf], tests: &[&Path]) -> Ending {
        let one = |path: &&PathBuf| {
            let ending = if path.is_dir() { self.folder(path) } else { self.source(path, tests) };
            ending.unwrap_or_else(|error| failed(&error))
        };
        subjects.iter().take_while(|_| !interrupt::happened()).map(one).max().unwrap_or(Ending::Passed)
    }

    fn folder(&self, folder: &Path) -> Result<Ending> {
        self.show(&class::mark(folder, &self.running)?)?;
        Ok(Ending::Passed)
    }

    fn source(&self, source: &Path, tests: &[&Path]) -> Result<Ending> {
        match self.problem_of(source, tests)? {
            Mayan::NAME => self.test::<Mayan>(source, tests),
            _ => self.test::<Stake>(source, tests),
        }
    }

    /// The name of the source's problem, by its text, or else by a test that came with it, or else by its answers.
    fn problem_of(&self, source: &Path, tests: &[&Path]) -> Result<&'static str> {
        if let Some(name) = identify::by_text(source).or_else(|| problem_of_test(tests.first()?)) {
            return Ok(name);
        }
        let is_for_mayan = identify::answers_sample::<Mayan>(&self.build::<Mayan>(source)?)?;
        let is_for_stake = identify::answers_sample::<Stake>(&self.build::<Stake>(source)?)?;
        ensure!(is_for_mayan || is_for_stake, msg!("report-unknown-problem", file = shown(source)));
        Ok(if is_for_stake { Stake::NAME } else { Mayan::NAME })
    }

    fn build<C: Contest>(&self, source: &Path) -> Result<Program> {
        running::build::<C>(&[source.into()], self.running.setup::<C>(Streams::Either(C::NAME.to_owned()))?)
    }

    fn test<C: Illustrated>(&self, source: &Path, tests: &[&Path]) -> Result<Ending> {
        let given = tests.iter().map(|path| files::read_test::<C>(path)).collect::<Result<Vec<_>, _>>()?;
        console::note(msg!("report-testing", file = shown(source), problem = wording::problem::<C>()));
        let page = Page {
            source,
            name: &shown(Path::new(source.file_name().unwrap_or_default())),
            notes: &[],
            about_tests: msg!("report-about-score"),
        };
        let spinner = Spinner::new(msg!("report-compiling"));
        let program = match self.build::<C>(source) {
            Ok(program) => program,
            Err(error) => {
                drop(spinner);
                let error: BuildError = error.downcast()?;
                self.publish(source, &language::of_person().during(|| page.not_built::<C>(&error))?)?;
                return Err(error.into());
            }
        };
        let plan = Plan {
            given: &given,
            seed: SEED,
            duration: TIME_FOR_CASES,
            is_lenient: false,
            time_to_shrink: TIME_TO_SHRINK,
            time_for_suspects: TIME_FOR_SUSPECTS,
        };
        let report = stress::score::<C>(&program, &plan, |stage| spinner.show(stage))?;
        drop(spinner);

        console::note(wording::headline(&report));
        self.publish(source, &language::of_person().during(|| page.tested(&program, &report, given.len()))?)?;
        Ok(if wording::has_passed(&report) { Ending::Passed } else { Ending::Failed })
    }

    /// Writes the report beside its source, in place of an earlier one. Any other file of that name is kept.
    fn publish(&self, source: &Path, page: &str) -> Result<()> {
        let mut name = source.file_name().unwrap_or_default().to_owned();
        name.push(".report.html");
        let save = |path: PathBuf| {
            let force = fs::read_to_string(&path).is_ok_and(|old| Page::is_report(&old));
            let note = SaveOptions { force }.protecting(&self.files).save(&path, page.as_bytes())?;
            note.iter().for_each(console::note);
            anyhow::Ok(path)
        };
        // A source may lie on a school's read-only share.
        let path = save(source.with_file_name(&name)).or_else(|error| {
            console::warning(error);
            save(tempfile::TempDir::with_prefix("gridsolve-report-")?.keep().join(&name))
        })?;
        self.show(&path)
    }

    /// Says where a page is, and opens it if that is wanted.
    fn show(&self, page: &Path) -> Result<()> {
        console::note(msg!("report-written", file = shown(page)));
        if self.open || double_click::happened() {
            open::that_detached(page).map_err(|_| msg!("report-cannot-open", file = shown(page)))?;
        }
        Ok(())
    }
}

fn failed(error: &anyhow::Error) -> Ending {
    if !error.is::<Interrupted>() {
        console::error(format_args!("{error:#}"));
    }
    Ending::Error
}

/// The inputs among files that are no sources. A judge's test comes with its answer, which is not needed.
fn tests_among<'a>(paths: &[&'a PathBuf]) -> Result<Vec<&'a Path>> {
    let mut tests = Vec::new();
    for path in paths {
        let file = shown(path);
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (Kind::of(&file), ending.as_str()) {
            (Kind::SourceAsText, _) => bail!(msg!("report-saved-as-text", file)),
            (Kind::Zip | Kind::Archive, _) => bail!(msg!("report-archive", file)),
            (_, "in" | "txt") => tests.push(path.as_path()),
            (_, "out" | "ans") => {}
            _ => bail!(msg!("report-unknown-file", file)),
        }
    }
    Ok(tests)
}

fn problem_of_test(path: &Path) -> Option<&'static str> {
    let is_for_stake = files::read_test::<Stake>(path).is_ok();
    let is_for_mayan = files::read_test::<Mayan>(path).is_ok();
    is_for_stake.then_some(Stake::NAME).or(is_for_mayan.then_some(Mayan::NAME))
}
