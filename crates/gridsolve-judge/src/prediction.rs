//! What an imitated program prints, as far as its bugs decide that.

use crate::bug_class::BugClass;
use crate::bug_variant::{BugVariant, Bugs};
use crate::output;

/// The outputs that a program with certain bugs may print on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub(crate) lines: Vec<Line>,
    pub(crate) slack: Slack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Exactly(String),
    /// Only the end of the line is known. The rest comes from a variable that was never set.
    Ending(String),
}

/// What may be printed besides the predicted lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slack {
    None,
    /// Moves that were taken back may fill the output up to this many lines.
    Padding(usize),
    /// Anything may follow the answer, on its last line too.
    After,
    /// Other lines may come before each of the answer's.
    Between,
}

impl Slack {
    /// The stray text that a program with these bugs prints, if any.
    pub fn of_stray_text<V: BugVariant>(bugs: Bugs<V>) -> Option<Slack> {
        if bugs.has_class(BugClass::ExtraText) {
            Some(Slack::After)
        } else {
            bugs.has_class(BugClass::DebugOutput).then_some(Slack::Between)
        }
    }
}

impl Line {
    fn matches(&self, printed: &str) -> bool {
        match self {
            Line::Exactly(text) => printed == text,
            Line::Ending(text) => printed.ends_with(text),
        }
    }

    /// Whether `printed` is this line and then other text. A further digit would make it another answer.
    fn starts(&self, printed: &str) -> bool {
        match self {
            Line::Exactly(text) => printed.strip_prefix(text).is_some_and(|rest| !rest.starts_with(char::is_numeric)),
            Line::Ending(_) => self.matches(printed),
        }
    }
}

impl Prediction {
    /// Whether the program could print `output`.
    pub fn allows(&self, output: &str) -> bool {
        let printed = output::lines(output);
        let count = self.lines.len();
        if printed.len() < count {
            return false;
        }
        let first_agree = |count| self.lines.iter().zip(&printed).take(count).all(|(line, text)| line.matches(text));
        match (self.slack, self.lines.last()) {
            (Slack::Padding(total), _) => [count, total].contains(&printed.len()) && first_agree(count),
            (Slack::After, Some(last)) => first_agree(count - 1) && last.starts(printed[count - 1]),
            (Slack::Between, Some(last)) => {
                let mut unread = printed.iter();
                let has_every_line = self.lines.iter().all(|line| unread.any(|text| line.matches(text)));
                has_every_line && last.matches(printed[printed.len() - 1])
            }
            (Slack::None, _) | (_, None) => printed.len() == count && first_agree(count),
        }
    }

    /// Whether the program loses a test that has this answer.
    pub(crate) fn fails(&self, answer: &str) -> bool {
        matches!(self.slack, Slack::After | Slack::Between) || !self.allows(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slack_allows_only_what_it_names() {
        let allowed = |slack| {
            let lines = vec![Line::Ending(" 0".to_owned()), Line::Exactly("-1".to_owned())];
            let prediction = Prediction { lines, slack };
            ["x 0\n-1", "x 0\n-1\nmore", "x 0\n-1Press a key", "x 0\n-12", "a\nx 0\nb\n-1", "x 0", ""]
                .map(|output| u8::from(prediction.allows(output)))
        };
        assert_eq!(allowed(Slack::None), [1, 0, 0, 0, 0, 0, 0]);
        assert_eq!(allowed(Slack::Padding(3)), [1, 1, 0, 0, 0, 0, 0]);
        assert_eq!(allowed(Slack::After), [1, 1, 1, 0, 0, 0, 0]);
        assert_eq!(allowed(Slack::Between), [1, 0, 0, 0, 1, 0, 0]);
    }
}
