//! Every verb and route at the edges of the limits, with default options and short time limits.
//!
//! `.ci/run` aims these at the release build, whose frames and threads differ from the debug build's.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common;

const GAMES: [&str; 2] = ["mayan", "stake"];
const SECONDS: f64 = 0.2;

/// A full rectangle. No two neighbours are alike, so it is at rest.
fn full_level(columns: usize, rows: usize, colours: usize) -> String {
    let row = |y: usize| (0..columns).map(move |x| char::from(b'a' + ((x + 2 * y) % colours) as u8)).chain(['\n']);
    (0..rows).flat_map(row).collect()
}

/// Single levels, and last all of them in one text.
fn levels() -> Vec<String> {
    let mut levels = vec![
        format!("moves: 60\n{}", full_level(8, 16, 15)),
        format!("rules: move-the-box\n{}", full_level(8, 16, 15)),
        format!("rules: move-the-box\nmoves: 60\n{}", full_level(8, 16, 3)),
        format!("rules: panel-de-pon\nmoves: 60\n{}", full_level(8, 16, 15).replace('o', "*")),
        format!("rules: panel-de-pon\n{}", full_level(6, 12, 5)),
        "rules: panel-de-pon\nmoves: 1\n*\n".to_owned(),
        full_level(8, 8, 7),
        full_level(5, 7, 7),
        full_level(1, 16, 5),
        "moves: 60\naa.a\n".to_owned(),
        "moves: 1\na\n".to_owned(),
    ];
    levels.push(levels.join("\n"));
    levels
}

/// Single positions, and last all of them in one text.
fn positions() -> Vec<String> {
    let empty = |rows, cols| format!("{}\n", ".".repeat(cols)).repeat(rows);
    let mut positions = [(11, 11), (8, 16), (16, 8), (2, 64), (1, 128), (128, 1), (8, 8), (7, 7), (1, 1)]
        .map(|(rows, cols)| empty(rows, cols))
        .to_vec();
    positions.push(format!("{}...0....\n{}", empty(3, 8), empty(4, 8)));
    positions.push(format!("{}....01.....\n{}", empty(5, 11), empty(5, 11)));
    positions.push(format!("{}.0101010\n", "01010101\n10101010\n".repeat(7) + "01010101\n"));
    positions.push(positions.join("\n"));
    positions
}

/// The commands that are run on each level.
const MAYAN_COMMANDS: [&str; 10] = [
    "mayan solve",
    "mayan solve --any",
    "mayan solve --shortest --steps",
    "mayan solve --at-most",
    "mayan hint",
    "mayan analyze",
    "mayan analyze --json",
    "mayan replay --moves '0 0 right'",
    "mayan show",
    "mayan show --svg",
];

/// The commands that are run on each position.
const STAKE_COMMANDS: [&str; 8] = [
    "stake solve",
    "stake solve --at-least 1",
    "stake solve --at-least -128",
    "stake play",
    "stake analyze",
    "stake analyze --json",
    "stake show",
    "stake show --svg",
];

const GENERATOR_COMMANDS: [&str; 14] = [
    "mayan generate --moves 1 --blocks 3",
    "mayan generate --moves 60",
    "mayan generate --moves 12 --blocks 80 --colours 15 --unique",
    "mayan generate --moves 3 --blocks 112 --rules move-the-box",
    "mayan generate --moves 4 --blocks 60 --width 8 --inert 6 --rules panel-de-pon",
    "mayan pack --moves 1..3 --count 6 --rules move-the-box --json",
    "mayan pack --moves 60 --count 1",
    "mayan pack --moves 2..4 --count 3 --inert 2 --format panel-attack",
    "stake generate --size 1 --empty 1",
    "stake generate --size 8 --empty 62 --unique",
    "stake generate --size 11 --empty 121",
    "stake generate --size 11 --empty 119 --unique --style played",
    "stake drill --difficulty 1",
    "stake drill --difficulty 5 --json",
];

/// The commands that are run in turn in one folder, which starts with a student's program.
fn file_commands(game: &str) -> Vec<String> {
    let program = common::program();
    let program = shlex::try_quote(&program).unwrap();
    vec![
        format!("{game} tests tests --seed 1"),
        format!("{game} validate tests/{game}20.in"),
        format!("{game} check tests/{game}20.in tests/{game}20.out tests/{game}20.out"),
        format!("{game} explain tests/{game}20.in --time-limit {SECONDS}"),
        format!("{game} stress --duration 1 --timeout 60 -- {program} {game} solve"),
        format!("report {game}.rs --timeout 60"),
        format!("{game} grade students --tests tests"),
        format!("{game} package package --for icpc --seed 1 --count 2"),
        format!("{game} solve board.txt --journal part.journal --time-limit {SECONDS}"),
        "join --into whole.journal part.journal".to_owned(),
        "completions bash".to_owned(),
    ]
}

/// The routes that are asked about each board of their game, with their own keys.
fn board_requests() -> Vec<(&'static str, Value)> {
    vec![
        ("mayan/show", json!({})),
        ("mayan/play", json!({})),
        ("mayan/solve", json!({})),
        ("mayan/hint", json!({})),
        ("mayan/analyze", json!({ "list": 10 })),
        ("mayan/replay", json!({ "moves": [{ "x": 0, "y": 0, "direction": "right" }] })),
        ("stake/show", json!({})),
        ("stake/play", json!({})),
        ("stake/solve", json!({})),
        ("stake/at-least", json!({ "target": 1 })),
        ("stake/analyze", json!({})),
        ("stake/choose", json!({})),
        ("stake/estimate", json!({})),
    ]
}

fn generator_requests() -> Vec<(&'static str, Value)> {
    vec![
        ("mayan/generate", json!({ "moves": 60 })),
        ("mayan/generate", json!({ "moves": 4, "blocks": 60, "width": 8, "inert": 6, "rules": "panel-de-pon" })),
        ("mayan/pack", json!({ "least": 2, "most": 60, "count": u32::MAX })),
        ("stake/generate", json!({ "rows": 8, "cols": 16, "empty": 126, "unique": true })),
        ("stake/drill", json!({ "difficulty": 5 })),
    ]
}

/// Runs with the 1 MiB of stack that Windows gives a program. It must answer or stop.
fn survives(arguments: &str, input: &str, folder: &Path) -> String {
    let mut command = common::command(&shlex::split(arguments).unwrap());
    if cfg!(unix) {
        command = Command::new("sh");
        command.args(["-c", &format!("ulimit -S -s 1024 && exec \"$0\" {arguments}"), &common::program()]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    }
    let (status, output, errors) = common::finish(command.current_dir(folder), input);
    assert!(status == 0 || status == 3, "{arguments}: status {status}\n{input}{errors}");
    output
}

fn sweep(commands: &[&str], cases: &[String]) {
    for command in commands {
        let limit = if command.contains(" show") { String::new() } else { format!("--time-limit {SECONDS}") };
        for case in cases {
            let output = survives(&format!("{command} {limit}"), case, Path::new("."));
            assert!(!output.is_empty(), "{command} gave no answer to\n{case}");
        }
    }
}

#[test]
fn no_verb_is_left_out() {
    let commands = MAYAN_COMMANDS.iter().chain(&STAKE_COMMANDS).chain(&GENERATOR_COMMANDS);
    let mut swept: Vec<String> = commands.map(|&command| command.to_owned()).collect();
    swept.extend(GAMES.into_iter().flat_map(file_commands));
    // The sweep of the routes runs this one.
    swept.push("serve".to_owned());
    for verb in common::verbs("") {
        let paths = if GAMES.contains(&verb.as_str()) {
            common::verbs(&verb).iter().map(|own| format!("{verb} {own}")).collect()
        } else {
            vec![verb]
        };
        for path in paths {
            let is_swept = swept.iter().any(|command| format!("{command} ").starts_with(&format!("{path} ")));
            assert!(is_swept, "the sweep does not run `{path}`");
        }
    }
}

#[test]
fn no_route_is_left_out() {
    let requests = board_requests().into_iter().chain(generator_requests());
    let mut swept: BTreeSet<String> = requests.map(|(route, _)| route.to_owned()).collect();
    // The sweep gets its boards from these.
    swept.extend(GAMES.map(|game| format!("{game}/read")));
    assert_eq!(swept, gridsolve_api::routes::all().into_iter().map(|route| route.name).collect());
}

#[test]
#[ignore = "slow"]
fn mayan_verbs() {
    sweep(&MAYAN_COMMANDS, &levels());
}

#[test]
#[ignore = "slow"]
fn stake_verbs() {
    sweep(&STAKE_COMMANDS, &positions());
}

#[test]
#[ignore = "slow"]
fn generators() {
    for command in GENERATOR_COMMANDS {
        survives(&format!("{command} --seed 1 --time-limit {SECONDS}"), "", Path::new("."));
    }
}

#[test]
#[ignore = "slow"]
fn verbs_with_files() {
    for (game, cases) in GAMES.into_iter().zip([levels(), positions()]) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("students")).unwrap();
        fs::write(folder.path().join("students/quiet.rs"), "fn main() {}").unwrap();
        let solve = format!("std::process::Command::new({:?}).args([{game:?}, \"solve\"])", common::program());
        fs::write(folder.path().join(format!("{game}.rs")), format!("fn main() {{ {solve}.status().unwrap(); }}"))
            .unwrap();
        fs::write(folder.path().join("board.txt"), &cases[0]).unwrap();
        for command in file_commands(game) {
            survives(&command, "", folder.path());
        }
    }
}

#[test]
#[ignore = "slow"]
fn routes() {
    let server = common::Server::start();
    let ask = |route: &str, mut request: Value| {
        request["seconds"] = SECONDS.into();
        let (status, reply) = server.ask(route, &request.to_string());
        let is_answered = reply.get("error").is_none_or(|error| error["code"] == "stopped");
        assert!(status == 200 && is_answered, "{route} {request}: {reply}");
    };
    for (game, cases) in GAMES.into_iter().zip([levels(), positions()]) {
        let (_, read) = server.ask(&format!("{game}/read"), cases.last().unwrap());
        let starts = read["cases"].as_array().unwrap();
        assert_eq!(starts.len(), cases.len() - 1);
        for (route, mut request) in board_requests().into_iter().filter(|(route, _)| route.starts_with(game)) {
            for start in starts {
                request["start"] = start.clone();
                ask(route, request.clone());
            }
        }
    }
    for (route, mut request) in generator_requests() {
        request["seed"] = 1.into();
        ask(route, request);
    }
}
