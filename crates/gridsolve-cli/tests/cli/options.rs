//! The options that change how a case is read, what is asked of it, or what is generated.

use serde_json::{Value, json};

use crate::common::{answer, object, objects, run};

/// Its shortest solution has three moves.
const ROW: &str = "ababab\n";

fn length(solved: &Value) -> usize {
    solved["moves"].as_array().unwrap().len()
}

#[test]
fn any_gives_a_solution_within_the_moves_allowed() {
    let level = answer("mayan generate --moves 5 --seed 3 --format picture", "").replace("moves: 5\n", "");
    for (option, most) in [("", 60), ("--max-moves 6", 6)] {
        let found = object(&format!("mayan solve --any {option}"), &level);
        assert!((5..=most).contains(&length(&found)), "{found}");
        let spell = |step: &Value| format!("{} {} {};", step["x"], step["y"], step["direction"].as_str().unwrap());
        let moves: String = found["moves"].as_array().unwrap().iter().map(spell).collect();
        assert_eq!(object(&format!("mayan replay --moves '{moves}'"), &level)["status"], "solved");
    }
    assert_eq!(object("mayan solve --any --max-moves 2", ROW)["status"], "unsolvable");
    assert_eq!(run("mayan solve --any --shortest", ROW).0, 2);
}

#[test]
fn max_moves_replaces_the_count_and_asks_for_the_shortest() {
    let short = format!("moves: 1\n{ROW}");
    assert_eq!(object("mayan solve", &short)["status"], "unsolvable");
    assert_eq!(length(&object("mayan solve --max-moves 9", &short)), 3);
    assert_eq!(object("mayan solve --max-moves 2", ROW)["status"], "unsolvable");
    assert_eq!(answer("mayan solve --max-moves 3 --at-most", "1\n0\n0\n0\n1 1 0\n1 0\n").lines().count(), 3);
    assert_eq!(object("mayan analyze --max-moves 3", &short)["shortest"], 3);
    for count in ["0", "61", "many"] {
        assert_eq!(run(&format!("mayan solve --max-moves {count}"), ROW).0, 2);
    }
}

#[test]
fn hint_gives_the_first_move_and_the_length() {
    let hint = object("mayan hint", ROW);
    assert_eq!((&hint["move"], &hint["shortest"]), (&json!({"x": 1, "y": 0, "direction": "right"}), &json!(3)));
    assert_eq!(object("mayan hint", "aa")["impossible"], true);
}

#[test]
fn input_overrides_the_recognised_format() {
    let (status, _, errors) = run("mayan solve", "11010\n");
    assert!(status == 2 && errors.contains("say --input picture"), "{errors}");
    assert_eq!(length(&object("mayan solve --input picture", "11010\n")), 1);
    assert_eq!(run("mayan solve --input judge", ROW).0, 2);

    assert_eq!(answer("stake solve", "1\n.\n0\n"), "(0,0) 1\n");
    assert_eq!(object("stake solve --input picture", "1\n.\n0\n")["move"], json!([1, 0]));
    assert_eq!(run("stake solve --input judge", "..\n..\n").0, 2);
}

#[test]
fn the_flag_that_an_error_names_reads_the_file() {
    let cases = [
        ("mayan", "--bottom-up", "a.aa.\na....\n"),
        ("mayan", "--settle", "a.\n.b\n"),
        ("mayan", "--rules move-the-box", "1\n0\n0\n0\n0\n0\n1 1 0\n1 0\n"),
        ("stake", "--to-move", "11.\n"),
    ];
    for (game, flag, text) in cases {
        let (status, _, errors) = run(&format!("{game} solve"), text);
        assert!(status == 2 && errors.contains(flag), "{errors}");
        answer(&format!("{game} solve {flag} {}", if game == "stake" { "0" } else { "" }), text);
    }
}

#[test]
fn generated_levels_are_as_asked() {
    for rules in ["mayan", "move-the-box"] {
        let recipe =
            format!("mayan generate --rules {rules} --moves 3 --blocks 13 --colours 4 --unique --count 3 --seed 9");
        let pictures = answer(&format!("{recipe} --format picture"), "");
        let judge = answer(&format!("{recipe} --format judge"), "");
        let analyses = objects("mayan analyze", &pictures);
        assert!(analyses.len() == 3 && analyses.iter().all(|one| one["shortest"] == 3 && one["solutions"] == 1));
        assert_eq!(objects(&format!("mayan analyze --rules {rules}"), &judge), analyses);
        for picture in pictures.split("\n\n") {
            let rows = picture.lines().filter(|line| !line.contains(':'));
            let mut blocks: Vec<char> = rows.flat_map(str::chars).filter(|&c| c != '.').collect();
            assert_eq!(blocks.len(), 13);
            blocks.sort_unstable();
            blocks.dedup();
            assert_eq!(blocks.len(), 4);
        }
    }
}

#[test]
fn generated_positions_are_as_asked() {
    let mut batches = Vec::new();
    for style in ["mixed", "scattered", "played"] {
        let batch =
            answer(&format!("stake generate --size 5 --empty 7 --unique --count 4 --style {style} --seed 9"), "");
        assert_eq!(run("stake validate", &batch).0, 0);
        assert_eq!((batch.matches("5\n").count(), batch.matches('.').count()), (4, 28));
        for analysis in objects("stake analyze", &batch) {
            let best = analysis["moves"].as_array().unwrap().iter().filter(|one| one["margin"] == analysis["margin"]);
            assert_eq!(best.count(), 1);
        }
        assert!(!batches.contains(&batch));
        batches.push(batch);
    }
    assert_eq!(answer("stake generate --size 2 --empty 4 --format picture --seed 1", ""), "..\n..\n");
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_run() {
    for recipe in ["mayan generate --moves 2", "stake generate --size 6 --empty 8"] {
        let (_, output, note) = run(recipe, "");
        assert_eq!(answer(&format!("{recipe} --seed {}", note.strip_prefix("seed: ").unwrap()), ""), output);
    }
}

#[test]
fn a_recipe_past_the_limits_is_refused() {
    let recipes = [
        "mayan generate --moves 61",
        "mayan generate --moves 2 --colours 16",
        "mayan generate --moves 2 --blocks 129",
        "mayan generate --moves 2 --count 0",
        "stake generate --size 12 --empty 4",
        "stake generate --size 3 --empty 10",
    ];
    for recipe in recipes {
        let (status, output, _) = run(recipe, "");
        assert_eq!((status, output.as_str()), (2, ""), "{recipe}");
    }
}

#[test]
fn a_drill_has_one_winning_move_and_its_picture_can_be_analysed() {
    let command = "stake drill --difficulty 2 --count 2 --seed 7";
    let drills = objects(command, "");
    assert_eq!(objects("stake drill --difficulty 2 --seed 8", ""), drills[1..]);
    for language in ["en", "zh"] {
        let analyses = objects("stake analyze", &answer(&format!("{command} --lang {language}"), ""));
        assert_eq!(analyses.len(), 2);
        for (drill, analysis) in drills.iter().zip(analyses) {
            let moves = analysis["moves"].as_array().unwrap();
            let winning: Vec<_> = moves.iter().filter(|value| value["margin"].as_i64() > Some(0)).collect();
            assert_eq!(winning, [&json!({ "move": drill["move"], "margin": drill["margin"] })]);
            assert_eq!(drill["tries"].as_array().unwrap().len(), moves.len() - 1);
        }
    }
    assert_eq!(run("stake drill --difficulty 6", "").0, 2);
}

#[test]
fn analyze_gives_its_figures_before_its_lists() {
    let text = answer("mayan analyze --all", ROW);
    let starts = ["Shortest solution", "Solutions of", "Difficulty", "First moves", "The shortest solutions", "  1. "];
    assert!(starts.map(|start| text.find(start).unwrap()).is_sorted(), "{text}");
}
