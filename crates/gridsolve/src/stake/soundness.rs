//! Each kind of reasoning on its own, against the definition of the game.

use std::collections::HashMap;

use crate::cpu::{Lanes, Mask, Plain, Portable};
use crate::stake::geometry::symmetry::{move_to_mirror, second_player_mirrors};
use crate::stake::geometry::{Position, Shape, indices};
use crate::stake::graph::{Node, contract, pairing, unpack};
use crate::stake::search::Stop;
use crate::stake::{Board, Cell, Generator, Outcome, Player, Reach, Recipe, Solver};
use crate::{Limits, Rng};

type Vector = Plain<Portable, u32, 32>;

/// Plain minimax, with a memo by the two players' stones.
#[derive(Default)]
pub(crate) struct Naive(HashMap<(u128, u128), i32>);

impl Naive {
    pub(crate) fn margin(&mut self, position: &Position) -> i32 {
        if let Some(&margin) = self.0.get(&(position.mine, position.theirs)) {
            return margin;
        }
        let best = indices(position.empty()).map(|index| -self.margin(&position.after(index))).max();
        let margin = best.unwrap_or_else(|| position.margin_with(0));
        self.0.insert((position.mine, position.theirs), margin);
        margin
    }

    /// Whether the winner still wins once the loser has every empty cell outside `carrier`.
    pub(crate) fn confirms(&mut self, position: &Position, target: i32, reached: bool, carrier: u128) -> bool {
        let mut worst = *position;
        let loser = if reached { &mut worst.theirs } else { &mut worst.mine };
        *loser |= position.empty() & !carrier;
        (self.margin(&worst) >= target) == reached
    }
}

/// Random positions, each with targets around its margin.
fn for_many(count: usize, most_empty: usize, mut check: impl FnMut(&Position, i32, &mut Naive)) {
    let mut rng = Rng::new(count as u64);
    for _ in 0..count {
        let shape = Shape::new(1 + rng.below(7), 2 + rng.below(6));
        let mut cells: Vec<usize> = indices(shape.all).collect();
        rng.shuffle(&mut cells);
        let mut stones = [0, 0];
        cells.iter().skip(most_empty - rng.below(4)).for_each(|cell| stones[rng.below(2)] |= 1 << cell);
        let position = Position { shape, mine: stones[0], theirs: stones[1] };
        let mut naive = Naive::default();
        let margin = naive.margin(&position);
        (margin - 2..=margin + 3).for_each(|target| check(&position, target, &mut naive));
    }
}

fn with_node(position: &Position, target: i32, check: impl FnOnce(&Node<Vector>)) {
    let (layout, sides) = contract(Portable, position, position.empty(), true);
    let mut node = Node::new(&layout, sides, target);
    node.drop_dead_areas();
    node.find_domination();
    check(&node);
}

/// The usual search, and one in which small positions get mirrored keys, enhanced transposition cutoffs and threads.
fn solvers() -> [Solver; 3] {
    let low = Limits::default().with_low_thresholds();
    [Limits::default(), low.clone(), low.threads(3)].map(Solver::new)
}

#[test]
fn a_proof_needs_no_cell_outside_its_carrier_and_its_best_move_wins() {
    let mut solvers = solvers();
    let mut round = 0;
    for_many(3000, 10, |position, target, naive| {
        round += 1;
        let solver = &mut solvers[if round % 23 == 0 { 2 } else { round / 6 % 2 }];
        let proof = solver.prove(position, |prover| prover.reaches(position, target)).unwrap();
        assert!(naive.confirms(position, target, proof.reached, proof.carrier));
        let best_moves = if proof.best_move == 0 { position.empty() } else { proof.best_move };
        assert!(!proof.reached || indices(best_moves).all(|index| -naive.margin(&position.after(index)) >= target));
    });
}

#[test]
fn mirror_images_share_entries_without_changing_a_margin() {
    let mut rng = Rng::new(1);
    let mut solvers = solvers();
    let mut checked = 0;
    while checked < 300 {
        // Flips, a transposition, a half turn, and a quarter turn, which is not its own inverse.
        let last = 3 + checked % 2;
        let image = |(row, col): (usize, usize)| {
            [(last - row, col), (row, last - col), (col, row), (last - row, last - col), (col, last - row)][checked % 5]
        };
        let mut stones = vec![vec![None; last + 1]; last + 1];
        for _ in 0..rng.below(16) {
            let mut cell = (rng.below(last + 1), rng.below(last + 1));
            let stone = [Player::Zero, Player::One][rng.below(2)];
            for _ in 0..4 {
                stones[cell.0][cell.1] = Some(stone);
                cell = image(cell);
            }
        }
        let board = Board::new(&stones, Some(Player::Zero)).unwrap();
        let mut naive = Naive::default();
        if (6..=10).contains(&board.empty_cells().len()) {
            for value in solvers[1 + usize::from(checked % 7 == 0)].analyze(&board).unwrap().moves {
                assert_eq!(
                    value.margin(),
                    Some(-naive.margin(&board.play(value.cell).unwrap().position())),
                    "\n{board}"
                );
            }
            checked += 1;
        }
    }
}

#[test]
fn a_stop_at_any_poll_gives_the_whole_answer_or_true_bounds() {
    let mut boards = Generator::new(Recipe::new(4, 10), 1, Limits::default()).unwrap();
    let mut stops = 0;
    for round in 0..6 {
        let board = boards.generate().unwrap();
        let mut naive = Naive::default();
        let margin = naive.margin(&board.position());
        let mut unlimited = Solver::new(Limits::default());
        let whole_outcome = unlimited.solve(&board);
        let whole_reach = unlimited.at_least(&board, margin);
        let whole_analysis = unlimited.analyze(&board).unwrap();
        let mut value = |cell: Cell| -naive.margin(&board.play(cell).unwrap().position());
        let limits = Limits::default().threads(1 + round % 2).memory(1 << 20).with_low_thresholds();
        for nodes in (0..).map(|step: u64| 2 * step + step.pow(3) / 10) {
            let mut solver = Solver::new(limits.clone().nodes(nodes));
            let mut bounds = Vec::new();
            match solver.solve(&board) {
                Ok(Outcome::Stopped { guess, at_least, at_most }) => bounds.push((guess, at_least, at_most)),
                outcome => assert_eq!(outcome, whole_outcome),
            }
            match solver.at_least(&board, margin) {
                Ok(Reach::Stopped { guess, at_least, at_most }) => bounds.push((guess, at_least, at_most)),
                reach => assert_eq!(reach, whole_reach),
            }
            let analysis = solver.analyze(&board).unwrap();
            assert!(analysis.moves.iter().all(|found| (found.at_least..=found.at_most).contains(&value(found.cell))));
            match analysis.outcome {
                Outcome::Stopped { guess, at_least, at_most } => bounds.push((guess, at_least, at_most)),
                outcome => assert_eq!(outcome, whole_analysis.outcome),
            }
            assert!(bounds.iter().all(|&(guess, at_least, at_most)| value(guess) >= at_least && margin <= at_most));
            stops += bounds.len();
            if analysis.line.is_some() {
                assert_eq!(analysis, whole_analysis);
                break;
            }
        }
    }
    assert!(stops > 100, "{stops}");
}

#[test]
fn a_pairing_strategy_wins_with_its_own_cells() {
    let mut strategies = 0;
    for_many(5000, 9, |position, target, naive| {
        with_node(position, target, |Node { sides, views, .. }| {
            let mine = (&sides[0], &views[0]);
            let theirs = (&sides[1], &views[1]);
            let found = [
                (true, pairing::find(mine, theirs, target, true)),
                (false, pairing::find(theirs, mine, 1 - target, false)),
            ];
            for (reached, cells) in found.into_iter().filter_map(|(reached, found)| Some((reached, found?.cells))) {
                assert!(naive.confirms(position, target, reached, unpack(cells.into(), position.empty())));
                strategies += 1;
            }
        })
    });
    assert!(strategies > 3000, "{strategies}");
}

#[test]
fn a_dominated_or_dead_cell_is_never_the_only_way() {
    let mut pairs = 0;
    for_many(5001, 8, |position, target, naive| {
        with_node(position, target, |node| {
            let domination = &node.domination;
            let live = node.cells();
            let reaches: Vec<bool> =
                indices(position.empty()).map(|i| -naive.margin(&position.after(i)) >= target).collect();
            for (cell, &wins) in reaches.iter().enumerate() {
                let dominators = if live >> cell & 1 == 1 { domination.dominators.get(cell) } else { live };
                assert!(dominators.lanes().all(|dominator| reaches[dominator] || !wins));
                pairs += usize::from(wins && live >> cell & 1 == 1) * dominators.count();
            }
        })
    });
    assert!(pairs > 10_000);
}

#[test]
fn mirroring_never_loses() {
    let mut mirrored = 0;
    for_many(5002, 8, |position, _, naive| {
        assert!(!second_player_mirrors(position) || naive.margin(position) <= 0);
        assert!(move_to_mirror(position).is_none() || naive.margin(position) >= 0);
        let (low, high) = position.static_bounds();
        assert!((low..=high).contains(&naive.margin(position)));
        mirrored += usize::from(second_player_mirrors(position));
    });
    assert!(mirrored > 1000);
}

#[test]
fn a_stop_tells_a_spent_node_budget_from_the_callers_limit() {
    let position = Board::empty(5, 5).unwrap().position();
    for threads in [1, 2] {
        let limits = Limits::default().threads(threads);
        let search = |limits, budget| {
            let proved = Solver::new(limits)
                .prove(&position, |prover| prover.within(budget, |prover| prover.reaches(&position, 2)));
            proved.map(|proof| proof.is_some())
        };
        assert_eq!(search(limits.clone(), 300), Ok(false));
        assert_eq!(search(limits.nodes(300), 1 << 40), Err(Stop::Limit));
    }
}
