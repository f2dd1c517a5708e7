use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Ran, TestFolder};

const SOLVABLE: &str = "1\n0\n0\n0\n1 1 0\n1 0\n";
const UNSOLVABLE: &str = "1\n1 0\n0\n0\n0\n0\n";
const MINUS_ONE: &str = r#"fn main() { println!("-1") }"#;

fn folder_with_tests() -> TestFolder {
    let folder = TestFolder::new();
    folder.write("data/t10.in", SOLVABLE);
    folder.write("data/t2.in", UNSOLVABLE);
    folder.write("data/t2.out", "-1\n");
    folder
}

/// A zip of these files. `GBK!` in a name stands for 作业, as a Chinese Windows writes it.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(4).position(|window| window == b"GBK!") {
        bytes[at..at + 4].copy_from_slice(b"\xd7\xf7\xd2\xb5");
    }
    bytes
}

/// Holds each row to its student, its file, its status and a part of its message.
fn assert_rows(ran: &Ran, expected: &[[&str; 4]]) {
    let rows = ran.rows();
    assert_eq!(rows.len(), expected.len(), "{ran:?}");
    for (row, [student, file, status, message]) in rows.iter().zip(expected) {
        assert_eq!([&row["student"], &row["file"], &row["status"]], [student, file, status], "{row}");
        assert!(row["message"].as_str().unwrap().contains(message), "{message}: {row}");
    }
}

#[test]
fn nobody_vanishes() {
    let folder = folder_with_tests();
    let source = MINUS_ONE.as_bytes();
    let inner = zipped(&[("GBK!/P1312.rs", source), ("__MACOSX/GBK!/._P1312.rs", b"x")]);
    folder.write("class/a.zip", zipped(&[("inner.zip", &inner)]));
    folder.write("class/b/mayan.rs.txt", source);
    folder.write("class/c .rar", "x");
    folder.write("class/d/mayan.docx", "x");
    folder.write("class/e/mayan.exe", "x");
    folder.write("class/f.zip", "no zip");
    folder.write("class/g.zip", zipped(&[("mayan.cpp", &vec![b' '; (32 << 20) + 1])]));
    folder.write("class/h/mayan.cpp", "");
    std::fs::create_dir(folder.path("class/i")).unwrap();
    folder.write("class/j.zip", zipped(&[("../../outside/mayan.cpp", b"")]));
    folder.write("class/Thumbs.db", "x");
    assert_rows(
        &folder.run("mayan grade --tests data --json --timeout 600 class"),
        &[
            ["a", "a.zip/inner.zip/作业/P1312.rs", "failed", "wrong answer on test 2"],
            ["b", "b/mayan.rs.txt", "failed", "with .txt in its name"],
            ["c", "c .rar", "not-run", "c .rar is an archive"],
            ["d", "d/mayan.docx", "not-run", "is a document"],
            ["e", "e/mayan.exe", "not-run", "is already built"],
            ["f", "f.zip", "not-run", "is damaged"],
            ["g", "g.zip", "not-run", "32 MB"],
            ["h", "h/mayan.cpp", "not-run", "is empty"],
            ["i", "", "not-run", "not handed in"],
            ["j", "j.zip/outside/mayan.cpp", "not-run", "is empty"],
        ],
    );
}

#[test]
fn a_student_has_one_row_and_is_marked_on_the_right_program() {
    let folder = folder_with_tests();
    let for_stake =
        r#"fn main() { if std::env::args().any(|it| it == "." || it == "0") {} println!("({},{}) 1", 0, 0) }"#;
    folder.write("class/a/POJ3317.rs", "never built");
    folder.write("class/b/main.rs", for_stake);
    folder.write("class/c/mayan.rs", for_stake);
    folder.write("class/d/hotel.rs", r#"fn main() { println!("many words") }"#);
    folder.write("class/e/mayan2.rs", "never built");
    folder.write("class/e/old/mayan.rs", "never built");
    folder.write("class/e/P1312.rs", MINUS_ONE);
    folder.write("class/f_mayan.rs", "older");
    let older = std::fs::File::options().write(true).open(folder.path("class/f_mayan.rs")).unwrap();
    older.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    folder.write("class/mayan-f.rs", "newer");
    folder.write("class/stake/F.rs", "never built");
    assert_rows(
        &folder.run("mayan grade --tests data --json --timeout 600 class"),
        &[
            ["a", "", "not-run", "not handed in\na/POJ3317.rs is for the other problem"],
            ["b", "", "not-run", "not handed in\nb/main.rs is for the other problem"],
            ["c", "", "not-run", "not handed in\nc/mayan.rs is for the other problem"],
            ["d", "", "not-run", "not handed in\nd/hotel.rs does not look like"],
            ["e", "e/P1312.rs", "failed", "e/P1312.rs counted, and not e/old/mayan.rs, because it lies under"],
            ["f", "mayan-f.rs", "not-run", "and not f_mayan.rs, because it is newer"],
        ],
    );
}

#[test]
fn the_commonest_ways_to_score_nothing_are_named() {
    if std::process::Command::new("gcc").arg("--version").output().is_err() {
        return;
    }
    let folder = folder_with_tests();
    let misnamed = r#"#include <stdio.h>
        int main() {
            int n;
            freopen("in.txt", "r", stdin);
            freopen("mayan.out", "w", stdout);
            if (scanf("%d", &n) == 1) puts("-1");
        }"#;
    folder.write("class/a/mayan.c", misnamed);
    folder.write("class/b/mayan.c", "int main() {\n    return 0；\n}\n");
    let ran = folder.run("mayan grade --tests data --json --timeout 600 class");
    assert_rows(
        &ran,
        &[["a", "a/mayan.c", "failed", "`in.txt`"], ["b", "b/mayan.c", "not-run", "Line 2 has the full-width"]],
    );
    let row = &ran.rows()[0];
    assert_eq!([&row["score"], &row["passed"]], [0, 0]);
    assert!(row["message"].as_str().unwrap().contains("would get 50 points"), "{row}");
}

#[test]
fn a_report_has_the_tests_that_it_cites_and_nobody_elses_marks() {
    let folder = folder_with_tests();
    let wrong_and_slow = r#"fn main() {
        while std::io::read_to_string(std::io::stdin()).unwrap().contains("1 1") { loop {} }
        println!("0 0 1")
    }"#;
    folder.write("class/张三/mayan.rs", wrong_and_slow);
    folder.write("class/李四.rar", "x");
    let words = "mayan grade --tests data --json --timeout 0.1 --csv class/marks.csv";
    let rows = [
        ["张三", "张三/mayan.rs", "failed", "too slow on test 2 (t10.in)"],
        ["李四", "李四.rar", "not-run", "archive"],
    ];
    assert_rows(&folder.run(&format!("{words} --reports class/out class")), &rows);
    assert_eq!(folder.names("class/out/张三"), ["mayan.html", "mayan1.in", "mayan1.out", "mayan2.in", "mayan2.out"]);
    assert_eq!(
        [folder.read("class/out/张三/mayan2.in"), folder.read("class/out/张三/mayan2.out")],
        [SOLVABLE, "3 0 -1\n"]
    );
    let page = folder.read("class/out/张三/mayan.html");
    assert!(page.contains("mayan2.in") && page.contains("loop {}") && !page.contains("李四"), "{page}");
    assert!(folder.read("class/out/李四/mayan.html").contains("李四.rar is an archive"));

    assert_rows(&folder.run(&format!("{words} class")), &rows);
    let ran = folder.run(&format!("{words} --reports class/张三 class"));
    assert!(ran.status == 2 && ran.stderr.contains("a folder of their own"), "{ran:?}");
}

#[test]
fn a_dropped_folder_gets_one_table_of_both_problems() {
    let folder = TestFolder::new();
    let right = format!(
        r#"mod stake {{ {} }}
        fn has(_: &str) -> bool {{ false }}
        fn main() {{ print!("{{}}", stake::answer(std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace())) }}"#,
        include_str!("contestant/stake.rs")
    );
    folder.write("class/a&b #1/stake.rs", right);
    folder.write("class/a&b #1/mayan.rs", "oops");
    folder.write("class/=c.docx", "x");
    folder.write("class-marks/marks.csv", "edited");
    let ran = folder.run("report --timeout 600 class");
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(folder.names(""), ["class", "class-marks", "class-marks-2"]);

    let sheet = folder.read("class-marks-2/marks.csv");
    let starts = ["\u{feff}student,total,mayan,stake,", "'=c,0,0,0,'=c.docx,", "a&b #1,100,0,100,a&b #1/mayan.rs,"];
    assert!(sheet.lines().count() == 3 && sheet.lines().zip(starts).all(|(line, it)| line.starts_with(it)), "{sheet}");
    let page = folder.read("class-marks-2/marks.html");
    assert!(page.contains("<th>a&amp;b #1</th>") && page.contains("\"reports/a%26b%20%231/stake.html\""), "{page}");
    assert_eq!(folder.names("class-marks-2/reports/a&b #1"), ["mayan.html", "stake.html"]);
}

#[test]
fn each_program_costs_only_its_own_row() {
    let folder = folder_with_tests();
    folder.write("class/=1+1.rs", MINUS_ONE);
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
    assert_eq!(files.collect::<Vec<_>>(), ["a/a.rs", "b/b.rs", "itself"]);
}
