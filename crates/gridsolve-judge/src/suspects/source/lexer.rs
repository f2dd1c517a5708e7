//! Splits C or C++ into the preprocessor's tokens.

/// The operators of several characters, the longest first.
const OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "->*", "::", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

/// A token as the file spells it.
#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    /// The place of its first byte in the file.
    pub offset: usize,
}

/// The tokens of each line that has any. A backslash or a comment may join several lines of the file into one.
pub fn logical_lines(text: &str) -> Vec<Vec<Lexeme<'_>>> {
    let mut lines = vec![Vec::new()];
    let mut offset = 0;
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        if let Some(length) = blank_length(rest, first) {
            if first == '\n' {
                lines.push(Vec::new());
            }
            offset += length;
        } else {
            let lexeme = Lexeme { text: &rest[..token_length(rest, first)], offset };
            lines.last_mut().expect("there is always a line").push(lexeme);
            offset += lexeme.text.len();
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The length of the blank or the comment that starts `rest`, if one does.
fn blank_length(rest: &str, first: char) -> Option<usize> {
    if rest.starts_with("//") {
        let mut line_ends = rest.match_indices('\n').map(|(at, _)| at);
        Some(line_ends.find(|&at| !rest[..at].ends_with('\\')).unwrap_or(rest.len()))
    } else if let Some(comment) = rest.strip_prefix("/*") {
        Some(comment.find("*/").map_or(rest.len(), |length| length + "/**/".len()))
    } else if rest.starts_with("\\\n") {
        Some("\\\n".len())
    } else {
        first.is_whitespace().then(|| first.len_utf8())
    }
}

fn token_length(rest: &str, first: char) -> usize {
    let end = match first {
        '"' | '\'' => {
            let mut is_escaped = false;
            let closing = rest[1..].find(|character| {
                // A quote that is not closed ends with its line, as in the text under `#if 0`.
                let closes = !is_escaped && (character == first || character == '\n');
                is_escaped = !is_escaped && character == '\\';
                closes
            });
            closing.map(|at| 1 + at + usize::from(rest[1 + at..].starts_with(first)))
        }
        _ if rest.strip_prefix('.').unwrap_or(rest).starts_with(|next: char| next.is_ascii_digit()) => {
            let mut previous = first;
            rest.find(|character| {
                let is_exponent_sign = matches!(previous, 'e' | 'E') && matches!(character, '+' | '-');
                previous = character;
                !(is_in_word(character) || is_exponent_sign || matches!(character, '.' | '\''))
            })
        }
        _ if is_in_word(first) => rest.find(|character| !is_in_word(character)),
        _ => {
            Some(OPERATORS.iter().find(|&operator| rest.starts_with(operator)).map_or(first.len_utf8(), |it| it.len()))
        }
    };
    end.unwrap_or(rest.len())
}
