//! `check`, with the arguments, statuses and reports of testlib, Kattis and LemonLime.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::check::{Diagnosis, check};
use gridsolve_judge::{Contest, Reason, Verdict};

use super::files::{self, is_standard_input, read, shown};
use crate::console;

#[derive(Args)]
pub struct Check {
    #[arg(help = "help-contest-check-input")]
    input: PathBuf,
    #[arg(help = "help-contest-check-output")]
    output: PathBuf,
    #[arg(help = "help-contest-check-answer")]
    answer: Option<PathBuf>,
    #[arg(help = "help-contest-check-report")]
    report: Option<PathBuf>,
    #[arg(value_name = "-appes", allow_hyphen_values = true, help = "help-contest-check-appes")]
    fifth: Option<PathBuf>,
    #[arg(hide = true)]
    rest: Vec<PathBuf>,
    #[arg(long, help = "help-contest-check-kattis")]
    kattis: bool,
    #[command(flatten)]
    _polygon: TestGroup,
}

// Polygon says which tests a file is among, and the limits are the same for all.
#[derive(Args)]
pub struct TestGroup {
    #[arg(long, value_name = "NAME", help = "help-contest-ignored")]
    testset: Option<String>,
    #[arg(long, value_name = "NAME", help = "help-contest-ignored")]
    group: Option<String>,
}

/// The status for bad usage, if the verb is a checker or a validator: to a judge, 2 would blame the contestant.
pub fn usage_status(words: &[OsString]) -> Option<ExitCode> {
    let from_game = words.iter().skip_while(|&word| word != "mayan" && word != "stake");
    let verb =
        from_game.skip(1).find(|word| !word.to_string_lossy().starts_with('-') && *word != "en" && *word != "zh")?;
    (verb == "check" || verb == "validate").then_some(ExitCode::from(Outcome::Fail as u8))
}

/// With testlib's statuses.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Fail = 3,
}

/// How a judge wants to be told.
enum Convention<'a> {
    Testlib { report: Option<&'a Path>, is_xml: bool },
    Kattis { feedback: &'a Path },
    Lemon { full_score: u32, score: &'a Path, message: &'a Path },
}

impl Check {
    pub fn run<C: Contest>(&self) -> ExitCode {
        let told = self.convention().and_then(|convention| {
            let (outcome, message) = self.judge::<C>().err().unwrap_or((Outcome::Accepted, msg!("contest-right")));
            let status = convention.tell(outcome, &message)?;
            Ok((status, outcome, message))
        });
        let (status, outcome, message) = told.unwrap_or_else(|why| (Outcome::Fail as u8, Outcome::Fail, why));
        let words = ["ok", "wrong answer", "wrong output format", "FAIL"][outcome as usize];
        console::note(format_args!("{words} {message}"));
        ExitCode::from(status)
    }

    fn convention(&self) -> Result<Convention<'_>, Message> {
        let report = self.report.as_deref();
        let usage = || msg!("contest-check-usage");
        match (&self.fifth, self.rest.as_slice()) {
            _ if self.kattis => Ok(Convention::Kattis { feedback: self.answer.as_deref().ok_or_else(usage)? }),
            (None, _) => Ok(Convention::Testlib { report, is_xml: false }),
            (Some(flag), []) if flag.as_os_str().eq_ignore_ascii_case("-appes") => {
                Ok(Convention::Testlib { report, is_xml: true })
            }
            (Some(score), [message]) => {
                let full_score = report.and_then(|word| word.to_str()?.parse().ok()).ok_or_else(usage)?;
                Ok(Convention::Lemon { full_score, score, message })
            }
            _ => Err(usage()),
        }
    }

    fn judge<C: Contest>(&self) -> Result<(), (Outcome, Message)> {
        let fail = |message| (Outcome::Fail, message);
        let (output, answer) =
            if self.kattis { (Path::new("-"), Some(&*self.output)) } else { (&*self.output, self.answer.as_deref()) };
        if [&*self.input, output].into_iter().chain(answer).filter(|path| is_standard_input(path)).count() > 1 {
            return Err(fail(msg!("contest-one-standard-input")));
        }
        let mut contest = C::default();
        let input = read(&self.input).and_then(|bytes| files::parse::<C>(&bytes, &self.input)).map_err(fail)?;
        answer.map_or(Ok(()), |path| check_answer(&mut contest, &input, path)).map_err(fail)?;
        let output = read(output).map_err(|message| (Outcome::WrongFormat, message))?;
        match check(&mut contest, &input, &output) {
            Ok(None) => Ok(()),
            Ok(Some(wrong)) if wrong.failure.verdict() == Verdict::WrongAnswer => {
                Err((Outcome::WrongAnswer, told(wrong)))
            }
            Ok(Some(malformed)) => Err((Outcome::WrongFormat, told(malformed))),
            Err(stopped) => Err(fail(stopped.into())),
        }
    }
}

/// Holds a jury's answer file to the solver.
pub fn check_answer<C: Contest>(contest: &mut C, input: &C::Input, path: &Path) -> Result<(), Message> {
    match check(contest, input, &read(path)?)? {
        None => Ok(()),
        Some(wrong) => Err(msg!("contest-wrong-answer-file", file = shown(path), why = told(wrong))),
    }
}

fn told(Diagnosis { failure, bug_classes }: Diagnosis) -> Message {
    if !bug_classes.is_empty() {
        let fault = Message::join(bug_classes.iter().map(|it| it.description()), msg!("contest-and"));
        msg!("contest-check-fits", failure = failure.message, fault)
    } else if failure.reason == Reason::NotFirst {
        Message::join([failure.message, msg!("failure-hint-not-first")], Message::verbatim('\n'))
    } else {
        failure.message
    }
}

impl Convention<'_> {
    /// Writes the judge's files, and gives the exit status.
    fn tell(&self, outcome: Outcome, message: &Message) -> Result<u8, Message> {
        match *self {
            Convention::Testlib { report: None, .. } => Ok(outcome as u8),
            Convention::Testlib { report: Some(path), is_xml } => {
                files::write(path, if is_xml { xml(outcome, message) } else { message.to_string() })?;
                Ok(outcome as u8)
            }
            Convention::Kattis { feedback } => {
                files::write(&feedback.join("judgemessage.txt"), format!("{message}\n"))?;
                Ok([42, 43, 43, Outcome::Fail as u8][outcome as usize])
            }
            // LemonLime takes any other status for a fault of the checker's.
            Convention::Lemon { full_score, score, message: path } => {
                files::write(score, if outcome == Outcome::Accepted { full_score } else { 0 }.to_string())?;
                files::write(path, message.to_string())?;
                Ok(if outcome == Outcome::Fail { outcome as u8 } else { 0 })
            }
        }
    }
}

/// The head is testlib's own. The text is ASCII, so it is right in that encoding too.
fn xml(outcome: Outcome, message: &Message) -> String {
    let name = ["accepted", "wrong-answer", "presentation-error", "fail"][outcome as usize];
    let escaped =
        |c: char| if c.is_ascii() && !"<>&\"".contains(c) { c.to_string() } else { format!("&#{};", u32::from(c)) };
    let text: String = message.to_string().chars().map(escaped).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{name}\">{text}</result>\n")
}
