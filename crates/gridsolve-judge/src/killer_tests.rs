//! The stock traps: small inputs, the same for every seed, that together catch every flaw.

use crate::Contest;

pub(crate) fn killer_tests<C: Contest>() -> impl Iterator<Item = C::Input> {
    let texts = C::KILLER_TESTS.split("\n\n");
    texts.map(|text| C::read(text.as_bytes()).expect("a test reads every trap"))
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_with;

    use gridsolve::Rng;

    use super::*;
    use crate::bug_variant::BugVariant;
    use crate::mayan::Mayan;
    use crate::stake::Stake;

    const TRIES: usize = 4000;

    /// A trap has to serve lenient sets too, unless they let its flaw pass.
    fn traps<C: Contest>(jury: &mut C, input: &C::Input, bug: C::BugVariant) -> bool {
        jury.exposes(input, &[bug]) && (C::is_tolerated(bug) || jury.lenient(input).as_ref() == Some(input))
    }

    fn uncaught<C: Contest>(jury: &mut C) -> Vec<C::BugVariant> {
        let stock: Vec<C::Input> = killer_tests::<C>().collect();
        assert!(stock.iter().all(|trap| C::violations(C::write(trap).as_bytes()).is_empty()));
        C::BugVariant::all().into_iter().filter(|&bug| !stock.iter().any(|trap| traps(jury, trap, bug))).collect()
    }

    #[test]
    fn every_flaw_has_a_trap() {
        assert_eq!(uncaught(&mut Mayan::default()), []);
        assert_eq!(uncaught(&mut Stake::default()), []);
    }

    fn assert_flawless_is_right<C: Contest>(cases: usize) {
        let (mut jury, mut rng) = (C::default(), Rng::new(3));
        for input in repeat_with(|| C::probe(&mut rng)).take(cases) {
            let prediction = jury.imitate(&input, &[]).unwrap();
            assert!(prediction.allows(&jury.answer(&input)), "{}", C::write(&input));
        }
    }

    #[test]
    fn a_program_without_flaws_is_imitated_as_right() {
        assert_flawless_is_right::<Mayan>(500);
        assert_flawless_is_right::<Stake>(100);
    }

    /// Prints shrunk traps for the flaws that have none, the rarest first.
    fn print_new_traps<C: Contest>() {
        let (mut jury, mut rng, mut found) = (C::default(), Rng::new(1), Vec::new());
        let mut sought = uncaught(&mut jury);
        for tries in 0..TRIES {
            let input = if tries % 2 == 0 { C::probe(&mut rng) } else { jury.case(&mut rng, tries % 600) };
            found.extend(sought.extract_if(.., |bug| traps(&mut jury, &input, *bug)).map(|bug| (bug, input.clone())));
            if sought.is_empty() {
                break;
            }
        }
        while let Some((bug, mut trap)) = found.pop() {
            let mut step = |trap: &C::Input| {
                C::reductions(trap)
                    .into_iter()
                    .find(|next| C::size(next) < C::size(trap) && traps(&mut jury, next, bug))
            };
            while let Some(smaller) = step(&trap) {
                trap = smaller;
            }
            found.retain(|&(bug, _)| !traps(&mut jury, &trap, bug));
            println!("{}: {bug:?}\n{}", C::NAME, C::write(&trap));
        }
        assert_eq!(sought, [], "no trap was found");
    }

    #[test]
    #[ignore = "for whoever adds a bug: append what it prints to killer_tests.txt"]
    fn find_missing_traps() {
        print_new_traps::<Stake>();
        print_new_traps::<Mayan>();
    }
}
