//! Proofs that a board has no solution of any length. Deepening never gives one, since quiet swaps go in circles.
//!
//! The two listings take turns on a fixed ladder, each rung twice the work of the one below. A caller only chooses how
//! far to climb, so the reason that comes out is the same under any limits.

use super::Undecided;
use super::dispatch::Searches;
use super::rows::Arrangements;
use crate::control::{SearchControl, Stopped};
use crate::mayan::{Board, MAX_COLOURS, Reason, Rules};

const FIRST_RUNG_STEPS: u64 = 256;
/// How many live positions are listed on the first rung already.
const SMALL_CLOSURE: u64 = 2048;
/// A rung that no search reaches.
pub(super) const TOP_RUNG: u32 = 50;

/// How far a listing may go, counted from its start.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(super) steps: u64,
    pub(super) memory: usize,
}

/// How a listing stands after its turn.
pub(crate) enum Attempt {
    Proved(Reason),
    /// It has met a cleared board.
    Hopeless,
    TooSoon,
    OutOfMemory,
}

/// A list of what a board can turn into, which grows on request.
pub(crate) trait Listing {
    fn grow(&mut self, budget: Budget, control: &SearchControl) -> Result<Attempt, Stopped>;
    fn bytes(&self) -> usize;
}

/// The memory for a listing of so many items. A set is under half full just after it has grown, and the stack of
/// unexplored items may hold every one too.
pub(super) fn bytes_for<T>(items: usize) -> usize {
    items.saturating_mul(4 * size_of::<T>())
}

/// The first colour that has too few blocks for a run.
pub(super) fn too_few(board: &Board) -> Option<Reason> {
    let cells = board.columns().concat();
    (1..=MAX_COLOURS).find_map(|colour| {
        let blocks = cells.iter().filter(|&&cell| cell == colour).count();
        matches!(blocks, 1 | 2).then_some(Reason::TooFew { colour, blocks })
    })
}

pub(super) struct Proof {
    /// Gone where it does not hold, or has failed.
    rows: Option<Arrangements>,
    /// Gone once the board is known to have a solution, or the memory is full.
    closure: Option<Box<dyn Listing>>,
    next_rung: u32,
    is_out_of_memory: bool,
}

impl Proof {
    pub(super) fn new(searches: &dyn Searches, board: &Board, rules: Rules) -> Proof {
        let rows = (!rules.allows_up()).then(|| Arrangements::new(board));
        Proof { rows, closure: Some(searches.closure(board)), next_rung: 0, is_out_of_memory: false }
    }

    /// The highest rung that takes about `nodes` in all.
    pub(super) fn rung_for(nodes: u64) -> Option<u32> {
        (nodes / FIRST_RUNG_STEPS).checked_ilog2()
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.as_ref().map_or(0, Listing::bytes) + self.closure.as_ref().map_or(0, |closure| closure.bytes())
    }

    /// Climbs up to `rung`, or until the memory is full.
    pub(super) fn climb(
        &mut self,
        rung: u32,
        memory: usize,
        control: &SearchControl,
    ) -> Result<Option<Reason>, Stopped> {
        while self.next_rung <= rung
            && let Some(closure) = &mut self.closure
        {
            let steps = FIRST_RUNG_STEPS << self.next_rung;
            let budget = |steps, taken| Budget { steps, memory: memory.saturating_sub(taken) };
            let attempt =
                match self.rows.as_mut().map(|rows| rows.grow(budget(steps, closure.bytes()), control)).transpose()? {
                    Some(Attempt::TooSoon) => {
                        // While the rows may still work, they have much the better chance.
                        let taken = self.rows.as_ref().map_or(0, Listing::bytes);
                        closure.grow(budget(SMALL_CLOSURE + steps / 8, taken), control)?
                    }
                    Some(Attempt::Hopeless) | None => {
                        self.rows = None;
                        closure.grow(budget(SMALL_CLOSURE.max(steps), 0), control)?
                    }
                    Some(attempt) => attempt,
                };
            match attempt {
                Attempt::Proved(reason) => return Ok(Some(reason)),
                Attempt::TooSoon => self.next_rung += 1,
                Attempt::Hopeless => (self.rows, self.closure) = (None, None),
                Attempt::OutOfMemory => (self.rows, self.closure, self.is_out_of_memory) = (None, None, true),
            }
        }
        Ok(None)
    }

    /// The same, for a caller whose answer depends on it: a full memory must not pass for a proof that has failed.
    pub(super) fn finish(
        &mut self,
        rung: u32,
        memory: usize,
        control: &SearchControl,
    ) -> Result<Option<Reason>, Undecided> {
        let reason = self.climb(rung, memory, control)?;
        if self.is_out_of_memory { Err(Undecided::OutOfRange) } else { Ok(reason) }
    }
}
