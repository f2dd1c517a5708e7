//! The usual compile errors of C and C++, in plain words.

use gridsolve_api::{Message, msg};

use super::lexer::{Kind, Span, spans};
use super::source::Language;
use crate::output::excerpt;

/// The full-width forms of ASCII's printable characters are so far from them.
const FULL_WIDTH_OFFSET: u32 = 0xFF01 - '!' as u32;
const NAME_WIDTH: usize = 60;

/// What is known of the first error.
#[derive(Default)]
pub(super) struct Explanation {
    pub line: Option<usize>,
    pub hint: Option<Message>,
}

/// Explains the `log` of a compiler that has refused `text`, which it knew under one of the `file_names`.
pub(super) fn explain(text: &str, log: &str, file_names: &[&str]) -> Explanation {
    // A compiler may take such a character for a letter, and then complain of something else on a later line.
    if let Some((line, found, right)) = first_chinese_punctuation(text) {
        let hint = match right {
            ' ' => msg!("run-hint-wide-space", line),
            _ => msg!("run-hint-full-width", line, found, right),
        };
        return Explanation { line: Some(line), hint: Some(hint) };
    }
    let Some((place, error)) = log.lines().find_map(|line| line.split_once(" error: ")) else {
        let has_no_main = log.contains("undefined") && (log.contains("main'") || log.contains("WinMain"));
        return Explanation { line: None, hint: has_no_main.then(|| msg!("run-hint-no-main")) };
    };
    let line_after = |name: &&str| place.rsplit_once(&format!("{name}:"))?.1.split(':').next()?.parse().ok();
    let line = file_names.iter().find_map(line_after);
    Explanation { line, hint: line.and_then(|line| hint(error, line)) }
}

fn hint(error: &str, line: usize) -> Option<Message> {
    let error = error.replace(['‘', '’'], "'");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
    let name = excerpt(error.split('\'').nth(1).unwrap_or_default(), NAME_WIDTH);
    if says(&["must return"]) && says(&["main"]) {
        Some(msg!("run-hint-void-main"))
    } else if says(&["at end of input"]) {
        Some(msg!("run-hint-brace"))
    } else if says(&["expected ';'", "expected ',' or ';'"]) {
        Some(msg!("run-hint-semicolon", line))
    } else if says(&["was not declared", "undeclared"]) {
        Some(msg!("run-hint-undeclared", line, name))
    } else if says(&["redeclared as different kind"]) || (says(&["reference to"]) && says(&["is ambiguous"])) {
        Some(msg!("run-hint-name-taken", line, name))
    } else if says(&["No such file", "file not found"]) {
        Some(msg!("run-hint-header", line))
    } else {
        None
    }
}

/// The line of the first character in the code that a Chinese input method types for an ASCII one, and both of them.
fn first_chinese_punctuation(text: &str) -> Option<(usize, char, char)> {
    let code = spans(text, Language::Cpp).into_iter().filter(|span| span.kind == Kind::Code);
    let mut characters = code
        .flat_map(|Span { range, .. }| text[range.clone()].char_indices().map(move |(at, c)| (range.start + at, c)));
    let (at, found, right) = characters.find_map(|(at, found)| Some((at, found, ascii_form(found)?)))?;
    Some((text[..at].matches('\n').count() + 1, found, right))
}

fn ascii_form(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '。' => Some('.'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_gets_its_line_and_its_plain_words() {
        for (text, log, line, id) in [
            ("// 注释；\nputs(\"；\");\nint a；\n", "a.cpp:4:1: error: x", Some(3), Some("run-hint-full-width")),
            ("", "C:\\oi\\a.cpp:7:2: error: expected ‘;’ before ‘}’ token", Some(7), Some("run-hint-semicolon")),
            ("", "a.cpp:2:5: error: 'int y1' redeclared as different kind", Some(2), Some("run-hint-name-taken")),
            ("", "a.cpp:1:9: fatal error: x.h: No such file or directory", Some(1), Some("run-hint-header")),
            ("", "/usr/include/vector:99:1: error: 'x' was not declared", None, None),
            ("", "a.cpp:3:1: error: something rare", Some(3), None),
        ] {
            let explanation = explain(text, log, &["a.cpp"]);
            assert_eq!((explanation.line, explanation.hint.as_ref().and_then(Message::id)), (line, id), "{log}");
        }
    }
}
