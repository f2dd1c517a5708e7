use serde_json::{Value, json};

use crate::TestFolder;

const SOLVABLE: &str = "1\n0\n0\n0\n1 1 0\n1 0\n";
const UNSOLVABLE: &str = "1\n1 0\n0\n0\n0\n0\n";

fn folder_with_tests() -> TestFolder {
    let folder = TestFolder::new();
    folder.write("data/t10.in", SOLVABLE);
    folder.write("data/t2.in", UNSOLVABLE);
    folder.write("data/t2.out", "-1\n");
    folder
}

#[test]
fn each_program_costs_only_its_own_row() {
    let folder = folder_with_tests();
    folder.write("class/=1+1.rs", r#"fn main() { println!("-1") }"#);
    folder.write("class/broken.rs", "fn main() { oops }");
    folder.write("class/empty/notes.txt", "");
    folder.write("class/hangs.rs", "fn main() { loop {} }");
    folder.write("class/张三/stake/stake.rs", "not this one");
    let by_files = r#"fn main() {
        let solvable = std::fs::read_to_string("mayan.in").unwrap().contains("1 1");
        std::fs::write("mayan.out", if solvable { "3 0 -1" } else { "-1" }).unwrap()
    }"#;
    folder.write("class/张三/mayan/MAYAN.RS", by_files);

    let ran = folder.run("mayan grade --tests data --csv marks.csv --json --timeout 0.3 class");
    let rows = ran.rows();
    let brief: Vec<Value> = rows.iter().map(|row| json!([row["student"], row["status"], row["score"]])).collect();
    let expected = json!([
        ["=1+1", "failed", 50],
        ["broken", "not-run", 0],
        ["empty", "not-run", 0],
        ["hangs", "failed", 0],
        ["张三", "passed", 100]
    ]);
    assert_eq!((ran.status, json!(brief)), (0, expected), "{ran:?}");
    assert_eq!((&rows[0]["tests"][1]["name"], &rows[0]["misreadings"]), (&json!("t10.in"), &json!([])));
    assert_eq!(rows[3]["tests"][0]["verdict"], "too-slow");
    assert!(rows[1]["message"].as_str().unwrap().contains("oops"), "{}", rows[1]);

    let sheet = folder.read("marks.csv");
    let lines: Vec<&str> = sheet.split_terminator("\r\n").collect();
    assert_eq!((lines.len(), lines[0]), (6, "\u{feff}student,file,score,seconds,MB,diagnosis,t2.in,t10.in"));
    assert!(lines[1].starts_with("'=1+1,'=1+1.rs,50,") && lines[1].ends_with(",AC,WA"), "{sheet}");
    assert!(lines[5].starts_with("张三,张三/mayan/MAYAN.RS,100,"), "{sheet}");
    assert!(!folder.path("mayan.out").exists());
}

#[test]
fn a_students_bug_is_named() {
    let folder = folder_with_tests();
    let solution = include_str!("contestant/mayan.rs");
    let source = format!(
        r#"mod mayan {{ {solution} }}
        fn has(fault: &str) -> bool {{ fault == "coordinates-from-one" }}
        fn main() {{ print!("{{}}", mayan::answer(std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace())) }}"#
    );
    folder.write("class/a.rs", source);
    let text = folder.run("mayan grade --tests data --timeout 600 class").stdout;
    assert!(text.lines().nth(1).is_some_and(|row| row.starts_with("a ") && row.ends_with(" . WA")), "{text}");
    assert!(text.contains("known fault: coordinates are printed from 1") && text.contains("test 2 (t10.in)"), "{text}");
}

#[test]
fn bad_folders_are_refused_before_anything_runs() {
    let folder = folder_with_tests();
    folder.write("class/a.rs", "");
    folder.write("wrong/1.in", SOLVABLE);
    folder.write("wrong/1.ans", "-1\n");
    for (words, message) in [
        ("--tests data data", "holds no source file"),
        ("--tests data gone", "cannot read gone"),
        ("--tests class class", "holds no .in file"),
        ("--tests wrong class", "1.ans is wrong"),
        ("--tests data --csv gone/marks.csv class", "cannot write"),
    ] {
        let ran = folder.run(&format!("mayan grade {words}"));
        assert!(ran.status == 2 && ran.stderr.contains(message), "{words}: {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_a_loop() {
    let folder = folder_with_tests();
    folder.write("class/a/a.rs", "oops");
    folder.write("elsewhere/b.rs", "oops");
    for (link, target) in [
        ("class/loop", "."),
        ("class/above", ".."),
        ("class/a/up", ".."),
        ("class/itself", "itself"),
        ("class/b", "../elsewhere"),
        ("elsewhere/back", "../class"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    let ran = folder.run("mayan grade --tests data --json class");
    let files = ran.rows().into_iter().map(|row| row["file"].clone());
    assert_eq!(files.collect::<Vec<_>>(), ["a/a.rs", "b/b.rs"]);
}
