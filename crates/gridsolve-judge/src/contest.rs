use std::hash::Hash;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve::text::ReadError;

use crate::{Fault, Misreading, Violation};

/// One game as a contest problem. A value holds the solver that answers for the jury.
///
/// Only the random stream and proved facts may steer what is generated, so that a seed means the same everywhere.
pub trait Contest: Default {
    /// The game's name, in commands and file names.
    const NAME: &str;
    /// The contest's limit for one input.
    const TIME_LIMIT: Duration;
    /// The known ways to get the game wrong.
    const MISREADINGS: &[Misreading];

    /// What one input file holds.
    type Input: Clone + Eq + Hash;

    /// Reads an input as forgivingly as `solve` does.
    fn read(bytes: &[u8]) -> Result<Self::Input, ReadError>;

    /// Everything in a file that breaks the statement's layout or limits, in order.
    fn violations(bytes: &[u8]) -> Vec<Violation>;

    /// The input in the judge's format.
    fn write(input: &Self::Input) -> String;

    /// The judge's output.
    fn answer(&mut self, input: &Self::Input) -> String;

    /// Accepts the right output, and says what is wrong with any other.
    fn judge(&mut self, input: &Self::Input, output: &str) -> Result<(), Fault>;

    /// Whether a program with just these misreadings could print `output`.
    fn fits(&mut self, input: &Self::Input, output: &str, misreadings: &[Misreading]) -> bool;

    /// Whether a program with this misreading gets `input` wrong.
    fn catches(&mut self, input: &Self::Input, misreading: Misreading) -> bool {
        let answer = self.answer(input);
        !self.fits(input, &answer, &[misreading])
    }

    /// A random input. They get harder as `round` grows from 0, up to the contest's limits.
    fn case(&mut self, rng: &mut Rng, round: usize) -> Self::Input;

    /// A small input that catches one of [`Contest::MISREADINGS`].
    fn trap(&mut self, rng: &mut Rng, misreading: Misreading) -> Self::Input;

    /// The test at this rank of importance in a test set, and what it is for. The first is the sample.
    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Self::Input, &'static str);

    /// Orders inputs from small to large.
    fn size(input: &Self::Input) -> [usize; 4];

    /// Valid inputs one step of the game away, the boldest steps first. Those that are no smaller are passed over.
    fn reductions(input: &Self::Input) -> Vec<Self::Input>;

    /// The independent questions of an input that holds several, each as an input of its own.
    fn parts(_input: &Self::Input) -> Vec<Self::Input> {
        Vec::new()
    }
}

/// A random number in `low..=high`.
pub(crate) fn between(rng: &mut Rng, low: usize, high: usize) -> usize {
    low + rng.below(high + 1 - low)
}
