//! Choosing a test set, and holding it to every flaw.

use std::collections::HashSet;
use std::iter::repeat_with;

use gridsolve::Rng;
use gridsolve_api::{Message, msg};

use crate::bug_variant::{self, BugVariant};
use crate::killer_tests::killer_tests;
use crate::{BugClass, Contest};

const USUAL_COUNT: usize = 20;
/// The random inputs that compete with the stock traps to catch what a set has missed.
const CANDIDATES: usize = 200;
/// A kind of test that is still not lenient after so many tries, such as one with moves to spare, is left out.
const LENIENT_TRIES: usize = 6;

/// Which set is wanted.
#[derive(Clone, Copy)]
pub struct TestSetOptions {
    /// The same order gives the same tests everywhere.
    pub seed: u64,
    /// Exactly so many tests. Without it there are 20, and after them as many as it takes to catch every flaw.
    pub count: Option<usize>,
    /// Whether the programs that judges commonly accept have to pass.
    pub is_lenient: bool,
}

/// One test of a set.
pub struct Test<C: Contest> {
    /// The input.
    pub input: C::Input,
    /// The answer file.
    pub answer: String,
    /// What it was chosen for.
    pub purpose: Message,
}

/// A sample, then tests from small to large, then the traps for what those miss.
pub struct TestSet<C: Contest> {
    /// The tests, all different.
    pub tests: Vec<Test<C>>,
    /// The flaws that it should catch.
    targets: Vec<C::BugVariant>,
    /// Those of them that it is not known to catch.
    survivors: Vec<C::BugVariant>,
}

impl<C: Contest> TestSet<C> {
    /// Makes the set.
    pub fn new(order: TestSetOptions) -> TestSet<C> {
        let (mut contest, mut rng) = (C::default(), Rng::new(order.seed));
        let mut targets = C::BugVariant::all();
        targets.retain(|&bug| !(order.is_lenient && C::is_tolerated(bug)));
        let mut test_set = TestSet { tests: Vec::new(), survivors: targets.clone(), targets };
        let count = order.count.unwrap_or(USUAL_COUNT);
        let mut chosen = if order.is_lenient {
            lenient(&mut contest, &mut rng, count)
        } else {
            strict(&mut contest, &mut rng, count)
        };
        chosen[1..].sort_by_key(|(input, _)| C::size(input));
        chosen.into_iter().for_each(|(input, purpose)| test_set.add(&mut contest, input, purpose));
        if order.count.is_none() && !test_set.survivors.is_empty() {
            let candidates = repeat_with(|| C::probe(&mut rng)).take(CANDIDATES).chain(killer_tests::<C>());
            let allowed = |input| if order.is_lenient { contest.lenient(&input) } else { Some(input) };
            let candidates = candidates.filter_map(allowed).collect();
            test_set.catch_survivors(&mut contest, candidates);
        }
        test_set
    }

    /// The misreadings that it should catch.
    pub fn bug_classes(&self) -> Vec<BugClass> {
        let mut names = bug_variant::names(&self.targets);
        names.dedup();
        names
    }

    /// Whether each way to write this misreading fails some test.
    pub fn catches(&self, class: BugClass) -> bool {
        bug_variant::ways(class).all(|bug| self.targets.contains(&bug) && !self.survivors.contains(&bug))
    }

    /// How many of the wrong programs that it should catch are known to fail, and how many there are.
    pub fn strength(&self) -> (usize, usize) {
        (self.targets.len() - self.survivors.len(), self.targets.len())
    }

    fn add(&mut self, contest: &mut C, input: C::Input, purpose: Message) {
        self.survivors.retain(|&bug| !contest.exposes(&input, &[bug]));
        self.tests.push(Test { answer: contest.answer(&input), input, purpose });
    }

    /// Adds the candidate that catches the most survivors, again and again.
    fn catch_survivors(&mut self, contest: &mut C, candidates: Vec<C::Input>) {
        let with_prey = |input: C::Input| {
            let prey: Vec<_> = self.survivors.iter().copied().filter(|&bug| contest.exposes(&input, &[bug])).collect();
            (input, prey)
        };
        let mut candidates: Vec<(C::Input, Vec<C::BugVariant>)> = candidates.into_iter().map(with_prey).collect();
        loop {
            candidates.iter_mut().for_each(|(_, prey)| prey.retain(|bug| self.survivors.contains(bug)));
            let best = candidates.iter().rev().max_by_key(|(_, prey)| prey.len());
            let Some((input, _)) = best.filter(|(_, prey)| !prey.is_empty()) else { return };
            self.add(contest, input.clone(), msg!("purpose-mutants"));
        }
    }
}

/// Each of the seeded traps' misreadings that the chosen tests would miss gets a trap, as far as there is room.
fn strict<C: Contest>(contest: &mut C, rng: &mut Rng, count: usize) -> Vec<(C::Input, Message)> {
    let (mut tests, mut seen, mut missed, mut rank) = (Vec::new(), HashSet::new(), C::SEEDED_TRAPS.to_vec(), 0);
    while tests.len() < count {
        // The later misreadings are the harder ones to catch, and their traps tend to catch the others too.
        let (input, purpose) = match missed.last() {
            Some(&class) if rank > 0 => (contest.trap(rng, class), msg!("purpose-trap")),
            _ => {
                rank += 1;
                contest.test(rng, rank - 1)
            }
        };
        if seen.insert(input.clone()) {
            missed.retain(|&class| !contest.catches(&input, class));
            tests.push((input, purpose));
        }
    }
    tests
}

fn lenient<C: Contest>(contest: &mut C, rng: &mut Rng, count: usize) -> Vec<(C::Input, Message)> {
    let mut seen = HashSet::new();
    let of_rank = |rank| {
        // A set cannot do without its sample.
        (0..if rank == 0 { usize::MAX } else { LENIENT_TRIES }).find_map(|_| {
            let (input, purpose) = contest.test(rng, rank);
            let input = contest.lenient(&input)?;
            seen.insert(input.clone()).then_some((input, purpose))
        })
    };
    (0..).filter_map(of_rank).take(count).collect()
}

/// The points of each of `count` tests: 100 in all, and the later tests get what does not divide.
pub fn points(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| 100 / count + usize::from(index >= count - 100 % count))
}
