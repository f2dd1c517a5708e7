//! A class's results, and what all their formats share.

mod json;
mod spreadsheet;
mod text;

use gridsolve_api::Message;
use gridsolve_judge::Failure;
use gridsolve_judge::grade::{Row, Standing, Student};

pub use self::spreadsheet::{is_csv, totals_csv};
use super::running::Cost;

const NOT_BUILT: &str = "CE";
const PASSED: &str = "AC";

/// A class's results on one problem.
pub struct Sheet<'a> {
    pub game: &'static str,
    /// The problem's title.
    pub problem: Message,
    /// The name of each test.
    pub tests: Vec<String>,
    pub rows: Vec<(&'a Student, Row)>,
}

impl Sheet<'_> {
    /// Whether some row names a test that was failed.
    pub fn cites_tests(&self) -> bool {
        self.rows.iter().any(|(_, row)| !row.tests_by_verdict().is_empty())
    }

    /// The letters for each test. They are empty if there was nothing to build.
    fn marks(&self, row: &Row) -> Vec<&'static str> {
        match row.standing {
            Standing::NotHandedIn | Standing::Unusable => vec![""; self.tests.len()],
            Standing::NotBuilt => vec![NOT_BUILT; self.tests.len()],
            Standing::WrongFiles | Standing::Tested => row.failures().iter().map(|it| letters(it.as_ref())).collect(),
        }
    }
}

/// The letters that judges show for a test.
pub fn letters(failure: Option<&Failure>) -> &'static str {
    failure.map_or(PASSED, |failure| failure.verdict().letters())
}

/// The path of a student's report inside the folder of reports.
pub fn report_path(student: &Student, game: &str) -> String {
    format!("{}/{game}.html", student.name)
}

/// Each student of `sheets`, which have the same students, with the sum of their points.
pub fn totals<'a>(sheets: &[Sheet<'a>]) -> Vec<(&'a Student, usize)> {
    let total = |index: usize| sheets.iter().map(|sheet| sheet.rows[index].1.points()).sum();
    sheets[0].rows.iter().enumerate().map(|(index, &(student, _))| (student, total(index))).collect()
}

fn diagnosis(row: &Row) -> Vec<String> {
    row.causes.iter().chain(&row.notes).map(Message::to_string).collect()
}

fn figures(row: &Row) -> [String; 3] {
    let cost = Cost::from(row.usage());
    [row.points().to_string(), cost.seconds(), cost.megabytes()]
}
