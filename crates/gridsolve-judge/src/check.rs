//! Judging one output.

use crate::bug_class::{BugClass, Combinability};
use crate::bug_variant::BugVariant;
use crate::contest::{Contest, Stopped};
use crate::failure::Failure;

/// What is wrong with an output, and the known fault that would print it.
pub struct Diagnosis {
    /// The first thing that is wrong.
    pub failure: Failure,
    /// The classes of the bug variants that print this output; empty unless all those variants agree.
    pub bug_classes: Vec<BugClass>,
}

/// Judges an output file, which may be UTF-8, or UTF-16 with a byte-order mark. A right one has no diagnosis.
pub fn check<C: Contest>(jury: &mut C, input: &C::Input, output: &[u8]) -> Result<Option<Diagnosis>, Stopped> {
    let output = gridsolve::text::decode(output);
    let failure = jury.judge(input, &output)?;
    Ok(failure.map(|failure| Diagnosis { failure, bug_classes: fitting_classes(jury, input, &output) }))
}

fn fitting_classes<C: Contest>(jury: &mut C, input: &C::Input, output: &str) -> Vec<BugClass> {
    let mut fitting = C::BugVariant::all();
    fitting.retain(|&variant| jury.imitate(input, &[variant]).is_some_and(|prediction| prediction.allows(output)));
    // A common misreading is far likelier than a variant of no class that happens to print the same.
    if fitting.iter().any(|variant| variant.combinability() == Combinability::Freely) {
        fitting.retain(|variant| !variant.classes().is_empty());
    }
    fitting.dedup_by(|one, other| one.classes() == other.classes());
    match fitting.as_slice() {
        [only] => only.classes().to_vec(),
        _ => Vec::new(),
    }
}
