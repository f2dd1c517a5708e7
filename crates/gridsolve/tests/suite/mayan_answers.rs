//! Why a board is impossible, and the best solution of a stopped search.

use std::collections::HashSet;
use std::time::Duration;

use gridsolve::mayan::*;
use gridsolve::{Limits, Rng};

use crate::mayan::HARD;
use crate::{cancelled, setups};

fn is_live(board: &Board) -> bool {
    let cells = board.columns().concat();
    cells.iter().all(|&colour| colour == INERT || cells.iter().filter(|&&other| other == colour).count() >= 3)
}

/// The live positions that can be reached, and whether any move clears blocks. `None` if one solves the board.
fn reachable_set(board: &Board, rules: Rules) -> Option<(usize, bool)> {
    let mut seen = HashSet::from([*board]);
    let mut stack = vec![*board];
    let mut clears = false;
    while let Some(position) = stack.pop() {
        if position.is_cleared() {
            return None;
        }
        for child in position.moves(rules).into_iter().map(|played| position.play(played, rules).unwrap()) {
            let has_cleared = child.blocks() < position.blocks();
            clears |= has_cleared;
            stack.extend(((!has_cleared || is_live(&child)) && seen.insert(child)).then_some(child));
        }
    }
    Some((seen.len(), clears))
}

#[test]
fn every_kind_of_reason_agrees_with_the_plain_reachable_set() {
    let mut rng = Rng::new(1);
    let mut solver = Solver::new(Limits::default());
    let mut kinds = [0; 5];
    for round in 0..4500 {
        let rules = [Rules::Mayan, Rules::PanelDePon, Rules::MoveTheBox][round % 3];
        let width = 2 + rng.below(2);
        let mut blocks: Vec<u8> = (0..6 + rng.below(3)).map(|block| 1 + block as u8 % 2).collect();
        blocks.extend((rng.below(3) == 0).then_some(INERT));
        rng.shuffle(&mut blocks);
        let mut columns = vec![Vec::new(); width];
        let is_level = rng.below(2) == 0;
        for (index, colour) in blocks.into_iter().enumerate() {
            columns[if is_level { index % width } else { rng.below(width) }].push(colour);
        }
        let board = Grid::new(&columns).unwrap().settle();
        let answer = solver.answer(&board, Question::new(rules, Goal::Shortest(None)));
        let listed = reachable_set(&board, rules);
        let context = format!("{:?} {rules} {answer:?}", board.columns());
        assert_eq!(answer.outcome == Outcome::Unsolvable { impossible: true }, listed.is_some(), "{context}");
        let (kind, is_true) = match answer.reason {
            None => (0, listed.is_none()),
            Some(Reason::TooFew { colour, blocks }) => {
                (1, blocks < 3 && board.columns().concat().iter().filter(|&&other| other == colour).count() == blocks)
            }
            Some(Reason::NoRun) => (2, listed.is_some_and(|(_, clears)| !clears)),
            Some(Reason::Rows { .. }) => (3, rules != Rules::MoveTheBox),
            Some(Reason::Listed { positions }) => (4, listed.is_some_and(|(size, _)| size as u64 == positions)),
            Some(other) => panic!("{other:?}"),
        };
        assert!(is_true, "{context}");
        kinds[kind] += 1;
        // With no move allowed, the proofs are tried on boards that the search would solve first.
        let at_once = solver.answer(&board, Question::new(rules, Goal::Shortest(Some(0))));
        assert!(at_once.reason.is_none() || at_once.reason == answer.reason, "{context} {at_once:?}");
    }
    assert!(kinds.iter().all(|&count| count >= 20), "{kinds:?}");
}

const NO_RUN: &str = "60  7 4 6 3 5 0  4 6 6 7 1 0  2 2 8 4 5 0  2 7 3 3 1 0  5 1 8 1 8 0";

#[test]
fn a_full_board_gets_the_same_reason_under_every_setup() {
    let level: Level = NO_RUN.parse().unwrap();
    for limits in setups().into_iter().take(3) {
        let mut solver = Solver::new(limits);
        for goal in
            [Goal::Shortest(None), Goal::Shortest(Some(40)), Goal::Any(None), Goal::Any(Some(60)), Goal::Exactly(60)]
        {
            let question = level.question().with_goal(goal);
            assert_eq!(solver.answer(&level.board, question).reason, Some(Reason::NoRun), "{goal:?}");
        }
        let analysis = solver.analyze(&level.board, level.question());
        assert_eq!((analysis.reason, analysis.solutions, analysis.difficulty), (Some(Reason::NoRun), Some(0), None));
    }
}

/// The search refutes 40 moves on this board long before the prover has listed all that it can reach.
const SLOW_TO_PROVE: &str = "40  3 1 1 3 0  3 3 0  0  2 1 2 2 0  2 1 3 0";

#[test]
fn a_full_memory_in_the_proof_of_impossibility_leaves_the_goal_refuted() {
    let level: Level = SLOW_TO_PROVE.parse().unwrap();
    let question = level.question().with_goal(Goal::Shortest(Some(40)));
    let refuted = Answer::from(Outcome::Unsolvable { impossible: false });
    assert_eq!(Solver::new(Limits::default().memory(8 << 20)).answer(&level.board, question), refuted);
}

#[test]
fn a_stop_in_the_proof_of_impossibility_leaves_the_goal_refuted() {
    // The bound alone refutes one move, so all nodes are the prover's.
    let level: Level = SLOW_TO_PROVE.parse().unwrap();
    let refuted = Outcome::Unsolvable { impossible: false };
    for limits in [Limits::default().nodes(1), Limits::default().time(Duration::ZERO), cancelled()] {
        for goal in [Goal::Shortest(Some(1)), Goal::Any(Some(1))] {
            let question = level.question().with_goal(goal);
            let mut solver = Solver::new(limits.clone());
            let mut unlimited = Solver::new(Limits::default());
            assert_eq!(solver.solve(&level.board, question), refuted);
            assert_eq!(unlimited.solve(&level.board, question), refuted);
            assert!(solver.stats().nodes < unlimited.stats().nodes, "the limit did cut the proof short");
            assert_eq!(solver.is_solvable(&level.board, question), Some(false));
            assert!(solver.analyze(&level.board, question).is_complete());
        }
        let no_count = level.question().with_goal(Goal::Shortest(None));
        assert!(matches!(Solver::new(limits).solve(&level.board, no_count), Outcome::Stopped { .. }));
    }
}

#[test]
fn vertical_swaps_are_not_judged_by_rows() {
    let board = Board::new(&[[1, 2, 2, 1, 1, 2]]).unwrap();
    let answer = |rules| Solver::new(Limits::default()).answer(&board, Question::new(rules, Goal::Shortest(None)));
    assert_eq!(answer(Rules::Mayan).reason, Some(Reason::NoRun));
    assert!(answer(Rules::MoveTheBox).outcome.moves().is_some());
}

#[test]
fn a_stopped_search_gives_its_best_solution() {
    let level: Level = HARD.parse().unwrap();
    let question = level.question().with_goal(Goal::Shortest(None));
    for threads in [1, 2] {
        let answer = Solver::new(Limits::default().threads(threads).nodes(400_000)).answer(&level.board, question);
        let (Outcome::Stopped { none_within }, Some(best)) = (&answer.outcome, &answer.best) else {
            panic!("{answer:?}")
        };
        assert!((*none_within as usize + 1..30).contains(&best.len()), "{answer:?}");
        assert!(best.iter().fold(level.board, |board, &played| board.play(played, level.rules).unwrap()).is_empty());
    }
}

#[test]
fn json_has_the_reason_beside_the_outcome() {
    let level: Level = "ab\nbaa".parse().unwrap();
    let answer = Solver::new(Limits::default()).answer(&level.board, level.question());
    assert_eq!(
        serde_json::to_string(&answer).unwrap(),
        r#"{"status":"unsolvable","impossible":true,"reason":{"kind":"too-few","colour":2,"blocks":2}}"#
    );
}
