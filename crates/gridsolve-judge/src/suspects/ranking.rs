//! Turns all the evidence into at most three suspects.

use gridsolve_api::{Message, msg};

use super::checks::{Evidence, Fault};
use super::edits::{Aim, Change, Edit, Kind, Patch, accused_lines};
use super::search::{Mutant, Split};
use super::source::{Code, Dimension, Storage, Syntax, Variable};
use super::suspect::Suspect;
use super::verify::Overrun;
use crate::output::excerpt;

const MOST_SUSPECTS: usize = 3;
const NAME_CHARACTERS: usize = 40;

/// Why a line is suspected, from the strongest reason to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// An edit there has passed all the tests.
    Verified,
    /// That edit changes this line too.
    AlsoEdited,
    /// A check has failed there.
    Checked,
    /// Another edit there passes the small cases, and is about as plausible as the best.
    CloseRival,
    /// The line declares the variable that the best edit is about, or sizes an array that is too small.
    Related,
    Rival,
    /// An edit that passes the small cases changes this line too.
    AlsoInRival,
    /// A read there is outside its array, which may be harmless.
    Doubtful,
    Warned,
    /// An edit there puts some of the failing cases right.
    Partial,
}

/// An edit that passes cases that the program fails, and spoils none, but has not been verified.
pub struct Lead<'s> {
    pub edit: Edit<'s>,
    pub mended: usize,
    pub failing: usize,
    aim: Aim,
}

impl<'s> Lead<'s> {
    pub fn new(mutant: &Mutant<'s>, split: &Split, aim: Aim) -> Lead<'s> {
        Lead { edit: mutant.edit.clone(), mended: mutant.mended, failing: split.failing.len(), aim }
    }
}

/// All that has been found. It is added to as the search goes, so that an interruption loses none of it.
#[derive(Default)]
pub struct Findings<'s> {
    pub evidence: Vec<Evidence>,
    /// Whether the best edit passes although the program still reads outside its arrays.
    pub are_reads_harmless: bool,
    /// The first array that the program went outside.
    pub overrun: Option<Overrun>,
    /// The edit that has passed, and the number of tests.
    pub verified: Option<(Edit<'s>, usize)>,
    /// The best come first.
    pub leads: Vec<Lead<'s>>,
    pub warnings: Vec<(usize, Message)>,
}

impl<'s> Findings<'s> {
    /// Whether the program's memory errors could account for its wrong answers.
    pub fn has_memory_error(&self) -> bool {
        self.evidence.iter().any(|evidence| evidence.is_memory_error() && !self.is_doubtful(evidence))
    }

    fn is_doubtful(&self, evidence: &Evidence) -> bool {
        evidence.fault == Fault::BadRead && (self.are_reads_harmless || !evidence.is_on_counterexample)
    }

    pub fn suspects(&self, code: &Code<'s>) -> Vec<Suspect> {
        let mut all = Vec::new();
        let mut add = |strength, line, message| all.push((strength, Suspect { line, message, edit: None }));
        for evidence in &self.evidence {
            let strength = if self.is_doubtful(evidence) { Strength::Doubtful } else { Strength::Checked };
            add(strength, evidence.line, evidence.message.clone());
        }
        let is_mended_otherwise = self.verified.as_ref().is_some_and(|(edit, _)| edit.kind != Kind::Enlarge);
        if let Some(overrun) = self.overrun.filter(|_| self.has_memory_error() && !is_mended_otherwise) {
            let name = excerpt(code.variables[overrun.variable].name, NAME_CHARACTERS);
            for line in lines_of_size(code, overrun) {
                add(Strength::Related, line, msg!("suspect-size", name = &name, index = overrun.index));
            }
        }
        for (line, message) in &self.warnings {
            add(Strength::Warned, *line, message.clone());
        }
        let best = self.verified.as_ref().map(|(edit, _)| edit).or(self.leads.first().map(|lead| &lead.edit));
        for Lead { edit, mended, failing, aim } in &self.leads {
            let message = match aim {
                _ if mended < failing => msg!("suspect-partial-lead", mended, failing),
                Aim::Answers => msg!("suspect-lead"),
                Aim::Speed => msg!("suspect-speed-lead"),
            };
            let is_close = best.is_some_and(|best| is_close_rival(edit, best));
            for (index, line) in accused_lines(code, edit).into_iter().enumerate() {
                let strength = match index {
                    _ if mended < failing => Strength::Partial,
                    0 if is_close => Strength::CloseRival,
                    0 => Strength::Rival,
                    _ => Strength::AlsoInRival,
                };
                add(strength, line, message.clone());
            }
        }
        if let Some((edit, tests)) = &self.verified {
            all.extend(self.accused_by(code, edit, *tests));
        }

        all.sort_by_key(|&(strength, _)| strength);
        let mut suspects: Vec<Suspect> = Vec::new();
        for (_, suspect) in all {
            if suspects.len() < MOST_SUSPECTS && suspects.iter().all(|known| known.line != suspect.line) {
                suspects.push(suspect);
            }
        }
        suspects
    }

    /// The lines that the verified edit points to.
    fn accused_by(&self, code: &Code<'s>, edit: &Edit<'s>, tests: usize) -> Vec<(Strength, Suspect)> {
        let lines = accused_lines(code, edit);
        let line = lines[0];
        let variable = edit.variable.map(|index| &code.variables[index]);
        let name = variable.map_or_else(String::new, |variable| excerpt(variable.name, NAME_CHARACTERS));
        let seen_there = self.evidence.iter().find(|evidence| evidence.line == line);
        let remark = seen_there.map_or_else(|| remark(edit, &name), |evidence| evidence.message.clone());
        let hunks = Patch::new(code, edit).map(|patch| patch.hunks(code.source));
        let message = msg!("suspect-verified", remark, tests);
        let mut accused = vec![(Strength::Verified, Suspect { line, message, edit: hunks })];

        let mut add = |strength, line, message| accused.push((strength, Suspect { line, message, edit: None }));
        let only_deletes =
            edit.changes.iter().all(|change| matches!(change, Change::Replace(_, new) if new.is_empty()));
        for &other in &lines[1..] {
            let message = match edit.kind {
                Kind::DeletePrints if only_deletes => msg!("suspect-also-prints", line),
                Kind::Snapshot => msg!("suspect-remark-snapshot", name = &name),
                _ => msg!("suspect-also-edited", line),
            };
            add(Strength::AlsoEdited, other, message);
        }
        let may_be_misdeclared = |it: &&Variable| it.storage != Storage::Global || it.is_constant;
        if let Some(variable) = variable.filter(may_be_misdeclared).filter(|_| edit.kind != Kind::Snapshot) {
            add(Strength::Related, code.source.line(variable.identifier), msg!("suspect-declared", name, line));
        }
        accused
    }
}

/// The lines that set the size which an index has gone past: the array's declaration, and that of a constant in it.
fn lines_of_size(code: &Code, overrun: Overrun) -> Vec<usize> {
    let source = code.source;
    match code.variables[overrun.variable].value_type.dimensions[overrun.dimension] {
        Dimension::Array(Some(size)) if overrun.index >= overrun.size => {
            let constant = size.descendants().into_iter().find_map(|part| match source.span_in_macro(part) {
                Some(span) => Some(source.line_at(span.start)),
                None => code.variable(part).map(|constant| source.line(constant.identifier)),
            });
            [source.line(size)].into_iter().chain(constant).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether `edit` is as likely to be the mend as `best`, and is not the same reset in another place.
fn is_close_rival(edit: &Edit, best: &Edit) -> bool {
    const CLOSE_COST: u32 = 2;
    let is_same_reset = edit.kind == Kind::Reset && best.kind == Kind::Reset && edit.cost > best.cost;
    edit.cost <= best.cost + CLOSE_COST && !is_same_reset
}

/// What the edit suggests of its line.
fn remark(edit: &Edit, name: &str) -> Message {
    match (edit.kind, &edit.changes[0]) {
        (Kind::DeletePrints, _) => msg!("suspect-remark-print"),
        (Kind::Enlarge, _) => msg!("suspect-remark-enlarge", name),
        (Kind::Localise, _) => msg!("suspect-remark-localise", name),
        (Kind::Reset, _) => msg!("suspect-remark-reset", name),
        (Kind::Snapshot, _) => msg!("suspect-remark-snapshot", name),
        (Kind::Undo, _) => msg!("suspect-remark-undo"),
        (Kind::Move, _) => msg!("suspect-remark-move"),
        (_, Change::Insert(..)) => msg!("suspect-remark-insert"),
        _ => msg!("suspect-remark-change"),
    }
}
