//! Judging one output.

use crate::bug_variant::{BugVariant, Company};
use crate::{BugClass, Contest, Failure};

/// What is wrong with an output, and the misreading that would print it.
pub struct Diagnosis {
    /// The first thing that is wrong.
    pub failure: Failure,
    /// Empty unless one flaw fits, and no flaw of another name does.
    pub bug_classes: Vec<BugClass>,
}

/// Judges an output file, which may be UTF-8, or UTF-16 with a byte-order mark.
pub fn check<C: Contest>(contest: &mut C, input: &C::Input, output: &[u8]) -> Result<(), Diagnosis> {
    let output = gridsolve::text::decode(output);
    let Err(failure) = contest.judge(input, &output) else { return Ok(()) };
    let fits =
        |bug: &C::BugVariant| contest.imitate(input, &[*bug]).is_some_and(|prediction| prediction.allows(&output));
    let mut fitting: Vec<C::BugVariant> = C::BugVariant::all().into_iter().filter(fits).collect();
    // A common reading is far likelier than a mutant that happens to print the same.
    if fitting.iter().any(|bug| bug.company() == Company::Reading) {
        fitting.retain(|bug| !bug.names().is_empty());
    }
    let agree = fitting.windows(2).all(|pair| pair[0].names() == pair[1].names());
    let bug_classes = fitting.first().filter(|_| agree).map(|bug| bug.names().to_vec()).unwrap_or_default();
    Err(Diagnosis { failure, bug_classes })
}
