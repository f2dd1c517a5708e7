//! The student's source, with lines marked.

use gridsolve::text::printable;
use gridsolve_api::msg;
use gridsolve_judge::suspects::Suspect;
use maud::{Markup, html};

use crate::contest::html::document::prose;

/// An extract has so many lines before and after the one that it is about.
const CONTEXT: usize = 2;

pub(super) struct Listing<'a> {
    lines: Vec<&'a str>,
    /// The numbers of the marked lines, counted from 1.
    marked: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub fn new(text: &'a str, marked: impl IntoIterator<Item = usize>) -> Listing<'a> {
        Listing { lines: text.lines().collect(), marked: marked.into_iter().collect() }
    }

    pub fn whole(&self) -> Markup {
        html! {
            .listing { div {
                @for (number, line) in (1..).zip(&self.lines) {
                    .line.marked[self.marked.contains(&number)] id={ "line-" (number) } data-number=(number) {
                        (as_code(line))
                    }
                }
            } }
        }
    }

    /// One line, marked, among its neighbours.
    pub fn around(&self, marked: usize) -> Markup {
        html! {
            .listing { div {
                @for (number, line) in (1..).zip(&self.lines).filter(|&(number, _)| marked.abs_diff(number) <= CONTEXT) {
                    .line.marked[number == marked] data-number=(number) { (as_code(line)) }
                }
            } }
        }
    }

    pub fn suspect(&self, Suspect { line, message, edit }: &Suspect) -> Markup {
        html! {
            .card {
                h3 { a href={ "#line-" (line) } { (msg!("report-line", line)) } }
                p { (prose(message)) }
                (self.around(*line))
                @if let Some(hunks) = edit {
                    p { (msg!("report-edit")) }
                    .listing { div {
                        @for hunk in hunks {
                            @for (number, text) in (hunk.line..).zip(hunk.before.lines()) {
                                del.line data-number={ (number) " −" } { (as_code(text)) }
                            }
                            @for (number, text) in (hunk.line..).zip(hunk.after.lines()) {
                                ins.line data-number={ (number) " +" } { (as_code(text)) }
                            }
                        }
                    } }
                }
            }
        }
    }
}

/// A line with its tabs, and with nothing that could reorder the text around it.
fn as_code(line: &str) -> String {
    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}
