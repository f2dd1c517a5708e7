//! A class's results: for a person, as JSON, and for a spreadsheet.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use gridsolve::text::printable;
use gridsolve_api::{Language, Message, msg};
use gridsolve_judge::Failure;
use gridsolve_judge::grade::{Row, Standing, Student};
use gridsolve_judge::score::Outcome;
use serde::Serialize;

use super::running::Cost;
use super::table::{Align, aligned};
use crate::console::{self, paint};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const NOT_BUILT: &str = "CE";
const PASSED: &str = "AC";
/// So many columns come before the tests: the student, the score, the time and the memory.
const LEADING_COLUMNS: usize = 4;

/// A class's results on one problem.
pub struct Sheet<'a> {
    pub game: &'static str,
    /// The problem's title.
    pub problem: Message,
    /// The name of each test.
    pub tests: Vec<String>,
    pub rows: Vec<(&'a Student, Row)>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    student: String,
    file: &'a str,
    status: RowStatus,
    score: usize,
    passed: usize,
    #[serde(flatten)]
    cost: Cost,
    #[serde(rename = "misreadings")]
    bug_classes: Vec<&'static str>,
    message: String,
    log: String,
    tests: Vec<JsonTest<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum RowStatus {
    Passed,
    Failed,
    NotRun,
}

#[derive(Serialize)]
struct JsonTest<'a> {
    name: &'a str,
    verdict: &'static str,
    #[serde(flatten)]
    cost: Cost,
    message: Option<String>,
}

impl Sheet<'_> {
    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let titles = [msg!("grade-student"), msg!("grade-score"), msg!("grade-seconds"), msg!("grade-megabytes")];
        let numbers = (1..=self.tests.len()).map(|number| number.to_string());
        let mut table = vec![titles.iter().map(Message::to_string).chain(numbers).collect()];
        for (student, row) in &self.rows {
            let marks = self.marks(row).into_iter().map(|mark| match mark {
                PASSED => ".",
                "" => "-",
                _ => mark,
            });
            let leading = [printable(&student.name)].into_iter().chain(figures(row));
            table.push(leading.chain(marks.map(str::to_owned)).collect());
        }
        let table = aligned(&table, |column| if column == 0 { Align::Left } else { Align::Right });
        for (index, cells) in table.iter().enumerate() {
            let (leading, marks) = cells.split_at(LEADING_COLUMNS);
            let colour = |mark: &String| match mark.trim() {
                _ if index == 0 => Style::new(),
                "." => AnsiColor::Green.on_default(),
                _ => AnsiColor::Red.on_default(),
            };
            let marks: Vec<String> = marks.iter().map(|mark| paint(colour(mark), mark)).collect();
            writeln!(out, "{}  {}", leading.join("  "), marks.join(" "))?;
        }
        writeln!(out, "\n{}", msg!("grade-legend"))?;
        for (student, row) in &self.rows {
            let remarks = diagnosis(row);
            if !remarks.is_empty() {
                writeln!(out, "\n{}", paint(Style::new().bold(), printable(&student.name)))?;
            }
            remarks.iter().try_for_each(|remark| writeln!(out, "  {remark}"))?;
        }
        Ok(())
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.rows.iter().try_for_each(|(student, row)| {
            let failures = row.failures();
            let passed = failures.iter().filter(|failure| failure.is_none()).count();
            let test = |(name, (failure, outcome)): (_, (&Option<Failure>, &Outcome))| JsonTest {
                name,
                verdict: failure.as_ref().map_or("accepted", |failure| failure.verdict().name()),
                cost: Cost::from(outcome.usage),
                message: failure.as_ref().map(|failure| failure.message.to_string()),
            };
            let results = failures.iter().zip(&row.score.outcomes);
            let json = JsonRow {
                student: printable(&student.name),
                file: &row.file,
                status: match row.standing {
                    Standing::NotHandedIn | Standing::Unusable | Standing::NotBuilt => RowStatus::NotRun,
                    Standing::Tested if passed == self.tests.len() => RowStatus::Passed,
                    Standing::WrongFiles | Standing::Tested => RowStatus::Failed,
                },
                score: row.points(),
                passed,
                cost: row.usage().into(),
                bug_classes: row.bug_classes.iter().map(|class| class.name()).collect(),
                message: diagnosis(row).join("\n"),
                log: row.log.join("\n"),
                tests: self.tests.iter().map(String::as_str).zip(results).map(test).collect(),
            };
            console::json_line(out, &json)
        })
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let titles = [
            msg!("grade-student"),
            msg!("grade-file"),
            msg!("grade-score"),
            msg!("grade-seconds"),
            msg!("grade-megabytes"),
            msg!("grade-diagnosis"),
        ];
        let mut records = vec![titles.iter().map(Message::to_string).chain(self.tests.clone()).collect()];
        for (student, row) in &self.rows {
            let mut record = vec![printable(&student.name), row.file.clone()];
            record.extend(figures(row));
            record.push(diagnosis(row).join(" | "));
            record.extend(self.marks(row).into_iter().map(str::to_owned));
            records.push(record);
        }
        csv(&records)
    }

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

/// One spreadsheet of several problems: the total, the points of each problem, and then its file and its diagnosis.
pub fn totals_csv(sheets: &[Sheet]) -> Result<Vec<u8>> {
    let mut titles = vec![msg!("grade-student").to_string(), msg!("grade-total").to_string()];
    titles.extend(sheets.iter().map(|sheet| sheet.game.to_owned()));
    for sheet in sheets {
        titles.extend([msg!("grade-file"), msg!("grade-diagnosis")].map(|title| format!("{} {title}", sheet.game)));
    }
    let mut records = vec![titles];
    for (index, (student, total)) in totals(sheets).into_iter().enumerate() {
        let rows = || sheets.iter().map(|sheet| &sheet.rows[index].1);
        let mut record = vec![printable(&student.name), total.to_string()];
        record.extend(rows().map(|row| row.points().to_string()));
        record.extend(rows().flat_map(|row| [row.file.clone(), diagnosis(row).join(" | ")]));
        records.push(record);
    }
    csv(&records)
}

/// Whether `text` starts as the spreadsheets here do.
pub fn is_csv(text: &str) -> bool {
    let start = |language| format!("{BYTE_ORDER_MARK}{},", msg!("grade-student").text(language));
    Language::ALL.into_iter().any(|language| text.starts_with(&start(language)))
}

fn csv(records: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    records.iter().try_for_each(|record| writer.write_record(record.iter().map(|cell| as_text(cell))))?;
    Ok(writer.into_inner()?)
}

fn diagnosis(row: &Row) -> Vec<String> {
    row.causes.iter().chain(&row.notes).map(Message::to_string).collect()
}

fn figures(row: &Row) -> [String; 3] {
    let cost = Cost::from(row.usage());
    [row.points().to_string(), cost.seconds(), cost.megabytes()]
}

/// A cell that a spreadsheet cannot take for a formula.
fn as_text(cell: &str) -> String {
    let could_be_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_be_formula { format!("'{cell}") } else { cell.to_owned() }
}
