//! Splits a source into code, comments and literals. It takes any text, since it also serves sources that do not build.

use std::ops::Range;

use super::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Code,
    Comment,
    /// A string or a character.
    Literal,
}

/// A stretch of a source. That of a comment or a literal is without its delimiters.
pub(crate) struct Span {
    pub kind: Kind,
    pub range: Range<usize>,
}

/// Every span of `text`, in order. A literal that is never closed ends with its line.
pub(crate) fn spans(text: &str, language: Language) -> Vec<Span> {
    let comments: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n")],
        Language::Pascal => &[("//", "\n"), ("{", "}"), ("(*", "*)")],
        Language::C | Language::Cpp | Language::Java | Language::Rust => &[("//", "\n"), ("/*", "*/")],
    };
    let mut spans = Vec::new();
    let mut code_start = 0;
    for (at, character) in text.char_indices() {
        if at < code_start {
            continue;
        }
        let comment = comments.iter().find(|(opening, _)| text[at..].starts_with(opening));
        let (kind, range, closing_length) = if let Some((opening, closing)) = comment {
            let start = at + opening.len();
            let length = text[start..].find(closing).unwrap_or(text.len() - start);
            (Kind::Comment, start..start + length, closing.len())
        } else if ['"', '\''].contains(&character) {
            let start = at + 1;
            (Kind::Literal, start..start + literal_length(&text[start..], character, language), 1)
        } else {
            continue;
        };
        spans.push(Span { kind: Kind::Code, range: code_start..at });
        code_start = text.len().min(range.end + closing_length);
        spans.push(Span { kind, range });
    }
    spans.push(Span { kind: Kind::Code, range: code_start..text.len() });
    spans
}

/// The texts of the spans of one kind.
pub(crate) fn texts(text: &str, language: Language, kind: Kind) -> Vec<&str> {
    spans(text, language).into_iter().filter(|span| span.kind == kind).map(|span| &text[span.range]).collect()
}

fn literal_length(rest: &str, quote: char, language: Language) -> usize {
    let mut is_escaped = false;
    for (at, character) in rest.char_indices() {
        if character == '\n' || (character == quote && !is_escaped) {
            return at;
        }
        is_escaped = character == '\\' && !is_escaped && language != Language::Pascal;
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_in_a_comment_opens_nothing_and_an_escaped_one_closes_nothing() {
        let source = "a(\"b\\\"//\\\\\", '\"'); // it's \"c\"\n/* 中 */ d('e\nf \"";
        assert_eq!(texts(source, Language::Cpp, Kind::Literal), ["b\\\"//\\\\", "\"", "e", ""]);
        assert_eq!(texts(source, Language::Cpp, Kind::Comment), [" it's \"c\"", " 中 "]);
        assert_eq!(texts("{ 'a' } assign(f, 'C:\\')", Language::Pascal, Kind::Literal), ["C:\\"]);
    }
}
