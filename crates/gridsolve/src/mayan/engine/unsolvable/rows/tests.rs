use super::*;
use crate::mayan::rules::Rules;
use crate::mayan::{Board, INERT};
use crate::{Limits, Rng};

/// Every state of the relaxed game, cleared ones included.
fn all_states(grid: &Grid) -> RowRelaxation {
    let limits = Limits::default();
    let mut list = RowRelaxation::new(grid);
    let control = SearchControl::start(&limits);
    let budget = Budget { steps: u64::MAX, memory: usize::MAX };
    let mut explorer = Explorer { list: &mut list, budget, counter: NodeCounter::new(&control) };
    while let Some(packed) = explorer.list.unexplored.pop() {
        assert!(matches!(explorer.explore(&State::unpack(&packed)), Ok(()) | Err(Exit::Status(Status::Cleared))));
    }
    drop(explorer);
    list
}

fn is_live(board: &Board) -> bool {
    super::super::prover::too_few(board).is_none()
}

fn scattered(rng: &mut Rng, width: usize, blocks: usize, colours: usize) -> Grid {
    let mut columns = vec![Vec::new(); width];
    let inert = rng.below(3) * rng.below(2);
    let mut all: Vec<u8> = (0..blocks).map(|block| 1 + (block % colours) as u8).chain(vec![INERT; inert]).collect();
    rng.shuffle(&mut all);
    let is_level = rng.below(2) == 0;
    for (index, colour) in all.into_iter().enumerate() {
        columns[if is_level { index % width } else { rng.below(width) }].push(colour);
    }
    Grid::new(&columns).unwrap()
}

#[test]
fn the_relaxation_reaches_every_position_that_a_game_does() {
    let mut rng = Rng::new(1);
    let mut positions = 0;
    let mut without_runs = 0;
    for round in 0..3000 {
        let width = 2 + rng.below(2) + usize::from(round % 8 == 0);
        let blocks = 6 + rng.below(4);
        let board = scattered(&mut rng, width, blocks, 2 + round % 2 * usize::from(blocks == 9)).settle();
        let states = all_states(&board);
        let rules = [Rules::Mayan, Rules::PanelDePon][rng.below(2)];
        let mut seen = FxHashSet::from_iter([board]);
        let mut stack = vec![board];
        while let Some(position) = stack.pop().filter(|_| seen.len() < 1500 && is_live(&board)) {
            assert!(states.seen.contains(&State::of(&position).pack()), "{:?} {rules}", board.columns());
            if position.is_cleared() {
                continue;
            }
            for child in position.moves(rules).into_iter().map(|played| position.play(played, rules).unwrap()) {
                assert!(states.has_met_a_run || child.blocks() == board.blocks(), "{:?}", board.columns());
                stack.extend((is_live(&child) && seen.insert(child)).then_some(child));
            }
        }
        positions += seen.len();
        without_runs += usize::from(!states.has_met_a_run);
    }
    assert!(positions > 100_000 && without_runs > 30, "{positions} {without_runs}");
}

#[test]
fn the_relaxation_follows_cascades_of_many_runs() {
    let mut rng = Rng::new(2);
    let clears_much = |grid: &Grid| is_live(&grid.settle()) && grid.blocks() - grid.settle().blocks() >= 7;
    for grid in std::iter::repeat_with(|| scattered(&mut rng, 4, 14, 2)).filter(clears_much).take(12) {
        assert!(all_states(&grid).seen.contains(&State::of(&grid.settle()).pack()), "{:?}", grid.columns());
    }
}

#[test]
fn runs_that_hold_each_other_up_clear_together() {
    // A C of one colour around a horizontal run of another: whichever went first would break a run of the other.
    let grid = Grid::new(&[vec![1, 1, 1], vec![1, 2, 1], vec![1, 2, 1], vec![INERT, 2]]).unwrap();
    let state = State::of(&grid);
    let clears = clears::interlocked::<()>(&state, &clears::triples(&state, &[1, 2]), |_| Ok(())).unwrap();
    assert!(clears.iter().any(|clear| (clear.count(1), clear.count(2)) == (7, 3)));
    assert!(!clears.iter().any(|clear| (clear.count(1), clear.count(2)) == (3, 3)), "there one can go first");
}
