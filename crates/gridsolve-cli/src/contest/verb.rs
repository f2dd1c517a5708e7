//! The table of the verbs that both games share.

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use gridsolve_judge::package::Problem;

use super::html::lesson::Slides;
use super::html::report::Illustrated;
use super::picture::Picture;
use super::{check, explain, grade, package, stress, test_set, validate};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    #[command(about = "help-contest-stress", after_help = "help-contest-stress-after")]
    Stress(stress::Stress),
    #[command(about = "help-contest-explain", after_help = "help-contest-explain-after")]
    Explain(explain::Explain),
    #[command(about = "help-contest-check", after_help = "help-contest-check-after")]
    Check(check::Check),
    #[command(about = "help-contest-validate", after_help = "help-contest-validate-after")]
    Validate(validate::Validate),
    #[command(about = "help-contest-tests", after_help = "help-contest-tests-after")]
    Tests(test_set::Tests),
    #[command(about = "help-contest-grade", after_help = "help-contest-grade-after")]
    Grade(grade::Grade),
    #[command(about = "help-contest-package", after_help = "help-contest-package-after")]
    Package(package::Package),
}

impl Verb {
    pub fn run<C: Picture + Illustrated + Slides + Problem>(self) -> Result<ExitCode> {
        match self {
            Verb::Stress(verb) => verb.run::<C>(),
            Verb::Explain(verb) => verb.run::<C>(),
            Verb::Check(verb) => Ok(verb.run::<C>()),
            Verb::Validate(verb) => Ok(verb.run::<C>()),
            Verb::Tests(verb) => verb.run::<C>(),
            Verb::Grade(verb) => verb.run::<C>(),
            Verb::Package(verb) => verb.run::<C>(),
        }
    }
}
