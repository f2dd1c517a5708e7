//! The search for edits with which the program passes the small cases that it failed, and fails no other.
//!
//! 1. Every mutant runs on a *probe*, which is a cheap failing case. Few pass it.
//! 2. Those run on the cases that the program passed, the cheapest first, until they fail one.
//! 3. Those that are left run on the other failing cases. One that passes them all is a *mend*.
//! 4. If there is no mend, the mutants that passed the most are tried together with every other.

use anyhow::Result;

use super::budget::Budget;
use super::cases::Case;
use super::edits::Edit;
use super::harness::{Harness, Outcome, Switch};

/// The search stops at this share of the budget, so that what it finds can still be verified.
const SHARE_OF_BUDGET: f64 = 0.6;
const MOST_PROBES: usize = 3;
const MOST_FAILING_CASES: usize = 16;
/// The passing cases of step 2 take so many steps together, and so do the failing ones. The rest wait for `confirm`.
const STEPS_FOR_SCREENING: u64 = 2_500_000;
/// The mutants are probed in waves of about so many steps, the most plausible first.
const STEPS_FOR_A_WAVE: u64 = 30_000_000;
const LARGEST_WAVE: usize = 1200;
/// So many of a wave go on to step 2, the most plausible first. More mean that the probe tells little.
const MOST_SCREENED: usize = 150;
/// Once there is a mend, the edits that cost more than this beyond it are not tried.
pub const COST_MARGIN: u32 = 5;
/// So many partial mends are tried with every other edit.
const MOST_PAIRINGS: usize = 2;
/// A mend costs so much more for each doubling of the program's steps, since it may only have switched a pruning off.
const COST_OF_DOUBLING: f64 = 5.0;
/// For the same reason a mutant costs so much more if it never takes a jump that the program takes when it is right.
const COST_OF_A_LOST_JUMP: u32 = 8;
/// A mutant may take so many times the steps of the program, or twice those of a plain solution and these spare ones.
const PATIENCE: u64 = 3;
const SPARE_STEPS: u64 = 20_000;

#[derive(Clone)]
pub struct Mutant<'s> {
    pub edit: Edit<'s>,
    pub switches: Vec<Switch>,
    /// How many of the failing cases it passes.
    pub mended: usize,
    /// The steps of its runs on the cases that it has passed.
    steps: u64,
    /// The jumps that those runs took.
    jumps: u64,
}

impl<'s> Mutant<'s> {
    pub fn new(edit: Edit<'s>, switches: Vec<Switch>) -> Mutant<'s> {
        Mutant { edit, switches, mended: 0, steps: 0, jumps: 0 }
    }

    /// Both mutants at once, unless they need the same site.
    fn and(&self, other: &Mutant<'s>) -> Option<Mutant<'s>> {
        let is_free = |switch: &Switch| other.switches.iter().all(|taken| taken.site != switch.site);
        let switches = [self.switches.as_slice(), &other.switches].concat();
        self.switches.iter().all(is_free).then(|| Mutant::new(self.edit.and(&other.edit), switches))
    }
}

/// The cases, by what the program without any edit made of them. Each list has the cheapest first.
pub struct Split {
    pub failing: Vec<Case>,
    passing: Vec<Case>,
    /// The jumps that the program takes on the passing cases.
    jumps: u64,
    /// The cases that take too long to run every mutant on.
    rest: Vec<Case>,
}

impl Split {
    /// Splits the cases that count, each with its outcome and with whether that is a failure.
    pub fn new(judged: Vec<(Case, &Outcome, bool)>) -> Split {
        let mut limited: Vec<(Case, u64, bool, u64)> = Vec::new();
        for (mut case, outcome, fails) in judged {
            let own_steps = if outcome.steps < case.step_limit { outcome.steps } else { 0 };
            case.step_limit = case.step_limit.min((2 * case.plain_steps + SPARE_STEPS).max(PATIENCE * own_steps));
            // The program may stop early because of its bug, so its steps alone say little of a mend's.
            let cost = own_steps.max(case.plain_steps / 4);
            limited.push((case, cost, fails, outcome.jumps));
        }
        limited.sort_by_key(|&(_, cost, ..)| cost);

        let mut split = Split { failing: Vec::new(), passing: Vec::new(), jumps: 0, rest: Vec::new() };
        let mut totals = [0, 0];
        for (case, cost, fails, jumps) in limited {
            let total = &mut totals[usize::from(fails)];
            *total += cost;
            let list = match fails {
                true if split.failing.is_empty() => &mut split.failing,
                _ if *total > STEPS_FOR_SCREENING => &mut split.rest,
                true if split.failing.len() < MOST_FAILING_CASES => &mut split.failing,
                true => &mut split.rest,
                false => {
                    split.jumps |= jumps;
                    &mut split.passing
                }
            };
            list.push(case);
        }
        split
    }
}

pub struct Search<'a, 's> {
    pub harness: &'a Harness<'s>,
    /// The switches that are set in every run.
    pub waivers: &'a [Switch],
    pub split: &'a Split,
    pub budget: &'a Budget,
}

impl<'s> Search<'_, 's> {
    /// The mutants that pass a failing case and every passing one: the mends by their cost, and then the others.
    pub fn run(&self, mutants: &[Mutant<'s>]) -> Result<Vec<Mutant<'s>>> {
        let failing = &self.split.failing;
        let mut found = Vec::new();
        for probe in failing.iter().take(MOST_PROBES) {
            if !found.iter().any(|mutant| self.is_mend(mutant)) {
                let is_new = |mutant: &&Mutant| found.iter().all(|known: &Mutant| known.switches != mutant.switches);
                let untried: Vec<Mutant> = mutants.iter().filter(is_new).cloned().collect();
                found.extend(self.probe(&untried, probe)?);
            }
        }
        self.rank(&mut found);
        for partial in found.clone().iter().take(MOST_PAIRINGS) {
            if !found.iter().any(|mutant| self.is_mend(mutant))
                && let Some(probe) = self.first_failure(partial, failing)?
            {
                let pairs: Vec<Mutant> = mutants.iter().filter_map(|other| partial.and(other)).collect();
                found.extend(self.probe(&pairs, probe)?.into_iter().filter(|pair| self.is_mend(pair)));
            }
        }
        self.rank(&mut found);
        Ok(found)
    }

    pub fn is_mend(&self, mutant: &Mutant) -> bool {
        mutant.mended == self.split.failing.len()
    }

    /// The mends that also pass the cases that were left out of the search, by their cost.
    pub fn confirm(&self, mends: Vec<Mutant<'s>>) -> Result<Vec<Mutant<'s>>> {
        self.survivors(mends, &self.split.rest)
    }

    /// Adds to each mend's cost for the steps that it takes beyond the fastest, and sorts all.
    pub fn charge_for_steps(&self, mends: &mut [Mutant<'s>]) {
        let fewest = mends.iter().map(|mend| mend.steps).min().unwrap_or_default().max(1);
        for mend in mends.iter_mut() {
            mend.edit.cost += (COST_OF_DOUBLING * (mend.steps as f64 / fewest as f64).log2()) as u32;
        }
        self.rank(mends);
    }

    fn rank(&self, mutants: &mut [Mutant<'s>]) {
        mutants.sort_by_key(|mutant| (std::cmp::Reverse(mutant.mended), mutant.edit.cost));
    }

    /// Steps 1 to 3, for mutants in the order of their cost.
    fn probe(&self, mutants: &[Mutant<'s>], probe: &Case) -> Result<Vec<Mutant<'s>>> {
        let wave_size = (STEPS_FOR_A_WAVE / (probe.step_limit / 4).max(1)) as usize;
        let mut found: Vec<Mutant> = Vec::new();
        for wave in mutants.chunks(wave_size.clamp(MOST_SCREENED, LARGEST_WAVE)) {
            let best_cost = found.iter().filter(|mutant| self.is_mend(mutant)).map(|mend| mend.edit.cost).min();
            let is_outdone = best_cost.is_some_and(|cost| cost + COST_MARGIN < wave[0].edit.cost);
            if is_outdone || !self.budget.is_within(SHARE_OF_BUDGET) {
                break;
            }
            let mut hopeful = self.survivors(wave.to_vec(), std::slice::from_ref(probe))?;
            hopeful.truncate(MOST_SCREENED);
            hopeful.iter_mut().for_each(|mutant| mutant.steps = 0);
            let mut harmless = self.survivors(hopeful, &self.split.passing)?;
            let counts = self.try_on(&mut harmless, &self.split.failing)?;
            for (mutant, passed) in harmless.iter_mut().zip(counts) {
                mutant.mended = passed;
                if self.split.jumps & !mutant.jumps != 0 {
                    mutant.edit.cost += COST_OF_A_LOST_JUMP;
                }
            }
            found.extend(harmless);
        }
        Ok(found)
    }

    /// The mutants that pass all the cases. Each round takes twice as many cases, for those that are left.
    fn survivors(&self, mut mutants: Vec<Mutant<'s>>, mut cases: &[Case]) -> Result<Vec<Mutant<'s>>> {
        let mut count = 2;
        while !mutants.is_empty() && !cases.is_empty() {
            let (now, later) = cases.split_at(count.min(cases.len()));
            let mut passed = self.try_on(&mut mutants, now)?.into_iter();
            mutants.retain(|_| passed.next() == Some(now.len()));
            cases = later;
            count *= 2;
        }
        Ok(mutants)
    }

    /// How many of the cases each mutant passes. The steps and the jumps of those runs are added to its own.
    fn try_on(&self, mutants: &mut [Mutant<'s>], cases: &[Case]) -> Result<Vec<usize>> {
        let settings: Vec<Vec<Switch>> = mutants.iter().map(|it| [self.waivers, &it.switches].concat()).collect();
        let trials = cases.iter().flat_map(|case| settings.iter().map(move |switches| (switches.as_slice(), case)));
        let trials: Vec<_> = trials.collect();
        let mut passed = vec![0; mutants.len()];
        for (index, outcome) in self.harness.run(&trials, self.budget)?.into_iter().enumerate() {
            let (_, case) = trials[index];
            if outcome.passes(case) {
                let mutant = index % mutants.len();
                passed[mutant] += 1;
                mutants[mutant].steps += outcome.steps;
                mutants[mutant].jumps |= outcome.jumps;
            }
        }
        Ok(passed)
    }

    fn first_failure<'c>(&self, mutant: &Mutant, cases: &'c [Case]) -> Result<Option<&'c Case>> {
        let outcomes = self.harness.run_cases(&[self.waivers, &mutant.switches].concat(), cases, self.budget)?;
        Ok(cases.iter().zip(outcomes).find(|(case, outcome)| !outcome.passes(case)).map(|(case, _)| case))
    }
}
