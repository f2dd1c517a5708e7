//! Turns all the evidence into at most three suspects.

use gridsolve_api::{Message, msg};

use super::checks::{Evidence, Fault};
use super::edits::{Change, Edit, Kind, Patch, line_of};
use super::source::{Code, Storage};
use super::suspect::Suspect;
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
    /// The best edit resets the variable that is declared there.
    Related,
    Rival,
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
}

/// All that has been found. It is added to as the search goes, so that an interruption loses none of it.
#[derive(Default)]
pub struct Findings<'s> {
    pub evidence: Vec<Evidence>,
    /// The edit that has passed, and the number of tests.
    pub verified: Option<(Edit<'s>, usize)>,
    /// The best come first.
    pub leads: Vec<Lead<'s>>,
    pub warnings: Vec<(usize, Message)>,
}

impl<'s> Findings<'s> {
    /// Whether the program's memory errors could account for its wrong answers.
    pub fn has_memory_error(&self) -> bool {
        self.evidence.iter().any(|evidence| match evidence.fault {
            Fault::Uninitialised | Fault::BadWrite => true,
            Fault::BadRead => evidence.is_on_counterexample,
            Fault::NoReturn | Fault::Endless | Fault::Crash => false,
        })
    }

    pub fn suspects(&self, code: &Code<'s>) -> Vec<Suspect> {
        let mut all = Vec::new();
        let mut add = |strength, line, message| all.push((strength, Suspect { line, message, edit: None }));
        for Evidence { fault, line, message, is_on_counterexample } in &self.evidence {
            let is_doubtful = *fault == Fault::BadRead && !is_on_counterexample;
            add(if is_doubtful { Strength::Doubtful } else { Strength::Checked }, *line, message.clone());
        }
        for (line, message) in &self.warnings {
            add(Strength::Warned, *line, message.clone());
        }
        let best = self.verified.as_ref().map(|(edit, _)| edit).or(self.leads.first().map(|lead| &lead.edit));
        for Lead { edit, mended, failing } in &self.leads {
            let line = line_of(code, &edit.changes[0]);
            if mended < failing {
                add(Strength::Partial, line, msg!("suspect-partial-lead", mended, failing));
            } else {
                let is_close = best.is_some_and(|best| is_close_rival(edit, best));
                add(if is_close { Strength::CloseRival } else { Strength::Rival }, line, msg!("suspect-lead"));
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
        let line = line_of(code, &edit.changes[0]);
        let variable = edit.variable.map(|index| &code.variables[index]);
        let name = variable.map_or_else(String::new, |variable| excerpt(variable.name, NAME_CHARACTERS));
        let seen_there = self.evidence.iter().find(|evidence| evidence.line == line);
        let remark = seen_there.map_or_else(|| remark(edit, &name), |evidence| evidence.message.clone());
        let hunks = Patch::new(code, edit).map(|patch| patch.hunks(code.source));
        let message = msg!("suspect-verified", remark, tests);
        let mut accused = vec![(Strength::Verified, Suspect { line, message, edit: hunks })];

        let mut add = |strength, line, message| accused.push((strength, Suspect { line, message, edit: None }));
        for change in &edit.changes[1..] {
            let (strength, message) = match edit.kind {
                Kind::DeletePrints if matches!(change, Change::Replace(_, new) if new.is_empty()) => {
                    (Strength::AlsoEdited, msg!("suspect-also-prints", line))
                }

                _ => (Strength::AlsoEdited, msg!("suspect-also-edited", line)),
            };
            add(strength, line_of(code, change), message);
        }
        if let Some(variable) = variable.filter(|it| it.storage != Storage::Global || it.is_constant) {
            add(Strength::Related, code.source.line(variable.identifier), msg!("suspect-declared", name, line));
        }
        accused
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
        (Kind::Undo, _) => msg!("suspect-remark-undo"),
        (Kind::Move, _) => msg!("suspect-remark-move"),
        (_, Change::Insert(..)) => msg!("suspect-remark-insert"),
        _ => msg!("suspect-remark-change"),
    }
}
