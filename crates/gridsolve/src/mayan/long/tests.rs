use super::*;
use crate::control::SearchControl;
use crate::long::tests::{collecting, solve_with_unreliable_workers};
use crate::long::{Coordinator as _, FalseResult, LeastCost, Problem as _, Step};
use crate::mayan::engine::Workspace;
use crate::mayan::engine::tests::{naive, small_boards};
use crate::mayan::{Board, Direction, Generator, Goal, INERT, Level, Move, Question, Recipe, Rules, Solver};
use crate::{Limits, Rng};

fn problems(count: usize) -> impl Iterator<Item = Problem> {
    let circling: Level = "9  2 0  0  1 2 1 0  1 1 2 0  2 0".parse().unwrap();
    let panels: Level = "rules: panel-de-pon\n.a*b..\nab*ab.".parse().unwrap();
    let boards = small_boards(4, count).chain([(circling.board, Rules::Mayan), (panels.board, panels.rules)]);
    boards.flat_map(|(board, rules)| {
        let goals = [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(3)), Goal::Shortest(None)];
        goals.map(|goal| Problem { board, question: Question::new(rules, goal) })
    })
}

fn check_claims(problem: &Problem, claims: &[Claim]) -> usize {
    let small = claims.iter().filter(|claim| claim.moves <= 3).take(5);
    let check = |claim: &&Claim| {
        let lengths =
            naive::solutions(&claim.columns, problem.question, claim.moves).into_iter().map(|line| line.len());
        assert_eq!(lengths.filter(|&length| !claim.is_exact || length == claim.moves as usize).count(), 0, "{claim:?}");
    };
    small.inspect(check).count()
}

#[test]
fn claims_are_true_and_spare_a_later_search_its_work() {
    let mut checked = 0;
    let mut nodes = [0, 0];
    for (round, problem) in problems(20).enumerate() {
        let (sink, take_claims) = collecting();
        let limits = Limits::default().threads(1 + round % 3).with_low_thresholds();
        let mut solvers = [(); 2].map(|()| Solver::new(limits.clone()));
        problem.load_claims(&mut solvers[0], &[], sink.clone(), LeastCost::COARSE);
        let answer = solvers[0].answer(&problem.board, problem.question);
        let claims = take_claims();
        checked += check_claims(&problem, &claims);
        problem.load_claims(&mut solvers[1], &claims, sink, LeastCost::COARSE);
        assert_eq!(solvers[1].answer(&problem.board, problem.question), answer, "{problem:?}");
        (0..2).for_each(|run| nodes[run] += solvers[run].stats().nodes);
    }
    assert!(checked > 50 && nodes[1] < nodes[0], "{checked} {nodes:?}");
}

#[test]
fn a_coordinator_gives_the_answer_of_one_search() {
    let mut rng = Rng::new(1);
    let mut jobs = 0;
    for problem in problems(30) {
        let (answer, claims, count) = solve_with_unreliable_workers::<Coordinator>(&problem, &mut rng);
        assert_eq!(answer, Solver::new(Limits::default()).answer(&problem.board, problem.question), "{problem:?}");
        check_claims(&problem, &claims);
        jobs += count;
    }
    assert!(jobs > 300, "{jobs}");
}

#[test]
fn a_coordinator_soon_proves_a_board_impossible() {
    let columns = [vec![2, INERT, INERT], vec![3], vec![2, 3, 2, 1, 2, 1], vec![3, 3, 2, 1], vec![1], vec![1]];
    let question = Question::new(Rules::PanelDePon, Goal::Shortest(None));
    let problem = Problem { board: Board::new(&columns).unwrap(), question };
    let mut coordinator = Coordinator::new(&problem, Limits::default(), &[], collecting().0);
    let mut solver = Solver::new(Limits::default());
    let answer = loop {
        match coordinator.step() {
            Step::Answer(answer) => break answer,
            Step::Jobs(jobs) => {
                let (result, nodes) = Coordinator::run_job(&problem, &mut solver, &jobs[0], Limits::default());
                coordinator.on_result(&jobs[0], result, nodes).unwrap();
            }
        }
        assert!(coordinator.progress().nodes < 3_000_000);
    };
    assert!(answer.reason.is_some());
}

#[test]
fn a_worker_is_believed_only_if_its_moves_replay() {
    let level = Generator::new(Recipe::new(6), 1, Limits::default()).unwrap().generate().unwrap();
    let problem = Problem { board: level.board, question: level.question() };
    let solution = Solver::new(Limits::default()).solve(&level.board, level.question()).moves().unwrap().to_vec();
    let mut coordinator = Coordinator::new(&problem, Limits::default().with_low_thresholds(), &[], collecting().0);
    let Step::Jobs(jobs) = coordinator.step() else { panic!("the local solve has too few nodes to solve it") };
    let off_board = Move::new(0, 0, Direction::Left);
    let repeated = PrefixResult::Solved(vec![solution[0]; 6]);
    for result in [repeated, PrefixResult::Solved(solution[..5].to_vec()), PrefixResult::Split(vec![off_board])] {
        assert_eq!(coordinator.on_result(&jobs[0], result, 1), Err(FalseResult));
    }
    assert_eq!(coordinator.on_result(&jobs[0], PrefixResult::Solved(solution.clone()), 1), Ok(()));
    assert!(matches!(coordinator.step(), Step::Answer(answer) if answer.outcome.moves() == Some(&solution)));
}

#[test]
#[should_panic(expected = "keeps to their rules")]
fn a_solver_with_claims_refuses_other_rules() {
    let problem = problems(0).next().unwrap();
    let mut solver = Solver::new(Limits::default());
    problem.load_claims(&mut solver, &[], collecting().0, LeastCost::COARSE);
    solver.solve(&problem.board, Question::new(Rules::MoveTheBox, problem.question.goal));
}

#[test]
fn a_worker_keeps_its_table_only_under_the_same_rules() {
    let limits = Limits::default();
    let mut workspace = Workspace::default();
    let mut differences = 0;
    for (board, _) in small_boards(6, 20) {
        let [sideways, both_ways] = [Rules::Mayan, Rules::MoveTheBox].map(|rules| {
            let question = Question::new(rules, Goal::AtMost(3));
            let result = workspace.search_prefix(&SearchControl::start(&limits), &board, question, 3, &[]);
            let is_solved = matches!(result, PrefixResult::Solved(_));
            assert_eq!(is_solved, !naive::solutions(&board.columns(), question, 3).is_empty(), "{board:?} {rules}");
            is_solved
        });
        differences += usize::from(sideways != both_ways);
    }
    assert!(differences > 0);
}
