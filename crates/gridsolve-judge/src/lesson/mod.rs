//! The classroom methods for each game, run one after another on the same input and measured.
//!
//! Each method exists twice: here, and in the C++ that a class reads. Both must visit the same nodes.

pub mod examples;
pub mod mayan;
mod program;
pub mod stake;
mod steps;

pub use self::program::{Change, Line, Program};
pub use self::steps::{Gain, Lesson, Step, teach};

#[cfg(test)]
mod tests {
    use std::iter::repeat_with;
    use std::time::Duration;

    use gridsolve::Rng;

    use super::*;
    use crate::mayan::Mayan;
    use crate::stake::Stake;

    fn assert_all_agree<L: Lesson>(cases: usize, is_quick: fn([usize; 4]) -> bool) {
        let mut jury = L::default();
        let mut rng = Rng::new(1);
        let inputs = repeat_with(|| L::quick_case(&mut rng)).filter(|input| is_quick(L::size(input)));
        for input in inputs.take(cases) {
            let answer = jury.answer(&input).unwrap();
            for step in teach::<L>(&input, Duration::MAX, |_| {}) {
                assert_eq!(step.answer.as_ref(), Ok(&answer), "{} on\n{}", step.name, L::write(&input));
            }
        }
    }

    #[test]
    fn every_mayan_method_gives_the_answer() {
        assert_all_agree::<Mayan>(200, |[blocks, ..]| blocks <= 18);
    }

    #[test]
    fn every_stake_method_gives_the_answer() {
        assert_all_agree::<Stake>(60, |[_, empty, ..]| empty <= 17);
    }
}
