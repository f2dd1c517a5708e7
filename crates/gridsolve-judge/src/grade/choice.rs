//! Chooses the one source that counts for a problem, and says why it does, or why none does.

use anyhow::Result;
use gridsolve_api::{Message, msg};

use super::names::Kind;
use super::student::{Source, Student, Unusable};
use crate::contest::Contest;
use crate::identify;
use crate::run::{BuildError, Program, Setup};
use crate::tester::BRIEF_RUN;

/// So many of a student's doubtful sources are built and tried on the sample.
const MOST_TRIED: usize = 5;
/// A remark names so many files.
const MOST_NAMED: usize = 4;

/// A source that counts.
pub(super) struct Choice<'a> {
    pub source: &'a Source,
    /// The program, or why it does not build.
    pub build: Result<Program, BuildError>,
    /// What a coach should know about the choice.
    pub notes: Vec<Message>,
}

/// The student's source for the problem. Where its name and its text leave a doubt, a run on the sample decides.
pub(super) fn choose<'a, C: Contest>(student: &'a Student, setup: &Setup) -> Result<Option<Choice<'a>>> {
    let mut candidates: Vec<&Source> = student.sources.iter().collect();
    candidates.retain(|source| source.problem().is_none_or(|game| game == C::NAME));
    candidates.sort_by_key(|source| source.rank(C::NAME));
    for (index, &source) in candidates.iter().enumerate() {
        let is_sure = source.problem().is_some();
        if !is_sure && index >= MOST_TRIED {
            continue;
        }
        let build = build::<C>(source, setup)?;
        let mut notes = Vec::new();
        if !is_sure && !build.as_ref().map_or(Ok(false), identify::answers_sample::<C>)? {
            // A broken program shows nothing of its problem, and gets the benefit of the doubt.
            let is_meant = source.by_name.map_or(student.sources.len() == 1, |game| game == C::NAME);
            if !is_meant || build.as_ref().map_or(Ok(false), prints_something::<C>)? {
                continue;
            }
            notes.push(msg!("grade-doubtful", file = &source.name));
        }
        notes.extend(rivals_note::<C>(source, &candidates[index + 1..]));
        if source.is_saved_as_text {
            notes.push(msg!("grade-saved-as-text", file = &source.name));
        }
        // What could not be opened may hold a newer source.
        let unopened = unusable::<C>(student).into_iter().filter(|file| file.kind <= Kind::Archive);
        notes.extend(unopened.take(MOST_NAMED).map(cause));
        return Ok(Some(Choice { source, build, notes }));
    }
    Ok(None)
}

fn build<C: Contest>(source: &Source, setup: &Setup) -> Result<Result<Program, BuildError>> {
    match Program::new(&[source.path.clone().into()], setup.clone()) {
        Ok(mut program) => {
            program.find_files::<C>()?;
            Ok(Ok(program))
        }
        Err(error) => Ok(Err(error.downcast()?)),
    }
}

fn prints_something<C: Contest>(program: &Program) -> Result<bool> {
    let run = program.run_within(C::SAMPLE, BRIEF_RUN)?;
    Ok(run.failure.is_none() && !run.output.trim().is_empty())
}

/// Which of several sources has counted, and why.
fn rivals_note<C: Contest>(chosen: &Source, rivals: &[&Source]) -> Option<Message> {
    let reason = chosen.rank(C::NAME).reason_over(&rivals.first()?.rank(C::NAME));
    let mut names: Vec<Message> = rivals.iter().take(MOST_NAMED).map(|it| Message::verbatim(&it.name)).collect();
    names.extend(more(rivals.len()));
    Some(msg!("grade-counted", file = &chosen.name, reason, others = Message::join(names, msg!("grade-comma"))))
}

/// Why a student has no source for the problem, and the file that most looks like an attempt at it.
pub(super) fn why_none<C: Contest>(student: &Student) -> (Vec<Message>, Option<&str>) {
    let mut unusable = unusable::<C>(student);
    // Beside a source, a built program or a test is no attempt at the other problem, unless it is named so.
    unusable.retain(|file| student.sources.is_empty() || file.by_name.is_some() || file.kind < Kind::Binary);
    let passed_over = student.sources.iter().map(|source| match source.problem().or(source.by_contents) {
        Some(game) if game != C::NAME => msg!("grade-other-problem", file = &source.name),
        _ => msg!("grade-not-recognised", file = &source.name),
    });
    let mut causes: Vec<Message> = unusable.iter().copied().map(cause).chain(passed_over).collect();
    let count = causes.len();
    causes.truncate(MOST_NAMED);
    causes.extend(more(count));
    if student.sources.is_empty() && student.unusable.is_empty() {
        causes.push(msg!("grade-nothing"));
    }
    (causes, unusable.first().map(|file| file.name.as_str()))
}

/// The files that cannot be run and may be for the problem, the likeliest attempts first.
fn unusable<C: Contest>(student: &Student) -> Vec<&Unusable> {
    let mut files: Vec<&Unusable> = student.unusable.iter().collect();
    files.retain(|file| file.by_name.is_none_or(|game| game == C::NAME));
    files.sort_by_key(|file| file.kind);
    files
}

fn cause(file: &Unusable) -> Message {
    msg!("grade-cause", file = &file.name, cause = &file.cause)
}

/// How many of `count` files a remark leaves unnamed, if it leaves any.
fn more(count: usize) -> Option<Message> {
    (count > MOST_NAMED).then(|| msg!("grade-more-files", count = count - MOST_NAMED))
}
