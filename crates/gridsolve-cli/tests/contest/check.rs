use std::fs::File;

use crate::{Ran, TestFolder};

/// Solved by a wasted swap and a move left, or by two real moves.
const MAYAN: &str = "2\n0\n0\n0\n1 1 0\n1 0\n";
/// The first has a single best move, the centre. In the second both moves draw.
const STAKE: &str = "3\n0.0\n1.1\n01.\n2\n0.\n1.\n0\n";

/// Each row is an output, the status that it gets, and how standard error starts.
fn assert_verdicts(game: &str, input: &str, rows: &[(&str, i32, &str)]) {
    let folder = TestFolder::new();
    folder.write("in", input);
    for &(output, status, start) in rows {
        folder.write("out", output);
        let ran = folder.run(&format!("{game} check in out"));
        assert!(ran.status == status && ran.stderr.starts_with(start), "{output:?}: {ran:?}");
    }
}

#[test]
fn mayan_outputs_are_diagnosed() {
    assert_verdicts(
        "mayan",
        MAYAN,
        &[
            ("3 0 1\n3 0 -1\n", 0, "ok"),
            ("\u{feff}3 0 1 \r\n3 0 -1\t\r\n\r\n", 0, "ok"),
            ("-1", 1, "wrong answer -1 on a solvable board: it clears in 2 moves by (3,0) right, (3,0) left"),
            ("0 0 1\n3 0 -1", 1, "wrong answer move 1 (`0 0 1`) is illegal: there is no block there"),
            ("3 0 1\n4 0 1", 1, "wrong answer move 2 (`4 0 1`) is illegal: the block would leave the board"),
            ("-3 99999999999 1\n3 0 1", 1, "wrong answer move 1 (`-3 99999999999 1`) is illegal: there is no block"),
            ("3 0 0\n3 0 1", 1, "wrong answer move 1 (`3 0 0`) is illegal: the direction must be 1 or -1"),
            ("3 0 1\n3 0 1", 1, "wrong answer 3 blocks left over"),
            ("3 0 -1", 1, "wrong answer cleared too early: the board is empty after 1 move"),
            ("3 0 -1\n0 0 0", 1, "wrong answer cleared too early"),
            (
                "4 0 -1\n3 0 -1",
                1,
                "wrong answer valid, but not the first solution: move 1 is (4,0) left, and (3,0) right",
            ),
            ("", 2, "wrong output format expected 2 moves or `-1`, found no output"),
            ("3 0 1", 2, "wrong output format expected 2 lines, found 1"),
            ("3 0 1\n3 0 -1\n3 0 1", 2, "wrong output format expected 2 lines, found 3"),
            ("3 0 1\n3 0 left", 2, "wrong output format line 2: expected a move `x y g`, found `3 0 left`"),
            ("-1\n-1", 2, "wrong output format line 2: expected nothing after `-1`"),
        ],
    );
    assert_verdicts(
        "mayan",
        "1\n1 0\n0\n0\n0\n0\n",
        &[("-1", 0, "ok"), ("0 0 1", 1, "wrong answer 1 block left over after the last move; the answer is -1")],
    );
}

#[test]
fn stake_outputs_are_diagnosed() {
    assert_verdicts(
        "stake",
        STAKE,
        &[
            ("(1,1) 0\n(0,1) 0\n", 0, "ok"),
            ("(0,0) 0\n(0,1) 0", 1, "wrong answer position 1: (0,0) is already taken"),
            ("(0,3) 0\n(0,1) 0", 1, "wrong answer position 1: (0,3) is not on the board"),
            (
                "(1,1) 5\n(0,1) 0",
                1,
                "wrong answer position 1: wrong margin: (1,1) is a best move, but its margin is 0, not 5",
            ),
            (
                "(2,2) 0\n(0,1) 0",
                1,
                "wrong answer position 1: (2,2) is a worse move: the reply (1,1) holds it to -1, while",
            ),
            (
                "(1,1) 0\n(1,1) 0",
                1,
                "wrong answer position 2: (1,1) is a best move, but not the first: (0,1) also gets 0",
            ),
            ("(1,1) 0", 2, "wrong output format expected 2 lines, found 1"),
            ("(0, 1) 0\n(0,1) 0", 2, "wrong output format line 1: expected `(row,col) margin`, found `(0, 1) 0`"),
        ],
    );
    assert_verdicts("stake", "0\n", &[("", 0, "ok"), ("(0,0) 1", 2, "wrong output format")]);
}

#[test]
fn a_known_fault_is_named_only_where_it_fits() {
    let folder = TestFolder::new();
    folder.write("in", "2\n0\n0\n1 0\n0\n1 1 0\n");
    folder.write("wild", "2 0 -1\n1 0 -1\n");
    assert!(!folder.run("mayan check in wild").stderr.contains("known fault"));
    folder.write("in", "2\n1 0\n0\n1 0\n1 0\n0\n");
    folder.write("early", "0 0 1\n");
    assert!(folder.run("mayan check in early").stderr.contains("known fault: fewer than n moves are accepted."));
}

#[test]
fn the_jurys_own_files_are_checked() {
    let folder = TestFolder::new();
    folder.write("in", MAYAN);
    folder.write("right", "3 0 1\n3 0 -1\n");
    folder.write("wrong", "-1\n");
    folder.write("bad", "2\n0\n0\nx 0\n0\n0\n");
    folder.write("twice", MAYAN.repeat(2));
    folder.write("full", "1\n0\n0\n");
    for (words, status, start) in [
        ("mayan check in right right", 0, "ok"),
        ("mayan check in wrong right", 1, "wrong answer"),
        ("mayan check in missing right", 2, "wrong output format cannot read missing"),
        ("mayan check in right wrong", 3, "FAIL the answer file wrong is wrong: -1 on a solvable board"),
        ("mayan check in right missing", 3, "FAIL cannot read missing"),
        ("mayan check bad right", 3, "FAIL bad:4:1: "),
        ("mayan check twice right", 3, "FAIL twice:7:1: expected one board"),
        ("mayan check - right", 3, "FAIL <stdin>:1:1: "),
        ("mayan check - -", 3, "FAIL only one"),
        ("stake check full right", 3, "FAIL full:1:1: the board is full"),
    ] {
        let ran = folder.run(words);
        assert!(ran.status == status && ran.stderr.starts_with(start), "{words}: {ran:?}");
    }
}

#[test]
fn each_judge_is_told_in_its_own_way() {
    let folder = TestFolder::new();
    folder.write("in", MAYAN);
    folder.write("right", "3 0 1\n3 0 -1\n");
    folder.write("wrong", "-1\n");
    folder.write("odd", "<&>\n");
    for (words, status, file, text) in [
        ("in right right report", 0, "report", "the output is right"),
        ("--testset tests --group 1 in wrong right report", 1, "report", "-1 on a solvable board"),
        ("in right right report -appes --group 1", 0, "report", r#"<result outcome = "accepted">"#),
        ("in odd right report -APPES", 2, "report", "found `&#60;&#38;&#62;`</result>"),
        ("in right right 10 score message", 0, "score", "10"),
        ("in wrong right 7 score message", 0, "score", "0"),
        ("in odd right 7 score message", 0, "message", "expected a move"),
        ("in right wrong 7 score message", 3, "message", "the answer file"),
    ] {
        let ran = folder.run(&format!("mayan check {words}"));
        assert!(ran.status == status && folder.read(file).contains(text), "{words}: {ran:?}");
    }
    for (output, answer, status) in
        [("right", "right", 42), ("wrong", "right", 43), ("odd", "right", 43), ("right", "wrong", 3)]
    {
        let mut command = folder.command(&format!("mayan check --kattis in {answer} . case_sensitive"));
        let ran = Ran::of(command.stdin(File::open(folder.path(output)).unwrap()));
        assert!(ran.status == status && ran.stderr.contains(&folder.read("judgemessage.txt")), "{ran:?}");
    }
}

#[test]
fn bad_usage_is_not_blamed_on_the_contestant() {
    for words in ["check", "check in", "check --odd in out", "check a b c d e", "check a b c d e f", "validate --odd"] {
        assert_eq!(TestFolder::new().run(&format!("stake {words}")).status, 3, "{words}");
    }
}

#[test]
fn the_opening_words_stay_in_english() {
    let folder = TestFolder::new();
    folder.write("in", MAYAN);
    folder.write("out", "-1\n");
    assert!(folder.run("mayan check --lang zh in out").stderr.starts_with("wrong answer 有解却输出了 -1"));
}
