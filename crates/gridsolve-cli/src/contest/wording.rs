//! The sentences that the terminal and the HTML report share.

use gridsolve_api::{Message, msg};
use gridsolve_judge::stress::Report;
use gridsolve_judge::{Contest, Counterexample};

pub fn problem<C: Contest>() -> Message {
    msg!("report-problem", game = C::NAME)
}

/// Whether the program was tested to the end, and nothing was found that costs points.
pub fn has_passed<C: Contest>(report: &Report<C>) -> bool {
    !report.is_interrupted && report.file_complaints.is_empty() && costly(report).is_none()
}

/// The counterexample, if it costs points.
pub fn costly<C: Contest>(report: &Report<C>) -> Option<&Counterexample<C>> {
    report.counterexample.as_ref().filter(|counterexample| counterexample.costs_points)
}

/// The score, and what it means.
pub fn headline<C: Contest>(report: &Report<C>) -> Message {
    let Some(score) = &report.score else { return msg!("report-unscored") };
    let points = score.points;
    let tests = score.outcomes.len() + score.untried;
    let passed = score.outcomes.iter().filter(|outcome| outcome.failure.is_none()).count();
    if !report.file_complaints.is_empty() {
        msg!("report-headline-files", points)
    } else if score.untried > 0 {
        msg!("report-headline-untried", points, passed, run = score.outcomes.len(), untried = score.untried)
    } else if passed < tests {
        msg!("report-headline-failed", points, passed, tests)
    } else if costly(report).is_some() {
        msg!("report-headline-lucky", points, tests)
    } else {
        msg!("report-headline-passed", points, tests)
    }
}

/// A message that is written to stand inside a sentence, as a sentence of its own.
pub fn sentence(message: &Message) -> Message {
    let mut text = message.to_string();
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    msg!("contest-sentence", text)
}

/// What is plain to see of a failure, in sentences.
pub fn symptoms<C: Contest>(counterexample: &Counterexample<C>) -> Vec<Message> {
    let leak = counterexample.leaks_state.then(|| msg!("contest-leaks"));
    counterexample.symptoms.iter().cloned().chain(leak).collect()
}
