//! What `stress` found, for a person.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridsolve_api::msg;
use gridsolve_judge::run::Finding;
use gridsolve_judge::stress::Report;
use gridsolve_judge::suspects::Suspect;
use gridsolve_judge::{BugClass, Contest, Counterexample, excerpt};

use super::Summary;
use crate::console::paint;
use crate::contest::files::shown;
use crate::contest::picture::Picture;
use crate::contest::running::Cost;
use crate::contest::table::{Align, padded};
use crate::contest::wording;

/// An output is cut after so many lines, which is a few more than the longest answer has.
const LINES_SHOWN: usize = 22;
const STDERR_LINES_SHOWN: usize = 8;
const LINE_WIDTH: usize = 100;
const EXPECTED_WIDTH: usize = 12;

impl<C: Picture> Summary<'_, C> {
    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let cases = self.report.cases;
        let seed = self.seed;
        let cost = Cost::from(self.report.usage);
        let cost = msg!("contest-cost", seconds = cost.seconds(), megabytes = cost.megabytes());
        for complaint in &self.report.file_complaints {
            writeln!(out, "{}\n", paint(AnsiColor::Yellow.on_default().bold(), complaint))?;
        }
        let Some(counterexample) = &self.report.counterexample else {
            let passed = paint(AnsiColor::Green.on_default().bold(), msg!("contest-passed"));
            writeln!(out, "{}\n{cost}", msg!("contest-passed-cases", passed, cases, seed))?;
            return suspects(out, &self.report.suspects);
        };
        let verdict = paint(AnsiColor::Red.on_default().bold(), counterexample.failure.verdict().words());
        writeln!(out, "{}\n", msg!("contest-failed", cases, seed, verdict))?;
        C::draw(out, &counterexample.input)?;
        side_by_side(out, &counterexample.expected, &counterexample.got)?;
        diagnosis(out, counterexample)?;
        if counterexample.is_in_output() {
            C::default().draw_divergence(out, counterexample)?;
        }
        suspects(out, &self.report.suspects)?;
        other_failures(out, self.report)?;
        writeln!(out, "\n{cost}")?;
        if let Some(link) = self.link()? {
            writeln!(out, "{}\n  {link}", msg!("contest-link"))?;
        }
        if let Some(path) = self.saved {
            writeln!(out, "{}", msg!("contest-saved", file = shown(path)))?;
        }
        Ok(())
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
    writeln!(out, "\n{}", wording::sentence(&counterexample.failure.message))?;
    match &counterexample.finding {
        Some(finding) => sanitizer_report(out, finding)?,
        None => end_of_stderr(out, &counterexample.stderr)?,
    }
    wording::symptoms(counterexample).iter().try_for_each(|symptom| writeln!(out, "{symptom}"))?;
    let bug_classes = counterexample.bug_classes();
    if !bug_classes.is_empty() {
        writeln!(out, "{}", msg!("contest-answers-fit", count = bug_classes.len()))?;
    }
    faults(out, &bug_classes)?;
    counterexample.hints.iter().try_for_each(|hint| writeln!(out, "{hint}"))?;
    if counterexample.costs_points { Ok(()) } else { writeln!(out, "{}", msg!("contest-costs-nothing")) }
}

fn faults(out: &mut dyn Write, classes: &[BugClass]) -> io::Result<()> {
    classes.iter().try_for_each(|class| writeln!(out, "  - {}", class.description()))
}

fn suspects(out: &mut dyn Write, suspects: &[Suspect]) -> io::Result<()> {
    for Suspect { line, message, edit } in suspects {
        writeln!(out, "\n{} {message}", paint(Style::new().bold(), msg!("contest-suspect", line)))?;
        let Some(hunks) = edit else { continue };
        writeln!(out, "{}", msg!("report-edit"))?;
        for hunk in hunks {
            for (sign, colour, text) in [('-', AnsiColor::Red, &hunk.before), ('+', AnsiColor::Green, &hunk.after)] {
                for (number, code) in (hunk.line..).zip(text.lines()) {
                    let code = excerpt(code, 2 * LINE_WIDTH);
                    writeln!(out, "{}", paint(colour.on_default(), format!("{number:>5} {sign} {code}")))?;
                }
            }
        }
    }
    Ok(())
}

fn other_failures<C: Contest>(out: &mut dyn Write, report: &Report<C>) -> io::Result<()> {
    for other in &report.others {
        let verdict = other.failure.verdict().words();
        writeln!(out, "\n{}", msg!("contest-other-failure", verdict, failure = &other.failure.message))?;
        other.symptoms.iter().try_for_each(|symptom| writeln!(out, "{symptom}"))?;
    }
    if !report.readings.is_empty() {
        writeln!(out, "\n{}", msg!("contest-readings"))?;
    }
    faults(out, &report.readings)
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
