//! Cuts one step's program out of a game's `lesson.cpp`.
//!
//! That file has two conventions. Lines between `#if` and `#endif`, which do not nest, belong to the steps that meet a
//! condition such as `STEP >= 3` or `STEP == 2 || STEP == 4`. A comment has a line to itself, and starts with its
//! language, as in `//zh`.

use gridsolve_api::Language;

/// What a step does to a line of its baseline's program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Both programs have it.
    Kept,
    /// Only the step's has it.
    Added,
    /// Only the baseline's has it.
    Removed,
}

/// A line of C++.
pub struct Line {
    /// Its text, with its indentation.
    pub text: String,
    /// Which of the two programs have it.
    pub change: Change,
}

impl Line {
    /// Whether the whole line is a comment.
    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with("//")
    }
}

/// One step's program, as a difference from its baseline's.
pub struct Program(Vec<Line>);

impl Program {
    /// The steps are numbered from 1.
    pub(super) fn new(source: &str, step: usize, baseline: usize, language: Language) -> Program {
        let mut lines = Vec::new();
        let mut change = Some(Change::Kept);
        for line in source.lines() {
            if let Some(condition) = line.strip_prefix("#if ") {
                change = match (holds(condition, baseline), holds(condition, step)) {
                    (true, true) => Some(Change::Kept),
                    (false, true) => Some(Change::Added),
                    (true, false) => Some(Change::Removed),
                    (false, false) => None,
                };
            } else if line == "#endif" {
                change = Some(Change::Kept);
            } else if let (Some(change), Some(text)) = (change, in_language(line, language)) {
                lines.push(Line { text, change });
            }
        }
        Program(lines)
    }

    /// The lines of the step's own program.
    pub fn whole(&self) -> impl Iterator<Item = &Line> {
        self.0.iter().filter(|line| line.change != Change::Removed)
    }

    /// The lines of both programs, split at the blank ones. A function is one paragraph, with its comment.
    pub fn paragraphs(&self) -> impl Iterator<Item = &[Line]> {
        self.0.split(|line| line.text.is_empty()).filter(|paragraph| !paragraph.is_empty())
    }
}

fn holds(condition: &str, step: usize) -> bool {
    condition.split("||").any(|comparison| {
        let words: Vec<&str> = comparison.split_whitespace().collect();
        match (&words[..], words.last().and_then(|number| number.parse().ok())) {
            (["STEP", "<=", _], Some(number)) => step <= number,
            (["STEP", "==", _], Some(number)) => step == number,
            (["STEP", ">=", _], Some(number)) => step >= number,
            _ => panic!("a lesson's source has the unknown condition `{condition}`"),
        }
    })
}

/// The line as a reader of `language` gets it; `None` for a comment that is not meant for them.
fn in_language(line: &str, language: Language) -> Option<String> {
    let Some((indentation, comment)) = line.split_once("//") else { return Some(line.to_owned()) };
    comment.strip_prefix(language.code()).map(|words| format!("{indentation}//{words}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_a_difference_from_its_baseline() {
        let source = "// About the file.\n  //en One.\n  //zh 一。\n#if STEP <= 2\nold\n#endif\n\
            #if STEP == 2 || STEP == 4\nother\n#endif\n#if STEP >= 3\nnew\n#endif\nend\n";
        let Program(lines) = Program::new(source, 3, 1, Language::Zh);
        let lines: Vec<_> = lines.iter().map(|line| (line.text.as_str(), line.change)).collect();
        use Change::*;
        assert_eq!(lines, [("  // 一。", Kept), ("old", Removed), ("new", Added), ("end", Kept)]);
    }
}
