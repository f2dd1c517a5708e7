//! Node counts on one thread and the portable path. They change with the search and with nothing else, so a change that
//! is meant only to tidy must keep them.

use gridsolve::{CpuPath, Limits, mayan, stake};

fn limits() -> Limits {
    Limits::default().cpu(CpuPath::Portable)
}

#[test]
fn mayan_visits_the_same_nodes() {
    let mut solver = mayan::Solver::new(limits());
    let mut levels = mayan::Generator::new(mayan::Recipe::new(7), 1, Limits::default()).unwrap();
    for level in (0..4).map(|_| levels.generate().unwrap()) {
        for goal in [mayan::Goal::Shortest(Some(7)), mayan::Goal::Exactly(7)] {
            solver.solve(&level.board, level.question().with_goal(goal));
        }
    }
    assert_eq!(solver.stats().nodes, 61_255);
}

#[test]
fn stake_visits_the_same_nodes() {
    let mut solver = stake::Solver::new(limits());
    let mut boards = stake::Generator::new(stake::Recipe::new(7, 19), 1, Limits::default()).unwrap();
    for _ in 0..6 {
        solver.solve(&boards.generate().unwrap()).unwrap();
    }
    assert_eq!(solver.stats().nodes, 11_721);
}
