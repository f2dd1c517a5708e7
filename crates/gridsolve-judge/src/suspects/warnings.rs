//! The compiler's warnings that point to a bug, in a novice's words.

use anyhow::Result;
use gridsolve_api::{Message, msg};

use crate::run::{Program, Purpose};

/// Several warnings need the optimizer, so the source is compiled, though not linked.
const FLAGS: [&str; 3] = ["-Wall", "-Wextra", "-c"];
const FILE: &str = "gs-source";

/// The lines that the compiler warns of, with what it means.
pub fn warnings(program: &Program, text: &str) -> Result<Vec<(usize, Message)>> {
    let named = format!("#line 1 \"{FILE}\"\n{text}");
    Ok(program.rebuild(&[&named], &FLAGS, Purpose::Solution)?.log.lines().filter_map(warning).collect())
}

fn warning(line: &str) -> Option<(usize, Message)> {
    let number = line.strip_prefix(FILE)?.split(':').nth(1)?.parse().ok()?;
    let (text, flag) = line.rsplit_once("[-W")?;
    let meaning = match flag.trim_end().trim_end_matches([']', '=']) {
        // Brackets are also suggested where `&&` meets `||`, or a shift meets a sum, which contestants mean as written.
        "parentheses" if text.contains("assignment") => msg!("suspect-warning-assignment"),
        "parentheses" if text.contains("comparison") => msg!("suspect-warning-precedence"),
        "parentheses" if text.contains("ambiguous") => msg!("suspect-warning-dangling-else"),
        "logical-not-parentheses" => msg!("suspect-warning-precedence"),
        "empty-body" => msg!("suspect-warning-empty-body"),
        "dangling-else" => msg!("suspect-warning-dangling-else"),
        "sizeof-array-argument" | "sizeof-pointer-memaccess" => msg!("suspect-warning-sizeof"),
        "memset-elt-size" | "memset-transposed-args" => msg!("suspect-warning-memset"),
        "unused-value" => msg!("suspect-warning-no-effect"),
        "format" | "format-extra-args" => msg!("suspect-warning-format"),
        "uninitialized" => msg!("suspect-warning-uninitialised"),
        "sequence-point" | "unsequenced" => msg!("suspect-warning-sequence"),
        "overflow" | "constant-conversion" => msg!("suspect-warning-overflow"),
        "bool-compare" | "tautological-compare" | "type-limits" => msg!("suspect-warning-constant-test"),
        "array-bounds" | "stringop-overflow" | "aggressive-loop-optimizations" => msg!("suspect-warning-bounds"),
        _ => return None,
    };
    Some((number, msg!("suspect-warning", meaning)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_telling_warnings_on_the_source_count() {
        let line_of = |text| warning(text).map(|(line, _)| line);
        assert_eq!(line_of("gs-source:7:9: warning: suggest parentheses around assignment [-Wparentheses]"), Some(7));
        assert_eq!(line_of("gs-source:8:1: warning: format '%d' expects 'int*' [-Wformat=]\r"), Some(8));
        assert_eq!(line_of("gs-source:7:9: warning: suggest parentheses around '&&' [-Wparentheses]"), None);
        assert_eq!(line_of("/usr/include/a.h:7:9: warning: no effect [-Wunused-value]"), None);
    }
}
