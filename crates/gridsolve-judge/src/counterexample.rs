//! An input on which a program fails, and all that has been learned about why.

use gridsolve_api::Message;

use crate::bug_class::BugClass;
use crate::bug_variant::classes_of;
use crate::contest::Contest;
use crate::failure::{Failure, Reason, Verdict};
use crate::run::Finding;

/// An input on which a program fails. Each kind of diagnosis adds its evidence here, and the reports only show it.
pub struct Counterexample<C: Contest> {
    /// The input.
    pub input: C::Input,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub got: String,
    /// The end of its standard error, after a crash or if there is no output.
    pub stderr: String,
    /// What a sanitizer reported there.
    pub finding: Option<Finding>,
    /// What is wrong.
    pub failure: Failure,
    /// Whether the official tests would count it. They have no input on which the common readings disagree.
    pub costs_points: bool,
    /// What is plain to see in the program's runs.
    pub symptoms: Vec<Message>,
    /// Bugs that give the answers that the program gave; empty if no known ones do, or if several explanations do.
    pub bugs: Vec<C::BugVariant>,
    /// Whether each of the input's positions is answered rightly when it stands alone.
    pub leaks_state: bool,
    /// Where else to look.
    pub hints: Vec<Message>,
}

impl<C: Contest> Counterexample<C> {
    /// The known faults that its bugs belong to.
    pub fn bug_classes(&self) -> Vec<BugClass> {
        classes_of(&self.bugs)
    }

    /// Whether the program ran to its end, and only its output is wrong.
    pub fn is_in_output(&self) -> bool {
        let is_misprinted = self.failure.reason == Reason::Format && !self.got.is_empty();
        is_misprinted || self.failure.verdict() == Verdict::WrongAnswer
    }
}
