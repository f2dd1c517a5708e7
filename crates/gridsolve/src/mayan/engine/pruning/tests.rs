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

    fn after(&self, drag: Drag) -> Case {
        let mut moves = naive::moves(&self.columns, self.question).into_iter();
        Case::new(moves.find(|(played, _)| *played == drag.to_move::<u64>()).unwrap().1, self.question)
    }

    fn is_quiet(&self, drag: Drag) -> bool {
        self.after(drag).planes.filled().count() == self.planes.filled().count()
    }
}

/// Runs `check` on many boards. It returns how many moves its rule struck out, which must come to something.
fn strikes_soundly(check: impl Fn(&Case) -> usize) {
    let cases =
        small_boards(1, 150).map(|(board, rules)| Case::new(board.columns(), Question::new(rules, Goal::Any(None))));
    let struck: usize = cases.map(|case| check(&case)).sum();
    assert!(struck > 40, "{struck}");
}

fn struck(all: Drags<u64>, kept: Drags<u64>) -> Drags<u64> {
    Drags { right: all.right & !kept.right, left: all.left & !kept.left, up: all.up & !kept.up }
}

fn among(all: Drags<u64>, pairs: u64) -> Drags<u64> {
    all.among(&Drags { right: pairs, left: pairs << 8, up: 0 })
}

#[test]
fn a_move_that_is_too_dear_starts_no_solution_and_stays_too_dear() {
    strikes_soundly(|case| {
        let mut bound = Bound::new(case.columns.len(), &crate::Limits::default());
        let Some(moves) = bound.least_moves(Portable, &case.planes).filter(|moves| (2..=3).contains(moves)) else {
            return 0;
        };
        let (assessment, pairs) = (bound.assess(Portable, &case.planes), case.movegen.pairs(&case.planes));
        let too_dear = pairs ^ bound.allowing(Portable, &assessment, &case.planes, pairs, moves - 1);
        let starts_none = |case: &Case, pairs: u64, moves: u32| {
            let solutions = naive::solutions(&case.columns, case.question, moves);
            let drags = among(case.movegen.changing(&case.planes), pairs);
            drags
                .inspect(|drag| assert!(solutions.iter().all(|line| line.first() != Some(&drag.to_move::<u64>()))))
                .count()
        };
        starts_none(case, too_dear, moves);
        let children = case.movegen.changing(&case.planes).map(|drag| case.after(drag));
        let still = |child: &Case| still_too_dear(too_dear, case.planes.differences(&child.planes));
        children.map(|child| starts_none(&child, still(&child), moves - 1)).sum()
    });
}

/// Checks that each move outside `kept` leaves the same board as an earlier one within it.
fn repeats(case: &Case, all: Drags<u64>, kept: Drags<u64>) -> usize {
    let is_repeat = |drag: &Drag| {
        let mut earlier = kept.take_while(|other| other.to_move::<u64>() < drag.to_move::<u64>());
        earlier.any(|other| case.after(other).columns == case.after(*drag).columns)
    };
    struck(all, kept).inspect(|drag| assert!(is_repeat(drag))).count()
}

#[test]
fn a_repeated_drop_equals_an_earlier_one() {
    strikes_soundly(|case| {
        let all = case.movegen.changing(&case.planes);
        repeats(case, all, without_repeated_drops(all, &case.planes))
    });
}

#[test]
fn every_idle_swap_equals_the_one_that_is_kept() {
    strikes_soundly(|case| {
        let kept = with_one_idle_swap(case.movegen.changing(&case.planes), case.movegen.idle(&case.planes));
        repeats(case, case.movegen.all(&case.planes), kept)
    });
}

#[test]
fn commuting_moves_give_one_board_in_either_order() {
    let commuting = Commuting::new();
    strikes_soundly(|case| {
        let (filled, all) = (case.planes.filled(), case.movegen.changing(&case.planes));
        let is_drop = |drag: &Drag| !filled.has(drag.target::<u64>());
        let quiet = all.filter(|&drag| case.is_quiet(drag));
        let drops =
            quiet.clone().filter(is_drop).fold(0, |pairs, drag| pairs | 1 << drag.cell.min(drag.target::<u64>()));
        let check = |first: Drag| {
            let (child, swaps) = (case.after(first), quiet_swaps(&case.planes));
            let asleep = if is_drop(&first) {
                commuting.with_drop(first, swaps, drops)
            } else if first.direction == Direction::Right {
                commuting.with_sideways_swap(first.cell, swaps, drops)
            } else {
                commuting_with_swap(first.cell, first.target::<u64>(), swaps, drops)
            };
            let replies = child.movegen.changing(&child.planes);
            let commutes = |second: &Drag| case.after(*second).after(first).columns == child.after(*second).columns;
            among(replies, asleep.0).inspect(|second| assert!(commutes(second))).count()
        };
        quiet.map(check).sum()
    });
}

#[test]
fn swapping_back_restores_the_board() {
    strikes_soundly(|case| {
        let check = |swap: Drag| {
            let (child, asleep) = (case.after(swap), without_swapping_back(Asleep(0), swap));
            let replies = child.movegen.changing(&child.planes);
            let back = among(replies, asleep.0);
            back.inspect(|&back| assert_eq!(child.after(back).columns, case.columns)).count()
        };
        Drags { right: quiet_swaps(&case.planes), left: 0, up: 0 }.map(check).sum()
    });
}

#[test]
fn a_move_that_is_unable_to_finish_leaves_blocks() {
    strikes_soundly(|case| {
        let all = case.movegen.changing(&case.planes);
        let unable = struck(all, able_to_finish(all, &case.planes));
        unable.inspect(|&drag| assert!(!naive::is_empty(&case.after(drag).columns))).count()
    });
}
