use serde_json::{Value, json};

use crate::client::{Client, lines};

const PICTURE: &str = "moves: 2\na.a..\nb.ba.\na.aba\n";

fn level() -> Value {
    json!({ "name": null, "rules": "mayan", "moves": 2, "columns": [[1, 2, 1], [], [1, 2, 1], [2, 1], [1]] })
}

fn right(x: usize, y: usize) -> Value {
    json!({ "x": x, "y": y, "direction": "right" })
}

#[test]
fn reads_both_formats_and_writes_them_back() {
    let client = Client::start();
    let shown = client.ask("mayan/show", json!({ "start": level() }));
    assert_eq!(shown["picture"], PICTURE);
    assert_eq!(shown["judge"], "2\n1 2 1 0\n0\n1 2 1 0\n2 1 0\n1 0\n");
    let utf16: Vec<u8> = format!("\u{feff}{PICTURE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [PICTURE.as_bytes(), shown["judge"].as_str().unwrap().as_bytes(), &utf16] {
        let read = lines(client.send("mayan/read", text)).next().unwrap();
        assert_eq!(read, json!({ "cases": [level()], "warnings": [] }));
    }
}

#[test]
fn reading_has_the_command_lines_options_and_errors() {
    let client = Client::start();
    let expected = "a?".parse::<gridsolve::mayan::Level>().unwrap_err().show("my file");
    assert_eq!(client.bad_request("mayan/read?source=my+file", "a?")["message"], expected);
    assert_eq!(client.bad_request("mayan/read", "aaab")["code"], "bad-text");
    let read = lines(client.send("mayan/read?settle=true&rules=move-the-box&input=picture", "1112")).next().unwrap();
    assert_eq!(read["cases"][0]["columns"], json!([[], [], [], [2], [], [], []]));
    assert_eq!(client.bad_request("mayan/read?setle=true", "a")["code"], "bad-request");
}

#[test]
fn traces_the_last_move() {
    let start = json!({ "columns": [[1, 1], [], [1], [], []] });
    let view = Client::start().ask("mayan/play", json!({ "start": start, "played": [right(0, 1)] }));
    let steps = json!([
        { "event": "drag", "from": [0, 1], "to": [1, 1], "columns": [[1], [0, 1], [1], [], []] },
        { "event": "fall", "falls": [{ "x": 1, "from": 1, "to": 0 }], "columns": [[1], [1], [1], [], []] },
        { "event": "clear", "cells": [[0, 0], [1, 0], [2, 0]], "columns": [[], [], [], [], []] },
    ]);
    assert_eq!((&view["steps"], &view["status"]), (&steps, &json!("solved")));
}

#[test]
fn the_move_count_is_exact_only_in_mayan() {
    let client = Client::start();
    let play = |rules, moves, played| {
        let start = json!({ "rules": rules, "moves": moves, "columns": [[1, 1], [], [1], [], [], [], []] });
        client.ask("mayan/play", json!({ "start": start, "played": [played] }))
    };
    assert_eq!(play("mayan", 2, right(0, 1))["status"], "cleared-early");
    assert_eq!(play("move-the-box", 2, right(0, 1))["status"], "solved");
    let spent = play("mayan", 1, right(2, 0));
    assert_eq!((&spent["status"], &spent["legal"]), (&json!("out-of-moves"), &json!([])));
}

#[test]
fn solves_from_the_moves_played() {
    let client = Client::start();
    let solve = |played| client.search("mayan/solve", json!({ "start": level(), "played": played }));
    assert_eq!(solve(json!([])), json!({ "status": "solved", "moves": [right(0, 2), right(0, 0)] }));
    assert_eq!(solve(json!([right(0, 2)]))["moves"], json!([right(0, 0)]));
    assert_eq!(solve(json!([right(3, 1)]))["status"], "unsolvable");
}

/// Its shortest solution is out of any search's reach, but beams find longer ones.
fn diagonals(moves: Option<u32>) -> Value {
    let columns = Vec::from_iter((0..5).map(|x| Vec::from_iter((0..7).map(|y| (x + y) % 7 + 1))));
    json!({ "columns": columns, "moves": moves })
}

#[test]
fn a_search_for_the_shortest_sends_each_solution_that_it_finds() {
    let client = Client::start();
    let start = diagonals(None);
    let events = lines(client.send("mayan/solve", json!({ "start": start }).to_string()));
    let found = events.filter_map(|event| event.get("found").cloned()).next().unwrap();
    assert_eq!(client.ask("mayan/play", json!({ "start": start, "played": found }))["status"], "solved");
}

#[test]
fn a_padded_solution_meets_an_exact_count_whenever_any_does() {
    let client = Client::start();
    let padded = |start: &Value, equal_swaps| {
        let result =
            client.search("mayan/solve", json!({ "start": start, "goal": "padded", "equal_swaps": equal_swaps }));
        if let Some(moves) = result.get("moves") {
            assert_eq!(client.ask("mayan/play", json!({ "start": start, "played": moves }))["status"], "solved");
        }
        result["status"].clone()
    };
    for seed in 0..12 {
        let mut start = client.search("mayan/generate", json!({ "moves": 2, "seed": seed }));
        let equal_swaps = seed % 2 == 0;
        for count in 1..=5 {
            start["moves"] = json!(count);
            let first = client.search("mayan/solve", json!({ "start": start, "equal_swaps": equal_swaps }));
            assert_eq!(padded(&start, equal_swaps), first["status"], "{start}");
        }
    }
    for count in [40, 41] {
        assert_eq!(padded(&diagonals(Some(count)), true), "solved");
    }
}

#[test]
fn analysis_looks_past_the_move_count() {
    let mut start = level();
    start["moves"] = json!(1);
    let shortest = json!({ "status": "solved", "moves": [right(0, 2), right(0, 0)] });
    let expected = json!({
        "shortest": shortest,
        "solutions": "1",
        "distinct": 1,
        "difficulty": 32,
        "solvable": false,
        "first_moves": [right(0, 2)],
        "undecided_moves": [],
        "listed": [],
        "stopped": false,
    });
    assert_eq!(Client::start().search("mayan/analyze", json!({ "start": start })), expected);
}

#[test]
fn a_generated_level_fits_its_request() {
    let client = Client::start();
    let start =
        client.search("mayan/generate", json!({ "rules": "move-the-box", "moves": 3, "unique": true, "seed": 5 }));
    assert_eq!(start["rules"], "move-the-box");
    let analysis = client.search("mayan/analyze", json!({ "start": start }));
    assert_eq!((analysis["shortest"]["moves"].as_array().unwrap().len(), &analysis["solutions"]), (3, &json!("1")));
    let last = lines(client.send("mayan/generate", r#"{"moves": 61, "seed": 1}"#)).last().unwrap();
    assert_eq!(last["error"]["message"], "a level has 1 to 60 moves");
}

#[test]
fn refuses_what_is_not_a_game() {
    let client = Client::start();
    let first_column = |column| json!({ "start": { "columns": [column, [], [], [], []] } });
    let floating = client.bad_request("mayan/play", first_column(json!([0, 1])));
    assert_eq!((&floating["code"], &floating["cells"]), (&json!("floating"), &json!([[0, 1]])));
    for (request, code) in [
        (first_column(json!([1, 1, 1])), "run"),
        (first_column(json!([16])), "bad-board"),
        (first_column(json!(vec![0; 17])), "bad-board"),
        (json!({ "start": { "columns": [[1]] } }), "bad-board"),
        (json!({ "start": { "columns": [[], [], [], [], []], "moves": 61 } }), "bad-board"),
        (json!({ "start": level(), "played": [right(usize::MAX, usize::MAX)] }), "illegal-move"),
        (json!({ "start": level(), "played": [right(3, 0), right(3, 0), right(3, 0)] }), "illegal-move"),
        (json!({ "start": level(), "plyed": [] }), "bad-request"),
    ] {
        for route in ["mayan/play", "mayan/show", "mayan/solve", "mayan/analyze"] {
            assert_eq!(client.bad_request(route, &request)["code"], code, "{route} {request}");
        }
    }
}

#[test]
fn plays_panel_attack_puzzles_and_says_why_a_board_is_impossible() {
    let client = Client::start();
    let read = lines(client.send("mayan/read", r#"{"A": [["119100", 1]]}"#.as_bytes())).next().unwrap();
    let start = &read["cases"][0];
    assert_eq!(start["columns"], json!([[1], [1], [255], [1], [], []]));
    assert_eq!(client.ask("mayan/play", json!({ "start": start, "played": [right(2, 0)] }))["status"], "solved");
    assert_eq!(client.search("mayan/analyze", json!({ "start": start }))["distinct"], 1);

    let solved = client.search("mayan/solve", json!({ "start": { "columns": [[1], [1], [], [], []] } }));
    assert_eq!(solved["reason"], json!({ "kind": "too-few", "colour": 1, "blocks": 2 }));
    assert_eq!(solved["why"], "One colour has only 2 blocks, and a run takes three.");
}

#[test]
fn hints_replays_and_takes_the_command_lines_options() {
    let client = Client::start();
    let row = json!({ "columns": [[1], [1], [], [1], []], "moves": 2 });
    let clears = json!({ "x": 3, "y": 0, "direction": "left" });

    let hint = client.search("mayan/hint", json!({ "start": row }));
    assert_eq!(hint, json!({ "status": "solved", "moves": [clears], "move": clears, "shortest": 1 }));
    assert_eq!(client.search("mayan/solve", json!({ "start": row, "goal": "shortest" }))["moves"], json!([clears]));

    let verdict = client.search("mayan/replay", json!({ "start": row, "moves": [clears] }));
    assert_eq!(verdict, json!({ "status": "lost", "lost_after": 1 }));
    let verdict = client.search("mayan/replay", json!({ "start": row, "moves": [clears], "at_most": true }));
    assert_eq!(verdict, json!({ "status": "solved" }));

    let analysis = client.search("mayan/analyze", json!({ "start": row, "list": 1 }));
    assert_eq!(analysis["listed"], json!([[clears]]));
    assert_eq!(analysis["stopped"], false);

    for (route, request, code) in [
        ("mayan/replay", json!({ "start": row, "moves": [right(2, 0)] }), "illegal-move"),
        ("mayan/replay", json!({ "start": row, "moves": [right(0, 0)], "equal_swaps": false }), "illegal-move"),
        ("mayan/hint", json!({ "start": row, "max_moves": 61 }), "bad-request"),
        ("mayan/hint", json!({ "start": row, "goal": "any" }), "bad-request"),
    ] {
        assert_eq!(client.bad_request(route, &request)["code"], code, "{request}");
    }
}

#[test]
fn makes_a_pack_within_the_time_of_one_request() {
    let client = Client::start();
    let pack = client.search("mayan/pack", json!({ "least": 2, "most": 3, "count": 4, "seed": 7 }));
    let levels = pack["levels"].as_array().unwrap();
    assert_eq!(Vec::from_iter(levels.iter().map(|level| &level["name"])), ["Level 1", "Level 2", "Level 3", "Level 4"]);
    assert!(levels.is_sorted_by_key(|level| level["difficulty"].as_u64().unwrap()));

    // Each level is quick, and the whole would never end.
    let endless = json!({ "least": 3, "most": 3, "count": u32::MAX, "seed": 7, "seconds": 0.2 });
    let reply = lines(client.send("mayan/pack", endless.to_string())).last().unwrap();
    // A busy machine may not make even the first level in time.
    let failure = reply.get("error").unwrap_or(&reply["result"]["shortfall"]);
    assert_eq!(failure["code"], "stopped");
}
