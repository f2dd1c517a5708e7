//! Choosing a test set by mutation testing.
//!
//! The *regular* tests come first: the game ranks them by importance. Every mutant that survives them then gets a
//! killer test. If the number of tests is fixed, the killer tests take the places of the least important regular ones,
//! up to half of the set.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::iter::repeat_with;

use gridsolve::Rng;
use gridsolve_api::{Message, msg};

use crate::bug_class::{BugClass, Combinability};
use crate::bug_variant::{BugVariant, classes_of, variants_of};
use crate::contest::{Contest, Stopped};
use crate::killer_tests::killer_tests;

/// The number of regular tests, unless the size of the set is fixed.
const REGULAR_TESTS: usize = 20;
/// So many random inputs compete with the stored killer tests, since a larger input can do the work of several.
const RANDOM_KILLERS: usize = 60;
/// A rank is left out if so many tries give no new test that the set admits. Moves to spare are never lenient.
const TRIES_FOR_A_RANK: usize = 6;
const FULL_SCORE: usize = 100;

/// Which set is wanted.
#[derive(Clone, Copy)]
pub struct TestSetOptions {
    /// Within a version, the same options give the same tests on every machine.
    pub seed: u64,
    /// Exactly so many tests. Without it there are 20, and after them as many as it takes to kill every mutant.
    pub count: Option<usize>,
    /// Whether the programs that the official tests accept have to pass.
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

/// A sample, then the regular tests from small to large, then the killer tests for what those miss.
pub struct TestSet<C: Contest> {
    /// The tests, all different.
    pub tests: Vec<Test<C>>,
    /// Whether the programs that the official tests accept pass it.
    pub is_lenient: bool,
    /// The mutants that it should kill.
    mutants: Vec<C::BugVariant>,
    /// Those of them that it is not known to kill.
    survivors: Vec<C::BugVariant>,
}

impl<C: Contest> TestSet<C> {
    /// Makes the set.
    pub fn new(options: TestSetOptions) -> Result<TestSet<C>, Stopped> {
        Chooser::new(C::default(), options).choose()
    }

    /// The known faults that it should catch.
    pub fn bug_classes(&self) -> Vec<BugClass> {
        let mut classes = classes_of(&self.mutants);
        classes.dedup();
        classes
    }

    /// Whether each way to write `class` fails some test.
    pub fn catches(&self, class: BugClass) -> bool {
        variants_of(class).all(|variant| self.mutants.contains(&variant) && !self.survivors.contains(&variant))
    }

    /// The numbers, from 1, of the tests that are known to fail every way to write `class`.
    pub fn tests_catching(&self, jury: &mut C, class: BugClass) -> Result<Vec<usize>, Stopped> {
        let mut numbers = Vec::new();
        'tests: for (number, test) in (1..).zip(&self.tests) {
            for variant in variants_of(class) {
                if !jury.kills(&test.input, &[variant])? {
                    continue 'tests;
                }
            }
            numbers.push(number);
        }
        Ok(numbers)
    }

    /// How many of its mutants are known to be killed, and how many there are.
    pub fn strength(&self) -> (usize, usize) {
        (self.mutants.len() - self.survivors.len(), self.mutants.len())
    }
}

/// The path of a test in the layout of Kattis and the ICPC, without its ending. Tests run in the order of their names
/// there, so `number` is padded to `digits`.
pub fn kattis_stem(game: &str, number: usize, count: usize, digits: usize) -> String {
    let group = if number == 1 && count > 1 { "sample" } else { "secret" };
    format!("data/{group}/{game}{number:0digits$}")
}

/// The inputs of a set's regular tests, which take far less time to make than the whole set.
pub(crate) fn regular_inputs<C: Contest>(options: TestSetOptions) -> Result<Vec<C::Input>, Stopped> {
    Ok(Chooser::new(C::default(), options).regular_tests()?.into_iter().map(|(input, _)| input).collect())
}

/// The points of each of `count` tests: 100 in all, and the later tests get what does not divide.
pub fn points(count: usize) -> impl Iterator<Item = usize> {
    let first_with_more = count - FULL_SCORE % count;
    (0..count).map(move |index| FULL_SCORE / count + usize::from(index >= first_with_more))
}

/// How bad it is to let these mutants pass. A common misreading outweighs all other bugs, so a small set kills it first.
fn danger<V: BugVariant>(survivors: &[V]) -> (usize, usize) {
    let misreadings = survivors.iter().filter(|mutant| mutant.combinability() == Combinability::Freely).count();
    (misreadings, survivors.len())
}

/// An input that may become a test, and what it is for.
type Candidate<C> = (<C as Contest>::Input, Message);

struct Chooser<C: Contest> {
    jury: C,
    rng: Rng,
    options: TestSetOptions,
    /// Whether an input kills a mutant. Imitating is slow, and the same question comes up again and again.
    kills: HashMap<(C::Input, C::BugVariant), bool>,
}

impl<C: Contest> Chooser<C> {
    fn new(jury: C, options: TestSetOptions) -> Chooser<C> {
        Chooser { jury, rng: Rng::new(options.seed), options, kills: HashMap::new() }
    }

    fn choose(&mut self) -> Result<TestSet<C>, Stopped> {
        let mut mutants = C::BugVariant::all();
        if self.options.is_lenient {
            mutants.retain(|variant| !variant.is_tolerated());
        }
        let mut chosen = self.regular_tests()?;
        let pool = self.killer_pool(&chosen)?;
        let mut killers = self.killers(&chosen, &pool, &mutants)?;
        if let Some(count) = self.options.count {
            let mut places = 0;
            while killers.len() > places && places < count / 2 {
                places += 1;
                killers = self.killers(&chosen[..count - places], &pool, &mutants)?;
            }
            killers.truncate(places);
            chosen.truncate(count - killers.len());
        }
        chosen[1..].sort_by_key(|(input, _)| C::size(input));
        chosen.extend(killers);

        let survivors = self.survivors(&chosen, &mutants)?;
        let answered = |(input, purpose)| Ok(Test { answer: self.jury.answer(&input)?, input, purpose });
        let tests = chosen.into_iter().map(answered).collect::<Result<_, Stopped>>()?;
        Ok(TestSet { tests, is_lenient: self.options.is_lenient, mutants, survivors })
    }

    /// As much of `input` as the set may hold; `None` if that is nothing, or is among `taken`.
    fn admit(&mut self, input: C::Input, taken: &[Candidate<C>]) -> Result<Option<C::Input>, Stopped> {
        let part = if self.options.is_lenient { self.jury.lenient_part(&input)? } else { Some(input) };
        Ok(part.filter(|part| taken.iter().all(|(other, _)| other != part)))
    }

    /// The regular tests, in order of importance.
    fn regular_tests(&mut self) -> Result<Vec<Candidate<C>>, Stopped> {
        let mut tests = Vec::new();
        let mut rank = 0;
        while tests.len() < self.options.count.unwrap_or(REGULAR_TESTS) {
            // A set cannot do without its sample.
            let tries = if rank == 0 { usize::MAX } else { TRIES_FOR_A_RANK };
            for _ in 0..tries {
                let (input, purpose) = self.jury.test(&mut self.rng, rank, self.options.is_lenient)?;
                if let Some(input) = self.admit(input, &tests)? {
                    tests.push((input, purpose));
                    break;
                }
            }
            rank += 1;
        }
        Ok(tests)
    }

    /// The inputs from which killer tests are taken. The stored ones among them leave no mutant alive.
    fn killer_pool(&mut self, regular: &[Candidate<C>]) -> Result<Vec<Candidate<C>>, Stopped> {
        let random: Vec<C::Input> = repeat_with(|| C::quick_case(&mut self.rng)).take(RANDOM_KILLERS).collect();
        let mut pool = Vec::new();
        for input in random.into_iter().chain(killer_tests::<C>()) {
            pool.extend(self.admit(input, regular)?.map(|input| (input, msg!("purpose-killer"))));
        }
        Ok(pool)
    }

    /// Killer tests for the mutants that survive `regular`, by greedy set cover: each leaves the least danger.
    fn killers(
        &mut self,
        regular: &[Candidate<C>],
        pool: &[Candidate<C>],
        mutants: &[C::BugVariant],
    ) -> Result<Vec<Candidate<C>>, Stopped> {
        let mut alive = self.survivors(regular, mutants)?;
        let mut killers = Vec::new();
        loop {
            let mut best = None;
            let mut fewest = alive.clone();
            for candidate in pool {
                let survivors = self.survivors_of_one(&candidate.0, &alive)?;
                if danger(&survivors) < danger(&fewest) {
                    best = Some(candidate);
                    fewest = survivors;
                }
            }
            let Some(best) = best else { return Ok(killers) };
            killers.push(best.clone());
            alive = fewest;
        }
    }

    /// The mutants that none of `tests` is known to kill.
    fn survivors(&mut self, tests: &[Candidate<C>], mutants: &[C::BugVariant]) -> Result<Vec<C::BugVariant>, Stopped> {
        // The small tests go first, so that few mutants are imitated on the large ones.
        let mut inputs: Vec<&C::Input> = tests.iter().map(|(input, _)| input).collect();
        inputs.sort_by_key(|input| C::size(input));
        inputs.into_iter().try_fold(mutants.to_vec(), |alive, input| self.survivors_of_one(input, &alive))
    }

    fn survivors_of_one(&mut self, input: &C::Input, mutants: &[C::BugVariant]) -> Result<Vec<C::BugVariant>, Stopped> {
        let mut survivors = Vec::new();
        for &mutant in mutants {
            let is_killed = match self.kills.entry((input.clone(), mutant)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unknown) => *unknown.insert(self.jury.kills(input, &[mutant])?),
            };
            if !is_killed {
                survivors.push(mutant);
            }
        }
        Ok(survivors)
    }
}

#[cfg(test)]
mod tests {
    use gridsolve::Limits;

    use super::*;
    use crate::mayan::Mayan;
    use crate::stake::Stake;

    fn of_size(count: usize) -> TestSetOptions {
        TestSetOptions { seed: 1, count: Some(count), is_lenient: false }
    }

    fn assert_killers_make_room<C: Contest>() {
        let is_killer = |test: &&Test<C>| test.purpose == msg!("purpose-killer");
        let full = TestSet::<C>::new(of_size(REGULAR_TESTS)).unwrap();
        assert_eq!(full.tests.len(), REGULAR_TESTS);
        assert_eq!(full.survivors, []);

        let small = TestSet::<C>::new(of_size(8)).unwrap();
        assert_eq!(small.tests.len(), 8);
        assert!((1..=4).contains(&small.tests.iter().filter(is_killer).count()));
        assert!(small.survivors.iter().all(|mutant| mutant.combinability() != Combinability::Freely));
    }

    #[test]
    fn killer_tests_take_up_to_half_of_a_fixed_count() {
        assert_killers_make_room::<Mayan>();
        assert_killers_make_room::<Stake>();
    }

    #[test]
    fn a_jury_that_is_stopped_makes_no_set() {
        let jury = Mayan::new(Limits::default().nodes(1));
        assert_eq!(Chooser::new(jury, of_size(4)).choose().err(), Some(Stopped));
    }
}
