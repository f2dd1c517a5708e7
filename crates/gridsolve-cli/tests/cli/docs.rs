//! The examples in the READMEs and in docs/.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The only commands that are not run: a page or a word of the command, and why. Any other command that cannot be run
/// fails the test.
const NOT_RUN: [(&str, &str); 4] = [
    ("GAME", "it is a synopsis"),
    ("serve", "it never ends, and opens a browser"),
    ("--sanitize", "not every compiler has the sanitizers"),
    ("performance.md", "its commands are meant to take long"),
];
const VERB_GROUPS: [&str; 5] = ["mayan", "stake", "serve", "join", "completions"];
const SHELL_OPERATORS: [&str; 6] = [">", ">>", "<", "|", "&", "&&"];
/// The solution that stands for the reader's. It is wrong, so `stress` ends early.
const SOLUTION: &str = "#include <cstdio>\nint main() { std::puts(\"-1\"); }\n";

struct Block {
    page: String,
    language: String,
    text: String,
}

/// A line of a `sh` block, or a `$` line of a `console` block with what it prints.
#[derive(Debug)]
struct Example {
    page: String,
    words: Vec<String>,
    output: Option<String>,
}

fn files(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

fn blocks() -> Vec<Block> {
    let mut blocks = Vec::new();
    for path in files("docs").chain(files(".")).filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let page = fs::read_to_string(&path).unwrap().replace('\r', "");
        for (language, text) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            blocks.push(Block { page: name(&path), language: language.to_owned(), text: text.replace("\\\n", "") });
        }
    }
    blocks
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for Block { page, language, text } in blocks() {
        let mut add = |line: &str, output: Option<&str>| {
            let line = line.replace("cargo run --release -- ", "gridsolve ");
            let words = shlex::split(&line).unwrap_or_else(|| panic!("{page}: cannot split `{line}`"));
            examples.push(Example { page: page.clone(), words, output: output.map(|it| it.trim_end().to_owned()) });
        };
        if language == "sh" {
            text.lines().for_each(|line| add(line, None));
        } else if language == "console" {
            for run in format!("\n{text}").split("\n$ ") {
                let (line, output) = run.split_once('\n').unwrap_or((run, ""));
                add(line, Some(output));
            }
        }
    }
    examples
}

/// A folder with the project's examples, both in it and under `examples/`, and the reader's files that `words` name.
fn folder_for(words: &[String]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, contents: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    };
    let run = |command: &mut Command| assert!(command.current_dir(&folder).output().unwrap().status.success());
    for path in files("examples").filter(|path| path.is_file()) {
        let contents = fs::read(&path).unwrap();
        write(&name(&path), &contents);
        write(&format!("examples/{}", name(&path)), &contents);
    }
    for word in words {
        match word.as_str() {
            "solution.cpp" | "mayan.cpp" => write(word, SOLUTION.as_bytes()),
            "./solution" => {
                write("solution.cpp", SOLUTION.as_bytes());
                run(Command::new("g++").args(["solution.cpp", "-o", "solution"]));
            }
            "class" => write("class/张三.cpp", SOLUTION.as_bytes()),
            "--tests" => write("data/mayan1.in", b"1\n1 0\n0\n0\n0\n0\n"),
            "mayan-failure.in" => write(word, b"2\n1 0\n0\n1 0\n1 0\n0\n"),
            "my.out" => write(word, b"0 0 1\n"),
            "mayan3.in" => write(word, b"6\n1 0 \n0\n0\n0\n0\n"),
            "home.journal" | "school.journal" => {
                run(&mut common::command(&["stake", "solve", "--journal", word, "position.txt"]));
            }
            _ => {}
        }
    }
    folder
}

fn run_example(example: &Example) {
    let rest = &example.words[1..];
    let arguments = rest.split(|word| SHELL_OPERATORS.contains(&word.as_str())).next().unwrap();
    let has = |wanted: &str| arguments.iter().any(|word| word == wanted);
    let folder = folder_for(arguments);
    let run = || common::finish(common::command(arguments).current_dir(&folder), "");
    let files_before = files(&folder).count();
    let (status, output, errors) = run();
    match &example.output {
        // What these print depends on the reader's own program or output, and those that stand for them are wrong.
        _ if has("stress") || has("solution.cpp") => assert_eq!(status, 1, "{example:?}: {errors}"),
        None if has("check") => assert!(matches!(status, 1 | 2), "{example:?}: {errors}"),
        Some(shown) if arguments == rest => assert_eq!((output + &errors).trim_end(), shown, "{example:?}"),
        _ => assert_eq!(status, 0, "{example:?}: {errors}"),
    }
    let has_written = files(&folder).count() > files_before;
    if has_written {
        let (second_status, _, errors) = run();
        assert_eq!(second_status, status, "{example:?}, run twice: {errors}");
    }
}

#[test]
fn commands_run_twice_and_print_what_is_shown() {
    let mut seen = HashSet::new();
    for example in examples() {
        let words = &example.words;
        let is_exempt = NOT_RUN.iter().any(|(mark, _)| example.page == *mark || words.iter().any(|word| word == mark));
        let is_hidden = words.windows(2).any(|pair| SHELL_OPERATORS.contains(&&*pair[0]) && pair[1] == "gridsolve");
        assert!(is_exempt || !is_hidden, "only a command at the start of its line can be run: {example:?}");
        if words.first().is_none_or(|word| word != "gridsolve") || !seen.insert((words.clone(), example.output.clone()))
        {
            continue;
        }
        if !is_exempt {
            run_example(&example);
        } else if words[1] != "GAME" {
            let is_option = |word: &&String| *word != "--" && !SHELL_OPERATORS.contains(&word.as_str());
            let options: Vec<&String> = words[1..].iter().take_while(is_option).collect();
            let (status, _, errors) = common::finish(common::command(&options).arg("--help"), "");
            assert_eq!(status, 0, "{example:?}: {errors}");
        }
    }
    assert!(seen.len() >= 30, "{seen:?}");
}

#[test]
fn no_command_is_fenced_so_that_it_is_skipped() {
    for Block { page, language, text } in blocks() {
        for line in text.lines() {
            let command = line.trim_start().trim_start_matches("$ ").strip_prefix("gridsolve ");
            let is_command = command.is_some_and(|rest| VERB_GROUPS.iter().any(|group| rest.starts_with(group)));
            let is_run = language == "sh" || language == "console" && line.starts_with("$ ");
            assert!(is_run || !is_command, "{page}: `{line}` belongs in a `sh` block, or after `$` in a `console` one");
        }
    }
}

#[test]
fn requests_get_the_replies_that_are_shown() {
    let server = common::Server::start();
    let mut requests = examples();
    requests.retain(|example| example.words.first().is_some_and(|word| word == "curl"));
    for example in &requests {
        let route = example.words.iter().find_map(|word| word.strip_prefix("http://127.0.0.1:3317/api/v1/")).unwrap();
        let body = example.words.iter().skip_while(|&word| word != "-d").nth(1).unwrap();
        let shown: Value = serde_json::from_str(example.output.as_ref().unwrap().lines().last().unwrap()).unwrap();
        assert_eq!(server.ask(route, body).1, shown, "{example:?}");
    }
    assert!(!requests.is_empty());
}
