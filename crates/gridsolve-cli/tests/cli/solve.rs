//! The solving verbs, end to end.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::{self, HARD_MAYAN, WASTED_SWAP, answer, object, run, run_with};

const ROW: &str = "...\n";

fn hard_stake() -> String {
    format!("9\n{}", ".........\n".repeat(9))
}

#[test]
fn mayan_follows_the_decided_readings_and_their_flags() {
    assert_eq!(answer("mayan solve", "2\n0\n0\n1 0\n0\n1 1 0\n"), "-1\n");
    assert_eq!(answer("mayan solve", WASTED_SWAP), "3 0 1\n3 0 -1\n");
    assert_eq!(answer("mayan solve", "1\n0\n0\n0\n1 1 0\n1 0\n"), "3 0 -1\n");
    assert_eq!(answer("mayan solve --no-equal-swaps", WASTED_SWAP), "-1\n");
    assert_eq!(answer("mayan solve --at-most", WASTED_SWAP), "3 0 1\n3 0 -1\n");
    assert_eq!(answer("mayan solve --shortest", WASTED_SWAP), "3 0 -1\n");
    assert_eq!(answer("mayan hint", WASTED_SWAP), "3 0 -1\n");
    assert_eq!(answer("mayan solve --rules move-the-box", "3\n1 2 0\n2 1 0\n2 1 0\n0\n0\n0\n0\n"), "0 0 up\n");
    assert_eq!(answer("mayan solve --settle", "1\n2 2 2 1 0\n1 0\n0\n1 0\n0\n"), "3 0 -1\n");
}

#[test]
fn json_has_the_documented_keys() {
    let step = json!({"x": 3, "y": 0, "direction": "left"});
    assert_eq!(object("mayan solve --shortest", WASTED_SWAP), json!({"status": "solved", "moves": [step]}));
    let reason = json!({"kind": "too-few", "colour": 1, "blocks": 2});
    let impossible = json!({"status": "unsolvable", "impossible": true, "reason": reason, "name": "x"});
    assert_eq!(object("mayan solve", "name: x\naa"), impossible);
    let analysis = object("mayan analyze --all", "aa.a");
    assert_eq!(
        (&analysis["shortest"], &analysis["solutions"], &analysis["all"]),
        (&json!(1), &json!(1), &json!([[step]]))
    );
    assert_eq!(analysis["first_moves"], json!([step]));

    assert_eq!(object("stake solve", ROW), json!({"status": "solved", "move": [0, 1], "margin": 1}));
    assert_eq!(
        object("stake solve --at-least -1", ROW),
        json!({"status": "solved", "target": -1, "reached": true, "move": [0, 0]})
    );
    assert_eq!(object("stake solve --at-least 2", ROW)["reached"], false);
    assert_eq!(object("stake analyze --only 0,2", ROW)["moves"], json!([{"move": [0, 2], "margin": 0}]));
}

#[test]
fn pictures_are_answered_for_a_person() {
    assert_eq!(
        answer("mayan solve", "name: A\u{1b}[2J\naa.a"),
        "A\u{fffd}[2J\nSolved in 1 move, the fewest possible.\n  1. (3,0) left\n"
    );
    assert!(answer("mayan solve --steps", "aa.a").contains(" 0  a  a  . <a  .    [a][a][a] .  .     .  .  .  .  .\n"));
    assert_eq!(answer("stake solve", ROW), "Player 0 to move. Best move: (0,1), margin 1 (player 0 wins by 1).\n");
    assert_eq!(
        answer("stake solve --to-move 1", "00."),
        "Player 1 to move. Best move: (0,2), margin -1 (player 0 wins by 1).\n"
    );
    let analysis = answer("stake analyze", ROW);
    assert!(analysis.contains("  0 =0  +1* =0\n") && analysis.contains("  0 [1] [0] [0]\n"), "{analysis}");
}

#[test]
fn replay_marks_the_move_that_loses() {
    let replay = |moves| run_with(&["mayan", "replay", "--json", "--moves", moves], WASTED_SWAP);
    assert_eq!(replay("3 0 1; 3 0 left").1, "{\"status\":\"solved\"}\n");
    assert_eq!(replay("(3,0) right").1, "{\"status\":\"solvable\"}\n");
    assert_eq!(replay("3 0 -1").1, "{\"status\":\"lost\",\"lost_after\":1}\n");
    assert_eq!(replay("3 0 1 3 0 1 3 0 -1").1, "{\"status\":\"lost\",\"lost_after\":2}\n");
    assert!(replay("0 0 1").2.contains("move 1, (0,0) right, is illegal"));
    assert!(answer("mayan replay --moves 3,0,-1", WASTED_SWAP).contains("This move loses the level"));
}

#[test]
fn batches_keep_their_order_on_any_threads_and_path() {
    let batches = [
        (
            "mayan",
            answer("mayan generate --moves 4 --count 60 --seed 1", "")
                + &answer("mayan generate --moves 7 --count 2 --seed 1", ""),
        ),
        (
            "stake",
            answer("stake generate --size 7 --empty 17 --count 4 --seed 1", "")
                + &answer("stake generate --size 5 --empty 6 --count 2500 --seed 1", ""),
        ),
    ];
    for (game, input) in batches {
        let expected = answer(&format!("{game} solve --threads 1"), &input);
        assert_eq!(expected.lines().count(), if game == "mayan" { 254 } else { 2504 });
        assert_eq!(answer(&format!("{game} solve --threads 3 --memory 100K"), &input), expected);
        let (_, output, stats) = run(&format!("{game} solve --threads 2 --cpu portable --stats"), &input);
        assert_eq!(output, expected);
        assert!(stats.starts_with("nodes: ") && stats.ends_with("cpu: portable\n"), "{stats}");
    }
}

#[test]
fn bad_input_keeps_earlier_answers_and_wins_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.in");
    std::fs::write(&path, "1\n.\n2\n0x\n..\n").unwrap();
    let (status, output, errors) =
        run_with(&["stake", "solve", "--time-limit", "0.2", path.to_str().unwrap(), "-"], &hard_stake());
    assert_eq!((status, output.as_str()), (2, "(0,0) 1\nstopped\n"));
    assert!(errors.contains("bad.in:4:2: expected `0`, `1` or `.`, found `x`\n  4 | 0x\n    |  ^\n"), "{errors}");

    assert!(run("stake solve", "00\n11\n").2.contains("2 for player 0 and 2 for player 1"));
    for arguments in
        ["mayan solve", "mayan solve no-such-file", "stake solve --memory lots", "mayan generate --moves 3 --blocks 2"]
    {
        assert_eq!(run(arguments, "").0, 2, "{arguments}");
    }
}

#[test]
fn a_stopped_search_is_never_an_answer() {
    let (status, output, errors) =
        run("mayan solve --shortest --time-limit 0.1", &format!("{HARD_MAYAN}{WASTED_SWAP}"));
    assert_eq!((status, output.as_str()), (3, "stopped\n3 0 -1\n"));
    assert!(errors.starts_with("Stopped: no solution in "), "{errors}");
    let stopped = object("stake solve --time-limit 0.1", &hard_stake());
    assert_eq!(stopped["status"], "stopped");
    assert!(stopped["at_least"].as_i64() < stopped["at_most"].as_i64() && stopped.get("margin").is_none());
}

#[test]
fn a_case_is_answered_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    let mut child = common::command(&["stake", "solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    let mut line = String::new();
    stdin.write_all(b"1\n.\n").unwrap();
    stdout.read_line(&mut line).unwrap();
    assert_eq!(line, "(0,0) 1\n");
    drop(stdout);
    while stdin.write_all(b"1\n.\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_node_limit_stops_a_search_at_the_same_point_every_time() {
    for (line, input) in [("mayan solve --shortest", HARD_MAYAN.to_owned()), ("stake solve", hard_stake())] {
        let stop = || run(&format!("{line} --json --threads 1 --nodes 2000"), &input);
        let first = stop();
        assert!(first.0 == 3 && first.1.starts_with(r#"{"status":"stopped""#), "{first:?}");
        assert_eq!(first, stop());
    }
    assert_eq!(answer("mayan solve --shortest --nodes 100000", WASTED_SWAP), "3 0 -1\n");
    let (status, _, errors) = run("mayan generate --moves 20 --seed 1 --nodes 1", "");
    assert!(status == 3 && errors.contains("--nodes"), "{errors}");
}

#[test]
fn every_verb_has_an_example_and_a_completion() {
    let script = answer("completions bash", "");
    for game in ["mayan", "stake"] {
        let help = answer(&format!("{game} --help"), "");
        for verb in common::verbs(game) {
            let own_help = answer(&format!("{game} {verb} --help"), "");
            assert!(own_help.contains(&format!("gridsolve {game} {verb} ")), "{verb}");
            assert!(help.contains(own_help.lines().next().unwrap()), "{verb} has the same summary in both");
            assert!(script.contains(&verb));
        }
    }
}

#[test]
fn stake_play_answers_with_or_without_a_proof() {
    assert_eq!(object("stake play --nodes 100000", ROW), json!({ "move": [0, 1], "estimate": 1.0, "proved": true }));
    assert_eq!(object("stake play --time-limit 0.05", &hard_stake())["proved"], false);
    let one = "0....\n".to_owned() + &".....\n".repeat(4);
    let two = "stake play --level 6 --seed 3 --threads 2";
    assert_eq!(answer(two, &format!("{one}\n{one}")), answer("stake play --level 6 --seed 3", &one).repeat(2));
    for level in ["0", "9", "-1", "top"] {
        let (status, _, error) = run(&format!("stake play --level {level}"), ROW);
        assert!(status == 2 && error.contains("expected 1 to 8"), "{error}");
    }
}

#[test]
fn a_stopped_stake_analysis_marks_its_estimates() {
    let (status, text, _) = run("stake analyze --nodes 100", &hard_stake());
    assert!(status == 3 && text.matches('~').count() > 10, "{text}");
}
