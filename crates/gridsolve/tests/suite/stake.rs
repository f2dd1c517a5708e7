use gridsolve::stake::*;
use gridsolve::{Limits, Rng};

use crate::{cancelled, naive_stake as naive, setups};

fn position(rng: &mut Rng, rows: usize, cols: usize, empty: usize) -> Board {
    let mut recipe = Recipe::new(rows, empty.min(rows * cols));
    recipe.cols = cols;
    recipe.style = [Style::Scattered, Style::Played][rng.below(2)];
    Generator::new(recipe, rng.next_u64(), Limits::default()).unwrap().generate().unwrap()
}

fn any_shape(rng: &mut Rng, empty: usize) -> Board {
    let rows = 1 + rng.below(11);
    let cols = if rng.below(8) == 0 { MAX_CELLS / rows } else { 1 + rng.below(9) };
    let board = position(rng, rows, cols, empty);
    let mover = if rng.below(5) == 0 { board.to_move().other() } else { board.to_move() };
    Board::new(&board.to_rows(), Some(mover)).unwrap()
}

fn margin(solver: &mut Solver, board: &Board) -> i32 {
    match solver.solve(board) {
        Ok(Outcome::Solved { margin, .. }) => margin,
        other => panic!("{other:?} for\n{board}"),
    }
}

fn agrees(solver: &mut Solver, board: &Board, rng: &mut Rng) {
    let expected = naive::margins(board);
    let (best, margin) = expected.iter().copied().min_by_key(|&(_, margin)| -margin).unwrap();
    assert_eq!(solver.solve(board), Ok(Outcome::Solved { best, margin }), "\n{board}");

    let target = margin + 2 - rng.below(6) as i32;
    let first = expected.iter().find(|&&(_, margin)| margin >= target);
    assert_eq!(solver.at_least(board, target), Ok(first.map_or(Reach::No, |&(cell, _)| Reach::Yes(cell))), "\n{board}");

    let analysis = solver.analyze(board).unwrap();
    assert!(analysis.moves.iter().map(|value| (value.cell, value.margin().unwrap())).eq(expected), "\n{board}");
    assert_eq!(analysis.outcome, Outcome::Solved { best, margin });
    let end = analysis.line.unwrap().into_iter().fold(*board, |board, cell| board.play(cell).unwrap());
    let score = |player| naive::score(&end.to_rows(), player);
    assert!(end.is_full());
    assert_eq!(score(board.to_move()) - score(board.to_move().other()), margin);
    assert_eq!(end.largest_group(Player::One).len() as i32, score(Player::One));
}

#[test]
fn all_shapes_agree_with_the_naive_solver() {
    let mut rng = Rng::new(1);
    let mut solvers: Vec<Solver> = setups().into_iter().map(Solver::new).collect();
    for round in 0..3000 {
        let empty = if round % 25 == 0 { 11 } else { 1 + rng.below(9) };
        agrees(&mut solvers[round % 8], &any_shape(&mut rng, empty), &mut rng);
    }
}

#[test]
fn symmetric_positions_agree_with_the_naive_solver() {
    let mut rng = Rng::new(2);
    let mut solver = Solver::new(Limits::default().threads(2));
    for text in
        [".............", "..0..\n.....\n..1..", "0...\n....\n....\n...1", "....\n.01.\n....\n...0", "0......\n......."]
    {
        agrees(&mut solver, &text.parse().unwrap(), &mut rng);
    }
}

#[test]
fn mirror_images_share_table_entries_without_changing_a_margin() {
    let mut rng = Rng::new(7);
    let mut solver = Solver::new(Limits::default().threads(1));
    let mut checked = 0;
    while checked < 60 {
        // Flips, a transposition, a half turn, and a quarter turn, which is not its own inverse.
        let last = 4 + checked % 2;
        let image = |(row, col): (usize, usize)| {
            [(last - row, col), (row, last - col), (col, row), (last - row, last - col), (col, last - row)][checked % 5]
        };
        let mut stones = vec![vec![None; last + 1]; last + 1];
        for _ in 0..20 - rng.below(16) {
            let mut cell = (rng.below(last + 1), rng.below(last + 1));
            let stone = [Player::Zero, Player::One][rng.below(2)];
            for _ in 0..4 {
                stones[cell.0][cell.1] = Some(stone);
                cell = image(cell);
            }
        }
        let board = Board::new(&stones, Some(Player::Zero)).unwrap();
        if (13..=16).contains(&board.empty_cells().len()) {
            for value in solver.analyze(&board).unwrap().moves {
                assert_eq!(value.margin(), Some(-margin(&mut solver, &board.play(value.cell).unwrap())), "\n{board}");
            }
            checked += 1;
        }
    }
}

#[test]
fn deep_margins_survive_rotating_the_board_and_equal_the_best_reply() {
    let mut rng = Rng::new(3);
    let mut solvers: Vec<Solver> = setups().into_iter().skip(2).step_by(3).map(Solver::new).collect();
    let mut plain = Solver::new(Limits::default());
    for round in 0..40 {
        let (rows, cols) = [(8, 8), (5, 6), (11, 11), (4, 9)][round % 4];
        let board = position(&mut rng, rows, cols, 13 + round % 5);
        let outcome = plain.solve(&board).unwrap();
        assert_eq!(solvers[usize::from(round % 5 == 0)].solve(&board), Ok(outcome), "\n{board}");

        let value = margin(&mut plain, &board);
        let stones = board.to_rows();
        let rotated: Vec<Vec<_>> = (0..cols).map(|col| stones.iter().rev().map(|row| row[col]).collect()).collect();
        let mirrored: Vec<_> = stones.into_iter().rev().collect();
        for image in [rotated, mirrored] {
            assert_eq!(margin(&mut plain, &Board::new(&image, None).unwrap()), value, "\n{board}");
        }
        let replies =
            board.empty_cells().into_iter().map(|cell| (cell, margin(&mut plain, &board.play(cell).unwrap())));
        let (best, reply) = replies.min_by_key(|&(_, reply)| reply).unwrap();
        assert_eq!(outcome, Outcome::Solved { best, margin: -reply }, "\n{board}");
    }
}

#[test]
fn the_widest_vectors_agree_with_the_naive_solver() {
    // A walled pocket of two cells is worth one cell to the wall's owner, whether it is shared out yet or not.
    let mut rng = Rng::new(6);
    let mut solvers: Vec<Solver> = setups().into_iter().map(Solver::new).collect();
    for round in 0..48 {
        let core = position(&mut rng, 4, 5, 6).to_string();
        let with_pockets = |top: &str, bottom: &str| {
            let pockets = 1 + round % 8;
            let walls = [
                top.repeat(8) + "00",
                "0".repeat(26),
                "1".repeat(26),
                bottom.repeat(pockets) + &"1".repeat(26 - 3 * pockets),
            ];
            let text: String = walls.iter().zip(core.lines()).map(|(wall, core)| format!("{core}{wall}\n")).collect();
            let mut options = ReadOptions::default();
            options.to_move = Some(Player::Zero);
            Reader::new(text.as_bytes(), options).next().unwrap().unwrap().value
        };
        let expected = naive::margins(&with_pockets("001", "110")).into_iter().map(|(_, margin)| margin).max();
        assert_eq!(Some(margin(&mut solvers[round % 7], &with_pockets("0..", "1.."))), expected);
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let mut solver = Solver::new(Limits::default());
    let known = [(1, 1, 1), (1, 9, 1), (1, 11, 0), (1, 15, 0), (3, 3, 1), (3, 5, 1), (3, 7, 1), (4, 4, 0), (5, 6, 0)];
    for (rows, cols, value) in known {
        assert_eq!(margin(&mut solver, &Board::empty(rows, cols).unwrap()), value, "{rows}x{cols}");
    }
    for (rows, cols) in [(6, 6), (8, 8), (8, 16), (1, 128), (128, 1), (11, 10)] {
        let before = solver.stats().nodes;
        assert_eq!(
            solver.solve(&Board::empty(rows, cols).unwrap()),
            Ok(Outcome::Solved { best: Cell::new(0, 0), margin: 0 })
        );
        assert!(solver.stats().nodes - before < 1000, "mirroring needs no search");
    }
}

#[test]
fn a_stopped_search_brackets_the_margin() {
    let mut rng = Rng::new(4);
    for _ in 0..5 {
        let board = position(&mut rng, 7, 7, 16);
        let Ok(Outcome::Stopped { guess, at_least, at_most }) = Solver::new(cancelled()).solve(&board) else {
            panic!()
        };
        assert!((at_least..=at_most).contains(&margin(&mut Solver::new(Limits::default()), &board)));
        assert_eq!(board.get(guess), None);
        assert_eq!(Solver::new(cancelled()).analyze(&board).unwrap().line, None);
    }
}

#[test]
fn the_fallback_move_beats_a_greedy_player() {
    let mut rng = Rng::new(5);
    let mut hurried = Solver::new(cancelled());
    for engine in [Player::Zero, Player::One] {
        let mut board = position(&mut rng, 8, 8, 62);
        while !board.is_full() {
            let lead = |cell: &Cell| board.play(*cell).unwrap().score(board.to_move());
            let greedy = board.empty_cells().into_iter().max_by_key(lead).unwrap();
            let cell = if board.to_move() == engine { hurried.solve(&board).unwrap().chosen() } else { greedy };
            board = board.play(cell).unwrap();
        }
        assert!(board.score(engine) > board.score(engine.other()), "\n{board}");
    }
}

#[test]
fn unique_positions_have_one_best_move() {
    let mut recipe = Recipe::new(5, 7);
    recipe.unique = true;
    let mut generator = Generator::new(recipe, 1, Limits::default()).unwrap();
    for _ in 0..50 {
        let mut margins: Vec<i32> =
            naive::margins(&generator.generate().unwrap()).into_iter().map(|(_, m)| -m).collect();
        margins.sort_unstable();
        assert!(margins.len() == 7 && margins[0] < margins[1]);
    }
    recipe.rows = 2;
    recipe.cols = 2;
    recipe.empty = 4;
    assert_eq!(Generator::new(recipe, 1, Limits::default()).unwrap().generate(), Err(GenerateError::NotFound));
}

#[test]
fn a_seed_keeps_its_positions() {
    let mut recipe = Recipe::new(6, 10);
    recipe.unique = true;
    for limits in setups() {
        let mut generator = Generator::new(recipe, 1, limits).unwrap();
        let mut next = || generator.generate().unwrap().to_string();
        assert_eq!(next(), ".011.0\n000...\n0.1..1\n011001\n11.111\n0000.1\n");
        assert_eq!(next(), ".11...\n.1010.\n.0101.\n010100\n100011\n.1001.\n");
    }
}
