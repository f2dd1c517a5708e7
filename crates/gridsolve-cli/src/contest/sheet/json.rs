//! A class's results, as JSON.

use std::io::{self, Write};

use gridsolve::text::printable;
use gridsolve_judge::Failure;
use gridsolve_judge::grade::Standing;
use gridsolve_judge::score::Outcome;
use serde::Serialize;

use super::{Sheet, diagnosis};
use crate::console;
use crate::contest::running::Cost;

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
}
