//! `--journal` and `join`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common;
use crate::folder::TestFolder;

#[derive(Clone, Copy)]
struct Case {
    verb: &'static str,
    board: &'static str,
}

const STAKE: Case = Case { verb: "stake solve", board: ".....\n.0...\n...1.\n.....\n.....\n" };
const MAYAN: Case =
    Case { verb: "mayan solve --shortest", board: "10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0\n" };
/// Each case with its whole journal in format 1.
const FORMAT_1: [(Case, &str); 2] =
    [(STAKE, include_str!("journals/stake-1.journal")), (MAYAN, include_str!("journals/mayan-1.journal"))];
const VERSION_LINE: &str = concat!("gridsolve journal 2, written by ", env!("CARGO_PKG_VERSION"), "\n");

const BAD_INPUT: i32 = 2;
const STOPPED: i32 = 3;

#[derive(Debug, PartialEq)]
struct Solve {
    status: i32,
    answer: String,
    nodes: u64,
}

impl TestFolder {
    fn run(&self, arguments: &str, input: &str) -> (i32, String, String) {
        common::finish(common::command(&shlex::split(arguments).unwrap()).current_dir(&self.0), input)
    }

    fn solve(&self, case: Case, options: &str) -> Solve {
        let (status, answer, errors) = self.run(&format!("{} --json --stats {options}", case.verb), case.board);
        let nodes = errors.strip_prefix("nodes: ").and_then(|rest| rest.split(',').next()?.parse().ok());
        Solve { status, answer, nodes: nodes.unwrap_or_else(|| panic!("{errors}")) }
    }

    /// Stops a solve after `nodes`, and returns its journal, which has some claims.
    fn start_journal(&self, case: Case, name: &str, nodes: u64) -> String {
        assert_eq!(self.solve(case, &format!("--threads 1 --nodes {nodes} --journal {name}")).status, STOPPED);
        let text = self.read(name);
        assert!(claims(&text).len() > 2, "{text}");
        text
    }

    /// Checks that a journal of these bytes is refused in these words, and left as it is.
    fn assert_refuses(&self, case: Case, bytes: impl AsRef<[u8]>, words: &str) {
        self.write("j", &bytes);
        let (status, answer, errors) = self.run(&format!("{} --journal j", case.verb), case.board);
        assert!(status == BAD_INPUT && answer.is_empty() && errors.contains(words), "{status} {answer} {errors}");
        assert_eq!(fs::read(self.path("j")).unwrap(), bytes.as_ref());
    }
}

/// The claims of a journal that has one heading.
fn claims(journal: &str) -> BTreeSet<&str> {
    journal.lines().skip(2).collect()
}

fn first_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

#[test]
fn a_solve_resumes_from_seven_tenths_of_its_journal() {
    for case in [STAKE, MAYAN] {
        let folder = TestFolder::new();
        let plain = folder.solve(case, "--threads 1");
        assert_eq!(folder.solve(case, "--threads 1 --journal j"), plain, "a new journal changes no search");
        let text = folder.read("j");
        folder.write("j", &text[..text.len() * 7 / 10]);
        for (options, most_percent) in [("--threads 1", 60), ("--threads 3 --memory 1M --cpu portable", 30)] {
            let resumed = folder.solve(case, &format!("{options} --journal j"));
            assert_eq!((resumed.status, &resumed.answer), (0, &plain.answer));
            assert!(resumed.nodes < plain.nodes * most_percent / 100, "{} of {}", resumed.nodes, plain.nodes);
        }
        let text = folder.read("j");
        assert!(text.starts_with(VERSION_LINE));
        assert_eq!(text.matches("journal").count(), 1, "one version needs one heading");
    }
}

#[test]
fn an_analysis_goes_on_from_its_journal_which_serves_a_solve_too() {
    let stake = Case { verb: "stake analyze", board: "0....\n.0..1\n...1.\n.....\n1...0\n" };
    for (case, verb) in [(stake, STAKE.verb), (Case { verb: "mayan analyze", ..MAYAN }, MAYAN.verb)] {
        let folder = TestFolder::new();
        let plain = folder.solve(case, "--threads 1");
        folder.start_journal(case, "j", plain.nodes * 7 / 10);
        let resumed = folder.solve(case, "--threads 1 --journal j");
        assert_eq!((resumed.status, &resumed.answer), (0, &plain.answer));
        assert!(resumed.nodes < plain.nodes * 7 / 10, "{} of {}", resumed.nodes, plain.nodes);
        let solve = Case { verb, ..case };
        assert_eq!(folder.solve(solve, "--journal j").answer, folder.solve(solve, "").answer);
    }
}

#[test]
fn format_1_is_read() {
    let folder = TestFolder::new();
    for (case, journal) in FORMAT_1 {
        folder.write("j", journal);
        let plain = folder.solve(case, "--threads 1");
        let resumed = folder.solve(case, "--threads 1 --journal j");
        assert_eq!(resumed.answer, plain.answer);
        assert!(resumed.nodes < plain.nodes / 10, "{} of {}", resumed.nodes, plain.nodes);
    }
}

#[test]
fn claims_stay_under_the_version_that_proved_them() {
    for (case, whole) in FORMAT_1 {
        let folder = TestFolder::new();
        let old = first_lines(whole, 3);
        let own_heading = first_lines(whole, 2).replace("gridsolve journal 1\n", VERSION_LINE);
        folder.write("appended", &old);
        folder.solve(case, "--threads 1 --nodes 1 --journal appended");
        assert_eq!(folder.read("appended"), old, "a heading comes only with a claim");
        let answer = folder.solve(case, "--threads 1 --journal appended").answer;
        let appended = folder.read("appended");
        assert!(appended.starts_with(&format!("{old}{own_heading}")), "{appended}");

        folder.write("old", whole);
        assert_eq!(folder.run("join --into joined old", "").0, 0);
        assert_eq!(folder.read("joined"), format!("{own_heading}{whole}"));
        assert_eq!(folder.run("join --into old appended", "").0, 0);
        assert!(folder.read("old").starts_with(&format!("{whole}{own_heading}")));

        folder.write("end-to-end", format!("{appended}{whole}{appended}"));
        for name in ["joined", "old", "end-to-end"] {
            assert_eq!(folder.solve(case, &format!("--journal {name}")).answer, answer);
        }
    }
}

#[test]
fn a_torn_line_is_dropped() {
    let folder = TestFolder::new();
    let text = folder.start_journal(STAKE, "j", 40_000);
    let heading = first_lines(&text, 2);
    let all_but_one = first_lines(&text, text.lines().count() - 1);
    let torn_second_heading = format!("{text}{}", &heading[..heading.len() - 3]);
    for (torn, kept) in [
        ("", &heading),
        ("grids", &heading),
        ("gridsolve journal 1", &heading),
        ("gridsolve journal 2, written by 9.", &heading),
        (VERSION_LINE, &heading),
        (&heading[..heading.len() - 3], &heading),
        (&text[..text.len() - 3], &all_but_one),
        (&torn_second_heading, &text),
    ] {
        folder.write("j", torn);
        assert_eq!(folder.solve(STAKE, "--threads 1 --nodes 1 --journal j").status, STOPPED);
        assert_eq!(&folder.read("j"), kept);
    }
}

#[test]
fn a_journal_that_notepad_saved_is_read() {
    let folder = TestFolder::new();
    let text = folder.start_journal(STAKE, "j", 40_000);
    folder.write("saved", format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")));
    assert_eq!(folder.solve(STAKE, "--threads 1 --journal saved"), folder.solve(STAKE, "--threads 1 --journal j"));
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_as_it_is() {
    let folder = TestFolder::new();
    let [(_, stake), (_, mayan)] = FORMAT_1;
    let heading = first_lines(stake, 2);

    folder.assert_refuses(STAKE, stake.replacen("misses", "reaches", 1), "j:3:1: this line is damaged");
    folder.assert_refuses(STAKE, format!("{stake}{}\n", mayan.lines().nth(2).unwrap()), "this line is damaged");
    folder.assert_refuses(STAKE, stake.replacen("..", ".x", 1), "j:2:1: this line should name the board");
    folder.assert_refuses(MAYAN, heading.trim_end(), "j:2:1: this line should name the board");
    folder.assert_refuses(STAKE, stake.replacen("journal 1", "journal 3", 1), "j:1:1: this journal has version 3");

    let only_returns = |text: &str| text.replace('\n', "\r");
    let own_heading = heading.replace("gridsolve journal 1\n", VERSION_LINE);
    for foreign in ["my homework", "gridsolve journal notes", &only_returns(&heading), &only_returns(&own_heading)] {
        folder.assert_refuses(STAKE, foreign, "j:1:1: this is not a journal");
    }
    folder.assert_refuses(STAKE, b"\xff\xfeg\0r\0\n\0", "UTF-16");

    folder.assert_refuses(Case { board: "...\n", ..STAKE }, stake, "j:2:1: this journal is of `stake ...../.0...");
    folder.assert_refuses(MAYAN, stake, "j:2:1: this journal is of");
    let other_rules = Case { verb: "mayan solve --no-equal-swaps", ..MAYAN };
    folder.assert_refuses(other_rules, mayan, "not of `mayan no-equal-swaps");
}

#[test]
fn a_second_case_is_refused_after_the_first_is_answered() {
    let (status, answers, errors) = TestFolder::new().run("stake solve --journal j", "1\n.\n2\n..\n..\n0\n");
    assert_eq!((status, &*answers), (BAD_INPUT, "(0,0) 1\n"));
    assert!(errors.contains("<stdin>:3:1") && errors.contains("a journal is for one case"), "{errors}");
}

#[test]
fn a_second_writer_is_refused_until_the_first_is_killed() {
    let folder = TestFolder::new();
    let endless = Case { board: ".......\n.......\n.......\n.......\n.......\n.......\n.......\n", ..STAKE };
    let mut first =
        common::command(&["stake", "solve", "--threads=1", "--journal=j"]).current_dir(&folder.0).spawn().unwrap();
    first.stdin.take().unwrap().write_all(endless.board.as_bytes()).unwrap();
    // The heading is written once the lock is held.
    while fs::metadata(folder.path("j")).map_or(true, |file| file.len() == 0) {
        assert!(first.try_wait().unwrap().is_none(), "{:?}", BufReader::new(first.stderr.unwrap()).lines().next());
        std::thread::yield_now();
    }
    let (status, _, errors) = folder.run("stake solve --nodes 1 --journal j", endless.board);
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(status == BAD_INPUT && errors.contains("another solve is writing"), "{errors}");
    assert_eq!(folder.solve(endless, "--nodes 1 --journal j").status, STOPPED);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_answer_and_the_claims() {
    let folder = TestFolder::new();
    folder.write("board", STAKE.board);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -f 1; exec "$0" stake solve --json --journal j board"#, &common::program()]);
    let output = shell.current_dir(&folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(BAD_INPUT));
    assert!(String::from_utf8(output.stderr).unwrap().contains("j: cannot write the journal"));
    assert_eq!(folder.solve(STAKE, "--journal j").answer.into_bytes(), output.stdout);
}

#[test]
fn journals_are_joined_by_the_verb_or_end_to_end() {
    let folder = TestFolder::new();
    let short = folder.start_journal(STAKE, "a", 30_000);
    let long = folder.start_journal(STAKE, "b", 60_000);
    let all = &claims(&short) | &claims(&long);
    assert_eq!(folder.run("join --into c a b", ""), (0, format!("Added {} claims.\n", all.len()), String::new()));
    assert_eq!(claims(&folder.read("c")), all);
    assert_eq!(folder.run("join --into c c a", "").1, "Added 0 claims.\n");

    let torn = &short[..short.len() - 9];
    folder.write("d", format!("{torn}{long}"));
    assert_eq!(folder.solve(STAKE, "--journal d").answer, folder.solve(STAKE, "--journal c").answer);

    let [_, (_, mayan)] = FORMAT_1;
    folder.write("m", mayan);
    let (status, _, errors) = folder.run("join --into e a m", "");
    assert!(status == BAD_INPUT && errors.contains("m:2:1: this journal is of"), "{errors}");
    assert!(!folder.path("e").exists());
}
