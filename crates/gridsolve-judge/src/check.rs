//! Judging one output.

use crate::{Contest, Fault, Misreading, misreading};

/// What is wrong with an output, and the misreadings that would print it.
pub struct Diagnosis {
    /// The first thing that is wrong.
    pub fault: Fault,
    /// Empty if no known ones fit.
    pub misreadings: Vec<Misreading>,
}

/// Judges an output file, which may be UTF-8, or UTF-16 with a byte-order mark.
pub fn check<C: Contest>(contest: &mut C, input: &C::Input, output: &[u8]) -> Result<(), Diagnosis> {
    let (output, ..) = encoding_rs::UTF_8.decode(output);
    let Err(fault) = contest.judge(input, &output) else { return Ok(()) };
    Err(Diagnosis { fault, misreadings: misreading::explain(contest, &[(input, &output)]) })
}
