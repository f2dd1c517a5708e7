//! `gridsolve FOLDER`, which is also what dropping a class's folder does: both problems, in one table.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use gridsolve_api::msg;
use gridsolve_judge::Contest;
use gridsolve_judge::grade::{self, Standing};
use gridsolve_judge::mayan::Mayan;
use gridsolve_judge::package::File;
use gridsolve_judge::run::Interrupted;
use gridsolve_judge::stake::Stake;
use tempfile::TempDir;

use super::files::shown;
use super::html::class::table;
use super::html::report::Illustrated;
use super::marking::{self, Marking};
use super::running::RunOptions;
use super::save::SaveOptions;
use super::sheet::{self, Sheet};
use crate::{console, interrupt, language};

/// A class is marked on the tests that a student's own report is scored on.
const SEED: u64 = 1;

/// Marks the class in `folder`, and writes the results into a new folder beside it. The result is the table's page.
///
/// All the marks come before the reports, which take far longer, so that a coach can stop those and keep the table.
pub fn mark(folder: &Path, running: &RunOptions) -> Result<PathBuf> {
    let students = grade::students(folder, &marking::is_own_output)?;
    console::note(msg!("grade-class", folder = shown(folder), count = students.len()));
    let mayan = marking::<Mayan>(running)?;
    let stake = marking::<Stake>(running)?;
    let mut sheets = vec![mayan.sheet(&students), stake.sheet(&students)];
    ensure!(!interrupt::happened(), Interrupted);
    // A class may have been set only one of the problems.
    let is_attempted = |sheet: &Sheet| sheet.rows.iter().any(|(_, row)| row.standing > Standing::Unusable);
    if sheets.iter().any(is_attempted) {
        sheets.retain(is_attempted);
    }

    console::note(msg!("grade-marked"));
    let reports_of =
        |sheet: &Sheet| if sheet.game == Mayan::NAME { mayan.reports(sheet) } else { stake.reports(sheet) };
    let reports = sheets.iter().flat_map(reports_of).collect();
    language::of_person().during(|| publish(&real_name(folder)?, &sheets, reports))
}

fn marking<C: Illustrated>(running: &RunOptions) -> Result<Marking<C>> {
    Marking::new(marking::own_tests::<C>(SEED, true)?, running, None)
}

/// A path that ends in the folder's name, as `.` and `..` do not.
fn real_name(folder: &Path) -> Result<PathBuf> {
    Ok(if folder.file_name().is_some() { path::absolute(folder)? } else { folder.canonicalize()? })
}

fn publish(class: &Path, sheets: &[Sheet], reports: Vec<File>) -> Result<PathBuf> {
    let class_name = class.file_name().unwrap_or_default().to_string_lossy();
    let marks = msg!("grade-name-marks").to_string();
    let reports_folder = msg!("grade-name-reports").to_string();
    let page = format!("{marks}.html");
    let csv = format!("{marks}.csv");
    let mut files = vec![
        marking::marker(),
        (page.clone(), table(&class_name, sheets, &reports_folder, &csv).into_bytes()),
        (csv, sheet::totals_csv(sheets)?),
    ];
    files.extend(reports.into_iter().map(|(name, bytes)| (format!("{reports_folder}/{name}"), bytes)));

    let name = format!("{class_name}-{marks}");
    let save_in = |parent: &Path| {
        let folder = new_folder(parent, name.trim_start_matches('-'));
        SaveOptions { force: false }.protecting_nothing().save_all(&folder, &files)?;
        anyhow::Ok(folder.join(&page))
    };
    // A class may lie on a school's read-only share.
    save_in(class.parent().unwrap_or(class)).or_else(|error| {
        console::warning(error);
        save_in(&TempDir::with_prefix("gridsolve-marks-")?.keep())
    })
}

/// The first of `NAME`, `NAME-2` and so on that is free, so that an earlier run's results stay as they are.
fn new_folder(parent: &Path, name: &str) -> PathBuf {
    let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}-{number}")));
    names.map(|name| parent.join(name)).find(|path| path.symlink_metadata().is_err()).expect("numbers do not run out")
}
