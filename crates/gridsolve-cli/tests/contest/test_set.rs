use std::fs::File;
use std::process::Command;

use crate::{CONTESTANT, Desk, MAYAN_FAULTS, STAKE_FAULTS};

/// The numbers of the tests whose answer the contestant with `fault` does not print.
fn failed_tests(
    desk: &Desk,
    game: &str,
    fault: &str,
    numbers: impl Iterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    numbers.filter(move |number| {
        let input = File::open(desk.path(&format!("set/{game}{number}.in"))).unwrap();
        let output = Command::new(&*CONTESTANT).args([game, fault]).stdin(input).output().unwrap();
        assert!(output.status.success());
        output.stdout != desk.read(&format!("set/{game}{number}.out")).as_bytes()
    })
}

/// Returns what `tests` printed. The contestant is too slow for the tests past `quick`.
fn assert_strong_set(desk: &Desk, game: &str, count: usize, quick: usize, faults: &[&str]) -> String {
    let ran = desk.run(&format!("{game} tests set --seed 1 --count {count}"));
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    assert_eq!(desk.path("set").read_dir().unwrap().count(), 2 * count);
    for number in 1..=count {
        assert_eq!(desk.run(&format!("{game} validate set/{game}{number}.in")).status, 0);
    }
    assert_eq!(failed_tests(desk, game, "none", 1..=quick).next(), None);
    for fault in faults {
        assert!(failed_tests(desk, game, fault, 1..=count).next().is_some(), "{fault} passes");
    }
    ran.stdout
}

#[test]
fn the_mayan_set_catches_every_fault_and_says_where() {
    let (desk, faults) = (Desk::new(), [&MAYAN_FAULTS[..], &["no-shared-blocks"]].concat());
    let printed = assert_strong_set(&desk, "mayan", 20, 12, &faults);
    let listed = printed.lines().skip_while(|line| !line.contains("left is tried before right")).nth(1).unwrap();
    let listed = listed.split(',').map(|number| number.trim().parse::<usize>().unwrap()).filter(|&number| number <= 12);
    assert!(listed.eq(failed_tests(&desk, "mayan", "left-before-right", 1..=12)), "{printed}");
}

#[test]
fn the_stake_set_catches_every_fault() {
    assert_strong_set(&Desk::new(), "stake", 10, 10, &[&STAKE_FAULTS[..], &["table-kept"]].concat());
}

#[test]
fn a_seed_means_the_same_in_every_release() {
    let desk = Desk::new();
    desk.run("mayan tests . --seed 7 --count 2");
    desk.run("stake tests . --seed 7 --count 1");
    assert_eq!(desk.read("mayan2.in"), "3\n1 0\n1 2 0\n3 3 2 3 3 1 3 0\n1 2 0\n2 0\n");
    assert_eq!(desk.read("stake1.in"), "3\n...\n010\n101\n3\n.1.\n10.\n001\n0\n");
}

#[test]
fn kattis_has_a_sample_and_secret_tests() {
    let desk = Desk::new();
    let ran = desk.run("mayan tests . --layout kattis --count 2");
    assert!(ran.stderr.starts_with("seed: "), "{ran:?}");
    for name in ["data/sample/mayan01", "data/secret/mayan02"] {
        assert_eq!(desk.run(&format!("mayan check {name}.in {name}.ans")).status, 0);
    }
}

#[test]
fn too_few_tests_for_every_fault_get_a_warning() {
    let ran = Desk::new().run("mayan tests . --count 1 --seed 1");
    assert!(ran.stdout.contains("none") && ran.stderr.contains("raise --count"), "{ran:?}");
}

#[test]
fn nothing_is_overwritten_without_force() {
    let desk = Desk::new();
    desk.write("mayan2.out", "mine");
    let ran = desk.run("mayan tests . --count 2 --seed 1");
    assert!(ran.status == 2 && ran.stderr.contains("mayan2.out exists"), "{ran:?}");
    assert_eq!((desk.read("mayan2.out").as_str(), desk.path("mayan1.in").exists()), ("mine", false));
    assert_eq!(desk.run("mayan tests . --count 2 --seed 1 --force").status, 0);
    assert_eq!(desk.run("mayan check mayan2.in mayan2.out").status, 0);
}
