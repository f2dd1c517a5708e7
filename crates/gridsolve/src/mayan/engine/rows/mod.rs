//! Proves a board impossible by treating its rows as bags of colours.
//!
//! Without vertical swaps, a swap keeps both blocks in their *stretch*: the unbroken part of a row. So let every stretch
//! be arranged at will and for free, and let runs clear or stay as we please. That only adds ways to play, and leaves
//! far fewer states, each a shape with a bag for every stretch. Only drops and clears lead from one to another. If no
//! cleared state can be reached like this, no real game reaches one.
//!
//! This covers Panel de Pon too: runs that clear before a dragged block's column falls are still there after the fall.

mod clears;
mod layout;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::proof::{Attempt, Budget, Listing, bytes_for};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::mayan::bits::Word;
use crate::mayan::{Grid, MAX_ROWS, Reason, Rules};
use clears::Clear;
use layout::{Bag, Cells, Layout, Rows, Shape, blocks_of, one};

const ROWS: u32 = MAX_ROWS as u32;

/// What ends a turn before the list is whole.
type End = Result<Attempt, Stopped>;

/// The states that a board reaches without vertical swaps.
pub(super) struct Arrangements {
    width: u32,
    /// The colours that are not inert.
    matching: Vec<u8>,
    seen: FxHashSet<Rows>,
    unexplored: Vec<Rows>,
    has_met_a_run: bool,
    /// How many states have been made, repeats included.
    steps: u64,
}

impl Arrangements {
    pub(super) fn new(grid: &Grid) -> Arrangements {
        let (start, width) = (layout::of(grid), grid.width() as u32);
        let coloured = grid.physics(Rules::default()).coloured(&grid.planes);
        let matching = coloured.colours().map(|cells| coloured.colour_at(cells.first())).collect();
        let (seen, unexplored) = (FxHashSet::from_iter([start]), vec![start]);
        Arrangements { width, matching, seen, unexplored, has_met_a_run: false, steps: 0 }
    }
}

impl Listing for Arrangements {
    fn grow(&mut self, budget: Budget, control: &SearchControl) -> Result<Attempt, Stopped> {
        let mut growth = Growth { list: self, budget, counter: NodeCounter::new(control) };
        while let Some(rows) = growth.list.unexplored.pop() {
            if let Err(end) = growth.explore(&Layout::new(&rows)) {
                growth.list.unexplored.push(rows);
                return end;
            }
        }
        let arrangements = growth.list.seen.len() as u64;
        Ok(Attempt::Proved(if growth.list.has_met_a_run { Reason::Rows { arrangements } } else { Reason::NoRun }))
    }

    fn bytes(&self) -> usize {
        bytes_for::<Rows>(self.seen.len())
    }
}

/// One turn of work on the list.
struct Growth<'a> {
    list: &'a mut Arrangements,
    budget: Budget,
    counter: NodeCounter<'a>,
}

/// Some blocks that go from one stretch to another.
#[derive(Clone, Copy)]
struct Hand {
    source: usize,
    target: usize,
    blocks: u32,
}

/// The bags of the stretches before and after a drop or a clear, while blocks are dealt from the one to the other.
struct Deal {
    sources: Vec<Bag>,
    targets: Vec<Bag>,
    after: Shape,
}

impl Growth<'_> {
    /// Adds the states that follow from one.
    fn explore(&mut self, layout: &Layout) -> Result<(), End> {
        let mut counts = layout.counts();
        (0..)
            .zip(&mut counts)
            .filter(|(colour, _)| !self.list.matching.contains(colour))
            .for_each(|(_, count)| *count = 0);
        if counts == [0; 16] {
            return Err(Ok(Attempt::Hopeless));
        }
        self.add_drops(layout)?;
        // Clears come last to be explored first, which soon gives up on a board that can be solved.
        let triples = clears::triples(layout, &self.list.matching);
        self.list.has_met_a_run |= !triples.is_empty();
        for clear in clears::all(layout, &triples, &mut |sets| self.step(sets))? {
            let strands = |&colour: &u8| matches!(counts[usize::from(colour)] - clear.count(colour), 1 | 2);
            if !self.list.matching.iter().any(strands) {
                self.add_results(layout, &clear, None)?;
            }
        }
        Ok(())
    }

    /// Counts a step, which leaves so many `extra` items in memory beside the list.
    fn step(&mut self, extra: usize) -> Result<(), End> {
        self.counter.step().map_err(Err)?;
        self.list.steps += 1;
        if bytes_for::<Rows>(self.list.seen.len() + extra) > self.budget.memory {
            Err(Ok(Attempt::OutOfMemory))
        } else if self.list.steps > self.budget.steps {
            Err(Ok(Attempt::TooSoon))
        } else {
            Ok(())
        }
    }

    fn add_drops(&mut self, layout: &Layout) -> Result<(), End> {
        let filled = layout.shape.filled;
        for cell in filled.cells() {
            for column in [(cell / ROWS).wrapping_sub(1), cell / ROWS + 1] {
                if column < self.list.width && !filled.has(column * ROWS + cell % ROWS) {
                    self.add_results(layout, &Clear::NONE, Some((cell, column)))?;
                }
            }
        }
        Ok(())
    }

    /// Adds every state that is left when `clear` vanishes, or a cell's block is dropped into a column, whatever
    /// colours the other cells held.
    fn add_results(&mut self, layout: &Layout, clear: &Clear, drop: Option<(u32, u32)>) -> Result<(), End> {
        let staying = layout.shape.filled & !clear.cells() & !drop.map_or(0, |(cell, _)| Cells::cell(cell));
        let mut filled: Cells = 0;
        let mut land = |(cell, column): (u32, u32)| {
            let landing = (Cells::column_of(column * ROWS) & !filled).first();
            filled |= Cells::cell(landing);
            (cell, landing)
        };
        let mut falls = Vec::with_capacity(Cells::BITS as usize);
        falls.extend(staying.cells().map(|cell| (cell, cell / ROWS)).chain(drop).map(&mut land));
        let after = Shape::new(filled);

        let mut hands: Vec<Hand> = Vec::with_capacity(falls.len());
        for (source, target) in falls.into_iter().map(|(from, to)| (layout.shape.stretch(from), after.stretch(to))) {
            match hands.iter_mut().find(|hand| (hand.source, hand.target) == (source, target)) {
                Some(hand) => hand.blocks += 1,
                None => hands.push(Hand { source, target, blocks: 1 }),
            }
        }
        // A stretch's last hand takes what is left without a choice, so it had better be the largest.
        hands.sort_by_key(|hand| (hand.source, hand.blocks));
        let sources = clear.taken_from(layout).expect("a clear fits its layout");
        self.deal(&mut Deal { sources, targets: vec![0; after.stretches.len()], after }, &hands, 0, 1)
    }

    /// Deals the `hands` in every way. The first has `dealt` blocks already, and its others have colours from `least` up.
    fn deal(&mut self, deal: &mut Deal, hands: &[Hand], dealt: u32, least: u8) -> Result<(), End> {
        let Some((&Hand { source, target, blocks }, later)) = hands.split_first() else {
            return self.add(deal.after.rows(&deal.targets));
        };
        let bag = deal.sources[source];
        if later.first().is_none_or(|next| next.source != source) {
            deal.targets[target] += bag;
            self.deal(deal, later, 0, 1)?;
            deal.targets[target] -= bag;
            return Ok(());
        }
        for colour in (least..16).filter(|&colour| blocks_of(bag, colour) > 0) {
            deal.sources[source] -= one(colour);
            deal.targets[target] += one(colour);
            if dealt + 1 < blocks { self.deal(deal, hands, dealt + 1, colour) } else { self.deal(deal, later, 0, 1) }?;
            deal.targets[target] -= one(colour);
            deal.sources[source] = bag;
        }
        Ok(())
    }

    fn add(&mut self, rows: Rows) -> Result<(), End> {
        self.step(0)?;
        if self.list.seen.insert(rows) {
            self.list.unexplored.push(rows);
        }
        Ok(())
    }
}
