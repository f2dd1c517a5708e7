//! `check`, with the arguments, statuses and reports of testlib, Kattis and LemonLime.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::check::{Diagnosis, check};
use gridsolve_judge::{Contest, Reason, Verdict};

use super::files::{self, is_standard_input, read, shown};
use super::save::{SaveOptions, Saver};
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
    // This is testlib's `-appes` or LemonLime's score file, and `rest` holds LemonLime's message file.
    #[arg(value_name = "-appes", allow_hyphen_values = true, help = "help-contest-check-appes")]
    fifth: Option<PathBuf>,
    #[arg(hide = true)]
    rest: Vec<PathBuf>,
    #[arg(long, help = "help-contest-check-kattis")]
    kattis: bool,
    #[command(flatten)]
    saving: SaveOptions,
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
    let is_option = |word: &OsString| word.to_string_lossy().starts_with('-') || word == "en" || word == "zh";
    let verb = from_game.skip(1).find(|word| !is_option(word))?;
    (verb == "check" || verb == "validate").then_some(ExitCode::from(Outcome::Fail as u8))
}

/// A checker's verdict. Its number is testlib's exit status, and its name is that in testlib's XML.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    Fail = 3,
}

impl Outcome {
    /// The words with which testlib starts its message.
    fn opening(self) -> &'static str {
        match self {
            Outcome::Accepted => "ok",
            Outcome::WrongAnswer => "wrong answer",
            Outcome::PresentationError => "wrong output format",
            Outcome::Fail => "FAIL",
        }
    }
}

const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

/// How a judge wants to be told.
enum Convention<'a> {
    Testlib { report: Option<&'a Path>, is_xml: bool },
    Kattis { feedback: &'a Path },
    Lemon { full_score: u32, score: &'a Path, message: &'a Path },
}

impl Check {
    pub fn run<C: Contest>(&self) -> ExitCode {
        let mut notes = Vec::new();
        let (status, outcome, message) =
            self.judge_and_report::<C>(&mut notes).unwrap_or_else(|why| (Outcome::Fail as u8, Outcome::Fail, why));
        // Judges read the first words of standard error, so the notes come after the verdict.
        console::note(format_args!("{} {message}", outcome.opening()));
        notes.iter().for_each(console::note);
        ExitCode::from(status)
    }

    /// Writes the judge's files, and returns the exit status with the verdict.
    fn judge_and_report<C: Contest>(&self, notes: &mut Vec<Message>) -> Result<(u8, Outcome, Message), Message> {
        let convention = self.convention()?;
        let (outcome, message) = self.judge::<C>().err().unwrap_or((Outcome::Accepted, msg!("contest-right")));
        let reports = convention.reports(outcome, &message);
        let saver = self.saving.protecting(self.inputs());
        reports.iter().try_for_each(|(path, _)| refuse_test(&saver, path))?;
        for (path, text) in reports {
            notes.extend(saver.save(&path, text.as_bytes())?);
        }
        Ok((convention.status(outcome), outcome, message))
    }

    /// The contestant's output and the jury's answer. Kattis passes the first on standard input.
    fn output_and_answer(&self) -> (&Path, Option<&Path>) {
        if self.kattis { (Path::new("-"), Some(&self.output)) } else { (&self.output, self.answer.as_deref()) }
    }

    fn inputs(&self) -> impl Iterator<Item = &Path> {
        let (output, answer) = self.output_and_answer();
        [&self.input, output].into_iter().chain(answer)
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
        let (output, answer) = self.output_and_answer();
        if self.inputs().filter(|path| is_standard_input(path)).count() > 1 {
            return Err(fail(msg!("contest-one-standard-input")));
        }
        let mut contest = C::default();
        let input = read(&self.input).and_then(|bytes| files::parse::<C>(&bytes, &self.input)).map_err(fail)?;
        answer.map_or(Ok(()), |path| check_answer(&mut contest, &input, path)).map_err(fail)?;
        let output = read(output).map_err(|message| (Outcome::PresentationError, message))?;
        match check(&mut contest, &input, &output) {
            Ok(None) => Ok(()),
            Ok(Some(wrong)) if wrong.failure.verdict() == Verdict::WrongAnswer => {
                Err((Outcome::WrongAnswer, describe(wrong)))
            }
            Ok(Some(malformed)) => Err((Outcome::PresentationError, describe(malformed))),
            Err(stopped) => Err(fail(stopped.into())),
        }
    }
}

/// Refuses a report that would replace an input, or a file of some other test. A shell pattern such as `mayan[12].*`
/// puts the second test's answer where the report belongs.
fn refuse_test(saver: &Saver, report: &Path) -> Result<(), Message> {
    saver.refuse_input(report)?;
    let has_ending = |ending: &&str| report.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    let has_input = ["in", "IN"].iter().any(|ending| report.with_extension(ending).is_file());
    let has_contents = report.metadata().is_ok_and(|file| file.len() > 0);
    if ["in", "out", "ans"].iter().any(has_ending) && has_input && has_contents {
        return Err(msg!("contest-is-test", file = shown(report)));
    }
    Ok(())
}

/// Holds a jury's answer file to the solver.
pub fn check_answer<C: Contest>(contest: &mut C, input: &C::Input, path: &Path) -> Result<(), Message> {
    match check(contest, input, &read(path)?)? {
        None => Ok(()),
        Some(wrong) => Err(msg!("contest-wrong-answer-file", file = shown(path), why = describe(wrong))),
    }
}

fn describe(Diagnosis { failure, bug_classes }: Diagnosis) -> Message {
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
    /// The files that the judge reads, each with its text.
    fn reports(&self, outcome: Outcome, message: &Message) -> Vec<(PathBuf, String)> {
        match *self {
            Convention::Testlib { report: None, .. } => Vec::new(),
            Convention::Testlib { report: Some(path), is_xml: true } => vec![(path.into(), xml(outcome, message))],
            Convention::Testlib { report: Some(path), is_xml: false } => vec![(path.into(), message.to_string())],
            Convention::Kattis { feedback } => vec![(feedback.join("judgemessage.txt"), format!("{message}\n"))],
            Convention::Lemon { full_score, score, message: path } => {
                let points = if outcome == Outcome::Accepted { full_score } else { 0 };
                vec![(score.into(), points.to_string()), (path.into(), message.to_string())]
            }
        }
    }

    fn status(&self, outcome: Outcome) -> u8 {
        match (self, outcome) {
            (Convention::Testlib { .. }, _) | (_, Outcome::Fail) => outcome as u8,
            (Convention::Kattis { .. }, Outcome::Accepted) => KATTIS_ACCEPTED,
            (Convention::Kattis { .. }, _) => KATTIS_REJECTED,
            // LemonLime takes any other status for a fault of the checker's.
            (Convention::Lemon { .. }, _) => 0,
        }
    }
}

/// The report as testlib's XML. The text is ASCII, so it is right in the encoding that testlib declares.
fn xml(outcome: Outcome, message: &Message) -> String {
    let escaped =
        |c: char| if c.is_ascii() && !"<>&\"".contains(c) { c.to_string() } else { format!("&#{};", u32::from(c)) };
    let text: String = message.to_string().chars().map(escaped).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{text}</result>\n")
}
