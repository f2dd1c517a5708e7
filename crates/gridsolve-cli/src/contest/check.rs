//! `check`, with the statuses and first words of a testlib checker.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use gridsolve_judge::check::{Diagnosis, check};
use gridsolve_judge::{Contest, Verdict};

use super::{is_standard_input, read, shown};
use crate::console;

#[derive(Args)]
pub struct Check {
    /// The test's input
    input: PathBuf,
    /// What the program printed; - is standard input
    output: PathBuf,
    /// The jury's answer, which is checked too [default: solve the input]
    answer: Option<PathBuf>,
}

enum Refusal {
    WrongAnswer(String),
    WrongFormat(String),
    Fail(String),
}

impl Check {
    pub fn run<C: Contest>(&self) -> ExitCode {
        let (status, words, message) = match self.judge::<C>() {
            Ok(()) => (0, "ok", "the output is right".to_owned()),
            Err(Refusal::WrongAnswer(message)) => (1, "wrong answer", message),
            Err(Refusal::WrongFormat(message)) => (2, "wrong output format", message),
            Err(Refusal::Fail(message)) => (3, "FAIL", message),
        };
        console::note(format_args!("{words} {message}"));
        ExitCode::from(status)
    }

    fn judge<C: Contest>(&self) -> Result<(), Refusal> {
        if [&self.input, &self.output].into_iter().chain(&self.answer).filter(|path| is_standard_input(path)).count()
            > 1
        {
            return Err(Refusal::Fail("only one of the files can be standard input".to_owned()));
        }
        let mut contest = C::default();
        let input = C::read(&read(&self.input).map_err(Refusal::Fail)?);
        let input = input.map_err(|error| Refusal::Fail(error.show(&shown(&self.input))))?;
        if let Some(path) = &self.answer {
            check(&mut contest, &input, &read(path).map_err(Refusal::Fail)?).map_err(|diagnosis| {
                Refusal::Fail(format!("the answer file {} is wrong: {}", shown(path), told(&diagnosis)))
            })?;
        }
        let output = read(&self.output).map_err(Refusal::WrongFormat)?;
        check(&mut contest, &input, &output).map_err(|diagnosis| match diagnosis.fault.verdict() {
            Verdict::WrongAnswer => Refusal::WrongAnswer(told(&diagnosis)),
            _ => Refusal::WrongFormat(told(&diagnosis)),
        })
    }
}

fn told(Diagnosis { fault, misreadings }: &Diagnosis) -> String {
    let hint = misreadings.iter().map(|misreading| misreading.description()).collect::<Vec<_>>().join("; and ");
    match hint.as_str() {
        "" => fault.message.clone(),
        _ => format!("{}\nThis output fits a known misreading: {hint}.", fault.message),
    }
}
