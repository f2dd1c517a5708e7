//! One line of input, and the numbers and settings in it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::error::{Place, ReadError, Warning};
use super::kind::{Expected, Found, Kind};

/// The distance from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;
/// A number with more digits is not repeated in a message.
const MOST_DIGITS_SHOWN: usize = 9;
/// The last of the letters that colours are drawn with.
const LAST_COLOUR: char = 'o';

#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) number: usize,
    /// The line as it was written, for messages and names.
    pub(crate) text: String,
    /// The same characters, one for one, in their plain forms.
    pub(crate) chars: Vec<char>,
    /// Whether some of its bytes were not text.
    pub(super) is_garbled: bool,
}

/// A run of characters in a line.
#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Token {
    pub(crate) fn len(self) -> usize {
        self.end - self.start
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// The ASCII character that a full-width form, an ideographic full stop or an unusual space stands for.
fn plain(c: char) -> char {
    match c {
        '\t' | ' '..='~' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        '\u{3002}' | '\u{ff61}' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Filler is spaces, and what spreadsheets put around their cells.
pub(super) fn is_filler(c: char) -> bool {
    c == ' ' || c == '"' || is_delimiter(c)
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Line {
        // Files that were joined have a byte-order mark or a Ctrl-Z in the middle too.
        let text = text.trim_start_matches(['\u{1a}', '\u{feff}']).trim_end_matches('\u{1a}');
        // A Markdown fence parts what is around it, as a blank line does.
        let is_fence = ["```", "~~~"]
            .iter()
            .filter_map(|fence| text.trim().strip_prefix(fence))
            .any(|rest| rest.trim_start_matches(['`', '~', ' ']).chars().all(|c| c.is_ascii_alphabetic() || c == '+'));
        let chars = text.chars().map(|c| if is_fence { ' ' } else { plain(c) }).collect();
        Line { number, text: text.to_owned(), chars, is_garbled: false }
    }

    /// The plain characters, less the filler around them.
    pub(crate) fn trimmed(&self) -> &[char] {
        self.chars.get(self.indent()..self.end()).unwrap_or_default()
    }

    pub(crate) fn words(&self) -> Vec<String> {
        self.tokens().map(|token| self.chars[token.start..token.end].iter().collect()).collect()
    }

    /// The index of the first character that is not filler.
    pub(crate) fn indent(&self) -> usize {
        self.chars.iter().position(|&c| !is_filler(c)).unwrap_or(self.chars.len())
    }

    /// The index after the last character that is not filler.
    pub(crate) fn end(&self) -> usize {
        self.chars.iter().rposition(|&c| !is_filler(c)).map_or(0, |last| last + 1)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.end() == 0
    }

    pub(crate) fn starts_with_empty_field(&self) -> bool {
        self.chars[..self.indent()].iter().any(|&c| is_delimiter(c))
    }

    /// Whether several of its fields hold one character, as a spreadsheet's row of cells does.
    pub(super) fn has_cell_fields(&self) -> bool {
        self.chars.split(|&c| is_delimiter(c)).filter(|field| matches!(field, [c] if !is_filler(*c))).count() >= 2
    }

    /// Whether it is a `#` line, or the `sep=;` line by which a spreadsheet declares its delimiter.
    pub(super) fn is_comment(&self) -> bool {
        matches!(self.chars[self.indent()..], ['#', ..] | ['s', 'e', 'p', '=', _])
    }

    pub(crate) fn tokens(&self) -> impl Iterator<Item = Token> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + self.chars[end..].iter().position(|&c| !is_filler(c))?;
            end = start + self.chars[start..].iter().take_while(|&&c| !is_filler(c)).count();
            Some(Token { start, end })
        })
    }

    /// How many whole numbers the line holds, if it holds nothing else.
    pub(crate) fn count_numbers(&self) -> Option<usize> {
        self.chars.iter().all(|&c| c.is_ascii_digit() || is_filler(c)).then(|| self.tokens().count())
    }

    /// Whether the line holds just a number of one or two digits, as a move count or a board's size does.
    pub(crate) fn is_short_number(&self) -> bool {
        self.count_numbers() == Some(1) && self.trimmed().len() <= 2
    }

    /// The number in `token`.
    pub(crate) fn number(
        &self,
        token: Token,
        expected: Expected,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ReadError> {
        let digits = &self.chars[token.start..token.end];
        if digits.is_empty() {
            return Err(self.unexpected(token.start, expected));
        }
        let mut number = 0_usize;
        for (at, c) in (token.start..).zip(digits) {
            let digit = c.to_digit(10).ok_or_else(|| self.unexpected(at, expected))?;
            number = number.saturating_mul(10).saturating_add(digit as usize);
        }
        if range.contains(&number) {
            return Ok(number);
        }
        let found = if digits.len() > MOST_DIGITS_SHOWN { Found::HugeNumber } else { Found::Number { number } };
        Err(self.error(token.start, Kind::Unexpected { expected, found }))
    }

    /// A `key: value` line's key, in lower case, and where its value stands.
    pub(crate) fn setting(&self) -> Option<(String, Token)> {
        let colon = self.chars.iter().position(|&c| c == ':')?;
        let key: String = self.chars[self.indent()..colon].iter().collect();
        let start = (colon + 1..self.end()).find(|&at| !is_filler(self.chars[at])).unwrap_or(self.end());
        Some((key.trim_end().to_lowercase(), Token { start, end: self.end() }))
    }

    /// Whether it is a setting with one of these keys.
    pub(crate) fn sets(&self, keys: &[&str]) -> bool {
        self.setting().is_some_and(|(key, _)| keys.contains(&key.as_str()))
    }

    /// A setting's value as it was written, less a spreadsheet's quoting.
    pub(crate) fn written(&self, value: Token) -> String {
        let text: Vec<char> = self.text.chars().collect();
        let start = value.start - text[..value.start].iter().rev().take_while(|&&c| c == '"').count();
        let end = value.end + text[value.end..].iter().take_while(|&&c| c == '"').count();
        let written: String = text[start..end].iter().collect();
        match written.strip_suffix('"') {
            Some(quoted) if text[0] == '"' => quoted.replace("\"\"", "\""),
            _ => written,
        }
    }

    pub(crate) fn is_file_name(&self) -> bool {
        let text = String::from_iter(self.trimmed()).to_ascii_lowercase();
        let is_known = |extension| matches!(extension, "in" | "txt" | "dat" | "csv" | "tsv" | "out" | "ans");
        text.rsplit_once('.').is_some_and(|(stem, last)| stem.ends_with(char::is_alphanumeric) && is_known(last))
    }

    /// Whether some of its letters look more like a word than like blocks.
    pub(crate) fn has_word(&self) -> bool {
        self.chars.split(|c| !c.is_alphabetic()).any(|run| {
            let letters: BTreeSet<char> = run.iter().map(char::to_ascii_lowercase).collect();
            let is_capitalised = matches!(run, [first, second, ..] if first.is_uppercase() && second.is_lowercase());
            let can_be_said = letters.len() >= 3 && letters.iter().any(|&c| "aeiou".contains(c));
            letters.iter().filter(|c| !c.is_ascii()).count() >= 2
                || can_be_said && (is_capitalised || letters.iter().any(|&c| c > LAST_COLOUR))
        })
    }

    /// Whether most of its letters, taken for blocks beside those of `rows`, could never clear.
    pub(crate) fn is_foreign_to(&self, rows: &[Line]) -> bool {
        let letters: BTreeSet<char> = self.chars.iter().copied().filter(|c| c.is_alphabetic()).collect();
        let makes_run = |letter: &char| self.chars.iter().filter(|&c| c == letter).count() >= 3;
        let is_in_rows = |letter: &char| rows.iter().any(|row| row.chars.contains(letter));
        let strays = letters.iter().filter(|letter| !makes_run(letter) && !is_in_rows(letter)).count();
        strays >= 2 && 2 * strays >= letters.len()
    }

    pub(crate) fn place(&self, index: usize) -> Place {
        Place::new(self.number, index + 1, &self.text)
    }

    pub(crate) fn error(&self, index: usize, kind: Kind) -> ReadError {
        ReadError::of(self.place(index), kind)
    }

    pub(crate) fn unexpected(&self, index: usize, expected: Expected) -> ReadError {
        let found = self.text.chars().nth(index).map_or(Found::EndOfLine, Found::from);
        self.error(index, Kind::Unexpected { expected, found })
    }

    pub(crate) fn warn_if_garbled(&self) -> Option<Warning> {
        let at = self.chars.iter().position(|&c| self.is_garbled && c == char::REPLACEMENT_CHARACTER)?;
        Some(self.error(at, Kind::NotUtf8))
    }
}
