//! What anyone would notice who watched the program run. A symptom is a fact about its runs, never a guess.

use std::time::Duration;

use anyhow::Result;
use gridsolve_api::{Message, msg};

use crate::contest::{Contest, Stopped};
use crate::counterexample::Counterexample;
use crate::failure::{Failure, Reason, Verdict};
use crate::killer_tests::killer_tests;
use crate::output::{self, quoted};
use crate::tester::{BRIEF_RUN, Tester};

/// An output is called constant only after so many different answers were due.
const FEWEST_WRONG_ANSWERS: usize = 3;
const TIME_FOR_HIDDEN_FAILURES: Duration = Duration::from_secs(3);

/// Adds every symptom that holds to the counterexample.
pub(super) fn describe<C: Contest>(tester: &mut Tester<C>, counterexample: &mut Counterexample<C>) -> Result<()> {
    let mut symptoms = Vec::from_iter(constant_output(tester));
    match counterexample.failure.reason {
        Reason::Timeout => symptoms.extend(of_timeout(tester, counterexample)?),
        Reason::Memory | Reason::Flood if C::is_trivial(&counterexample.input) => {
            symptoms.push(msg!("symptom-endless-growth"));
        }
        Reason::Format => symptoms.extend(of_format(counterexample)),
        _ => {}
    }
    if counterexample.failure.verdict() != Verdict::WrongAnswer
        && let Some(failure) = wrong_answer_in(&mut tester.jury, counterexample)?
    {
        symptoms.push(msg!("symptom-also-wrong", failure = failure.message));
    }
    if counterexample.bugs.is_empty() {
        let wrong = tester.observations.iter().filter(|observation| !observation.is_right);
        let wrong: Vec<_> = wrong.map(|observation| (&observation.input, observation.output.as_str())).collect();
        symptoms.extend(C::misprints(&counterexample.input, &counterexample.got, &wrong));
    }
    counterexample.symptoms = symptoms;
    Ok(())
}

fn constant_output<C: Contest>(tester: &Tester<C>) -> Option<Message> {
    let observations = &tester.observations;
    let first = output::lines(&observations.first()?.output);
    let is_constant = observations.iter().all(|observation| output::lines(&observation.output) == first);
    let wrong_answers = observations.iter().filter(|observation| !observation.is_right).count();
    let text = match first[..] {
        _ if !is_constant || wrong_answers < FEWEST_WRONG_ANSWERS => return None,
        [] => return Some(msg!("symptom-silent")),
        [line] if C::is_answer_line(line) => line.to_owned(),
        _ => quoted(&first.join("\n")),
    };
    Some(msg!("symptom-constant", text))
}

fn of_timeout<C: Contest>(tester: &mut Tester<C>, counterexample: &Counterexample<C>) -> Result<Vec<Message>> {
    if holds_answer(&counterexample.got, &counterexample.expected) {
        return Ok(vec![msg!("symptom-right-then-endless")]);
    }
    if C::is_trivial(&counterexample.input) {
        return Ok(vec![msg!("symptom-endless")]);
    }
    let mut symptoms = vec![msg!("symptom-slow")];
    for (advice, settled_input) in C::prunings() {
        let is_timeout = |failed: Counterexample<C>| failed.failure.reason == Reason::Timeout;
        let may_be_missing = match settled_input {
            Some(input) => tester.attempt_within(input, BRIEF_RUN)?.is_some_and(is_timeout),
            None => true,
        };
        symptoms.extend(may_be_missing.then(|| msg!("symptom-may-lack", advice)));
    }
    symptoms.push(msg!("symptom-explain", game = C::NAME));
    Ok(symptoms)
}

fn of_format<C: Contest>(Counterexample { got, expected, stderr, .. }: &Counterexample<C>) -> Option<Message> {
    let lines = output::lines(got);
    if lines.is_empty() {
        return holds_answer(stderr, expected).then(|| msg!("symptom-on-stderr"));
    }
    if holds_answer(got, expected) {
        let right_lines = output::lines(expected);
        let stray = lines.iter().find(|line| !right_lines.contains(line)).or(lines.last())?;
        return Some(msg!("symptom-right-among-stray", example = output::found_line(stray)));
    }
    if numbers(got) == numbers(expected) {
        return Some(msg!("symptom-layout"));
    }
    let stray = lines.iter().find(|line| !C::is_answer_line(line))?;
    let has_answer = lines.iter().any(|line| C::is_answer_line(without_words(line)));
    has_answer.then(|| msg!("symptom-stray", example = output::found_line(stray)))
}

/// A lenient killer test on which the answer itself is wrong, for a program that gave the right answer on the
/// counterexample and failed there only by what it did besides.
pub(super) fn hidden_wrong_answer<C: Contest>(
    tester: &mut Tester<C>,
    counterexample: &Counterexample<C>,
) -> Result<Option<Counterexample<C>>> {
    let is_wrong_answer = counterexample.failure.verdict() == Verdict::WrongAnswer;
    if is_wrong_answer || !holds_answer(&counterexample.got, &counterexample.expected) {
        return Ok(None);
    }
    let end = tester.spent.saturating_add(TIME_FOR_HIDDEN_FAILURES);
    for input in killer_tests::<C>() {
        if tester.spent >= end {
            break;
        }
        if let Some(failed) = tester.attempt_within(input, BRIEF_RUN)?
            && let Some(failure) = wrong_answer_in(&mut tester.jury, &failed)?
        {
            return Ok(Some(Counterexample { failure, hints: Vec::new(), ..failed }));
        }
    }
    Ok(None)
}

/// What is wrong with the answer among the lines of an output, if that would cost points by itself.
fn wrong_answer_in<C: Contest>(jury: &mut C, failed: &Counterexample<C>) -> Result<Option<Failure>, Stopped> {
    let Counterexample { input, got, expected, .. } = failed;
    if holds_answer(got, expected) || jury.lenient_part(input)?.as_ref() != Some(input) {
        return Ok(None);
    }
    let mut lines: Vec<&str> = output::lines(got).into_iter().map(without_words).collect();
    lines.retain(|line| C::is_answer_line(line));
    Ok(jury.judge(input, &lines.join("\n"))?.filter(|failure| failure.verdict() == Verdict::WrongAnswer))
}

/// Whether every line of `answer` is in `text`, in order, perhaps with words around it.
fn holds_answer(text: &str, answer: &str) -> bool {
    let mut unread = output::lines(text).into_iter().map(without_words);
    output::lines(answer).into_iter().all(|wanted| unread.any(|line| line == wanted))
}

/// A line without a prompt before its numbers, or a remark after them.
fn without_words(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| !c.is_ascii_digit() && !"-(".contains(c));
    line.trim_end_matches(|c: char| !c.is_ascii_digit())
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_among_words_but_not_inside_other_numbers() {
        for (text, holds) in [
            ("n? 2 1 -1\n5\n-1 Press a key", true),
            ("-1\n2 1 -1", false),
            ("2 1 -1\n2 1 -1", false),
            ("12 1 -1\n-1", false),
        ] {
            assert_eq!(holds_answer(text, "2 1 -1\n-1\n"), holds, "{text}");
        }
    }
}
