//! Mayan's part in [long solves](crate::long). It is no part of the stable interface.

mod plan;

use serde::{Deserialize, Serialize};

use super::engine::{Length, Papers};
use super::{Board, Goal, Move, Question, Solver};
use crate::Limits;
use crate::control::SearchControl;
use crate::long::{self, ClaimReporter, ClaimSink, LeastCost};
pub use plan::Coordinator;

/// A board, and what is asked of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// The board.
    pub board: Board,
    /// The question.
    pub question: Question,
}

/// A board has no solution of so many moves, under its problem's rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claim {
    /// As [`Board::new`] takes them.
    pub columns: Vec<Vec<u8>>,
    /// The move count.
    pub moves: u32,
    /// Whether it leaves open that there is a shorter one.
    pub is_exact: bool,
}

/// The search of so many `moves`, for the solutions that start with `prefix`. It leaves out what an earlier branch covers
/// in another order, so its refutation is a claim only once all of those are refuted too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Branch {
    moves: u32,
    prefix: Vec<Move>,
}

/// What came of a [`Branch`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Finding {
    /// Its first solution, with the prefix.
    Solved(Vec<Move>),
    /// It has none.
    Refuted,
    /// It was stopped, and is the same as the branches with these next moves.
    Forks(Vec<Move>),
}

impl Problem {
    fn length(&self) -> Length {
        match self.question.goal {
            Goal::Exactly(_) => Length::Exactly,
            Goal::AtMost(_) => Length::AtMost,
            Goal::Shortest(_) | Goal::Any(_) => Length::Least,
        }
    }

    fn run_job(&self, solver: &mut Solver, branch: &Branch, limits: Limits) -> (Finding, u64) {
        let control = SearchControl::start(&limits);
        solver.workspace.keep_table();
        let mut searches = solver.workspace.searches(&control, &self.board, self.question, limits.memory);
        let finding = searches.branch(&self.board, branch.moves, self.length(), &branch.prefix);
        drop(searches);
        solver.workspace.papers.iter_mut().for_each(|papers| papers.known.clear());
        control.finish(&mut solver.stats);
        (finding, control.nodes())
    }
}

impl long::Problem for Problem {
    type Solver = Solver;
    type Claim = Claim;

    fn solver(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    fn load_claims(&self, solver: &mut Solver, known: &[Claim], sink: ClaimSink<Claim>, least_cost: LeastCost) {
        let scribe = ClaimReporter { sink, least_cost, earlier_nodes: solver.stats.nodes };
        // Of two claims about one board, the table keeps the later.
        let mut known = known.to_vec();
        known.sort_by_key(|claim| claim.moves);
        solver.workspace.papers = Some(Papers { known, scribe });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::long::tests::{collecting, solve_with_unreliable_workers};
    use crate::long::{Coordinator as _, Problem as _, Step};
    use crate::mayan::engine::tests::{naive, small_boards};
    use crate::mayan::{INERT, Level, Rules};

    fn problems(count: usize) -> impl Iterator<Item = Problem> {
        let circling: Level = "9  2 0  0  1 2 1 0  1 1 2 0  2 0".parse().unwrap();
        let panels: Level = "rules: panel-de-pon\n.a*b..\nab*ab.".parse().unwrap();
        let boards = small_boards(4, count).chain([(circling.board, Rules::Mayan), (panels.board, panels.rules)]);
        boards.flat_map(|(board, rules)| {
            let goals = [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(3)), Goal::Shortest(None)];
            goals.map(|goal| Problem { board, question: Question::new(rules, goal) })
        })
    }

    fn check_claims(problem: &Problem, claims: &[Claim]) -> usize {
        let small = claims.iter().filter(|claim| claim.moves <= 3).take(5);
        let check = |claim: &&Claim| {
            let lengths =
                naive::solutions(&claim.columns, problem.question, claim.moves).into_iter().map(|line| line.len());
            assert_eq!(
                lengths.filter(|&length| !claim.is_exact || length == claim.moves as usize).count(),
                0,
                "{claim:?}"
            );
        };
        small.inspect(check).count()
    }

    #[test]
    fn claims_are_true_and_spare_a_later_search_its_work() {
        let (mut checked, mut nodes) = (0, [0, 0]);
        for (round, problem) in problems(20).enumerate() {
            let (sink, heard) = collecting();
            let limits = Limits::default().threads(1 + round % 3).with_low_thresholds();
            let mut solvers = [(); 2].map(|()| Solver::new(limits.clone()));
            problem.load_claims(&mut solvers[0], &[], sink.clone(), LeastCost::COARSE);
            let answer = solvers[0].answer(&problem.board, problem.question);
            let claims = heard();
            checked += check_claims(&problem, &claims);
            problem.load_claims(&mut solvers[1], &claims, sink, LeastCost::COARSE);
            assert_eq!(solvers[1].answer(&problem.board, problem.question), answer, "{problem:?}");
            (0..2).for_each(|run| nodes[run] += solvers[run].stats().nodes);
        }
        assert!(checked > 50 && nodes[1] < nodes[0], "{checked} {nodes:?}");
    }

    #[test]
    fn a_plan_gives_the_answer_of_one_search() {
        let (mut rng, mut jobs) = (Rng::new(1), 0);
        for problem in problems(30) {
            let (answer, claims, count) = solve_with_unreliable_workers::<Coordinator>(&problem, &mut rng);
            assert_eq!(answer, Solver::new(Limits::default()).answer(&problem.board, problem.question), "{problem:?}");
            check_claims(&problem, &claims);
            jobs += count;
        }
        assert!(jobs > 300, "{jobs}");
    }

    #[test]
    fn a_plan_soon_proves_a_board_impossible() {
        let columns = [vec![2, INERT, INERT], vec![3], vec![2, 3, 2, 1, 2, 1], vec![3, 3, 2, 1], vec![1], vec![1]];
        let question = Question::new(Rules::PanelDePon, Goal::Shortest(None));
        let problem = Problem { board: Board::new(&columns).unwrap(), question };
        let (mut plan, mut solver) =
            (Coordinator::new(&problem, Limits::default(), &[], collecting().0), Solver::new(Limits::default()));
        let answer = loop {
            match plan.step() {
                Step::Answer(answer) => break answer,
                Step::Jobs(jobs) => {
                    let (finding, nodes) = problem.run_job(&mut solver, &jobs[0], Limits::default());
                    plan.on_result(&jobs[0], finding, nodes).unwrap();
                }
            }
            assert!(plan.progress().nodes < 3_000_000);
        };
        assert!(answer.reason.is_some());
    }
}
