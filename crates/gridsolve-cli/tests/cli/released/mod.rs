//! Holds the program to what the first release promised: the judge's output, JSON keys, exit statuses and the
//! seeds of levels. The `.jsonl` files were recorded from it, so never change a value. Words for a person are no
//! promise, and stand there as `"*"`.

use serde_json::Value;

use crate::common;

fn records(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn text<'a>(record: &'a Value, key: &str) -> &'a str {
    record[key].as_str().unwrap_or_default()
}

/// Objects may gain keys. `"*"` stands for a value that depends on the clock, or for words meant for a person.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (_, Value::String(any)) if any == "*" => true,
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(now, value)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(now, released)| keeps(now, released))
        }
        _ => now == released,
    }
}

#[test]
fn a_seed_gives_the_same_cases() {
    for record in records(include_str!("seeds.jsonl")) {
        assert_eq!(common::answer(text(&record, "command"), ""), record["output"], "{}", record["command"]);
    }
}

#[test]
fn commands_keep_their_output_keys_and_status() {
    for record in records(include_str!("commands.jsonl")) {
        let (status, output, _) = common::run(text(&record, "command"), text(&record, "input"));
        let output = if record["output"].is_array() { records(&output).collect() } else { Value::from(output) };
        assert!(status == record["status"] && keeps(&output, &record["output"]), "{record}\nnow {status}: {output}");
    }
}

#[test]
fn routes_keep_their_replies() {
    let server = common::Server::start();
    for record in records(include_str!("routes.jsonl")) {
        let body = record["body"].as_str().map_or_else(|| record["body"].to_string(), str::to_owned);
        let (status, reply) = server.ask(text(&record, "route"), &body);
        assert!(status == record["status"] && keeps(&reply, &record["reply"]), "{record}\nnow {status}: {reply}");
    }
}
