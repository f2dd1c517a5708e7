//! The texts of a package, which are in the crate's `problems` folder.

use gridsolve_api::Language;

use crate::lesson::Lesson;
use crate::mayan::Mayan;
use crate::stake::Stake;

/// A line of a statement that starts with one of these marks is only for that kind of test set.
const STRICT_MARK: &str = "[strict]";
const LENIENT_MARK: &str = "[lenient]";

/// A game that can be set as a problem. Its right solution is the last program of its lesson.
pub trait Problem: Lesson {
    /// Its texts.
    const MATERIAL: Material;
}

/// A problem's statements and programs.
#[derive(Clone, Copy)]
pub struct Material {
    /// The titles and the statements are indexed by language.
    pub(super) titles: [&'static str; 2],
    statements: [&'static str; 2],
    /// A right program that is written so that one changed line gives it each known fault.
    solution: &'static str,
    /// Blank lines separate entries of three lines: a name, a piece of the solution, and what replaces that.
    /// After the name, the first line lists any other known faults that the mutant has.
    mutants: &'static str,
    /// The game's own part of the validator.
    limits: &'static str,
}

macro_rules! material {
    ($game:literal, $titles:expr) => {
        Material {
            titles: $titles,
            statements: [
                include_str!(concat!("../../problems/", $game, "/statement.en.md")),
                include_str!(concat!("../../problems/", $game, "/statement.zh.md")),
            ],
            solution: include_str!(concat!("../../problems/", $game, "/solution.cpp")),
            mutants: include_str!(concat!("../../problems/", $game, "/mutants.txt")),
            limits: include_str!(concat!("../../problems/", $game, "/limits.cpp")),
        }
    };
}

impl Problem for Mayan {
    const MATERIAL: Material = material!("mayan", ["Mayan", "Mayan 游戏"]);
}

impl Problem for Stake {
    const MATERIAL: Material = material!("stake", ["Stake Your Claim", "Stake Your Claim（圈地）"]);
}

impl Material {
    /// The statement without the sample, for a judge that adds it.
    pub(super) fn statement(self, language: Language, is_lenient: bool) -> String {
        let [kept, dropped] = if is_lenient { [LENIENT_MARK, STRICT_MARK] } else { [STRICT_MARK, LENIENT_MARK] };
        let lines = self.statements[language as usize].split_inclusive('\n');
        lines.filter(|line| !line.starts_with(dropped)).map(|line| line.trim_start_matches(kept)).collect()
    }

    /// A validator that exits with these statuses.
    pub(super) fn validator(self, [valid, invalid]: [u8; 2]) -> String {
        let reader = include_str!("../../problems/reader.cpp");
        format!("const int VALID = {valid}, INVALID = {invalid};\n\n{reader}\n{}", self.limits)
    }

    /// Each wrong solution's name and source.
    pub(super) fn mutants(self) -> impl Iterator<Item = (&'static str, String)> {
        self.mutants.split("\n\n").map(move |entry| {
            let [names, right, wrong] = entry.lines().collect::<Vec<_>>()[..] else {
                panic!("not three lines: {entry}")
            };
            let name = names.split_once(' ').map_or(names, |(name, _)| name);
            (name, format!("// Wrong on purpose: {name}.\n{}", self.solution.replacen(right, wrong, 1)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mutant_changes_one_place_in_the_solution() {
        for material in [Mayan::MATERIAL, Stake::MATERIAL] {
            for entry in material.mutants.split("\n\n") {
                assert_eq!(material.solution.matches(entry.lines().nth(1).unwrap()).count(), 1, "{entry}");
            }
            assert!(material.mutants().all(|(_, source)| !source.ends_with(material.solution)));
        }
    }
}
