//! The row relaxation: proves a board impossible by forgetting the order of the blocks within its rows.
//!
//! Without vertical swaps, a swap keeps both blocks in their *segment*: the unbroken part of a row. So let every
//! segment be put in any order for free, and let runs clear or stay as we please. That only adds ways to play, and
//! leaves far fewer states, each a shape with a multiset of colours for every segment. Only drops and clears lead from
//! one to another. If no cleared state can be reached like this, no real game reaches one.
//!
//! ```text
//! b . a c       {b} {a c}        Every order of the four blocks on the floor, and of the two on the right above
//! a b c a       {a a b c}        them, is this one state.
//! ```
//!
//! This covers Panel de Pon too: runs that clear before a dragged block's column falls are still there after the fall.

mod clears;
mod state;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::enumerator::{Budget, Enumerator, Status, bytes_for};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::mayan::bits::Word;
use crate::mayan::board::Grid;
use crate::mayan::question::Reason;
use clears::Clear;
use state::{COLOURS, Cells, Multiset, PackedState, ROWS, Shape, State, blocks_of, one};

/// The states that a board reaches in the relaxed game.
pub(super) struct RowRelaxation {
    width: u32,
    /// The colours on the board, without the one that stands for inert blocks.
    colours: Vec<u8>,
    /// Every state here is either in `unexplored`, or has all of its live successors here too.
    seen: FxHashSet<PackedState>,
    unexplored: Vec<PackedState>,
    /// Whether any state could form a run. If none can, that is the simpler reason to give.
    has_met_a_run: bool,
    /// How many states and sets of runs have been looked at, repeats included.
    steps: u64,
}

impl RowRelaxation {
    pub(super) fn new(grid: &Grid) -> RowRelaxation {
        let start = State::of(grid).pack();
        let coloured = grid.coloured();
        RowRelaxation {
            width: grid.width() as u32,
            colours: coloured.colours().map(|cells| coloured.colour_at(cells.first())).collect(),
            seen: FxHashSet::from_iter([start]),
            unexplored: vec![start],
            has_met_a_run: false,
            steps: 0,
        }
    }
}

impl Enumerator for RowRelaxation {
    fn run(&mut self, budget: Budget, control: &SearchControl) -> Result<Status, Stopped> {
        let mut explorer = Explorer { list: self, budget, counter: NodeCounter::new(control) };
        while let Some(packed) = explorer.list.unexplored.pop() {
            if let Err(exit) = explorer.explore(&State::unpack(&packed)) {
                // The state may have successors that are not listed yet, so the next call explores it again.
                explorer.list.unexplored.push(packed);
                return match exit {
                    Exit::Stopped => Err(Stopped),
                    Exit::Status(status) => Ok(status),
                };
            }
        }
        let arrangements = explorer.list.seen.len() as u64;
        Ok(Status::Proved(if explorer.list.has_met_a_run { Reason::Rows { arrangements } } else { Reason::NoRun }))
    }

    fn bytes(&self) -> usize {
        bytes_for::<PackedState>(self.seen.len())
    }
}

/// Why a state is left half explored.
enum Exit {
    Stopped,
    Status(Status),
}

/// The list, with the budget and the node counter of one call.
struct Explorer<'a> {
    list: &'a mut RowRelaxation,
    budget: Budget,
    counter: NodeCounter<'a>,
}

/// The block in `cell` falls onto `column`, which is another than its own for a drop.
#[derive(Clone, Copy)]
struct Fall {
    cell: u32,
    column: u32,
}

/// Blocks that go from a segment of the old shape to one of the new. The shapes fix their number, not their colours.
#[derive(Clone, Copy)]
struct Transfer {
    source: usize,
    target: usize,
    blocks: u32,
}

/// A successor state in the making, while colours are chosen for the transfers.
struct Successor {
    /// What each old segment has left.
    sources: Vec<Multiset>,
    /// What each new segment has got.
    targets: Vec<Multiset>,
    shape: Shape,
}

impl Explorer<'_> {
    /// Lists the successors of a state.
    fn explore(&mut self, state: &State) -> Result<(), Exit> {
        // Step 1. Goal test.
        let counts: Vec<(u8, u32)> = self.list.colours.iter().map(|&colour| (colour, state.count(colour))).collect();
        if counts.iter().all(|&(_, count)| count == 0) {
            return Err(Exit::Status(Status::Cleared));
        }

        // Step 2. Every drop.
        let filled = state.shape.filled;
        for cell in filled.cells() {
            for column in [(cell / ROWS).wrapping_sub(1), cell / ROWS + 1] {
                if column < self.list.width && !filled.has(column * ROWS + cell % ROWS) {
                    self.add_successors(state, &Clear::NONE, Some(Fall { cell, column }))?;
                }
            }
        }

        // Step 3. Every clear that leaves no colour with just one or two blocks. Clears go on the stack last, to be
        // explored first, which soon gives up on a board that can be solved.
        let triples = clears::triples(state, &self.list.colours);
        self.list.has_met_a_run |= !triples.is_empty();
        for clear in clears::interlocked(state, &triples, |sets| self.step(sets))? {
            if !counts.iter().any(|&(colour, count)| matches!(count - clear.count(colour), 1 | 2)) {
                self.add_successors(state, &clear, None)?;
            }
        }
        Ok(())
    }

    /// Lists every state that `clear` or `drop` can leave, whatever colours the other cells held.
    fn add_successors(&mut self, state: &State, clear: &Clear, drop: Option<Fall>) -> Result<(), Exit> {
        // Step a. Let the cells fall, which gives the new shape. The dragged block lands last.
        let dragged = drop.map_or(0, |drop| Cells::cell(drop.cell));
        let staying = state.shape.filled & !clear.cells() & !dragged;
        let mut filled: Cells = 0;
        let mut falls = Vec::with_capacity(Cells::BITS as usize);
        for Fall { cell, column } in staying.cells().map(|cell| Fall { cell, column: cell / ROWS }).chain(drop) {
            let landing = (Cells::column_of(column * ROWS) & !filled).first();
            filled |= Cells::cell(landing);
            falls.push((cell, landing));
        }
        let shape = Shape::new(filled);

        // Step b. Count the blocks that go from each old segment to each new one.
        let mut transfers: Vec<Transfer> = Vec::with_capacity(falls.len());
        for (from, to) in falls {
            let source = state.shape.segment(from);
            let target = shape.segment(to);
            match transfers.iter_mut().find(|transfer| transfer.source == source && transfer.target == target) {
                Some(transfer) => transfer.blocks += 1,
                None => transfers.push(Transfer { source, target, blocks: 1 }),
            }
        }
        // A segment's last transfer takes what is left without a choice, so it had better be the largest.
        transfers.sort_by_key(|transfer| (transfer.source, transfer.blocks));

        // Step c. Give those blocks their colours in every way.
        let sources = clear.taken_from(state).expect("a clear fits its state");
        let mut successor = Successor { sources, targets: vec![0; shape.segments.len()], shape };
        self.choose_colours(&mut successor, &transfers, 0, 1)
    }

    /// Completes `transfers` in every way, and leaves `successor` as it was. The first transfer has `chosen` blocks
    /// already. Its others take colours from `min_colour` up, so that each multiset is made once.
    fn choose_colours(
        &mut self,
        successor: &mut Successor,
        transfers: &[Transfer],
        chosen: u32,
        min_colour: u8,
    ) -> Result<(), Exit> {
        let Some((&Transfer { source, target, blocks }, later)) = transfers.split_first() else {
            return self.add(successor.shape.pack(&successor.targets));
        };
        let available = successor.sources[source];
        let is_last_of_source = later.first().is_none_or(|next| next.source != source);
        if is_last_of_source {
            debug_assert_eq!((1..COLOURS).map(|colour| blocks_of(available, colour)).sum::<u32>(), blocks);
            successor.targets[target] += available;
            self.choose_colours(successor, later, 0, 1)?;
            successor.targets[target] -= available;
            return Ok(());
        }
        for colour in (min_colour..COLOURS).filter(|&colour| blocks_of(available, colour) > 0) {
            successor.sources[source] -= one(colour);
            successor.targets[target] += one(colour);
            if chosen + 1 < blocks {
                self.choose_colours(successor, transfers, chosen + 1, colour)?;
            } else {
                self.choose_colours(successor, later, 0, 1)?;
            }
            successor.targets[target] -= one(colour);
            successor.sources[source] = available;
        }
        Ok(())
    }

    fn add(&mut self, state: PackedState) -> Result<(), Exit> {
        self.step(0)?;
        if self.list.seen.insert(state) {
            self.list.unexplored.push(state);
        }
        Ok(())
    }

    /// Counts a step and checks the budget. `extra` is the number of items in memory beside the list.
    fn step(&mut self, extra: usize) -> Result<(), Exit> {
        self.counter.step().map_err(|Stopped| Exit::Stopped)?;
        self.list.steps += 1;
        if bytes_for::<PackedState>(self.list.seen.len() + extra) > self.budget.memory {
            Err(Exit::Status(Status::OutOfMemory))
        } else if self.list.steps > self.budget.steps {
            Err(Exit::Status(Status::BudgetExhausted))
        } else {
            Ok(())
        }
    }
}
