//! What each judge's importer looks for. `.ci/problems` builds and runs the programs in a package.

use crate::TestFolder;

fn packed(words: &str) -> TestFolder {
    let folder = TestFolder::new();
    let ran = folder.run(&format!("{words} --seed 1 --count 3"));
    assert_eq!(ran.status, 0, "{ran:?}");
    folder
}

fn assert_zipped(folder: &TestFolder, game: &str, unpacked: &str, name: &str) {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path(&format!("{game}.zip"))).unwrap()).unwrap();
    let zipped = std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
    assert_eq!(zipped, folder.read(&format!("{unpacked}{name}")), "{name}");
}

#[test]
fn each_judge_gets_the_limits_that_are_given() {
    for (judge, file, expected) in [
        ("icpc", "problem.yaml", "  time_limit: 1.5\n  memory: 256\n  time_resolution: 1.5\n"),
        ("icpc", "domjudge-problem.ini", "timelimit = 1.5\n"),
        ("hydro", "stake/testdata/config.yaml", "\ntime: 1.5s\nmemory: 256m\n"),
        ("luogu", "data/config.yml", "  timeLimit: 1500\n  memoryLimit: 262144\n"),
    ] {
        let settings = packed(&format!("stake package . --for {judge} --time-limit 1.5 --memory-limit 256")).read(file);
        assert!(settings.contains(expected), "{settings}");
    }
    let folder = packed("stake package . --for uoj --time-limit 5 --memory-limit 1G");
    assert!(folder.read("data/problem.conf").contains("time_limit 5\nmemory_limit 1024\n"));
    for (words, message) in [
        ("uoj --time-limit 1.5", "whole seconds"),
        ("hydro --time-limit 60", "smaller --count or --time-limit"),
        ("luogu --time-limit 1000", "0.1 to 60 seconds"),
        ("luogu --memory-limit 1500K", "whole number of megabytes"),
    ] {
        let ran = folder.run(&format!("stake package refused --count 2 --for {words}"));
        assert!(ran.status == 2 && ran.stderr.contains(message) && !folder.path("refused").exists(), "{ran:?}");
    }
}

#[test]
fn a_lenient_statement_demands_only_what_its_tests_do() {
    let strict = packed("mayan package . --for luogu");
    let lenient = packed("mayan package . --for luogu --lenient");
    for (file, demand, guarantee) in
        [("problem_en.md", "is not a solution", "In every test"), ("problem_zh.md", "不算解", "数据保证")]
    {
        let says = |folder: &TestFolder| [demand, guarantee, "["].map(|text| folder.read(file).contains(text));
        assert_eq!([says(&strict), says(&lenient)], [[true, false, false], [false, true, false]], "{file}");
    }
}

#[test]
fn icpc_has_limits_statements_a_validator_and_submissions() {
    let folder = packed("mayan package mayan --for icpc");
    assert!(folder.read("mayan/problem.yaml").ends_with("limits:\n  time_limit: 3\n  memory: 128\n"));
    assert!(folder.read("mayan/input_validators/validator.cpp").starts_with("const int VALID = 42, INVALID = 43;"));
    for name in ["statement/problem.zh.md", "submissions/accepted/right.cpp", "submissions/wrong_answer/extra-text.cpp"]
    {
        assert!(folder.path(&format!("mayan/{name}")).is_file(), "{name}");
    }
    for name in ["mayan/data/sample/mayan001", "mayan/data/secret/mayan003"] {
        assert_eq!(folder.run(&format!("mayan check {name}.in {name}.ans")).status, 0);
    }
    assert!(!folder.path("mayan/submissions/wrong_answer/colour-ten-as-one.cpp").exists(), "no test would fail it");
    assert!(folder.run("mayan package My-Problem --for icpc --count 2").stderr.contains("a-z and 0-9"));
}

#[test]
fn domjudge_finds_its_time_limit_and_a_statement() {
    let folder = packed("mayan package mayan --for icpc");
    assert_eq!(folder.read("mayan/domjudge-problem.ini"), "timelimit = 3\n");
    let statement = folder.read("mayan/problem.txt");
    assert_eq!(statement.matches(&folder.read("mayan/data/sample/mayan001.in")).count(), 2, "{statement}");
    assert!(statement.contains("1 ≤ n ≤ 5") && !statement.contains(['$', '\\']), "{statement}");
}

#[test]
fn hydros_limits_fit_its_total_and_only_small_tests_are_cut() {
    let folder = TestFolder::new();
    assert_eq!(folder.run("mayan package . --for hydro --seed 1").status, 0);
    let settings = folder.read("mayan/testdata/config.yaml");
    let limits = settings.lines().filter_map(|line| line.strip_prefix("        time: ")?.strip_suffix('s'));
    let limits: Vec<u32> = limits.map(|seconds| seconds.parse().unwrap()).collect();
    assert_eq!(limits.len(), folder.names("mayan/testdata").len() / 2);
    assert!(matches!(limits.iter().sum(), 59..=60u32), "{settings}");
    for (number, _) in (1..).zip(limits).filter(|&(_, seconds)| seconds != 3) {
        let level: gridsolve::mayan::Level = folder.read(&format!("mayan/testdata/mayan{number}.in")).parse().unwrap();
        assert!(level.board.blocks() <= 15, "{number}");
    }
}

#[test]
fn hustoj_meets_problem_yaml_first_and_finds_tags() {
    let folder = packed("stake package . --for hydro");
    let zip = std::fs::read(folder.path("stake.zip")).unwrap();
    // A zip starts with a header of 30 bytes, and then the name of its first file.
    assert!(zip[30..].starts_with(b"stake/problem.yaml"));
    assert!(folder.read("stake/problem.yaml").contains("\ntag:\n  - "));
}

#[test]
fn qingdaou_has_only_numbered_tests() {
    let folder = packed("stake package . --for qduoj");
    assert_eq!(folder.names("data"), ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]);
    folder.names("data").iter().for_each(|name| assert_zipped(&folder, "stake", "data/", name));
    assert_eq!(folder.run("stake check data/3.in data/3.out").status, 0);
}

#[test]
fn hydro_has_its_limits_in_the_test_data() {
    let folder = packed("stake package . --for hydro");
    let settings = folder.read("stake/testdata/config.yaml");
    assert!(settings.contains("time: 2s\nmemory: 128m\n") && settings.contains("- score: 34\n"), "{settings}");
    assert!(folder.read("stake/problem_zh.md").contains(&folder.read("stake/testdata/stake1.in")));
    for name in ["problem.yaml", "problem_en.md", "testdata/config.yaml", "testdata/stake3.out"] {
        assert_zipped(&folder, "stake", "", &format!("stake/{name}"));
    }
}

#[test]
fn luogu_has_a_flat_zip_whose_points_add_up() {
    let folder = packed("mayan package . --for luogu");
    let settings = folder.read("data/config.yml");
    assert!(settings.starts_with("mayan1.in:\n  timeLimit: 3000\n  memoryLimit: 131072\n"), "{settings}");
    let points = settings.lines().filter_map(|line| line.strip_prefix("  score: ")?.parse::<u8>().ok());
    assert_eq!(points.sum::<u8>(), 100);
    assert_eq!(folder.path("data").read_dir().unwrap().count(), 7);
    assert_zipped(&folder, "mayan", "data/", "config.yml");
}

#[test]
fn uoj_has_every_file_that_its_settings_name() {
    let folder = packed("stake package . --for uoj");
    let settings = folder.read("data/problem.conf");
    assert!(settings.contains("n_tests 3\nn_ex_tests 1\nn_sample_tests 1\n") && settings.contains("time_limit 2\n"));
    for name in ["problem.conf", "stake3.out", "ex_stake1.in", "ex_stake1.out", "std.cpp", "val.cpp"] {
        assert_zipped(&folder, "stake", "data/", name);
    }
}
