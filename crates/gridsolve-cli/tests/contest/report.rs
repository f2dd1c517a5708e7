//! `gridsolve a.c`: the report beside a source. Without a C compiler these tests say so, and pass.

use crate::TestFolder;
use crate::building::has;
use crate::symptoms::changed;

#[test]
fn a_wrong_program_gets_its_score_its_case_and_its_text_as_text() {
    if !has("gcc") {
        return;
    }
    let folder = TestFolder::new();
    let source = changed(&[("if (!search(", "if (1 || !search("), ("/* end */", "/* </pre><script> */")]);
    folder.write("作业/a.c", &source);
    folder.write("作业/a.c.report.html", "mine");
    folder.write("3.in", "1\n1 0\n0\n1 0\n1 0\n0\n");
    let ran = folder.run("--lang zh 3.in 作业/a.c");
    assert!(ran.status == 1 && ran.stderr.contains("a.c.report.html"), "{ran:?}");
    let page = folder.read("作业/a.c.report.html");
    for part in ["P1312", "个测试点通过了", "你给的测试数据没有通过", "都输出 -1", "<svg", "&lt;/pre&gt;&lt;script&gt;"]
    {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<script"));
    assert_eq!(folder.read("作业/a.c"), source);
    assert_eq!(folder.read("作业/a.c.report-1.html"), "mine");
}

#[test]
fn a_compile_error_is_explained_in_any_encoding_and_a_new_report_replaces_the_old() {
    if !has("gcc") {
        return;
    }
    let folder = TestFolder::new();
    let source = changed(&[("/* start */", "moves = 0；")]);
    let (before, after) = source.split_once('；').unwrap();
    let in_gbk = [before.as_bytes(), b"\xa3\xbb", after.as_bytes()].concat();
    let in_utf_16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let hint = format!("Line {} has the full-width", before.lines().count());
    for bytes in [source.replace('\n', "\r\n").into_bytes(), in_gbk, in_utf_16] {
        folder.write("a.c", bytes);
        let ran = folder.run("a.c --lang en");
        assert!(ran.status == 2 && ran.stderr.contains(&hint), "{ran:?}");
        let page = folder.read("a.c.report.html");
        assert!(page.contains(&hint) && !page.contains(folder.path("a.c").to_str().unwrap()), "{page}");
        assert_eq!(folder.names(""), ["a.c", "a.c.report.html"]);
    }
}

#[test]
fn what_cannot_be_tested_is_refused_with_its_reason() {
    let folder = TestFolder::new();
    folder.write("hello.rs", r#"fn main() { println!("Hello") }"#);
    folder.write("mayan.rs", "fn main() {}");
    folder.write("six.in", "6\n1 0\n0\n0\n0\n0\n");
    for (words, reason) in [
        ("hello.rs", "does not look like a solution"),
        ("six.in", "no source file"),
        ("mayan.rs six.in", "past the statement's limits"),
        ("a.exe", "neither source code nor a test"),
        ("mayan.cpp.txt", "has .txt after its ending"),
        ("class.zip", "unpack it"),
        ("gone.cpp", "no such file"),
        ("myan", "similar subcommand"),
    ] {
        let ran = folder.run(words);
        assert!(ran.status == 2 && ran.stderr.contains(reason), "{words}: {ran:?}");
    }
    assert_eq!(folder.names("").len(), 3);
}
