//! What `stress` found, for a person or as JSON.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridsolve_judge::stress::{Failure, Report};
use gridsolve_judge::{Contest, excerpt};
use serde::Serialize;

use super::picture::Picture;
use super::shown;
use crate::console::{self, count, paint};

const LINES_SHOWN: usize = 22;
const STDERR_LINES_SHOWN: usize = 8;
const LINE_WIDTH: usize = 100;
/// Longer than any answer, so only a flood is cut.
const JSON_CHARACTERS: usize = 4096;

pub struct Summary<'a, C: Contest> {
    pub report: &'a Report<C::Input>,
    pub seed: u64,
    pub saved: Option<&'a Path>,
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    seed: u64,
    cases: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
}

#[derive(Serialize)]
struct JsonFailure {
    input: String,
    expected: String,
    got: String,
    verdict: &'static str,
    reason: &'static str,
    message: String,
    misreadings: Vec<&'static str>,
    leaks_state: bool,
    stderr: String,
    saved: Option<String>,
}

impl<C: Picture> Summary<'_, C> {
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let failure = self.report.failure.as_ref().map(|failure| JsonFailure {
            input: C::write(&failure.input),
            expected: failure.expected.clone(),
            got: failure.got.chars().take(JSON_CHARACTERS).collect(),
            verdict: failure.fault.verdict().name(),
            reason: failure.fault.reason.name(),
            message: failure.fault.message.clone(),
            misreadings: failure.misreadings.iter().map(|misreading| misreading.name()).collect(),
            leaks_state: failure.leaks_state,
            stderr: failure.stderr.clone(),
            saved: self.saved.map(|path| path.to_string_lossy().into_owned()),
        });
        let status = if failure.is_some() { "failed" } else { "passed" };
        console::json_line(out, &Json { status, seed: self.seed, cases: self.report.cases, failure })
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (cases, seed) = (self.report.cases, self.seed);
        let Some(failure) = &self.report.failure else {
            let passed = paint(AnsiColor::Green.on_default().bold(), "Passed");
            return writeln!(out, "{passed} {} (seed {seed}).", count(cases as u64, "case"));
        };
        let verdict = paint(AnsiColor::Red.on_default().bold(), failure.fault.verdict());
        writeln!(out, "Failed on case {cases} (seed {seed}): {verdict}\n")?;
        C::draw(out, &failure.input)?;
        side_by_side(out, &failure.expected, &failure.got)?;
        explanation(out, failure)?;
        self.saved.iter().try_for_each(|path| writeln!(out, "The input is saved in {}.", shown(path)))
    }
}

fn side_by_side(out: &mut dyn Write, expected: &str, got: &str) -> io::Result<()> {
    let [expected, mut got] = [expected, got].map(|text| text.trim_end().lines().collect::<Vec<_>>());
    if got.is_empty() {
        got.push("(nothing)");
    }
    writeln!(out, "\n{}", paint(Style::new().bold(), format_args!("  {:12}got", "expected")))?;
    for index in 0..expected.len().max(got.len().min(LINES_SHOWN)) {
        let [left, right] = [&expected, &got].map(|lines| excerpt(lines.get(index).unwrap_or(&""), LINE_WIDTH));
        writeln!(out, "{}", format!("  {left:12}{right}").trim_end())?;
    }
    if got.len() > LINES_SHOWN {
        writeln!(out, "  {:12}...", "")?;
    }
    Ok(())
}

fn explanation<I>(out: &mut dyn Write, failure: &Failure<I>) -> io::Result<()> {
    let mut message = failure.fault.message.chars();
    writeln!(out, "\n{}{}.", message.next().unwrap_or_default().to_ascii_uppercase(), message.as_str())?;
    let stderr: Vec<&str> = failure.stderr.trim().lines().collect();
    if !stderr.is_empty() {
        writeln!(out, "Its standard error ends:")?;
    }
    for line in &stderr[stderr.len().saturating_sub(STDERR_LINES_SHOWN)..] {
        writeln!(out, "  {}", excerpt(line, 2 * LINE_WIDTH))?;
    }
    if failure.leaks_state {
        writeln!(out, "Each position is answered rightly on its own, so state leaks from one to the next.")?;
    }
    if !failure.misreadings.is_empty() {
        let known =
            if failure.misreadings.len() == 1 { "a known misreading" } else { "these known misreadings together" };
        writeln!(out, "All the program's answers fit {known}:")?;
    }
    failure.misreadings.iter().try_for_each(|misreading| writeln!(out, "  - {}", misreading.description()))
}
