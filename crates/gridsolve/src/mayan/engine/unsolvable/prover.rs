//! Runs the two enumerators in turn, in *stages* that each have twice the budget of the one before.
//!
//! The stages are the same for every caller, who chooses only how many of them to run, and when. So a board's reason is
//! always the same. A limit can leave a board without one, but never gives it another.

use super::enumerator::{Budget, Enumerator, Status};
use super::rows::RowRelaxation;
use crate::control::{SearchControl, Stopped};
use crate::cpu::grantable;
use crate::mayan::board::Board;
use crate::mayan::limits::MAX_COLOURS;
use crate::mayan::question::Reason;
use crate::mayan::rules::Rules;

const FIRST_STAGE_STEPS: u64 = 256;
/// This stands for no limit: no run gets so far.
pub(crate) const MAX_STAGE: u32 = 50;
/// The reachable set may have this many positions from the first stage on, which settles most small boards.
const SMALL_SET: u64 = 2048;
/// While the row relaxation may still work it has much the better chance, and gets this many times the steps.
const RELAXATION_PRIORITY: u64 = 8;
/// Earlier stages need so little memory that it is not worth asking the system whether there is any.
const FIRST_LARGE_STAGE: u32 = 6;

/// The last stage that keeps the prover's work within about `nodes` in all.
pub(crate) fn stage_within(nodes: u64) -> Option<u32> {
    (nodes / FIRST_STAGE_STEPS).checked_ilog2()
}

/// The simplest proof: the first colour that has too few blocks for a run.
pub(crate) fn too_few(board: &Board) -> Option<Reason> {
    let cells = board.columns().concat();
    (1..=MAX_COLOURS).find_map(|colour| {
        let blocks = cells.iter().filter(|&&cell| cell == colour).count();
        matches!(blocks, 1 | 2).then_some(Reason::TooFew { colour, blocks })
    })
}

pub(crate) struct Prover {
    /// `None` under rules with vertical swaps, where it does not hold, and once it can no longer prove anything.
    relaxation: Option<RowRelaxation>,
    /// `None` once the prover has given up, because the board is solvable or the memory is full.
    reachable: Option<Box<dyn Enumerator>>,
    next_stage: u32,
}

impl Prover {
    pub(crate) fn new(board: &Board, rules: Rules, reachable: Box<dyn Enumerator>) -> Prover {
        let relaxation = (!rules.allows_up()).then(|| RowRelaxation::new(board));
        Prover { relaxation, reachable: Some(reachable), next_stage: 0 }
    }

    pub(crate) fn bytes(&self) -> usize {
        let relaxation = self.relaxation.as_ref().map_or(0, Enumerator::bytes);
        relaxation + self.reachable.as_ref().map_or(0, |reachable| reachable.bytes())
    }

    /// Runs the stages up to `last_stage` that have not yet run. A reason proves that the board has no solution of any
    /// length, and `None` proves nothing.
    pub(crate) fn run_to(
        &mut self,
        last_stage: u32,
        mut memory: usize,
        control: &SearchControl,
    ) -> Result<Option<Reason>, Stopped> {
        if last_stage >= FIRST_LARGE_STAGE {
            memory = self.bytes() + grantable(memory.saturating_sub(self.bytes()));
        }
        while self.next_stage <= last_stage
            && let Some(reachable) = &mut self.reachable
        {
            let steps = FIRST_STAGE_STEPS << self.next_stage;
            let budget = |steps, taken| Budget { steps, memory: memory.saturating_sub(taken) };

            // Step 1. Run the row relaxation.
            let relaxed = match &mut self.relaxation {
                Some(relaxation) => relaxation.run(budget(steps, reachable.bytes()), control)?,
                None => Status::Cleared,
            };

            // Step 2. Unless that has settled it, run the reachable set. A cleared state of the relaxed game says
            // nothing about the real one, and leaves the whole budget to this.
            let status = match relaxed {
                Status::BudgetExhausted => {
                    let taken = self.relaxation.as_ref().map_or(0, Enumerator::bytes);
                    reachable.run(budget(SMALL_SET + steps / RELAXATION_PRIORITY, taken), control)?
                }
                Status::Cleared => {
                    self.relaxation = None;
                    reachable.run(budget(SMALL_SET.max(steps), 0), control)?
                }
                Status::Proved(_) | Status::OutOfMemory => relaxed,
            };

            // Step 3. Double the budget, or end.
            match status {
                Status::Proved(reason) => return Ok(Some(reason)),
                Status::BudgetExhausted => self.next_stage += 1,
                // If one enumerator went on without the other, the reason would depend on the memory cap.
                Status::Cleared | Status::OutOfMemory => {
                    self.relaxation = None;
                    self.reachable = None;
                }
            }
        }
        Ok(None)
    }
}
