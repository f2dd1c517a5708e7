//! The readers' messages, in both languages and for both front ends.

use std::collections::BTreeSet;

use gridsolve::text::{Case, ReadError};
use gridsolve::{mayan, stake};
use gridsolve_api::Language;
use gridsolve_api::reading::{FrontEnd, problem, word};

fn said<T>(reader: impl Iterator<Item = Result<Case<T>, ReadError>>) -> Vec<ReadError> {
    reader.flat_map(|case| case.map_or_else(|error| vec![error], |case| case.warnings)).collect()
}

/// What both readers say of texts with every kind of fault.
fn complaints() -> Vec<ReadError> {
    let short = "|\0|2|2\n1|2\n1 x|2\n1 é|2\n1 \u{200b}|61|99999999999|2 1 0 1 0 1 0 1 0|2\n0 0 0 0 0 0|2 2|moves: 1|\
        moves: 1\nmoves: 1|a: 1|rules: a|a\nmoves: 1|a?|a.\n.b|aaa|a\n.|a bb.|,12\na,b| a.\nbab|a b|abababab.|\
        abcdefgh\nijklmnop|a\n\n-1|Hard\nbcbcbc|Tower\nbcbbc|#a.\nb.|1\n1.1|0.|11\n..|01.\n.|1\n.\n00|0,1\n,|00100";
    let long = ["a\n".repeat(17), format!("1\n{}", "1 2 ".repeat(9)), ".".repeat(129), ".".repeat(1 << 17)];
    let texts = short.split('|').chain(long.iter().map(String::as_str)).map(str::as_bytes);
    let read = |bytes: &[u8]| {
        [said(mayan::Reader::new(bytes, Default::default())), said(stake::Reader::new(bytes, Default::default()))]
    };
    let mut all: Vec<ReadError> = texts.chain([&b"name: \xff\n."[..], b"\xff"]).flat_map(read).flatten().collect();
    let puzzles = r#"{|{}|{"A": 1}|{"Version": 2, "Puzzle Sets": [{}]}|{"A": [["=", 1]]}|{"A": [["=", 1], ["1", 1]]}"#;
    let other_type = r#"{"Version": 2, "Puzzle Sets": [{"Puzzles": [{"Puzzle Type": "chain"}]}]}"#;
    let huge = format!("{{{}", format!("{}\n", "1".repeat(60_000)).repeat(40));
    for text in puzzles.split('|').chain([other_type, &huge]) {
        all.extend(said(mayan::Reader::new(text.as_bytes(), Default::default())));
    }
    all.extend(["0\n", ".\n\n."].map(|text| text.parse::<stake::Board>().unwrap_err()));
    all.extend(said(stake::Reader::new(Unreadable, Default::default())));
    all
}

struct Unreadable;

impl std::io::Read for Unreadable {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        Err(std::io::Error::other("no disk"))
    }
}

#[test]
fn every_kind_has_the_librarys_english_and_chinese_of_its_own() {
    let mut ids = BTreeSet::new();
    for error in complaints() {
        let message = problem(error.kind());
        assert_eq!(message.text(Language::En), error.kind().to_string());
        assert!(!message.text(Language::Zh).contains("expected"), "{error}");
        ids.insert(message.id().unwrap().to_owned());
    }
    let kinds = include_str!("../locales/en/reading.ftl").split("\n\n").nth(1).unwrap().lines();
    let unseen: Vec<_> = kinds.filter(|line| !ids.contains(line.split(' ').next().unwrap())).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn only_the_command_line_names_flags() {
    for error in complaints() {
        assert!(!error.message().contains("--"), "{error}");
        Language::ALL.iter().for_each(|&language| assert!(!word(&error, FrontEnd::Page).text(language).contains("--")));
    }
    let error = "11\n..".parse::<stake::Board>().unwrap_err();
    assert_eq!(
        word(&error, FrontEnd::CommandLine).to_string(),
        "expected as many `0` as `1`, or one more, found 0 and 2; --to-move says whose turn it is"
    );
}
