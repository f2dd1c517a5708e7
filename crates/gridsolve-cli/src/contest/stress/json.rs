//! What `stress` found, as JSON.

use std::io::{self, Write};

use gridsolve_api::Message;
use gridsolve_judge::run::Finding;
use gridsolve_judge::suspects::{Hunk, Suspect};
use gridsolve_judge::{Contest, Counterexample};
use serde::Serialize;

use super::Summary;
use crate::console;
use crate::contest::running::Cost;

/// An output in JSON is cut after so many characters. No answer is that long, so only a flood is cut.
const JSON_CHARACTERS: usize = 4096;

#[derive(Serialize)]
struct Json {
    status: &'static str,
    seed: u64,
    cases: usize,
    #[serde(flatten)]
    counterexample: Option<JsonCounterexample>,
    suspects: Vec<JsonSuspect>,
    file_warnings: Vec<String>,
    #[serde(flatten)]
    cost: Cost,
}

#[derive(Serialize)]
struct JsonSuspect {
    line: usize,
    message: String,
    edit: Option<Vec<JsonHunk>>,
}

#[derive(Serialize)]
struct JsonHunk {
    line: usize,
    before: String,
    after: String,
}

#[derive(Serialize)]
struct JsonOther {
    input: String,
    verdict: &'static str,
    reason: &'static str,
    message: String,
    symptoms: Vec<String>,
}

#[derive(Serialize)]
struct JsonCounterexample {
    input: String,
    expected: String,
    got: String,
    verdict: &'static str,
    reason: &'static str,
    message: String,
    #[serde(rename = "misreadings")]
    bug_classes: Vec<&'static str>,
    costs_points: bool,
    symptoms: Vec<String>,
    others: Vec<JsonOther>,
    readings: Vec<&'static str>,
    leaks_state: bool,
    stderr: String,
    saved: Option<String>,
    hints: Vec<String>,
    sanitizer: Option<JsonFinding>,
    link: Option<String>,
}

#[derive(Serialize)]
struct JsonFinding {
    error: String,
    file: Option<String>,
    line: Option<usize>,
    source: Option<String>,
}

impl JsonSuspect {
    fn of(Suspect { line, message, edit }: &Suspect) -> JsonSuspect {
        let hunk = |Hunk { line, before, after }| JsonHunk { line, before, after };
        let edit = edit.clone().map(|hunks| hunks.into_iter().map(hunk).collect());
        JsonSuspect { line: *line, message: message.to_string(), edit }
    }
}

impl JsonOther {
    fn of<C: Contest>(Counterexample { input, failure, symptoms, .. }: &Counterexample<C>) -> JsonOther {
        JsonOther {
            input: C::write(input),
            verdict: failure.verdict().name(),
            reason: failure.reason.name(),
            message: failure.message.to_string(),
            symptoms: texts(symptoms),
        }
    }
}

fn texts(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

impl<C: Contest> Summary<'_, C> {
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let link = self.link()?;
        let counterexample = self.report.counterexample.as_ref().map(|counterexample| JsonCounterexample {
            input: C::write(&counterexample.input),
            expected: counterexample.expected.clone(),
            got: counterexample.got.chars().take(JSON_CHARACTERS).collect(),
            verdict: counterexample.failure.verdict().name(),
            reason: counterexample.failure.reason.name(),
            message: counterexample.failure.message.to_string(),
            bug_classes: counterexample.bug_classes().iter().map(|class| class.name()).collect(),
            costs_points: counterexample.costs_points,
            symptoms: texts(&counterexample.symptoms),
            others: self.report.others.iter().map(JsonOther::of).collect(),
            readings: self.report.readings.iter().map(|class| class.name()).collect(),
            leaks_state: counterexample.leaks_state,
            stderr: counterexample.stderr.clone(),
            saved: self.saved.map(|path| path.to_string_lossy().into_owned()),
            hints: texts(&counterexample.hints),
            sanitizer: counterexample.finding.clone().map(|Finding { error, place, source }| {
                let (file, line) = place.unzip();
                JsonFinding { error, file, line, source }
            }),
            link,
        });
        let status = if counterexample.is_some() { "failed" } else { "passed" };
        let cases = self.report.cases;
        let cost = self.report.usage.into();
        let suspects = self.report.suspects.iter().map(JsonSuspect::of).collect();
        let file_warnings = texts(&self.report.file_complaints);
        console::json_line(out, &Json { status, seed: self.seed, cases, counterexample, suspects, file_warnings, cost })
    }
}
