//! Difficulty, solutions up to order, and the packs that are made with them.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use gridsolve::Limits;
use gridsolve::mayan::*;

use crate::mayan::recipe;
use crate::setups;

fn analyze(level: &Level) -> Analysis {
    Solver::new(Limits::default()).analyze(&level.board, level.question())
}

fn shortest_solutions(level: &Level) -> Vec<Vec<Move>> {
    let mut solutions = Vec::new();
    Solver::new(Limits::default()).each_shortest(&level.board, level.question(), |moves| {
        solutions.push(moves.to_vec());
        ControlFlow::Continue(())
    });
    solutions
}

fn sets_of_moves(level: &Level) -> BTreeSet<Vec<Move>> {
    let rightwards = |played: Move| match played.direction {
        Direction::Left => Move::new(played.x - 1, played.y, Direction::Right),
        _ => played,
    };
    let as_set = |moves: Vec<Move>| {
        let mut set: Vec<Move> = moves.into_iter().map(rightwards).collect();
        set.sort();
        set
    };
    shortest_solutions(level).into_iter().map(as_set).collect()
}

#[test]
fn difficulty_is_ten_points_for_each_doubling_of_the_tries() {
    // The clearing move draws 8. Two others bring no more blocks together, and draw 1 each.
    let analysis = analyze(&"aa.a.".parse().unwrap());
    assert_eq!(analysis.difficulty, Some((10.0 * (10.0_f64 / 8.0).log2()).round() as u32));
}

#[test]
fn distinct_solutions_are_the_sets_of_moves_and_mirroring_changes_no_measure() {
    let mut generator = Generator::new(Recipe::new(4), 1, Limits::default()).unwrap();
    let mut reordered = 0;
    for mut level in (0..60).map(|_| generator.generate().unwrap()) {
        let analysis = analyze(&level);
        assert_eq!(analysis.distinct, Some(sets_of_moves(&level).len() as u64));
        reordered += usize::from(analysis.distinct.map(u128::from) < analysis.solutions);
        level.board = Board::new(&Vec::from_iter(level.board.columns().into_iter().rev())).unwrap();
        let mirrored = analyze(&level);
        assert_eq!((mirrored.distinct, mirrored.difficulty), (analysis.distinct, analysis.difficulty));
    }
    assert!(reordered > 10, "{reordered}");
}

/// The pairs of cells that share a colour, from the leftmost block on.
fn pattern(columns: &[Vec<u8>]) -> BTreeSet<[usize; 4]> {
    let filled = columns.iter().skip_while(|column| column.is_empty()).enumerate();
    let blocks: Vec<_> =
        filled.flat_map(|(x, column)| column.iter().enumerate().map(move |(y, &c)| (x, y, c))).collect();
    blocks.iter().flat_map(|a| blocks.iter().filter(move |b| a.2 == b.2).map(move |b| [a.0, a.1, b.0, b.1])).collect()
}

#[test]
fn a_pack_rises_and_has_one_solution_a_level_and_no_repeats() {
    for (rules, width, inert) in
        [(Rules::Mayan, None, 0), (Rules::MoveTheBox, Some(8), 0), (Rules::PanelDePon, None, 2)]
    {
        let mut recipe = PackRecipe::new(1..=3, 61);
        recipe.rules = rules;
        recipe.width = width;
        recipe.inert = inert;
        let pack = Packer::new(recipe, 3, Limits::default()).unwrap().pack().unwrap();
        let mut patterns = HashSet::new();
        assert!(pack.len() == 61 && pack.is_sorted_by_key(|rated| rated.difficulty));
        for RatedLevel { level, difficulty, .. } in &pack {
            let analysis = analyze(level);
            let mut columns = level.board.columns();
            assert_eq!(analysis.shortest.moves().map(|moves| moves.len() as u32), level.moves);
            assert_eq!((analysis.difficulty, sets_of_moves(level).len()), (Some(*difficulty), 1));
            assert_eq!(
                (columns.len(), level.board.blocks() - level.board.coloured_blocks()),
                (width.unwrap_or(rules.width()), inert)
            );
            assert_eq!(level.to_picture().parse::<Level>().unwrap().board, level.board);
            let plain = pattern(&columns);
            columns.reverse();
            assert!(patterns.insert(plain.min(pattern(&columns))), "{}", level.to_picture());
        }
        assert_eq!(pack.iter().filter(|rated| rated.level.moves == Some(2)).count(), 20);
    }
}

#[test]
fn a_pack_that_runs_out_keeps_its_levels_and_names_the_length() {
    let mut recipe = PackRecipe::new(1..=1, 50);
    recipe.blocks = Some(3);
    recipe.colours = Some(1);
    let (pack, shortfall) = Packer::new(recipe, 1, Limits::default()).unwrap().pack_while(&|| true);
    assert!(!pack.is_empty() && pack.iter().all(|rated| rated.level.board.blocks() == 3));
    let shortfall = shortfall.unwrap();
    assert_eq!((shortfall.moves, shortfall.error), (1, GenerateError::NotFound));
}

#[test]
fn a_stopped_pack_keeps_its_levels_and_names_the_length() {
    let asked = std::cell::Cell::new(0);
    let goes_on = || asked.replace(asked.get() + 1) < 4;
    let (pack, shortfall) = Packer::new(PackRecipe::new(2..=4, 6), 1, Limits::default()).unwrap().pack_while(&goes_on);
    assert_eq!(pack.last().unwrap().level.name.as_deref(), Some("Level 4"));
    let shortfall = shortfall.unwrap();
    assert_eq!((shortfall.moves, shortfall.error), (4, GenerateError::Stopped));
}

#[test]
fn a_seed_keeps_its_pack() {
    for limits in setups() {
        let pack = Packer::new(PackRecipe::new(2..=4, 3), 1, limits).unwrap().pack().unwrap();
        let levels: Vec<_> =
            pack.iter().map(|rated| (rated.difficulty, rated.level.to_judge().unwrap().replace('\n', " "))).collect();
        assert_eq!(
            format!("{levels:?}"),
            r#"[(28, "2 1 0 1 2 1 0 2 1 2 1 0 0 1 0 "), (91, "3 0 1 2 1 2 1 1 0 3 3 1 3 3 2 0 2 0 0 "), (121, "4 1 0 0 2 2 1 2 0 3 1 3 2 3 3 1 0 0 ")]"#
        );
    }
}

#[test]
fn recipes_past_the_limits_are_refused() {
    let check = |change: fn(&mut Recipe)| {
        let mut recipe = Recipe::new(3);
        change(&mut recipe);
        recipe.check().unwrap_err()
    };
    assert_eq!(check(|recipe| recipe.width = Some(4)), RecipeError::Width { least: 5 });
    assert_eq!(check(|recipe| recipe.width = Some(usize::MAX)), RecipeError::Width { least: 5 });
    assert_eq!(check(|recipe| recipe.inert = usize::MAX), RecipeError::Inert { most: 68 });
    assert_eq!(
        check(|recipe| {
            recipe.inert = 1;
            recipe.colours = Some(15);
        }),
        RecipeError::ColoursWithInert
    );
    assert_eq!(
        check(|recipe| {
            recipe.rules = Rules::PanelDePon;
            recipe.blocks = Some(73);
        }),
        RecipeError::Blocks { most: 72 }
    );
    assert_eq!(PackRecipe::new(2..=61, 5).check(), Err(RecipeError::Moves));
}

/// Whether some shortest solution goes differently in Panel Attack, found by listing them all.
fn depends_on_landing(level: &Level) -> bool {
    shortest_solutions(level).iter().any(|moves| level.board.landing_differs_at(moves).is_some())
}

#[test]
fn a_solution_that_fails_in_panel_attack_is_noticed() {
    let level: Level = "rules: panel-de-pon\n..b.e.\n..a.e.\n..bdc.\n..bcd.\n..cab.\n..bde.\na.abe.".parse().unwrap();
    let outcome = Solver::new(Limits::default()).solve(&level.board, level.question());
    assert!(level.board.landing_differs_at(outcome.moves().unwrap()).is_some());
    // The swap clears three blocks, and the fourth lands on them while they flash.
    let plain: Level = "rules: panel-de-pon\n.a....\naa.aa.".parse().unwrap();
    assert_eq!(plain.board.landing_differs_at(&[Move::new(1, 0, Direction::Right)]), None);
}

#[test]
fn no_generated_level_depends_on_the_order_of_landing() {
    let mut generator = Generator::new(recipe(Rules::PanelDePon, 2, 18, 2), 1, Limits::default()).unwrap();
    for level in (0..40).map(|_| generator.generate().unwrap()) {
        assert!(!depends_on_landing(&level), "{}", level.to_picture());
    }
}

#[test]
fn a_pack_replaces_a_level_that_depends_on_landing_and_keeps_the_others() {
    let mut recipe = PackRecipe::new(3..=4, 10);
    recipe.rules = Rules::PanelDePon;
    let pack = Packer::new(recipe, 121, Limits::default()).unwrap().pack().unwrap();
    assert!(!pack.iter().any(|rated| depends_on_landing(&rated.level)));
    // The seed's own levels include one of difficulty 88, whose replacement has 107.
    let difficulties: Vec<u32> = pack.iter().map(|rated| rated.difficulty).collect();
    assert_eq!(difficulties, [29, 37, 49, 55, 62, 71, 75, 80, 92, 107]);
}
