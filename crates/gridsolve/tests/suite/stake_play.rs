//! Stake's player, its estimates and its drills.

use gridsolve::stake::{Board, Cell, Difficulty, GenerateError, Generator, Level, Outcome, Player, Recipe, Solver};
use gridsolve::{CpuPath, Limits, Rng};

use crate::naive_stake::margins;
use crate::{cancelled, setups};

fn levels() -> impl Iterator<Item = Level> {
    (1..=8).filter_map(Level::new)
}

fn positions(rows: usize, cols: usize, empty: usize) -> impl Iterator<Item = Board> {
    let mut recipe = Recipe::new(rows, empty);
    recipe.cols = cols;
    let mut generator = Generator::new(recipe, 1, Limits::default()).unwrap();
    std::iter::repeat_with(move || generator.generate().unwrap())
}

#[test]
fn the_top_level_plays_a_proved_best_move() {
    for (round, limits) in setups().into_iter().enumerate() {
        let mut solver = Solver::new(limits.nodes(1_000_000));
        for board in positions(4 + round % 3, 5, 1 + round).take(20) {
            let choice = solver.play(&board, Level::TOP, 0).unwrap();
            let margins = margins(&board);
            let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
            assert!(choice.proved && margins.contains(&(choice.cell, best)), "\n{board}");
            assert_eq!(choice.estimate.to_f64(), f64::from(best));
        }
    }
    let opening = Solver::new(Limits::default().nodes(100_000)).play(&Board::empty(8, 8).unwrap(), Level::TOP, 0);
    assert!(opening.is_ok_and(|choice| choice.proved && choice.estimate.to_f64() == 0.0));
}

#[test]
fn a_move_is_called_proved_only_if_it_is_best_wherever_the_search_stops() {
    let mut counts = [0, 0];
    for board in positions(7, 7, 19).take(6) {
        let analysis = Solver::new(Limits::default()).analyze(&board).unwrap();
        let margin = |cell| analysis.moves.iter().find(|value| value.cell == cell).unwrap().at_least;
        let best = margin(analysis.outcome.chosen());
        for nodes in [1, 300, 1500, 50_000] {
            let mut solver = Solver::new(Limits::default().nodes(nodes));
            let choice = solver.play(&board, Level::TOP, 0).unwrap();
            assert!(!choice.proved || (margin(choice.cell), choice.estimate.to_f64()) == (best, best.into()));
            counts[usize::from(choice.proved)] += 1;
            if let Ok(Outcome::Stopped { guess, at_least, .. }) = solver.solve(&board) {
                assert!(margin(guess) >= at_least, "\n{board}");
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
}

#[test]
fn every_level_has_a_legal_move_on_any_board_under_any_limit() {
    let shapes = [(1, 1, 1), (1, 2, 2), (1, 64, 63), (64, 1, 9), (5, 13, 61), (11, 11, 118), (1, 128, 125), (64, 2, 1)];
    for (rows, cols, empty) in shapes {
        let board = positions(rows, cols, empty).next().unwrap();
        for limits in [cancelled(), Limits::default().nodes(40).memory(1).threads(2)] {
            let mut solver = Solver::new(limits);
            for level in levels() {
                let choice = solver.play(&board, level, 3).unwrap();
                assert!(board.play(choice.cell).is_ok() && (level == Level::TOP || !choice.proved));
            }
            let estimated: Vec<Cell> = solver.estimate(&board).unwrap().iter().map(|guess| guess.cell).collect();
            assert_eq!(estimated, board.empty_cells());
            assert!(solver.stats().nodes < 3000);
        }
    }
    assert!(Solver::new(Limits::default()).play(&"01".parse().unwrap(), Level::TOP, 0).is_err());
}

#[test]
fn a_lower_level_plays_the_same_moves_everywhere() {
    let boards = [positions(8, 8, 50).next().unwrap(), positions(9, 9, 30).next().unwrap()];
    for limits in [Limits::default(), Limits::default().cpu(CpuPath::Portable).threads(3)] {
        let mut solver = Solver::new(limits);
        let played = boards.map(|board| {
            let choices = levels().take(7).map(|level| solver.play(&board, level, 7).unwrap());
            choices.map(|choice| format!("{}{}", choice.cell, choice.estimate)).collect::<String>()
        });
        assert_eq!(
            played,
            [
                "(7,7)-0.6(4,2)+1.8(5,1)-0.3(4,3)+3.0(4,2)+1.3(4,3)+1.5(4,3)+1.4",
                "(8,5)+0.9(6,5)+3.4(6,5)+3.4(6,5)+5.5(6,5)+3.7(4,5)+4.1(4,5)+4.0"
            ]
        );
    }
}

#[test]
fn the_levels_start_below_a_greedy_player_and_rise() {
    let mut solver = Solver::new(Limits::default());
    // `None` is the greedy player.
    let mut points = |upper: Option<Level>, lower: Option<Level>| -> i32 {
        let game = |(round, mut board): (usize, Board)| {
            let mut rng = Rng::new(round as u64);
            let side = [Player::Zero, Player::One][round % 2];
            while !board.is_full() {
                let mover = board.to_move();
                let mut cells = board.empty_cells();
                rng.shuffle(&mut cells);
                let cell = match if mover == side { upper } else { lower } {
                    Some(level) => solver.play(&board, level, rng.next_u64()).unwrap().cell,
                    None => cells.into_iter().max_by_key(|&cell| board.play(cell).unwrap().score(mover)).unwrap(),
                };
                board = board.play(cell).unwrap();
            }
            1 + board.score(side).cmp(&board.score(side.other())) as i32
        };
        positions(8, 8, 60).take(10).enumerate().map(game).sum()
    };
    assert!(points(None, Level::new(1)) > 10);
    for (upper, lower) in [(2, 1), (3, 2), (4, 3), (6, 4)] {
        assert!(points(Level::new(upper), Level::new(lower)) >= 13, "{upper}");
    }
}

#[test]
fn estimates_are_near_the_margins_and_within_what_is_proved() {
    let mut errors = Vec::new();
    for board in positions(7, 7, 16).take(10) {
        let exact = Solver::new(Limits::default()).analyze(&board).unwrap();
        assert_eq!(exact.estimates, []);
        let guesses = Solver::new(Limits::default().nodes(2000)).estimate(&board).unwrap();
        let pairs = guesses.iter().zip(&exact.moves);
        errors.extend(pairs.map(|(guess, value)| (guess.estimate.to_f64() - f64::from(value.at_least)).abs()));

        let stopped = Solver::new(cancelled()).analyze(&board).unwrap();
        let open: Vec<_> = stopped.moves.iter().filter(|value| value.margin().is_none()).collect();
        assert_eq!(open.len(), stopped.estimates.len());
        for (value, guess) in open.into_iter().zip(&stopped.estimates) {
            let range = f64::from(value.at_least)..=f64::from(value.at_most);
            assert!(guess.cell == value.cell && range.contains(&guess.estimate.to_f64()));
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(mean < 1.0, "{mean}");
}

#[test]
fn a_drill_has_one_winning_move_and_refutes_every_other() {
    let mut solver = Solver::new(Limits::default());
    for (number, seed) in [(1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 3), (5, 2)] {
        let difficulty = Difficulty::new(number).unwrap();
        let drill = solver.drill(difficulty, seed).unwrap();
        let board = drill.board;
        let mover = board.to_move();
        let mut stated: Vec<_> = drill.tries.iter().map(|wrong| (wrong.cell, wrong.margin)).collect();
        stated.push((drill.answer, drill.margin));
        stated.sort();
        let proved = solver.analyze(&board).unwrap().moves.iter().map(|value| (value.cell, value.at_least)).collect();
        assert_eq!(stated, if number <= 3 { margins(&board) } else { proved });
        assert!(stated.iter().all(|&(cell, margin)| (margin > 0) == (cell == drill.answer)));
        for wrong in &drill.tries {
            let end = wrong.line.iter().fold(board.play(wrong.cell).unwrap(), |board, &cell| board.play(cell).unwrap());
            assert!(end.is_full());
            assert_eq!(end.score(mover) as i32 - end.score(mover.other()) as i32, wrong.margin);
        }
        let elsewhere = Limits::default().cpu(CpuPath::Portable).threads(2);
        assert_eq!(Solver::new(elsewhere).drill(difficulty, seed), Ok(drill));
    }
    assert_eq!(Solver::new(cancelled()).drill(Difficulty::HARDEST, 0), Err(GenerateError::Stopped));
}
