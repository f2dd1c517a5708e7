//! What `grade` and a dropped folder share: marking every student on one problem, and making their reports.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::grade::{Row, Student};
use gridsolve_judge::package::File;
use gridsolve_judge::run::{Interrupted, Setup, Streams};
use gridsolve_judge::score::Score;
use gridsolve_judge::stress::{Plan, investigate};
use gridsolve_judge::test_set::{TestSet, TestSetOptions};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::html::class::row_page;
use super::html::report::{Illustrated, Page};
use super::running::{RunOptions, Spinner, build};
use super::sheet::{self, Sheet};
use super::wording;
use crate::language;

/// The CPU times for looking into one program that fails are less than a student gets alone, so that a class is done in
/// minutes.
const TIME_TO_SHRINK: Duration = Duration::from_secs(4);
const TIME_FOR_SUSPECTS: Duration = Duration::from_secs(12);
/// A folder that holds a file of this name was written by gridsolve, and is no student's.
const MARKER: &str = ".gridsolve-reports";

/// One problem's tests, and the conditions under which a class's programs run on them.
pub struct Marking<C: Contest> {
    /// Each test's name and input.
    tests: Vec<(String, C::Input)>,
    setup: Setup,
    threads: usize,
}

impl<C: Illustrated> Marking<C> {
    /// There is a thread for each core, unless `threads` is given.
    pub fn new(tests: Vec<(String, C::Input)>, running: &RunOptions, threads: Option<u16>) -> Result<Marking<C>> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let setup = running.setup::<C>(Streams::Either(C::NAME.to_owned()))?;
        Ok(Marking { tests, setup, threads: threads.map_or_else(cores, usize::from) })
    }

    /// A row for each student, but for those whom an interruption has cut short.
    pub fn sheet<'a>(&self, students: &'a [Student]) -> Sheet<'a> {
        let bar = progress_bar(msg!("grade-marking", problem = wording::problem::<C>()), students.len());
        let rows = self.in_parallel(students, |student| {
            bar.set_message(printable(&student.name));
            let row = Row::mark::<C>(student, &self.tests, &self.setup);
            bar.inc(1);
            row
        });
        Sheet {
            game: C::NAME,
            problem: wording::problem::<C>(),
            tests: self.tests.iter().map(|(name, _)| name.clone()).collect(),
            rows: students.iter().zip(rows).filter_map(|(student, row)| Some((student, row.ok()?))).collect(),
        }
    }

    /// A folder for each row, with its report and the tests that it cites. After an interruption, the reports that
    /// are left say only what their rows do.
    pub fn reports(&self, sheet: &Sheet) -> Vec<File> {
        let bar = progress_bar(msg!("grade-reporting", problem = &sheet.problem), sheet.rows.len());
        let folders = self.in_parallel(&sheet.rows, |(student, row)| {
            bar.set_message(printable(&student.name));
            let files = language::of_person().during(|| self.report(student, row, &sheet.problem));
            bar.inc(1);
            files.unwrap_or_default()
        });
        folders.concat()
    }

    fn report(&self, student: &Student, row: &Row, problem: &Message) -> Result<Vec<File>> {
        let mut files = Vec::new();
        let mut notes: Vec<Message> = row.notes.iter().map(wording::sentence).collect();
        for (verdict, indices) in row.tests_by_verdict() {
            let (_, input) = &self.tests[indices[0]];
            let number = indices[0] + 1;
            let stem = format!("{}{number}", C::NAME);
            files.push((format!("{}/{stem}.in", student.name), C::write(input).into_bytes()));
            files.push((format!("{}/{stem}.out", student.name), C::default().answer(input)?.into_bytes()));
            notes.push(msg!("grade-test-beside", number, verdict = verdict.words(), stem));
        }
        let look_into = |source: &Path| {
            let page = Page { source, name: &row.file, notes: &notes, about_tests: msg!("grade-about-score") };
            self.look_into(&page, row.score.clone()).ok()
        };
        // Whatever keeps a program from being looked into, its student still gets what the row says.
        let page = row.source.as_deref().and_then(look_into).unwrap_or_else(|| row_page(student, problem, row));
        files.push((sheet::report_path(student, C::NAME), page.into_bytes()));
        Ok(files)
    }

    /// The report on a source that has got this `score`.
    fn look_into(&self, page: &Page, score: Score) -> Result<String> {
        ensure!(!self.setup.stop.load(SeqCst), Interrupted);
        let program = match build::<C>(&[page.source.into()], self.setup.clone()) {
            Ok(program) => program,
            Err(error) => return page.not_built::<C>(&error.downcast()?),
        };
        let plan = Plan {
            given: &[],
            seed: 0,
            duration: Duration::ZERO,
            is_lenient: false,
            time_to_shrink: TIME_TO_SHRINK,
            time_for_suspects: TIME_FOR_SUSPECTS,
        };
        let inputs: Vec<C::Input> = self.tests.iter().map(|(_, input)| input.clone()).collect();
        let mut report = investigate::<C>(&program, &plan, &inputs, score)?;
        // A coach's tests may be strict, and then no reading can be said to cost nothing.
        report.readings.clear();
        page.tested(&program, &report, 0)
    }

    /// The results of `work` on each item, in the items' order.
    fn in_parallel<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            indices.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
        };
        let mut results: Vec<(usize, R)> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.min(items.len())).map(|_| scope.spawn(take_turns)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a panic has been reported")).collect()
        });
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// The name and input of each test that `tests` would write.
pub fn own_tests<C: Contest>(seed: u64, is_lenient: bool) -> Result<Vec<(String, C::Input)>> {
    let _spinner = Spinner::new(msg!("grade-making-tests"));
    let test_set = TestSet::<C>::new(TestSetOptions { seed, count: None, is_lenient })?;
    Ok((1..).zip(test_set.tests).map(|(number, test)| (format!("{}{number}.in", C::NAME), test.input)).collect())
}

/// The file that marks a folder as gridsolve's own.
pub fn marker() -> File {
    (MARKER.to_owned(), Vec::new())
}

/// Whether gridsolve has written `path`: a folder of reports, a sheet or one report.
pub fn is_own_output(path: &Path) -> bool {
    let has_ending = |ending| path.is_file() && path.extension().is_some_and(|it| it == ending);
    let text = || fs::read_to_string(path).unwrap_or_default();
    path.join(MARKER).is_file()
        || has_ending("csv") && sheet::is_csv(&text())
        || has_ending("html") && Page::is_report(&text())
}

/// A bar on a terminal, until it is dropped.
fn progress_bar(doing: Message, students: usize) -> ProgressBar {
    // The fonts of a Windows console draw the usual blocks at twice the width.
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {pos}/{len} {wide_msg}").expect("it is valid");
    ProgressBar::new(students as u64)
        .with_style(style.progress_chars("#-"))
        .with_prefix(doing.text(language::of_standard_error()))
        .with_finish(ProgressFinish::AndClear)
}
