//! `solve --journal` and `join`.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;

use tempfile::TempDir;

const STAKE: (&str, &str) = ("stake solve", ".....\n.0...\n...1.\n.....\n.....\n");
const MAYAN: (&str, &str) = ("mayan solve --shortest", "10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0\n");

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> (i32, String, String) {
        common::finish(common::command(&shlex::split(arguments).unwrap()).current_dir(&self.0), input)
    }

    /// The status, the answer and the nodes.
    fn solve(&self, (verb, board): (&str, &str), options: &str) -> (i32, String, u64) {
        let (status, answer, errors) = self.run(&format!("{verb} --json --stats {options}"), board);
        let nodes = errors.strip_prefix("nodes: ").and_then(|rest| rest.split(',').next()?.parse().ok());
        (status, answer, nodes.unwrap_or_else(|| panic!("{errors}")))
    }

    /// Checks that a journal of these bytes is refused in these words, and left as it is.
    fn refuses(&self, (verb, board): (&str, &str), bytes: &[u8], words: &str) {
        fs::write(self.path("j"), bytes).unwrap();
        let (status, answer, errors) = self.run(&format!("{verb} --journal j"), board);
        assert!(status == 2 && answer.is_empty() && errors.contains(words), "{status} {answer} {errors}");
        assert_eq!(fs::read(self.path("j")).unwrap(), bytes);
    }
}

/// A journal with some claims.
fn begun(folder: &Folder, case: (&str, &str), name: &str, nodes: u64) -> String {
    assert_eq!(folder.solve(case, &format!("--threads 1 --nodes {nodes} --journal {name}")).0, 3);
    let text = folder.text(name);
    assert!(text.lines().count() > 4, "{text}");
    text
}

#[test]
fn a_solve_goes_on_from_seven_tenths_of_its_journal() {
    for case in [STAKE, MAYAN] {
        let folder = Folder::new();
        let (_, answer, whole) = folder.solve(case, "--threads 1 --journal j");
        assert_eq!(folder.solve(case, "--threads 1"), (0, answer.clone(), whole), "a new journal changes no search");
        let text = folder.text("j");
        fs::write(folder.path("j"), &text[..text.len() * 7 / 10]).unwrap();
        let (status, again, nodes) = folder.solve(case, "--threads 1 --journal j");
        assert_eq!((status, &again), (0, &answer));
        assert!(nodes < whole * 6 / 10, "{nodes} of {whole}");
        let (status, again, nodes) = folder.solve(case, "--threads 3 --memory 1M --cpu portable --journal j");
        assert_eq!((status, again), (0, answer));
        assert!(nodes < whole * 3 / 10, "{nodes} of {whole}");
    }
}

#[test]
fn version_1_is_read() {
    let folder = Folder::new();
    for (case, journal) in
        [(STAKE, include_str!("journals/stake-1.journal")), (MAYAN, include_str!("journals/mayan-1.journal"))]
    {
        fs::write(folder.path("j"), journal).unwrap();
        let ((_, answer, whole), (_, again, nodes)) =
            (folder.solve(case, "--threads 1"), folder.solve(case, "--threads 1 --journal j"));
        assert!(again == answer && nodes < whole / 10, "{nodes} of {whole}");
    }
}

#[test]
fn a_torn_line_is_dropped_and_a_damaged_one_is_refused() {
    let (folder, other_rules) = (Folder::new(), ("mayan solve --no-equal-swaps", MAYAN.1));
    let text = begun(&folder, STAKE, "j", 40_000);
    let heading: String = text.split_inclusive('\n').take(2).collect();
    let whole_lines = &text[..=text.trim_end().rfind('\n').unwrap()];
    for (length, kept) in [(0, &*heading), (5, &heading), (19, &heading), (30, &heading), (text.len() - 3, whole_lines)]
    {
        fs::write(folder.path("j"), &text[..length]).unwrap();
        assert_eq!(folder.solve(STAKE, "--threads 1 --nodes 1 --journal j").0, 3);
        assert_eq!(folder.text("j"), kept);
    }
    fs::write(folder.path("j"), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(folder.solve(STAKE, "--nodes 1 --journal j").0, 3);

    let flipped = text.replace("reaches", "_").replace("misses", "reaches").replace('_', "misses");
    folder.refuses(STAKE, flipped.as_bytes(), "j:3:1: this line is damaged");
    folder.refuses(STAKE, text.replacen("journal 1", "journal 2", 1).as_bytes(), "j:1:1: this journal has version 2");
    for stray in ["my homework", "gridsolve journal notes", &heading.replace('\n', "\r")] {
        folder.refuses(STAKE, stray.as_bytes(), "j:1:1: this is not a journal");
    }
    folder.refuses(STAKE, text.replacen("..", ".x", 1).as_bytes(), "j:2:1: this line should name the board");
    folder.refuses(MAYAN, heading.trim_end().as_bytes(), "j:2:1: this line should name the board");
    folder.refuses(STAKE, b"\xff\xfeg\0r\0\n\0", "UTF-16");
    folder.refuses((STAKE.0, "...\n"), text.as_bytes(), "j:2:1: this journal is of `stake ...../.0...");
    folder.refuses(MAYAN, text.as_bytes(), "j:2:1: this journal is of");
    let mayan = begun(&folder, MAYAN, "m", 400_000);
    folder.refuses(other_rules, mayan.as_bytes(), "not of `mayan no-equal-swaps");
    let stray = text.clone() + mayan.split_inclusive('\n').nth(2).unwrap();
    folder.refuses(STAKE, stray.as_bytes(), "this line is damaged");
}

#[test]
fn a_second_case_is_refused_after_the_first_is_answered() {
    let (status, answers, errors) = Folder::new().run("stake solve --journal j", "1\n.\n2\n..\n..\n0\n");
    assert_eq!((status, &*answers), (2, "(0,0) 1\n"));
    assert!(errors.contains("<stdin>:3:1") && errors.contains("a journal is for one case"), "{errors}");
}

#[test]
fn a_second_writer_is_refused_until_the_first_is_killed() {
    let (folder, endless) = (Folder::new(), ("stake solve --threads 1", &*".......\n".repeat(7)));
    let mut first =
        common::command(&["stake", "solve", "--threads=1", "--journal=j"]).current_dir(&folder.0).spawn().unwrap();
    first.stdin.take().unwrap().write_all(endless.1.as_bytes()).unwrap();
    while fs::metadata(folder.path("j")).map_or(true, |file| file.len() == 0) {
        assert!(first.try_wait().unwrap().is_none(), "{:?}", BufReader::new(first.stderr.unwrap()).lines().next());
        std::thread::yield_now();
    }
    let (status, _, errors) = folder.run("stake solve --nodes 1 --journal j", endless.1);
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(status == 2 && errors.contains("another solve is writing"), "{errors}");
    assert_eq!(folder.solve(endless, "--nodes 1 --journal j").0, 3);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_answer_and_the_claims() {
    let (folder, mut shell) = (Folder::new(), std::process::Command::new("sh"));
    fs::write(folder.path("board"), STAKE.1).unwrap();
    shell.args(["-c", r#"ulimit -f 1; exec "$0" stake solve --json --journal j board"#, &common::program()]);
    let output = shell.current_dir(&folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("j: cannot write the journal"));
    assert_eq!(folder.solve(STAKE, "--journal j").1.into_bytes(), output.stdout);
}

#[test]
fn journals_are_joined_by_the_verb_or_end_to_end() {
    let folder = Folder::new();
    let (short, long) = (begun(&folder, STAKE, "a", 30_000), begun(&folder, STAKE, "b", 60_000));
    let claims = |text: &str| text.lines().skip(2).map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    let all = &claims(&short) | &claims(&long);
    assert_eq!(folder.run("join --into c a b", ""), (0, format!("Added {} claims.\n", all.len()), String::new()));
    assert_eq!((claims(&folder.text("c")), folder.run("join --into c c a", "").1), (all, "Added 0 claims.\n".into()));

    fs::write(folder.path("d"), format!("{}{long}", &short[..short.len() - 9])).unwrap();
    assert_eq!(folder.solve(STAKE, "--journal d").1, folder.solve(STAKE, "--journal c").1);

    begun(&folder, MAYAN, "m", 400_000);
    let (status, _, errors) = folder.run("join --into e a m", "");
    assert!(status == 2 && errors.contains("m:2:1: this journal is of") && !folder.path("e").exists(), "{errors}");
}
