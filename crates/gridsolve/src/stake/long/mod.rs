//! Stake's part in [long solves](crate::long). It is no part of the stable interface.

mod fork;
mod plan;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cache::Book;
use super::geometry::{Position, size};
use super::proof::Prover;
use super::search::Proof;
use super::{Board, Solver};
use crate::Limits;
use crate::control::SearchControl;
use crate::long::{self, ClaimReporter, ClaimSink, LeastCost};
pub use plan::Coordinator;

/// A board that is not full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem(pub Board);

/// Whether the mover reaches a margin. Cells are bits, in reading order on the problem's rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The mover's, and the other player's.
    pub stones: [u128; 2],
    /// The margin.
    pub target: i32,
    /// The verdict.
    pub reached: bool,
    /// The empty cells that the winner needs.
    pub carrier: u128,
    /// Where it is reached: a move that does it, or none if every move does.
    pub opening: u128,
}

impl Claim {
    pub(super) fn new(stones: [u128; 2], target: i32, Proof { reached, carrier, opening }: Proof<u128>) -> Claim {
        Claim { stones, target, reached, carrier, opening }
    }

    pub(super) fn settles(&self, target: i32) -> bool {
        if self.reached { target <= self.target } else { target >= self.target }
    }

    pub(super) fn proof(&self) -> Proof<u128> {
        Proof { reached: self.reached, carrier: self.carrier, opening: self.opening }
    }
}

/// A claim that has yet to be proved either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quest {
    stones: [u128; 2],
    target: i32,
}

impl Problem {
    fn position(&self, [mine, theirs]: [u128; 2]) -> Position {
        Position { mine, theirs, ..self.0.position() }
    }

    /// Runs `job` with the table that the last one left. Keys have room for 64 cells, so an emptier board's is not kept.
    fn prove<R>(&self, solver: &mut Solver, control: &SearchControl, job: impl FnOnce(&mut Prover) -> R) -> R {
        let root = self.0.position();
        if size(root.empty()) <= 64 {
            solver.table_memory.keep_table();
        }
        let answer =
            Prover::with(
                &mut solver.table_memory,
                control,
                &root,
                |prover| job(prover.consulting(solver.book.clone())),
            );
        control.finish(&mut solver.stats);
        answer
    }

    fn run_job(&self, solver: &mut Solver, &Quest { stones, target }: &Quest, limits: Limits) -> (Option<Claim>, u64) {
        let control = SearchControl::start(&limits);
        let proof = self.prove(solver, &control, |prover| prover.reaches(&self.position(stones), target));
        (proof.ok().map(|proof| Claim::new(stones, target, proof)), control.nodes())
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
        let book = Arc::make_mut(solver.book.get_or_insert_with(|| Arc::new(Book::new(scribe.clone()))));
        book.scribe = scribe;
        known.iter().for_each(|&claim| book.learn(claim));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::long::Problem as _;
    use crate::long::tests::{collecting, solve_with_unreliable_workers};
    use crate::stake::geometry::indices;
    use crate::stake::search::soundness::Naive;
    use crate::stake::{Generator, Recipe};

    fn problems(count: usize, empty: usize) -> impl Iterator<Item = Problem> {
        let make = move |seed: usize| Generator::new(Recipe::new(4 + seed % 3, empty), seed as u64, Limits::default());
        let symmetric = Board::empty(3, empty / 3).unwrap();
        (0..count).map(move |seed| make(seed).unwrap().generate().unwrap()).chain([symmetric]).map(Problem)
    }

    fn check_claims(problem: &Problem, claims: &[Claim]) -> usize {
        let mut naive = Naive::default();
        let small = claims.iter().filter(|claim| size(problem.position(claim.stones).empty()) <= 9);
        let check = |claim: &&Claim| {
            let position = problem.position(claim.stones);
            assert!(naive.confirms(&position, claim.target, claim.reached, claim.carrier), "{problem:?} {claim:?}");
            assert!(indices(claim.opening).all(|index| -naive.margin(&position.after(index)) >= claim.target));
        };
        small.take(12).inspect(check).count()
    }

    #[test]
    fn claims_are_true_and_spare_a_later_search_its_work() {
        let (mut checked, mut nodes) = (0, [0, 0]);
        for (round, problem) in problems(60, 12).enumerate() {
            let (sink, heard) = collecting();
            let limits = Limits::default().threads(1 + round % 2).with_low_thresholds();
            let mut solvers = [(); 2].map(|()| Solver::new(limits.clone()));
            problem.load_claims(&mut solvers[0], &[], sink.clone(), LeastCost::COARSE);
            let outcome = solvers[0].solve(&problem.0);
            let mut claims = heard();
            checked += check_claims(&problem, &claims);
            claims.truncate(claims.len() * 7 / 10);
            problem.load_claims(&mut solvers[1], &claims, sink, LeastCost::COARSE);
            assert_eq!(solvers[1].solve(&problem.0), outcome, "{problem:?}");
            (0..2).for_each(|run| nodes[run] += solvers[run].stats().nodes);
        }
        assert!(checked > 100 && nodes[1] < nodes[0], "{checked} {nodes:?}");
    }

    #[test]
    fn a_plan_gives_the_answer_of_one_search() {
        let (mut rng, mut jobs) = (Rng::new(1), 0);
        for problem in problems(60, 12) {
            let (outcome, claims, count) = solve_with_unreliable_workers::<Coordinator>(&problem, &mut rng);
            assert_eq!(Ok(outcome), Solver::new(Limits::default()).solve(&problem.0), "{problem:?}");
            check_claims(&problem, &claims);
            jobs += count;
        }
        assert!(jobs > 300, "{jobs}");
    }
}
