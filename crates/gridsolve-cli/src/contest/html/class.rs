//! A class's table, and the page of a student whose program was not looked into.

use gridsolve::text::printable;
use gridsolve_api::{Message, msg};
use gridsolve_judge::grade::{Row, Standing, Student};
use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::document::{document, prose};
use crate::contest::sheet::{self, Sheet};

const STYLE: &str = include_str!("class.css");
/// What is encoded in a link to a file.
const NOT_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.');
const FULL_MARKS: usize = 100;

/// The table of `sheets`, which have the same students. It links to the files in `reports_folder`, and to `csv`.
pub fn table(class: &str, sheets: &[Sheet], reports_folder: &str, csv: &str) -> String {
    let title = msg!("grade-title", class = printable(class)).to_string();
    let totals = sheet::totals(sheets);
    let average = totals.iter().map(|(_, total)| total).sum::<usize>() as f64 / totals.len() as f64;
    let body = html! {
        h1 { (title) }
        p {
            (msg!("grade-summary", count = totals.len(), average = format!("{average:.1}"), full = FULL_MARKS * sheets.len()))
            " " a href=(link(csv)) { (msg!("grade-open-sheet")) }
        }
        table {
            thead { tr {
                th { (msg!("grade-student")) }
                th { (msg!("grade-total")) }
                @for sheet in sheets { th colspan="2" { (sheet.problem) } }
            } }
            tbody {
                @for (index, (student, total)) in totals.iter().enumerate() {
                    tr {
                        th { (printable(&student.name)) }
                        td.total { (total) }
                        @for sheet in sheets {
                            @let (_, row) = &sheet.rows[index];
                            (cells(row, &format!("{reports_folder}/{}", sheet::report_path(student, sheet.game))))
                        }
                    }
                }
            }
        }
        p.fine { (msg!("grade-about-tests")) }
        p.fine { (msg!("grade-about-reports", folder = reports_folder)) }
    };
    document(&title, STYLE, body)
}

/// One student's points on one problem, and how they came about.
fn cells(row: &Row, report: &str) -> Markup {
    let mood = match row.standing {
        Standing::NotHandedIn => "absent",
        _ if row.points() == FULL_MARKS => "full",
        _ if row.points() == 0 => "zero",
        _ => "some",
    };
    html! {
        td.points.(mood) { b { (row.points()) } a href=(link(report)) { (msg!("grade-open-report")) } }
        td.details.(mood) {
            @if row.source.is_some() { .file { (row.file) } }
            @if row.standing == Standing::Tested {
                .tests {
                    @for (number, failure) in (1..).zip(row.failures()) {
                        @let letters = sheet::letters(failure.as_ref());
                        span.(letters) title={ (number) ": " (letters) } { (number) }
                    }
                }
            }
            (remarks(row))
        }
    }
}

/// A page with what one row says, in place of a report.
pub fn row_page(student: &Student, problem: &Message, row: &Row) -> String {
    let name = printable(&student.name);
    let body = html! {
        h1 { (name) }
        p.fine { (problem) }
        h2 { (msg!("grade-points", points = row.points())) }
        (remarks(row))
        @if row.standing <= Standing::Unusable { p { (msg!("grade-hand-in")) } }
    };
    document(&name, STYLE, body)
}

fn remarks(row: &Row) -> Markup {
    html! {
        ul {
            @for cause in &row.causes { li { (prose(cause)) } }
            @for note in &row.notes { li.note { (prose(note)) } }
        }
    }
}

fn link(path: &str) -> String {
    utf8_percent_encode(path, NOT_IN_A_PATH).to_string()
}
