//! Source files in each language. A test whose compiler is missing says so, and passes.

use std::process::Command;

use serde_json::Value;

use crate::stress::PATIENT;
use crate::{Ran, TestFolder};

pub fn has(compiler: &str) -> bool {
    let started = Command::new(compiler).arg("-help").output();
    started.inspect_err(|_| eprintln!("skipped, for want of {compiler}")).is_ok()
}

/// The report of `stress`. Stake's first case fails at once, and is shrunk in a run or two.
fn report(folder: &TestFolder, words: &str, variables: &[(&str, &str)]) -> Value {
    let mut command = folder.command(&format!("stake stress --json --seed 1 {PATIENT} {words}"));
    let ran = Ran::of(command.envs(variables.iter().copied()));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
fn words_that_would_be_dropped_are_refused() {
    for (words, advice) in [
        ("-- a.cpp b.cpp", "stress -- b.cpp"),
        ("-- a.py b.PY", "stress -- b.PY"),
        ("-- a.cpp -fsanitize=address", "stress --sanitize -- a.cpp"),
        ("-- a.c -std=c99", "CFLAGS=-std=c99"),
        ("a.cpp --sanitize", "stress --sanitize -- a.cpp"),
        ("--sanitize -- ./a", "C or C++"),
        ("-- a.go", "only C, C++"),
    ] {
        let folder = TestFolder::new();
        folder.write("a.go", "");
        let ran = folder.run(&format!("mayan stress {words}"));
        assert!(ran.status == 2 && ran.stderr.contains(advice), "{words}: {ran:?}");
    }
}

#[test]
fn each_language_is_built_whatever_its_file_is_called() {
    for (compiler, file, source) in [
        ("gcc", "a.C", "int puts(const char *new); int main() { puts(\"hi\"); return 9; }"),
        ("g++", "@a.Cpp", "#include <cstdio>\nint main() { std::puts(\"hi\"); return 9; }"),
        ("fpc", "$(a).PAS", "begin writeln('hi'); halt(9) end."),
        (
            "javac",
            "a-1.java",
            "public class Main { public static void main(String[] a) { System.out.println(\"hi\"); System.exit(9); } }",
        ),
    ] {
        if has(compiler) {
            let folder = TestFolder::new();
            folder.write(file, source);
            let report = report(&folder, &format!("--save found -- {file}"), &[]);
            assert!(report["got"].as_str().unwrap().starts_with("hi") && report["verdict"] == "crash", "{report}");
            assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
        }
    }
}

#[test]
fn another_standard_is_used_only_if_the_contests_fails_and_the_user_chose_none() {
    if !has("g++") {
        return;
    }
    let folder = TestFolder::new();
    // `constexpr` is an ordinary name only before C++11, whatever the library declares.
    folder.write("old.cpp", "int constexpr = 9;\nint main() { return constexpr; }");
    let ran = folder.run(&format!("stake stress {PATIENT} -- old.cpp"));
    assert!(ran.status == 1 && ran.stderr.contains("built with -std=gnu++98"), "{ran:?}");
    for (variable, value, complaint) in [
        ("CXXFLAGS", "-std=gnu++11", "cannot compile old.cpp"),
        ("CXX", "no-such-compiler", "cannot compile old.cpp with no-such-compiler: "),
    ] {
        let ran = Ran::of(folder.command("stake stress -- old.cpp").env(variable, value));
        assert!(ran.status == 2 && ran.stderr.contains(complaint), "{ran:?}");
    }
}

#[test]
fn right_solutions_get_full_marks_under_either_standard() {
    if !has("g++") {
        return;
    }
    let folder = TestFolder::new();
    folder.write("data/1.in", "1\n1 0\n0\n0\n0\n0\n");
    let start = "#include <cstdio>\n#include <vector>\nusing namespace std;\n";
    folder.write("class/a.cpp", format!(r#"{start}int size = -1; int main() {{ printf("%d", size); }}"#));
    folder.write(
        "class/b.cpp",
        format!(r#"{start}static_assert(__cplusplus > 201402, ""); int main() {{ puts("-1"); }}"#),
    );
    folder.write("class/c.c", r#"int puts(const char *); typedef int bool; int main() { puts("-1"); }"#);
    let ran = folder.run("mayan grade --json --tests data --timeout 600 class");
    let rows = ran.rows();
    assert!(rows.len() == 3 && rows.iter().all(|row| row["score"] == 100), "{ran:?}");
    assert!(rows[0]["message"] == "" && rows[2]["message"] == "", "{ran:?}");
    assert!(rows[1]["message"].as_str().unwrap().starts_with("built with -std=gnu++17"), "{ran:?}");
}

#[test]
fn cpp_builds_in_a_folder_with_a_chinese_name() {
    if !has("g++") {
        return;
    }
    let folder = TestFolder::new();
    folder.write("张三/题解.cpp", "#include <iostream>\nint main() { std::cout << 7; return 9; }");
    folder.write("work/seven.h", "#include <cstdio>\nconst int SEVEN = 7;\n");
    folder.write("work/a.cpp", "#include \"seven.h\"\nint main() { std::printf(\"%d\", SEVEN); return 9; }");
    let temporary = folder.path("张三");
    let variables = ["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, temporary.to_str().unwrap()));
    for source in ["张三/题解.cpp", "work/a.cpp"] {
        assert_eq!(report(&folder, &format!("-- {source}"), &variables)["got"], "7");
    }
}

#[cfg(windows)]
#[test]
fn on_windows_cpp_is_static_and_a_crash_is_a_crash() {
    if !has("g++") {
        return;
    }
    let folder = TestFolder::new();
    let source = r#"#include <iostream>
        #include <windows.h>
        int main() {
            std::cout << __FILE__ << (GetModuleHandleA("libstdc++-6.dll") ? " shared" : " static") << std::flush;
            *(volatile int *)0 = 0;
        }"#;
    folder.write("张三/题解.cpp", source);
    let report = report(&folder, "-- 张三/题解.cpp", &[]);
    // A dialog would hold the program until it is too slow. Wine opens none, and adds its debugger's text instead.
    let is_static = report["got"].as_str().unwrap().starts_with("solution.src static");
    assert!(is_static && report["verdict"] == "crash", "{report}");
}

#[test]
fn java_means_the_same_in_utf_8_and_gbk() {
    if !has("javac") {
        return;
    }
    let source =
        "class A { public static void main(String[] a) { char c = '中'; System.out.print((int) c); System.exit(9); } }";
    let (before, after) = source.split_once('中').unwrap();
    let in_gbk = [before.as_bytes(), b"\xd6\xd0", after.as_bytes()].concat();
    for bytes in [format!("\u{feff}{source}").into_bytes(), source.into(), in_gbk] {
        let folder = TestFolder::new();
        folder.write("a.java", bytes);
        assert_eq!(report(&folder, "-- a.java", &[])["got"], u32::from('中').to_string());
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_sanitizer_shows_the_error_and_its_line() {
    let library = Command::new("gcc").arg("-print-file-name=libasan.so").output();
    if library.is_ok_and(|found| found.stdout.starts_with(b"/")) {
        let folder = TestFolder::new();
        folder.write("a.c", "int cell[7];\nint main(int count, char **words) {\n  return cell[count + 6];\n}\n");
        let found = &report(&folder, "--sanitize -- a.c", &[])["sanitizer"];
        assert!(found["error"].as_str().unwrap().contains("index 7 out of bounds"), "{found}");
        assert!(found["line"] == 3 && found["source"] == "return cell[count + 6];", "{found}");
    }
}
