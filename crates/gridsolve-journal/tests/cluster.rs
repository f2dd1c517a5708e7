//! A driver and its workers in one process, with the test as the transport.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gridsolve::long::Step;
use gridsolve::mayan::{Goal, Question};
use gridsolve::{Limits, mayan, stake};
use gridsolve_journal::cluster::{AnyProblem, Driver, SolverPool, Task, new_driver};
use serde_json::{Value, json};

const STAKE: &str = ".....\n.0...\n...1.\n.....\n.....";
const MAYAN: &str = "10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0";
/// Most jobs are split in this time. No assertion depends on how many are.
const SHORT_SLICE: Duration = Duration::from_millis(5);

/// A problem, and the answer of an ordinary solve.
fn stake_case(text: &str) -> (AnyProblem, Value) {
    let board = text.parse().unwrap();
    let outcome = stake::Solver::new(Limits::default()).solve(&board).unwrap();
    (AnyProblem::Stake(stake::long::Problem(board)), json!(outcome))
}

fn mayan_case() -> (AnyProblem, Value) {
    let mayan::Level { board, rules, moves, .. } = MAYAN.parse().unwrap();
    let question = Question::new(rules, Goal::Shortest(moves));
    let answer = mayan::Solver::new(Limits::default()).answer(&board, question);
    (AnyProblem::Mayan(mayan::long::Problem { board, question }), json!(answer))
}

fn driver(problem: &AnyProblem, journal: Option<&Path>) -> Box<dyn Driver> {
    new_driver(problem, Limits::default(), journal).unwrap()
}

fn open_jobs(driver: &mut dyn Driver) -> Vec<String> {
    let Step::Jobs(jobs) = driver.step().unwrap() else { panic!("the problem is too easy to need a job") };
    jobs
}

fn task<'a>(jobs: &'a [String], claims: &'a str, time_slice: Duration) -> Task<'a> {
    Task { jobs, claims, time_slice, memory: 16 << 20 }
}

/// Runs the solve to its end with two workers, whose reports come in the reverse order of their jobs. Returns the answer
/// and the workers' nodes.
fn solve(problem: &AnyProblem, journal: Option<&Path>, time_slice: Duration) -> (Value, u64) {
    let mut driver = driver(problem, journal);
    let workers = [SolverPool::default(), SolverPool::default()];
    loop {
        let jobs = match driver.step().unwrap() {
            Step::Answer(answer) => return (answer.parse().unwrap(), driver.progress().nodes),
            Step::Jobs(jobs) => jobs,
        };
        let claims = driver.recent_claims();
        for (worker, jobs) in workers.iter().zip(jobs.chunks(2)).rev() {
            let report = worker.run(problem, &task(jobs, &claims, time_slice)).unwrap();
            driver.on_report(&report).unwrap();
        }
    }
}

#[test]
fn the_answer_is_that_of_one_search_and_a_journal_spares_the_next_driver_its_work() {
    for (problem, expected) in [stake_case(STAKE), mayan_case()] {
        let journal = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        assert_eq!(solve(&problem, Some(&journal), SHORT_SLICE).0, expected);
        let (answer, nodes) = solve(&problem, Some(&journal), Duration::MAX);
        assert_eq!(answer, expected);
        let (_, nodes_without) = solve(&problem, None, Duration::MAX);
        assert!(nodes < nodes_without, "{nodes} of {nodes_without}");
    }
}

#[test]
fn a_worker_keeps_its_table_until_another_problem_needs_the_room() {
    let (problem, _) = stake_case(STAKE);
    let (other, _) = stake_case(".....\n.....\n.0...\n...1.\n.....");
    let pool = SolverPool::default();
    let nodes_of_first_job = |problem| {
        let mut driver = driver(problem, None);
        let jobs = open_jobs(&mut *driver);
        driver.on_report(&pool.run(problem, &task(&jobs[..1], "[]", Duration::MAX)).unwrap()).unwrap();
        driver.progress().nodes
    };
    let cold = nodes_of_first_job(&problem);
    assert!(nodes_of_first_job(&problem) < cold / 10);
    nodes_of_first_job(&other);
    assert_eq!(nodes_of_first_job(&problem), cold);
    pool.release();
    assert_eq!(nodes_of_first_job(&problem), cold);
}

#[test]
fn a_false_solution_is_refused_with_the_claims_of_its_report() {
    let (problem, expected) = mayan_case();
    let journal = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut driver = driver(&problem, Some(&journal));
    let pool = SolverPool::default();
    let solution = expected["moves"].to_string();
    let mut wrong_moves = expected["moves"].clone();
    wrong_moves.as_array_mut().unwrap().reverse();
    let report = loop {
        let jobs = open_jobs(&mut *driver);
        let report = pool.run(&problem, &task(&jobs[..1], "[]", Duration::MAX)).unwrap();
        let report = report.parse::<Value>().unwrap().to_string();
        if report.contains(&solution) {
            break report;
        }
        driver.on_report(&report).unwrap();
    };

    let before = fs::read(&journal).unwrap();
    let error = driver.on_report(&report.replace(&solution, &wrong_moves.to_string())).unwrap_err();
    assert!(error.to_string().contains("false"), "{error}");
    open_jobs(&mut *driver);
    assert_eq!(fs::read(&journal).unwrap(), before);

    driver.on_report(&report).unwrap();
    assert!(matches!(driver.step().unwrap(), Step::Answer(_)));
    assert_ne!(fs::read(&journal).unwrap(), before, "the report has claims");
}

#[test]
fn a_garbled_message_is_an_error_at_either_end() {
    let (problem, _) = stake_case("...");
    assert!(driver(&problem, None).on_report("{}").is_err());
    let pool = SolverPool::default();
    assert!(pool.run(&problem, &task(&["{}".to_owned()], "[]", SHORT_SLICE)).is_err());
    assert!(pool.run(&problem, &task(&[], "{}", SHORT_SLICE)).is_err());
}
