use serde_json::json;

use crate::client::{Client, lines};

#[test]
fn reads_and_writes_with_the_turn() {
    let client = Client::start();
    let read = |route, text| lines(client.send(route, text)).next().unwrap()["cases"].take();
    let expected = json!([{ "rows": ["0.", ".."], "to_move": null }, { "rows": ["."], "to_move": null }]);
    assert_eq!(read("stake/read", "2\n0.\n..\n1\n.\n0\n"), expected);
    let shown = client.ask("stake/show", json!({ "start": expected[0] }));
    assert_eq!((&shown["judge"], &shown["needs_to_move"]), (&json!("2\n0.\n..\n0\n"), &json!(false)));

    assert_eq!(client.bad_request("stake/read", "11.")["code"], "bad-text");
    let uneven = read("stake/read?to_move=1", "11.");
    assert_eq!(uneven, json!([{ "rows": ["11."], "to_move": 1 }]));
    let shown = client.ask("stake/show", json!({ "start": uneven[0] }));
    assert_eq!((&shown["judge"], &shown["needs_to_move"]), (&json!(null), &json!(true)));
}

#[test]
fn plays_to_the_end() {
    let game = json!({ "start": { "rows": ["..."] }, "played": [[0, 1], [0, 0], [0, 2]] });
    let groups = json!([[[0, 1], [0, 2]], [[0, 0]]]);
    let expected = json!({ "status": "finished", "rows": ["100"], "to_move": 1, "scores": [2, 1], "groups": groups });
    let client = Client::start();
    assert_eq!(client.ask("stake/play", game.clone()), expected);
    assert_eq!(client.bad_request("stake/solve", game)["code"], "full-board");
}

#[test]
fn analysis_streams_only_true_bounds() {
    let client = Client::start();
    let game = json!({ "start": { "rows": ["..."] } });
    let best = json!({ "status": "solved", "move": [0, 1], "margin": 1 });
    assert_eq!(client.search("stake/solve", game.clone()), best);

    let all = Vec::from_iter(lines(client.send("stake/analyze", game.to_string())));
    let margins = [0, 1, 0];
    let values: Vec<_> = all.iter().filter_map(|line| line.get("value")).collect();
    assert!(values.len() >= 3);
    for value in values {
        let bound = |name| value.get("margin").unwrap_or(&value[name]).as_i64().unwrap();
        assert!((bound("at_least")..=bound("at_most")).contains(&margins[value["move"][1].as_u64().unwrap() as usize]));
    }
    let moves = [0, 1, 2].map(|col| json!({ "move": [0, col], "margin": margins[col] }));
    let expected = json!({ "best": best, "moves": moves, "line": [[0, 1], [0, 0], [0, 2]] });
    assert_eq!(all.last().unwrap()["result"], expected);
}

#[test]
fn chooses_estimates_and_drills() {
    let client = Client::start();
    let start = json!({ "rows": ["..."] });
    let best = client.search("stake/choose", json!({ "start": start, "seconds": 60 }));
    assert_eq!(best, json!({ "move": [0, 1], "estimate": 1.0, "proved": true }));
    let weak = client.search("stake/choose", json!({ "start": start, "played": [[0, 0]], "level": 3, "seed": 5 }));
    assert_eq!(weak, json!({ "move": [0, 1], "estimate": 0.0, "proved": false }));
    let estimates = client.search("stake/estimate", json!({ "start": start }));
    assert_eq!(estimates["moves"][1], json!({ "move": [0, 1], "estimate": 1.0 }));

    let drill = client.search("stake/drill", json!({ "difficulty": 2, "seed": 1 }));
    let solved = client.search("stake/solve", json!({ "start": drill["start"] }));
    assert_eq!((&solved["move"], &solved["margin"]), (&drill["move"], &drill["margin"]));
    assert_eq!(drill["tries"].as_array().unwrap().len(), 6);

    assert_eq!(client.bad_request("stake/choose", json!({ "start": start, "level": 9 }))["code"], "bad-request");
    assert_eq!(client.bad_request("stake/drill", json!({ "difficulty": 0, "seed": 1 }))["code"], "bad-request");
}

#[test]
fn a_generated_position_fits_its_order() {
    let position = Client::start().search("stake/generate", json!({ "rows": 3, "cols": 5, "empty": 4, "seed": 1 }));
    let rows: Vec<String> = serde_json::from_value(position["rows"].clone()).unwrap();
    assert_eq!((rows.len(), rows[0].len(), rows.concat().matches('.').count()), (3, 5, 4));
}

#[test]
fn refuses_what_is_not_a_game() {
    let client = Client::start();
    for (request, code) in [
        (json!({ "start": { "rows": [] } }), "bad-board"),
        (json!({ "start": { "rows": ["..", "."] } }), "bad-board"),
        (json!({ "start": { "rows": [".x"] } }), "bad-board"),
        (json!({ "start": { "rows": [".".repeat(129)] } }), "bad-board"),
        (json!({ "start": { "rows": ["1."] } }), "counts"),
        (json!({ "start": { "rows": [".."], "to_move": 2 } }), "bad-request"),
        (json!({ "start": { "rows": ["0."] }, "played": [[0, 0]] }), "illegal-move"),
        (json!({ "start": { "rows": ["0."] }, "played": [[usize::MAX, usize::MAX]] }), "illegal-move"),
    ] {
        for route in ["stake/play", "stake/show", "stake/solve", "stake/analyze"] {
            assert_eq!(client.bad_request(route, &request)["code"], code, "{route} {request}");
        }
    }
    let error = client.bad_request("stake/play", json!({ "start": { "rows": [".x"] } }));
    assert_eq!(error["message"], "expected `0`, `1` or `.`, found `x`");
}

#[test]
fn proves_a_target_and_analyses_only_some_moves() {
    let client = Client::start();
    let start = json!({ "rows": ["..."] });
    let reach = |target| client.search("stake/at-least", json!({ "start": start, "target": target }));
    assert_eq!(reach(1), json!({ "status": "solved", "target": 1, "reached": true, "move": [0, 1] }));
    assert_eq!(reach(2), json!({ "status": "solved", "target": 2, "reached": false }));

    let analysis = client.search("stake/analyze", json!({ "start": start, "only": [[0, 2]] }));
    assert_eq!(analysis["moves"], json!([{ "move": [0, 2], "margin": 0 }]));
    assert_eq!(
        client.bad_request("stake/analyze", json!({ "start": start, "only": [[5, 5]] }))["code"],
        "illegal-move"
    );
}
