//! Each pruning rule on its own: what it strikes out is checked with the naive solver's moves.

use super::*;
use crate::cpu::Portable;
use crate::mayan::bits::Movegen;
use crate::mayan::bound::Bound;
use crate::mayan::engine::tests::{naive, small_boards};
use crate::mayan::{Board, Goal, Question};

struct Case {
    columns: naive::Columns,
    question: Question,
    planes: Planes<u64>,
    movegen: Movegen<u64>,
}

impl Case {
    fn new(columns: naive::Columns, question: Question) -> Case {
        let planes = Board::new(&columns).unwrap().planes.repacked();
        Case { movegen: Movegen::new(columns.len(), question.rules, true, false), columns, question, planes }
    }

    fn after(&self, played: PackedMove) -> Case {
        let mut moves = naive::moves(&self.columns, self.question).into_iter();
        Case::new(moves.find(|(listed, _)| *listed == played.to_move::<u64>()).unwrap().1, self.question)
    }

    fn is_quiet(&self, played: PackedMove) -> bool {
        self.after(played).planes.filled().count() == self.planes.filled().count()
    }
}

/// Runs `check` on many boards. It returns how many moves its rule struck out, which must come to something.
fn strikes_soundly(check: impl Fn(&Case) -> usize) {
    let cases =
        small_boards(1, 150).map(|(board, rules)| Case::new(board.columns(), Question::new(rules, Goal::Any(None))));
    let struck: usize = cases.map(|case| check(&case)).sum();
    assert!(struck > 40, "{struck}");
}

/// The moves of `all` that exchange one of `pairs`.
fn among(all: MoveSet<u64>, pairs: u64) -> MoveSet<u64> {
    all.intersection(&MoveSet { right: pairs, left: pairs << 8, up: 0 })
}

#[test]
fn a_move_that_the_bound_prunes_starts_no_solution_now_or_later() {
    strikes_soundly(|case| {
        let mut bound = Bound::new(case.columns.len(), &crate::Limits::default());
        let Some(depth) = bound.min_moves(Portable, &case.planes).filter(|depth| (2..=3).contains(depth)) else {
            return 0;
        };
        let state = bound.state(Portable, &case.planes);
        let pairs = case.movegen.pairs(&case.planes);
        let pruned = pairs ^ bound.allowed_pairs(Portable, &state, &case.planes, pairs, depth - 1);
        let starts_none = |case: &Case, pairs: u64, depth: u32| {
            let solutions = naive::solutions(&case.columns, case.question, depth);
            let moves = among(case.movegen.changing(&case.planes), pairs);
            moves
                .inspect(|played| assert!(solutions.iter().all(|line| line.first() != Some(&played.to_move::<u64>()))))
                .count()
        };
        starts_none(case, pruned, depth);
        let children = case.movegen.changing(&case.planes).map(|played| case.after(played));
        let still = |child: &Case| still_pruned_by_bound(pruned, case.planes.differences(&child.planes));
        children.map(|child| starts_none(&child, still(&child), depth - 1)).sum()
    });
}

/// Checks that each move outside `kept` leaves the same board as an earlier one within it.
fn repeats(case: &Case, all: MoveSet<u64>, kept: MoveSet<u64>) -> usize {
    let is_repeat = |played: &PackedMove| {
        let mut earlier = kept.take_while(|other| other.to_move::<u64>() < played.to_move::<u64>());
        earlier.any(|other| case.after(other).columns == case.after(*played).columns)
    };
    all.difference(&kept).inspect(|played| assert!(is_repeat(played))).count()
}

#[test]
fn a_repeated_drop_equals_an_earlier_one() {
    strikes_soundly(|case| {
        let all = case.movegen.changing(&case.planes);
        repeats(case, all, without_repeated_drops(all, &case.planes))
    });
}

#[test]
fn every_null_move_equals_the_one_that_is_kept() {
    strikes_soundly(|case| {
        let kept = with_one_null_move(case.movegen.changing(&case.planes), case.movegen.null_moves(&case.planes));
        repeats(case, case.movegen.all(&case.planes), kept)
    });
}

#[test]
fn commuting_moves_give_one_board_in_either_order() {
    let commuting = CommutingMoves::new();
    strikes_soundly(|case| {
        let filled = case.planes.filled();
        let all = case.movegen.changing(&case.planes);
        let is_drop = |played: &PackedMove| !filled.has(played.target::<u64>());
        let quiet = all.filter(|&played| case.is_quiet(played));
        let drops = quiet.clone().filter(is_drop).fold(0, |pairs, played| pairs | 1 << played.pair::<u64>());
        let tried = Tried { swaps: quiet_swaps(&case.planes), drops };
        let check = |first: PackedMove| {
            let child = case.after(first);
            let sleep_set = if is_drop(&first) {
                commuting.with_drop(first, tried)
            } else if first.direction == Direction::Right {
                commuting.with_sideways_swap(first.cell, tried)
            } else {
                commuting_with_swap(first.cell, first.target::<u64>(), tried)
            };
            let replies = child.movegen.changing(&child.planes);
            let commutes =
                |second: &PackedMove| case.after(*second).after(first).columns == child.after(*second).columns;
            among(replies, sleep_set.0).inspect(|second| assert!(commutes(second))).count()
        };
        quiet.map(check).sum()
    });
}

#[test]
fn swapping_back_restores_the_board() {
    strikes_soundly(|case| {
        let check = |swap: PackedMove| {
            let child = case.after(swap);
            let sleep_set = without_swapping_back(SleepSet(0), swap);
            let replies = child.movegen.changing(&child.planes);
            let back = among(replies, sleep_set.0);
            back.inspect(|&back| assert_eq!(child.after(back).columns, case.columns)).count()
        };
        MoveSet { right: quiet_swaps(&case.planes), left: 0, up: 0 }.map(check).sum()
    });
}

#[test]
fn a_move_that_is_unable_to_finish_leaves_blocks() {
    strikes_soundly(|case| {
        let all = case.movegen.changing(&case.planes);
        let unable = all.difference(&able_to_finish(all, &case.planes));
        unable.inspect(|&played| assert!(!naive::is_empty(&case.after(played).columns))).count()
    });
}
