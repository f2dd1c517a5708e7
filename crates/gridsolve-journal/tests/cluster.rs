//! A driver and its workers in one process, with the test as the transport.

use std::fs;
use std::path::Path;

use gridsolve::long::Step;
use gridsolve::mayan::long::Capacity;
use gridsolve::mayan::{Goal, Question};
use gridsolve::{Limits, mayan, stake};
use gridsolve_journal::cluster::{AnyProblem, Driver, Lease, SolverPool, StakeTask, chunk_of, new_driver};
use serde_json::{Value, json};

const STAKE: &str = ".....\n.0...\n...1.\n.....\n.....";
const MAYAN: &str = "10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0";
/// Most jobs are split after this many nodes.
const FEW_NODES: u64 = 5000;
const CAPACITY: Capacity = Capacity { threads: 2, memory: 16 << 20 };
const LEASE: Lease = Lease { session: 1, solve: 0, slot: 0, memory: CAPACITY.memory };

fn stake_problem(text: &str) -> stake::long::Problem {
    stake::long::Problem(text.parse().unwrap())
}

fn mayan_problem() -> mayan::long::Problem {
    let mayan::Level { board, rules, moves, .. } = MAYAN.parse().unwrap();
    mayan::long::Problem { board, question: Question::new(rules, Goal::Shortest(moves)) }
}

fn driver(problem: AnyProblem, journal: Option<&Path>) -> Box<dyn Driver> {
    new_driver(&problem, Limits::default(), journal).unwrap()
}

/// Runs the solve to its end, and returns the answer and the workers' nodes.
fn solve(problem: AnyProblem, journal: Option<&Path>, mut run: impl FnMut(&str) -> Vec<String>) -> (Value, u64) {
    let mut driver = driver(problem, journal);
    loop {
        match driver.step(CAPACITY).unwrap() {
            Step::Answer(answer) => return (answer.parse().unwrap(), driver.progress().nodes),
            Step::Work(work) => driver.on_reports(&run(&work)).unwrap(),
        }
    }
}

/// The report on the job at `index` of Stake's `work`, if there is such a job.
fn run_stake(pool: &SolverPool, lease: Lease, text: &str, work: &str, index: usize, nodes: u64) -> Option<String> {
    let work: Value = work.parse().unwrap();
    let task = StakeTask { job: work["jobs"][index].as_str()?, claims: work["claims"].as_str()?, nodes };
    Some(pool.run_stake(lease, stake_problem(text), &task).unwrap())
}

/// Two workers, whose reports come in the reverse order of their jobs.
fn stake_workers(nodes: u64) -> impl FnMut(&str) -> Vec<String> {
    let pool = SolverPool::default();
    move |work| {
        let run = |slot| run_stake(&pool, Lease { slot, ..LEASE }, STAKE, work, slot, nodes);
        (0..CAPACITY.threads).rev().filter_map(run).collect()
    }
}

fn mayan_workers() -> impl FnMut(&str) -> Vec<String> {
    let pool = SolverPool::default();
    let problem = mayan_problem();
    // A piece is `layers[ply][sender][owner]`.
    let mut layers = vec![vec![vec![Vec::new()]]];
    move |job| {
        let ply = serde_json::from_str::<mayan::long::Job>(job).unwrap().ply as usize;
        let run = |slot: usize| {
            let pieces: Vec<&[u8]> = layers[ply].iter().map(|sent| &sent[slot][..]).collect();
            let ranges = chunk_of(&problem, job, &pieces).unwrap();
            let pieces: Vec<&[u8]> = pieces.iter().zip(ranges).map(|(piece, range)| &piece[range]).collect();
            let keep = |report, made: &[Vec<u8>]| (report, made.to_vec());
            pool.run_mayan(Lease { slot, ..LEASE }, problem, job, &pieces, keep).unwrap().unwrap()
        };
        let (reports, layer) = (0..layers[ply][0].len()).map(run).unzip();
        layers.truncate(ply + 1);
        layers.push(layer);
        reports
    }
}

#[test]
fn a_stake_answer_is_that_of_one_search_and_a_journal_spares_the_next_driver_its_work() {
    let problem = stake_problem(STAKE);
    let expected = json!(stake::Solver::new(Limits::default()).solve(&problem.0).unwrap());
    let problem = AnyProblem::Stake(problem);
    let journal = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    assert_eq!(solve(problem, Some(&journal), stake_workers(FEW_NODES)).0, expected);
    let (answer, nodes) = solve(problem, Some(&journal), stake_workers(u64::MAX));
    assert_eq!(answer, expected);
    let (_, nodes_without) = solve(problem, None, stake_workers(u64::MAX));
    assert!(nodes < nodes_without, "{nodes} of {nodes_without}");
}

#[test]
fn a_mayan_answer_is_that_of_one_search_and_a_journal_spares_the_next_driver_its_work() {
    let problem = mayan_problem();
    let expected = json!(mayan::Solver::new(Limits::default()).answer(&problem.board, problem.question));
    let journal = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let [first, second] = [(); 2].map(|()| solve(AnyProblem::Mayan(problem), Some(&journal), mayan_workers()));
    assert_eq!([first.0, second.0], [expected.clone(), expected]);
    assert!(second.1 < first.1 / 4, "{} of {}", second.1, first.1);
}

#[test]
fn a_worker_keeps_a_table_until_its_slot_is_needed_or_its_session_is_released() {
    let pool = SolverPool::default();
    let nodes_of_first_job = |text, lease| {
        let mut driver = driver(AnyProblem::Stake(stake_problem(text)), None);
        let Step::Work(work) = driver.step(CAPACITY).unwrap() else { panic!("the problem needs a job") };
        driver.on_reports(&[run_stake(&pool, lease, text, &work, 0, u64::MAX).unwrap()]).unwrap();
        driver.progress().nodes
    };
    let other = ".....\n.....\n.0...\n...1.\n.....";
    let cold = nodes_of_first_job(STAKE, LEASE);
    nodes_of_first_job(other, Lease { solve: 1, slot: 1, ..LEASE });
    pool.release(2);
    assert!(nodes_of_first_job(STAKE, LEASE) < cold / 10);
    nodes_of_first_job(other, Lease { solve: 1, ..LEASE });
    assert_eq!(nodes_of_first_job(STAKE, LEASE), cold);
    assert_eq!(nodes_of_first_job(STAKE, Lease { solve: 2, ..LEASE }), cold);
    assert_eq!(nodes_of_first_job(STAKE, Lease { session: 3, ..LEASE }), cold);
    assert!(nodes_of_first_job(STAKE, Lease { session: 2, ..LEASE }) < cold / 10, "a released job ends at once");
}

#[test]
fn a_false_solution_is_refused_and_leaves_no_claim() {
    let journal = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut driver = driver(AnyProblem::Mayan(mayan_problem()), Some(&journal));
    let Step::Work(job) = driver.step(CAPACITY).unwrap() else { panic!("the problem needs a job") };
    let mut report: Value = mayan_workers()(&job)[0].parse().unwrap();
    report["solution"] = json!([{ "x": 1, "y": 0, "direction": "left" }]);
    let before = fs::read(&journal).unwrap();
    let error = driver.on_reports(&[report.to_string()]).unwrap_err();
    assert!(error.to_string().contains("false"), "{error}");
    drop(driver);
    assert_eq!(fs::read(&journal).unwrap(), before);
}

#[test]
fn a_garbled_message_is_an_error_at_either_end() {
    let stake = stake_problem("...");
    for problem in [AnyProblem::Stake(stake), AnyProblem::Mayan(mayan_problem())] {
        assert!(driver(problem, None).on_reports(&["{}".to_owned()]).is_err());
    }
    let pool = SolverPool::default();
    assert!(pool.run_stake(LEASE, stake, &StakeTask { job: "{}", claims: "[]", nodes: FEW_NODES }).is_err());
    assert!(pool.run_mayan(LEASE, mayan_problem(), "{}", &[], |_, _| ()).is_err());
}
