use crate::TestFolder;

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
