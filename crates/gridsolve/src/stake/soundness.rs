//! Each kind of reasoning on its own, against the definition of the game.

use std::collections::HashMap;

use super::domination::Domination;
use super::graph::{Layout, Side, View, contract, unpack};
use super::node::survey;
use super::shape::{Position, Shape, indices};
use super::symmetry::{move_to_mirror, second_player_mirrors};
use super::{Solver, pairing};
use crate::cpu::Portable;
use crate::lanes::{Lanes, Mask, Plain};
use crate::{Limits, Rng};

type Vector = Plain<Portable, u32, 32>;

#[derive(Default)]
struct Naive(HashMap<(u128, u128), i32>);

impl Naive {
    fn margin(&mut self, position: &Position) -> i32 {
        if let Some(&margin) = self.0.get(&(position.mine, position.theirs)) {
            return margin;
        }
        let best = indices(position.empty()).map(|index| -self.margin(&position.after(index))).max();
        let margin = best.unwrap_or_else(|| position.margin_with(0));
        self.0.insert((position.mine, position.theirs), margin);
        margin
    }

    /// Whether the winner still wins once the loser has every empty cell outside `carrier`.
    fn confirms(&mut self, position: &Position, target: i32, reached: bool, carrier: u128) -> bool {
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

fn surveyed(position: &Position, target: i32) -> (Layout<Vector>, [Side<Vector>; 2], [View<Vector>; 2]) {
    let (layout, mut sides) = contract(Portable, position, position.empty(), true);
    let views = survey(&layout, &mut sides, target);
    (layout, sides, views)
}

#[test]
fn a_proof_needs_no_cell_outside_its_carrier() {
    let mut solver = Solver::new(Limits::default());
    for_many(3000, 10, |position, target, naive| {
        let proof = solver.prove(position, |prover| prover.reaches(position, target)).unwrap();
        assert!(naive.confirms(position, target, proof.reached, proof.carrier));
    });
}

#[test]
fn a_pairing_plan_wins_with_its_own_cells() {
    let mut plans = 0;
    for_many(5000, 9, |position, target, naive| {
        let (_, sides, views) = surveyed(position, target);
        let (mine, theirs) = ((&sides[0], &views[0]), (&sides[1], &views[1]));
        let found = [
            (true, pairing::plan(mine, theirs, target, true)),
            (false, pairing::plan(theirs, mine, 1 - target, false)),
        ];
        for (reached, cells) in found.into_iter().filter_map(|(reached, plan)| Some((reached, plan?))) {
            assert!(naive.confirms(position, target, reached, unpack(cells.into(), position.empty())));
            plans += 1;
        }
    });
    assert!(plans > 3000, "{plans}");
}

#[test]
fn a_dominated_or_dead_cell_is_never_the_only_way() {
    let mut pairs = 0;
    for_many(5001, 8, |position, target, naive| {
        let (layout, sides, views) = surveyed(position, target);
        let (domination, live) = (Domination::of(&layout, &sides, &views), views[0].live | views[1].live);
        let reaches: Vec<bool> =
            indices(position.empty()).map(|i| -naive.margin(&position.after(i)) >= target).collect();
        for (lesser, &wins) in reaches.iter().enumerate() {
            let betters = if live.has(lesser) { domination.betters.get(lesser) } else { live };
            assert!(betters.lanes().all(|better| reaches[better] || !wins));
            pairs += usize::from(wins && live.has(lesser)) * betters.count();
        }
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
