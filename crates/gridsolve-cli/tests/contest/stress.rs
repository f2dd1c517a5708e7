use serde_json::{Value, json};

use crate::{MAYAN_BUGS, MAYAN_MISREADINGS, STAKE_BUGS, STAKE_MISREADINGS, TestFolder};

/// Limits that no run reaches, however busy the machine is.
pub const PATIENT: &str = "--duration 600 --timeout 600";
/// No time for generated cases. A failure that costs no points would otherwise use all of it.
pub const BRIEF: &str = "--duration 0.000001 --timeout 600";

fn counterexample(folder: &TestFolder, game: &str, options: &str, faults: &str) -> Value {
    let ran = folder.run(&format!("{game} stress --json --seed 1 {options} -- CONTESTANT {game} {faults}"));
    assert_eq!(ran.status, 1, "{ran:?}");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(report["status"], "failed");
    report
}

/// With so short a duration, the killer tests have to be enough.
fn assert_named(game: &str, faults: &[&str]) {
    let folder = TestFolder::new();
    for fault in faults {
        let report = counterexample(&folder, game, BRIEF, fault);
        let names: Vec<&str> = fault.split(' ').collect();
        let is_malformed = report["verdict"] == "malformed-output" && *fault == "extra-text";
        assert!(
            report["misreadings"] == json!(names) && (report["verdict"] == "wrong-answer" || is_malformed),
            "{report}"
        );
        let saved = report["saved"].as_str().unwrap();
        assert_eq!(folder.read(saved), report["input"]);
        assert_eq!(folder.run(&format!("{game} validate {saved}")).status, 0);
        assert_eq!(folder.run(&format!("{game} solve {saved}")).stdout, report["expected"]);
    }
}

#[test]
fn each_mayan_misreading_is_found_and_named() {
    assert_named("mayan", &MAYAN_MISREADINGS);
    assert_named("mayan", &["no-equal-swaps no-left-beside-equal", "left-before-right fewer-moves"]);
}

#[test]
fn each_stake_misreading_is_found_and_named() {
    assert_named("stake", &STAKE_MISREADINGS);
}

#[test]
fn each_ordinary_bug_is_found_and_named() {
    assert_named("mayan", &MAYAN_BUGS);
    assert_named("mayan", &["no-equal-swaps fewer-moves no-cascade"]);
    assert_named("stake", &STAKE_BUGS);
    assert_named("stake", &["last-best-move last-group"]);
}

#[test]
fn the_move_that_goes_wrong_is_drawn_and_linked() {
    let folder = TestFolder::new();
    let text = folder.run(&format!("mayan stress --seed 1 {PATIENT} -- CONTESTANT mayan clears-in-mid-fall")).stdout;
    for part in ["in mid-fall", "as the rules play it", "With its fault", "#v1/mayan?board="] {
        assert!(text.contains(part) && !text.contains("not the first"), "{part}: {text}");
    }
    let text = folder.run(&format!("stake stress --seed 1 {PATIENT} -- CONTESTANT stake last-best-move")).stdout;
    assert!(text.matches("The largest groups").count() == 2 && text.contains("&line="), "{text}");
}

#[test]
fn the_report_is_in_chinese_but_for_its_keys() {
    let folder = TestFolder::new();
    let words = format!("--lang zh --seed 2 {PATIENT} -- CONTESTANT mayan no-cascade");
    let text = folder.run(&format!("mayan stress {words}")).stdout;
    assert!(text.contains("次对拍未通过（种子 2）：答案错误") && text.contains("没有连锁消除"), "{text}");
    assert!(folder.run(&format!("mayan stress --json {words}")).stdout.contains(r#""misreadings":["no-cascade"]"#));
}

#[test]
fn time_is_cpu_time() {
    let folder = TestFolder::new();
    let report = counterexample(&folder, "stake", "--duration 0.01 --timeout 0.2", "spin");
    assert_eq!(report["verdict"], "too-slow");
    assert_eq!(report["reason"], "timeout");
    // It is only wrong, although it sleeps past the limit.
    assert_eq!(counterexample(&folder, "stake", "--duration 0.01 --timeout 0.25", "nap status")["verdict"], "crash");
}

#[test]
fn memory_is_limited() {
    let folder = TestFolder::new();
    let report = counterexample(&folder, "stake", PATIENT, "greedy");
    assert!(report["verdict"] == "out-of-memory" && report["memory_bytes"].as_u64() > Some(128 << 20), "{report}");
    let report = counterexample(&folder, "stake", &format!("{PATIENT} --memory-limit 256"), "greedy status");
    assert!(report["verdict"] == "crash" && report["hints"][0].as_str().unwrap().contains("void main"), "{report}");
    let report = counterexample(&folder, "stake", PATIENT, "status");
    assert!(report["memory_bytes"].as_u64() < Some(32 << 20), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_grows_to_the_memory_limit() {
    let report = counterexample(&TestFolder::new(), "stake", PATIENT, "recurse status");
    assert_eq!(report["message"], "the program ended with exit status: 7");
}

#[test]
fn a_counterexample_is_shrunk_to_what_causes_it() {
    let report = counterexample(&TestFolder::new(), "mayan", PATIENT, "four-rows");
    let level: gridsolve::mayan::Level = report["input"].as_str().unwrap().parse().unwrap();
    assert_eq!((level.moves, level.board.blocks(), level.board.columns()[0].len()), (Some(1), 5, 5), "{report}");
    let report = counterexample(&TestFolder::new(), "stake", PATIENT, "four-rows");
    let board: gridsolve::stake::Board = report["input"].as_str().unwrap().parse().unwrap();
    assert_eq!((board.rows(), board.empty_cells().len()), (5, 1), "{report}");
}

#[test]
fn an_unknown_fault_is_not_named() {
    assert_eq!(counterexample(&TestFolder::new(), "mayan", PATIENT, "twos-stand")["misreadings"], json!([]));
    let report = counterexample(&TestFolder::new(), "stake", PATIENT, "one-too-many");
    assert_eq!(report["input"], "1\n.\n0\n");
    assert_eq!(report["got"], "(0,0) 2\n");
    assert_eq!(report["reason"], "wrong-margin");
    assert_eq!(report["misreadings"], json!([]));
}

#[test]
fn state_that_leaks_between_positions_shows() {
    let report = counterexample(&TestFolder::new(), "stake", PATIENT, "table-kept");
    assert_eq!(report["leaks_state"], true);
    assert_eq!(report["expected"].as_str().unwrap().lines().count(), 2);
}

#[test]
fn a_seed_repeats_the_report() {
    let folder = TestFolder::new();
    folder.write("mayan-failure.in", "mine");
    let ending = " (seed 2): wrong answer

3 blocks, to be cleared in 2 moves:
  0 |  1  .  1  1  .
    +---------------
       0  1  2  3  4

  expected    got
  2 0 1       0 0 1
  0 0 1

Cleared too early: the board is empty after 1 move, and exactly 2 are asked for.
All the program's answers fit a known fault:
  - fewer than n moves are accepted
This costs no points. It shows only where the common readings of the statement differ, and the official tests have no such case.

The program's line, as the rules play it:

Move 1: (0,0) right
 0  1> .  1  1  .     . [1][1][1] .     .  .  .  .  .
    0  1  2  3  4     0  1  2  3  4     0  1  2  3  4
        move             clear 3            empty

To step through it, run `gridsolve serve` and open:
  http://127.0.0.1:3317/#v1/mayan?board=a-aa-&moves=2&played=2.0r,0.0r&line=0.0r&at=0
The input is saved in mayan-failure.in.
";
    let report = || -> String {
        let text = folder.run(&format!("mayan stress --seed 2 {BRIEF} -- CONTESTANT mayan fewer-moves")).stdout;
        assert!(text.contains("\nA run took at most"), "{text}");
        text.split_inclusive('\n').filter(|line| !line.starts_with("A run took at most")).collect()
    };
    let first = report();
    assert!(first.starts_with("Failed on case ") && first.ends_with(ending), "{first}");
    assert_eq!(report(), first);
    assert_eq!(folder.read("mayan-failure-1.in"), "mine");
}

#[test]
fn right_programs_pass() {
    let folder = TestFolder::new();
    for words in ["mayan stress", "stake stress"] {
        let ran = folder.run(&format!("{words} --json --duration 1 --timeout 600 -- CONTESTANT {words} crlf chatter"));
        assert!(ran.status == 0 && ran.stdout.starts_with(r#"{"status":"passed""#), "{ran:?}");
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn failures_that_are_not_answers_are_told_apart() {
    for (options, fault, verdict, reason) in [
        (PATIENT, "panic", "crash", "exit"),
        (PATIENT, "escapes", "malformed-output", "format"),
        (PATIENT, "flood", "malformed-output", "flood"),
        ("--duration 0.01 --timeout 0.2", "hang", "too-slow", "timeout"),
    ] {
        let report = counterexample(&TestFolder::new(), "stake", options, fault);
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["reason"], reason);
    }
}

#[test]
fn a_programs_text_cannot_steer_the_terminal() {
    for (fault, shown) in [("escapes", "[2J"), ("panic", "[31mbounds")] {
        let ran = TestFolder::new().run(&format!("stake stress {PATIENT} -- CONTESTANT stake {fault}"));
        assert!(ran.stdout.contains(shown) && !ran.stdout.contains(['\u{1b}', '\u{7}']), "{ran:?}");
    }
}

#[test]
fn file_io_uses_a_scratch_folder() {
    let folder = TestFolder::new();
    let report =
        counterexample(&folder, "mayan", &format!("{PATIENT} --file-io task --save found"), "files no-cascade");
    assert_eq!(report["misreadings"], json!(["no-cascade"]));
    assert_eq!(folder.names(""), ["found"]);
    let report = counterexample(&folder, "stake", &format!("{PATIENT} --file-io task"), "");
    assert_eq!(report["message"], "the program did not write task.out");
}

#[test]
fn a_source_file_is_compiled_and_no_shell_reads_its_name() {
    let folder = TestFolder::new();
    folder.write("$(a);b.rs", r#"fn main() { println!("-1") }"#);
    let ran = folder.run(&format!("mayan stress {PATIENT} -- $(a);b.rs"));
    assert!(ran.status == 1 && ran.stdout.contains("-1 on a solvable board"), "{ran:?}");
    folder.write("broken.rs", "fn main() { oops }");
    for (command, message) in [("broken.rs", "oops"), ("gone.cpp", "no such file"), ("./gone", "cannot run")] {
        let ran = folder.run(&format!("mayan stress -- {command}"));
        assert!(ran.status == 2 && ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn the_usual_slips_get_advice() {
    let folder = TestFolder::new();
    folder.write("solution", "");
    for (command, advice) in [("solution", "write ./solution"), ("python3 a.py", "no shell"), ("java Main", "no shell")]
    {
        let stderr = folder.command("mayan stress --").arg(command).output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&stderr).contains(advice), "{command}");
    }
    folder.write("task.in", "1\n1 0\n0\n0\n0\n0\n");
    let ran = folder.run(&format!("mayan stress {PATIENT} -- CONTESTANT mayan files"));
    assert!(ran.stderr.contains("add --file-io mayan"), "{ran:?}");
    assert_eq!(folder.run(&format!("mayan stress {PATIENT} -- CONTESTANT panic")).stderr, "");
}

#[cfg(target_os = "linux")]
mod children {
    use std::fs;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::eventually;

    fn assert_all_end(folder: &TestFolder) {
        let children = folder.read("children");
        // A zombie has no command line.
        let is_gone = |id| !fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|words| words.ends_with(b"hang\0"));
        assert!(!children.is_empty() && eventually(|| children.lines().all(is_gone)), "{children}");
    }

    #[test]
    fn none_outlives_its_run() {
        for fault in ["one-too-many", "flood"] {
            let folder = TestFolder::new();
            counterexample(&folder, "stake", PATIENT, &format!("leave-child {fault}"));
            assert_all_end(&folder);
        }
    }

    #[test]
    fn none_outlives_a_signal() {
        for (signal, status) in [("INT", 130), ("TERM", 143)] {
            let folder = TestFolder::new();
            let mut gridsolve = folder.command(&format!("mayan stress {PATIENT} -- CONTESTANT leave-child hang"));
            let gridsolve = gridsolve.stderr(Stdio::piped()).spawn().unwrap();
            assert!(eventually(|| fs::read(folder.path("children")).is_ok_and(|ids| ids.ends_with(b"\n"))));
            let twice = format!("kill -{signal} {0} {0}", gridsolve.id());
            assert!(Command::new("sh").args(["-c", &twice]).status().unwrap().success());
            assert_eq!(gridsolve.wait_with_output().unwrap().status.code(), Some(status));
            assert_all_end(&folder);
        }
    }
}
