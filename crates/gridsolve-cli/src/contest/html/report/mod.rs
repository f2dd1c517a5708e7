//! The report on one program, for the student who wrote it.

mod boards;
mod listing;

use std::path::{self, Path};

use anyhow::Result;
use gridsolve_api::{Message, msg};
use gridsolve_judge::run::{BuildError, Program, read_text};
use gridsolve_judge::stress::Report;
use gridsolve_judge::{BugClass, Contest, Counterexample, Failure, Verdict, excerpt, shown};
use maud::{Markup, html};

pub use self::boards::Illustrated;
use self::listing::Listing;
use super::document::{document, prose};
use crate::contest::running::Cost;
use crate::contest::wording;

/// The id of a report's `main` element, by which an earlier report is told from a user's own file.
const MAIN_ID: &str = "gridsolve-report";
/// An input or an output is cut after so many lines, and a line after so many characters.
const LINES_SHOWN: usize = 40;
const LINE_WIDTH: usize = 200;

/// What a report is about.
pub struct Page<'a> {
    pub source: &'a Path,
    /// What the page calls the source, safe to print.
    pub name: &'a str,
    /// Remarks to stand under the score.
    pub notes: &'a [Message],
    /// Which tests the score is for.
    pub about_tests: Message,
}

impl Page<'_> {
    pub fn is_report(html: &str) -> bool {
        html.contains(&format!("<main id=\"{MAIN_ID}\">"))
    }

    /// The report on a source that does not build.
    pub fn not_built<C: Contest>(&self, error: &BuildError) -> Result<String> {
        let text = read_text(self.source)?;
        let listing = Listing::new(&text, error.line);
        // The source's whole path would crowd out the errors, and may be a coach's or a scratch folder's.
        let log = error.log.join("\n").replace(&shown(&path::absolute(self.source)?), self.name);
        Ok(self.page::<C>(html! {
            .summary.failed {
                .points { "CE" }
                div { p.headline { (msg!("report-not-built")) } (paragraphs(self.notes)) }
            }
            h2 { (msg!("report-what")) }
            p.lead { (prose(&error.hint.clone().unwrap_or_else(|| wording::sentence(&error.message)))) }
            @if let Some(line) = error.line { .card { (listing.around(line)) } }
            @if !error.log.is_empty() {
                h3 { (msg!("report-compiler-log")) }
                pre { (log) }
                h2 { (msg!("report-next")) }
                ol { li { (msg!("report-next-first-error")) } li { (msg!("report-next-again")) } }
            }
            h2 { (msg!("report-source")) }
            (listing.whole())
        }))
    }

    /// The report on a program that was tested, first on so many inputs of the user's own.
    pub fn tested<C: Illustrated>(&self, program: &Program, report: &Report<C>, given: usize) -> Result<String> {
        let text = read_text(self.source)?;
        let mut marked = Vec::from_iter(report.suspects.iter().map(|suspect| suspect.line));
        let file_lines = if report.file_complaints.is_empty() { Vec::new() } else { report.files.lines_in(&text) };
        marked.extend(&file_lines);
        let listing = Listing::new(&text, marked);
        let mut notes = self.notes.to_vec();
        notes.extend(remarks(program, report, given));
        let case = report.counterexample.as_ref().map(smallest_case).transpose()?;
        Ok(self.page::<C>(html! {
            (summary(report, &notes, &self.about_tests))
            @if !report.file_complaints.is_empty() {
                h2 { (msg!("report-files")) }
                (paragraphs(&report.file_complaints))
                @if let Some(&line) = file_lines.first() { .card { (listing.around(line)) } }
            }
            @if let Some(counterexample) = wording::costly(report) {
                h2 { (msg!("report-what")) }
                (verdict(&counterexample.failure))
                (causes(counterexample, &report.readings))
            }
            @if !report.suspects.is_empty() {
                h2 { (msg!("report-suspects")) }
                @for suspect in &report.suspects { (listing.suspect(suspect)) }
            }
            @if let Some(case) = case {
                @if let Some(counterexample) = report.counterexample.as_ref().filter(|it| !it.costs_points) {
                    h2 { (msg!("report-harmless")) }
                    p { (msg!("contest-costs-nothing")) }
                    (causes(counterexample, &[]))
                    details { summary { (msg!("report-show-harmless")) } (verdict(&counterexample.failure)) (case) }
                } @else {
                    h2 { (msg!("report-case")) }
                    (case)
                }
            }
            (other_failures(report))
            h2 { (msg!("report-next")) }
            ol { @for step in next_steps(report) { li { (prose(&step)) } } }
            h2 { (msg!("report-source")) }
            (listing.whole())
        }))
    }

    fn page<C: Contest>(&self, body: Markup) -> String {
        let main = html! {
            main id=(MAIN_ID) {
                h1 { (self.name) }
                p.problem { (wording::problem::<C>()) }
                (body)
            }
        };
        document(&msg!("report-title", file = self.name).to_string(), include_str!("report.css"), main)
    }
}

/// What is worth knowing about how the program was tested.
fn remarks<C: Contest>(program: &Program, report: &Report<C>, given: usize) -> Vec<Message> {
    let mut remarks = Vec::from_iter(program.standard_note().map(wording::sentence));
    if report.is_interrupted {
        remarks.push(msg!("report-interrupted"));
    }
    if report.has_failed_given {
        remarks.push(msg!("report-given-failed"));
    } else if given > 0 && report.cases >= given {
        remarks.push(msg!("report-given-passed", count = given));
    }
    if report.file_complaints.is_empty() && report.files.input.is_some() {
        remarks.push(msg!("report-uses-files", game = C::NAME));
    }
    remarks
}

/// The score, and a tile for each test, as judges show them.
fn summary<C: Contest>(report: &Report<C>, notes: &[Message], about_tests: &Message) -> Markup {
    let mood = if wording::has_passed(report) { "passed" } else { "failed" };
    html! {
        .summary.(mood) {
            @if let Some(score) = &report.score {
                .points { (if report.file_complaints.is_empty() { score.points } else { 0 }) small { "/100" } }
            }
            div { p.headline { (wording::headline(report)) } (paragraphs(notes)) }
        }
        @if let Some(score) = &report.score {
            ol.tests {
                @for (number, outcome) in (1_usize..).zip(&score.outcomes) {
                    @let letters = outcome.failure.as_ref().map_or("AC", |failure| failure.verdict().letters());
                    li.(letters) title=[outcome.failure.as_ref().map(|failure| failure.verdict().words())] {
                        "#" (number)
                        b { (letters) }
                        (Cost::from(outcome.usage).seconds()) "s"
                    }
                }
                @for _ in 0..score.untried { li { b { "?" } (msg!("report-untried")) } }
            }
            p.fine { (about_tests) }
        }
    }
}

fn verdict(failure: &Failure) -> Markup {
    html! {
        p.lead {
            span.verdict.(failure.verdict().letters()) { (failure.verdict().words()) }
            " " (prose(&wording::sentence(&failure.message)))
        }
    }
}

/// Each kind of evidence for the cause of a failure. The `readings` are left out, since they have a section.
fn causes<C: Contest>(counterexample: &Counterexample<C>, readings: &[BugClass]) -> Markup {
    let Counterexample { hints, stderr, .. } = counterexample;
    let mut classes = counterexample.bug_classes();
    classes.retain(|class| !readings.contains(class));
    html! {
        (paragraphs(&wording::symptoms(counterexample)))
        @if !classes.is_empty() {
            p { (msg!("contest-answers-fit", count = classes.len())) }
            (faults(&classes))
        }
        (paragraphs(hints))
        @if !stderr.trim().is_empty() {
            p { (msg!("contest-stderr")) }
            (quotation(stderr))
        }
    }
}

fn smallest_case<C: Illustrated>(counterexample: &Counterexample<C>) -> Result<Markup> {
    Ok(html! {
        (input_and_outputs(counterexample))
        // The moves of a heavy test say nothing of why it is slow.
        @if counterexample.failure.verdict() != Verdict::TooSlow || C::is_trivial(&counterexample.input) {
            (C::default().illustrate(counterexample)?)
        }
    })
}

fn input_and_outputs<C: Contest>(Counterexample { input, expected, got, .. }: &Counterexample<C>) -> Markup {
    html! {
        .columns {
            div { h3 { (msg!("report-input")) } pre.input { (C::write(input)) } }
            div { h3 { (msg!("report-expected")) } (quotation(expected)) }
            div { h3 { (msg!("report-got")) } (quotation(got)) }
        }
    }
}

fn other_failures<C: Contest>(report: &Report<C>) -> Markup {
    html! {
        @if !report.others.is_empty() { h2 { (msg!("report-others")) } }
        @for other in &report.others {
            (verdict(&other.failure))
            (causes(other, &[]))
            details { summary { (msg!("report-show-case")) } (input_and_outputs(other)) }
        }
        @if !report.readings.is_empty() {
            h2 { (msg!("report-harmless")) }
            p { (msg!("contest-readings")) }
            (faults(&report.readings))
        }
    }
}

fn next_steps<C: Contest>(report: &Report<C>) -> Vec<Message> {
    let mut steps = Vec::new();
    if !report.file_complaints.is_empty() {
        steps.push(msg!("report-next-files", game = C::NAME));
    }
    if let Some(suspect) = report.suspects.first() {
        steps.push(msg!("report-next-suspect", line = suspect.line));
    }
    if let Some(Counterexample { input, failure, .. }) = wording::costly(report) {
        steps.push(match failure.verdict() {
            Verdict::TooSlow if !C::is_trivial(input) => msg!("report-next-prune", game = C::NAME),
            Verdict::TooSlow | Verdict::OutOfMemory => msg!("report-next-loop"),
            Verdict::MalformedOutput | Verdict::WroteTooMuch => msg!("report-next-output"),
            Verdict::Crash => msg!("report-next-crash"),
            Verdict::WrongAnswer => msg!("report-next-trace", game = C::NAME),
        });
    }
    let is_done = steps.is_empty() && !report.is_interrupted;
    steps.push(if is_done { msg!("report-next-submit") } else { msg!("report-next-again") });
    steps
}

fn faults(classes: &[BugClass]) -> Markup {
    html! { ul { @for class in classes { li { (prose(&class.description())) } } } }
}

fn paragraphs(messages: &[Message]) -> Markup {
    html! { @for message in messages { p { (prose(message)) } } }
}

/// The start of what a program printed.
fn quotation(text: &str) -> Markup {
    let mut lines: Vec<String> = text.lines().take(LINES_SHOWN).map(|line| excerpt(line, LINE_WIDTH)).collect();
    if text.lines().nth(LINES_SHOWN).is_some() {
        lines.push("...".to_owned());
    }
    html! {
        @if text.trim().is_empty() { pre.nothing { (msg!("contest-nothing")) } }
        // A browser drops a line end that comes right after the tag.
        @else { pre { "\n" (lines.join("\n")) } }
    }
}
