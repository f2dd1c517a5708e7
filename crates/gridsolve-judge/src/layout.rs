//! The strict reading of an input file that both validators share. It goes on after a violation, to find them all.

use std::ops::RangeInclusive;

use gridsolve_api::{Message, msg};

use crate::output::{found_line, integer, quoted};

/// One way in which a file breaks the statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong, safe to print.
    pub message: Message,
}

/// Characters between blanks, and where they start.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
}

impl Word<'_> {
    /// The place `offset` characters into the word.
    pub fn at(self, offset: usize) -> Self {
        Word { column: self.column + offset, ..self }
    }

    /// The place just after the word.
    pub fn end(self) -> Self {
        self.at(self.text.chars().count())
    }
}

pub(crate) struct StrictReader<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    /// The number of the last line that was read.
    line: usize,
    /// Only the first carriage return is reported, since every line tends to have one.
    has_seen_carriage_return: bool,
    violations: Vec<Violation>,
}

/// The violations that `read` finds, and any data that it leaves over.
pub(crate) fn violations(bytes: &[u8], read: impl FnOnce(&mut StrictReader) -> Option<()>) -> Vec<Violation> {
    let text = gridsolve::text::decode(bytes);
    let mut reader = StrictReader { rest: &text, line: 0, has_seen_carriage_return: false, violations: Vec::new() };
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
        reader.note(1, 1, msg!("layout-byte-order-mark", encoding = encoding.name()));
    }
    if read(&mut reader).is_some()
        && let Some(extra) = reader.rest.lines().next()
    {
        reader.note(reader.line + 1, 1, unexpected(msg!("layout-end-of-file"), found_line(extra)));
    }
    reader.violations.sort_by_key(|violation| (violation.line, violation.column));
    reader.violations
}

fn unexpected(expected: Message, found: Message) -> Message {
    msg!("layout-unexpected", expected, found)
}

impl<'a> StrictReader<'a> {
    fn note(&mut self, line: usize, column: usize, message: Message) {
        self.violations.push(Violation { line, column, message });
    }

    /// Records a violation at the start of `place`.
    pub fn refuse(&mut self, place: Word, message: Message) {
        self.note(place.line, place.column, message);
    }

    /// The words of the next line that has any, or `None` at the end of the file.
    pub fn words(&mut self, expected: Message) -> Option<Vec<Word<'a>>> {
        while !self.rest.is_empty() {
            let text = self.next_line();
            let words = self.split(text);
            if !words.is_empty() {
                return Some(words);
            }
            self.note(self.line, 1, unexpected(expected.clone(), found_line("")));
        }
        self.note(self.line + 1, 1, unexpected(expected, msg!("layout-end-of-file")));
        None
    }

    /// The next line, which is to be one word.
    pub fn word(&mut self, expected: Message) -> Option<Word<'a>> {
        let words = self.words(expected)?;
        self.end_of_line(&words[1..]);
        Some(words[0])
    }

    /// Refuses what stands where a line should have ended.
    pub fn end_of_line(&mut self, extra: &[Word]) {
        if let Some(&word) = extra.first() {
            self.refuse(word, msg!("layout-line-goes-on", found = quoted(word.text)));
        }
    }

    /// The number that `word` spells, if it is in `range`. Anything else is a violation.
    pub fn number(&mut self, word: Word, what: Message, range: RangeInclusive<usize>) -> Option<usize> {
        let number = integer(word.text).and_then(|number| number.try_into().ok()).filter(|n| range.contains(n));
        if number.is_none() {
            let (low, high) = range.into_inner();
            self.refuse(word, msg!("layout-number", what, low, high, found = quoted(word.text)));
        }
        number
    }

    /// The next line without its end, which has to be one line feed.
    fn next_line(&mut self) -> &'a str {
        let (text, ending) = self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
        let after_return = ending.strip_prefix('\r').unwrap_or(ending);
        self.rest = after_return.strip_prefix('\n').unwrap_or(after_return);
        self.line += 1;
        let end = text.chars().count() + 1;
        if ending.is_empty() {
            self.note(self.line, end, msg!("layout-no-line-feed"));
        } else if ending.starts_with('\r') && !self.has_seen_carriage_return {
            self.has_seen_carriage_return = true;
            self.note(self.line, end, msg!("layout-carriage-return"));
        }
        text
    }

    /// Splits a line at its blanks, of which only single spaces between words are allowed.
    fn split(&mut self, text: &'a str) -> Vec<Word<'a>> {
        let mut words = Vec::new();
        let mut rest = text;
        let mut column = 1;
        while !rest.is_empty() {
            let (gap, after_gap) = rest.split_at(rest.len() - rest.trim_start().len());
            let (text, after_word) = after_gap.split_at(after_gap.find(char::is_whitespace).unwrap_or(after_gap.len()));
            if text.is_empty() {
                // A line of nothing but blanks is reported as an empty line.
                if !words.is_empty() {
                    self.note(self.line, column, msg!("layout-trailing-blank"));
                }
                break;
            }
            if words.is_empty() && !gap.is_empty() {
                self.note(self.line, column, msg!("layout-leading-blank"));
            } else if !words.is_empty() && gap != " " {
                self.note(self.line, column, msg!("layout-gap", found = quoted(gap)));
            }
            let word = Word { text, line: self.line, column: column + gap.chars().count() };
            words.push(word);
            rest = after_word;
            column = word.end().column;
        }
        words
    }
}
