//! What the program's own runs show under the checks: a bad index, a missing initial value or `return`, a loop or a
//! recursion without end, and a crash.

use anyhow::Result;
use gridsolve_api::{Message, msg};

use super::budget::Budget;
use super::cases::Case;
use super::edits::initialisations;
use super::harness::{Ending, Harness, Outcome, Switch};
use super::source::{Code, Node, Syntax};
use crate::failure::Verdict;
use crate::output::excerpt;

/// A loop over a board or over the moves goes round far fewer times than this.
const ENDLESS_ROUNDS: i64 = 2000;
/// So many arrays and functions have their checks waived, one after another, to see what comes behind them.
const MOST_WAIVERS: usize = 4;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The outcome depends on what a variable held before it was set.
    Uninitialised,
    BadWrite,
    NoReturn,
    Endless,
    Crash,
    /// A read outside an array often does no harm, as when a test comes after it.
    BadRead,
}

/// One thing that the checks have seen.
pub struct Evidence {
    pub fault: Fault,
    pub line: usize,
    pub message: Message,
    /// Whether it was seen on the counterexample.
    pub is_on_counterexample: bool,
}

impl Evidence {
    /// Whether this could account for wrong answers.
    pub fn is_memory_error(&self) -> bool {
        match self.fault {
            Fault::Uninitialised | Fault::BadWrite => true,
            Fault::BadRead => self.is_on_counterexample,
            Fault::NoReturn | Fault::Endless | Fault::Crash => false,
        }
    }
}

/// The program's runs without any edit.
pub struct Baseline<'s> {
    /// What the checks have seen, the gravest first.
    pub evidence: Vec<Evidence>,
    /// The outcome of each case under all the checks.
    pub outcomes: Vec<Outcome<'s>>,
    /// The arrays that are read outside their bounds, and the functions that lack a `return`. Either may be harmless.
    pub waived: Vec<&'s str>,
}

pub struct Checker<'a, 's> {
    pub code: &'a Code<'s>,
    pub harness: &'a Harness<'s>,
    pub cases: &'a [Case],
    /// How the program failed when it was built as usual.
    pub verdict: Option<Verdict>,
    pub budget: &'a Budget,
}

impl<'s> Checker<'_, 's> {
    pub fn baseline(&self) -> Result<Baseline<'s>> {
        let variables = initialisations(self.code).into_iter().filter_map(|edit| edit.variable);
        let names: Vec<Node> = variables.map(|index| self.code.variables[index].identifier).collect();
        let zeroing: Vec<Switch> = names.iter().map(|&name| self.harness.own_switch(name)).collect();
        let outcomes = self.run(&[], self.cases)?;
        let mut zeroed = if zeroing.is_empty() { outcomes.clone() } else { self.run(&zeroing, self.cases)? };
        let mut baseline = Baseline { evidence: Vec::new(), outcomes, waived: Vec::new() };
        baseline.evidence = self.uninitialised(&names, &baseline.outcomes, &zeroed)?;

        // Garbage would show as a bad index too, so the other faults are sought without it.
        loop {
            let known_waivers = baseline.waived.len();
            for (case, outcome) in self.cases.iter().zip(&zeroed) {
                self.note(&mut baseline, case, &outcome.ending);
            }
            if baseline.waived.len() == known_waivers || known_waivers >= MOST_WAIVERS {
                break;
            }
            let waivers = self.harness.waivers(self.code, &baseline.waived);
            zeroed = self.run(&[zeroing.as_slice(), &waivers].concat(), self.cases)?;
        }
        // A program that passes is told only of what can fail on another machine.
        let is_grave = |fault| matches!(fault, Fault::Uninitialised | Fault::BadWrite | Fault::NoReturn);
        baseline.evidence.retain(|evidence| self.verdict.is_some() || is_grave(evidence.fault));
        baseline.evidence.sort_by_key(|evidence| (evidence.fault, !evidence.is_on_counterexample));
        Ok(baseline)
    }

    fn run(&self, switches: &[Switch], cases: &[Case]) -> Result<Vec<Outcome<'s>>> {
        self.harness.run_cases(switches, cases, self.budget)
    }

    /// The variables whose garbage alone changes the outcome of the first case that depends on garbage.
    fn uninitialised(&self, names: &[Node<'s>], plain: &[Outcome], zeroed: &[Outcome]) -> Result<Vec<Evidence>> {
        let ends = |outcome: &Outcome| matches!(outcome.ending, Ending::Exit { .. });
        let differ = |one: &Outcome, other: &Outcome| (ends(one) || ends(other)) && one.ending != other.ending;
        let Some(index) = (0..self.cases.len()).find(|&index| differ(&plain[index], &zeroed[index])) else {
            return Ok(Vec::new());
        };
        let all_but = |spared: &Node<'s>| -> Vec<Switch> {
            names.iter().filter(|&name| name != spared).map(|&name| self.harness.own_switch(name)).collect()
        };
        let settings: Vec<Vec<Switch>> = names.iter().map(all_but).collect();
        let trials = Vec::from_iter(settings.iter().map(|switches| (switches.as_slice(), &self.cases[index])));
        let outcomes = self.harness.run(&trials, self.budget)?;
        let culprits = names.iter().zip(outcomes).filter(|(_, outcome)| differ(outcome, &zeroed[index]));
        let evidence = |(&name, _): (&Node, _)| Evidence {
            fault: Fault::Uninitialised,
            line: self.code.source.line(name),
            message: msg!("suspect-uninitialised", name = self.quoted(name)),
            is_on_counterexample: self.cases[index].is_counterexample,
        };
        Ok(culprits.map(evidence).collect())
    }

    /// Adds what the ending shows, unless its line has that fault already.
    fn note(&self, baseline: &mut Baseline<'s>, case: &Case, ending: &Ending<'s>) {
        let Some((fault, node, message)) = self.fault(case, ending) else { return };
        let source = self.code.source;
        let name = match fault {
            Fault::BadRead => Some(source.last_word(node.array())),
            Fault::NoReturn => self.code.functions.iter().find(|it| it.definition == node).map(|it| it.name),
            _ => None,
        };
        baseline.waived.extend(name.filter(|name| !baseline.waived.contains(name)));
        let line = if fault == Fault::NoReturn { source.last_line(node) } else { source.line(node) };
        let evidence = Evidence { fault, line, message, is_on_counterexample: case.is_counterexample };
        match baseline.evidence.iter_mut().find(|known| known.fault == fault && known.line == line) {
            Some(known) if case.is_counterexample => *known = evidence,
            Some(_) => {}
            None => baseline.evidence.push(evidence),
        }
    }

    fn fault(&self, case: &Case, ending: &Ending<'s>) -> Option<(Fault, Node<'s>, Message)> {
        let code = self.code;
        let name_of = |definition| {
            let function = code.functions.iter().find(|function| function.definition == definition)?;
            Some(self.quoted(function.identifier))
        };
        // Only the program's usual build can show that it does not end or that it crashes. The checks add where.
        let has_failed_so =
            |verdicts: &[Verdict]| case.is_counterexample && self.verdict.is_some_and(|it| verdicts.contains(&it));
        let never_ends = has_failed_so(&[Verdict::TooSlow, Verdict::OutOfMemory, Verdict::MalformedOutput]);
        Some(match *ending {
            Ending::BadIndex { element, index, size } => {
                let fault = if code.is_written(element) { Fault::BadWrite } else { Fault::BadRead };
                let array = self.quoted(element.field("argument")?);
                let subscript = self.quoted(element.index()?);
                let message = match size {
                    0 => msg!("suspect-empty-array", array, subscript, index),
                    _ => msg!("suspect-bad-index", array, subscript, index, last = size - 1),
                };
                (fault, element, message)
            }
            Ending::BadFill { call, bytes, room } => {
                let array = self.quoted(*call.arguments().first()?);
                (Fault::BadWrite, call, msg!("suspect-bad-fill", array, bytes, room))
            }
            Ending::NoReturn(function) => {
                (Fault::NoReturn, function, msg!("suspect-no-return", name = name_of(function)?))
            }
            Ending::OutOfSteps { longest_loop, rounds } if never_ends && is_endless(case, rounds) => {
                (Fault::Endless, longest_loop, msg!("suspect-endless-loop", rounds))
            }
            Ending::OutOfStack(function) if never_ends || has_failed_so(&[Verdict::Crash]) => {
                (Fault::Endless, function, msg!("suspect-endless-recursion", name = name_of(function)?))
            }
            Ending::Crash { statement, is_division } if has_failed_so(&[Verdict::Crash]) => {
                (Fault::Crash, statement, if is_division { msg!("suspect-division") } else { msg!("suspect-crash") })
            }
            _ => return None,
        })
    }

    fn quoted(&self, node: Node) -> String {
        excerpt(self.code.source.spelling(node), QUOTED_CHARACTERS)
    }
}

/// Whether a loop that had gone round so often when the steps ran out is taken for one that never ends.
fn is_endless(case: &Case, rounds: i64) -> bool {
    /// A round of such a loop settles a board at most, which takes fewer steps than this.
    const STEPS_IN_A_ROUND: u64 = 500;
    rounds >= ENDLESS_ROUNDS && rounds.unsigned_abs() >= case.step_limit / STEPS_IN_A_ROUND
}
