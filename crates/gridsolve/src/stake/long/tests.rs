use std::sync::Arc;

use super::coordinator::Coordinator;
use super::problem::{Job, Problem};
use crate::long::tests::collecting;
use crate::long::{FalseResult, LeastCost, Problem as _, Step};
use crate::stake::claims::Claim;
use crate::stake::geometry::{indices, size};
use crate::stake::soundness::Naive;
use crate::stake::{Board, Generator, Outcome, Recipe, Solver};
use crate::{Limits, Rng};

const WORKERS: usize = 3;
/// A job is stopped after at most this many nodes, so that most jobs are split.
const MOST_JOB_NODES: usize = 12;
/// How many of the latest claims go along with a job.
const RECENT_CLAIMS: usize = 20;

/// Runs a coordinator with workers that take jobs in any order, stop early, and report late, twice or never. At
/// random steps the coordinator restarts from its claims. Returns the answer, the claims and the number of jobs.
fn solve_with_unreliable_workers(problem: &Problem, rng: &mut Rng) -> (Outcome, Vec<Claim>, usize) {
    let limits = Limits::default().memory(1 << 20).with_low_thresholds();
    let (sink, take_claims) = collecting();
    let mut solvers = [(); WORKERS].map(|()| Solver::new(limits.clone()));
    let mut coordinator = Coordinator::new(problem, limits.clone(), &[], sink.clone());
    let mut claims = Vec::new();
    let mut results = Vec::new();
    loop {
        let step = coordinator.step();
        claims.extend(take_claims());
        let jobs = match step {
            Step::Answer(answer) => return (answer, claims, results.len()),
            Step::Work(jobs) => jobs,
        };
        let job = &jobs[rng.below(jobs.len().min(WORKERS))];
        let solver = &mut solvers[rng.below(WORKERS)];
        let recent = &claims[claims.len().saturating_sub(RECENT_CLAIMS)..];
        problem.load_claims(solver, recent, sink.clone(), LeastCost::COARSE);
        let job_limits = limits.clone().nodes(1 + rng.below(MOST_JOB_NODES) as u64);
        let (result, _) = Coordinator::run_job(problem, solver, job, job_limits);
        results.push((*job, result));
        for _ in 0..2 {
            let age = rng.below(results.len().min(WORKERS));
            let (job, result) = &results[results.len() - 1 - age];
            coordinator.on_result(job, *result, 10).unwrap();
        }
        // Restarts grow rarer, so that the solve ends.
        if rng.below(19 + results.len()) == 0 {
            coordinator = Coordinator::new(problem, limits.clone(), &claims, sink.clone());
        }
    }
}

/// Random boards, and then a symmetric one.
fn problems(count: usize, empty: usize) -> impl Iterator<Item = Problem> {
    let make = move |seed: usize| Generator::new(Recipe::new(4 + seed % 3, empty), seed as u64, Limits::default());
    let symmetric = Board::empty(3, empty / 3).unwrap();
    (0..count).map(move |seed| make(seed).unwrap().generate().unwrap()).chain([symmetric]).map(Problem)
}

/// Holds some of the small claims to the naive solver, and returns their number.
fn check_claims(problem: &Problem, claims: &[Claim]) -> usize {
    assert!(claims.iter().all(|claim| problem.is_plausible(claim)), "{problem:?}");
    let mut naive = Naive::default();
    let small = claims.iter().filter(|claim| size(problem.position(claim.stones).empty()) <= 9);
    let check = |claim: &&Claim| {
        let position = problem.position(claim.stones);
        assert!(naive.confirms(&position, claim.target, claim.reached, claim.carrier), "{problem:?} {claim:?}");
        assert!(indices(claim.best_move).all(|index| -naive.margin(&position.after(index)) >= claim.target));
    };
    small.take(12).inspect(check).count()
}

#[test]
fn claims_are_true_and_spare_a_later_search_its_work() {
    let mut checked = 0;
    let mut first_nodes = 0;
    let mut later_nodes = 0;
    for (round, problem) in problems(60, 12).enumerate() {
        let (sink, take_claims) = collecting();
        let limits = Limits::default().threads(1 + round % 2).with_low_thresholds();
        let mut first = Solver::new(limits.clone());
        problem.load_claims(&mut first, &[], sink.clone(), LeastCost::COARSE);
        let outcome = first.solve(&problem.0);
        first_nodes += first.stats().nodes;
        let mut claims = take_claims();
        checked += check_claims(&problem, &claims);

        claims.truncate(claims.len() * 7 / 10);
        let mut later = Solver::new(limits);
        problem.load_claims(&mut later, &claims, sink, LeastCost::COARSE);
        assert_eq!(later.solve(&problem.0), outcome, "{problem:?}");
        later_nodes += later.stats().nodes;
    }
    assert!(checked > 100, "{checked}");
    assert!(later_nodes < first_nodes, "{later_nodes} {first_nodes}");
}

#[test]
fn a_job_never_reads_the_table_of_another_board() {
    let limits = Limits::default().with_low_thresholds();
    let mut solver = Solver::new(limits.clone());
    for (rows, cols) in [(3, 3), (1, 9), (3, 4), (1, 12), (2, 6)] {
        let problem = Problem(Board::empty(rows, cols).unwrap());
        for cell in 0..rows * cols {
            let position = problem.0.position().after(cell);
            let margin = Naive::default().margin(&position);
            for target in [margin, margin + 1] {
                let (claim, _) =
                    Coordinator::run_job(&problem, &mut solver, &Job::new(&position, target), limits.clone());
                assert_eq!(claim.unwrap().reached, target == margin, "{rows}x{cols} {cell}");
            }
        }
    }
}

#[test]
fn claims_are_neither_used_nor_reported_for_another_board() {
    // The two boards have the same stones as bits, but their moves have different margins.
    let [square, row] = [(3, 3), (1, 9)].map(|(rows, cols)| Board::empty(rows, cols).unwrap());
    let limits = Limits::default().with_low_thresholds();
    let (sink, take_claims) = collecting();
    let mut solver = Solver::new(limits.clone());
    Problem(square).load_claims(&mut solver, &[], sink.clone(), LeastCost::COARSE);
    solver.analyze(&square).unwrap();
    let claims = take_claims();
    assert!(!claims.is_empty());
    Problem(square).load_claims(&mut solver, &claims, sink, LeastCost::COARSE);
    assert_eq!(solver.analyze(&row), Solver::new(limits).analyze(&row));
    assert_eq!(take_claims(), []);
}

#[test]
fn a_coordinator_gives_the_answer_of_one_search() {
    let mut rng = Rng::new(1);
    let mut jobs = 0;
    for problem in problems(60, 12) {
        let (outcome, claims, count) = solve_with_unreliable_workers(&problem, &mut rng);
        assert_eq!(Ok(outcome), Solver::new(Limits::default()).solve(&problem.0), "{problem:?}");
        check_claims(&problem, &claims);
        jobs += count;
    }
    assert!(jobs > 300, "{jobs}");
}

#[test]
fn a_coordinator_refuses_a_result_that_cannot_be_true() {
    let problem = Problem(Board::empty(3, 5).unwrap());
    let limits = Limits::default().with_low_thresholds();
    let mut coordinator = Coordinator::new(&problem, limits.clone(), &[], Arc::new(drop));
    let Step::Work(jobs) = coordinator.step() else { panic!("the board needs jobs") };
    let job = &jobs[0];
    let claim = Coordinator::run_job(&problem, &mut Solver::new(limits.clone()), job, limits).0.unwrap();

    let of_another_job = Claim { target: claim.target + 1, ..claim };
    let off_the_board = Claim { carrier: u128::MAX, ..claim };
    let won_with_no_cell = Claim { carrier: 0, best_move: 0, ..claim };
    for false_claim in [of_another_job, off_the_board, won_with_no_cell] {
        assert_eq!(coordinator.on_result(job, Some(false_claim), 1), Err(FalseResult), "{false_claim:?}");
    }
    assert_eq!(coordinator.on_result(job, Some(claim), 1), Ok(()));
    let opposite = Claim { reached: !claim.reached, carrier: problem.position(claim.stones).empty(), ..claim };
    assert!(problem.is_plausible(&opposite));
    assert_eq!(coordinator.on_result(job, Some(opposite), 1), Err(FalseResult));
}
