//! Reasons, best solutions, Panel de Pon and packs, as a user meets them.

use serde_json::{Value, json};

use crate::common::{answer, object, objects, run};

const NO_RUN: &str = "60  7 4 6 3 5 0  4 6 6 7 1 0  2 2 8 4 5 0  2 7 3 3 1 0  5 1 8 1 8 0\n";
const HARD: &str = "30  1 2 3 4 5 1 0  3 5 1 2 4 3 0  2 1 4 5 2 5 0  4 3 5 3 1 4 0  5 2 1 4 3 2 0\n";
const WITH_INERT: &str = "rules: panel-de-pon\naa*a..\n";

#[test]
fn every_verb_says_why_a_board_is_impossible() {
    for verb in ["solve", "solve --any", "solve --shortest", "hint", "analyze"] {
        assert_eq!(object(&format!("mayan {verb}"), NO_RUN)["reason"], json!({"kind": "no-run"}), "{verb}");
        assert!(
            answer(&format!("mayan {verb}"), "xb\nbxx\n")
                .ends_with("\nColour `b` has only 2 blocks, and a run takes three.\n")
        );
    }
    assert_eq!(answer("mayan solve --any", NO_RUN), "-1\n");
    assert!(answer("mayan solve --steps --lang zh", NO_RUN).contains("都不可能有三个同色方块连成一线"));
}

#[test]
fn a_stopped_search_gives_moves_that_solve_the_level() {
    let limits = "--nodes 400000 --threads 1";
    let (status, output, _) = run(&format!("mayan solve --shortest --json {limits}"), HARD);
    let stopped: Value = serde_json::from_str(&output).unwrap();
    let best = stopped["best"].as_array().unwrap();
    assert_eq!((status, &stopped["status"]), (3, &json!("stopped")));

    let (_, output, notes) = run(&format!("mayan solve --shortest {limits}"), HARD);
    assert!(output == "stopped\n" && notes.contains(&format!("here is a solution of {}.", best.len())), "{notes}");
    let replay = format!("mayan replay --at-most --moves '{}'", notes.lines().last().unwrap());
    assert_eq!(object(&replay, HARD)["status"], "solved");

    let hint = object(&format!("mayan hint {limits}"), HARD);
    assert_eq!((&hint["best"], &hint["best_length"]), (&json!([best[0]]), &json!(best.len())));
}

#[test]
fn inert_blocks_stay_behind_in_every_verb() {
    assert_eq!(object("mayan hint", WITH_INERT)["move"], json!({"x": 2, "y": 0, "direction": "right"}));
    assert_eq!(object("mayan replay --moves '2 0 r'", WITH_INERT)["status"], "solved");
    assert!(answer("mayan solve --steps", WITH_INERT).contains("cleared"));
    assert!(answer("mayan show", WITH_INERT).starts_with("Panel de Pon.\n 0  a  a  *  a"));
    assert!(answer("mayan show --svg", WITH_INERT).contains(r##"<use href="#block-255""##));
    let analysis = object("mayan analyze", WITH_INERT);
    assert_eq!((&analysis["shortest"], &analysis["distinct"]), (&json!(1), &json!(1)));
    assert!(answer("mayan analyze", WITH_INERT).contains(&format!("Difficulty: {}\n", analysis["difficulty"])));
}

#[test]
fn a_pack_is_the_same_in_every_format() {
    let pack = "mayan pack --moves 2..4 --count 7 --seed 5 --inert 2 --rules panel-de-pon";
    let levels = objects(pack, "");
    assert_eq!((levels.len(), &levels[6]["name"]), (7, &json!("Level 7")));
    for format in ["picture", "panel-attack"] {
        let analyses = objects("mayan analyze", &answer(&format!("{pack} --format {format}"), ""));
        let measured = analyses.iter().map(|found| (&found["shortest"], &found["difficulty"]));
        assert!(measured.eq(levels.iter().map(|level| (&level["moves"], &level["difficulty"]))), "{format}");
    }
}

#[test]
fn generate_writes_panel_attack_files() {
    let file = answer("mayan generate --moves 3 --count 2 --seed 1 --format panel-attack", "");
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["Puzzle Sets"][0]["Puzzles"][1]["Moves"], 3);
    assert!(objects("mayan analyze", &file).iter().map(|found| &found["shortest"]).eq([3, 3].iter()));
}

#[test]
fn what_cannot_be_made_or_written_is_refused() {
    for (arguments, error) in [
        ("pack --moves 6..2", "a range from low to high"),
        ("pack --moves 0..2", "1 to 60 moves"),
        ("pack --width 4", "5 to 8 columns"),
        ("pack --moves 2 --count 1 --format panel-attack --rules mayan", "needs the rules panel-de-pon"),
        ("generate --moves 2 --format panel-attack --width 7", "6 columns"),
        ("generate --moves 2 --inert 1 --format judge", "no inert blocks"),
    ] {
        let (status, output, errors) = run(&format!("mayan {arguments} --seed 1"), "");
        assert!(status == 2 && output.is_empty() && errors.contains(error), "{arguments}: {errors}");
    }
}

#[test]
fn a_skipped_puzzle_is_named_in_the_users_language() {
    let (status, output, errors) = run("mayan solve --lang zh", r#"{"A": [["[==]", 1], ["1101", 1]]}"#);
    assert!(status == 0 && output.starts_with("A #2\n") && errors.contains("已跳过 `A #1`"), "{errors}");
}

#[test]
fn every_verb_says_where_the_game_may_differ_from_the_rules() {
    let leaning = "rules: panel-de-pon\nmoves: 6\n..b.e.\n..a.e.\n..bdc.\n..bcd.\n..cab.\n..bde.\na.abe.\n";
    let too_far = "rules: panel-de-pon\nmoves: 1\na.a..a\n";
    for command in ["mayan solve", "mayan hint", "mayan analyze"] {
        let number = object(command, leaning)["landing_differs_at"].as_u64().unwrap();
        assert!(answer(command, leaning).contains(&format!("so move {number} can end differently")), "{command}");
        assert_eq!(object(command, too_far)["assumes_rest"], true, "{command}");
        assert!(answer(command, too_far).contains("if every move is made at rest"), "{command}");
        for certain in ["rules: panel-de-pon\naa\n", "rules: panel-de-pon\naa.a\n", "moves: 1\na.a..a\n"] {
            let reply = object(command, certain);
            assert!(reply["assumes_rest"].is_null() && reply["landing_differs_at"].is_null(), "{reply}");
        }
    }
    let (_, answers, notes) = run("mayan solve --rules panel-de-pon --threads 2", &"1 1 0 0 1 0 0 0 1 0\n".repeat(3));
    assert_eq!((answers.as_str(), notes.matches("made at rest").count()), ("-1\n-1\n-1\n", 3));
}
