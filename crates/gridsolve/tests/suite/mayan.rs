use std::collections::HashSet;
use std::ops::ControlFlow;

use gridsolve::mayan::*;
use gridsolve::{Limits, Rng};

use crate::naive_mayan::{self as naive, Columns};
use crate::{cancelled, setups};

const RULES: [Rules; 2] = [Rules::Mayan, Rules::MoveTheBox];
const ALL_RULES: [Rules; 3] = [Rules::Mayan, Rules::MoveTheBox, Rules::PanelDePon];

pub fn recipe(rules: Rules, moves: u32, blocks: usize, colours: usize) -> Recipe {
    let mut recipe = Recipe::new(moves);
    recipe.rules = rules;
    recipe.blocks = Some(blocks);
    recipe.colours = Some(colours);
    recipe
}

fn generate(recipe: Recipe, seed: u64) -> Result<Level, GenerateError> {
    Generator::new(recipe, seed, Limits::default())?.generate()
}

/// Runs pushed into the board and then a few blocks moved about: often solvable, and made without the solver.
fn nearly_solved(rng: &mut Rng, width: usize, runs: usize, colours: usize) -> Board {
    loop {
        let mut columns: Columns = vec![vec![]; width];
        for _ in 0..runs {
            let colour = 15 - rng.below(colours) as u8;
            let length = 3 + rng.below(4) / 3;
            let across = if length <= width && rng.below(2) == 0 { length } else { 1 };
            let x = rng.below(width + 1 - across);
            let y = rng.below(columns[x..x + across].iter().map(Vec::len).min().unwrap() + 1);
            for step in 0..length {
                columns[x + step % across].insert(y, colour);
            }
        }
        for _ in 0..1 + rng.below(3) {
            let x = rng.below(width - 1);
            let (from, to) = if rng.below(2) == 0 { (x, x + 1) } else { (x + 1, x) };
            let y = rng.below(columns[to].len() + 1);
            if y < columns[from].len().min(columns[to].len()) {
                let [left, right] = columns.get_disjoint_mut([x, x + 1]).unwrap();
                std::mem::swap(&mut left[y], &mut right[y]);
            } else if let Some(top) = columns[from].pop() {
                columns[to].insert(y, top);
            }
        }
        if let Ok(board) = Board::new(&columns) {
            return board;
        }
    }
}

/// Checks every question on one board, and tells whether it has a solution.
fn agrees(solver: &mut Solver, board: &Board, question: Question, depth: u32) -> bool {
    let all = naive::solutions(&board.columns(), question, depth);
    for goal in [Goal::Exactly(depth), Goal::AtMost(depth), Goal::Shortest(Some(depth))] {
        let question = question.with_goal(goal);
        let expected = naive::meeting(&all, goal);
        let context = format!("{:?} {question:?}", board.columns());
        assert_eq!(solver.solve(board, question).moves(), expected.first().map(Vec::as_slice), "{context}");
        assert_eq!(solver.is_solvable(board, question), Some(!expected.is_empty()), "{context}");

        let analysis = solver.analyze(board, question);
        let shortest = naive::meeting(&all, Goal::Shortest(None));
        assert_eq!(analysis.solutions, Some(shortest.len() as u128), "{context}");
        let allowed = if goal == Goal::Exactly(depth) { &expected } else { &all };
        let starts = |played| Some(allowed.iter().any(|solution| solution[0] == played));
        let first_moves =
            naive::moves(&board.columns(), question).into_iter().map(|(played, _)| (played, starts(played)));
        assert!(analysis.first_moves.iter().map(|first| (first.played, first.solves)).eq(first_moves), "{context}");
    }
    let mut listed = Vec::new();
    assert!(solver.each_shortest(board, question.with_goal(Goal::AtMost(depth)), |moves| {
        listed.push(moves.to_vec());
        ControlFlow::Continue(())
    }));
    assert_eq!(listed, naive::meeting(&all, Goal::Shortest(None)));
    let any = solver.solve(board, question.with_goal(Goal::Any(Some(depth))));
    assert!(any.moves().map_or(all.is_empty(), |moves| all.contains(&moves.to_vec())));
    !all.is_empty()
}

#[test]
fn small_boards_agree_with_the_naive_solver() {
    let mut rng = Rng::new(1);
    let mut solvable = 0;
    let mut solvers: Vec<Solver> = setups().into_iter().map(Solver::new).collect();
    for round in 0..800 {
        let width = 3 + rng.below(6);
        let runs = 1 + rng.below(3);
        let board = nearly_solved(&mut rng, width, runs, 3);
        let mut question = Question::new(RULES[rng.below(2)], Goal::Any(None));
        question.equal_swaps = rng.below(4) > 0;
        let depth = 1 + rng.below(if runs < 3 { 5 } else { 4 }) as u32;
        solvable += usize::from(agrees(&mut solvers[round % 8], &board, question, depth));
    }
    assert!((300..750).contains(&solvable), "{solvable}");
}

#[test]
fn panel_de_pon_and_inert_blocks_agree_with_the_naive_solver() {
    let mut rng = Rng::new(5);
    let mut solvable = 0;
    let mut solvers: Vec<Solver> = setups().into_iter().map(Solver::new).collect();
    for round in 0..500 {
        let width = 3 + rng.below(4);
        let runs = 1 + rng.below(3);
        let mut columns = nearly_solved(&mut rng, width, runs, 2).columns();
        columns.iter_mut().flatten().for_each(|colour| *colour -= 1);
        for _ in 0..[0, 1, 2, 4, 9][rng.below(5)] {
            let column = &mut columns[rng.below(2) * (width - 1) / 2];
            column.insert(rng.below(column.len() + 1), INERT);
        }
        let Ok(board) = Board::new(&columns) else { continue };
        let question = Question::new(ALL_RULES[rng.below(4).min(2)], Goal::Any(None));
        solvable += usize::from(agrees(&mut solvers[round % 8], &board, question, 2 + rng.below(3) as u32));
    }
    assert!(solvable > 150, "{solvable}");
}

#[test]
fn no_first_move_solves_a_board_that_needs_none() {
    let board = Board::new(&[&[INERT][..], &[], &[]]).unwrap();
    let analysis = Solver::new(Limits::default()).analyze(&board, Question::new(Rules::Mayan, Goal::Shortest(None)));
    assert_eq!(analysis.first_moves.iter().map(|first| first.solves).collect::<Vec<_>>(), [Some(false)]);
}

#[test]
fn in_panel_de_pon_a_swap_clears_before_anything_falls() {
    let board = Board::new(&[&[1][..], &[1, 1], &[], &[1], &[1], &[]]).unwrap();
    let played = Move::new(1, 0, Direction::Right);
    assert_eq!([Rules::Mayan, Rules::PanelDePon].map(|rules| board.play(played, rules).unwrap().blocks()), [0, 2]);
    assert!(Board::new(&[[INERT; 4]]).unwrap().is_cleared());
    assert_eq!(Board::new(&[[INERT, 15]]), Err(BoardError::LastColourWithInert));
}

#[test]
fn the_largest_boards_agree_with_the_naive_solver() {
    let mut solvers: Vec<Solver> = setups().into_iter().map(Solver::new).collect();
    let mut tallest = 0;
    for seed in 0..48 {
        let (rules, blocks) = [(Rules::Mayan, 45), (Rules::MoveTheBox, 54), (Rules::Mayan, 60)][seed % 3];
        let mut columns = generate(recipe(rules, 2, blocks, 15), seed as u64).unwrap().board.columns();
        columns.splice(0..0, vec![vec![]; 8 - columns.len()]);
        let board = Board::new(&columns).unwrap();
        tallest = tallest.max(board.height());
        assert!(agrees(&mut solvers[seed % 8], &board, Question::new(rules, Goal::Any(None)), 2));
    }
    assert!(tallest >= 14);
}

#[test]
fn tall_narrow_boards_agree_with_the_naive_solver() {
    let mut rng = Rng::new(2);
    let mut solver = Solver::new(Limits::default());
    let mut solvable = 0;
    for round in 0..60 {
        let board =
            std::iter::repeat_with(|| nearly_solved(&mut rng, 3, 5, 5)).find(|board| board.height() >= 8).unwrap();
        solvable += usize::from(agrees(&mut solver, &board, Question::new(RULES[round % 2], Goal::Any(None)), 3));
    }
    assert!(solvable > 15, "{solvable}");
}

#[test]
fn every_move_and_its_trace_follow_the_rules() {
    let mut rng = Rng::new(3);
    for round in 0..300 {
        let colours = 3 + rng.below(13);
        let width = 1 + rng.below(8);
        let rules = ALL_RULES[round % 3];
        let block = |number: usize| if number == 1 && colours < 15 && round % 2 == 0 { INERT } else { number as u8 };
        let mut column = || (0..16 - rng.below(17) * rng.below(2)).map(|_| block(rng.below(colours + 1))).collect();
        let scattered: Columns = (0..width).map(|_| column()).collect();
        let board = Grid::new(&scattered).unwrap().settle();
        assert_eq!(board.columns(), naive::settle(scattered));
        let expected = naive::moves(&board.columns(), Question::new(rules, Goal::Any(None)));
        assert!(board.moves(rules).into_iter().eq(expected.iter().map(|(played, _)| *played)));
        for (played, columns) in expected {
            assert_eq!(board.play(played, rules).unwrap().columns(), columns);
            assert_eq!(board.trace(played, rules).unwrap().last().unwrap().after.columns(), columns);
        }
    }
}

#[test]
fn deep_answers_do_not_depend_on_the_limits() {
    for seed in 0..6 {
        let level = generate(recipe(RULES[seed as usize % 2], 6, 15 + 3 * (seed as usize % 3), 4), seed).unwrap();
        for goal in [Goal::Shortest(None), Goal::Exactly(7), Goal::AtMost(7)] {
            let solve = |limits| Solver::new(limits).solve(&level.board, level.question().with_goal(goal));
            let outcomes: Vec<Outcome> = setups().into_iter().map(solve).collect();
            assert!(outcomes[0].moves().is_some() || goal == Goal::Exactly(7));
            assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
        }
    }
}

#[test]
fn impossible_means_that_no_reachable_board_is_empty() {
    let mut rng = Rng::new(4);
    let mut solver = Solver::new(Limits::default());
    let mut impossible = 0;
    for _ in 0..150 {
        let mut columns: Columns = vec![vec![]; 3];
        for block in 0..7 + rng.below(3) {
            columns[rng.below(3)].push(1 + (block % 2) as u8);
        }
        let board = Grid::new(&columns).unwrap().settle();
        let question = Question::new(Rules::Mayan, Goal::Shortest(None));
        let mut seen = HashSet::from([board.columns()]);
        let mut stack = vec![board.columns()];
        while let Some(columns) = stack.pop() {
            let children = naive::moves(&columns, question).into_iter().map(|(_, next)| next);
            stack.extend(children.filter(|next| seen.insert(next.clone())));
        }
        let outcome = solver.solve(&board, question);
        assert_eq!(outcome == Outcome::Unsolvable { impossible: true }, !seen.iter().any(naive::is_empty));
        impossible += usize::from(outcome.moves().is_none());
    }
    assert!(impossible > 5);
    let circling: Level = "9  2 0  0  1 2 1 0  1 1 2 0  2 0".parse().unwrap();
    for goal in [Goal::Shortest(None), Goal::Shortest(Some(9)), Goal::Any(None)] {
        let outcome = solver.solve(&circling.board, circling.question().with_goal(goal));
        assert_eq!(outcome, Outcome::Unsolvable { impossible: true });
    }
}

pub const HARD: &str = "30  1 2 3 4 5 1 0  3 5 1 2 4 3 0  2 1 4 5 2 5 0  4 3 5 3 1 4 0  5 2 1 4 3 2 0";

#[test]
fn a_beam_clears_a_board_beyond_proof() {
    let level: Level = HARD.parse().unwrap();
    let outcome = Solver::new(Limits::default()).solve(&level.board, level.question().with_goal(Goal::Any(Some(40))));
    let moves = outcome.moves().unwrap();
    assert!(moves.len() <= 40);
    assert!(moves.iter().fold(level.board, |board, &played| board.play(played, level.rules).unwrap()).is_empty());
}

#[test]
fn beams_add_little_to_the_cost_of_refuting_a_move_count() {
    for seed in 1..4 {
        let level = generate(recipe(Rules::Mayan, 10, 27, 6), seed).unwrap();
        let [any, shortest] = [Goal::Any(Some(9)), Goal::Shortest(Some(9))].map(|goal| {
            let mut solver = Solver::new(Limits::default());
            let outcome = solver.solve(&level.board, level.question().with_goal(goal));
            assert_eq!(outcome, Outcome::Unsolvable { impossible: false });
            solver.stats().nodes
        });
        assert!(any <= 3 * shortest, "{any} nodes against {shortest}");
    }
}

#[test]
fn a_stopped_search_claims_only_what_it_proved() {
    let level = generate(recipe(Rules::Mayan, 8, 27, 5), 1).unwrap();
    for threads in [1, 2] {
        let mut solver = Solver::new(cancelled().threads(threads));
        let outcome = solver.solve(&level.board, level.question().with_goal(Goal::Shortest(None)));
        assert!(matches!(outcome, Outcome::Stopped { none_within: 1..8 }), "{outcome:?}");
        assert!(!solver.analyze(&level.board, level.question()).is_complete());
    }
}

#[test]
fn generated_levels_fit_their_recipe() {
    for (rules, unique) in [(Rules::Mayan, true), (Rules::Mayan, false), (Rules::MoveTheBox, true)] {
        let mut recipe = recipe(rules, 3, 13, 3);
        recipe.unique = unique;
        let mut generator = Generator::new(recipe, 5, Limits::default()).unwrap();
        let levels: Vec<Level> = (0..10).map(|_| generator.generate().unwrap()).collect();
        assert_eq!(levels.iter().map(|level| level.board).collect::<HashSet<_>>().len(), 10);
        for level in levels {
            let blocks = level.board.columns().concat();
            assert_eq!((blocks.len(), blocks.iter().collect::<HashSet<_>>().len()), (13, 3));
            let solutions = naive::solutions(&level.board.columns(), level.question(), 3);
            assert!(solutions.iter().all(|solution| solution.len() == 3));
            assert!(solutions.len() == 1 || solutions.len() > 1 && !unique);
        }
    }
}

#[test]
fn a_seed_keeps_its_levels() {
    let mut recipe = Recipe::new(5);
    recipe.blocks = Some(24);
    recipe.unique = true;
    for limits in setups() {
        let level = Generator::new(recipe, 1, limits).unwrap().generate().unwrap();
        assert_eq!(level.to_judge().unwrap(), "5\n1 2 3 3 1 1 4 0\n2 4 0\n2 3 2 5 2 2 4 0\n6 6 5 4 5 6 2 0\n4 0\n");
    }
}

#[test]
fn impossible_recipes_end_with_a_message() {
    let attempt = |moves, blocks, colours| generate(recipe(Rules::Mayan, moves, blocks, colours), 1);
    assert!(matches!(attempt(3, 8, 3), Err(GenerateError::Recipe(_))));
    assert!(matches!(attempt(3, usize::MAX, usize::MAX), Err(GenerateError::Recipe(_))));
    assert_eq!(attempt(20, 3, 1), Err(GenerateError::NotFound));
}
