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

#[cfg(test)]
mod tests {
    use gridsolve::Limits;

    use super::*;
    use crate::mayan::Mayan;
    use crate::stake::Stake;

    fn assert_stopped_jury_says_nothing<C: Contest>(mut jury: C, hard_input: &str, output: &str) {
        let input = C::read(hard_input.as_bytes()).unwrap();
        assert_eq!(check(&mut jury, &input, output.as_bytes()).err(), Some(Stopped));
        assert_eq!(jury.answer(&input), Err(Stopped));
        assert_eq!(jury.link(&input, output), Err(Stopped));
        assert_eq!(jury.kills(&input, &C::BugVariant::all()[..1]), Err(Stopped));
        assert_eq!(jury.lenient_part(&input).err(), Some(Stopped));
    }

    #[test]
    fn a_jury_that_is_stopped_takes_nothing_for_the_answer() {
        let limits = Limits::default().nodes(1);
        let solvable = "8\n1 2 3 4 1 2 2 0\n5 1 1 3 3 1 6 0\n7 5 8 4 6 4 0\n8 8 1 0\n7 7 5 4 6 4 4 0\n";
        assert_stopped_jury_says_nothing(Mayan::new(limits.clone()), solvable, "-1\n");
        let empty = format!("7\n{}0\n", ".......\n".repeat(7));
        assert_stopped_jury_says_nothing(Stake::new(limits), &empty, "(3,3) 1\n");
    }
}
