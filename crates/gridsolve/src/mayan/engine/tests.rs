//! The engine with its thresholds lowered, so that small boards are split among threads and polled all the time.

#[path = "../../../tests/suite/naive_mayan.rs"]
pub(crate) mod naive;

use std::ops::ControlFlow;

use crate::mayan::{Board, Generator, Goal, Level, Outcome, Question, Recipe, Rules, Solver};
use crate::{Limits, Rng};

/// Boards that have a solution of two to four moves.
pub(crate) fn small_boards(seed: u64, count: usize) -> impl Iterator<Item = (Board, Rules)> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |_| {
        let mut recipe = Recipe::new(2 + rng.below(3) as u32);
        recipe.rules = [Rules::Mayan, Rules::MoveTheBox][rng.below(2)];
        recipe.blocks = Some(7 + rng.below(4));
        let level = Generator::new(recipe, rng.next_u64(), Limits::default()).unwrap().generate().unwrap();
        (level.board, level.rules)
    })
}

#[test]
fn threads_find_the_first_solution() {
    let mut solvers = [2, 3, 5].map(|threads| Solver::new(Limits::default().threads(threads).with_low_thresholds()));
    for (round, (board, rules)) in small_boards(2, 30).enumerate() {
        let all = naive::solutions(&board.columns(), Question::new(rules, Goal::Any(None)), 5);
        for goal in [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(5))] {
            let outcome = solvers[round % 3].solve(&board, Question::new(rules, goal));
            assert_eq!(outcome.moves(), naive::meeting(&all, goal).first().map(Vec::as_slice), "{board:?} {goal:?}");
        }
    }
}

/// Asks with a node limit that ends the search at one poll after another, until `is_whole` accepts the answer.
fn stop_everywhere<T>(ask: impl Fn(&mut Solver) -> T, is_whole: impl Fn(&T, &T) -> bool) -> usize {
    let whole = ask(&mut Solver::new(Limits::default()));
    let stops = |threads| {
        let limits = Limits::default().threads(threads).memory(1 << 20).with_low_thresholds();
        let limited = (0..).map(|step: u64| limits.clone().nodes(2 * step + step.pow(3) / 50));
        limited.take_while(|limits| !is_whole(&ask(&mut Solver::new(limits.clone())), &whole)).count()
    };
    stops(1) + stops(2)
}

/// Whether `got` is the whole answer. If not, it must lack only the proof of impossibility, or be a stop that claims
/// nothing false and has not already refuted the goal.
fn is_whole_outcome(got: &Outcome, whole: &Outcome, goal: Goal, shortest: Option<usize>) -> bool {
    match *got {
        Outcome::Stopped { none_within } => {
            assert!(shortest.is_none_or(|shortest| shortest > none_within as usize));
            assert!(goal.moves().is_none_or(|moves| none_within < moves), "{got:?} answers {goal:?}");
        }
        Outcome::Unsolvable { impossible: false } => {
            assert!(matches!(whole, Outcome::Unsolvable { .. }) && goal.moves().is_some());
        }
        _ => assert_eq!(got, whole),
    }
    got == whole
}

#[test]
fn a_stop_at_any_poll_gives_the_whole_answer_or_true_bounds() {
    let circling: Level = "9  2 0  0  1 2 1 0  1 1 2 0  2 0".parse().unwrap();
    let mut stops = 0;
    for (board, rules) in small_boards(3, 2).chain([(circling.board, circling.rules)]) {
        let length = |outcome: Outcome| outcome.moves().map(<[_]>::len);
        let shortest = length(Solver::new(Limits::default()).solve(&board, Question::new(rules, Goal::Shortest(None))));
        let goals =
            [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(5)), Goal::Shortest(None), Goal::Any(Some(9))];
        for question in goals.map(|goal| Question::new(rules, goal)) {
            stops += stop_everywhere(
                |solver| solver.solve(&board, question),
                |a, b| is_whole_outcome(a, b, question.goal, shortest),
            );
            stops += stop_everywhere(
                |solver| solver.is_solvable(&board, question),
                |got, whole| got.inspect(|_| assert_eq!(got, whole)).is_some(),
            );
            stops += stop_everywhere(
                |solver| solver.analyze(&board, question),
                |got, whole| {
                    assert!(got.solutions.is_none() || got.solutions == whole.solutions);
                    let mut moves = got.first_moves.iter().zip(&whole.first_moves);
                    assert!(moves.all(|(got, whole)| got.solves.is_none() || got == whole));
                    is_whole_outcome(&got.shortest, &whole.shortest, question.goal, shortest) && got.is_complete()
                },
            );
            stops += stop_everywhere(
                |solver| {
                    let mut listed = Vec::new();
                    let is_complete = solver.each_shortest(&board, question, |moves| {
                        listed.push(moves.to_vec());
                        ControlFlow::Continue(())
                    });
                    (is_complete, listed)
                },
                |got, whole| {
                    assert!(whole.1.starts_with(&got.1) && (!got.0 || got == whole));
                    got.0
                },
            );
        }
    }
    assert!(stops > 500, "{stops}");
}
