//! A class's results: for a person, as JSON, and for a spreadsheet.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::grade::{Entry, Outcome, Row};
use serde::Serialize;

use super::running::Cost;
use super::table::{Align, aligned};
use crate::console::{self, paint};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const NOT_RUN: &str = "CE";
const PASSED: &str = "AC";
/// So many columns come before the tests: the student, the score, the time and the memory.
const LEADING_COLUMNS: usize = 4;

pub struct Sheet<'a, C: Contest> {
    /// The name of each test.
    pub tests: Vec<String>,
    pub rows: Vec<(&'a Entry, Row<C>)>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    student: &'a str,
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

impl<C: Contest> Sheet<'_, C> {
    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let titles =
            [msg!("contest-student"), msg!("contest-score"), msg!("contest-seconds"), msg!("contest-megabytes")];
        let numbers = (1..=self.tests.len()).map(|number| number.to_string());
        let mut table = vec![titles.iter().map(Message::to_string).chain(numbers).collect()];
        for (entry, row) in &self.rows {
            let marks = self.marks(row).into_iter().map(|mark| if mark == PASSED { "." } else { mark }.to_owned());
            table.push([self.label(entry).to_owned()].into_iter().chain(figures(row)).chain(marks).collect());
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
        writeln!(out, "\n{}", msg!("contest-legend"))?;
        for (entry, row) in &self.rows {
            let mut remarks = self.diagnosis(row).into_iter().peekable();
            if remarks.peek().is_some() {
                writeln!(out, "\n{}", paint(Style::new().bold(), self.label(entry)))?;
            }
            remarks.try_for_each(|remark| writeln!(out, "  {remark}"))?;
        }
        Ok(())
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.rows.iter().try_for_each(|(entry, row)| {
            let test = |(name, Outcome { failure, usage, .. }): (_, &Outcome)| JsonTest {
                name,
                verdict: failure.as_ref().map_or("accepted", |failure| failure.verdict().name()),
                cost: Cost::from(*usage),
                message: failure.as_ref().map(|failure| failure.message.to_string()),
            };
            let bug_classes = row.counterexample.iter().flat_map(|(_, counterexample)| counterexample.bug_classes());
            let json = JsonRow {
                student: &entry.student,
                file: &entry.file,
                status: if row.error.is_some() {
                    RowStatus::NotRun
                } else if row.counterexample.is_some() {
                    RowStatus::Failed
                } else {
                    RowStatus::Passed
                },
                score: row.score(),
                passed: row.passed(),
                cost: row.usage().into(),
                bug_classes: bug_classes.map(|class| class.name()).collect(),
                message: self.diagnosis(row).join("\n"),
                log: row.error.as_ref().map_or(String::new(), |error| error.log.join("\n")),
                tests: self.tests.iter().map(String::as_str).zip(&row.results).map(test).collect(),
            };
            console::json_line(out, &json)
        })
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        let titles = [
            msg!("contest-student"),
            msg!("contest-file"),
            msg!("contest-score"),
            msg!("contest-seconds"),
            msg!("contest-megabytes"),
            msg!("contest-diagnosis"),
        ];
        writer
            .write_record(titles.iter().map(Message::to_string).chain(self.tests.iter().map(|name| as_text(name))))?;
        for (entry, row) in &self.rows {
            let names = [&entry.student, &entry.file].map(|name| as_text(name));
            let cells = names.into_iter().chain(figures(row)).chain([as_text(&self.diagnosis(row).join(" | "))]);
            writer.write_record(cells.chain(self.marks(row).into_iter().map(str::to_owned)))?;
        }
        Ok(writer.into_inner()?)
    }

    /// The student's name, or the file's where a student has several.
    fn label<'a>(&self, entry: &'a Entry) -> &'a str {
        let namesakes = self.rows.iter().filter(|(other, _)| other.student == entry.student).count();
        if namesakes > 1 && !entry.file.is_empty() { &entry.file } else { &entry.student }
    }

    fn marks(&self, row: &Row<C>) -> Vec<&'static str> {
        let mark = |outcome: &Outcome| outcome.failure.as_ref().map_or(PASSED, |failure| failure.verdict().letters());
        (0..self.tests.len()).map(|index| row.results.get(index).map_or(NOT_RUN, mark)).collect()
    }

    /// Lines on what is wrong, the most telling first, and then on how the program was built.
    fn diagnosis(&self, row: &Row<C>) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(error) = &row.error {
            let first_error = error.log.iter().find(|line| line.to_lowercase().contains("error")).or(error.log.first());
            remarks.push(error.message.clone());
            remarks.extend(first_error.map(Message::verbatim));
            remarks.extend(error.hint.clone());
        }
        if let Some((index, counterexample)) = &row.counterexample {
            let names = counterexample
                .bug_classes()
                .into_iter()
                .map(|it| msg!("contest-known-fault", fault = it.description()));
            let on_test = msg!(
                "contest-on-test",
                number = index + 1,
                name = &self.tests[*index],
                failure = &counterexample.failure.message
            );
            remarks.extend(names.chain([on_test]).chain(counterexample.hints.iter().cloned()));
        }
        remarks.extend(row.standard_note.clone());
        remarks.iter().map(Message::to_string).collect()
    }
}

fn figures<C: Contest>(row: &Row<C>) -> [String; 3] {
    let cost = Cost::from(row.usage());
    [row.score().to_string(), cost.seconds(), cost.megabytes()]
}

/// A cell that a spreadsheet cannot take for a formula.
fn as_text(cell: &str) -> String {
    let could_be_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_be_formula { format!("'{cell}") } else { cell.to_owned() }
}
