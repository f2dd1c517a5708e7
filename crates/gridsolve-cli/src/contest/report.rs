//! What `stress` found, for a person or as JSON.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridsolve_api::{Message, msg};
use gridsolve_judge::run::Finding;
use gridsolve_judge::stress::Report;
use gridsolve_judge::{Contest, Counterexample, excerpt};
use serde::Serialize;

use super::files::shown;
use super::picture::Picture;
use super::running::Cost;
use super::table::{Align, padded};
use crate::console::{self, paint};

/// An output is cut after so many lines, which is a few more than the longest answer has.
const LINES_SHOWN: usize = 22;
const STDERR_LINES_SHOWN: usize = 8;
const LINE_WIDTH: usize = 100;
const EXPECTED_WIDTH: usize = 12;
/// An output in JSON is cut after so many characters. No answer is that long, so only a flood is cut.
const JSON_CHARACTERS: usize = 4096;
/// Where `gridsolve serve` listens unless it is told otherwise.
const PAGE: &str = "http://127.0.0.1:3317/";

pub struct Summary<'a, C: Contest> {
    pub report: &'a Report<C>,
    pub seed: u64,
    pub saved: Option<&'a Path>,
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    seed: u64,
    cases: usize,
    #[serde(flatten)]
    counterexample: Option<JsonCounterexample>,
    #[serde(flatten)]
    cost: Cost,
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

impl<C: Picture> Summary<'_, C> {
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
            leaks_state: counterexample.leaks_state,
            stderr: counterexample.stderr.clone(),
            saved: self.saved.map(|path| path.to_string_lossy().into_owned()),
            hints: counterexample.hints.iter().map(Message::to_string).collect(),
            sanitizer: counterexample.finding.clone().map(|Finding { error, place, source }| {
                let (file, line) = place.unzip();
                JsonFinding { error, file, line, source }
            }),
            link,
        });
        let status = if counterexample.is_some() { "failed" } else { "passed" };
        let cases = self.report.cases;
        let cost = self.report.usage.into();
        console::json_line(out, &Json { status, seed: self.seed, cases, counterexample, cost })
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let cases = self.report.cases;
        let seed = self.seed;
        let cost = Cost::from(self.report.usage);
        let cost = msg!("contest-cost", seconds = cost.seconds(), megabytes = cost.megabytes());
        let Some(counterexample) = &self.report.counterexample else {
            let passed = paint(AnsiColor::Green.on_default().bold(), msg!("contest-passed"));
            return writeln!(out, "{}\n{cost}", msg!("contest-passed-cases", passed, cases, seed));
        };
        let verdict = paint(AnsiColor::Red.on_default().bold(), counterexample.failure.verdict().words());
        writeln!(out, "{}\n", msg!("contest-failed", cases, seed, verdict))?;
        C::draw(out, &counterexample.input)?;
        side_by_side(out, &counterexample.expected, &counterexample.got)?;
        diagnosis(out, counterexample)?;
        if counterexample.is_in_output() {
            C::default().draw_divergence(out, counterexample)?;
        }
        writeln!(out, "\n{cost}")?;
        if let Some(link) = self.link()? {
            writeln!(out, "{}\n  {link}", msg!("contest-link"))?;
        }
        if let Some(path) = self.saved {
            writeln!(out, "{}", msg!("contest-saved", file = shown(path)))?;
        }
        Ok(())
    }

    /// The address at which the page shows the counterexample.
    fn link(&self) -> io::Result<Option<String>> {
        let Some(Counterexample { input, got, .. }) = &self.report.counterexample else { return Ok(None) };
        let fragment = C::default().link(input, got).map_err(io::Error::other)?;
        Ok(fragment.map(|fragment| format!("{PAGE}{fragment}")))
    }
}

fn side_by_side(out: &mut dyn Write, expected: &str, got: &str) -> io::Result<()> {
    let nothing = msg!("contest-nothing").to_string();
    let expected: Vec<&str> = expected.trim_end().lines().collect();
    let mut got: Vec<&str> = got.trim_end().lines().collect();
    if got.is_empty() {
        got.push(&nothing);
    }
    let row = |left: &str, right: &str| format!("  {}{right}", padded(left, EXPECTED_WIDTH, Align::Left));
    let titles = row(&msg!("contest-expected").to_string(), &msg!("contest-got").to_string());
    writeln!(out, "\n{}", paint(Style::new().bold(), titles))?;
    for index in 0..expected.len().max(got.len().min(LINES_SHOWN)) {
        let [left, right] = [&expected, &got].map(|lines| excerpt(lines.get(index).unwrap_or(&""), LINE_WIDTH));
        writeln!(out, "{}", row(&left, &right).trim_end())?;
    }
    if got.len() > LINES_SHOWN {
        writeln!(out, "{}", row("", "..."))?;
    }
    Ok(())
}

/// Says what is wrong, and then gives each kind of evidence for its cause.
fn diagnosis<C: Contest>(out: &mut dyn Write, counterexample: &Counterexample<C>) -> io::Result<()> {
    let mut text = counterexample.failure.message.to_string();
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    writeln!(out, "\n{}", msg!("contest-sentence", text))?;
    match &counterexample.finding {
        Some(finding) => sanitizer_report(out, finding)?,
        None => end_of_stderr(out, &counterexample.stderr)?,
    }
    if counterexample.leaks_state {
        writeln!(out, "{}", msg!("contest-leaks"))?;
    }
    let bug_classes = counterexample.bug_classes();
    if !bug_classes.is_empty() {
        writeln!(out, "{}", msg!("contest-answers-fit", count = bug_classes.len()))?;
    }
    bug_classes.iter().try_for_each(|class| writeln!(out, "  - {}", class.description()))?;
    counterexample.hints.iter().try_for_each(|hint| writeln!(out, "{hint}"))
}

fn sanitizer_report(out: &mut dyn Write, Finding { error, place, source }: &Finding) -> io::Result<()> {
    writeln!(out, "{}", msg!("contest-sanitizer", error))?;
    let Some((file, line)) = place else { return Ok(()) };
    match source {
        Some(source) => writeln!(out, "  {file}:{line} | {source}"),
        None => writeln!(out, "  {file}:{line}"),
    }
}

fn end_of_stderr(out: &mut dyn Write, stderr: &str) -> io::Result<()> {
    let lines: Vec<&str> = stderr.trim().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "{}", msg!("contest-stderr"))?;
    }
    let last_lines = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
    last_lines.iter().try_for_each(|line| writeln!(out, "  {}", excerpt(line, 2 * LINE_WIDTH)))
}
