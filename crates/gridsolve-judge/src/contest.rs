use std::hash::Hash;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve_api::Message;
use gridsolve_api::reading::InputError;

use crate::bug_variant::{self, BugVariant, Prediction};
use crate::{BugClass, Failure, Violation};

/// One game as a contest problem. A value holds the solver that answers for the jury.
///
/// Only the random stream and proved facts may steer what is generated, so that a seed means the same everywhere.
/// What [`Contest::case`], [`Contest::trap`] and [`Contest::test`] draw from a seed is promised never to change.
pub trait Contest: Default {
    /// The game's name, in commands and file names.
    const NAME: &str;
    /// The contest's limit for one input.
    const TIME_LIMIT: Duration;
    /// The misreadings whose traps are drawn from the seed, in that order. Seeds depend on it, so it never changes.
    const SEEDED_TRAPS: &[BugClass];
    /// Small inputs, with a blank line between them, that together catch every flaw.
    const KILLER_TESTS: &str;

    /// What one input file holds.
    type Input: Clone + Eq + Hash + Send + Sync;
    /// The ways to write a solution wrongly.
    type BugVariant: BugVariant;

    /// Reads an input as forgivingly as `solve` does.
    fn read(bytes: &[u8]) -> Result<Self::Input, InputError>;

    /// Everything in a file that breaks the statement's layout or limits, in order.
    fn violations(bytes: &[u8]) -> Vec<Violation>;

    /// The input in the judge's format.
    fn write(input: &Self::Input) -> String;

    /// The judge's output.
    fn answer(&mut self, input: &Self::Input) -> String;

    /// Accepts the right output, and says what is wrong with any other.
    fn judge(&mut self, input: &Self::Input, output: &str) -> Result<(), Failure>;

    /// What a program with just these flaws prints; `None` if that takes too long to tell, or cannot be told.
    fn imitate(&mut self, input: &Self::Input, bugs: &[Self::BugVariant]) -> Option<Prediction>;

    /// Whether a program with these flaws is known to get `input` wrong.
    fn exposes(&mut self, input: &Self::Input, bugs: &[Self::BugVariant]) -> bool {
        self.is_quickly_exposed(input, bugs)
            .unwrap_or_else(|| self.imitate(input, bugs).is_some_and(|guess| guess.fails(&self.answer(input))))
    }

    /// The same, where that can be told without working out the whole output.
    fn is_quickly_exposed(&mut self, input: &Self::Input, bugs: &[Self::BugVariant]) -> Option<bool>;

    /// Whether a program with this misreading is known to get `input` wrong, in whichever way it is written.
    fn catches(&mut self, input: &Self::Input, class: BugClass) -> bool {
        bug_variant::ways(class).all(|bug| self.exposes(input, &[bug]))
    }

    /// A random input. They get harder as `round` grows from 0, up to the contest's limits.
    fn case(&mut self, rng: &mut Rng, round: usize) -> Self::Input;

    /// A random input that is quick to solve, on which much happens.
    fn probe(rng: &mut Rng) -> Self::Input;

    /// A small input that catches one of [`Contest::SEEDED_TRAPS`].
    fn trap(&mut self, rng: &mut Rng, class: BugClass) -> Self::Input;

    /// The test at this rank of importance in a test set, and what it is for. The first is the sample.
    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Self::Input, Message);

    /// Whether judges commonly accept programs with this flaw.
    fn is_tolerated(bug: Self::BugVariant) -> bool;

    /// As much of `input` as every program with only tolerated flaws gets right.
    fn lenient(&mut self, input: &Self::Input) -> Option<Self::Input>;

    /// Orders inputs from small to large.
    fn size(input: &Self::Input) -> [usize; 4];

    /// Valid inputs one step of the game away, the boldest steps first. Those that are no smaller are passed over.
    fn reductions(input: &Self::Input) -> Vec<Self::Input>;

    /// The independent questions of an input that holds several, each as an input of its own.
    fn parts(_input: &Self::Input) -> Vec<Self::Input> {
        Vec::new()
    }

    /// The fragment of the page's address that shows the answer's line, with that of `output` as a variation.
    fn link(&mut self, input: &Self::Input, output: &str) -> Option<String>;
}

/// A random number in `low..=high`.
pub(crate) fn between(rng: &mut Rng, low: usize, high: usize) -> usize {
    low + rng.below(high + 1 - low)
}

/// The fields of a link that hold the answer's moves and the program's.
pub(crate) fn variations(answer: &[String], program: &[String]) -> String {
    let lines = [answer, program].into_iter().filter(|moves| !moves.is_empty());
    let mut fields: Vec<String> =
        ["played", "line"].iter().zip(lines).map(|(name, moves)| format!("&{name}={}", moves.join(","))).collect();
    fields.truncate(if answer == program { 1 } else { 2 });
    fields.concat() + "&at=0"
}
