//! Chooses the one source that counts for a problem, and says why it does, or why none does.

use anyhow::Result;
use gridsolve_api::{Message, msg};

use super::names::Kind;
use super::source::Source;
use super::student::{Student, Unusable};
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
        let mut notes = passed_over::<C>(&candidates[..index]);
        if !is_sure && !build.as_ref().map_or(Ok(false), identify::answers_sample::<C>)? {
            // A broken program shows nothing of its problem, so a student's only one gets the benefit of the doubt.
            let may_be_meant = student.sources.len() == 1 && source.by_contents.is_none();
            if !may_be_meant || build.as_ref().map_or(Ok(false), prints_something::<C>)? {
                continue;
            }
            notes.push(msg!("grade-doubtful", file = &source.name));
        }
        notes.extend(outranked::<C>(source, &candidates[index + 1..]));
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

/// Why the chosen source has counted, and not its `rivals`, which are in the order of their ranks.
fn outranked<C: Contest>(chosen: &Source, rivals: &[&Source]) -> Vec<Message> {
    let reason = |rival: &Source| chosen.rank(C::NAME).reason_over(&rival.rank(C::NAME));
    let note = |alike: &[&Source]| {
        msg!("grade-counted", file = &chosen.name, others = names(alike), reason = reason(alike[0]))
    };
    rivals.chunk_by(|one, other| reason(one) == reason(other)).map(note).collect()
}

/// Why none of these sources is taken for a solution of the problem.
fn passed_over<C: Contest>(sources: &[&Source]) -> Vec<Message> {
    let is_for_other = |source: &&Source| source.by_contents.or(source.by_name).is_some_and(|game| game != C::NAME);
    let (for_other, unknown): (Vec<&Source>, Vec<&Source>) = sources.iter().copied().partition(is_for_other);
    let mut notes = Vec::new();
    if !for_other.is_empty() {
        notes.push(msg!("grade-other-problem", files = names(&for_other), count = for_other.len()));
    }
    if !unknown.is_empty() {
        notes.push(msg!("grade-not-recognised", files = names(&unknown), count = unknown.len()));
    }
    notes
}

/// Why a student has no source for the problem, and the file that most looks like an attempt at it.
pub(super) fn why_none<C: Contest>(student: &Student) -> (Vec<Message>, Option<&str>) {
    let mut unusable = unusable::<C>(student);
    // Beside a source, a built program or a test is no attempt at the other problem, unless it is named so.
    unusable.retain(|file| student.sources.is_empty() || file.by_name.is_some() || file.kind < Kind::Binary);
    let mut causes: Vec<Message> = unusable.iter().copied().take(MOST_NAMED).map(cause).collect();
    causes.extend(more(unusable.len()));
    causes.extend(passed_over::<C>(&Vec::from_iter(&student.sources)));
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

fn names(sources: &[&Source]) -> Message {
    let names = sources.iter().take(MOST_NAMED).map(|source| Message::verbatim(&source.name));
    Message::join(names.chain(more(sources.len())), msg!("grade-comma"))
}

/// How many of `count` files a remark leaves unnamed, if it leaves any.
fn more(count: usize) -> Option<Message> {
    (count > MOST_NAMED).then(|| msg!("grade-more-files", count = count - MOST_NAMED))
}
