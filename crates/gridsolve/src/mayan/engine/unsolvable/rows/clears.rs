//! The sets of blocks that the relaxed game must clear in one go. Any other clear is a series of these.
//!
//! Whatever clears is a union of *triples*: runs of exactly three. Mostly a part of it can go first and leave the other
//! triples whole, to clear from a later state. But taking a triple away *breaks* those that share a cell with it, and
//! the horizontal ones that lie above it. So the sets to list are the *interlocked* ones, in which every triple,
//! through others, breaks every other. They may hold several colours, and runs that do not touch.

use rustc_hash::FxHashSet;

use super::state::{Cells, Multiset, ROWS, State, blocks_of, one};
use crate::mayan::bits::{Planes, Word};

/// The two triples that start in the first cell.
const VERTICAL: Cells = 0b111;
const HORIZONTAL: Cells = 1 | 1 << ROWS | 1 << (2 * ROWS);

#[derive(Clone, Copy)]
pub(super) struct Triple {
    colour: u8,
    cells: Cells,
    /// The cells without which it is no run: its own, and for a horizontal one all beneath them.
    rests_on: Cells,
}

/// The triples of `colours` that some order of the state's segments has.
pub(super) fn triples(state: &State, colours: &[u8]) -> Vec<Triple> {
    let mut triples = Vec::new();
    for &colour in colours {
        let has_one = state.able_to_hold(colour, 1);
        for cell in (has_one & has_one.down() & has_one.down().down()).cells() {
            triples.push(Triple { colour, cells: VERTICAL << cell, rests_on: VERTICAL << cell });
        }
        let has_three = state.able_to_hold(colour, 3);
        for cell in (has_three & has_three >> ROWS & has_three >> (2 * ROWS)).cells() {
            let row = cell % ROWS;
            let floor = HORIZONTAL << (cell - row);
            let up_to_row: Cells = (2 << row) - 1;
            triples.push(Triple { colour, cells: HORIZONTAL << cell, rests_on: floor * up_to_row });
        }
    }
    triples
}

/// Some cells that clear together, each with its colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Clear(Planes<Cells>);

impl Clear {
    pub(super) const NONE: Clear = Clear(Planes::EMPTY);

    pub(super) fn cells(&self) -> Cells {
        self.0.filled()
    }

    fn of_colour(&self, colour: u8) -> Cells {
        self.0.of_colour(colour.into())
    }

    pub(super) fn count(&self, colour: u8) -> u32 {
        self.of_colour(colour).count()
    }

    /// These cells and the triple's, unless another colour is in its way.
    fn with(&self, &Triple { colour, cells, .. }: &Triple) -> Option<Clear> {
        let is_free = cells & self.cells() & !self.of_colour(colour) == 0;
        let fill = Cells::FILLS[usize::from(colour)];
        is_free.then(|| Clear(Planes(std::array::from_fn(|bit| self.0.0[bit] | fill[bit] & cells))))
    }

    /// What the state's segments keep when they have given up these blocks, if they have them.
    pub(super) fn taken_from(&self, state: &State) -> Option<Vec<Multiset>> {
        let mut multisets = state.multisets.clone();
        for cell in self.cells().cells() {
            let colour = self.0.colour_at(cell);
            let multiset = &mut multisets[state.shape.segment(cell)];
            if blocks_of(*multiset, colour) == 0 {
                return None;
            }
            *multiset -= one(colour);
        }
        Some(multisets)
    }

    /// Whether no part of it can go first: whichever triple is taken, all the others are broken in turn.
    fn is_interlocked(&self, triples: &[Triple]) -> bool {
        let own: Vec<_> = triples.iter().filter(|triple| triple.cells & !self.of_colour(triple.colour) == 0).collect();
        own.iter().all(|first| {
            let mut gone = first.cells;
            while let Some(broken) = own.iter().find(|next| next.rests_on & gone != 0 && next.cells & !gone != 0) {
                gone |= broken.cells;
            }
            gone == self.cells()
        })
    }
}

/// Every interlocked set of `triples` that the state can form. Each set grows from one triple, by those that it breaks.
///
/// `step` is called for each set that is looked at, with the number that are held, and may end the work.
pub(super) fn interlocked<E>(
    state: &State,
    triples: &[Triple],
    mut step: impl FnMut(usize) -> Result<(), E>,
) -> Result<Vec<Clear>, E> {
    let mut sets = vec![Clear::NONE];
    let mut seen = FxHashSet::default();
    let mut next = 0;
    while let Some(&clear) = sets.get(next) {
        let broken = triples.iter().filter(|triple| next == 0 || triple.rests_on & clear.cells() != 0);
        for larger in broken.filter_map(|triple| clear.with(triple)).filter(|&larger| larger != clear) {
            step(sets.len())?;
            if !seen.contains(&larger) && larger.taken_from(state).is_some() {
                seen.insert(larger);
                sets.push(larger);
            }
        }
        next += 1;
    }
    sets.retain(|clear| *clear != Clear::NONE && clear.is_interlocked(triples));
    Ok(sets)
}
