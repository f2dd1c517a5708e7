//! The stored killer tests: small inputs, the same for every seed, that together kill every mutant.

use crate::contest::Contest;

/// The game's stored killer tests, the smallest first.
pub(crate) fn killer_tests<C: Contest>() -> Vec<C::Input> {
    let read = |text: &str| C::read(text.as_bytes()).expect("a test reads every killer test");
    let mut inputs: Vec<C::Input> = C::KILLER_TESTS.split("\n\n").map(read).collect();
    inputs.sort_by_key(C::size);
    inputs
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_with;

    use gridsolve::Rng;

    use super::*;
    use crate::bug_variant::BugVariant;
    use crate::mayan::Mayan;
    use crate::stake::Stake;

    /// The search for a missing killer test looks at so many inputs.
    const TRIES: usize = 4000;
    /// After so many rounds, that search starts again from the easiest cases.
    const ROUNDS: usize = 600;

    /// A killer test has to serve lenient sets too, unless those let its mutant pass.
    fn is_killer<C: Contest>(jury: &mut C, input: &C::Input, mutant: C::BugVariant) -> bool {
        jury.kills(input, &[mutant]).unwrap()
            && (mutant.is_tolerated() || jury.lenient_part(input).unwrap().as_ref() == Some(input))
    }

    fn survivors<C: Contest>(jury: &mut C) -> Vec<C::BugVariant> {
        let stored = killer_tests::<C>();
        assert!(stored.iter().all(|input| C::violations(C::write(input).as_bytes()).is_empty()));
        let mut mutants = C::BugVariant::all();
        mutants.retain(|&mutant| !stored.iter().any(|input| is_killer(jury, input, mutant)));
        mutants
    }

    #[test]
    fn every_mutant_has_a_killer_test() {
        assert_eq!(survivors(&mut Mayan::default()), []);
        assert_eq!(survivors(&mut Stake::default()), []);
    }

    fn assert_no_bugs_is_right<C: Contest>(cases: usize) {
        let mut jury = C::default();
        let mut rng = Rng::new(3);
        for input in repeat_with(|| C::quick_case(&mut rng)).take(cases) {
            let prediction = jury.imitate(&input, &[]).unwrap();
            assert!(prediction.allows(&jury.answer(&input).unwrap()), "{}", C::write(&input));
        }
    }

    #[test]
    fn a_program_without_bugs_is_imitated_as_right() {
        assert_no_bugs_is_right::<Mayan>(500);
        assert_no_bugs_is_right::<Stake>(100);
    }

    fn shrunk<C: Contest>(jury: &mut C, input: C::Input, mutant: C::BugVariant) -> C::Input {
        let is_better = |next: &C::Input| C::size(next) < C::size(&input) && is_killer(jury, next, mutant);
        match C::reductions(&input).into_iter().find(is_better) {
            Some(smaller) => shrunk(jury, smaller, mutant),
            None => input,
        }
    }

    /// Prints shrunk killer tests for the mutants that have none, the rarest first.
    fn print_missing<C: Contest>() {
        let mut jury = C::default();
        let mut rng = Rng::new(1);
        let mut sought = survivors(&mut jury);
        let mut found = Vec::new();
        for tries in 0..TRIES {
            if sought.is_empty() {
                break;
            }
            let is_quick = tries.is_multiple_of(2);
            let input = if is_quick { C::quick_case(&mut rng) } else { jury.case(&mut rng, tries % ROUNDS).unwrap() };
            let killed = sought.extract_if(.., |mutant| is_killer(&mut jury, &input, *mutant));
            found.extend(killed.map(|mutant| (mutant, input.clone())));
        }
        while let Some((mutant, input)) = found.pop() {
            let killer = shrunk(&mut jury, input, mutant);
            found.retain(|&(other, _)| !is_killer(&mut jury, &killer, other));
            println!("{}: {mutant:?}\n{}", C::NAME, C::write(&killer));
        }
        assert_eq!(sought, [], "no killer test was found");
    }

    #[test]
    #[ignore = "for whoever adds a bug variant: append what it prints to killer_tests.txt"]
    fn find_missing_killer_tests() {
        print_missing::<Stake>();
        print_missing::<Mayan>();
    }
}
