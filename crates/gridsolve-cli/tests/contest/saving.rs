//! No verb loses a user's file.

use std::fs::{self, File};

use crate::stress::PATIENT;
use crate::{Ran, TestFolder};

const INPUT: &str = "1\n1 0\n0\n0\n0\n0\n";

/// Two tests, and a class whose only program does not build.
fn classroom() -> TestFolder {
    let folder = TestFolder::new();
    for number in 1..=2 {
        folder.write(&format!("d/mayan{number}.in"), INPUT);
        folder.write(&format!("d/mayan{number}.out"), "-1\n");
    }
    folder.write("class/a.rs", "oops");
    folder
}

/// Each way to write one file, and that file's name.
fn writers() -> [(String, &'static str); 7] {
    let check = "mayan check OPTIONS d/mayan1.in d/mayan1.out d/mayan1.out";
    let stress = format!("stake stress OPTIONS --seed 1 {PATIENT}");
    [
        ("mayan grade OPTIONS --tests d --csv f.txt class".to_owned(), "f.txt"),
        (format!("{stress} --save f.txt -- CONTESTANT stake one-too-many"), "f.txt"),
        (format!("{stress} -- CONTESTANT stake one-too-many"), "stake-failure.in"),
        (format!("{check} f.txt"), "f.txt"),
        (format!("{check} 10 f.txt message"), "f.txt"),
        ("mayan check OPTIONS --kattis d/mayan1.in d/mayan1.out .".to_owned(), "judgemessage.txt"),
        ("mayan validate OPTIONS --testOverviewLogFileName f.txt d/mayan1.in".to_owned(), "f.txt"),
    ]
}

#[test]
fn other_contents_are_kept_under_a_numbered_name_unless_forced() {
    for (words, file) in writers() {
        let folder = classroom();
        let numbered = |number: usize| file.replace('.', &format!("-{number}."));
        folder.write(file, "mine");
        folder.write(&numbered(1), "older");
        let ran = folder.run(&words.replace("OPTIONS", ""));
        assert!(ran.stderr.contains(&numbered(2)), "{words}: {ran:?}");
        assert_eq!([folder.read(&numbered(1)), folder.read(&numbered(2))], ["older", "mine"], "{words}");
        let written = folder.read(file);
        assert_ne!(written, "mine", "{words}");

        // The same contents need no copy, and neither does --force.
        assert_eq!(folder.run(&words.replace("OPTIONS", "")).status, ran.status, "{words}");
        folder.write(file, "mine");
        assert_eq!(folder.run(&words.replace("OPTIONS", "--force")).status, ran.status, "{words}");
        assert_eq!(folder.read(file), written, "{words}");
        assert!(!folder.path(&numbered(3)).exists(), "{words}");
        assert!(folder.names("").iter().all(|name| !name.starts_with('.')), "{words}");
    }
}

#[test]
fn an_input_is_never_written_by_any_spelling() {
    let folder = classroom();
    fs::hard_link(folder.path("class/a.rs"), folder.path("twin")).unwrap();
    for (words, status) in [
        ("stress --force --save class/a.rs -- class/a.rs", 2),
        ("stress --save ./d/../class/a.rs -- class/a.rs", 2),
        ("stress --save twin -- python3 class/a.rs", 2),
        ("grade --force --tests d --csv twin class", 2),
        ("grade --tests d --csv ./d/mayan2.in class", 2),
        ("grade --tests d --csv d/mayan2.out class", 2),
        ("check d/mayan1.in twin d/mayan1.out class/a.rs", 3),
        ("check d/mayan1.in d/mayan1.out d/mayan1.out 10 score ./d/mayan1.in", 3),
        ("check d/mayan1.in - d/mayan1.out twin", 3),
        ("validate --testOverviewLogFileName d/mayan1.in ./d/mayan1.in", 3),
    ] {
        let stdin = File::open(folder.path("class/a.rs")).unwrap();
        let ran = Ran::of(folder.command(&format!("mayan {words}")).stdin(stdin));
        assert!(ran.status == status && ran.stderr.contains("it is the input"), "{words}: {ran:?}");
    }
    assert_eq!([folder.read("twin"), folder.read("class/a.rs")], ["oops", "oops"]);
    assert_eq!(folder.names(""), ["class", "d", "twin"]);
    assert_eq!(folder.names("d").len(), 4);
}

#[test]
fn a_shell_pattern_does_not_put_a_report_over_a_test() {
    let folder = classroom();
    for words in
        ["d/mayan1.in d/mayan1.out d/mayan2.in d/mayan2.out", "d/mayan1.in d/mayan1.out d/mayan1.out d/mayan2.in"]
    {
        let ran = folder.run(&format!("mayan check {words}"));
        assert!(ran.status == 3 && ran.stderr.contains("belongs to a test"), "{ran:?}");
    }
    assert_eq!([folder.read("d/mayan2.in"), folder.read("d/mayan2.out")], [INPUT, "-1\n"]);
}

#[test]
fn a_judge_reads_the_report_from_the_file_that_it_holds_open() {
    let folder = classroom();
    folder.write("report", "");
    let held = File::open(folder.path("report")).unwrap();
    assert_eq!(folder.run("mayan check d/mayan1.in d/mayan1.out d/mayan1.out report").status, 0);
    assert_eq!(std::io::read_to_string(held).unwrap(), "the output is right");
}

#[test]
fn a_set_keeps_old_files_where_no_judge_takes_them_for_tests() {
    let folder = classroom();
    folder.write("d/mayan2.out.1", "older");
    let ran = folder.run("mayan tests d --count 2 --seed 1");
    assert!(ran.status == 0 && ran.stderr.contains("mayan1.in.2"), "{ran:?}");
    assert_eq!([folder.read("d/mayan1.in.2"), folder.read("d/mayan2.in.2")], [INPUT, INPUT]);
    assert_eq!(folder.run("mayan check d/mayan2.in d/mayan2.out").status, 0);

    let names = folder.names("d");
    for options in ["--seed 1", "--seed 2 --force"] {
        assert_eq!(folder.run(&format!("mayan tests d --count 2 {options}")).status, 0);
        assert_eq!(folder.names("d"), names);
    }
}

#[test]
fn a_smaller_set_leaves_nothing_of_the_one_that_it_replaces() {
    for (verb, subfolders) in
        [("tests", &["."][..]), ("package --for icpc", &["data/secret", "submissions/wrong_answer"])]
    {
        let folder = TestFolder::new();
        for arguments in
            ["mixed --count 6 --seed 1", "mixed --count 2 --seed 2 --lenient", "clean --count 2 --seed 2 --lenient"]
        {
            assert_eq!(folder.run(&format!("mayan {verb} {arguments}")).status, 0);
        }
        for subfolder in subfolders {
            let mut names = folder.names(&format!("mixed/{subfolder}"));
            assert!(names.iter().any(|name| name.ends_with(".1")), "{names:?}");
            names.retain(|name| !name.ends_with(".1"));
            assert_eq!(names, folder.names(&format!("clean/{subfolder}")));
        }
    }
}

#[test]
fn a_package_that_replaces_another_leaves_a_users_own_files() {
    let folder = TestFolder::new();
    let own = ["solutions/1.cpp", "solutions/right2.cpp", "data/mayan.in"];
    own.iter().for_each(|name| folder.write(name, "mine"));
    for count in [3, 2] {
        assert_eq!(folder.run(&format!("mayan package . --for luogu --seed 1 --count {count}")).status, 0);
    }
    assert!(folder.path("data/mayan3.in.1").exists());
    assert_eq!(own.map(|name| folder.read(name)), ["mine"; 3]);
}

#[test]
fn a_set_is_written_whole_or_not_at_all() {
    let folder = classroom();
    fs::create_dir(folder.path("d/mayan3.out")).unwrap();
    let ran = folder.run("mayan tests d --count 3 --seed 1 --force");
    assert!(ran.status == 2 && ran.stderr.contains("cannot write"), "{ran:?}");
    assert_eq!(folder.read("d/mayan1.in"), INPUT);
    assert_eq!(folder.names("d").len(), 5);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::eventually;

    #[test]
    fn nothing_is_written_through_a_symbolic_link() {
        let sets = [
            ("mayan tests . --count 1 OPTIONS".to_owned(), "mayan1.in"),
            ("mayan package . --for luogu --count 2 OPTIONS".to_owned(), "mayan.zip"),
        ];
        for (words, file) in writers().into_iter().chain(sets) {
            let folder = classroom();
            folder.write("target", "mine");
            symlink("target", folder.path(file)).unwrap();
            let ran = folder.run(&words.replace("OPTIONS", "--force"));
            assert!(ran.status != 0 && ran.stderr.contains("symbolic link"), "{words}: {ran:?}");
            assert_eq!(folder.read("target"), "mine");
        }
        let folder = classroom();
        symlink("class", folder.path("data")).unwrap();
        assert_eq!(folder.run("mayan tests . --layout kattis --count 2 --force").status, 2);
        assert_eq!(folder.names("class"), ["a.rs"]);
    }

    #[test]
    fn a_report_may_go_to_a_stream() {
        let ran = classroom().run("mayan check d/mayan1.in d/mayan1.out d/mayan1.out /dev/fd/1");
        assert!(ran.status == 0 && ran.stdout == "the output is right", "{ran:?}");
    }

    #[test]
    fn a_private_file_stays_private() {
        let folder = classroom();
        folder.write("marks.csv", "mine");
        fs::set_permissions(folder.path("marks.csv"), fs::Permissions::from_mode(0o600)).unwrap();
        folder.run("mayan grade --tests d --csv marks.csv class");
        for name in ["marks.csv", "marks-1.csv"] {
            assert_eq!(folder.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn an_interrupted_grade_leaves_the_marks_alone() {
        let folder = classroom();
        let started = folder.path("started");
        folder.write("class/a.rs", format!(r#"fn main() {{ std::fs::write({started:?}, "").unwrap(); loop {{}} }}"#));
        folder.write("marks.csv", "edited");
        let mut command = folder.command("mayan grade --force --tests d --timeout 600 --csv marks.csv class");
        let gridsolve = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(eventually(|| started.exists()));
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", gridsolve.id())]).status().unwrap().success());
        let output = gridsolve.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stderr).contains("marks.csv is not written"), "{output:?}");
        assert_eq!(folder.read("marks.csv"), "edited");
    }

    #[test]
    fn a_class_keeps_its_marks_when_its_reports_are_interrupted() {
        let folder = TestFolder::new();
        let [marked, looked_into, errors] = ["marked", "looked-into", "errors"].map(|name| folder.path(name));
        // A report builds the program anew, in another folder. The runs of that build never end.
        let source = format!(
            r#"fn main() {{
                let own = std::env::current_exe().unwrap().into_os_string().into_string().unwrap();
                match std::fs::read_to_string({marked:?}) {{
                    Ok(first) if first != own => loop {{ std::fs::write({looked_into:?}, "").unwrap() }},
                    _ => std::fs::write({marked:?}, own).unwrap(),
                }}
            }}"#
        );
        folder.write("class/a/stake.rs", source);
        let mut command = folder.command("report --timeout 600 class");
        let mut gridsolve = command.stderr(File::create(errors).unwrap()).spawn().unwrap();
        assert!(eventually(|| looked_into.exists()), "{}", folder.read("errors"));
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", gridsolve.id())]).status().unwrap().success());
        assert_eq!(gridsolve.wait().unwrap().code(), Some(130));
        assert!(folder.read("class-marks/marks.csv").contains("a,0,0,a/stake.rs,\"malformed output"));
        assert!(folder.path("class-marks/reports/a/stake.html").is_file());
    }
}
