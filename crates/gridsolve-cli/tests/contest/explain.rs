use std::fs::{self, File};
use std::iter::repeat_with;
use std::process::Command;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve_api::Language;
use gridsolve_judge::lesson::{Lesson, teach};
use gridsolve_judge::mayan::Mayan;
use gridsolve_judge::stake::Stake;

use crate::building::has;
use crate::{Ran, TestFolder};

const RANDOM_INPUTS: usize = 40;

#[test]
fn each_step_saves_nodes_and_keeps_the_answer() {
    let folder = TestFolder::new();
    folder.write("mayan.in", "5\n1 2 2 1 0\n2 1 0\n3 4 3 3 1 4 4 0\n5 5 1 5 5 0\n0\n");
    folder.write("stake.in", "4\n01.1\n00..\n.01.\n...1\n0\n");
    for (game, methods) in [("mayan", 6), ("stake", 5)] {
        let rows = folder.run(&format!("{game} explain --time-limit 600 {game}.in --json")).rows();
        let answer = folder.run(&format!("{game} solve {game}.in")).stdout;
        assert!(rows.len() == methods && rows.iter().all(|row| row["answer"] == answer), "{rows:?}");
        assert!(rows[1..].iter().all(|row| row["gain"].as_f64() > Some(1.0)), "{rows:?}");
    }
}

#[test]
fn a_method_that_runs_out_of_time_says_so() {
    for game in ["mayan", "stake"] {
        let folder = TestFolder::new();
        let words = format!("{game} explain --time-limit 0.001");
        let first = &folder.run(&format!("{words} --json")).rows()[0];
        assert!(first["status"] == "stopped" && first["answer"].is_null(), "{first}");
        assert!(folder.run(&words).stdout.contains("ran out of time"));
    }
}

#[test]
fn a_case_past_the_contests_limits_is_refused() {
    let folder = TestFolder::new();
    for (game, text) in
        [("mayan", "6\n1 0\n0\n0\n0\n0\n"), ("mayan", "1\n11 0\n0\n0\n0\n0\n"), ("stake", "....\n....\n....\n....\n")]
    {
        folder.write("in", text);
        let ran = folder.run(&format!("{game} explain in"));
        assert!(ran.status == 2 && ran.stderr.contains("past the contest's limits"), "{ran:?}");
    }
}

/// The file that the page's link offers under `name`.
fn download(page: &str, name: &str) -> String {
    let (_, link) = page.split_once(&format!("download=\"{name}\"")).unwrap_or_else(|| panic!("no link to {name}"));
    let address = link.split('"').nth(1).unwrap();
    address.split('%').skip(1).map(|byte| char::from(u8::from_str_radix(byte, 16).unwrap())).collect()
}

fn compile(folder: &TestFolder, words: &str) {
    let ran = Ran::of(Command::new("g++").args(words.split(' ')).arg("-pedantic-errors").current_dir(&folder.0));
    assert_eq!(ran.status, 0, "{words}: {}", ran.stderr);
}

/// Builds each step's program as the page offers it, and holds it to the table on `inputs` and on random ones.
fn assert_programs_match_the_table<L: Lesson>(inputs: &[&str], is_quick: fn([usize; 4]) -> bool) {
    if !has("g++") {
        return;
    }
    let game = L::NAME;
    let folder = TestFolder::new();
    folder.write("in", inputs[0]);
    assert_eq!(folder.run(&format!("{game} explain in --html lesson.html --lang zh")).status, 0);
    let page = fs::read_to_string(folder.path("lesson.html")).unwrap();
    let programs: Vec<String> = (1..=L::classroom_methods().len()).map(|number| format!("{game}{number}")).collect();
    for (name, &method) in programs.iter().zip(L::classroom_methods()) {
        folder.write("saved.cpp", download(&page, &format!("{name}.cpp")));
        compile(&folder, &format!("-std=c++98 -O1 saved.cpp -o {name}"));
        let copied: String = L::program(method, Language::Zh).whole().map(|line| format!("{}\n", line.text)).collect();
        folder.write(&format!("{name}.cpp"), copied);
    }
    folder.write("solution.cpp", L::solution(Language::En));
    compile(&folder, &format!("-std=c++17 -fsyntax-only solution.cpp {}.cpp", programs.join(".cpp ")));

    let mut rng = Rng::new(1);
    let random = repeat_with(|| L::quick_case(&mut rng)).filter(|input| is_quick(L::size(input))).take(RANDOM_INPUTS);
    for input in inputs.iter().map(|text| L::read(text.as_bytes()).unwrap()).chain(random) {
        let text = L::write(&input);
        folder.write("in", &text);
        for (name, step) in programs.iter().zip(teach::<L>(&input, Duration::MAX, |_| {})) {
            let ran = Ran::of(Command::new(folder.path(name)).stdin(File::open(folder.path("in")).unwrap()));
            assert_eq!(Ok(ran.stdout.replace('\r', "")), step.answer, "{name} on\n{text}");
            assert_eq!(ran.stderr.trim_end(), format!("nodes: {}", step.nodes), "{name} on\n{text}");
        }
    }
}

#[test]
fn each_mayan_program_has_the_answers_and_the_nodes_of_the_table() {
    let full_column = "3\n1 2 2 1 0\n2 1 0\n3 4 3 3 1 4 4 0\n10 10 1 10 10 0\n0\n";
    let five_moves = "5\n1 2 0\n0\n2 1 0\n0\n1 2 0\n";
    assert_programs_match_the_table::<Mayan>(&[full_column, five_moves], |[blocks, moves, ..]| blocks * moves <= 40);
}

#[test]
fn each_stake_program_has_the_answers_and_the_nodes_of_the_table() {
    let two_cases = "4\n0..1\n00.1\n1.1.\n10.0\n4\n01.1\n00..\n.01.\n...1\n0\n";
    assert_programs_match_the_table::<Stake>(&[two_cases], |[positions, empty, ..]| {
        empty <= 7 * positions && empty <= 16
    });
}

#[test]
fn the_page_has_the_users_case_in_either_language() {
    let folder = TestFolder::new();
    for (game, input) in [("mayan", "3\n1 2 2 1 0\n2 1 0\n3 0\n3 3 0\n0\n"), ("stake", "3\n01.\n...\n.01\n0\n")] {
        folder.write("in", input);
        for language in ["en", "zh"] {
            let rows =
                folder.run(&format!("{game} explain in --json --force --html out.html --lang {language}")).rows();
            let page = fs::read_to_string(folder.path("out.html")).unwrap();
            assert!(page.contains(&format!("<html lang=\"{language}\">")) && !page.contains("lesson-"));
            assert_eq!(download(&page, &format!("{game}.in")).replace('\r', ""), input);
            let digits = page.replace(',', "");
            assert!(rows.iter().all(|row| digits.contains(&format!("<td>{}</td>", row["nodes"]))), "{rows:?}");
        }
        assert_eq!(folder.run(&format!("{game} explain in --html in")).status, 2);
        assert_eq!(fs::read_to_string(folder.path("in")).unwrap(), input);
    }
}
