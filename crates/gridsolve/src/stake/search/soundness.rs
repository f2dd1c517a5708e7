//! Each kind of reasoning on its own, against the definition of the game.

use std::collections::HashMap;

use crate::cpu::{Lanes, Mask, Plain, Portable};
use crate::stake::geometry::symmetry::{move_to_mirror, second_player_mirrors};
use crate::stake::geometry::{Position, Shape, indices};
use crate::stake::graph::{Node, contract, pairing, unpack};
use crate::stake::{Board, Cell, Generator, Outcome, Player, Reach, Recipe, Solver};
use crate::{Limits, Rng};

type Vector = Plain<Portable, u32, 32>;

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
        let (mut worst, gift) = (*position, position.empty() & !carrier);
        *(if reached { &mut worst.theirs } else { &mut worst.mine }) |= gift;
        (self.margin(&worst) >= target) == reached
    }
}

/// Random positions, each with targets around its margin.
fn for_many(count: usize, most_empty: usize, mut check: impl FnMut(&Position, i32, &mut Naive)) {
    let mut rng = Rng::new(count as u64);
    for _ in 0..count {
        let shape = Shape::new(1 + rng.below(7), 2 + rng.below(6));
        let (mut cells, mut stones): (Vec<usize>, _) = (indices(shape.all).collect(), [0, 0]);
        rng.shuffle(&mut cells);
        cells.iter().skip(most_empty - rng.below(4)).for_each(|cell| stones[rng.below(2)] |= 1 << cell);
        let (position, mut naive) = (Position { shape, mine: stones[0], theirs: stones[1] }, Naive::default());
        let margin = naive.margin(&position);
        (margin - 2..=margin + 3).for_each(|target| check(&position, target, &mut naive));
    }
}

fn with_node(position: &Position, target: i32, check: impl FnOnce(&Node<Vector>)) {
    let (layout, sides) = contract(Portable, position, position.empty(), true);
    let mut node = Node::new(&layout, sides, target);
    node.survey();
    node.rank_cells();
    check(&node);
}

/// The usual search, and one in which small positions get mirrored keys, glances and threads.
fn solvers() -> [Solver; 3] {
    let low = Limits::default().with_low_thresholds();
    [Limits::default(), low.clone(), low.threads(3)].map(Solver::new)
}

#[test]
fn a_proof_needs_no_cell_outside_its_carrier_and_its_opening_wins() {
    let (mut solvers, mut round) = (solvers(), 0);
    for_many(3000, 10, |position, target, naive| {
        round += 1;
        let solver = &mut solvers[if round % 23 == 0 { 2 } else { round / 6 % 2 }];
        let proof = solver.prove(position, |prover| prover.reaches(position, target)).unwrap();
        assert!(naive.confirms(position, target, proof.reached, proof.carrier));
        let openings = if proof.opening == 0 { position.empty() } else { proof.opening };
        assert!(!proof.reached || indices(openings).all(|index| -naive.margin(&position.after(index)) >= target));
    });
}

#[test]
fn mirror_images_share_entries_without_changing_a_margin() {
    let (mut rng, mut solvers, mut checked) = (Rng::new(1), solvers(), 0);
    while checked < 300 {
        // Flips, a transposition, a half turn, and a quarter turn, which is not its own inverse.
        let last = 3 + checked % 2;
        let image = |(row, col): (usize, usize)| {
            [(last - row, col), (row, last - col), (col, row), (last - row, last - col), (col, last - row)][checked % 5]
        };
        let mut stones = vec![vec![None; last + 1]; last + 1];
        for _ in 0..rng.below(16) {
            let (mut cell, stone) =
                ((rng.below(last + 1), rng.below(last + 1)), [Player::Zero, Player::One][rng.below(2)]);
            for _ in 0..4 {
                (stones[cell.0][cell.1], cell) = (Some(stone), image(cell));
            }
        }
        let (board, mut naive) = (Board::new(&stones, Some(Player::Zero)).unwrap(), Naive::default());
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
    let (mut boards, mut stops) = (Generator::new(Recipe::new(4, 10), 1, Limits::default()).unwrap(), 0);
    for round in 0..6 {
        let (board, mut naive) = (boards.generate().unwrap(), Naive::default());
        let (margin, mut free) = (naive.margin(&board.position()), Solver::new(Limits::default()));
        let whole = (free.solve(&board), free.at_least(&board, margin), free.analyze(&board).unwrap());
        let mut value = |cell: Cell| -naive.margin(&board.play(cell).unwrap().position());
        let limits = Limits::default().threads(1 + round % 2).memory(1 << 20).with_low_thresholds();
        for nodes in (0..).map(|step: u64| 2 * step + step.pow(3) / 10) {
            let (mut solver, mut bounds) = (Solver::new(limits.clone().nodes(nodes)), Vec::new());
            match solver.solve(&board) {
                Ok(Outcome::Stopped { guess, at_least, at_most }) => bounds.push((guess, at_least, at_most)),
                outcome => assert_eq!(outcome, whole.0),
            }
            match solver.at_least(&board, margin) {
                Ok(Reach::Stopped { guess, at_least, at_most }) => bounds.push((guess, at_least, at_most)),
                reach => assert_eq!(reach, whole.1),
            }
            let analysis = solver.analyze(&board).unwrap();
            assert!(analysis.moves.iter().all(|found| (found.at_least..=found.at_most).contains(&value(found.cell))));
            match analysis.outcome {
                Outcome::Stopped { guess, at_least, at_most } => bounds.push((guess, at_least, at_most)),
                outcome => assert_eq!(outcome, whole.2.outcome),
            }
            assert!(bounds.iter().all(|&(guess, at_least, at_most)| value(guess) >= at_least && margin <= at_most));
            stops += bounds.len();
            if analysis.line.is_some() {
                assert_eq!(analysis, whole.2);
                break;
            }
        }
    }
    assert!(stops > 100, "{stops}");
}

#[test]
fn a_pairing_plan_wins_with_its_own_cells() {
    let mut plans = 0;
    for_many(5000, 9, |position, target, naive| {
        with_node(position, target, |Node { sides, views, .. }| {
            let (mine, theirs) = ((&sides[0], &views[0]), (&sides[1], &views[1]));
            let found = [
                (true, pairing::plan(mine, theirs, target, true)),
                (false, pairing::plan(theirs, mine, 1 - target, false)),
            ];
            for (reached, cells) in found.into_iter().filter_map(|(reached, plan)| Some((reached, plan?.cells))) {
                assert!(naive.confirms(position, target, reached, unpack(cells.into(), position.empty())));
                plans += 1;
            }
        })
    });
    assert!(plans > 3000, "{plans}");
}

#[test]
fn a_dominated_or_dead_cell_is_never_the_only_way() {
    let mut pairs = 0;
    for_many(5001, 8, |position, target, naive| {
        with_node(position, target, |node| {
            let (domination, live) = (&node.domination, node.cells());
            let reaches: Vec<bool> =
                indices(position.empty()).map(|i| -naive.margin(&position.after(i)) >= target).collect();
            for (lesser, &wins) in reaches.iter().enumerate() {
                let betters = if live >> lesser & 1 == 1 { domination.betters.get(lesser) } else { live };
                assert!(betters.lanes().all(|better| reaches[better] || !wins));
                pairs += usize::from(wins && live >> lesser & 1 == 1) * betters.count();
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
        let (low, high) = position.plain_bounds();
        assert!((low..=high).contains(&naive.margin(position)));
        mirrored += usize::from(second_player_mirrors(position));
    });
    assert!(mirrored > 1000);
}
