use crate::TestFolder;

/// Each row is a file, and how each of its violations starts.
fn assert_violations(game: &str, rows: &[(&str, &[&str])]) {
    let folder = TestFolder::new();
    for &(text, expected) in rows {
        folder.write("in", text);
        let ran = folder.run(&format!("{game} validate in"));
        let found: Vec<&str> = ran.stderr.lines().filter_map(|line| line.strip_prefix("FAIL in:")).collect();
        let agree = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| a.starts_with(b));
        assert!(agree, "{text:?}: {found:#?}");
        let statuses = (ran.status, folder.run(&format!("{game} validate --kattis in")).status);
        assert_eq!(statuses, if expected.is_empty() { (0, 42) } else { (3, 43) }, "{text:?}");
    }
}

#[test]
fn mayan_is_held_to_the_statement() {
    assert_violations(
        "mayan",
        &[
            ("5\n1 2 1 2 1 2 10 0\n0\n0\n0\n0\n", &[]),
            ("", &["1:1: expected the move count, found the end of the file"]),
            ("6\n11 0\n01 0\n-1 0\n0\n0\n", &["1:1: expected a move count from 1 to 5", "2:1: ", "3:1: ", "4:1: "]),
            ("1\n1 0 \n 0\n1  0\n1\t0\n0", &["2:4: the line ends", "3:1: the line starts", "4:2: ", "5:2: ", "6:2: "]),
            ("1\r\n0\r\n0\r\n0\r\n0\r\n1 0\r\n", &["1:2: expected a line feed, found a carriage return"]),
            ("\u{feff}1\n0\n0\n0\n0\n1 0\n", &["1:1: expected plain ASCII"]),
            ("1\n\n0\n0\n0\n0\n1 0\n\n", &["2:1: expected column 1 of 5", "8:1: expected the end of the file"]),
            (
                "1\n1 2 1 2 1 2 1 2 0\n1\n0 1\n0\n",
                &["2:15: expected at most 7", "3:2: expected the 0", "4:3: ", "6:1: "],
            ),
            (
                "1\n0\n2 1 0\n3 1 0\n2 1 0\n0\n",
                &["3:3: expected a board at rest, found a run of three or more at (1,1)"],
            ),
        ],
    );
}

#[test]
fn stake_is_held_to_the_statement() {
    let too_large =
        format!("9\n.{}0\n", "01010101\n101010101\n".to_owned() + &"010101010\n101010101\n".repeat(3) + "010101010\n");
    assert_violations(
        "stake",
        &[
            ("1\n.\n2\n0.\n..\n0\n", &[]),
            ("0\n", &[]),
            ("1\n.\n", &["3:1: expected a board's size or the closing 0, found the end of the file"]),
            ("1\n.\n0\n1\n.\n0\n", &["4:1: expected the end of the file"]),
            (
                "1\n0\n2\n1.\n..\n0\n",
                &["1:1: expected 1 to 10 empty cells, found 0", "3:1: expected as many `0` as `1`"],
            ),
            ("4\n010.\n10..\n....\n....\n0\n", &["1:1: expected 1 to 10 empty cells, found 11"]),
            ("2\n.x\n... \n0\n", &["2:2: expected `0`, `1` or `.`, found `x`", "3:3: expected a row of 2", "3:4: "]),
            ("two\n..\n", &["1:1: expected a board's size from 1 to 8, found `two`"]),
            (&too_large, &["1:1: expected a board's size from 1 to 8, found `9`"]),
        ],
    );
}

#[test]
fn a_file_that_cannot_be_read_is_not_valid() {
    let ran = TestFolder::new().run("stake validate missing");
    assert!(ran.status == 3 && ran.stderr.starts_with("FAIL cannot read missing"), "{ran:?}");
}

#[test]
fn every_file_is_reported_and_polygons_options_are_taken() {
    let folder = TestFolder::new();
    folder.write("good", "0\n");
    folder.write("bad", "0");
    let ran = folder.run("stake validate bad good");
    assert!(ran.status == 3 && ran.stderr.starts_with("FAIL bad:1:2") && ran.stderr.ends_with("ok good is valid\n"));
    assert_eq!(
        folder.run("stake validate good good --testset tests --group 2 --testOverviewLogFileName log").status,
        0
    );
    assert_eq!(folder.read("log"), "");
    assert_eq!(folder.run("stake validate --kattis good max_n=8").status, 42);
}
