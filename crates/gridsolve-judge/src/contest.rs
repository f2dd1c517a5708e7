//! What the judge needs to know of a game.

use std::fmt;
use std::hash::Hash;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve_api::reading::InputError;
use gridsolve_api::{Message, msg};

use crate::bug_variant::BugVariant;
use crate::failure::Failure;
use crate::layout::Violation;
use crate::prediction::Prediction;

/// A limit ended the jury's search, so it has no answer. Nothing may be judged, written or named by that search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl From<Stopped> for Message {
    fn from(_: Stopped) -> Message {
        msg!("failure-jury-stopped")
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for Stopped {}

/// One game as a contest problem. A value is the *jury*: it holds the solver that gives the right answers.
///
/// Whatever rests on a right answer returns [`Stopped`] if the solver gave none. Only the random stream and proved
/// facts may steer what is generated, so that within a version a seed means the same on every machine.
pub trait Contest: Default {
    /// The game's name, in commands and file names.
    const NAME: &str;
    /// The contest's limit for one input.
    const TIME_LIMIT: Duration;
    /// Small inputs, with a blank line between them, that together kill every mutant.
    const KILLER_TESTS: &str;
    /// The most [work](Contest::work) that an input of a lenient set takes. Accepted programs may time out on more.
    const MOST_LENIENT_WORK: usize = usize::MAX;
    /// A trivial input, on which a program that reads it shows an answer.
    const SAMPLE: &str;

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

    /// The right output.
    fn answer(&mut self, input: &Self::Input) -> Result<String, Stopped>;

    /// What is wrong with `output`; `None` if it is right.
    fn judge(&mut self, input: &Self::Input, output: &str) -> Result<Option<Failure>, Stopped>;

    /// What a program with just these bugs prints; `None` if that takes too long to tell, or cannot be told.
    fn imitate(&mut self, input: &Self::Input, bugs: &[Self::BugVariant]) -> Option<Prediction>;

    /// Whether a program with these bugs is known to get `input` wrong.
    fn kills(&mut self, input: &Self::Input, bugs: &[Self::BugVariant]) -> Result<bool, Stopped>;

    /// As much of `input` as every program with only tolerated bugs gets right; `None` if that is nothing.
    fn lenient_part(&mut self, input: &Self::Input) -> Result<Option<Self::Input>, Stopped>;

    /// A random input. They get harder as `round` grows from 0, up to the contest's limits.
    fn case(&mut self, rng: &mut Rng, round: usize) -> Result<Self::Input, Stopped>;

    /// A random input that is quick to solve and to imitate, on which much happens.
    fn quick_case(rng: &mut Rng) -> Self::Input;

    /// The test at this rank of importance in a test set, and what it is for. Rank 0 is the sample. A test for a
    /// lenient set takes no more [work](Contest::work) than the usual accepted solution can do with time to spare.
    fn test(&mut self, rng: &mut Rng, rank: usize, is_lenient: bool) -> Result<(Self::Input, Message), Stopped>;

    /// What `input` costs the usual accepted solution, as a count that is the same on every machine.
    fn work(&mut self, input: &Self::Input) -> Result<usize, Stopped>;

    /// A key that orders inputs from small to large.
    fn size(input: &Self::Input) -> [usize; 4];

    /// About how many rounds of its loops a plain solution needs for `input`.
    fn plain_steps(input: &Self::Input) -> u64;

    /// Valid inputs one step of shrinking away, the boldest steps first. Some may be no smaller.
    fn reductions(input: &Self::Input) -> Vec<Self::Input>;

    /// The independent questions of an input that holds several, each as an input of its own.
    fn parts(_input: &Self::Input) -> Vec<Self::Input> {
        Vec::new()
    }

    /// Whether `line` has the form of a line of an answer.
    fn is_answer_line(line: &str) -> bool;

    /// Whether `input` is so small that any search ends at once. A program that times out on it never ends.
    fn is_trivial(input: &Self::Input) -> bool;

    /// Advice on each pruning that a slow program may lack, with an input that this one settles at once, if any does.
    fn prunings() -> Vec<(Message, Option<Self::Input>)>;

    /// A mistake in printing that accounts for `output`, and for the program's other `wrong` outputs.
    fn misprints(_input: &Self::Input, _output: &str, _wrong: &[(&Self::Input, &str)]) -> Vec<Message> {
        Vec::new()
    }

    /// The fragment of the page's address that shows the answer's line, with that of `output` as a variation.
    fn link(&mut self, input: &Self::Input, output: &str) -> Result<Option<String>, Stopped>;
}

/// [`Contest::kills`] by the long way: imitating the whole output.
pub(crate) fn imitation_fails<C: Contest>(
    jury: &mut C,
    input: &C::Input,
    bugs: &[C::BugVariant],
) -> Result<bool, Stopped> {
    let answer = jury.answer(input)?;
    Ok(jury.imitate(input, bugs).is_some_and(|prediction| prediction.fails(&answer)))
}
