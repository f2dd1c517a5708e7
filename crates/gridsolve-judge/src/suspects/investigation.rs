//! The order in which the kinds of evidence are gathered.

use anyhow::Result;

use super::budget::{Budget, unless_exhausted};
use super::cases::Case;
use super::checks::{Baseline, Checker, Fault};
use super::edits::{Aim, Edit, Patch, accused_lines, edits, enlargement, initialisations, redeclarations};
use super::harness::{Ending, Harness, Outcome};
use super::ranking::{Findings, Lead};
use super::search::{COST_MARGIN, Mutant, Search, Split};
use super::source::Code;
use super::verify::{Overrun, Verification, Verifier};
use super::warnings::warnings;
use crate::failure::Verdict;
use crate::run::Program;

/// So many mends at a time run on all the small cases, and so many in all.
const MENDS_IN_A_BATCH: usize = 8;
const MOST_CONFIRMED: usize = 40;
/// No more than so many mends from one line are confirmed, since they are likely to stand or fall together.
const MOST_OF_A_LINE: usize = 3;
/// So many edits of each family get a build of their own.
const MOST_VERIFICATIONS: usize = 4;
/// After so many edits have been too slow, the program is taken to be slow for a reason of its own.
const MOST_TIMEOUTS: usize = 2;
/// A slow program has to save a fifth of its steps, on each of its few heaviest cases below this many.
const STEPS_OF_A_SLOW_CASE: u64 = 200_000;
const SLOW_CASES: usize = 3;

/// What the search for suspects is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The program is being built with its checks, and run under them.
    Checking,
    /// So many edits are being tried on small cases.
    Trying(usize),
    /// An edit is being held to all the tests.
    Verifying,
}

pub struct Investigation<'a, 's> {
    pub program: &'a Program,
    pub code: &'a Code<'s>,
    /// How the program failed, if it did.
    pub verdict: Option<Verdict>,
    pub cases: &'a [Case],
    /// Makes the tests that an edit is verified on, which takes a while.
    pub tests: &'a mut dyn FnMut() -> Result<Vec<Case>>,
    pub budget: &'a Budget,
    pub progress: &'a mut dyn FnMut(Step),
    pub findings: Findings<'s>,
}

impl<'s> Investigation<'_, 's> {
    pub fn run(&mut self) -> Result<()> {
        unless_exhausted(self.look_inside())?;
        if self.verdict.is_some() && self.findings.verified.is_none() {
            self.findings.warnings = warnings(self.program, &self.code.source.text)?;
        }
        Ok(())
    }

    fn look_inside(&mut self) -> Result<()> {
        let Investigation { program, code, cases, verdict, budget, .. } = *self;
        (self.progress)(Step::Checking);
        let mut edits = match verdict {
            None => initialisations(code),
            Some(Verdict::TooSlow) => edits(code, Aim::Speed),
            Some(_) => edits(code, Aim::Answers),
        };
        let mut harness = Harness::build(program, code, &edits, budget)?;
        if harness.is_none() && verdict.is_some() {
            edits = initialisations(code);
            harness = Harness::build(program, code, &edits, budget)?;
        }
        let Some(harness) = harness else { return Ok(()) };
        let Baseline { evidence, outcomes, waived } =
            Checker { code, harness: &harness, cases, verdict, budget }.baseline()?;
        self.findings.evidence = evidence;
        self.findings.overrun = outcomes.iter().find_map(|outcome| Overrun::of(code, &outcome.ending));
        if verdict.is_none() && self.findings.evidence.is_empty() {
            return Ok(());
        }

        let built = edits.into_iter().zip(&harness.switches);
        let mutants: Vec<Mutant> =
            built.filter_map(|(edit, switches)| Some(Mutant::new(edit, switches.clone()?))).collect();
        // A harmless read outside an array would fail every edit of the real bug, so its check is waived at first.
        if verdict.is_some_and(|verdict| verdict != Verdict::Crash) && !waived.is_empty() {
            let outcomes = harness.run_cases(&harness.waivers(code, &waived), cases, budget)?;
            self.search(&harness, &mutants, &outcomes, &waived)?;
        }
        if !self.has_mend() {
            self.search(&harness, &mutants, &outcomes, &[])?;
        }
        if let Some(overrun) = self.findings.overrun.filter(|_| !self.findings.are_reads_harmless) {
            self.enlarge(overrun)?;
        }
        if !self.has_mend() && verdict.is_some() {
            self.verify_first(redeclarations(code), &waived)?;
        }
        Ok(())
    }

    fn has_mend(&self) -> bool {
        self.findings.verified.is_some() || self.findings.leads.iter().any(|lead| lead.mended == lead.failing)
    }

    /// Looks for mends of the `outcomes`, and verifies the best. The checks of the `waived` names are off.
    fn search(
        &mut self,
        harness: &Harness<'s>,
        mutants: &[Mutant<'s>],
        outcomes: &[Outcome],
        waived: &[&str],
    ) -> Result<()> {
        let waivers = &harness.waivers(self.code, waived);
        let (split, aim) = self.split(outcomes);
        let search = Search { harness, waivers, split: &split, budget: self.budget };
        let mut untried = mutants;
        // A rare failure has many mends by luck. Once those are refuted, the edits that they had outdone are tried.
        while !untried.is_empty() && !self.has_mend() {
            (self.progress)(Step::Trying(untried.len()));
            let (mends, partial): (Vec<_>, Vec<_>) =
                search.run(untried)?.into_iter().partition(|it| search.is_mend(it));
            let cheapest = mends.first().map(|mend| mend.edit.cost);
            self.examine(&search, aim, mends, waived)?;
            if aim == Aim::Answers && !self.has_mend() {
                let most = partial.first().map_or(0, |best| best.mended);
                let best = partial.iter().filter(|it| it.mended == most && 2 * most >= split.failing.len());
                self.findings.leads.extend(best.map(|mutant| Lead::new(mutant, &split, aim)));
            }
            let Some(cheapest) = cheapest else { break };
            untried = &untried[untried.partition_point(|it| it.edit.cost <= cheapest + COST_MARGIN)..];
        }
        if self.has_mend() {
            let best = self.findings.verified.as_ref().map(|(edit, _)| edit.cost);
            let is_close = |lead: &Lead| best.is_none_or(|best| lead.edit.cost <= best + COST_MARGIN);
            self.findings.leads.retain(|lead| lead.mended == lead.failing && is_close(lead));
        }
        Ok(())
    }

    /// Runs the best `mends` on all the small cases and verifies them, a batch at a time, until one is not refuted.
    fn examine(
        &mut self,
        search: &Search<'_, 's>,
        aim: Aim,
        mut mends: Vec<Mutant<'s>>,
        waived: &[&str],
    ) -> Result<()> {
        search.charge_for_steps(&mut mends);
        let mut lines = Vec::new();
        mends.retain(|mend| {
            lines.push(accused_lines(self.code, &mend.edit)[0]);
            lines.iter().filter(|&line| Some(line) == lines.last()).count() <= MOST_OF_A_LINE
        });
        mends.truncate(MOST_CONFIRMED);
        for batch in mends.chunks(MENDS_IN_A_BATCH) {
            let confirmed = search.confirm(batch.to_vec())?;
            let Some(best) = confirmed.first() else { continue };
            if !waived.is_empty() {
                let checked = search.harness.run_cases(&best.switches, &search.split.failing, self.budget)?;
                self.findings.are_reads_harmless =
                    checked.iter().any(|it| matches!(it.ending, Ending::BadIndex { .. }));
            }
            self.findings.leads.splice(..0, confirmed.iter().map(|mend| Lead::new(mend, search.split, aim)));
            self.verify_first(confirmed.into_iter().map(|mend| mend.edit).collect(), waived)?;
            if self.has_mend() {
                break;
            }
            self.findings.are_reads_harmless = false;
        }
        Ok(())
    }

    /// Splits the cases into those to mend and those to keep, and says what has to be mended.
    fn split(&self, outcomes: &[Outcome]) -> (Split, Aim) {
        let never_ends = self.findings.evidence.iter().any(|evidence| evidence.fault == Fault::Endless);
        let counts = |outcome: &Outcome| never_ends || !matches!(outcome.ending, Ending::OutOfSteps { .. });
        let judged = self.cases.iter().zip(outcomes).filter(|(_, outcome)| counts(outcome));
        let mut judged: Vec<_> = judged.map(|(case, outcome)| (case.clone(), outcome, !outcome.passes(case))).collect();
        if self.verdict != Some(Verdict::TooSlow) || judged.iter().any(|&(.., fails)| fails) {
            return (Split::new(judged), Aim::Answers);
        }
        judged.sort_by_key(|(_, outcome, _)| outcome.steps);
        let light = judged.iter_mut().filter(|(_, outcome, _)| outcome.steps <= STEPS_OF_A_SLOW_CASE);
        for (case, outcome, fails) in light.rev().take(SLOW_CASES) {
            case.step_limit = outcome.steps - outcome.steps / 5;
            *fails = true;
        }
        (Split::new(judged), Aim::Speed)
    }

    /// Verifies the edits in order, until one passes.
    fn verify_first(&mut self, edits: Vec<Edit<'s>>, waived: &[&str]) -> Result<()> {
        let mut timeouts = 0;
        for edit in edits.into_iter().take(MOST_VERIFICATIONS) {
            if self.findings.verified.is_some() || timeouts == MOST_TIMEOUTS {
                break;
            }
            match self.verify(&edit, waived)? {
                Verification::Passed(tests) => self.findings.verified = Some((edit, tests)),
                Verification::TooSlow => timeouts += 1,
                Verification::Overran(_) | Verification::Failed => {
                    let patch = Patch::new(self.code, &edit);
                    self.findings.leads.retain(|lead| Patch::new(self.code, &lead.edit) != patch);
                }
            }
        }
        Ok(())
    }

    /// Makes each array larger that the program goes past the end of, unless a plainer edit has passed.
    fn enlarge(&mut self, mut overrun: Overrun) -> Result<()> {
        let mut growths: Vec<(Overrun, Edit)> = Vec::new();
        for _ in 0..MOST_VERIFICATIONS {
            let Overrun { variable, dimension, index, size } = overrun;
            let Some(growth) = enlargement(self.code, variable, dimension, size, index) else { break };
            if self.findings.verified.as_ref().is_some_and(|(verified, _)| verified.cost <= growth.cost) {
                break;
            }
            growths.retain(|(earlier, _)| (earlier.variable, earlier.dimension) != (variable, dimension));
            growths.push((overrun, growth));
            let edit = growths[1..].iter().fold(growths[0].1.clone(), |edit, (_, growth)| edit.and(growth));
            match self.verify(&edit, &[])? {
                Verification::Overran(next) => overrun = next,
                Verification::Passed(tests) => {
                    self.findings.verified = Some((edit, tests));
                    break;
                }
                Verification::TooSlow | Verification::Failed => break,
            }
        }
        Ok(())
    }

    fn verify(&mut self, edit: &Edit<'s>, waived: &[&str]) -> Result<Verification> {
        (self.progress)(Step::Verifying);
        let Some(patch) = Patch::new(self.code, edit) else { return Ok(Verification::Failed) };
        let tests = (self.tests)()?;
        let verifier =
            Verifier { program: self.program, cases: self.cases, tests: &tests, waived, budget: self.budget };
        verifier.verify(&patch.apply(self.code.source))
    }
}
