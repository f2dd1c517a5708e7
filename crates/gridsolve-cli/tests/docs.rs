//! The examples in the READMEs and in docs/.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A line of a `sh` block, or a `$` line of a `console` block with what it prints.
#[derive(Debug)]
struct Example {
    page: String,
    words: Vec<String>,
    output: Option<String>,
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

/// Each fenced block's page, language and text.
fn blocks() -> Vec<(String, String, String)> {
    let pages = files("docs").chain(files(".")).filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let of_page = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let fenced = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        fenced.map(|(language, text)| (name(&path), language.to_owned(), text.to_owned())).collect::<Vec<_>>()
    };
    pages.flat_map(of_page).collect()
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for (page, language, text) in blocks() {
        let text = format!("\n{}", text.replace("\\\n", ""));
        let runs: Vec<(&str, Option<&str>)> = match language.as_str() {
            "sh" => text.lines().map(|line| (line, None)).collect(),
            "console" => text
                .split("\n$ ")
                .map(|run| run.split_once('\n').unwrap_or((run, "")))
                .map(|(line, output)| (line, Some(output)))
                .collect(),
            _ => Vec::new(),
        };
        examples.extend(runs.into_iter().map(|(line, output)| Example {
            page: page.clone(),
            words: shlex::split(&line.replace("cargo run --release --", "gridsolve")).unwrap_or_default(),
            output: output.map(|output| output.trim_end().to_owned()),
        }));
    }
    examples
}

/// A folder with the project's examples, both in it and under `examples/`.
fn scratch() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for path in files("examples") {
        fs::copy(&path, folder.path().join(name(&path))).unwrap();
        fs::copy(&path, folder.path().join("examples").join(name(&path))).unwrap();
    }
    folder
}

/// Every command is parsed. It is run too, unless it needs the reader's own files or is meant to take long.
#[test]
fn commands_run_and_print_what_is_shown() {
    let mut runs = 0;
    for example in examples() {
        let Some((program, rest)) = example.words.split_first() else { continue };
        if program != "gridsolve" || rest.iter().any(|word| word == "GAME") {
            continue;
        }
        let arguments = rest.split(|word| matches!(word.as_str(), ">" | ">>" | "<" | "|" | "&" | "&&")).next().unwrap();
        let options = arguments.split(|word| word == "--").next().unwrap();
        let (status, _, errors) = common::finish(&mut common::command(&[options, &["--help".to_owned()]].concat()), "");
        assert_eq!(status, 0, "{example:?}: {errors}");

        let folder = scratch();
        let is_missing =
            |word: &String| word.contains('.') && word.parse::<f64>().is_err() && !folder.path().join(word).exists();
        let is_endless =
            example.page == "performance.md" || rest.iter().any(|word| word == "serve" || word == "stress");
        if is_endless || rest.iter().any(|word| word == "<") || arguments.iter().any(is_missing) {
            continue;
        }
        let (status, output, errors) = common::finish(common::command(arguments).current_dir(&folder), "");
        match example.output.as_ref().filter(|_| arguments == rest) {
            Some(shown) => assert_eq!((output + &errors).trim_end(), shown, "{example:?}"),
            None => assert_eq!(status, 0, "{example:?}: {errors}"),
        }
        runs += 1;
    }
    assert!(runs >= 10, "{runs}");
}

#[test]
fn requests_get_the_replies_that_are_shown() {
    let (server, examples) = (common::Server::start(), examples());
    let requests: Vec<_> =
        examples.iter().filter(|example| example.words.first().is_some_and(|word| word == "curl")).collect();
    for example in &requests {
        let route = example.words.iter().find_map(|word| word.strip_prefix("http://127.0.0.1:3317/api/v1/")).unwrap();
        let body = example.words.iter().skip_while(|&word| word != "-d").nth(1).unwrap();
        let shown: Value = serde_json::from_str(example.output.as_ref().unwrap().lines().last().unwrap()).unwrap();
        assert_eq!(server.ask(route, body).1, shown, "{example:?}");
    }
    assert!(!requests.is_empty());
}
