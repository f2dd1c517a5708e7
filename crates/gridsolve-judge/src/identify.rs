//! Which of the two problems a source is for.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::contest::Contest;
use crate::mayan::Mayan;
use crate::output;
use crate::run::lexer::{Kind, texts};
use crate::run::{Language, Program, read_text};
use crate::stake::Stake;

/// The clues for a problem have to weigh so much. Many programs for other problems print `-1`.
const ENOUGH_WEIGHT: usize = 3;
const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(1);

/// Whether `path` has the ending of a language that is built.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The [`Contest::NAME`] that a source's name and text point to, even if it does not build.
pub fn by_text(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy();
    by_contents(path).or_else(|| by_clues(&name, Language::of(path)?))
}

/// The [`Contest::NAME`] that a source's text points to, whatever its file is called.
pub fn by_contents(path: &Path) -> Option<&'static str> {
    by_clues(&read_text(path).ok()?, Language::of(path)?)
}

/// Whether the program prints something like an answer when it gets the problem's sample.
pub fn answers_sample<C: Contest>(program: &Program) -> Result<bool> {
    let run = program.run_within(C::SAMPLE, TIME_FOR_A_SAMPLE)?;
    Ok(output::lines(&run.output).into_iter().any(C::is_answer_line))
}

fn by_clues(text: &str, language: Language) -> Option<&'static str> {
    let everything = text.to_lowercase().replace("mistake", "");
    let mentions = |names: &[&str]| names.iter().any(|name| everything.contains(name));
    let literals: Vec<String> = texts(text, language, Kind::Literal).into_iter().map(without_blanks).collect();
    let has_literal = |wanted: &[&str]| literals.iter().any(|literal| wanted.contains(&literal.as_str()));
    let code = texts(text, language, Kind::Code).join(" ");
    let has_numbers = |numbers: [&str; 2]| {
        numbers.iter().all(|&number| code.split(|c: char| !c.is_alphanumeric()).any(|word| word == number))
    };
    let prints_minus_one = ["<<-1", "print(-1)", "println(-1)", "writeln(-1)", "write(-1)"];
    let dense_code = without_blanks(&code);
    // The answer's line starts with a bracket, and a number follows the closing one.
    let is_stake_format =
        |literal: &String| literal.starts_with('(') && literal.contains(',') && !literal.ends_with(')');

    let mayan = weight(&[
        (mentions(&["mayan", "玛雅", "p1312"]), 3),
        (has_literal(&["-1"]) || prints_minus_one.iter().any(|call| dense_code.contains(call)), 2),
        (has_numbers(["5", "7"]) || has_numbers(["4", "6"]), 1),
    ]);
    let stake = weight(&[
        (mentions(&["stake", "poj3317", "poj 3317"]), 3),
        (literals.iter().any(is_stake_format) || (has_literal(&["("]) && has_literal(&[")"])), 2),
        (has_literal(&["."]), 1),
        (has_literal(&["0", "1"]), 1),
    ]);
    if mayan.max(stake) < ENOUGH_WEIGHT || mayan == stake {
        return None;
    }
    Some(if mayan > stake { Mayan::NAME } else { Stake::NAME })
}

/// The weight of the clues that hold.
fn weight(clues: &[(bool, usize)]) -> usize {
    clues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
}

fn without_blanks(text: &str) -> String {
    text.replace("\\n", "").split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_is_known_without_its_name_and_other_programs_are_not() {
        for (source, problem) in [
            (include_str!("../problems/mayan/solution.cpp"), Some("mayan")),
            (include_str!("../problems/stake/solution.cpp"), Some("stake")),
            (r#"int a[5][7]; int main() { printf("(%d,%d)\n", x, y); cout << -1; }"#, Some("mayan")),
            (r#"int main() { if (c == '.') cout << "(" << x << "," << y << ") " << best; }"#, Some("stake")),
            (r#"int main() { puts("-1"); }"#, None),
            (r#"int main() { puts("Hello"); }"#, None),
        ] {
            let unnamed = source.to_lowercase().replace("mayan", "").replace("stake", "");
            assert_eq!(by_clues(&unnamed, Language::Cpp), problem, "{source}");
        }
        assert_eq!(by_clues("P1312.cpp", Language::Cpp), Some("mayan"));
    }
}
