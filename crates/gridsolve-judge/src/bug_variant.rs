//! Imitating a wrong program: the flaws that it may have, and what it then prints.

use std::fmt::Debug;

use crate::{BugClass, output};

/// With more at once, some mixture would fit almost any program.
const MOST_READINGS: usize = 3;

/// One exact way to write a program wrongly. Most misreadings can be written in several.
pub trait BugVariant: Copy + Debug + Eq + Send + 'static {
    /// Every flaw of the game.
    fn all() -> Vec<Self>;

    /// What it is called. A mutant has no name: it keeps tests strong, and keeps a name from a program that only
    /// resembles it.
    fn names(self) -> &'static [BugClass];

    /// With what it is tried together.
    fn company(self) -> Company;
}

/// With what a flaw is tried together, when a program's answers are to be explained.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// A common reading, of which a program often has several.
    Reading,
    /// A bug: with any readings, or with one other bug.
    Bug,
    /// It has no name, or garbles answers too freely to be told apart in a mixture.
    Alone,
}

/// The names of these flaws, in the order of their list.
pub(crate) fn names<F: BugVariant>(bugs: &[F]) -> Vec<BugClass> {
    let mut names: Vec<BugClass> = bugs.iter().flat_map(|bug| bug.names()).copied().collect();
    names.sort_unstable();
    names
}

/// The ways to write a program with just this misreading.
pub(crate) fn ways<F: BugVariant>(class: BugClass) -> impl Iterator<Item = F> {
    F::all().into_iter().filter(move |bug| bug.names().contains(&class))
}

/// Every set of flaws that may explain a program, the smallest first. Sets with the same bug stand together.
pub(crate) fn mixtures<F: BugVariant>() -> Vec<Vec<F>> {
    let those = |company| F::all().into_iter().filter(|bug| bug.company() == company).collect::<Vec<F>>();
    let mut readings = vec![Vec::new()];
    for reading in those(Company::Reading) {
        let with_room = readings.iter().filter(|set| set.len() < MOST_READINGS);
        readings.extend(with_room.map(|set| [set, &[reading][..]].concat()).collect::<Vec<_>>());
    }
    let (bugs, mut sets) = (those(Company::Bug), readings[1..].to_vec());
    for (index, &bug) in bugs.iter().enumerate() {
        sets.extend(readings.iter().map(|set| [set, &[bug][..]].concat()));
        sets.extend(bugs[..index].iter().map(|&other| vec![other, bug]));
    }
    sets.extend(those(Company::Alone).into_iter().map(|bug| vec![bug]));
    sets.retain(|set| names(set).windows(2).all(|pair| pair[0] != pair[1]));
    sets.sort_by_key(Vec::len);
    sets
}

/// What a flawed program prints, as far as its flaws decide that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub(crate) lines: Vec<Line>,
    pub(crate) slack: Slack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Exactly(String),
    /// The rest comes from a variable that was never set.
    Ending(String),
}

/// What else may be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slack {
    None,
    /// Lines up to this number, from moves that were taken back.
    Padding(usize),
    /// Anything after the answer, on its last line too.
    After,
    /// Other lines before the answer's lines.
    Between,
}

impl Line {
    fn matches(&self, line: &str) -> bool {
        match self {
            Line::Exactly(text) => line == text,
            Line::Ending(text) => line.ends_with(text),
        }
    }

    fn starts(&self, line: &str) -> bool {
        let runs_on = |text: &str| line.strip_prefix(text).is_some_and(|rest| !rest.starts_with(char::is_numeric));
        self.matches(line) || matches!(self, Line::Exactly(text) if runs_on(text))
    }
}

impl Prediction {
    /// Whether the program could print `output`.
    pub(crate) fn allows(&self, output: &str) -> bool {
        let (printed, count) = (output::lines(output), self.lines.len());
        let agree = |count| self.lines.iter().zip(&printed).take(count).all(|(line, printed)| line.matches(printed));
        match (self.slack, self.lines.last()) {
            _ if printed.len() <= count && self.slack != Slack::After => printed.len() == count && agree(count),
            (Slack::Padding(total), _) => printed.len() == total && agree(count),
            (Slack::After, Some(last)) => printed.len() >= count && agree(count - 1) && last.starts(printed[count - 1]),
            (Slack::Between, Some(last)) => {
                let mut rest = printed.iter();
                last.matches(printed[printed.len() - 1])
                    && self.lines.iter().all(|line| rest.any(|printed| line.matches(printed)))
            }
            _ => false,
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
