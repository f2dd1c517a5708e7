//! C++ on the slides: single functions, what a step changes, and whole programs.

use gridsolve_api::msg;
use gridsolve_judge::lesson::{Change, Line, Program};
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

/// So many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 1;
const LINES_ON_A_SCREEN: usize = 20;

/// A line to show, or `None` where some are left out.
type Row<'a> = Option<&'a Line>;

/// The definitions whose first line has one of `names`.
pub fn definitions(program: &Program, names: &[&str]) -> Markup {
    let is_wanted = |line: &Line| names.iter().any(|name| line.text.contains(name));
    let wanted = program.paragraphs().filter(|paragraph| is_wanted(&paragraph[signature(paragraph)]));
    screen(&wanted.map(|paragraph| paragraph.iter().map(Some).collect()).collect::<Vec<_>>())
}

/// The changes from the baseline, on as few screens as they fit.
pub fn changes(program: &Program) -> Vec<Markup> {
    let changed = program.paragraphs().filter(|paragraph| paragraph.iter().any(is_changed));
    let mut screens: Vec<Vec<Vec<Row>>> = Vec::new();
    for hunk in changed.map(hunk) {
        match screens.last_mut() {
            Some(hunks) if height(hunks) + hunk.len() <= LINES_ON_A_SCREEN => hunks.push(hunk),
            _ => screens.push(vec![hunk]),
        }
    }
    screens.iter().map(|hunks| screen(hunks)).collect()
}

/// The rows of `hunks`, with a blank one after each.
fn height(hunks: &[Vec<Row>]) -> usize {
    hunks.iter().map(|hunk| hunk.len() + 1).sum()
}

fn is_changed(line: &Line) -> bool {
    line.change != Change::Kept
}

/// The index of the first line that is no comment.
fn signature(paragraph: &[Line]) -> usize {
    paragraph.iter().take_while(|line| line.is_comment()).count()
}

/// The changed lines of a paragraph, with their context and the function's signature.
fn hunk(paragraph: &[Line]) -> Vec<Row<'_>> {
    let is_shown = |index: usize| {
        let nearby = index.saturating_sub(CONTEXT)..paragraph.len().min(index + CONTEXT + 1);
        index == signature(paragraph) || paragraph[nearby].iter().any(is_changed)
    };
    let rows = paragraph.iter().enumerate().map(|(index, line)| is_shown(index).then_some(line));
    let mut rows: Vec<Row> = rows.skip_while(Option::is_none).collect();
    rows.dedup_by(|one, other| one.is_none() && other.is_none());
    rows.pop_if(|row| row.is_none());
    rows
}

fn screen(hunks: &[Vec<Row>]) -> Markup {
    let row = |row: Row| match row {
        Some(line) => html! {
            span.added[line.change == Change::Added].removed[line.change == Change::Removed].comment[line.is_comment()] {
                (line.text)
            }
        },
        None => html! { span.comment { "    …" } },
    };
    // The style sheet makes the type as large as these allow.
    let columns = hunks.iter().flatten().flatten().map(|line| line.text.width()).max().unwrap_or(0);
    let size = format!("--rows:{};--columns:{columns}", height(hunks));
    html! { .code style=(size) { @for hunk in hunks { pre { @for &line in hunk { (row(line)) } } } } }
}

/// A link that saves the program as `file`, and its text to unfold and copy.
pub fn whole(program: &Program, file: &str) -> Markup {
    let lines = || program.whole().map(|line| format!("{}\n", line.text));
    // Dev-C++ reads a file as GBK and other editors as UTF-8, so the download leaves out the Chinese comments.
    let ascii: String = lines().filter(|line| line.is_ascii()).collect();
    html! {
        .whole {
            (download(file, &ascii))
            details { summary { (msg!("lesson-whole")) } pre { (lines().collect::<String>()) } }
        }
    }
}

/// A link that saves `text` as `file`, with the line ends that an old Notepad needs.
pub fn download(file: &str, text: &str) -> Markup {
    let encoded: String = text.replace('\n', "\r\n").bytes().map(|byte| format!("%{byte:02X}")).collect();
    html! { a.download download=(file) href={ "data:application/octet-stream," (encoded) } { (msg!("lesson-download", file)) } }
}
