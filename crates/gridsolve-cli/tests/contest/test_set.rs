use std::fs::File;
use std::process::Command;

use crate::{CONTESTANT, MAYAN_BUGS, MAYAN_MISREADINGS, STAKE_BUGS, STAKE_MISREADINGS, TestFolder};

/// The numbers of the tests whose answer the contestant with `fault` does not print.
fn failed_tests(
    folder: &TestFolder,
    game: &str,
    fault: &str,
    numbers: impl Iterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    numbers.filter(move |number| {
        let input = File::open(folder.path(&format!("set/{game}{number}.in"))).unwrap();
        let output = Command::new(&*CONTESTANT).args([game, fault]).stdin(input).output().unwrap();
        assert!(output.status.success());
        output.stdout != folder.read(&format!("set/{game}{number}.out")).as_bytes()
    })
}

/// Returns what `tests` printed. The contestant is too slow for the tests past `quick`.
fn assert_strong_set(folder: &TestFolder, game: &str, quick: usize, faults: &[&str]) -> String {
    let ran = folder.run(&format!("{game} tests set --seed 5"));
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    assert!(ran.stdout.contains("--lenient"), "{ran:?}");
    let count = folder.path("set").read_dir().unwrap().count() / 2;
    let inputs: String = (1..=count).map(|number| format!(" set/{game}{number}.in")).collect();
    assert_eq!(folder.run(&format!("{game} validate{inputs}")).status, 0);
    let killers_first = || (21..=count).chain(1..=20);
    assert_eq!(failed_tests(folder, game, "none", (1..=quick).chain(21..=count)).next(), None);
    for fault in faults {
        assert!(failed_tests(folder, game, fault, killers_first()).next().is_some(), "{fault} passes");
    }
    ran.stdout
}

#[test]
fn the_mayan_set_catches_every_fault_and_says_where() {
    let folder = TestFolder::new();
    let faults = [&MAYAN_MISREADINGS[..], &MAYAN_BUGS].concat();
    let printed = assert_strong_set(&folder, "mayan", 12, &faults);
    let listed = printed.lines().skip_while(|line| !line.contains("left is tried before right")).nth(1).unwrap();
    let listed = listed.split(',').map(|number| number.trim().parse::<usize>().unwrap()).filter(|&number| number <= 12);
    assert!(listed.eq(failed_tests(&folder, "mayan", "left-before-right", 1..=12)), "{printed}");
}

#[test]
fn the_stake_set_catches_every_fault() {
    assert_strong_set(
        &TestFolder::new(),
        "stake",
        10,
        &[&STAKE_MISREADINGS[..], &STAKE_BUGS, &["table-kept"]].concat(),
    );
}

#[test]
fn a_seed_repeats_its_set() {
    let folder = TestFolder::new();
    for game in ["mayan", "stake"] {
        let [first, again, other] = [("first", 7), ("again", 7), ("other", 8)].map(|(set, seed)| {
            assert_eq!(folder.run(&format!("{game} tests {set} --seed {seed} --count 2")).status, 0);
            [1, 2].map(|number| folder.read(&format!("{set}/{game}{number}.in")))
        });
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn the_common_misreadings_pass_a_lenient_set() {
    for (game, misreadings) in
        [("mayan", &["no-equal-swaps", "fewer-moves", "no-left-beside-equal"][..]), ("stake", &["bounds-as-exact"])]
    {
        let folder = TestFolder::new();
        let ran = folder.run(&format!("{game} tests set --lenient --seed 1"));
        assert!(ran.stdout.contains("are lenient") && ran.stderr.is_empty(), "{ran:?}");
        let count = folder.path("set").read_dir().unwrap().count() / 2;
        for misreading in misreadings {
            assert_eq!(failed_tests(&folder, game, misreading, (1..=8).chain(21..=count)).next(), None, "{misreading}");
        }
    }
}

#[test]
fn kattis_has_a_sample_and_secret_tests() {
    let folder = TestFolder::new();
    let ran = folder.run("mayan tests . --layout kattis --count 2");
    assert!(ran.stderr.starts_with("seed: "), "{ran:?}");
    for name in ["data/sample/mayan01", "data/secret/mayan02"] {
        assert_eq!(folder.run(&format!("mayan check {name}.in {name}.ans")).status, 0);
    }
}

#[test]
fn too_few_tests_for_every_fault_get_a_warning() {
    let ran = TestFolder::new().run("mayan tests . --count 1 --seed 1");
    assert!(ran.stdout.contains("none") && ran.stderr.contains("raise --count"), "{ran:?}");
}
