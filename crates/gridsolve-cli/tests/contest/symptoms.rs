//! What `stress` says of a right program with one thing changed. Without a C compiler these tests say so, and pass.

use serde_json::{Value, json};

use crate::TestFolder;
use crate::building::has;
use crate::stress::{BRIEF, PATIENT};

/// A right solution of Mayan, which does not count colours.
const SOLUTION: &str = include_str!("contestant/mayan.c");

/// The solution with each first text replaced by the second.
pub fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(SOLUTION.to_owned(), |source, (right, wrong)| {
        assert!(source.contains(right), "{right}");
        source.replace(right, wrong)
    })
}

fn stress(options: &str, changes: &[(&str, &str)]) -> Value {
    let folder = TestFolder::new();
    folder.write("a.c", changed(changes));
    folder.write("three.in", "1\n1 0\n0\n1 0\n1 0\n0\n");
    let ran = folder.run(&format!("mayan stress --json --no-suspects --seed 1 {options}"));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

fn assert_says(report: &Value, phrases: &[&str]) {
    let text = report.to_string();
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{phrases:?}: {report}");
}

const NO_CASCADE: (&str, &str) = ("while (clear(&next))", "if (clear(&next))");

#[test]
fn plain_symptoms_are_said_and_none_hides_the_next() {
    if !has("gcc") {
        return;
    }
    let options = "--timeout 0.3 -- a.c";
    let prompt = ("/* start */", "printf(\"n? \");");
    assert_says(&stress(options, &[("if (!search(", "if (1 || !search(")]), &["It printed -1 on every case"]);
    assert_says(&stress(options, &[prompt, NO_CASCADE]), &["is there among other text", r#"others":[{"#]);
    assert_says(&stress(options, &[("/* start */", "for (;;) {}")]), &["endless loop"]);
    assert_says(&stress(options, &[("/* end */", "fflush(stdout); for (;;) {}")]), &["and then did not end"]);
    assert_says(
        &stress(
            options,
            &[(
                "/* start */",
                "\n#define puts(text) fputs(text, stderr)\n#define printf(...) fprintf(stderr, __VA_ARGS__)\n",
            )],
        ),
        &["went to standard error"],
    );
}

#[test]
fn a_program_is_run_with_the_files_that_it_opens() {
    if !has("gcc") {
        return;
    }
    let macro_made =
        "\n#define OPEN(x) freopen(#x \".in\", \"r\", stdin), freopen(#x \".out\", \"w\", stdout)\nOPEN(game);";
    for (opening, warnings) in [
        (r#"freopen("Mayan.in", "r", stdin); freopen("mayan.out", "w", stdout);"#, &["lower case"][..]),
        (r#"freopen("D:\\oi\\in.txt", "r", stdin);"#, &["in.txt", "goes to standard output"]),
        (r#"if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);"#, &[]),
        (macro_made, &["game.in", "game.out"]),
    ] {
        // It crashes after its answer, which ends the test early.
        let changes = [("/* start */", opening), ("/* end */", "return 3;")];
        let report = stress(&format!("{PATIENT} -- a.c"), &changes);
        assert_eq!(report["got"].as_str().unwrap().replace('\r', ""), report["expected"], "{opening}");
        assert_eq!(report["file_warnings"].as_array().unwrap().len(), warnings.len(), "{report}");
        assert_says(&report["file_warnings"], warnings);
    }
    let input_only = [("/* start */", r#"freopen("mayan.in", "r", stdin);"#)];
    let report = stress(&format!("{PATIENT} --file-io mayan -- a.c"), &input_only);
    assert_says(&report["hints"], &["The answer went to standard output"]);
}

#[test]
fn a_given_test_is_tried_first_wherever_it_stands() {
    if !has("gcc") {
        return;
    }
    for words in ["-- a.c three.in", "three.in -- a.c"] {
        let report = stress(&format!("{PATIENT} {words}"), &[("/* end */", "return first.at[3][0];")]);
        assert!(report["cases"] == 1 && report["verdict"] == "crash", "{report}");
    }
}

#[test]
fn the_cases_catch_runs_that_wrap_or_share_a_block() {
    if !has("gcc") {
        return;
    }
    let wraps = (
        "/* marked */",
        "if (x == 2 && y < 6 && is_run(b, x, y, 1, 0) && b->at[0][y + 1] == b->at[x][y]) gone.at[0][y + 1] = 1;",
    );
    let else_if = ("if (is_run(b, x, y, 0, 1))", "else if (is_run(b, x, y, 0, 1))");
    for change in [wraps, else_if] {
        assert_eq!(stress(&format!("{BRIEF} -- a.c"), &[change])["costs_points"], true, "{change:?}");
    }
}

#[test]
fn a_failure_that_costs_points_comes_before_a_tolerated_reading() {
    let folder = TestFolder::new();
    let run = |words: &str| folder.run(&format!("mayan stress --json --seed 1 {BRIEF} {words}")).rows().remove(0);
    let both = run("-- CONTESTANT mayan no-equal-swaps no-cascade");
    assert!(both["costs_points"] == true && both["readings"] == json!(["no-equal-swaps"]), "{both}");
    assert_eq!(run("--lenient -- CONTESTANT mayan no-equal-swaps")["status"], "passed");
}

#[test]
fn a_slow_program_meets_the_heavy_tests_and_hears_of_prunings() {
    if has("gcc") {
        let report = stress("--duration 0.000001 --timeout 0.1 -- a.c", &[("(step < 0 && board.at[x - 1][y])", "0")]);
        assert_says(&report, &["too-slow", "left only into an empty cell", "gridsolve mayan explain"]);
    }
}
