//! Source files in each language. A test whose compiler is missing says so, and passes.

use std::process::Command;

use serde_json::Value;

use crate::stress::PATIENT;
use crate::{Ran, TestFolder};

fn has(compiler: &str) -> bool {
    let started = Command::new(compiler).arg("-help").output();
    started.inspect_err(|_| eprintln!("skipped, for want of {compiler}")).is_ok()
}

/// Stake's first case fails at once, and is shrunk in a run or two.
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
fn a_build_that_fails_for_its_standard_names_the_flag() {
    if has("g++") {
        let folder = TestFolder::new();
        folder.write("a.cpp", "#include <utility>\nusing namespace std;\nint move;\nint main() { return move + 9; }");
        let ran = folder.run("stake stress -- a.cpp");
        assert!(ran.status == 2 && ran.stderr.contains("CXXFLAGS=-std=gnu++98"), "{ran:?}");
        assert_eq!(report(&folder, "-- a.cpp", &[("CXXFLAGS", "-w -std=gnu++98")])["verdict"], "crash");
        let ran = Ran::of(folder.command("stake stress -- a.cpp").env("CXX", "no-such-compiler"));
        assert!(ran.stderr.contains("with no-such-compiler: the compiler does not start"), "{ran:?}");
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
